//! The evaluation of a move or a position, which keeps proofs apart from estimates.

use crate::engine::{Analysis, Cell, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Eval {
    Proven(Value),
    /// The expected score in percent, from 1 to 99.
    Estimate(u8),
}

impl Eval {
    /// The expected score, in percent, when neither side is ahead.
    pub const EVEN: u8 = 50;
    /// The eval of a move that was not worth searching.
    pub const UNSEARCHED: Self = Self::Estimate(1);

    /// The eval of playing `cell`, if that move was searched.
    pub fn of(analysis: &Analysis, cell: Cell) -> Option<Self> {
        if let Some(value) = analysis.value_of(cell) {
            return Some(Self::Proven(value));
        }
        let chance = analysis.chance_of(cell)?;
        Some(Self::Estimate((chance * 100.0).round() as u8))
    }

    pub fn or_even(analysis: &Analysis, cell: Cell) -> Self {
        Self::of(analysis, cell).unwrap_or(Self::Estimate(Self::EVEN))
    }

    /// Every move that was searched, with its eval, the best first.
    pub(super) fn of_each_move(analysis: &Analysis) -> impl Iterator<Item = (Cell, Self)> {
        analysis.moves().filter_map(|(cell, _)| Some((cell, Self::of(analysis, cell)?)))
    }

    /// Turns the eval of a position into that of the move that led to it, for whoever played it.
    pub fn for_previous_mover(self) -> Self {
        match self {
            Self::Proven(value) => Self::Proven(value.for_previous_mover()),
            Self::Estimate(percent) => Self::Estimate(100 - percent),
        }
    }

    /// The expected score: 100 for a proven win, 50 for a draw and 0 for a loss.
    pub fn percent(self) -> u8 {
        match self {
            Self::Proven(value) => (value.chance() * 100.0) as u8,
            Self::Estimate(percent) => percent,
        }
    }

    /// The value, if it is proven.
    pub fn value(self) -> Option<Value> {
        match self {
            Self::Proven(value) => Some(value),
            Self::Estimate(_) => None,
        }
    }

    pub fn wins_within(self, turns: u16) -> bool {
        matches!(self, Self::Proven(win @ Value::Win { .. }) if win.turns() <= turns)
    }

    pub fn loses_within(self, turns: u16) -> bool {
        matches!(self, Self::Proven(loss @ Value::Loss { .. }) if loss.turns() <= turns)
    }

    /// Whether the chances are enough to call a move a defence. With less, it is too often lost to
    /// an attack that only a longer search finds.
    pub fn is_fair(self) -> bool {
        const FAIR_PERCENT: u8 = 25;
        self.percent() >= FAIR_PERCENT
    }

    /// The nearest estimate, for a result that must not be told as proven.
    pub fn as_estimate(self) -> Self {
        Self::Estimate(self.percent().clamp(1, 99))
    }

    /// Whether a win is proven, for either side.
    pub fn is_decisive(self) -> bool {
        self.is_win() || self.is_loss()
    }

    pub fn is_win(self) -> bool {
        matches!(self, Self::Proven(Value::Win { .. }))
    }

    pub fn is_loss(self) -> bool {
        matches!(self, Self::Proven(Value::Loss { .. }))
    }
}
