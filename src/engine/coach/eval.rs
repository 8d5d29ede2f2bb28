//! What a move is worth: a proof or an estimate, and never one dressed as the other.

use crate::engine::{Analysis, Cell, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Eval {
    Proven(Value),
    /// The expected score in percent, from 1 to 99.
    Estimate(u8),
}

impl Eval {
    /// None if the move was not searched.
    pub(super) fn of(analysis: &Analysis, cell: Cell) -> Option<Self> {
        let estimate = || Some(Self::Estimate((analysis.chance_of(cell)? * 100.0).round() as u8));
        analysis.value_of(cell).map(Self::Proven).or_else(estimate)
    }

    pub(super) fn or_even(analysis: &Analysis, cell: Cell) -> Self {
        Self::of(analysis, cell).unwrap_or(Self::Estimate(50))
    }

    /// The worth of the move that led to a position of this worth, for whoever played it.
    pub(super) fn for_previous_mover(self) -> Self {
        match self {
            Self::Proven(value) => Self::Proven(value.for_previous_mover()),
            Self::Estimate(percent) => Self::Estimate(100 - percent),
        }
    }

    pub fn percent(self) -> u8 {
        match self {
            Self::Proven(value) => (value.chance() * 100.0) as u8,
            Self::Estimate(percent) => percent,
        }
    }

    pub fn is_win(self) -> bool {
        matches!(self, Self::Proven(Value::Win { .. }))
    }

    pub fn is_loss(self) -> bool {
        matches!(self, Self::Proven(Value::Loss { .. }))
    }
}
