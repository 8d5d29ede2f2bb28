//! What a move does, as clauses for the coach's sentences.

use std::iter;

use super::{
    Chinese, board_name,
    names::{line_name, line_of_boards, pattern_name, threat_cells},
};
use crate::{
    engine::{Attack, Cell, Excuse, Gain, Mark, OpeningRule, Pattern, PatternKind, Reason, Stake},
    text::Wording,
};

impl Chinese {
    /// What the move on `cell` does, as the clauses that follow the move. The caller spaces them.
    pub(super) fn effect(&self, cell: Cell, reason: &Reason, mover: Mark) -> Vec<String> {
        let other = self.side(mover.other());
        let clause = match reason {
            Reason::Wins(line) => format!("{}连成一线，直接获胜", line_name(*line)),
            Reason::WinsLastBoard(_) => "拿下这个小棋盘，赢下整局".into(),
            Reason::OnlyMove => "只剩这一处了".into(),
            Reason::Repeats => "同一局面出现三次，就此和棋".into(),
            Reason::Follows(rule) => format!("记住要诀：{}", rule_text(*rule)),
            Reason::Blocks(threat) => {
                format!("挡住{other}，否则{}就连成了", line_name(threat.line))
            }
            Reason::BlocksOne([_, unblocked]) => {
                format!("挡住一处，但{other}下{}还是能赢", unblocked.cell)
            }
            Reason::Forks([first, second]) => {
                format!("形成双杀：{}和{}都能赢，{other}只能挡一处", first.cell, second.cell)
            }
            Reason::Threatens(threat) => format!("下一手在{}就能赢", threat.cell),
            Reason::Unblockable(threat) => {
                format!("等{other}在{}的棋子一消失，下在那里就赢", threat.cell)
            }
            Reason::StopsFork(fork) if fork.cell == cell => format!("不让{other}在这里形成双杀"),
            Reason::StopsFork(fork) => format!("不让{other}在{}形成双杀", fork.cell),
            Reason::DeflectsFork(threat) => {
                format!("逼{other}去挡{}，{other}就来不及做双杀了", threat.cell)
            }
            Reason::SetsUpFork(fork) => format!("准备在{}做双杀", fork.cell),
            Reason::Extends { line, marks } => {
                format!("{}就有了{marks}子，还有机会连成", line_name(*line))
            }
            Reason::Spoils { line, marks } => {
                format!("堵住{}，{other}在那里已有{marks}子", line_name(*line))
            }
            Reason::NoLinesLeft => "其实下哪里都一样，双方都连不成了".into(),

            Reason::Stops(attack) => return stopping(cell, attack, other),
            Reason::Prepares(attack) => return preparing(attack),

            Reason::Makes(pattern) if pattern.kind == PatternKind::Four => "冲四".into(),
            Reason::Makes(pattern) => format!("做成{}", pattern_name(pattern.kind)),
            Reason::BlocksFour(_, None) => format!("挡住{other}的冲四"),
            Reason::BlocksFour(_, Some(made)) => {
                format!("挡住{other}的冲四，同时做成{}", pattern_name(made.kind))
            }
            Reason::Prevents(pattern) => return prevention(cell, pattern, other),
            Reason::SetsUp(pattern) => {
                format!("准备在{}做{}", pattern.cell, pattern_name(pattern.kind))
            }

            Reason::KeepsApart => "把自己的棋子分开，不容易连成线".into(),
            Reason::LeavesNothing(_) => format!("{other}下在哪里都会连成三子"),
            Reason::Restricts(threats) => {
                format!("把{}留给{other}，{other}下在那里就会连成三子", threat_cells(threats))
            }
            Reason::MustAvoid(threats) => format!("之后要避开{}", threat_cells(threats)),

            Reason::Gains(gain, stake) => return self.gain(cell, *gain, *stake, mover),
            Reason::SendsTo(centre) => format!("把{other}送到{}棋盘", board_name(*centre)),
            Reason::DeniesBoard(taker, stake) => {
                let denies = format!("不让{other}去拿{}棋盘", board_name(*taker));
                return iter::once(denies).chain(stake.map(|stake| self.needs(stake))).collect();
            }
            Reason::GivesBoard(taker, excuse) => {
                let gives = format!("把{}棋盘让给{other}", board_name(*taker));
                return vec![gives, self.excuse(*excuse, mover)];
            }
        };
        vec![clause]
    }

