//! Playing by ear: the answers to questions about the board, with no drawing.

use super::{
    console::{Console, Flow, Style},
    diagram,
    keyword::Question,
};
use crate::{
    engine::Position,
    notation::{self, list},
    text::{InputError, Label, Message, Place},
};

pub fn answer(console: &Console, question: &Question, position: &Position) -> Flow {
    let (words, size, charset) = (console.words(), position.size(), console.locale.charset);
    // A row or a column is read as its first cell, and a complaint quotes only what was typed.
    let cell = |name: String, typed: &str| match notation::cell(&name, size, charset) {
        Err(InputError::OffBoard(..)) => {
            Err(Some(InputError::OffBoard(charset.excerpt(typed), size)))
        }
        read => read.map_err(|_| None),
    };
    let places = match question {
        Question::Moves => return console.print(&list::write(position)),
        Question::Board => {
            let notes =
                position.outcome().is_none().then(|| words.paragraph(&diagram::notes(position)));
            let lines = words.board(position).into_iter().chain(notes.filter(|it| !it.is_empty()));
            return console.print(&Vec::from_iter(lines).join("\n"));
        }
        Question::Marks => Ok(vec![Place::Whole]),
        Question::Row(row) => cell(format!("a{row}"), row).map(|it| vec![Place::Row(it)]),
        Question::Column(column) if column.is_empty() => Err(None),
        Question::Column(column) => {
            let name = if column.starts_with(char::is_alphabetic) {
                format!("{column} 1")
            } else {
                format!("1 {column}")
            };
            cell(name, column).map(|it| vec![Place::Column(it)])
        }
        Question::Around(name) => cell(name.clone(), name)
            .map(|it| vec![Place::Cell(it), Place::Beside(it), Place::TwoFrom(it)]),
    };
    match places {
        Ok(places) => console.print(
            &words.join(&Vec::from_iter(places.into_iter().map(|it| words.place(it, position)))),
        ),
        Err(Some(cause)) => console.say(&Message::Refused(cause)),
        Err(None) => console.label(Label::PlainQuestions),
    }
}

pub fn toggle(console: &mut Console) -> Flow {
    let (style, label) = match console.style {
        Style::Drawn => (Style::ScreenReader, Label::DrawingOff),
        Style::ScreenReader => (Style::Drawn, Label::DrawingOn),
    };
    console.style = style;
    console.label(label)
}
