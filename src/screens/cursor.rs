//! Picking a cell by arrows or by a digit. Every screen with a move to make has a cursor.

use crate::{
    engine::{Cell, Position, Region},
    input::keymap::Command,
};

pub struct Cursor {
    pub cell: Cell,
}

/// What the cursor made of a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// The player wants to play here. It may not be legal.
    Picked(Cell),
    Handled,
    /// The command is not the cursor's.
    Ignored,
}

impl Cursor {
    pub fn on(cell: Cell) -> Self {
        Self { cell }
    }

    /// On the last move, so that it gives no answer away and a doubled Enter plays nothing. At
    /// ultimate it is on a mark in the board to play in, if there is one.
    pub fn at_start(position: &Position) -> Self {
        let last = position.last_move().unwrap_or(position.size().centre());
        let centres = position.playable_centres();
        let is_in_play = |cell: &Cell| centres.contains(&Region::centre_of(*cell));
        let marks_in_play = position.moves().iter().copied().filter(is_in_play).collect();
        Self::on(nearest(marks_in_play, last).unwrap_or(last))
    }

    /// In ultimate, moves a cursor that is on no legal cell into the nearest playable small board.
    pub fn keep_in_play(&mut self, position: &Position) {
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

    pub fn on_command(&mut self, command: Command, position: &Position) -> Input {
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
            // The prompt has opened, to pick a cell in another way.
            Command::Prompt => {}
            Command::Confirm => return Input::Picked(self.cell),
            Command::Digit(digit) => {
                if let Some(cell) = size.numbered(digit) {
                    self.cell = cell;
                    return Input::Picked(cell);
                }
            }
            _ => return Input::Ignored,
        }
        Input::Handled
    }
}

fn nearest(cells: Vec<Cell>, to: Cell) -> Option<Cell> {
    cells.into_iter().min_by_key(|cell| cell.distance(to))
}
