//! The screens. Each is one type that holds its state, takes its keys, lists its footer and draws
//! itself. None names another: it answers with a [`Transition`], and the app does the rest.

// The four states.
mod choose_first;
mod menu;
mod playing;
mod result;

// The screens beside that path.
mod help;
mod import;
mod practice;
mod review;
mod size_editor;
mod your_games;

// What they share.
mod coach;
mod context;
mod cursor;
mod transition;
mod typing;

#[cfg(test)]
mod tests;

use std::{any::Any, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    engine::{Cell, Position, Rules},
    input::{Command, KeyHint, Target},
    notation::list,
    session::{EngineReply, EngineRequest},
    store::Statistics,
    text::{self, Label, Words},
    widgets::{Drawn, Viewport},
};

pub use choose_first::ChooseFirst;
pub use context::Context;
pub use help::Help;
pub use import::Import;
pub use menu::Menu;
pub use playing::Playing;
pub use practice::PracticeScreen;
pub use result::GameResult;
pub use review::ReviewScreen;
pub use size_editor::SizeEditor;
#[cfg(test)]
pub use size_editor::SizeField;
pub use transition::Transition;
pub use your_games::YourGames;

/// How often a spinner turns.
pub const TICK: Duration = Duration::from_millis(100);

/// A screen needs only the first two methods. The others have a default for a screen that does
/// without.
pub trait Screen: Any {
    /// Help, the prompt, copying, scrolling and quitting work on every screen, by way of the app.
    fn on_command(&mut self, command: Command, context: &mut Context) -> Transition;

    /// Drawing changes no state. What it finds out, such as where to click, goes into `drawn`.
    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context);

    // The footer and Help.

    /// The most useful first. `viewport` is that of the frame being drawn.
    fn footer(&self, _context: &Context, _viewport: Viewport) -> Vec<KeyHint> {
        vec![(Command::Back, Label::DoBack)]
    }

    /// The commands that work here, and that only Help lists.
    fn other_commands(&self) -> Vec<KeyHint> {
        Vec::new()
    }

    /// Whether it only covers the screen below, whose work for the coach goes on meanwhile.
    fn is_overlay(&self) -> bool {
        false
    }

    // The mouse.

    /// A click selects what it points at, and then does what a key would.
    fn on_click(&mut self, _target: Target, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// By the wheel or a page key.
    fn scroll_by(&mut self, _lines: isize, _viewport: Viewport) {}

    // For a screen with a board.

    /// The position that is drawn.
    fn board<'a>(&'a self, _context: &'a Context) -> Option<&'a Position> {
        None
    }

    /// The position that a typed move is for, if one is taken now or after the engine's reply.
    fn position_to_move_in<'a>(&'a self, _context: &'a Context) -> Option<&'a Position> {
        None
    }

    /// Puts the cursor on the cell that is being typed.
    fn point_at(&mut self, _cell: Cell) {}

    fn on_typed_move(&mut self, cell: Cell, context: &mut Context) -> Transition {
        self.on_click(Target::Cell(cell), context)
    }

    fn text_to_copy(&self, context: &Context) -> Option<String> {
        self.game(context).map(list::write)
    }

    /// The game that the board is a part of.
    fn game<'a>(&'a self, context: &'a Context) -> Option<&'a Position> {
        self.board(context)
    }

    /// The rules of the game that it shows or points at, or else of the selected game.
    fn rules(&self, context: &Context) -> Rules {
        self.game(context).map_or(context.session.settings().rules, Position::rules)
    }

    fn words(&self, context: &Context) -> Words {
        text::words(context.session.settings().language()).for_board(self.rules(context))
    }

    // For a screen that waits for something. It says what it needs, and never starts or stops work.

    /// What the engine should be working on.
    fn request(&self, _context: &Context) -> Option<EngineRequest> {
        None
    }

    fn on_reply(&mut self, _reply: EngineReply, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Whether the store should read the history.
    fn needs_statistics(&self) -> bool {
        false
    }

    fn on_statistics(&mut self, _statistics: Statistics, _context: &mut Context) {}

    /// How often it needs a tick, while something on it moves.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    fn on_tick(&mut self, _context: &Context) {}
}

impl dyn Screen {
    pub fn is<S: Screen>(&self) -> bool {
        (self as &dyn Any).is::<S>()
    }
}
