//! What a position and its moves are worth.

use std::cmp::{Ordering, Reverse};

use super::{Cell, Limit, Position};

/// The proven worth of a position or a move, for the player to move. Better values sort higher.
///
/// `plies` counts the marks still to be placed, the move in question included. It is exact in
/// the 3×3 games, where the winner hurries and the loser delays, and an upper bound elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// The player can force a win.
    Win {
        /// The marks still to be placed.
        plies: u16,
    },
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Loss {
        /// The marks still to be placed.
        plies: u16,
    },
}

impl Value {
    /// The worth of the move that leads to a position of this value, for whoever played it.
    pub(crate) fn for_previous_mover(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies + 1 },
            Self::Draw => Self::Draw,
            Self::Loss { plies } => Self::Win { plies: plies + 1 },
        }
    }

    /// Win, draw or loss as above, at or below nothing, however long it takes.
    pub(crate) fn sign(self) -> Ordering {
        self.cmp(&Self::Draw)
    }

    pub(crate) fn plies(self) -> Option<u16> {
        match self {
            Self::Win { plies } | Self::Loss { plies } => Some(plies),
            Self::Draw => None,
        }
    }

    /// The length as players count it: in the winner's own moves.
    pub(crate) fn turns(self) -> u16 {
        match self {
            Self::Win { plies } => plies.div_ceil(2),
            Self::Draw => 0,
            Self::Loss { plies } => plies / 2,
        }
    }

    fn rank(self) -> i32 {
        match self {
            Self::Win { plies } => i32::MAX - i32::from(plies),
            Self::Draw => 0,
            Self::Loss { plies } => i32::MIN + i32::from(plies),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A legal move and its worth, if that is proven.
pub(super) type RatedMove = (Cell, Option<Value>);

/// The worth of a position and of every legal move in it. A value is given only when proven.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    value: Option<Value>,
    moves: Vec<RatedMove>,
}

impl Analysis {
    /// How many unproven moves are worth showing as the engine's preference.
    const FAVOURITES: usize = 5;

    /// Analyses `position`. A finished game has no value and no moves.
    pub fn of(position: &Position, limit: &Limit) -> Self {
        if position.outcome().is_some() {
            return Self::default();
        }
        position.rules().variant().strategy().analyze(position, &mut limit.start())
    }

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

    /// Values leave the history aside, but advice cannot: a repetition ends the game.
    pub(super) fn with_repetitions(&self, position: &Position) -> Self {
        let is_overruled =
            |&(cell, value): &RatedMove| value.is_some_and(|v| position.real_value(cell, v) != v);
        if !self.moves.iter().any(is_overruled) {
            return self.clone();
        }
        Self::new(
            self.moves().map(|(cell, v)| (cell, v.map(|v| position.real_value(cell, v)))).collect(),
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
