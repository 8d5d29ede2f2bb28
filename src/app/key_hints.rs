//! The commands that work now, for the footer, for Help and to tell a stray key.

use super::App;
use crate::{
    engine::{Position, Size},
    input::{Command, KeyHint},
    text::Label,
    widgets::Viewport,
};

impl App {
    /// The most useful first. `viewport` is that of the frame being drawn.
    pub(super) fn footer_hints(&self, viewport: Viewport) -> Vec<KeyHint> {
        if self.context.prompt.is_some() {
            let enter = if self.is_typing_list() { Label::DoOpen } else { Label::DoPlace };
            return vec![(Command::Back, Label::DoClose), (Command::Confirm, enter)];
        }
        let screen = self.screens.top();
        let mut hints = screen.footer(&self.context, viewport);
        if !screen.is_overlay() {
            hints.push((Command::Help, Label::DoHelp));
        }
        hints.push((Command::Quit, Label::DoQuit));
        hints
    }

    /// Those of the footer and the less common ones, in the keymap's order.
    pub(super) fn all_hints(&self) -> Vec<KeyHint> {
        let screen = self.screens.top();
        let mut others = screen.other_commands();
        let board = self.position_to_move_in().map(Position::size);
        if board == Some(Size::CLASSIC) {
            others.push((Command::Digit(1), Label::DigitHelp));
        }
        let typing = if board.is_some() { Label::DoType } else { Label::DoOpenGame };
        others.push((Command::Prompt, typing));
        if screen.game(&self.context).is_some() {
            others.push((Command::Copy, Label::DoCopy));
        }

        let mut hints = self.footer_hints(self.context.viewport);
        others.retain(|(other, _)| !hints.iter().any(|(hinted, _)| hinted.is_like(*other)));
        hints.extend(others);
        hints.sort_by_key(|(command, _)| command.place_in_keymap());
        hints
    }
}
