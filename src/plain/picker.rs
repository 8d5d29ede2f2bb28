//! Choosing from a numbered list.

use super::console::{Console, Flow};
use crate::text::{Label, Message};

/// Asks for a row by its number, or by a name that `named` knows. None for 0, which goes back.
pub fn pick<T: Copy>(
    console: &mut Console,
    heading: &[Label],
    rows: &[(T, String)],
    named: fn(&str) -> Option<T>,
) -> Flow<Option<T>> {
    heading.iter().try_for_each(|&line| console.label(line))?;
    for (number, (_, name)) in (1..).zip(rows) {
        console.print(&format!("{number} {name}"))?;
    }
    console.print(&format!("0 {}", console.words().label(Label::Back)))?;
    loop {
        let line = console.ask(console.words().label(Label::ChoicePrompt))?;
        let picked = match line.parse::<usize>() {
            Ok(0) => return Ok(None),
            Ok(number) => rows.get(number - 1).map(|&(choice, _)| choice),
            Err(_) => named(&line),
        };
        match picked {
            Some(choice) => return Ok(Some(choice)),
            None => {
                refuse(console, &line)?;
                // What follows the question says what would have been accepted.
                heading.iter().skip(1).try_for_each(|&line| console.label(line))?;
            }
        }
    }
}

pub fn refuse(console: &Console, line: &str) -> Flow {
    console.say(&Message::NotAChoice(console.locale.charset.excerpt(line)))
}
