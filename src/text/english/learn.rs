//! The lessons and puzzles.

use super::{English, board_name, pluralize};
use crate::{
    engine::{Cell, Course, Goal, Lesson, Level, Mark, Region, Rules, Tip},
    text::{LearnWording, Sentence, Wording},
};

impl LearnWording for English {
    fn course_name(&self, course: Course) -> String {
        match course {
            Course::NeverLose => "Never lose".into(),
            _ => self.game_name(course.rules()),
        }
    }

    fn course_summary(&self, course: Course) -> &'static str {
        match course {
            Course::NeverLose => "The few rules that make the classic game safe.",
            Course::Gomoku => "Fours, threes, and how they add up to a win.",
            Course::Ultimate => "Where a move sends, and the free move.",
            Course::Misere => "How to hold a game in which a line loses.",
            Course::Vanishing => "Which threats are real when marks fade.",
        }
    }

    fn lesson_name(&self, lesson: Lesson) -> &'static str {
        match lesson {
            Lesson::Win => "Win",
            Lesson::Block => "Block",
            Lesson::Fork => "Fork",
            Lesson::StopFork => "Stop a fork",
            Lesson::Openings => "The openings",
            Lesson::OppositeCorners => "Opposite corners",
            Lesson::Exam => "Exam",
            Lesson::Four => "The four",
            Lesson::OpenThree => "The open three",
            Lesson::FourThree => "The four-three",
            Lesson::WinByFours => "A win by fours",
            Lesson::Sending => "Where a move sends",
            Lesson::FreeMove => "The free move",
            Lesson::Misere => "The mirror",
            Lesson::Vanishing => "Real threats",
        }
    }

    fn lesson_text(&self, lesson: Lesson) -> &'static [&'static str] {
        match lesson {
            Lesson::Win => &[
                "Three in a row wins: across, down or diagonally.",
                "Before anything else, look for two of your marks in a line whose third cell is \
                 free.",
            ],
            Lesson::Block => &[
                "Two marks in a line whose third cell is free are a threat.",
                "If you cannot win at once, block the other side's threat by taking that cell.",
            ],
            Lesson::Fork => &[
                "A fork is one move that makes two threats at once.",
                "The other side can block only one of them, and you win with the other.",
            ],
            Lesson::StopFork => &[
                "Look for a free cell where X would get two threats at once.",
                "If there is one, take it.",
                "If there are more, make a threat that X must block somewhere harmless.",
            ],
            Lesson::Openings => &[
                "Your first move as O can already lose.",
                "Answer a corner or an edge with the centre.",
                "Answer the centre with a corner.",
            ],
            Lesson::OppositeCorners => &[
                "With opposite corners, X can fork in either of the other two.",
                "Taking one only pushes X into the other.",
                "Play an edge, so that X must block you.",
            ],
            Lesson::Exam => &[
                "Hold Expert to a draw, once as X and once as O.",
                "There are no hints, and a losing move starts that game again.",
            ],
            Lesson::Four => &[
                "Five stones in a row win.",
                "A four is four of those five, with or without a gap, and the fifth point free.",
                "Complete your own at once, and block theirs at once.",
            ],
            Lesson::OpenThree => &[
                "An open three is three stones in a line with room at both ends.",
                "One more makes an open four, with two ways to five, which cannot be stopped.",
                "So extend your own, and block theirs now: next to it, or in its gap.",
            ],
            Lesson::FourThree => &[
                "A four-three is one stone that makes a four and an open three.",
                "The four must be blocked, so there is no time to stop the three.",
            ],
            Lesson::WinByFours => &[
                "Every four must be blocked, so a run of fours keeps the move yours, even when \
                 the other side has an open three.",
                "Use one four to prepare the next, until one stone makes two threats.",
            ],
            Lesson::Sending => &[
                "Three in a row takes a small board, and three boards in a row win.",
                "The place of your mark in its board picks the board for the reply: top left \
                 sends to top left.",
                "So look where a move sends, and what they could take there.",
            ],
            Lesson::FreeMove => &[
                "A board that is taken or full is finished, and whoever is sent there may play \
                 in any other.",
                "Use such a free move to take a board.",
                "Do not give one to a side that has a board to take.",
            ],
            Lesson::Misere => &[
                "Three in a row loses.",
                "As X, open in the centre, and then always play straight across the centre from \
                 O's last move.",
                "If you had a line, O would have had one first.",
            ],
            Lesson::Vanishing => &[
                "Your fourth mark removes your oldest, which is drawn faded.",
                "A line that needs that mark is no threat.",
                "Look only at each side's two newest marks.",
            ],
        }
    }

    fn tip(&self, rule: Tip) -> &'static str {
        match rule {
            Tip::Win => "Win: complete your line.",
            Tip::Block => "Block their two in a line.",
            Tip::Fork => "Fork: make two threats at once.",
            Tip::TakeForkCell => "If they can fork on just one cell, take that cell.",
            Tip::ThreatenAgainstForks => {
                "If they can fork on more, make a threat whose block gives them no fork."
            }
            Tip::Centre => "Take the centre.",
            Tip::Corner => "Take a corner.",
            Tip::Edge => "Take an edge.",
        }
    }

    fn goal(&self, goal: Goal, mover: Mark) -> Vec<Sentence> {
        let own = self.side(mover);
        let other = self.side(mover.other());
        let task = match goal {
            Goal::Win { turns } => format!("Win in {}.", pluralize(turns.into(), "move")),
            Goal::Survive { .. } => format!("Do not let {other} win."),
            Goal::Draw => "Hold the draw.".into(),
            Goal::SendToCentre => format!("Send {other} to the centre board."),
            Goal::TakeBoard => "Take a small board.".into(),
            Goal::KeepBoards => format!("Give {other} no board to take."),
        };
        vec![format!("You are {own}.").into(), task.into()]
    }

    fn puzzle_goal(&self, turns: u16, mover: Mark) -> String {
        format!("{} to win in {turns}.", self.side(mover))
    }

    fn failure(&self, cell: Cell, goal: Goal) -> String {
        match goal {
            Goal::Win { turns: 1 } => format!("{cell} misses the win."),
            Goal::Win { turns } => format!("{cell} does not win in {turns}."),
            Goal::Survive { .. } | Goal::Draw => format!("{cell} loses."),
            Goal::SendToCentre => {
                format!("{cell} sends to the {} board.", board_name(Region::sent_to(cell)))
            }
            Goal::TakeBoard => format!("{cell} takes no board."),
            Goal::KeepBoards => format!("{cell} gives a board away."),
        }
    }

    fn also_defends(&self, cell: Cell, taught: Cell) -> String {
        format!("{cell} holds too, though the rule to remember gives {taught}.")
    }

    fn n_of_m(&self, number: usize, of: usize) -> String {
        format!("{number} of {of}")
    }

    fn days_running(&self, days: u32) -> String {
        format!("{} running.", self.days(days))
    }

    fn days(&self, days: u32) -> String {
        pluralize(days.into(), "day")
    }

    fn solved_count(&self, solved: u64) -> String {
        format!("{solved} solved")
    }

    fn puzzle_offer(&self, rules: Rules, turns: u16) -> String {
        format!("{}: win in {turns}. They get longer as you solve them.", self.game_name(rules))
    }

    fn available_lengths(&self, rules: Rules, longest: u16) -> String {
        match longest {
            1 => format!("{rules} has puzzles of 1 move only"),
            _ => format!("{rules} has puzzles of 1 to {longest} moves"),
        }
    }

    fn best_result(&self, level: Level, has_won: bool) -> String {
        let verb = if has_won { "beat" } else { "held" };
        format!("{verb} {}", self.level_name(level))
    }
}
