//! What a move does, as clauses for the coach's sentences.

use super::{Sentence, Words, pluralize};
use crate::{
    coach::facts::{
        Excuse, Gain, OpeningRule, Reason,
        pattern::{Pattern, PatternKind},
        stake::Stake,
    },
    engine::{Cell, Mark, Threat},
};

impl Words {
    /// "b2 blocks ...", for a move that the player is advised to make.
    pub fn advice(&self, cell: Cell, reasons: &[Reason], mover: Mark) -> Sentence {
        let play = say!(self, "Play {cell}", "下{cell}");
        let mut clauses = self.effects(cell, reasons, mover);
        let Some(first) = clauses.first().cloned() else { return self.sentence_of(vec![play]) };
        // In English the cell is the subject of the first clause. In Chinese it has its own.
        clauses.splice(..1, self.pick(vec![format!("{cell} {first}")], vec![play, first]));
        self.sentence_of(clauses)
    }

    /// "It let O play b2, which blocks ...", for the reply to a poor move.
    pub fn reply(&self, cell: Cell, reasons: &[Reason], mover: Mark) -> Sentence {
        let own = self.side(mover);
        let mut clauses = vec![say!(self, "It let {own} play {cell}", "这让{own}可以下{cell}")];
        // What the reply outruns or gives away was not the poor move's doing.
        let is_gain =
            |reason: &&Reason| !matches!(reason, Reason::Outruns(_) | Reason::GivesBoard(..));
        let gains = reasons.iter().take_while(is_gain).count();
        clauses.extend(self.effects(cell, &reasons[..gains], mover));
        if let Some(first_effect) = clauses.get_mut(1) {
            first_effect.insert_str(0, self.pick("which ", ""));
        }
        self.sentence_of(clauses)
    }

    /// The clauses for one reason, or the main clause of each of two.
    fn effects(&self, cell: Cell, reasons: &[Reason], mover: Mark) -> Vec<String> {
        let main_clause = |reason| self.effect(cell, reason, mover).swap_remove(0);
        let (first, second) = match reasons {
            [] => return Vec::new(),
            [only] => return self.effect(cell, only, mover),
            [first, second, ..] => (first, second),
        };
        let also = main_clause(second);
        let joined = match second {
            Reason::Outruns(_) => also,
            Reason::GivesBoard(..) => say!(self, "but {also}", "但要{also}"),
            _ => say!(self, "and {also}", "同时{also}"),
        };
        vec![main_clause(first), joined]
    }

