//! The lessons and their cards.

use super::English;
use crate::{
    engine::{Course, Lesson, Tip},
    text::{LessonWording, Wording},
};

impl LessonWording for English {
    fn course_name(&self, course: Course) -> String {
        match course {
            Course::NeverLose => "Never lose".into(),
            _ => self.game_name(course.rules()),
        }
    }

    fn course_summary(&self, course: Course) -> &'static str {
        match course {
            Course::NeverLose => "How to stay safe at the classic game, and how to set a trap.",
            Course::Gomoku => "Fours, threes, and how they add up to a win.",
            Course::Ultimate => "Where a move sends, and which boards matter.",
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
            Lesson::Trap => "Set a trap",
            Lesson::Exam => "Exam",
            Lesson::Four => "The four",
            Lesson::OpenThree => "The open three",
            Lesson::BuildThrees => "Build threes",
            Lesson::FourThree => "The four-three",
            Lesson::DefendEarly => "Defend early",
            Lesson::WinByFours => "A win by fours",
            Lesson::Sending => "Where a move sends",
            Lesson::FreeMove => "The free move",
            Lesson::WhichBoards => "Which boards matter",
            Lesson::Misere => "The mirror",
            Lesson::MisereAsO => "Playing O",
            Lesson::Vanishing => "Real threats",
        }
    }

    fn lesson_text(&self, lesson: Lesson) -> &'static [&'static str] {
        match lesson {
            Lesson::Win => &["Three in a row wins: across, down or corner to corner."],
            Lesson::Block => &["Two in a row with the third cell free is called a threat."],
            Lesson::Fork => &[
                "A fork is one move that makes two threats at once.",
                "Only one threat can be blocked, so a fork wins.",
            ],
            Lesson::StopFork => &["Once X has a fork, it is too late.", "So look one move ahead."],
            Lesson::Openings => &["As O, you can lose with your very first move."],
            Lesson::OppositeCorners => &["Opposite corners are the oldest trick in this game."],
            Lesson::Trap => &["Now that you are safe, it is time to win!"],
            Lesson::Exam => &[
                "Hold Expert to a draw, once as X and once as O.",
                "There are no hints.",
                "A losing move starts that game again.",
            ],
            Lesson::Four => {
                &["Five stones in a row win.", "A four is a line that needs just one more stone."]
            }
            Lesson::OpenThree => &[
                "An open three is three in a line, with room at both ends.",
                "One more stone makes an open four, and nothing can stop an open four.",
            ],
            Lesson::BuildThrees => &[
                "Every win grows from two stones in a line.",
                "While your rival is busy blocking, you choose what happens.",
            ],
            Lesson::FourThree => &[
                "A four-three is one stone that makes a four and an open three.",
                "The four must be blocked, so there is no time to stop the three.",
            ],
            Lesson::DefendEarly => &[
                "Two threats at once cannot be stopped.",
                "So look for the point where two of your rival's lines cross.",
            ],
            Lesson::WinByFours => &[
                "Every four must be blocked at once.",
                "While you keep making fours, your rival has no time for anything else.",
            ],
            Lesson::Sending => &[
                "Three in a row takes a small board, and three boards in a row win.",
                "Your move picks the next board: a top left cell sends to the top left board.",
            ],
            Lesson::FreeMove => &[
                "A board that is taken or full is finished.",
                "Whoever is sent there may play in any board: a free move.",
            ],
            Lesson::WhichBoards => &[
                "Three boards in a row win, so some boards are worth more than others.",
                "The centre board is in four lines, and a corner board is in three.",
            ],
            Lesson::Misere => {
                &["In this game, three in a row loses!", "X has a trick that is always safe."]
            }
            Lesson::MisereAsO => &["O has no mirror trick, so O must save up safe cells."],
            Lesson::Vanishing => &[
                "When you place a fourth mark, your oldest mark vanishes.",
                "The mark that goes next is drawn faded.",
            ],
        }
    }

    fn situations(&self, lesson: Lesson) -> &'static [&'static str] {
        match lesson {
            Lesson::Win => &[
                "You have two marks side by side.",
                "This time your two marks have a gap between them.",
                "Now you are O. Look from corner to corner.",
            ],
            Lesson::Block => &[
                "Watch out! X is one move from winning.",
                "This time X's line goes through the centre.",
                "Now you are X, and O has the threat.",
            ],
            Lesson::Fork => &[
                "Find a free cell that is in line with both of your marks.",
                "Your marks are on two edges. Where do their lines cross?",
                "O has blocked one line. Can you start two more at once?",
            ],
            Lesson::StopFork => &[
                "X has two edges, and their lines cross on one free cell.",
                "X has a corner and an edge. Where do their lines cross?",
                "This time you cannot take all the cells where X could fork.",
            ],
            Lesson::Openings => &[
                "X has started in a corner. Only one answer is safe.",
                "X has started in the centre. An edge would lose.",
                "X has started on an edge. Which cell is in the most lines?",
            ],
            Lesson::OppositeCorners => &[
                "If you take a corner, X blocks you in the last corner and gets a fork. Make X block somewhere else.",
                "Now you are X, and O has fallen for the trick. See what else your block makes!",
            ],
            Lesson::Trap => &[
                "You go first. One kind of start leaves O just one safe answer.",
                "O has missed the centre, so you can win. Keep O busy blocking.",
                "O has missed the centre again, with the far corner.",
                "This time O has found the centre. But if O's next move is a corner, you still win!",
            ],
            Lesson::Exam => &[],
            Lesson::Four => &["Your four has a gap in it.", "Now your rival has a four."],
            Lesson::OpenThree => &[
                "You have an open three.",
                "Now the open three is your rival's.",
                "This open three has a gap, and is just as dangerous.",
            ],
            Lesson::BuildThrees => &[
                "You have two stones in a line, with room at both ends.",
                "You have two pairs. Where do their lines cross?",
            ],
            Lesson::FourThree => &[
                "You have a three that is blocked at one end, and a pair.",
                "This time one of your lines is a diagonal.",
            ],
            Lesson::DefendEarly => &[
                "Your rival has no three yet, but has two pairs.",
                "Your rival's blocked three looks harmless, but crosses a pair.",
            ],
            Lesson::WinByFours => &[
                "Your rival has an open three, so only fours are fast enough.",
                "This board is busier. Start from a line where you have three stones.",
            ],
            Lesson::Sending => &[
                "X has sent you to a corner board.",
                "X has two in a row in one of the boards.",
                "X is waiting to take a board again. Check where each of your moves sends.",
            ],
            Lesson::FreeMove => &[
                "You have a free move. Look through all the boards.",
                "X has a board to take. A free move would let X go there too.",
            ],
            Lesson::WhichBoards => &[
                "You have a free move, and could take either of two boards.",
                "Again you could take two boards. Which one helps you to win?",
            ],
            Lesson::Misere => &[
                "The trick begins with your first move.",
                "Now copy O. Then O will always make a line before you do.",
                "Keep copying, right to the end.",
            ],
            Lesson::MisereAsO => &[
                "X is copying you, and you have two in a row.",
                "One cell would lose at once, and two more would lose next turn.",
                "It is early, but a careless move can already lose.",
            ],
            Lesson::Vanishing => &[
                "A line that needs your faded mark will not work.",
                "X seems to have two threats, but only one is real.",
                "O cannot block on a cell where O's own mark is about to vanish.",
            ],
        }
    }

    fn tip(&self, tip: Tip, other: &str) -> String {
        match tip {
            Tip::Win => "Make three in a row.".into(),
            Tip::Block => format!("If {other} has two in a row, take the third cell."),
            Tip::Fork => "Make a fork: two threats with one move.".into(),
            Tip::TakeForkCell => {
                format!("If {other} could fork on one cell, take that cell first.")
            }
            Tip::ThreatenAgainstForks => {
                format!("Two fork cells or more? Make {other} block on a cell that gives no fork.")
            }
            Tip::Trap => "As X, set a trap: put your first two marks in corners.".into(),
            Tip::OppositeCorner => "Take the corner opposite your own.".into(),
            Tip::CornerInLine => {
                "Take a corner that makes a threat along the side of the board.".into()
            }
            Tip::Centre => "Take the centre.".into(),
            Tip::Corner => "Take a corner.".into(),
            Tip::Edge => "Take an edge.".into(),

            Tip::Five => "Make five in a row.".into(),
            Tip::BlockFour => "Block a four at once.".into(),
            Tip::OpenFour => "Make an open four.".into(),
            Tip::FourThree => "Make a four and a second threat with one stone.".into(),
            Tip::BlockThree => "Block an open three: in its gap, or else right beside it.".into(),
            Tip::DoubleThree => "Make two open threes with one stone.".into(),
            Tip::StopDouble => format!("Take the point where {other} would make two threats."),
            Tip::OpenThree => "Make an open three.".into(),
            Tip::Build => "Play where your open lines cross, near the middle.".into(),
            Tip::Fours => "Make a four whose new stone helps with the next four.".into(),

            Tip::LastBoard => "Take your third board in a row.".into(),
            Tip::KeepLastBoard => format!("Never send {other} to a board that wins the game."),
            Tip::TakeInLine => "Take a board that is in line with one of yours.".into(),
            Tip::TakeBoard => "Take a board, with three in a row.".into(),
            Tip::SaveBoard => "Block two in a row in a small board.".into(),
            Tip::SendSafely => format!("Do not send {other} where there is a board to take."),
            Tip::SmallCorner => "Play in a corner of the small board.".into(),
            Tip::SendToCentre => "To send to the centre board, play in a centre cell.".into(),

            Tip::AvoidLine => "Do not make three in a row.".into(),
            Tip::OpenInCentre => "As X, start in the centre.".into(),
            Tip::Mirror => "As X, play straight across the centre from O's last move.".into(),
            Tip::KeepApart => {
                "Keep your marks apart: make no two in a line that is still open.".into()
            }

            Tip::WinWithNewest => "Make three in a row with your two newest marks.".into(),
            Tip::BlockNewest => format!("Block the line of {other}'s two newest marks."),
            Tip::AimAtOldest => format!("Make two in a row, in line with {other}'s oldest mark."),
        }
    }
}
