//! Every word that a player reads. Fixed words are a table in `label.rs`, and each language builds
//! its other sentences in its own folder. A language that lacks a word does not compile. English is
//! pure ASCII.

mod chinese;
mod coach;
mod english;
mod label;
mod learn;
mod locale;
mod message;
mod speech;
pub mod statistics;
mod typography;

pub use label::Label;
pub use message::{InputError, Message};
pub use speech::Place;
pub use typography::{
    Charset, first_sentence, narrow, pad, width, without_last_clause, without_last_sentence, wrap,
};

pub use locale::Locale;

use coach::CoachWording;
use learn::LearnWording;
use speech::SpeechWording;

use crate::{
    controller::{First, Seat, Sides},
    engine::{Cell, Level, Mark, Outcome, Position, Rules},
    language::Language,
};

pub type Words = &'static dyn Wording;

pub fn words(language: Language) -> Words {
    match language {
        Language::English => &english::WITH_MARKS,
        Language::Chinese => &chinese::WITH_MARKS,
    }
}

pub trait Wording: CoachWording + LearnWording + SpeechWording + Sync {
    /// The same language as the full screen speaks it of `rules`: with stones, the sides are Black
    /// and White.
    fn for_board(&self, rules: Rules) -> Words;
    fn side(&self, mark: Mark) -> &'static str;

    fn label(&self, label: Label) -> &'static str;
    fn message(&self, message: &Message) -> String;
    /// Joins sentences into a paragraph.
    fn join(&self, sentences: &[String]) -> String;
    /// A name and its value, with a colon between.
    fn pair(&self, name: &str, value: &str) -> String;

    fn paragraph(&self, messages: &[Message]) -> String {
        self.join(&messages.iter().map(|message| self.message(message)).collect::<Vec<_>>())
    }

    fn game_name(&self, rules: Rules) -> String;
    /// The rule in one short line.
    fn game_summary(&self, rules: Rules) -> String;
    fn game_rules(&self, rules: Rules) -> String;

    fn level_name(&self, level: Level) -> &'static str;
    fn level_summary(&self, level: Level, rules: Rules) -> &'static str;
    fn first_name(&self, first: First) -> &'static str;
    fn first_summary(&self, first: First) -> String;
    fn seat_name(&self, seat: Seat, sides: Sides) -> &'static str;

    /// Who won, in two or three words.
    fn result(&self, outcome: Outcome, sides: Sides) -> String;
    /// Why the game ended, where the board does not make that plain.
    fn result_cause(&self, outcome: Outcome, rules: Rules) -> Option<String>;

    fn verdict(&self, outcome: Outcome, sides: Sides, rules: Rules) -> String {
        self.result(outcome, sides) + &self.result_cause(outcome, rules).unwrap_or_default()
    }
}

/// The first few cells by name, and how many more there are.
fn first_cell_names(cells: &[Cell]) -> (Vec<String>, usize) {
    const MOST: usize = 8;
    (cells.iter().take(MOST).map(Cell::to_string).collect(), cells.len().saturating_sub(MOST))
}

/// A game in the form that the subcommands take.
fn as_arguments(game: &Position) -> String {
    let moves = game.moves().iter().map(|cell| format!(" {cell}"));
    format!("--game {}{}", game.rules(), moves.collect::<String>())
}
