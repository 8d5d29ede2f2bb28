//! What is wrong with a poor move, where the board shows it.

use crate::{
    coach::{
        facts::{
            Reason,
            pattern::{Pattern, PatternKind},
        },
        hint::{Hint, planner::makes_threat},
    },
    engine::{Cell, Kind, Position, Size},
};

/// On a board with a shorter side than this, no cell is out of the way.
const LARGE_SIDE: u8 = 9;
/// A cell is out of play if no piece is nearer to it than this.
const FAR: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The move makes a threat, and the best reply only has to block it.
    WastesThreat {
        /// What the threat is called at five in a row.
        threat: Option<PatternKind>,
        block: Cell,
        /// The threat that the block makes in its turn.
        counter: Option<PatternKind>,
    },
    FarFromPlay,
    NearEdge,
}

impl Flaw {
    /// Compares playing `cell` with playing `best`. `reply` is the best answer to `cell`.
    pub fn of(position: &Position, cell: Cell, best: Cell, reply: &Hint) -> Option<Self> {
        if makes_threat(position, cell) {
            // A reply that blocks only one of two threats has not answered the move.
            let is_whole_block =
                |reason: &Reason| reason.is_defence() && !matches!(reason, Reason::BlocksOne(_));
            let is_block = reply.reasons.first().is_some_and(is_whole_block);
            return is_block.then_some(Self::WastesThreat {
                threat: threat_made(position, cell),
                block: reply.cell,
                counter: threat_made(&position.after(cell)?, reply.cell),
            });
        }
        let size = position.size();
        if position.rules().kind() == Kind::Ultimate || size.columns.min(size.rows) < LARGE_SIDE {
            return None;
        }
        let is_far = |cell: Cell| position.moves().iter().all(|piece| piece.distance(cell) >= FAR);
        if is_far(cell) && !is_far(best) {
            Some(Self::FarFromPlay)
        } else if margin(size, cell) <= 1 && margin(size, best) >= FAR {
            Some(Self::NearEdge)
        } else {
            None
        }
    }
}

fn threat_made(position: &Position, cell: Cell) -> Option<PatternKind> {
    Some(Pattern::at(position, cell, position.to_move())?.kind)
}

/// How many cells lie between `cell` and the nearest edge.
fn margin(size: Size, cell: Cell) -> u8 {
    let across = cell.column().min(size.columns - 1 - cell.column());
    let down = cell.row().min(size.rows - 1 - cell.row());
    across.min(down)
}
