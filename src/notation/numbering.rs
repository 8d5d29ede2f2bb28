//! Checking that the numbers in a move list count up, so that no move can be missing.

use super::steps::Step;
use crate::text::InputError;

/// What a list's numbers count. A game site also counts the turns spent on choosing colours.
#[derive(Clone, Copy)]
enum Scheme {
    Moves,
    Pairs,
    Turns,
    PairsOfTurns,
}

impl Scheme {
    /// How many numbers are used up after so many moves and turns.
    fn numbers_before(self, moves: usize, turns: usize) -> usize {
        match self {
            Self::Moves => moves,
            Self::Pairs => moves / 2,
            Self::Turns => turns,
            Self::PairsOfTurns => turns / 2,
        }
    }
}

pub(super) fn check(steps: &[Step]) -> Result<(), InputError> {
    let first_number = if steps.first() == Some(&Step::Number(0)) { 0 } else { 1 };
    // Those that fit every number so far.
    let mut schemes = vec![Scheme::Moves, Scheme::Pairs, Scheme::Turns, Scheme::PairsOfTurns];
    let mut last: Option<usize> = None;
    let mut moves = 0;
    let mut turns = 0;
    let mut turns_at_last = 0;
    for step in steps {
        match *step {
            Step::Side(_) => {}
            Step::ColourChoice => turns += 1,
            Step::Move(_) => {
                moves += 1;
                turns += 1;
            }
            Step::Number(number) => {
                // If the first moves have no numbers, they are only counted.
                let expected = last.map_or(first_number + turns, |last| last + 1);
                if number > expected {
                    return Err(InputError::MissingMove(expected));
                }
                schemes
                    .retain(|scheme| first_number + scheme.numbers_before(moves, turns) == number);
                // A move must stand between two numbers, and none before the very first.
                let is_misplaced = match last {
                    Some(_) => turns == turns_at_last,
                    None => turns > 0 && number == first_number,
                };
                if schemes.is_empty() || is_misplaced {
                    return Err(InputError::OutOfStep(number));
                }
                last = Some(number);
                turns_at_last = turns;
            }
        }
    }

    // `1. h8 2. j10 g7` counts single moves, but ends like a list of pairs that lacks one.
    let counts_pairs =
        schemes.iter().any(|scheme| matches!(scheme, Scheme::Pairs | Scheme::PairsOfTurns));
    match last {
        Some(number) if !counts_pairs && turns > turns_at_last + 1 => {
            Err(InputError::OutOfStep(number))
        }
        _ => Ok(()),
    }
}
