//! The pages that cover a screen for a moment, and then give it back as it was.

use super::Screen;
use crate::{
    engine::Rules,
    input::{Direction, Prompt, keymap::Command},
    screens::Context,
    text::Label,
    widgets::Viewport,
};

pub enum Page {
    /// The rules, and the commands that work on the screen underneath.
    Help(Vec<(Command, Label)>),
    /// What goes with the prompt, where there is no board to type at.
    Import,
}

/// While a page is open, the coach's work goes on underneath but the computer does not move.
pub struct Overlay {
    pub underneath: Box<Screen>,
    pub page: Page,
    /// The game of the screen underneath, or else the selected game.
    pub rules: Rules,
    pub scroll: usize,
}

impl Overlay {
    pub fn open(page: Page, underneath: Screen, context: &Context) -> Screen {
        let rules = underneath.rules(context);
        Screen::Overlay(Self { underneath: Box::new(underneath), page, rules, scroll: 0 })
    }

    pub fn import(underneath: Screen, context: &mut Context) -> Screen {
        context.prompt = Some(Prompt::default());
        Self::open(Page::Import, underneath, context)
    }

    pub fn on_command(self, command: Command, context: &mut Context) -> Screen {
        match (&self.page, command) {
            (_, Command::Back | Command::Confirm) | (Page::Help(_), Command::Help) => {
                return *self.underneath;
            }
            (Page::Help(_), Command::Move(direction)) => {
                return Screen::Overlay(self).scrolled(direction.sign(), context);
            }
            _ => {}
        }
        Screen::Overlay(self)
    }

    pub fn key_hints(viewport: Viewport) -> Vec<(Command, Label)> {
        let mut hints = vec![(Command::Back, Label::DoBack), (Command::Quit, Label::DoQuit)];
        if viewport.scroll_limit > 0 {
            hints.push((Command::Scroll(Direction::Down), Label::DoScroll));
        }
        hints
    }
}
