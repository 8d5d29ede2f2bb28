//! Answers to questions about the board, for players who cannot see the drawing.

use super::{
    console::{Console, Flow, Style},
    diagram,
    keyword::{Part, Question},
};
use crate::{
    engine::Position,
    notation::{self, list},
    text::{BoardPart, InputError, Label, Message},
};

pub fn answer(console: &Console, question: &Question, position: &Position) -> Flow {
    let words = console.words();
    match question {
        Question::Moves => console.print(&list::write(position)),
        Question::Marks => console.print(&words.describe_part(BoardPart::Whole, position)),
        Question::About(part, name) => describe_part(console, *part, name, position),
        Question::Board => {
            let mut lines = words.describe_board(position);
            let notes = diagram::notes(position);
            if position.outcome().is_none() && !notes.is_empty() {
                lines.push(words.paragraph(&notes));
            }
            console.print(&lines.join("\n"))
        }
    }
}

/// Describes the row, column or cell called `name`, or says why `name` will not do.
fn describe_part(console: &Console, part: Part, name: &str, position: &Position) -> Flow {
    // There is a parser only for cells, so a row or a column is read as its first cell.
    let cell_name = match part {
        Part::Row => format!("a{name}"),
        Part::Column if name.is_empty() => return console.label(Label::PlainQuestions),
        Part::Column if name.starts_with(char::is_alphabetic) => format!("{name} 1"),
        Part::Column => format!("1 {name}"),
        Part::Around => name.into(),
    };
    let charset = console.locale.charset;
    let cell = match notation::cell(&cell_name, position.size(), charset) {
        Ok(cell) => cell,
        Err(InputError::OffBoard(_, size)) => {
            // Quote what the player typed, and not `cell_name`.
            let cause = InputError::OffBoard(charset.excerpt(name), size);
            return console.say(&Message::Refused(cause));
        }
        Err(_) => return console.label(Label::PlainQuestions),
    };
    let parts = match part {
        Part::Row => vec![BoardPart::Row(cell)],
        Part::Column => vec![BoardPart::Column(cell)],
        Part::Around => {
            vec![BoardPart::Cell(cell), BoardPart::Beside(cell), BoardPart::TwoFrom(cell)]
        }
    };
    let words = console.words();
    let sentences: Vec<_> =
        parts.into_iter().map(|part| words.describe_part(part, position)).collect();
    console.print(&words.join(&sentences))
}

/// Turns the drawing of the board off or on.
pub fn toggle(console: &mut Console) -> Flow {
    let (style, label) = match console.style {
        Style::Drawn => (Style::ScreenReader, Label::DrawingOff),
        Style::ScreenReader => (Style::Drawn, Label::DrawingOn),
    };
    console.style = style;
    console.label(label)
}