    /// What the move on `cell` does, as one or more clauses that have the move as their subject.
    fn effect(&self, cell: Cell, reason: &Reason, mover: Mark) -> Vec<String> {
        use Reason::*;
        let own = self.side(mover);
        let other = self.side(mover.other());
        let clause = match reason {
            Wins(line) => {
                let line = self.line_name(*line);
                say!(self, "wins: it completes {line}", "连成{line}，直接获胜")
            }
            WinsLastBoard(_) => {
                say!(self, "takes its small board and wins the game", "拿下这个小棋盘，赢下整局")
            }
            OnlyMove => say!(self, "is the only move left", "只剩这一处了"),
            Repeats => {
                say!(self, "draws at once, by repeating the position", "同一局面出现三次，就此和棋")
            }
            NoLinesLeft => say!(
                self,
                "is as good as any: nobody can complete a line now",
                "其实下哪里都一样，双方都连不成了"
            ),
            Follows(rule) => {
                let rule = self.rule_text(*rule);
                say!(self, "follows the rule: {rule}", "记住要诀：{rule}")
            }
            Blocks(threat) if threat.line.cells().count() == 5 => {
                say!(self, "blocks {other}'s four", "挡住{other}的冲四")
            }
            Blocks(threat) => {
                let line = self.line_name(threat.line);
                say!(
                    self,
                    "blocks {other}'s threat to complete {line}",
                    "挡住{other}，否则{line}就连成了"
                )
            }
            BlocksOne([_, Threat { cell, .. }]) => say!(
                self,
                "blocks one threat, but {other} threatens {cell} too",
                "挡住一处，但{other}下{cell}还是能赢"
            ),
            BlocksToo => say!(self, "blocks the same three", "同样挡住活三"),
            Threatens(Threat { cell, .. }) => {
                say!(self, "threatens to win at {cell}", "下一手在{cell}就能赢")
            }
            Unblockable(Threat { cell, .. }) => say!(
                self,
                "threatens to win at {cell}, where {other}'s mark vanishes next",
                "等{other}在{cell}的棋子一消失，下在那里就赢"
            ),
            DeflectsFork(Threat { cell, .. }) => say!(
                self,
                "threatens to win at {cell}, so {other} must block and has no time to fork",
                "逼{other}去挡{cell}，{other}就来不及做双杀了"
            ),
            Extends { line, marks } => {
                let line = self.line_name(*line);
                say!(
                    self,
                    "builds on {line}, where {own} now has {marks} marks",
                    "{line}就有了{marks}子，还有机会连成"
                )
            }
            Spoils { line, marks } => {
                let line = self.line_name(*line);
                let marks = self.pick(pluralize(u64::from(*marks), "mark"), format!("{marks}子"));
                say!(
                    self,
                    "blocks {line}, where {other} has {marks}",
                    "堵住{line}，{other}在那里已有{marks}"
                )
            }

            Makes(pattern) => self.making(pattern, other),
            Prepares(pattern) => self.preparing(pattern),
            Stops(pattern) => return self.stopping(cell, pattern, other),
            StartsWin => say!(self, "starts a forced win", "由此连续进攻取胜"),
            StartsFours => say!(self, "starts a winning run of fours", "由此连续冲四取胜"),
            Outruns(Pattern { cell, .. }) => say!(
                self,
                "a move ahead of {other}'s attack at {cell}",
                "比{other}在{cell}的进攻快一步"
            ),
            Resists(attack) => {
                let place = self.at(attack.cell, cell);
                say!(
                    self,
                    "is the best try against {other}'s attack {place}",
                    "尽力抵挡{other}在{place}的进攻"
                )
            }

            SharesNoLine => {
                say!(
                    self,
                    "shares no open line with another {own}",
                    "经过它还能连成的线上没有自己别的棋子"
                )
            }
            LeavesNothing(_) => say!(
                self,
                "leaves {other} only cells that complete a line",
                "{other}下在哪里都会连成三子"
            ),
            Restricts(threats) => {
                let cells = self.threat_cells(threats);
                say!(
                    self,
                    "leaves {cells} free, where {other} would complete a line",
                    "把{cells}留给{other}，{other}下在那里就会连成三子"
                )
            }
            MustAvoid(threats) => {
                let cells = self.threat_cells(threats);
                say!(self, "means that {own} must keep off {cells}", "之后要避开{cells}")
            }

            Gains(gain, stake) => return self.gain(cell, *gain, *stake, mover),
            SendsTo(centre) => {
                let board = self.board_name(*centre);
                say!(self, "sends {other} to the {board} board", "把{other}送到{board}棋盘")
            }
            SendsAway(taker) => {
                let board = self.board_name(*taker);
                return vec![
                    say!(
                        self,
                        "sends {other} away from the {board} board",
                        "把{other}从{board}棋盘支开"
                    ),
                    say!(
                        self,
                        "which {other} is one move from taking",
                        "{other}只差一手就能拿下那里"
                    ),
                ];
            }
            GivesBoard(taker, excuse) => {
                let board = self.board_name(*taker);
                let gives =
                    say!(self, "gives {other} the {board} board", "把{board}棋盘让给{other}");
                return vec![gives, self.excuse(*excuse, mover)];
            }
        };
        vec![clause]
    }

    /// The clauses for what the move on `cell` does in its small board, and for which line.
    fn gain(&self, cell: Cell, gain: Gain, stake: Option<Stake>, mover: Mark) -> Vec<String> {
        let board = self.board_name(cell);
        let first = match gain {
            Gain::Takes(_) => say!(self, "takes the {board} board", "拿下{board}棋盘"),
            Gain::Saves(_) => say!(self, "saves the {board} board", "守住{board}棋盘"),
            Gain::Threatens(Threat { cell, .. }) => say!(
                self,
                "threatens to take the {board} board at {cell}",
                "准备在{cell}拿下{board}棋盘"
            ),
        };
        let Some(stake) = stake else { return vec![first] };
        let side = self.side(stake.mark);
        let line = self.line_of_boards(stake.line);
        let second = match gain {
            Gain::Takes(_) if stake.mark == mover => {
                say!(self, "{side}'s second in {line}", "{line}就有了两块")
            }
            Gain::Takes(_) => {
                say!(self, "which {side} needed for {line}", "{side}就连不成{line}了")
            }
            _ => say!(self, "which {side} needs for {line}", "{side}要靠它连成{line}"),
        };
        vec![first, second]
    }

