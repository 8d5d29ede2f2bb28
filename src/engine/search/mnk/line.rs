//! Lines of play, read from the search's tables.

use super::{alpha_beta::Searcher, cell_set::CellIndex, profile::ThreatKind, tactics::Situation};
use crate::engine::Cell;

/// Follows a proven win to its end.
pub struct WinningLine<'a> {
    /// Finds a move that wins within so many plies, where the searcher stands. The tables may have
    /// lost it, and the caller decides what to spend on finding it again.
    pub find_win: &'a mut dyn FnMut(&mut Searcher, u16) -> Option<Cell>,
    pub defence: Defence,
}

#[derive(Clone, Copy)]
pub enum Defence {
    Best,
    /// If the win against the best defence cannot be found again, a weaker defence will do.
    BestOrWeaker,
}

impl WinningLine<'_> {
    /// A line of at most `plies` that ends with the mover's win.
    pub(super) fn winners_turn(
        &mut self,
        searcher: &mut Searcher,
        plies: u16,
    ) -> Option<Vec<Cell>> {
        let cell = (self.find_win)(searcher, plies)?;
        self.winners_move(searcher, cell, plies)
    }

    /// The same, for a line that begins with the winner's `cell`.
    pub fn winners_move(
        &mut self,
        searcher: &mut Searcher,
        cell: Cell,
        plies: u16,
    ) -> Option<Vec<Cell>> {
        if searcher.wins_at_once(cell) {
            return Some(vec![cell]);
        }
        let plies = plies.checked_sub(1)?;
        searcher.line_after(cell, |searcher| {
            let mut defences = searcher.losers_moves().into_iter();
            match self.defence {
                Defence::Best => self.losers_move(searcher, defences.next()?, plies),
                Defence::BestOrWeaker => {
                    defences.find_map(|defence| self.losers_move(searcher, defence, plies))
                }
            }
        })
    }

    /// The same, for a line that begins with the loser's `cell`.
    pub fn losers_move(
        &mut self,
        searcher: &mut Searcher,
        cell: Cell,
        plies: u16,
    ) -> Option<Vec<Cell>> {
        if searcher.wins_at_once(cell) || plies < 2 {
            return None;
        }
        searcher.line_after(cell, |searcher| self.winners_turn(searcher, plies - 1))
    }
}

impl Searcher {
    /// `cell`, and then the line that `rest` finds after it. The board is left as it was.
    fn line_after(
        &mut self,
        cell: Cell,
        rest: impl FnOnce(&mut Self) -> Option<Vec<Cell>>,
    ) -> Option<Vec<Cell>> {
        if !self.board.totals.free.contains(CellIndex::of(cell)) {
            return None;
        }
        self.board.place(CellIndex::of(cell));
        let rest = rest(self);
        self.board.undo();
        Some([vec![cell], rest?].concat())
    }

    fn wins_at_once(&self, cell: Cell) -> bool {
        self.board.threat_cells(self.board.to_move, ThreatKind::Five).contains(CellIndex::of(cell))
    }

    /// The move that the patterns alone call for, if any.
    fn obvious_move(&self) -> Option<CellIndex> {
        let mover = self.board.to_move;
        let first = |mark, threat| self.board.threat_cells(mark, threat).iter().next();
        match self.board.situation() {
            Situation::Win { plies: 1 } => first(mover, ThreatKind::Five),
            Situation::Win { .. } => first(mover, ThreatKind::Double),
            Situation::Lost | Situation::Block(_) => first(mover.other(), ThreatKind::Five),
            Situation::Defend | Situation::Quiet | Situation::Full => None,
        }
    }

    /// The best move as far as is known without a search.
    pub fn likely_move(&self) -> Option<Cell> {
        self.obvious_move().or(self.tt_move()).map(CellIndex::to_cell)
    }

    /// In a won position, the quickest move that is known to win within `plies`.
    pub fn winning_move(&self, plies: u16) -> Option<Cell> {
        let wins = [self.tt_win(), self.vct.known(&self.board, self.board.to_move)];
        let in_time =
            wins.into_iter().flatten().filter(|win| win.best.is_some() && win.plies <= plies);
        let quickest = in_time.min_by_key(|win| win.plies).and_then(|win| win.best);
        self.obvious_move().or(quickest).map(CellIndex::to_cell)
    }

    /// In a lost position, a few ways to play on. The first is the longest defence that is known,
    /// and the last defends nothing.
    fn losers_moves(&self) -> Vec<Cell> {
        let board = &self.board;
        let longest_defence = self.vct.known(board, board.to_move.other()).and_then(|win| win.best);
        let most_promising =
            board.totals.free.iter().max_by_key(|&cell| board.ordering_score(cell));
        let least_promising =
            board.totals.free.iter().min_by_key(|&cell| board.ordering_score(cell));
        let ways =
            [self.obvious_move(), longest_defence, self.tt_move(), most_promising, least_promising];
        let mut cells = Vec::new();
        for cell in ways.into_iter().flatten().map(CellIndex::to_cell) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }
}
