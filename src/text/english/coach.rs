//! What the coach says.

use std::iter;

use super::{English, board_name, cell_list, pluralize};
use crate::{
    controller::{Player, Sides},
    engine::{
        Attack, Cell, Cost, Danger, Eval, Excuse, Fault, Flaw, FollowUp, Gain, Heading, Line, Mark,
        MoveReview, OpeningRule, Outlook, Pattern, PatternKind, Reason, Stake, Summary, Threat,
        Value,
    },
    text::{CoachWording, Comment, Punctuation, Sentence, Wording},
};

const PUNCTUATION: Punctuation = Punctuation { comma: ", ", full_stop: "." };

impl CoachWording for English {
    fn value(&self, value: Value) -> String {
        let turns = value.turns();
        match value {
            Value::Win { .. } => format!("win in {turns}"),
            Value::Draw => "draw".into(),
            Value::Loss { .. } if turns == 0 => "loss now".into(),
            Value::Loss { .. } => format!("loss in {turns}"),
        }
    }

    fn advice(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> Sentence {
        let Some(reason) = reason else { return format!("Play {cell}.").into() };
        let mut clauses = self.effect(cell, reason, mover);
        clauses[0] = format!("{cell} {}", clauses[0]);
        Sentence::of_clauses(clauses, PUNCTUATION)
    }

    fn also(&self, cell: Cell, reason: &Reason, mover: Mark) -> Sentence {
        let mut clauses = self.effect(cell, reason, mover);
        clauses[0] = format!("It also {}", clauses[0]);
        Sentence::of_clauses(clauses, PUNCTUATION)
    }

    fn engines_choice(&self, cell: Cell) -> String {
        format!("{cell} is the engine's choice.")
    }

    fn reply(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> Sentence {
        let mut clauses = vec![format!("It let {} play {cell}", self.side(mover))];
        if let Some(reason) = reason {
            let mut effect = self.effect(cell, reason, mover);
            effect[0] = format!("which {}", effect[0]);
            clauses.extend(effect);
        }
        Sentence::of_clauses(clauses, PUNCTUATION)
    }

    fn follow_up(&self, follow_up: &FollowUp, mover: Mark) -> String {
        let FollowUp { reply, next, reason } = follow_up;
        let own = self.side(mover);
        let goes_on = match reason {
            Some(Reason::Makes(pattern)) => {
                format!("{own} makes {} at {next}", pattern_name(pattern.kind))
            }
            Some(Reason::Forks(_)) => format!("{own} makes a fork at {next}"),
            Some(Reason::Stops(_)) => format!("{own} still has time to defend at {next}"),
            Some(reason) => {
                format!("{own} plays {next}, which {}", self.effect(*next, reason, mover)[0])
            }
            None => format!("{own} plays {next}"),
        };
        format!("If {} answers {reply}, {goes_on}.", self.side(mover.other()))
    }

    fn outlook(&self, outlook: Outlook, mover: Mark) -> String {
        let own = self.side(mover);
        let other = self.side(mover.other());
        match outlook {
            Outlook::Win { turns: 1 } => format!("{own} wins, whatever {other} does."),
            Outlook::Win { turns } => format!("{own} can win within {turns} moves."),
            Outlook::WinByFours { turns } => format!("{own} can win in {turns}, by fours."),
            Outlook::Draw => "With best play it is a draw.".into(),
            Outlook::OnlyDraw => "Only one move holds the draw.".into(),
            Outlook::Loss => "Every move loses to best play.".into(),
            Outlook::Estimate(percent) => format!("Your chances: {percent}%."),
        }
    }

    fn danger(&self, danger: &Danger, opponent: Mark) -> String {
        let threat = match danger {
            Danger::Wins(threats) => format!("to win at {}", threat_cells(threats)),
            Danger::Attacks(attack) => match attack.double_threat() {
                Some(pattern) => {
                    format!("to win with {} at {}", pattern_name(pattern.kind), attack.cell)
                }
                None => format!("a forced win, starting at {}", attack.cell),
            },
            Danger::TakesBoards(threats) => {
                format!("to take a small board at {}", threat_cells(threats))
            }
        };
        format!("{} threatens {threat}.", self.side(opponent))
    }

    fn sound_move(&self, move_review: &MoveReview) -> Comment {
        let side = self.side(move_review.mover());
        let cell = move_review.cell;
        let judgement = match move_review.played_eval {
            Eval::Proven(Value::Win { plies: 1 }) => "won the game",
            Eval::Proven(Value::Win { .. }) => "kept a forced win",
            Eval::Proven(Value::Draw) => "held the draw",
            Eval::Proven(Value::Loss { plies: 1 }) => "had to complete a line",
            Eval::Proven(Value::Loss { .. }) => "could not save the game",
            Eval::Estimate(percent) => {
                let is_best = cell == move_review.best.cell;
                let praise = if is_best { "the best move found" } else { "a sound move" };
                let chances = format!("{side}'s chances: {percent}%.");
                return Comment::new(format!("{side} {cell} was {praise}."), vec![chances.into()]);
            }
        };
        Comment::new(format!("{side} {cell} {judgement}."), Vec::new())
    }

    fn faulty_move(&self, move_review: &MoveReview, fault: Fault) -> Comment {
        let side = self.side(move_review.mover());
        let fault = match fault {
            Fault::Mistake => "a mistake",
            Fault::Inaccuracy => "an inaccuracy",
        };
        let cost = match move_review.cost() {
            Cost::MissesWin { turns: 1 } => "It missed a win in one.".into(),
            Cost::MissesWin { turns } => format!("It missed a win in {turns} moves."),
            Cost::LosesAtOnce => "It lost at once.".into(),
            Cost::LosesSooner => format!("{side} could have held out much longer."),
            Cost::Changes(Eval::Estimate(best), Eval::Estimate(played)) => {
                format!("{side}'s chances fell from {best}% to {played}%.")
            }
            Cost::Changes(best, played) => {
                format!("It turned {} into {}.", eval_name(best), eval_name(played))
            }
        };
        Comment::new(format!("{side} {} was {fault}.", move_review.cell), vec![cost.into()])
    }

    fn flaw(&self, cell: Cell, flaw: Flaw, mover: Mark) -> Sentence {
        match flaw {
            Flaw::WastesThreat { threat, block, counter } => {
                let mut clauses = vec![
                    format!("{cell} wasted {}", threat.map_or("a threat", pattern_name)),
                    format!("as {} just blocks at {block}", self.side(mover.other())),
                ];
                clauses.extend(counter.map(|kind| format!("and makes {}", pattern_name(kind))));
                Sentence::of_clauses(clauses, PUNCTUATION)
            }
            Flaw::FarFromPlay => format!("{cell} is far from the other moves.").into(),
            Flaw::NearEdge => format!("{cell} is near the edge, where few lines pass.").into(),
        }
    }

    fn better(&self, cells: &[Cell]) -> String {
        format!("Better: {}.", cell_list(cells, "or"))
    }

    fn summary(&self, summary: Summary, sides: Sides) -> Vec<Sentence> {
        let mover = |ply| self.subject(sides.player(Mark::at_ply(ply)));
        let text = match summary {
            Summary::Lost(ply) => format!("{} lost the game at move {}.", mover(ply), ply + 1),
            Summary::Slipped(ply) => {
                format!("{} fell behind for good at move {}.", mover(ply), ply + 1)
            }
            Summary::Outplayed(ply) => {
                let won = format!("{} had a forced win from move {}.", mover(ply), ply + 1);
                return vec!["No one move lost it.".into(), won.into()];
            }
            Summary::MissedWin(ply) => format!("{} missed a win at move {}.", mover(ply), ply + 1),
            Summary::Repeated(mark) => {
                format!("{} let a win go by repeating.", self.subject(sides.player(mark)))
            }
            Summary::Faultless => "A faultless game by both sides.".into(),
            Summary::Even => "No forced win was found for either side.".into(),
        };
        vec![text.into()]
    }

    fn fault_counts(&self, mistakes: usize, inaccuracies: usize) -> String {
        let mut counts = Vec::new();
        if mistakes > 0 {
            counts.push(pluralize(mistakes as u64, "mistake"));
        }
        if inaccuracies > 0 {
            let noun = if inaccuracies == 1 { "inaccuracy" } else { "inaccuracies" };
            counts.push(format!("{inaccuracies} {noun}"));
        }
        if counts.is_empty() { "no mistakes".into() } else { counts.join(", ") }
    }

    fn player_name(&self, player: Player) -> &'static str {
        match player {
            Player::You => "You",
            Player::Computer => "Computer",
            Player::Person(mark) => self.side(mark),
        }
    }

    fn chances_title(&self, player: Player) -> String {
        match player {
            Player::You => "Your chances".into(),
            _ => format!("{}'s chances", self.player_name(player)),
        }
    }

    fn chances_by_move(&self, chances: &[(usize, u8)]) -> String {
        let items = chances.iter().map(|(number, percent)| format!("{percent}% at move {number}"));
        items.collect::<Vec<_>>().join(", ")
    }

    fn rated_moves(&self, moves: &[(Cell, String)]) -> String {
        let items = moves.iter().map(|(cell, eval)| format!("{cell} ({eval})"));
        items.collect::<Vec<_>>().join(", ")
    }
}

impl English {
    /// What the move on `cell` does, as one or more clauses that have the move as their subject.
    fn effect(&self, cell: Cell, reason: &Reason, mover: Mark) -> Vec<String> {
        let own = self.side(mover);
        let other = self.side(mover.other());
        let clause = match reason {
            Reason::Wins(line) => format!("wins: it completes {}", line_name(*line)),
            Reason::WinsLastBoard(_) => "takes its small board and wins the game".into(),
            Reason::OnlyMove => "is the only move left".into(),
            Reason::Repeats => "draws at once, by repeating the position".into(),
            Reason::Follows(rule) => format!("follows the rule: {}", rule_text(*rule)),
            Reason::Blocks(threat) => {
                format!("blocks {other}'s threat to complete {}", line_name(threat.line))
            }
            Reason::BlocksOne([_, unblocked]) => {
                format!("blocks one threat, but {other} threatens {} too", unblocked.cell)
            }
            Reason::Forks([first, second]) => {
                format!("makes a fork: two ways to win, at {} and at {}", first.cell, second.cell)
            }
            Reason::Threatens(threat) => format!("threatens to win at {}", threat.cell),
            Reason::Unblockable(threat) => {
                format!("threatens to win at {}, where {other}'s mark vanishes next", threat.cell)
            }
            Reason::StopsFork(fork) if fork.cell == cell => {
                format!("stops a fork: there, {other} would get two threats at once")
            }
            Reason::StopsFork(fork) => {
                format!("stops a fork: at {}, {other} would get two threats at once", fork.cell)
            }
            Reason::DeflectsFork(Threat { cell, .. }) => {
                format!("threatens to win at {cell}, so {other} must block and has no time to fork")
            }
            Reason::SetsUpFork(fork) => format!("sets up a fork at {}", fork.cell),
            Reason::Extends { line, marks } => {
                format!("builds on {}, where {own} now has {marks} marks", line_name(*line))
            }
            Reason::Spoils { line, marks } => {
                let marks = pluralize(u64::from(*marks), "mark");
                format!("blocks {}, where {other} has {marks}", line_name(*line))
            }
            Reason::NoLinesLeft => "is as good as any: nobody can complete a line now".into(),

            Reason::Stops(attack) => return stopping(cell, attack, other),
            Reason::Prepares(attack) => return preparing(attack),

            Reason::Makes(pattern) => format!("makes {}", pattern_name(pattern.kind)),
            Reason::BlocksFour(_, None) => format!("blocks {other}'s four"),
            Reason::BlocksFour(_, Some(made)) => {
                format!("blocks {other}'s four and makes {}", pattern_name(made.kind))
            }
            Reason::Prevents(pattern) => return prevention(cell, pattern, other),
            Reason::SetsUp(pattern) => {
                format!("prepares {} at {}", pattern_name(pattern.kind), pattern.cell)
            }

            Reason::KeepsApart => {
                format!("keeps {own}'s marks apart: it makes no two in an open line")
            }
            Reason::LeavesNothing(_) => format!("leaves {other} only cells that complete a line"),
            Reason::Restricts(threats) => {
                format!(
                    "leaves {} free, where {other} would complete a line",
                    threat_cells(threats)
                )
            }
            Reason::MustAvoid(threats) => {
                format!("means that {own} must keep off {}", threat_cells(threats))
            }

            Reason::Gains(gain, stake) => return self.gain(cell, *gain, *stake, mover),
            Reason::SendsTo(centre) => {
                format!("sends {other} to the {} board", board_name(*centre))
            }
            Reason::DeniesBoard(taker, stake) => {
                let denies = format!("keeps {other} from taking the {} board", board_name(*taker));
                return iter::once(denies).chain(stake.map(|stake| self.needs(stake))).collect();
            }
            Reason::GivesBoard(taker, excuse) => {
                let gives = format!("gives {other} the {} board", board_name(*taker));
                return vec![gives, self.excuse(*excuse, mover)];
            }
        };
        vec![clause]
    }

