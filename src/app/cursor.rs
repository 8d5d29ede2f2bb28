//! Picking a cell, by arrows, by a digit, by a click or by typing. Every screen with a move to
//! make has one of these.

use super::{Command, Prompt};
use crate::{
    engine::{Cell, Position},
    notation,
    text::{Charset, Message},
};

pub struct Cursor {
    pub cell: Cell,
    pub prompt: Option<Prompt>,
}

/// What a command came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Input {
    /// The player wants to play here. It may not be legal.
    Picked(Cell),
    Handled,
    /// The command is not the cursor's.
    Ignored,
}

impl Cursor {
    pub(super) fn on(cell: Cell) -> Self {
        Self { cell, prompt: None }
    }

    /// On `cell`, or near it if play is confined to some small boards.
    pub(super) fn near(cell: Cell, position: &Position) -> Self {
        let mut cursor = Self { cell, prompt: None };
        cursor.keep_in_play(position);
        cursor
    }

    pub(super) fn keep_in_play(&mut self, position: &Position) {
        let playable = position.playable_regions().into_iter();
        let nearest = playable.min_by_key(|centre| centre.distance(self.cell));
        if let Some(centre) = nearest.filter(|_| position.check(self.cell).is_err()) {
            let legal = position.legal_moves().into_iter();
            self.cell = legal.min_by_key(|cell| cell.distance(centre)).unwrap_or(self.cell);
        }
    }

    /// The centres of the small boards where the reply to a move here could go.
    pub fn preview(&self, position: &Position) -> Vec<Cell> {
        // This runs for every frame, so only a game with small boards pays for the copy.
        if position.regions().is_empty() {
            return Vec::new();
        }
        position.after(self.cell).map(|next| next.playable_regions()).unwrap_or_default()
    }

    pub(super) fn on_command(
        &mut self,
        command: Command,
        position: &Position,
        charset: Charset,
    ) -> Input {
        let size = position.size();
        match (self.prompt.take(), command) {
            (Some(prompt), Command::Confirm) => {
                return self.submit(&prompt.text, position, charset);
            }
            (Some(_), Command::Back) => {}
            (_, Command::Move(way)) => {
                // A board of stones has row 1 at the bottom.
                let (right, down) = way.offset();
                let offset = (right, if position.rules().has_stones() { -down } else { down });
                self.cell = size.shift(self.cell, offset).unwrap_or(self.cell);
            }
            (_, Command::Jump(way)) => {
                self.cell = size.ray(self.cell, way.offset()).last().unwrap_or(self.cell)
            }
            (_, Command::Prompt) => self.prompt = Some(Prompt::default()),
            (_, Command::Confirm) => return Input::Picked(self.cell),
            (_, Command::Digit(digit)) => {
                return size.numbered(digit).map_or(Input::Handled, |cell| self.pick(cell));
            }
            _ => return Input::Ignored,
        }
        Input::Handled
    }

    /// Edits the open prompt. The cursor follows the text as soon as that names a cell.
    pub(super) fn edit_prompt(
        &mut self,
        edit: impl FnOnce(&mut Prompt),
        position: &Position,
        charset: Charset,
    ) {
        if let Some(prompt) = &mut self.prompt {
            edit(prompt);
            self.cell = notation::typed_move(&prompt.text, position, charset).unwrap_or(self.cell);
        }
    }

    fn pick(&mut self, cell: Cell) -> Input {
        self.cell = cell;
        Input::Picked(cell)
    }

    /// After a bad cell the prompt stays open, so that another Enter cannot play at the cursor.
    fn submit(&mut self, text: &str, position: &Position, charset: Charset) -> Input {
        let legal = |cell| notation::legal(cell, position);
        match notation::typed_move(text, position, charset).and_then(legal) {
            _ if text.is_empty() => {}
            Ok(cell) => return self.pick(cell),
            Err(error) => {
                self.prompt =
                    Some(Prompt { text: String::new(), error: Some(Message::Refused(error)) })
            }
        }
        Input::Handled
    }
}
