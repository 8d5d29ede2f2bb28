//! Move ordering that is learned during a search: the killer, countermove and history heuristics.

use super::{board::SearchBoard, cell_set::CellIndex, parameters::Parameters};

/// A history score stays within this of zero.
const HISTORY_LIMIT: i32 = 1024;
/// An update moves a history score towards a limit, by one part in so many for each ply of depth.
const UPDATE_PARTS: i32 = 64;
const MAX_UPDATE_PLIES: i32 = 16;

pub struct History {
    parameters: Parameters,
    /// By ply, the last move that caused a cutoff.
    killers: Vec<Option<CellIndex>>,
    /// By the move before and by player, the last reply that caused a cutoff.
    countermoves: Vec<[Option<CellIndex>; 2]>,
    /// By cell and player: how often it has lately caused a cutoff, less how often it has not.
    scores: Vec<[i32; 2]>,
}

impl History {
    pub fn new(parameters: Parameters) -> Self {
        Self {
            parameters,
            killers: vec![None; CellIndex::COUNT + 1],
            countermoves: vec![[None; 2]; CellIndex::COUNT],
            scores: vec![[0; 2]; CellIndex::COUNT],
        }
    }

    /// What each cell's priority gains in the position on `board`.
    pub fn bonus(&self, board: &SearchBoard) -> impl Fn(CellIndex) -> i32 + use<'_> {
        let player = board.to_move.index();
        let killer = self.killers[board.ply() as usize];
        let countermove =
            board.moves.last().and_then(|last| self.countermoves[last.index()][player]);
        move |cell| {
            i32::from(Some(cell) == killer) * self.parameters.killer_bonus
                + i32::from(Some(cell) == countermove) * self.parameters.countermove_bonus
                + self.scores[cell.index()][player] * self.parameters.history_bonus / HISTORY_LIMIT
        }
    }

    pub fn record_cutoff(&mut self, board: &SearchBoard, cell: CellIndex, plies_left: i32) {
        self.killers[board.ply() as usize] = Some(cell);
        if let Some(last) = board.moves.last() {
            self.countermoves[last.index()][board.to_move.index()] = Some(cell);
        }
        self.update(board, cell, HISTORY_LIMIT, plies_left);
    }

    pub fn record_failure(&mut self, board: &SearchBoard, cell: CellIndex, plies_left: i32) {
        self.update(board, cell, -HISTORY_LIMIT, plies_left);
    }

    /// Moves a score towards `target`, and further for a deeper search.
    fn update(&mut self, board: &SearchBoard, cell: CellIndex, target: i32, plies_left: i32) {
        let score = &mut self.scores[cell.index()][board.to_move.index()];
        *score += (target - *score) * (plies_left + 1).min(MAX_UPDATE_PLIES) / UPDATE_PARTS;
    }
}
