//! Picking a cell by the arrows. Every screen with a move to make has a cursor.

use crate::{
    engine::{Cell, Position, Region},
    input::Direction,
    text::Message,
    widgets::{Board, GameView, Priority, StatusItem},
};

pub struct Cursor {
    pub cell: Cell,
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

    pub fn step(&mut self, direction: Direction, position: &Position) {
        let (right, mut down) = direction.offset();
        // A board of stones has row 1 at the bottom.
        if position.rules().has_stones() {
            down = -down;
        }
        self.cell = position.size().shift(self.cell, (right, down)).unwrap_or(self.cell);
    }

    /// To the end of the row.
    pub fn jump(&mut self, direction: Direction, position: &Position) {
        self.cell = position.size().ray(self.cell, direction.offset()).last().unwrap_or(self.cell);
    }

    /// In ultimate, shows where a move here would send the opponent.
    pub fn show_preview(&self, view: &mut GameView) {
        let Board { position, theme, words, .. } = view.board;
        // This runs for every frame, so only a game with small boards pays for the copy.
        if position.regions().is_empty() {
            return;
        }
        let Some(next) = position.after(self.cell) else { return };
        let centre = match next.playable_centres()[..] {
            [] => return,
            [centre] => Some(centre),
            // The opponent could choose among several small boards.
            _ => None,
        };
        let opponent = next.to_move();
        let text = words.message(&Message::WouldSend { cell: self.cell, opponent, centre });
        view.status.push(StatusItem::new(text, theme.faint, Priority::Routine));
        view.board.annotations.regions.extend(centre);
    }
}

fn nearest(cells: Vec<Cell>, to: Cell) -> Option<Cell> {
    cells.into_iter().min_by_key(|cell| cell.distance(to))
}
