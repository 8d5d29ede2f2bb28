//! What the coach says.

use std::iter;

use super::{Chinese, board_name, cell_list, spaced};
use crate::{
    controller::{Player, Sides},
    engine::{
        Attack, Cell, Cost, Danger, Eval, Excuse, Fault, Flaw, FollowUp, Gain, Heading, Line, Mark,
        MoveReview, OpeningRule, Outlook, Pattern, PatternKind, Reason, Stake, Summary, Threat,
        Value,
    },
    text::{CoachWording, Comment, Punctuation, Sentence, Wording},
};

const PUNCTUATION: Punctuation = Punctuation { comma: "，", full_stop: "。" };

impl CoachWording for Chinese {
    fn value(&self, value: Value) -> String {
        let turns = value.turns();
        match value {
            Value::Win { .. } => format!("{turns} 步胜"),
            Value::Draw => "和棋".into(),
            Value::Loss { .. } if turns == 0 => "下了就输".into(),
            Value::Loss { .. } => format!("{turns} 步负"),
        }
    }

    fn advice(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> Sentence {
        self.with_effect(format!("下{cell}"), cell, reason, mover)
    }

    fn also(&self, cell: Cell, reason: &Reason, mover: Mark) -> Sentence {
        let mut clauses = self.effect(cell, reason, mover);
        clauses[0] = format!("同时{}", clauses[0]);
        sentence(&clauses)
    }

    fn engines_choice(&self, cell: Cell) -> String {
        format!("{cell} 是电脑算出的首选。")
    }

    fn reply(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> Sentence {
        self.with_effect(format!("{}可以下{cell}", self.side(mover)), cell, reason, mover)
    }

    fn follow_up(&self, follow_up: &FollowUp, mover: Mark) -> String {
        let FollowUp { reply, next, reason } = follow_up;
        let result = match reason {
            Some(Reason::Makes(pattern)) => format!("做成{}", pattern_name(pattern.kind)),
            Some(Reason::Forks(_)) => "形成双杀".into(),
            Some(Reason::Stops(_)) => "回防，还来得及".into(),
            Some(reason) => format!("，{}", self.effect(*next, reason, mover)[0]),
            None => String::new(),
        };
        let own = self.side(mover);
        let other = self.side(mover.other());
        spaced(&format!("如果{other}下{reply}，{own}就下{next}{result}。"))
    }

    fn outlook(&self, outlook: Outlook, mover: Mark) -> String {
        let own = self.side(mover);
        let other = self.side(mover.other());
        spaced(&match outlook {
            Outlook::Win { turns } => format!("{own}在{turns}步之内必胜。"),
            Outlook::WinByFours { turns } => format!("{own}连续冲四，{turns}步取胜。"),
            Outlook::Draw => "双方都不出错就是和棋。".into(),
            Outlook::OnlyDraw => "只有一手能守和。".into(),
            Outlook::Loss => format!("{other}只要不出错，就赢定了。"),
            Outlook::Estimate(percent) => format!("你的胜率约{percent}%。"),
        })
    }

    fn danger(&self, danger: &Danger, opponent: Mark) -> String {
        let threat = match danger {
            Danger::Wins(threats) => format!("下{}就赢了", threat_cells(threats)),
            Danger::Attacks(attack) => match attack.double_threat() {
                Some(pattern) => {
                    format!("在{}做成{}就能赢", attack.cell, pattern_name(pattern.kind))
                }
                None => format!("从{}起连续进攻就能赢", attack.cell),
            },
            Danger::TakesBoards(threats) => format!("下{}就能拿下小棋盘", threat_cells(threats)),
        };
        spaced(&format!("当心：{}{threat}。", self.side(opponent)))
    }

    fn sound_move(&self, move_review: &MoveReview) -> Comment {
        let side = self.side(move_review.mover());
        let cell = move_review.cell;
        let judgement = match move_review.played_eval {
            Eval::Proven(Value::Win { plies: 1 }) => "赢下了这局",
            Eval::Proven(Value::Win { .. }) => "保持了必胜的局面",
            Eval::Proven(Value::Draw) => "守住了和棋",
            Eval::Proven(Value::Loss { plies: 1 }) => "只能连成三子",
            Eval::Proven(Value::Loss { .. }) => "也救不了这局",
            Eval::Estimate(percent) => {
                let is_best = cell == move_review.best.cell;
                let praise = if is_best { "正是首选" } else { "没有问题" };
                let verdict = spaced(&format!("{side} {cell}{praise}。"));
                return Comment::new(verdict, vec![format!("胜率约 {percent}%。").into()]);
            }
        };
        Comment::new(spaced(&format!("{side} {cell}{judgement}。")), Vec::new())
    }

    fn faulty_move(&self, move_review: &MoveReview, fault: Fault) -> Comment {
        let side = self.side(move_review.mover());
        let fault = match fault {
            Fault::Mistake => "恶手",
            Fault::Inaccuracy => "疑问手",
        };
        let cost = match move_review.cost() {
            Cost::MissesWin { turns: 1 } => "错过了一步取胜的机会".into(),
            Cost::MissesWin { turns } => format!("错过了{turns}步取胜的机会"),
            Cost::LosesAtOnce => "直接输掉了这局".into(),
            Cost::LosesSooner => "本来还能撑很久".into(),
            Cost::Changes(Eval::Estimate(best), Eval::Estimate(played)) => {
                format!("胜率从{best}%降到{played}%")
            }
            Cost::Changes(best, played) => {
                format!("局面从{}变成{}", eval_name(best), eval_name(played))
            }
        };
        let verdict = spaced(&format!("{side} {}是{fault}。", move_review.cell));
        Comment::new(verdict, vec![spaced(&format!("{cost}。")).into()])
    }

    fn flaw(&self, cell: Cell, flaw: Flaw, mover: Mark) -> Sentence {
        match flaw {
            Flaw::WastesThreat { threat, block, counter } => {
                let mut clauses = vec![
                    format!("{cell}白白用掉了一个{}", threat.map_or("先手", pattern_name)),
                    format!("{}在{block}挡住就行", self.side(mover.other())),
                ];
                clauses.extend(counter.map(|kind| format!("还顺势做成{}", pattern_name(kind))));
                sentence(&clauses)
            }
            Flaw::FarFromPlay => sentence(&[format!("{cell}离其他棋子太远")]),
            Flaw::NearEdge => sentence(&[format!("{cell}太靠边"), "经过那里的线很少".into()]),
        }
    }

    fn better(&self, cells: &[Cell]) -> String {
        format!("更好的下法：{}。", cell_list(cells))
    }

    fn summary(&self, summary: Summary, sides: Sides) -> Vec<Sentence> {
        let name = |mark| self.player_name(sides.player(mark));
        let mover = |ply| name(Mark::at_ply(ply));
        let text = match summary {
            Summary::Lost(ply) => format!("{}的败着是第{}手。", mover(ply), ply + 1),
            Summary::Slipped(ply) => {
                format!("{}从第{}手起落了下风。", mover(ply), ply + 1)
            }
            Summary::Outplayed(ply) => {
                format!("没有明显的败着，{}从第{}手起已经必胜。", mover(ply), ply + 1)
            }
            Summary::MissedWin(ply) => {
                format!("{}在第{}手错过了胜机。", mover(ply), ply + 1)
            }
            Summary::Repeated(mark) => format!("{}重复局面，放走了胜机。", name(mark)),
            Summary::Faultless => "双方都没有失误。".into(),
            Summary::Even => "没有发现哪一方有过必胜的机会。".into(),
        };
        vec![spaced(&text).into()]
    }

    fn fault_counts(&self, mistakes: usize, inaccuracies: usize) -> String {
        match (mistakes, inaccuracies) {
            (0, 0) => "没有失误".into(),
            (0, _) => format!("疑问手 {inaccuracies} 次"),
            (_, 0) => format!("恶手 {mistakes} 次"),
            _ => format!("恶手 {mistakes} 次，疑问手 {inaccuracies} 次"),
        }
    }

    fn player_name(&self, player: Player) -> &'static str {
        match player {
            Player::You => "你",
            Player::Computer => "电脑",
            Player::Person(mark) => self.side(mark),
        }
    }

    fn chances_title(&self, player: Player) -> String {
        spaced(&format!("{}的胜率", self.player_name(player)))
    }

    fn chances_by_move(&self, chances: &[(usize, u8)]) -> String {
        let items = chances.iter().map(|(number, percent)| format!("第 {number} 手 {percent}%"));
        items.collect::<Vec<_>>().join("，")
    }

    fn rated_moves(&self, moves: &[(Cell, String)]) -> String {
        let items = moves.iter().map(|(cell, eval)| format!("{cell}（{eval}）"));
        items.collect::<Vec<_>>().join("、")
    }
}

impl Chinese {
    /// A sentence that names the move in its `start`, and goes on with what it does.
    fn with_effect(
        &self,
        start: String,
        cell: Cell,
        reason: Option<&Reason>,
        mover: Mark,
    ) -> Sentence {
        let mut clauses = vec![start];
        if let Some(reason) = reason {
            clauses.extend(self.effect(cell, reason, mover));
        }
        sentence(&clauses)
    }