    /// The clauses for what the move on `cell` does in its small board, and for which line.
    fn gain(&self, cell: Cell, gain: Gain, stake: Option<Stake>, mover: Mark) -> Vec<String> {
        let board = board_name(cell);
        let mut clauses = vec![match gain {
            Gain::Takes(_) => format!("拿下{board}棋盘"),
            Gain::Saves(_) => format!("守住{board}棋盘"),
            Gain::Threatens(threat) => format!("准备在{}拿下{board}棋盘", threat.cell),
        }];
        clauses.extend(stake.map(|stake| match gain {
            Gain::Takes(_) if stake.mark == mover => {
                format!("{}就有了两块", line_of_boards(stake.line))
            }
            Gain::Takes(_) => {
                format!("{}就连不成{}了", self.side(stake.mark), line_of_boards(stake.line))
            }
            _ => self.needs(stake),
        }));
        clauses
    }

    fn needs(&self, stake: Stake) -> String {
        format!("{}要靠它连成{}", self.side(stake.mark), line_of_boards(stake.line))
    }

    fn excuse(&self, excuse: Option<Excuse>, mover: Mark) -> String {
        match excuse {
            Some(Excuse::InNoLine) => format!("{}拿了它也连不成线", self.side(mover.other())),
            Some(Excuse::Trade(cell)) => format!("换来{}棋盘", board_name(cell)),
            Some(Excuse::Unavoidable) => "因为怎么下都得让出一块".into(),
            None => "但没找到更好的下法".into(),
        }
    }
}

fn rule_text(rule: OpeningRule) -> &'static str {
    match rule {
        OpeningRule::OpenInCorner => "开局占角，陷阱最多",
        OpeningRule::CentreAgainstCorner => "对手占角，就占中心",
        OpeningRule::CentreAgainstEdge => "对手占边，就占中心",
        OpeningRule::CornerAgainstCentre => "对手占中心，就占角",
        OpeningRule::EdgeAgainstOppositeCorners => "对手占对角，就占边",
        OpeningRule::CornerAgainstDiagonal => "对手占了中心和你的对角，就再占一个角，逼对手来挡",
        OpeningRule::MisereOpenInCentre => "开局占中心",
        OpeningRule::MisereMirror => "占了中心，就每一手都下在对称的位置",
    }
}

/// Names `cell` in a sentence about the move on `played`.
fn place(cell: Cell, played: Cell) -> String {
    if cell == played { "这里".into() } else { cell.to_string() }
}

/// The clauses for stopping `other` from making `pattern`. Players name a block after what is on
/// the board already: to prevent an open four is to block an open three.
fn prevention(played: Cell, pattern: &Pattern, other: &str) -> Vec<String> {
    if pattern.kind == PatternKind::OpenFour {
        return vec![format!("挡住{other}的活三"), "不挡马上就输".into()];
    }
    vec![format!("不让{other}在{}做成{}", place(pattern.cell, played), pattern_name(pattern.kind))]
}

/// The clauses for stopping `other`'s forced win.
fn stopping(played: Cell, attack: &Attack, other: &str) -> Vec<String> {
    let place = place(attack.cell, played);
    match attack.double_threat() {
        Some(pattern) if pattern.kind == PatternKind::OpenFour => {
            prevention(played, pattern, other)
        }
        Some(pattern) => {
            vec![format!("不让{other}在{place}做成{}取胜", pattern_name(pattern.kind))]
        }
        None => vec![format!("化解{other}从{place}开始的杀棋")],
    }
}

/// The clauses for preparing a forced win.
fn preparing(attack: &Attack) -> Vec<String> {
    let cell = attack.cell;
    if let Some(pattern) = attack.double_threat() {
        return vec![format!("准备在{cell}做成{}取胜", pattern_name(pattern.kind))];
    }
    let start = match &attack.pattern {
        Some(pattern) => format!("起手是{cell}的{}", pattern_name(pattern.kind)),
        None => format!("起手在{cell}"),
    };
    vec!["准备连续进攻取胜".into(), start]
}
