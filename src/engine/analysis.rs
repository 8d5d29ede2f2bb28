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
    /// In thousandths, for the unproven moves that were searched.
    estimates: Vec<(Cell, u16)>,
    pub(super) line: Vec<Cell>,
    pub(super) threat: Vec<Cell>,
}

impl Analysis {
    /// Takes every legal move, in the engine's order of preference.
    pub(super) fn new(mut moves: Vec<RatedMove>) -> Self {
        moves.sort_by_key(|&(_, value)| Reverse(value.unwrap_or(Value::Draw)));
        let all_proven = moves.iter().all(|(_, value)| value.is_some());
        let best = moves.first().and_then(|&(_, value)| value);
        Self {
            value: best.filter(|&best| all_proven || best > Value::Draw),
            moves,
            ..Self::default()
        }
    }

    /// Adds the knowledge that no move wins, which makes one drawing move the best.
    pub(super) fn with_no_win(mut self) -> Self {
        if let Some(draw) = self.moves.iter().position(|&(_, value)| value == Some(Value::Draw)) {
            self.moves[..=draw].rotate_right(1);
            self.value = Some(Value::Draw);
        }
        self
    }

    /// Adds the expected scores of the unproven moves. The order of the moves comes from a deeper
    /// search than most of the scores, so no move is given more than one before it.
    pub(super) fn with_estimates(mut self, estimate: impl Fn(Cell) -> Option<f64>) -> Self {
        // An estimate is never a certainty.
        let (least, mut most) = (0.01, if self.value == Some(Value::Draw) { 0.5 } else { 0.99 });
        for (place, &(cell, value)) in self.moves.iter().enumerate() {
            match value {
                Some(value) => most = value.chance().clamp(least, most),
                None => {
                    let Some(chance) = estimate(cell).or((place == 0).then_some(0.5)) else {
                        continue;
                    };
                    most = chance.clamp(least, most);
                    self.estimates.push((cell, (most * 1000.0).round() as u16));
                }
            }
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

    /// The moves that are not proven to lose.
    pub(super) fn playable(&self) -> impl Iterator<Item = Cell> {
        self.moves()
            .filter(|(_, value)| value.is_none_or(|it| it >= Value::Draw))
            .map(|(cell, _)| cell)
    }

    /// The expected score of the player to move, from 0 to 1, with a draw as a half. It is exactly
    /// 1, 0.5 or 0 where the value is proven, and none in a finished game.
    ///
    /// Estimates are calibrated for gomoku and ultimate, and cautious on other boards.
    pub fn chance(&self) -> Option<f64> {
        self.chance_of(self.best()?)
    }

    /// The same for playing `cell`; none if that move was not searched.
    pub fn chance_of(&self, cell: Cell) -> Option<f64> {
        let estimate = || self.estimates.iter().find(|&&(other, _)| other == cell);
        self.value_of(cell).map(Value::chance).or_else(|| Some(f64::from(estimate()?.1) / 1000.0))
    }

    /// The expected play, beginning with the best move. For a proven win it runs to the winning
    /// move, against the best defence found.
    pub fn line(&self) -> &[Cell] {
        &self.line
    }

    /// How the opponent would win if it were their move: their moves, and the forced replies
    /// between. It is empty if no such win is found, and always in misère and ultimate.
    pub fn threat(&self) -> &[Cell] {
        &self.threat
    }
}

/// What `cell` is worth in this very game, given its `value` with the history left aside.
pub(super) fn real_value(position: &Position, cell: Cell, value: Value) -> Value {
    if position.repeats(cell) { Value::Draw } else { value }
}
