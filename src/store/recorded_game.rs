//! A game as the history holds it.

use jiff::Timestamp;

use crate::{
    controller::{GameId, Sides},
    engine::{Cell, Outcome, Position, Rules, Strength},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedGame {
    pub id: GameId,
    pub rules: Rules,
    /// They are legal. A position would take several times the room.
    pub moves: Box<[Cell]>,
    pub outcome: Outcome,
    pub sides: Sides,
    /// The easiest that the computer played; none with two players.
    pub opponent: Option<Strength>,
    pub helped: bool,
    pub date: Timestamp,
}

impl RecordedGame {
    #[cfg(test)]
    pub fn new(record: &crate::controller::GameRecord, date: Timestamp) -> Self {
        let position = record.game.position();
        Self {
            id: record.id,
            rules: record.rules(),
            moves: position.moves().into(),
            outcome: position.outcome().unwrap(),
            sides: record.sides,
            opponent: record.opponent(),
            helped: record.helped,
            date,
        }
    }

    pub fn position(&self) -> Position {
        Position::replay(self.rules, &self.moves).unwrap_or_else(|_| Position::new(self.rules))
    }
}
