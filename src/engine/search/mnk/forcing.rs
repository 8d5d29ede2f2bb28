//! The search for wins by threats (VCT) at the root, and lines of play read from the tables.

use super::{alpha_beta::Searcher, cell_set::CellIndex, profile::ThreatKind, tactics::Situation};
use crate::engine::{
    Cell, Mark, Value,
    analysis::RatedMove,
    limit::{Budget, OutOfBudget},
};

impl Searcher {
    /// Looks for a win by threats, and gives its first move a value.
    pub fn find_vct_win(&mut self, moves: &mut [RatedMove], budget: &mut Budget) {
        let mover = self.board.to_move;
        let Ok(Some(win)) = self.vct.prove(&mut self.board, mover, budget) else { return };
        let Some(best) = win.best.map(CellIndex::to_cell) else { return };
        if let Some((_, value)) = moves.iter_mut().find(|(cell, _)| *cell == best) {
            *value = (*value).max(Some(Value::Win { plies: win.plies }));
        }
    }

    /// The value of `cell`, if the opponent then wins by threats.
    pub fn find_vct_loss(
        &mut self,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<Option<Value>, OutOfBudget> {
        let opponent = self.board.to_move.other();
        self.board.place(CellIndex::of(cell));
        let win = self.vct.prove(&mut self.board, opponent, budget);
        self.board.undo();
        Ok(win?.map(|win| Value::Loss { plies: win.plies + 1 }))
    }

    /// How the opponent would win by threats if it were their move. Empty if no win is found.
    pub fn opponents_threat(&mut self, budget: &mut Budget) -> Vec<Cell> {
        self.board.pass();
        let line = self.vct_line(self.board.to_move, budget);
        self.board.pass();
        line.unwrap_or_default()
    }

    /// The moves of both sides up to the attacker's win by threats.
    fn vct_line(&mut self, attacker: Mark, budget: &mut Budget) -> Option<Vec<Cell>> {
        if self.vct.known(&self.board, attacker).is_none() {
            let Ok(Some(_)) = self.vct.prove(&mut self.board, attacker, budget) else {
                return None;
            };
        }
        let cell = self.known_move(Some(attacker))?;
        if self.board.situation() == (Situation::Win { plies: 1 }) {
            return Some(vec![cell]);
        }
        self.board.place(CellIndex::of(cell));
        let rest = self.vct_line(attacker, budget);
        self.board.undo();
        Some([vec![cell], rest?].concat())
    }

    /// The best move as far as is known without a search. If the mover is to be the `winner`, only
    /// a move that is proven to win will do.
    pub fn known_move(&self, winner: Option<Mark>) -> Option<Cell> {
        let mover = self.board.to_move;
        let first = |mark, threat| self.board.threat_cells(mark, threat).iter().next();
        let cell = match self.board.situation() {
            Situation::Win { plies: 1 } => first(mover, ThreatKind::Five),
            Situation::Win { .. } => first(mover, ThreatKind::Double),
            Situation::Lost | Situation::Block(_) => first(mover.other(), ThreatKind::Five),
            Situation::Defend | Situation::Quiet | Situation::Full => match winner {
                Some(winner) if winner == mover => self.quickest_known_win(),
                Some(_) => self.losers_move(),
                None => self.tt_move(),
            },
        };
        cell.map(CellIndex::to_cell)
    }

    fn quickest_known_win(&self) -> Option<CellIndex> {
        let wins = [self.tt_win(), self.vct.known(&self.board, self.board.to_move)];
        let with_a_move = wins.into_iter().flatten().filter(|win| win.best.is_some());
        with_a_move.min_by_key(|win| win.plies)?.best
    }

    /// The loser plays on to the end, so where no defence is known the most promising move will do.
    fn losers_move(&self) -> Option<CellIndex> {
        let board = &self.board;
        let longest_defence = self.vct.known(board, board.to_move.other()).and_then(|win| win.best);
        let most_promising =
            || board.totals.free.iter().max_by_key(|&cell| board.ordering_score(cell));
        longest_defence.or(self.tt_move()).or_else(most_promising)
    }
}
