//! A position, and the one checked way to change it.

use std::ops::Range;

use super::{
    catalog::{Kind, Rules},
    region::{Region, RegionState},
    repetition::Repetitions,
    variant::{Board, IllegalMove},
};
use crate::engine::{Cell, DrawCause, Line, Mark, Outcome, Size, Threat, grid::Grid};

/// A game at one moment: its rules, the moves so far and the board that they made.
///
/// Two positions that were made by playing moves are equal, and hash alike, if they have the same
/// rules and the same moves in the same order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    board: Board,
    outcome: Option<Outcome>,
    /// So many of the moves only set up a position, in an order that is made up.
    set_up: usize,
}

/// Why a list of moves is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {}: {cause}", ply + 1)]
#[non_exhaustive]
pub struct ReplayError {
    /// How many moves were played before the one that was refused.
    pub ply: usize,
    /// Why it was refused.
    pub cause: IllegalMove,
}

impl Position {
    /// The empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        let grid = Grid::new(rules.size());
        let board = Board { grid, moves: Vec::new(), repetitions: Repetitions::default() };
        Self { rules, board, outcome: None, set_up: 0 }
    }

    /// The position that `moves` lead to from the empty board.
    ///
    /// # Errors
    ///
    /// At the first move that the rules forbid.
    pub fn replay(rules: Rules, moves: &[Cell]) -> Result<Self, ReplayError> {
        let mut position = Self::new(rules);
        position.board.moves.reserve(moves.len());
        for (ply, &cell) in moves.iter().enumerate() {
            position.play(cell).map_err(|cause| ReplayError { ply, cause })?;
        }
        Ok(position)
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves that led here, oldest first.
    pub fn moves(&self) -> &[Cell] {
        &self.board.moves
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Mark {
        self.board.to_move()
    }

    /// Every cell of the board, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.size().cells()
    }

    /// The mark on `cell`; none if it is free or off the board.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.board.grid.get(cell)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every cell that [`Position::play`] would accept, in reading order.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.cells().filter(|&cell| self.check(cell).is_ok()).collect()
    }

    /// Places the next mark on `cell`.
    ///
    /// # Errors
    ///
    /// If the rules forbid the move. The position is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.check(cell)?;
        if let Some(oldest) = self.vanishes_next() {
            self.board.grid.set(oldest, None);
        }
        self.board.grid.set(cell, Some(self.to_move()));
        self.board.moves.push(cell);
        if self.rules.kind() == Kind::Vanishing {
            self.board.repetitions.after_play(&self.board.moves);
        }
        self.outcome = self.rules.variant().outcome(&self.board, cell);
        Ok(())
    }

    /// Takes back the last move, and returns it; none on the empty board.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.board.moves.pop()?;
        self.board.repetitions.after_undo(&self.board.moves);
        self.board.grid.set(cell, None);
        self.outcome = None;
        self.set_up = self.set_up.min(self.board.moves.len());
        if let Some(vanished) = self.vanishes_next() {
            self.board.grid.set(vanished, Some(self.to_move()));
        }
        Some(cell)
    }

    /// The cells of every line that ended the game, each in reading order. In misère these are
    /// the loser's; in ultimate they are the middle cells of three small boards.
    pub fn winning_lines(&self) -> Vec<Vec<Cell>> {
        // A line of small boards runs from centre to centre, and the cells between are left out.
        let step = if self.regions().is_empty() { 1 } else { Region::SIDE.into() };
        self.deciding_lines().iter().map(|line| line.cells().step_by(step).collect()).collect()
    }

    pub(crate) fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if !self.size().contains(cell) {
            return Err(IllegalMove::OffBoard);
        }
        self.rules.variant().check_move(&self.board, cell)?;
        if self.mark_at(cell).is_some() { Err(IllegalMove::Taken) } else { Ok(()) }
    }

    /// The position that playing `cell` leads to, if that is legal.
    pub(crate) fn after(&self, cell: Cell) -> Option<Self> {
        // Unlike a clone, this leaves room for the new move, which saves a second allocation.
        let mut moves = Vec::with_capacity(self.board.moves.len() + 1);
        moves.extend_from_slice(&self.board.moves);
        let repetitions = self.board.repetitions.clone();
        let board = Board { moves, grid: self.board.grid.clone(), repetitions };
        let mut next = Self { board, ..*self };
        next.play(cell).ok()?;
        Some(next)
    }

    /// The position that `moves` lead to from here, if they are legal.
    pub(crate) fn after_all(&self, moves: &[Cell]) -> Option<Self> {
        let mut end = self.clone();
        moves.iter().all(|&cell| end.play(cell).is_ok()).then_some(end)
    }

    /// The position after each legal move.
    pub(crate) fn children(&self) -> impl Iterator<Item = Self> {
        self.legal_moves().into_iter().filter_map(|cell| self.after(cell))
    }

    /// Whether playing `cell` would draw by repetition.
    pub(crate) fn repeats(&self, cell: Cell) -> bool {
        let outcome = self.after(cell).and_then(|next| next.outcome);
        outcome == Some(Outcome::Draw(DrawCause::Repetition))
    }

    /// This game as it stood after `ply` moves.
    pub(crate) fn at_ply(&self, ply: usize) -> Self {
        let mut position = self.clone();
        while position.moves().len() > ply {
            position.undo();
        }
        position
    }

    /// A position with the same board and the same future, which is cheap to copy however long
    /// the game. In vanishing it may lack the earlier moves, so it is fit only to be searched.
    pub(crate) fn without_old_moves(&self) -> Self {
        let (moves, repetitions) = self.board.repetitions.without_old_moves(&self.board.moves);
        let board = Board { moves: moves.to_vec(), grid: self.board.grid.clone(), repetitions };
        Self { board, ..*self }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.board.grid.size()
    }

    /// In vanishing, whether the move at `ply` would have made a line with the mark that it removed.
    pub(crate) fn lost_a_line_at(&self, ply: usize) -> bool {
        let before = self.at_ply(ply);
        let Some(oldest) = before.vanishes_next() else { return false };
        let cell = self.moves()[ply];
        let is_own = |other| other == cell || before.mark_at(other) == Some(before.to_move());
        let mut lines = self.size().lines(3);
        lines.any(|line| line.contains(cell) && line.contains(oldest) && line.cells().all(is_own))
    }

    /// Whether the game has begun and not ended.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.moves().is_empty() && self.outcome().is_none()
    }

    /// This game, with its record starting after `plies` moves that only set up the board.
    pub(crate) fn set_up_by(self, plies: usize) -> Self {
        Self { set_up: plies.min(self.moves().len()), ..self }
    }

    /// The plies of the moves that were really played.
    pub(crate) fn played_plies(&self) -> Range<usize> {
        self.set_up..self.moves().len()
    }

    /// None until a move has really been played.
    pub(crate) fn last_move(&self) -> Option<Cell> {
        self.played_plies().next_back().map(|ply| self.moves()[ply])
    }

    /// The cell that the next move will clear, in vanishing.
    pub(crate) fn vanishes_next(&self) -> Option<Cell> {
        self.oldest(self.to_move())
    }

    /// The cell that `mark`'s next move will clear, in vanishing.
    pub(crate) fn oldest(&self, mark: Mark) -> Option<Cell> {
        if self.outcome.is_some() {
            return None;
        }
        self.rules.variant().oldest(&self.board, mark)
    }

    /// Every line that ended the game.
    pub(crate) fn deciding_lines(&self) -> Vec<Line> {
        match (self.outcome, self.moves().last()) {
            (Some(Outcome::Win(_)), Some(&last)) => {
                self.rules.variant().deciding_lines(&self.board, last)
            }
            _ => Vec::new(),
        }
    }

    /// The small boards, in a game that has them.
    pub(crate) fn regions(&self) -> Vec<Region> {
        let mut regions = self.rules.variant().regions(&self.board);
        for region in &mut regions {
            if self.outcome.is_some() && region.state == RegionState::Playable {
                region.state = RegionState::Waiting;
            }
        }
        regions
    }

    /// The centres of the small boards where the next move may go.
    pub(crate) fn playable_centres(&self) -> Vec<Cell> {
        let regions = self.regions();
        let playable = regions.iter().filter(|region| region.state == RegionState::Playable);
        playable.map(|region| region.centre).collect()
    }

    /// The free cells where `mark` would win on its next move.
    pub(crate) fn threats(&self, mark: Mark) -> Vec<Threat> {
        self.rules.variant().threats(&self.board, mark)
    }

    /// The free cells where `mark` would lose by playing.
    pub(crate) fn losing_cells(&self, mark: Mark) -> Vec<Threat> {
        self.rules.variant().losing_cells(&self.board, mark)
    }

    /// The free cells where `mark` would make two threats at once.
    pub(crate) fn forks(&self, mark: Mark) -> Vec<Cell> {
        self.rules.variant().forks(&self.board, mark)
    }

    /// A number that two positions of a 3×3 game share exactly when they have the same future.
    pub(crate) fn key(&self) -> u32 {
        self.rules.variant().key(&self.board)
    }
}
