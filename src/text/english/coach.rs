//! What the coach says.

use super::{English, board_name, cell_list, pluralize};
use crate::{
    controller::{Player, Sides},
    engine::{
        Cell, Danger, Eval, Fault, Gain, Heading, Hint, Line, Mark, MoveReview, OpeningRule,
        Outlook, Pattern, Reason, Sends, Summary, Term, Threat, Value,
    },
    text::{CoachWording, Wording},
};

impl CoachWording for English {
    fn value(&self, value: Value) -> String {
        match (value, value.turns()) {
            (Value::Win { .. }, turns) => format!("win in {turns}"),
            (Value::Draw, _) => "draw".into(),
            (Value::Loss { .. }, 0) => "loss now".into(),
            (Value::Loss { .. }, turns) => format!("loss in {turns}"),
        }
    }

    fn advice(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> String {
        match reason {
            Some(reason) => format!("{cell} {}.", self.effect(cell, reason, mover)),
            None => format!("Play {cell}."),
        }
    }

    fn reply(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> String {
        let effect = reason.map(|it| format!(", which {}", self.effect(cell, it, mover)));
        format!("It let {} play {cell}{}.", self.side(mover), effect.unwrap_or_default())
    }

    fn outlook(&self, outlook: Outlook, mover: Mark) -> String {
        let (mover, other) = (self.side(mover), self.side(mover.other()));
        match outlook {
            Outlook::Win { turns: 1 } => format!("{mover} wins, whatever {other} does."),
            Outlook::Win { turns } => {
                format!("{mover} wins within {turns} moves, whatever {other} does.")
            }
            Outlook::WinByFours { turns } => {
                format!("That starts a win by fours, in {turns} moves.")
            }
            Outlook::Draw => "With best play it is a draw.".into(),
            Outlook::OnlyDraw => "It is the only move that holds the draw.".into(),
            Outlook::Loss => format!("Every move loses if {other} plays well."),
            Outlook::Estimate(percent) => format!("Your chances: {percent}%."),
        }
    }

    fn danger(&self, danger: &Danger, opponent: Mark) -> String {
        let threat = match danger {
            Danger::Wins(threats) => format!("to win at {}", threat_cells(threats)),
            Danger::Attacks(pattern) => {
                format!("{} at {}, and a forced win", term_name(pattern.term), pattern.cell)
            }
            Danger::Forces(cell) => format!("a forced win, starting at {cell}"),
            Danger::TakesBoards(threats) => {
                format!("to take a small board at {}", threat_cells(threats))
            }
        };
        format!("{} threatens {threat}.", self.side(opponent))
    }

    fn judgement(&self, move_review: &MoveReview) -> String {
        let played = format!("{} {}", self.side(move_review.mover()), move_review.cell);
        let Some(fault) = move_review.fault() else {
            return match move_review.played_eval {
                Eval::Proven(Value::Win { plies: 1 }) => format!("{played} won the game."),
                Eval::Proven(Value::Win { .. }) => format!("{played} kept a forced win."),
                Eval::Proven(Value::Draw) => format!("{played} held the draw."),
                Eval::Proven(Value::Loss { plies: 1 }) => {
                    format!("{played} had to complete a line.")
                }
                Eval::Proven(Value::Loss { .. }) => format!("{played} could not save the game."),
                Eval::Estimate(percent) => {
                    let praise = if move_review.cell == move_review.best.cell {
                        "the best move found"
                    } else {
                        "a sound move"
                    };
                    format!(
                        "{played} was {praise}. {}'s chances: {percent}%.",
                        self.side(move_review.mover())
                    )
                }
            };
        };
        let fault = if fault == Fault::Mistake { "a mistake" } else { "an inaccuracy" };
        let standing = |eval| match eval {
            Eval::Proven(Value::Win { .. }) => "a forced win".into(),
            Eval::Proven(Value::Draw) => "a draw".into(),
            Eval::Proven(Value::Loss { .. }) => "a loss".into(),
            Eval::Estimate(percent) => format!("{percent}%"),
        };
        let cost = match (move_review.best_eval, move_review.played_eval) {
            _ if move_review.missed_win_in_one() => "it missed a win in one".into(),
            (_, Eval::Proven(Value::Loss { plies: 1 })) => "it lost at once".into(),
            (Eval::Estimate(had), Eval::Estimate(left)) => {
                format!("{}'s chances fell from {had}% to {left}%", self.side(move_review.mover()))
            }
            (had, left) => format!("from {} to {}", standing(had), standing(left)),
        };
        format!("{played} was {fault}: {cost}.")
    }

    fn better(&self, cells: &[Cell], best: &Hint) -> String {
        let effect = best.reason.as_ref().map(|it| self.effect(best.cell, it, best.mover));
        match (cells, effect) {
            ([only], Some(effect)) => format!("Better: {only}, which {effect}."),
            (_, Some(effect)) => {
                format!("Better: {}. {} {effect}.", cell_list(cells, "or"), best.cell)
            }
            (_, None) => format!("Better: {}.", cell_list(cells, "or")),
        }
    }

    fn summary(&self, summary: Summary, sides: Sides) -> String {
        let at = |ply| self.subject(sides.player(Mark::at_ply(ply)));
        match summary {
            Summary::Lost(ply) => format!("{} lost the game at move {}.", at(ply), ply + 1),
            Summary::Slipped(ply) => {
                format!("{} fell behind for good at move {}.", at(ply), ply + 1)
            }
            Summary::Outplayed(ply) => {
                format!("No one move lost it. {} had a forced win from move {}.", at(ply), ply + 1)
            }
            Summary::MissedWin(ply) => format!("{} missed a win at move {}.", at(ply), ply + 1),
            Summary::Repeated(mark) => {
                format!("{} let a win go by repeating.", self.subject(sides.player(mark)))
            }
            Summary::Faultless => "A faultless game by both sides.".into(),
            Summary::Even => "No forced win was found for either side.".into(),
        }
    }

    fn fault_counts(&self, mistakes: usize, inaccuracies: usize) -> String {
        let lesser =
            format!("{inaccuracies} inaccurac{}", if inaccuracies == 1 { "y" } else { "ies" });
        match (mistakes as u64, inaccuracies) {
            (0, 0) => "no mistakes".into(),
            (0, _) => lesser,
            (mistakes, 0) => pluralize(mistakes, "mistake"),
            (mistakes, _) => format!("{}, {lesser}", pluralize(mistakes, "mistake")),
        }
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
        Vec::from_iter(chances.iter().map(|(moves, percent)| format!("{percent}% at move {moves}")))
            .join(", ")
    }

    fn rated_moves(&self, moves: &[(Cell, String)]) -> String {
        Vec::from_iter(moves.iter().map(|(cell, eval)| format!("{cell} ({eval})"))).join(", ")
    }
}

impl English {
    /// What the move on `cell` does, as the rest of a sentence that begins with the move.
    fn effect(&self, cell: Cell, reason: &Reason, mover: Mark) -> String {
        let (own, other) = (self.side(mover), self.side(mover.other()));
        match reason {
            Reason::Wins(won) => format!("wins: it completes {}", line_name(*won)),
            Reason::WinsLastBoard(_) => "takes its small board and wins the game".into(),
            Reason::OnlyMove => "is the only move left".into(),
            Reason::Repeats => "draws at once, by repeating the position".into(),
            Reason::Follows(it) => format!("follows the rule: {}", rule_text(*it)),
            Reason::Blocks(threat) => {
                format!("blocks {other}'s threat to complete {}", line_name(threat.line))
            }
            Reason::BlocksOne([_, left]) => {
                format!("blocks one threat, but {other} threatens {} too", left.cell)
            }
            Reason::Forks([one, two]) => {
                format!("makes a fork: two ways to win, at {} and at {}", one.cell, two.cell)
            }
            Reason::Threatens(threat) => format!("threatens to win at {}", threat.cell),
            Reason::StopsFork(fork) if fork.cell == cell => {
                format!("stops a fork: there, {other} would get two threats at once")
            }
            Reason::StopsFork(fork) => {
                format!("stops a fork: at {}, {other} would get two threats at once", fork.cell)
            }
            Reason::DeflectsFork(threat) => {
                format!(
                    "threatens to win at {}, so {other} must block and has no time to fork",
                    threat.cell
                )
            }
            Reason::SetsUpFork(fork) => format!("sets up a fork at {}", fork.cell),
            Reason::Extends { line: it, marks } => {
                format!("builds on {}, where {own} now has {marks} marks", line_name(*it))
            }
            Reason::Spoils { line: it, marks } => {
                format!(
                    "blocks {}, where {other} has {}",
                    line_name(*it),
                    pluralize((*marks).into(), "mark")
                )
            }
            Reason::HasRoom(lines) => {
                format!("has room for a line in {}", pluralize(lines.len() as u64, "direction"))
            }
            Reason::NoLinesLeft => "is as good as any: nobody can complete a line now".into(),

            Reason::Makes(pattern) => format!("makes {}", term_name(pattern.term)),
            Reason::BlocksFour(_, None) => format!("blocks {other}'s four"),
            Reason::BlocksFour(_, Some(made)) => {
                format!("blocks {other}'s four and makes {}", term_name(made.term))
            }
            Reason::Prevents(pattern) => prevention(pattern, other),
            Reason::MakesAndPrevents(made, prevented) => {
                format!("makes {} and {}", term_name(made.term), prevention(prevented, other))
            }
            Reason::SetsUp(pattern) => {
                format!("sets up {} at {}", term_name(pattern.term), pattern.cell)
            }
            Reason::Interrupts(start) if *start == cell => {
                format!("takes the point where {other} would start a forced win")
            }
            Reason::Interrupts(start) => {
                format!("gets in the way of a forced win that {other} would start at {start}")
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

            Reason::Sends { gain, to } => {
                let gain = gain.map(|gain| match gain {
                    Gain::Takes(_) => format!("takes the {} board and ", board_name(cell)),
                    Gain::Saves(_) => format!("saves the {} board and ", board_name(cell)),
                    Gain::Threatens(threat) => {
                        format!("threatens to take its board at {}, and ", threat.cell)
                    }
                });
                let sends = |centre| format!("sends {other} to the {} board", board_name(centre));
                gain.unwrap_or_default()
                    + &match *to {
                        Sends::Anywhere => format!("gives {other} a free move"),
                        Sends::ToTake { centre, cell } => {
                            format!("{}, which {other} can take at {cell}", sends(centre))
                        }
                        Sends::Safely(centre) => {
                            format!("{}, which {other} cannot take yet", sends(centre))
                        }
                        Sends::ToUnmarked(centre) => {
                            format!("{}, where {other} has no mark", sends(centre))
                        }
                        Sends::DenyingFreeMove(centre) => {
                            format!("{}, with no free move", sends(centre))
                        }
                    }
            }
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

fn term_name(term: Term) -> &'static str {
    match term {
        Term::OpenTwo => "an open two",
        Term::Three => "a three",
        Term::OpenThree => "an open three",
        Term::Four => "a four",
        Term::DoubleThree => "a double three",
        Term::FourThree => "a four-three",
        Term::DoubleFour => "a double four",
        Term::OpenFour => "an open four",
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
    cell_list(&Vec::from_iter(threats.iter().map(|it| it.cell)), "and")
}

/// Stopping a pattern is named after what the opponent has already.
fn prevention(pattern: &Pattern, other: &str) -> String {
    match pattern.term {
        Term::OpenFour => format!("blocks {other}'s open three"),
        Term::Four => format!("blocks {other}'s three"),
        Term::OpenThree => format!("blocks {other}'s open two"),
        made => format!("stops {other} from making {} at {}", term_name(made), pattern.cell),
    }
}
