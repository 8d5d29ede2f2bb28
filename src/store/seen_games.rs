//! What this window knows of the unfinished games, which other windows may change at any time.

use std::{collections::HashMap, mem};

use crate::{
    controller::{Change, GameId, GameRecord},
    engine::{Cell, Position},
};

#[derive(Default)]
pub(super) struct SeenGames {
    /// Each game's moves, as this window last loaded or wrote them.
    moves: HashMap<GameId, Vec<Cell>>,
    /// The games that this window has moved in, as it last wrote them.
    played: Vec<GameRecord>,
}

impl SeenGames {
    pub fn see(&mut self, game: &GameRecord) {
        self.moves.insert(game.id, moves_of(game).to_vec());
    }

    /// Takes note of a change that this window has written.
    pub fn wrote(&mut self, change: &Change) {
        apply(change, &mut self.played);
        if let Change::SaveUnfinished(game) = change {
            self.see(game);
        }
    }

    /// The games in `before` that are lost from `after`, and whose moves this window had not seen.
    /// Another window played those, and the player may want them back.
    pub fn unseen_losses(&self, before: &[GameRecord], after: &[GameRecord]) -> Vec<Position> {
        let mut losses = Vec::new();
        for game in before {
            let moves = moves_of(game);
            let was_seen = self.moves.get(&game.id).is_some_and(|seen| seen.starts_with(moves));
            let goes_on =
                |kept: &GameRecord| kept.id == game.id && moves_of(kept).starts_with(moves);
            if !moves.is_empty() && !was_seen && !after.iter().any(goes_on) {
                losses.push(game.game.position().clone());
            }
        }
        losses
    }

    pub fn take_played(&mut self) -> Vec<GameRecord> {
        mem::take(&mut self.played)
    }
}

fn moves_of(record: &GameRecord) -> &[Cell] {
    record.game.position().moves()
}

/// Applies a change to a list of unfinished games.
pub(super) fn apply(change: &Change, games: &mut Vec<GameRecord>) {
    match change {
        Change::SaveUnfinished(record) => {
            games.retain(|game| game.rules() != record.rules());
            games.push(record.clone());
        }
        Change::UpdateUnfinished(record) => {
            for game in games {
                // If the moves differ, another window has played on in this game.
                if game.id == record.id && moves_of(game) == moves_of(record) {
                    *game = record.clone();
                }
            }
        }
        Change::RemoveUnfinished(id) => games.retain(|game| game.id != *id),
        Change::Choose(_) | Change::Finish(_) | Change::Achieve(_) => {}
    }
}
