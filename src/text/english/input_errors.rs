//! Why what was typed, pasted or read from a file could not be used.

use super::English;
use crate::{
    engine::IllegalMove,
    text::{InputError, Message, Wording},
};

impl English {
    pub(super) fn input_error(&self, input_error: &InputError) -> String {
        match input_error {
            InputError::NotUtf8 => "That line is unreadable: it is not UTF-8 text.".into(),
            InputError::TooLong => "That line is too long: the limit is 64 KiB.".into(),
            InputError::NotACell(text) => {
                format!("\"{text}\" is unreadable: a cell looks like b2.")
            }
            InputError::NoColumn(text) => format!("{text} has no column. Type its letter first."),
            InputError::OffBoard(text, size) => {
                format!("{text} is off the board, which runs from a1 to {}.", size.last())
            }
            InputError::Sgf => "That is SGF, which is not read. Write the moves like h8 i9.".into(),
            InputError::Piskvork => {
                "That is a Piskvork file, which is not read. Write the moves like h8 i9.".into()
            }
            InputError::TwoReadings(one, other) => format!(
                "The digits may be cells or move numbers: the moves are {one}, or else {other}. \
                 Write cells like b2, and numbers like 1."
            ),
            InputError::AmbiguousPair(text) => {
                format!("{text} could be one move or two. Write a cell like c2.")
            }
            InputError::WrongMark(mark) => {
                format!("it is given to {mark}, but {} is to move.", mark.other())
            }
            InputError::MissingMove(number) => {
                format!("The numbers skip {number}, so move {number} is missing.")
            }
            InputError::OutOfStep(number) => {
                format!("The number {number} is out of step: a move before it is missing or extra.")
            }
            InputError::Pass => "it is a pass, and the sides must take turns.".into(),
            InputError::Ellipsis => "the dots may stand for moves that are left out.".into(),
            InputError::SideWithoutMove(text) => {
                format!("\"{text}\" names a side, but no move follows it. Remove it.")
            }
            InputError::SideLine(text) => format!(
                "{text} is in brackets, so it may not have been played. Remove it or its brackets."
            ),
            InputError::UnreadTag(text) => {
                format!("{text} may change the game. Remove it, and begin with the game's name.")
            }
            InputError::OrderMatters => {
                "In this game the order matters, so list the moves in turn, not by side.".into()
            }
            InputError::StoneCounts { x, o } => format!(
                "X (Black) has {x} and O (White) has {o}. X must have as many as O, or one more."
            ),
            InputError::PlayedOnAfterEnd => {
                "No game leads to that position: it would have ended sooner.".into()
            }
            InputError::TwoGames(one, other) => {
                format!("The list names both {one} and {other}. Open one game at a time.")
            }
            InputError::NoMoves => "There are no moves in that.".into(),
            InputError::InBraces => {
                "There are no moves outside the braces { }, which hold a comment. Remove them."
                    .into()
            }
            InputError::AfterResult => {
                "it comes after the result, or after a game's name. Open one game at a time.".into()
            }
            InputError::OtherGame { named, flag } => {
                format!("The list is of {named}, but --game says {flag}.")
            }
            InputError::ListTooLong => {
                "That is too long for a move list: the limit is 1 MiB.".into()
            }
            InputError::Unreadable { path, cause } => format!("Cannot read {path}: {cause}"),
            InputError::FileNotUtf8(path) => format!("{path} is not UTF-8 text. Save it as UTF-8."),
            InputError::Illegal(cell, cause) => match *cause {
                IllegalMove::GameOver => format!("{cell} comes after the game is over."),
                IllegalMove::OffBoard => format!("{cell} is off the board."),
                IllegalMove::Taken => format!("{cell} is taken."),
                IllegalMove::StillTaken => {
                    format!("{cell} is still taken: its mark vanishes only after this move.")
                }
                IllegalMove::ClosedBoard => {
                    format!("{cell} is in a closed board. Play in any open one.")
                }
                IllegalMove::WrongBoard { centre } => {
                    format!("Not {cell}. {}", self.message(&Message::PlayIn(centre)))
                }
            },
        }
    }
}
