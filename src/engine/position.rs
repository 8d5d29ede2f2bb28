//! A position, and the one checked way to change it.

use super::{
    Cell, DrawCause, Line, Mark, Outcome, Region, RegionState, Rules, Size, Value, grid::Grid,
};

/// A game at one moment: its rules, the moves so far and the board that they made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    grid: Grid,
    moves: Vec<Cell>,
    outcome: Option<Outcome>,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has already ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such cell.
    #[error("the cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// The cell holds the mark that this very move would remove.
    #[error("the cell is taken until after this move")]
    StillTaken,
    /// The cell's small board is won or full.
    #[error("that small board is closed")]
    ClosedBoard,
    /// The last move sent the player to another small board.
    #[error("the move must be in the small board around {centre}")]
    WrongBoard {
        /// The middle cell of the small board to play in.
        centre: Cell,
    },
}

impl Position {
    /// The empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self { rules, grid: Grid::new(rules.size()), moves: Vec::new(), outcome: None }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves that led here, oldest first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Mark {
        Mark::at_ply(self.moves.len())
    }

    /// Every cell of the board, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.size().cells()
    }

    /// The mark on `cell`; none if it is free or off the board.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.grid.get(cell)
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
        if let Some(oldest) = self.fading() {
            self.grid.set(oldest, None);
        }
        self.grid.set(cell, Some(self.to_move()));
        self.moves.push(cell);
        self.outcome = self.rules.variant().judge(self, cell);
        Ok(())
    }

    pub(crate) fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if !self.size().contains(cell) {
            return Err(IllegalMove::OffBoard);
        }
        self.rules.variant().restrict(self, cell)?;
        if self.mark_at(cell).is_some() { Err(IllegalMove::Taken) } else { Ok(()) }
    }

    /// The position that playing `cell` leads to, if that is legal.
    pub(crate) fn after(&self, cell: Cell) -> Option<Self> {
        let mut moves = Vec::with_capacity(self.moves.len() + 1);
        moves.extend_from_slice(&self.moves);
        let mut next = Self { moves, grid: self.grid.clone(), ..*self };
        next.play(cell).ok().map(|()| next)
    }

    /// Whether playing `cell` would draw by repetition.
    pub(super) fn repeats(&self, cell: Cell) -> bool {
        self.after(cell).and_then(|next| next.outcome) == Some(Outcome::Draw(DrawCause::Repetition))
    }

    /// What `cell` is worth in this very game, given its `value` with the history left aside.
    pub(super) fn real_value(&self, cell: Cell, value: Value) -> Value {
        if self.repeats(cell) { Value::Draw } else { value }
    }

    pub(crate) fn replay(rules: Rules, moves: &[Cell]) -> Result<Self, IllegalMove> {
        let mut position = Self::new(rules);
        position.moves.reserve(moves.len());
        moves.iter().try_for_each(|&cell| position.play(cell))?;
        Ok(position)
    }

    /// This game as it stood after `ply` moves.
    pub(crate) fn at_ply(&self, ply: usize) -> Self {
        // Moves that were legal once are legal again, so the fallback is never taken.
        let moves = &self.moves[..ply.min(self.moves.len())];
        Self::replay(self.rules, moves).unwrap_or_else(|_| Self::new(self.rules))
    }

    pub(crate) fn size(&self) -> Size {
        self.grid.size()
    }

    pub(crate) fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    /// The mark that the next move will remove.
    pub(crate) fn fading(&self) -> Option<Cell> {
        self.outcome.is_none().then(|| self.rules.variant().fading(self)).flatten()
    }

    /// Every line that ended the game.
    pub(crate) fn deciding_lines(&self) -> Vec<Line> {
        match (self.outcome, self.last_move()) {
            (Some(Outcome::Win(_)), Some(last)) => self.rules.variant().deciding_lines(self, last),
            _ => Vec::new(),
        }
    }

    /// The small boards, in a game that has them.
    pub(crate) fn regions(&self) -> Vec<Region> {
        self.rules.variant().regions(self)
    }

    /// The centres of the small boards where the next move may go.
    pub(crate) fn playable_regions(&self) -> Vec<Cell> {
        let playable = self.regions().into_iter().filter(|r| r.state == RegionState::Playable);
        playable.map(|region| region.centre).collect()
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }
}
