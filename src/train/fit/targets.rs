//! What a network should have said at each turn of a game.

use crate::{
    engine::Cell,
    train::record::{Choice, Record, Turn},
};

/// The λ of TD(λ): how much of a target comes from later in the game, and not from its own search.
const LAMBDA: f32 = 0.8;

#[derive(Debug, PartialEq)]
pub struct Target {
    /// The mover's expected score.
    pub value: f32,
    /// The move to learn, unless all of them lose.
    pub best: Option<Cell>,
}

/// For each turn of `record`, its target if it was searched.
pub fn targets(record: &Record) -> Vec<Option<Target>> {
    let mut targets = Vec::new();
    // What the rest of the game says of the mover's chances. It flips at every ply.
    let mut later: Option<f32> = None;
    for &Turn { cell, choice } in record.turns.iter().rev() {
        later = later.map(|value| 1.0 - value);
        targets.push(match choice {
            Choice::Given => None,
            Choice::Random => {
                // What follows it says nothing of the positions before it.
                later = None;
                None
            }
            Choice::Searched(chance) => {
                let is_proven = chance == 0.0 || chance == 1.0;
                let value = match later {
                    Some(later) if !is_proven => (1.0 - LAMBDA) * chance + LAMBDA * later,
                    _ => chance,
                };
                later = Some(value);
                Some(Target { value, best: (chance > 0.0).then_some(cell) })
            }
        });
    }
    targets.reverse();
    targets
}
