//! Every word that a player reads. Fixed words are a table in `label.rs`, and each language builds
//! its other sentences in its own folder. A language that lacks a word does not compile. English is
//! pure ASCII.

mod chinese;
mod coach;
mod comment;
mod english;
mod label;
mod learn;
mod lessons;
mod locale;
mod message;
mod progress;
mod sentence;
mod speech;
pub mod statistics;
mod typography;

pub use comment::{Comment, Tone};
pub use label::Label;
pub use locale::Locale;
pub use message::{InputError, Message};
pub use sentence::Sentence;
pub use speech::Place;
pub use typography::{Charset, pad, to_half_width, width, wrap};

use std::fmt::Display;

use coach::CoachWording;
use learn::LearnWording;
use lessons::LessonWording;
use progress::ProgressWording;
use sentence::Punctuation;
use speech::SpeechWording;

use crate::{
    controller::{Feedback, First, LevelChoice, Seat, Sides},
    engine::{
        Cell, IllegalMove, Level, Mark, Outcome, Position, Rules, Step, Strength, moves_text,
    },
    language::Language,
};

pub type Words = &'static dyn Wording;

pub fn words(language: Language) -> Words {
    match language {
        Language::English => &english::WITH_MARKS,
        Language::Chinese => &chinese::WITH_MARKS,
    }
}

/// What each language must supply. Text that every language assembles in the same way is in the
/// `impl dyn Wording` blocks beside each of these traits.
pub trait Wording:
    CoachWording + LearnWording + LessonWording + ProgressWording + SpeechWording + Sync
{
    /// This language with the sides named as the full screen draws them: Black and White in a game
    /// with stones, and otherwise X and O.
    fn for_board(&self, rules: Rules) -> Words;
    fn side(&self, mark: Mark) -> &'static str;

    fn label(&self, label: Label) -> &'static str;
    fn message(&self, message: &Message) -> String;
    /// What stands between two sentences.
    fn sentence_gap(&self) -> &'static str;
    /// A name and its value, with a colon between.
    fn name_and_value(&self, name: &str, value: &str) -> String;

    fn game_name(&self, rules: Rules) -> String;
    /// The rule in one short line.
    fn game_summary(&self, rules: Rules) -> String;
    fn game_rules(&self, rules: Rules) -> String;

    fn level_name(&self, level: Level) -> &'static str;
    fn level_summary(&self, level: Level, rules: Rules) -> &'static str;
    /// A choice of who goes first, as the menu lists it.
    fn first_mover_name(&self, first: First) -> &'static str;
    fn first_mover_summary(&self, first: First) -> String;
    fn seat_name(&self, seat: Seat, sides: Sides) -> &'static str;

    /// Such as "Hard", "Auto" or, with its step, "Auto 7".
    fn choice_name(&self, choice: LevelChoice, step: Option<Step>) -> String {
        match (choice, step) {
            (LevelChoice::Fixed(level), _) => self.level_name(level).into(),
            (LevelChoice::Auto, None) => self.label(Label::Auto).into(),
            (LevelChoice::Auto, Some(step)) => format!("{} {step}", self.label(Label::Auto)),
        }
    }

    fn strength_name(&self, strength: Strength) -> String {
        self.choice_name(strength.into(), strength.step())
    }

    /// The computer's level, or "Two players" for a game that has none.
    fn opponent_name(&self, level: Option<LevelChoice>, step: Option<Step>) -> String {
        match level {
            Some(level) => self.choice_name(level, step),
            None => self.label(Label::TwoPlayers).into(),
        }
    }

    /// Who won, in two or three words.
    fn result(&self, outcome: Outcome, sides: Sides) -> String;
    /// Why the game ended, where the board does not make that plain.
    fn result_cause(&self, outcome: Outcome, rules: Rules) -> Option<String>;

    /// The result, followed by its cause if it has one.
    fn verdict(&self, outcome: Outcome, sides: Sides, rules: Rules) -> String {
        self.result(outcome, sides) + &self.result_cause(outcome, rules).unwrap_or_default()
    }
}

impl dyn Wording {
    /// Joins sentences into a paragraph.
    pub fn join(&self, sentences: &[impl Display]) -> String {
        let texts: Vec<String> = sentences.iter().map(ToString::to_string).collect();
        texts.join(self.sentence_gap())
    }

    /// For a board that shows no coordinates.
    pub fn feedback_without_cells(&self, feedback: &Feedback) -> String {
        let label = match feedback {
            Feedback::Illegal(_, IllegalMove::Taken) => Label::CellIsTaken,
            Feedback::Illegal(_, IllegalMove::StillTaken) => Label::CellIsStillTaken,
            Feedback::TookBack(_) => Label::TakenBack,
            Feedback::Replayed(_) => Label::PlayedAgain,
            Feedback::HelpStopsAuto(Some(help)) => {
                let help = self.feedback_without_cells(help);
                return self.join(&[&help, self.label(Label::HelpStopsAuto)]);
            }
            _ => return self.message(&Message::Feedback(feedback.clone())),
        };
        self.label(label).into()
    }

    pub fn paragraph(&self, messages: &[Message]) -> String {
        let sentences: Vec<_> = messages.iter().map(|message| self.message(message)).collect();
        self.join(&sentences)
    }
}

/// The most cells that a sentence names. Any more are only counted.
const MAX_LISTED_CELLS: usize = 8;

pub fn cell_names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

/// A game as the subcommands take it, such as `--game classic b2 a1`.
fn as_arguments(game: &Position) -> String {
    format!("--game {} {}", game.rules(), moves_text(game.moves()))
}
