//! What a position and its moves are worth.

use std::cmp::Reverse;

use super::{Cell, Position, Value};

/// A legal move and its worth, if that is proven.
pub(super) type RatedMove = (Cell, Option<Value>);

/// The worth of a position and of every legal move in it. A value is given only when proven.
///
/// In vanishing, values leave the game's history aside: they hold for the marks on the board and
/// their ages, as if no position had come up before. A move valued as a win or a loss can
/// therefore end the actual game in a draw, by repeating a position for the third time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    value: Option<Value>,
    moves: Vec<RatedMove>,
}

impl Analysis {
    /// How many unproven moves are worth showing as the engine's preference.
    const FAVOURITES: usize = 5;

    /// Takes every legal move, in the engine's order of preference.
    pub(super) fn new(mut moves: Vec<RatedMove>) -> Self {
        moves.sort_by_key(|&(_, value)| Reverse(value.unwrap_or(Value::Draw)));
        let all_proven = moves.iter().all(|(_, value)| value.is_some());
        let best = moves.first().and_then(|&(_, value)| value);
        Self { value: best.filter(|&best| all_proven || best > Value::Draw), moves }
    }

    /// Adds the knowledge that no move wins, which makes one drawing move the best.
    pub(super) fn with_no_win(mut self) -> Self {
        if let Some(draw) = self.moves.iter().position(|&(_, value)| value == Some(Value::Draw)) {
            self.moves[..=draw].rotate_right(1);
            self.value = Some(Value::Draw);
        }
        self
    }

    /// Values each move that would repeat the position for the third time as the draw that it is.
    pub(super) fn with_repetitions(&self, position: &Position) -> Self {
        let is_overruled =
            |&(cell, value): &RatedMove| value.is_some_and(|v| real_value(position, cell, v) != v);
        if !self.moves.iter().any(is_overruled) {
            return self.clone();
        }
        Self::new(
            self.moves()
                .map(|(cell, v)| (cell, v.map(|v| real_value(position, cell, v))))
                .collect(),
        )
    }

    /// The position's worth for the player to move.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// The best move, proven or estimated.
    pub fn best(&self) -> Option<Cell> {
        self.moves.first().map(|&(cell, _)| cell)
    }

    /// Every legal move with its worth, the best first.
    pub fn moves(&self) -> impl Iterator<Item = (Cell, Option<Value>)> {
        self.moves.iter().copied()
    }

    /// The worth of playing `cell`.
    pub fn value_of(&self, cell: Cell) -> Option<Value> {
        self.moves().find(|&(other, _)| other == cell).and_then(|(_, value)| value)
    }

    /// The unproven moves among the best few, each with its place from 1.
    pub(crate) fn favourites(&self) -> impl Iterator<Item = (Cell, usize)> {
        (self.moves().zip(1..=Self::FAVOURITES))
            .filter_map(|((cell, value), place)| value.is_none().then_some((cell, place)))
    }
}

/// What `cell` is worth in this very game, given its `value` with the history left aside.
pub(super) fn real_value(position: &Position, cell: Cell, value: Value) -> Value {
    if position.repeats(cell) { Value::Draw } else { value }
}
