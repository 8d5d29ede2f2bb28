//! The prompt for a move, which games, lessons and puzzles share.

use super::{
    console::{Console, Flow},
    keyword::{Command, Keyword},
    screen_reader,
};
use crate::{
    engine::{Cell, Position},
    notation,
    text::Message,
};

pub enum Input {
    Move(Cell),
    Command(Command),
}

/// Prompts until the player types a legal move or a command. On the way it answers questions
/// about the board, toggles the drawing and refuses anything else.
pub fn ask_move(console: &mut Console, position: &Position) -> Flow<Input> {
    let words = console.words();
    loop {
        let line = console.ask(&words.message(&Message::MovePrompt(position.to_move())))?;
        match Keyword::named(&line, words) {
            Some(Keyword::Command(command)) => return Ok(Input::Command(command)),
            Some(Keyword::Ask(question)) => screen_reader::answer(console, &question, position)?,
            Some(Keyword::NoBoard) => {
                screen_reader::toggle(console)?;
                console.draw(position)?;
            }
            None => match notation::legal_cell(&line, position, console.locale.charset) {
                Ok(cell) => return Ok(Input::Move(cell)),
                Err(cause) => console.say(&Message::Refused(cause))?,
            },
        }
    }
}
