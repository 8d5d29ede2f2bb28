//! The threat search put to use at the root, and lines of play read from the tables.

use super::{alpha_beta::Searcher, cell_set::CellIndex, profile::ThreatKind, tactics::Situation};
use crate::engine::{
    Cell, Mark, Value,
    analysis::RatedMove,
    limit::{Budget, OutOfBudget},
};

impl Searcher {
    /// Looks for a win by threats, and gives its first move a value.
    pub fn find_win(&mut self, moves: &mut [RatedMove], budget: &mut Budget) {
        let mover = self.board.to_move;
        let Ok(Some(win)) = self.vct.prove(&mut self.board, mover, budget) else { return };
        let first = win.best.map(CellIndex::to_cell);
        for (_, value) in moves.iter_mut().filter(|(cell, _)| Some(*cell) == first) {
            *value = (*value).max(Some(Value::Win { plies: win.plies }));
        }
    }

    /// The value of `cell`, if the opponent then wins by threats.
    pub fn find_loss(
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
        let mut line = self.win_by_threats(self.board.to_move, budget).unwrap_or_default();
        self.board.pass();
        line.reverse();
        line
    }

    /// The moves to the attacker's win, the last first.
    fn win_by_threats(&mut self, attacker: Mark, budget: &mut Budget) -> Option<Vec<Cell>> {
        if self.vct.known(&self.board, attacker).is_none() {
            self.vct.prove(&mut self.board, attacker, budget).ok()??;
        }
        let cell = self.known_move(Some(attacker))?;
        if self.board.situation() == (Situation::Win { plies: 1 }) {
            return Some(vec![cell]);
        }
        self.board.place(CellIndex::of(cell));
        let rest = self.win_by_threats(attacker, budget);
        self.board.undo();
        rest.map(|rest| [rest, vec![cell]].concat())
    }

    /// The best move as far as is known without a search. If the mover is to be the `winner`, only
    /// a move that is proven to win will do.
    pub fn known_move(&self, winner: Option<Mark>) -> Option<Cell> {
        let (board, mover) = (&self.board, self.board.to_move);
        let first = |mark, kind| board.threat_cells(mark, kind).iter().next();
        let by_threats = winner.and_then(|attacker| self.vct.known(board, attacker));
        let cell = match board.situation() {
            Situation::Win { .. } => {
                first(mover, ThreatKind::Five).or(first(mover, ThreatKind::Double))
            }
            Situation::Lost | Situation::Block(_) => first(mover.other(), ThreatKind::Five),
            _ if winner == Some(mover) => {
                let by_search = self.table_move().and_then(|(cell, plies)| Some((plies?, cell)));
                let by_threats = by_threats.and_then(|win| Some((win.plies, win.best?)));
                by_search.into_iter().chain(by_threats).min_by_key(|it| it.0).map(|it| it.1)
            }
            _ => {
                let known =
                    by_threats.and_then(|win| win.best).or(self.table_move().map(|it| it.0));
                // The loser plays on to the end, whether or not a move is known.
                let any = || board.totals.free.iter().max_by_key(|&it| board.ordering_score(it));
                known.or_else(|| winner.and_then(|_| any()))
            }
        };
        cell.map(CellIndex::to_cell)
    }
}
