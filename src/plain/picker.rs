//! Choosing from a numbered list.

use super::console::{Console, Flow};
use crate::text::{Label, Message};

pub struct Item<T> {
    pub number: usize,
    pub value: T,
    pub text: String,
}

pub fn numbered<T: Copy>(values: &[T], name: impl Fn(T) -> String) -> Vec<Item<T>> {
    let item = |(number, &value)| Item { number, value, text: name(value) };
    (1..).zip(values).map(item).collect()
}

/// Asks for an item by its number, or for a name that `parse_name` accepts. Returns None for 0,
/// which goes back. The `help` follows the question, and is repeated after a refusal.
pub fn pick<T: Copy>(
    console: &mut Console,
    question: Label,
    help: &[Label],
    items: &[Item<T>],
    parse_name: fn(&str) -> Option<T>,
) -> Flow<Option<T>> {
    console.label(question)?;
    print_help(console, help)?;
    print_list(console, items, Label::Back)?;
    loop {
        let line = console.ask(console.words().label(Label::ChoicePrompt))?;
        let picked = match line.parse() {
            Ok(0) => return Ok(None),
            Ok(number) => find(items, number),
            Err(_) => parse_name(&line),
        };
        if picked.is_some() {
            return Ok(picked);
        }
        refuse(console, &line)?;
        print_help(console, help)?;
    }
}

fn print_help(console: &Console, help: &[Label]) -> Flow {
    for &line in help {
        console.label(line)?;
    }
    Ok(())
}

/// Prints the items, and then the line for 0, which leaves the list.
pub fn print_list<T>(console: &Console, items: &[Item<T>], zero_label: Label) -> Flow {
    for item in items {
        console.print(&format!("{} {}", item.number, item.text))?;
    }
    console.print(&format!("0 {}", console.words().label(zero_label)))
}

pub fn find<T: Copy>(items: &[Item<T>], number: usize) -> Option<T> {
    items.iter().find(|item| item.number == number).map(|item| item.value)
}

pub fn refuse(console: &Console, line: &str) -> Flow {
    console.say(&Message::NotAChoice(console.locale.charset.excerpt(line)))
}
