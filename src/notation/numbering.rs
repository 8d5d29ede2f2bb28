//! Checking that the numbers in a move list count up, so that no move can be missing.

use crate::text::InputError;

/// The ways in which lists are numbered. A game site also counts the turns that are spent on
/// choosing colours.
#[derive(Clone, Copy)]
enum Scheme {
    Moves,
    MovesFromZero,
    Pairs,
    Turns,
    PairsOfTurns,
}

/// How far a list has got.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub moves: usize,
    /// The moves, and the turns without a move.
    pub turns: usize,
}

impl Scheme {
    fn number_at(self, count: Count) -> usize {
        match self {
            Self::Moves => count.moves + 1,
            Self::MovesFromZero => count.moves,
            Self::Pairs => count.moves / 2 + 1,
            Self::Turns => count.turns + 1,
            Self::PairsOfTurns => count.turns / 2 + 1,
        }
    }
}

pub(super) struct Numbering {
    /// The schemes that fit every number so far.
    schemes: Vec<Scheme>,
    last: Option<usize>,
}

impl Numbering {
    pub fn new() -> Self {
        use Scheme::*;
        let schemes = vec![Moves, MovesFromZero, Pairs, Turns, PairsOfTurns];
        Self { schemes, last: None }
    }

    /// Takes in the list's next number.
    pub fn check(&mut self, number: usize, count: Count) -> Result<(), InputError> {
        self.schemes.retain(|scheme| scheme.number_at(count) == number);
        let next = self.last.map_or(1, |last| last + 1);
        // `1. h8 i9 3. j10` counts the moves rightly, but more likely lacks a pair of them.
        let must_be_next = self.last.is_some() || self.schemes.is_empty();
        if must_be_next && number > next {
            return Err(InputError::MissingMove(next));
        }
        if self.schemes.is_empty() {
            return Err(InputError::OutOfStep(number));
        }
        self.last = Some(number);
        Ok(())
    }
}