    /// What the move on `cell` does, as the clauses that follow the move. The caller spaces them.
    fn effect(&self, cell: Cell, reason: &Reason, mover: Mark) -> Vec<String> {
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

/// `line` is on a 3×3 grid with one cell for each small board.
pub(super) fn line_of_boards(line: Line) -> &'static str {
    match (line.heading(), line.from.column(), line.from.row()) {
        (Heading::Row, _, 0) => "上面一排棋盘",
        (Heading::Row, _, 1) => "中间一排棋盘",
        (Heading::Row, ..) => "下面一排棋盘",
        (Heading::Column, 0, _) => "左边一列棋盘",
        (Heading::Column, 1, _) => "中间一列棋盘",
        (Heading::Column, ..) => "右边一列棋盘",
        (Heading::Diagonal, 0, _) => "左上到右下的斜线",
        (Heading::Diagonal, ..) => "右上到左下的斜线",
    }
}

fn sentence(clauses: &[String]) -> Sentence {
    Sentence::of_clauses(clauses.iter().map(|clause| spaced(clause)).collect(), PUNCTUATION)
}

fn eval_name(eval: Eval) -> String {
    match eval {
        Eval::Proven(Value::Win { .. }) => "必胜".into(),
        Eval::Proven(Value::Draw) => "和棋".into(),
        Eval::Proven(Value::Loss { .. }) => "必败".into(),
        Eval::Estimate(percent) => format!("胜率约{percent}%"),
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

pub(super) fn pattern_name(kind: PatternKind) -> &'static str {
    match kind {
        PatternKind::OpenThree => "活三",
        PatternKind::Four => "冲四",
        PatternKind::DoubleThree => "双活三",
        PatternKind::FourThree => "四三",
        PatternKind::DoubleFour => "双四",
        PatternKind::OpenFour => "活四",
    }
}

pub(super) fn line_name(line: Line) -> String {
    match line.heading() {
        Heading::Row => format!("第{}行", line.from.row() + 1),
        Heading::Column => format!("{}列", line.from.letter()),
        Heading::Diagonal => format!("{}到{}的斜线", line.from, line.to),
    }
}

fn threat_cells(threats: &[Threat]) -> String {
    let cells: Vec<_> = threats.iter().map(|threat| threat.cell).collect();
    cell_list(&cells)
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
        Some(pattern) => format!("从{cell}的{}开始", pattern_name(pattern.kind)),
        None => format!("从{cell}开始"),
    };
    vec!["准备连续进攻取胜".into(), start]
}
