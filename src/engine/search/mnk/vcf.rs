//! Victory by continuous fours (VCF): a win by nothing but fours, so every reply is forced.

use super::{
    alpha_beta::Searcher,
    cell_set::{CellIndex, CellSet},
    profile::ThreatKind,
    score::Score,
    tactics::{PLIES_TO_LOSE_TO_FOUR, Situation},
};
use crate::engine::limit::{Budget, OutOfBudget};

/// How many fours in a row are tried.
const MAX_FOURS: u8 = 12;

impl Searcher {
    /// The score of the mover's win by fours, if one is found.
    pub(super) fn vcf(&mut self, budget: &mut Budget) -> Result<Option<Score>, OutOfBudget> {
        self.continue_vcf(None, 0, budget)
    }

    fn continue_vcf(
        &mut self,
        last_four: Option<CellIndex>,
        fours_played: u8,
        budget: &mut Budget,
    ) -> Result<Option<Score>, OutOfBudget> {
        let board = &self.board;
        let fours = match board.situation() {
            Situation::Win { plies } => return Ok(Some(self.win_in(plies))),
            _ if fours_played == MAX_FOURS => return Ok(None),
            // A forced block keeps the attack going only if it makes a four itself.
            Situation::Block(cell) if board.profile(cell, board.to_move).threat.is_some() => {
                CellSet::single(cell)
            }
            Situation::Block(_) | Situation::Lost | Situation::Full => return Ok(None),
            Situation::Defend | Situation::Quiet => {
                let fours = board.threat_cells(board.to_move, ThreatKind::StrongFour);
                // Without this filter, unrelated fours would be tried in every order.
                let follows =
                    |&cell: &CellIndex| last_four.is_none_or(|last| board.in_line(last, cell));
                fours.iter().filter(follows).collect()
            }
        };
        for four in fours.iter() {
            budget.tick()?;
            self.board.place(four);
            let win = match self.board.situation() {
                Situation::Lost => Ok(Some(self.win_in(PLIES_TO_LOSE_TO_FOUR))),
                Situation::Block(block) => {
                    self.board.place(block);
                    let win = self.continue_vcf(Some(four), fours_played + 1, budget);
                    self.board.undo();
                    win
                }
                _ => Ok(None),
            };
            self.board.undo();
            if let Some(score) = win? {
                return Ok(Some(score));
            }
        }
        Ok(None)
    }
}
