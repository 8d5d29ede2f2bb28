//! What this window knows of the unfinished games, which other windows may change at any time.

use std::{collections::HashMap, mem};

use super::recorded_game::RecordedGame;
use crate::{
    controller::{Change, GameId, GameRecord},
    engine::{Cell, Position},
};

/// A game that is no longer on disk when the window closes.
pub(super) enum Displaced {
    /// This window's. Another replaced it, with a game that has ended since.
    PlaceFree(GameRecord),
    /// This window's. Another's later game is in its place.
    PlaceTaken(GameRecord),
    /// Another window's, which this one replaced.
    Overwritten(GameRecord),
}

impl Displaced {
    /// Whether the game was played on from here to its end, and so is among the `finished`.
    pub fn has_ended(&self, finished: &[RecordedGame]) -> bool {
        let (Self::PlaceFree(game) | Self::PlaceTaken(game) | Self::Overwritten(game)) = self;
        let ends_game =
            |end: &RecordedGame| end.id == game.id && end.moves.starts_with(moves_of(game));
        // A game that is counted has been taken up again since its end.
        !game.counted && finished.iter().any(ends_game)
    }
}

#[derive(Default)]
pub(super) struct SeenGames {
    /// Each game's moves, as this window last loaded or wrote them.
    moves: HashMap<GameId, Vec<Cell>>,
    /// The games that this window has moved in, as it last wrote them.
    played: Vec<GameRecord>,
    /// Other windows' games that this one has overwritten, each as it last stood.
    overwritten: Vec<GameRecord>,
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

    /// Finds the games in `before` that are gone from `after`, and whose moves this window had not
    /// seen. Another window played those, and the player may want them back.
    pub fn note_overwritten(
        &mut self,
        before: &[GameRecord],
        after: &[GameRecord],
    ) -> Vec<Position> {
        let mut positions = Vec::new();
        for game in before {
            let moves = moves_of(game);
            let was_seen = self.moves.get(&game.id).is_some_and(|seen| seen.starts_with(moves));
            if !moves.is_empty() && !was_seen && !goes_on_in(after, game) {
                self.overwritten.retain(|earlier| earlier.id != game.id);
                self.overwritten.push(game.clone());
                positions.push(game.game.position().clone());
            }
        }
        positions
    }

    pub fn may_have_displaced_games(&self) -> bool {
        !self.played.is_empty() || !self.overwritten.is_empty()
    }

    /// The games that this window has played or overwritten, and that are not `on_disk`.
    pub fn take_displaced(&mut self, on_disk: &[GameRecord]) -> Vec<Displaced> {
        let mut displaced = Vec::new();
        for game in mem::take(&mut self.played) {
            match on_disk.iter().find(|other| other.rules() == game.rules()) {
                Some(other) if other.id == game.id => {}
                Some(_) => displaced.push(Displaced::PlaceTaken(game)),
                None => displaced.push(Displaced::PlaceFree(game)),
            }
        }
        for game in mem::take(&mut self.overwritten) {
            if !goes_on_in(on_disk, &game) {
                displaced.push(Displaced::Overwritten(game));
            }
        }
        displaced
    }
}

/// Whether `games` holds `game`, perhaps with more moves.
fn goes_on_in(games: &[GameRecord], game: &GameRecord) -> bool {
    games.iter().any(|other| other.id == game.id && moves_of(other).starts_with(moves_of(game)))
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
        // A game that is counted has been taken up again since that end.
        Change::Finish(record) => games.retain(|game| game.id != record.id || game.counted),
        Change::Choose(_) | Change::Progress(_) => {}
    }
}