    /// The clauses for what the move on `cell` does in its small board, and for which line.
    fn gain(&self, cell: Cell, gain: Gain, stake: Option<Stake>, mover: Mark) -> Vec<String> {
        let board = board_name(cell);
        let mut clauses = vec![match gain {
            Gain::Takes(_) => format!("takes the {board} board"),
            Gain::Saves(_) => format!("saves the {board} board"),
            Gain::Threatens(threat) => {
                format!("threatens to take the {board} board at {}", threat.cell)
            }
        }];
        clauses.extend(stake.map(|stake| match gain {
            Gain::Takes(_) if stake.mark == mover => {
                format!("{}'s second in {}", self.side(mover), line_of_boards(stake.line))
            }
            Gain::Takes(_) => {
                format!("which {} needed for {}", self.side(stake.mark), line_of_boards(stake.line))
            }
            _ => self.needs(stake),
        }));
        clauses
    }

    fn needs(&self, stake: Stake) -> String {
        format!("which {} needs for {}", self.side(stake.mark), line_of_boards(stake.line))
    }

    fn excuse(&self, excuse: Option<Excuse>, mover: Mark) -> String {
        match excuse {
            Some(Excuse::InNoLine) => {
                format!("which is in no line that {} can still make", self.side(mover.other()))
            }
            Some(Excuse::Trade(cell)) => {
                format!("but {} then takes the {} board", self.side(mover), board_name(cell))
            }
            Some(Excuse::Unavoidable) => "but every move gives a board away".into(),
            None => "but the engine finds no better move".into(),
        }
    }
}

/// `line` is on a 3×3 grid with one cell for each small board.
pub(super) fn line_of_boards(line: Line) -> String {
    let name = match (line.heading(), line.from.column(), line.from.row()) {
        (Heading::Row, _, 0) => "top row",
        (Heading::Row, _, 1) => "middle row",
        (Heading::Row, ..) => "bottom row",
        (Heading::Column, 0, _) => "left column",
        (Heading::Column, 1, _) => "middle column",
        (Heading::Column, ..) => "right column",
        (Heading::Diagonal, 0, _) => return "the diagonal from the top left".into(),
        (Heading::Diagonal, ..) => return "the diagonal from the top right".into(),
    };
    format!("the {name} of boards")
}

fn eval_name(eval: Eval) -> String {
    match eval {
        Eval::Proven(Value::Win { .. }) => "a forced win".into(),
        Eval::Proven(Value::Draw) => "a draw".into(),
        Eval::Proven(Value::Loss { .. }) => "a loss".into(),
        Eval::Estimate(percent) => format!("chances of {percent}%"),
    }
}

fn rule_text(rule: OpeningRule) -> &'static str {
    match rule {
        OpeningRule::OpenInCorner => "open in a corner, which sets the most traps",
        OpeningRule::CentreAgainstCorner => "answer a corner with the centre",
        OpeningRule::CentreAgainstEdge => "answer an edge with the centre",
        OpeningRule::CornerAgainstCentre => "answer the centre with a corner",
        OpeningRule::EdgeAgainstOppositeCorners => "against opposite corners, play an edge",
        OpeningRule::CornerAgainstDiagonal => {
            "against the centre and the far corner, make your threat from a corner"
        }
        OpeningRule::MisereOpenInCentre => "open in the centre",
        OpeningRule::MisereMirror => "with the centre, mirror every move across it",
    }
}

