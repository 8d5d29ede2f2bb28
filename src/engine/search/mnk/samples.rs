//! The network's inputs for the positions of a game, to train it on.

use super::{
    board::SearchBoard,
    cell_set::CellIndex,
    network::{Input, coarse_embedding, distance_class, fine_embedding},
    tactics::Situation,
};
use crate::engine::{Cell, Position, Random, Shape};

/// A free cell that the network looks at.
pub struct CellSample {
    pub cell: Cell,
    /// For the mover and then the opponent, the embedding of each line.
    pub embeddings: [[u16; 4]; 2],
    pub is_pooled: bool,
    /// If it is a move that the search would try: its classes of distance from the last two moves.
    pub distances: Option<[u8; 2]>,
}

#[derive(Clone, Copy)]
pub enum Embeddings {
    Fine,
    /// Those that lines of other lengths use.
    Coarse,
}

pub struct Sampler(SearchBoard);

impl Sampler {
    pub fn gomoku() -> Self {
        let empty = Position::new(Shape::GOMOKU.into());
        Self(SearchBoard::new(Shape::GOMOKU, &empty, Random::from_seed(0)))
    }

    /// Returns None where the move is forced, since the network is never asked about those.
    pub fn cells(&mut self, position: &Position, kind: Embeddings) -> Option<Vec<CellSample>> {
        let board = &mut self.0;
        board.go_to(position);
        let moves = match board.situation() {
            Situation::Quiet => board.candidates(),
            Situation::Defend => board.defences(),
            _ => return None,
        };
        let &[.., before_last, last] = board.moves.as_slice() else { return None };
        let embedding = |line| match kind {
            Embeddings::Fine => fine_embedding(line),
            Embeddings::Coarse => coarse_embedding(line, board.table),
        };
        let sample = |cell: CellIndex| {
            let lines = &board.states[cell.index()].half_lines;
            let players = [board.to_move, board.to_move.other()];
            let distance = |earlier| distance_class(cell.offset_from(earlier)) as u8;
            CellSample {
                cell: cell.to_cell(),
                embeddings: players.map(|mark| lines[mark.index()].map(embedding)),
                is_pooled: Input::of(lines).is_pooled(),
                distances: moves.contains(cell).then(|| [last, before_last].map(distance)),
            }
        };
        let mut cells: Vec<_> = board.totals.free.iter().map(sample).collect();
        cells.retain(|cell| cell.is_pooled || cell.distances.is_some());
        Some(cells)
    }
}

#[cfg(test)]
impl Sampler {
    /// The engine's own value of the last position that was sampled, and its logit for each move.
    pub fn engines_outputs(&self, weights: &[u8], moves: &[Cell]) -> (f32, Vec<f32>) {
        use super::{
            cell_set::CellSet,
            network::{Network, PRIORITY_PER_LOGIT},
        };

        const POINTS_PER_LOGIT: i32 = 1000;
        let position = self.0.position().unwrap();
        let mut board = SearchBoard::new(Shape::GOMOKU, &position, Random::from_seed(0));
        let mut network = Network::new(weights, &board);
        let value = network.value(&mut board, POINTS_PER_LOGIT) as f32 / POINTS_PER_LOGIT as f32;
        let mut logits = Vec::new();
        for &cell in moves {
            network.prioritise(&mut board, CellSet::single(CellIndex::of(cell)), |_, priority| {
                logits.push(priority as f32 / PRIORITY_PER_LOGIT as f32);
            });
        }
        (value, logits)
    }
}
