//! What is said while a lesson or a puzzle is played.

use super::{
    English, board_name,
    names::{line_name, line_of_boards, pattern_name},
    pluralize,
};
use crate::{
    engine::{Cell, Goal, Heading, Idea, Line, Mark, OpeningRule, Reason, Region, Size},
    text::{LearnWording, Sentence, Wording},
};

impl LearnWording for English {
    fn goal(&self, goal: Goal, mover: Mark) -> Vec<Sentence> {
        let other = self.side(mover.other());
        let task = match goal {
            Goal::Win { turns } => format!("Win in {}.", pluralize(turns.into(), "move")),
            Goal::Survive { .. } => format!("Do not let {other} win."),
            Goal::Draw => "Hold the draw.".into(),
            Goal::SendToCentre => format!("Send {other} to the centre board."),
            Goal::TakeBoard => "Take a small board.".into(),
            Goal::KeepBoards => format!("Give {other} no board to take."),
            Goal::Follow(_) => "Your move.".into(),
        };
        vec![self.your_side(mover).into(), task.into()]
    }

    fn your_side(&self, mover: Mark) -> String {
        format!("You are {}.", self.side(mover))
    }

    fn puzzle_goal(&self, turns: u16, mover: Mark) -> String {
        format!("{} to win in {turns}.", self.side(mover))
    }

    fn failure(&self, cell: Cell, goal: Goal) -> String {
        match goal {
            Goal::Win { turns: 1 } => "That misses the win.".into(),
            Goal::Win { turns } => format!("That does not win in {turns}."),
            Goal::Survive { .. } | Goal::Draw => "That move loses.".into(),
            Goal::SendToCentre => {
                format!("That sends to the {} board.", board_name(Region::sent_to(cell)))
            }
            Goal::TakeBoard => "That takes no board.".into(),
            Goal::KeepBoards => "That gives a board away.".into(),
            Goal::Follow(_) => "This lesson asks for another move.".into(),
        }
    }

    fn slower(&self, turns: u16) -> String {
        match turns {
            1 => "That does not win yet. You can win in one move.".into(),
            _ => format!("That wins too, but more slowly. Find the win in {turns}."),
        }
    }

    fn take(&self, cell: Cell) -> String {
        format!("Take {}.", place_name(cell))
    }

    fn typed_answer(&self, cell: Cell, size: Size) -> String {
        match size {
            Size::CLASSIC => format!("{cell} is the move: {}.", place_name(cell)),
            _ => format!("{cell} is the move."),
        }
    }

    fn simple_effect(&self, reason: &Reason, mover: Mark) -> Option<String> {
        use OpeningRule::*;
        let other = self.side(mover.other());
        Some(match reason {
            Reason::Wins(_) => "That makes three in a row.".into(),
            Reason::Blocks(_) => format!("That blocks {other}'s threat."),
            Reason::Forks(_) => "That is a fork: two threats at once!".into(),
            Reason::Threatens(_)
            | Reason::DeflectsFork(_)
            | Reason::Follows(EdgeAgainstOppositeCorners | CornerAgainstDiagonal) => {
                format!("That makes two in a row, so {other} has to block.")
            }
            Reason::Unblockable(_) => {
                format!(
                    "That makes two in a row, and {other}'s mark in the third cell must vanish!"
                )
            }
            Reason::StopsFork(_) => format!("Now {other} cannot make a fork."),
            Reason::SetsUpFork(_) => "That gets a fork ready.".into(),
            Reason::Follows(CentreAgainstCorner | CentreAgainstEdge) => {
                "The centre is in four lines, more than any other cell.".into()
            }
            Reason::Follows(OpenInCorner) => format!("Now {other} has just one safe answer."),
            Reason::Follows(CornerAgainstCentre) => {
                "A corner is in three lines, and an edge is in only two.".into()
            }
            Reason::Follows(MisereMirror) => format!("That is straight across from {other}."),
            Reason::KeepsApart => format!("That keeps {}'s marks apart.", self.side(mover)),
            Reason::LeavesNothing(_) => format!("Now {other} has no safe cell."),
            _ => return None,
        })
    }

    fn look_at(&self, line: Line, size: Size) -> String {
        if size != Size::CLASSIC {
            return format!("Look at {}.", line_name(line));
        }
        let name = match (line.heading(), line.from.column(), line.from.row()) {
            (Heading::Row, _, row) => format!("{} row", ROWS[usize::from(row)]),
            (Heading::Column, column, _) => format!("{} column", COLUMNS[usize::from(column)]),
            (Heading::Diagonal, 0, 0) => "line from the top left corner through the centre".into(),
            (Heading::Diagonal, ..) => "line from the top right corner through the centre".into(),
        };
        format!("Look at the {name}.")
    }

    fn look_for(&self, idea: Idea) -> String {
        match idea {
            Idea::Boards(line) => format!("Look at {}.", line_of_boards(line)),
            _ => format!("Look for {}.", idea_name(idea)),
        }
    }

    fn won_with(&self, idea: Idea) -> String {
        match idea {
            Idea::Completion => "You completed your line.".into(),
            _ => format!("You won with {}.", idea_name(idea)),
        }
    }

    fn n_of_m(&self, number: usize, of: usize) -> String {
        format!("{number} of {of}")
    }
}

const ROWS: [&str; 3] = ["top", "middle", "bottom"];
const COLUMNS: [&str; 3] = ["left", "middle", "right"];

/// Where `cell` is on 3×3.
pub(super) fn place_name(cell: Cell) -> String {
    let row = ROWS[usize::from(cell.row())];
    let column = COLUMNS[usize::from(cell.column())];
    match (cell.row(), cell.column()) {
        (1, 1) => "the centre".into(),
        (1, _) => format!("the {column} edge"),
        (_, 1) => format!("the {row} edge"),
        _ => format!("the {row} {column} corner"),
    }
}

fn idea_name(idea: Idea) -> String {
    match idea {
        Idea::Completion => "a line that needs one more move".into(),
        Idea::Fork => "a fork: two threats at once".into(),
        Idea::Pattern(kind) => pattern_name(kind).into(),
        Idea::Fours => "a run of fours".into(),
        Idea::Threats => "a forcing move: a threat with a plan behind it".into(),
        Idea::QuietMove => "a quiet move: one that makes no threat yet".into(),
        Idea::Fading => "a line that opens when a mark vanishes".into(),
        Idea::NoSafeCell => "a squeeze: leaving your rival no safe cell".into(),
        Idea::Boards(line) => line_of_boards(line),
    }
}