    fn excuse(&self, excuse: Option<Excuse>, mover: Mark) -> String {
        let own = self.side(mover);
        let other = self.side(mover.other());
        match excuse {
            Some(Excuse::InNoLine) => say!(
                self,
                "which is in no line that {other} can still make",
                "{other}拿了它也连不成线"
            ),
            Some(Excuse::Trade(cell)) => {
                let board = self.board_name(cell);
                say!(self, "but {own} then takes the {board} board", "换来{board}棋盘")
            }
            Some(Excuse::Unavoidable) => {
                say!(self, "but every move gives a board away", "因为怎么下都得让出一块")
            }
            None => say!(self, "but the engine finds no better move", "但没找到更好的下法"),
        }
    }

    fn rule_text(&self, rule: OpeningRule) -> &'static str {
        use OpeningRule::*;
        match rule {
            OpenInCorner => {
                self.pick("open in a corner, which sets the most traps", "开局占角，陷阱最多")
            }
            CentreAgainstCorner => {
                self.pick("answer a corner with the centre", "对手占角，就占中心")
            }
            CentreAgainstEdge => self.pick("answer an edge with the centre", "对手占边，就占中心"),
            CornerAgainstCentre => {
                self.pick("answer the centre with a corner", "对手占中心，就占角")
            }
            EdgeAgainstOppositeCorners => {
                self.pick("against opposite corners, play an edge", "对手占对角，就占边")
            }
            CornerAgainstDiagonal => self.pick(
                "against the centre and the far corner, make your threat from a corner",
                "对手占了中心和你的对角，就再占一个角，逼对手来挡",
            ),
            MisereOpenInCentre => self.pick("open in the centre", "开局占中心"),
            MisereMirror => self.pick(
                "with the centre, mirror every move across it",
                "占了中心，就每一手都下在对称的位置",
            ),
        }
    }

    /// Names `cell` in a sentence about the move on `played`.
    fn at(&self, cell: Cell, played: Cell) -> String {
        if cell == played {
            say!(self, "there", "这里")
        } else {
            say!(self, "at {cell}", "{cell}")
        }
    }

    fn making(&self, pattern: &Pattern, other: &str) -> String {
        let name = self.pattern_name(pattern.kind);
        match (pattern.kind, &pattern.completions[..]) {
            (PatternKind::Fork, [first, second]) => say!(
                self,
                "makes a fork: two ways to win, at {first} and at {second}",
                "形成双杀：{first}和{second}都能赢，{other}只能挡一处"
            ),
            (PatternKind::Four, _) => say!(self, "makes a four", "冲四"),
            _ => say!(self, "makes {name}", "做成{name}"),
        }
    }

    fn preparing(&self, pattern: &Pattern) -> String {
        let Pattern { kind, cell, .. } = *pattern;
        let name = self.pattern_name(kind);
        match kind {
            PatternKind::ForcedWin => {
                say!(
                    self,
                    "threatens a forced win that starts at {cell}",
                    "威胁从{cell}起连续进攻取胜"
                )
            }
            _ => say!(self, "prepares {name} at {cell}", "准备在{cell}做{name}"),
        }
    }

    /// Players name a block after what is on the board already: to stop an open four is to block an
    /// open three.
    fn stopping(&self, played: Cell, pattern: &Pattern, other: &str) -> Vec<String> {
        let name = self.pattern_name(pattern.kind);
        let place = self.at(pattern.cell, played);
        match pattern.kind {
            PatternKind::OpenFour => vec![
                say!(self, "blocks {other}'s open three", "挡住{other}的活三"),
                say!(self, "which threatened to win", "不挡就成活四"),
            ],
            PatternKind::Fork => vec![say!(
                self,
                "stops a fork: {place}, {other} would get two threats at once",
                "不让{other}在{place}形成双杀"
            )],
            PatternKind::ForcedWin => vec![say!(
                self,
                "stops the forced win that {other} would start {place}",
                "化解{other}从{place}开始的杀棋"
            )],
            _ => vec![say!(
                self,
                "stops {other} from making {name} {place}",
                "不让{other}在{place}做成{name}"
            )],
        }
    }
}
