//! What a move does, as clauses for the coach's sentences.

use std::iter;

use super::{
    English, board_name,
    names::{line_name, line_of_boards, pattern_name, threat_cells},
    pluralize,
};
use crate::{
    engine::{
        Attack, Cell, Excuse, Gain, Mark, OpeningRule, Pattern, PatternKind, Reason, Stake, Threat,
    },
    text::Wording,
};

impl English {
    /// What the move on `cell` does, as one or more clauses that have the move as their subject.
    pub(super) fn effect(&self, cell: Cell, reason: &Reason, mover: Mark) -> Vec<String> {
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