pub(super) fn pattern_name(kind: PatternKind) -> &'static str {
    match kind {
        PatternKind::OpenThree => "an open three",
        PatternKind::Four => "a four",
        PatternKind::DoubleThree => "a double three",
        PatternKind::FourThree => "a four-three",
        PatternKind::DoubleFour => "a double four",
        PatternKind::OpenFour => "an open four",
    }
}

pub(super) fn line_name(line: Line) -> String {
    match line.heading() {
        Heading::Row => format!("row {}", line.from.row() + 1),
        Heading::Column => format!("column {}", line.from.letter()),
        Heading::Diagonal => format!("the diagonal from {} to {}", line.from, line.to),
    }
}

fn threat_cells(threats: &[Threat]) -> String {
    let cells: Vec<_> = threats.iter().map(|threat| threat.cell).collect();
    cell_list(&cells, "and")
}

/// Names `cell` in a sentence about the move on `played`.
fn at(cell: Cell, played: Cell) -> String {
    if cell == played { "there".into() } else { format!("at {cell}") }
}

/// The clauses for stopping `other` from making `pattern`. Players name a block after what is on
/// the board already: to prevent an open four is to block an open three.
fn prevention(played: Cell, pattern: &Pattern, other: &str) -> Vec<String> {
    if pattern.kind == PatternKind::OpenFour {
        return vec![format!("blocks {other}'s open three"), "which threatened to win".into()];
    }
    let name = pattern_name(pattern.kind);
    vec![format!("stops {other} from making {name} {}", at(pattern.cell, played))]
}

/// The clauses for stopping `other`'s forced win.
fn stopping(played: Cell, attack: &Attack, other: &str) -> Vec<String> {
    let place = at(attack.cell, played);
    match attack.double_threat() {
        Some(pattern) if pattern.kind == PatternKind::OpenFour => {
            prevention(played, pattern, other)
        }
        Some(pattern) => {
            vec![format!("stops {other} from winning with {} {place}", pattern_name(pattern.kind))]
        }
        None => vec![format!("stops {other}'s forced win"), format!("which would start {place}")],
    }
}

/// The clauses for preparing a forced win.
fn preparing(attack: &Attack) -> Vec<String> {
    let cell = attack.cell;
    if let Some(pattern) = attack.double_threat() {
        let name = pattern_name(pattern.kind);
        return vec![format!("prepares {name} at {cell}"), "which would win".into()];
    }
    let start = match &attack.pattern {
        Some(pattern) => format!("starting with {} at {cell}", pattern_name(pattern.kind)),
        None => format!("starting at {cell}"),
    };
    vec!["prepares a forced win".into(), start]
}
