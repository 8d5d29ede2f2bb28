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

/// What the cursor made of a command.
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
        let mut cursor = Self::on(cell);
        cursor.keep_in_play(position);
        cursor
    }

    /// In ultimate, moves a cursor that is on no legal cell into the nearest playable small board.
    pub(super) fn keep_in_play(&mut self, position: &Position) {
        if position.check(self.cell).is_ok() {
            return;
        }
        if let Some(centre) = nearest(position.playable_centres(), self.cell)
            && let Some(cell) = nearest(position.legal_moves(), centre)
        {
            self.cell = cell;
        }
    }

    /// The centres of the small boards where the reply to a move here could go.
    pub fn preview(&self, position: &Position) -> Vec<Cell> {
        // This runs for every frame, so only a game with small boards pays for the copy.
        if position.regions().is_empty() {
            return Vec::new();
        }
        position.after(self.cell).map(|next| next.playable_centres()).unwrap_or_default()
    }

    pub(super) fn on_command(
        &mut self,
        command: Command,
        position: &Position,
        charset: Charset,
    ) -> Input {
        // Any command closes the prompt.
        if let Some(prompt) = self.prompt.take() {
            match command {
                Command::Confirm => return self.submit(&prompt.text, position, charset),
                Command::Back => return Input::Handled,
                _ => {}
            }
        }
        let size = position.size();
        match command {
            Command::Move(direction) => {
                let (right, mut down) = direction.offset();
                // A board of stones has row 1 at the bottom.
                if position.rules().has_stones() {
                    down = -down;
                }
                self.cell = size.shift(self.cell, (right, down)).unwrap_or(self.cell);
            }
            Command::Jump(direction) => {
                self.cell = size.ray(self.cell, direction.offset()).last().unwrap_or(self.cell);
            }
            Command::Prompt => self.prompt = Some(Prompt::default()),
            Command::Confirm => return Input::Picked(self.cell),
            Command::Digit(digit) => {
                if let Some(cell) = size.numbered(digit) {
                    return self.pick(cell);
                }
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
        if text.is_empty() {
            return Input::Handled;
        }
        let typed = notation::typed_move(text, position, charset);
        match typed.and_then(|cell| notation::legal(cell, position)) {
            Ok(cell) => self.pick(cell),
            Err(error) => {
                self.prompt =
                    Some(Prompt { text: String::new(), error: Some(Message::Refused(error)) });
                Input::Handled
            }
        }
    }
}

pub(super) fn nearest(cells: Vec<Cell>, to: Cell) -> Option<Cell> {
    cells.into_iter().min_by_key(|cell| cell.distance(to))
}
