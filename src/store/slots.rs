//! The unfinished games. Each kind of game has one slot, and what is replaced there is kept.

use crate::session::{Change, GameRecord};

/// Applies `change` to the `slots`, which have the most recent game last. Returns the game that it
/// replaces, which must be in the history before the slots are written.
pub fn apply(change: &Change, slots: &mut Vec<GameRecord>) -> Option<GameRecord> {
    match change {
        Change::SaveUnfinished(game) => return put(game, slots),
        Change::UpdateUnfinished(game) => {
            // If the moves differ, another window has played on in this game.
            let is_same = |old: &&mut GameRecord| old.id == game.id && old.game == game.game;
            *slots.iter_mut().find(is_same)? = game.clone();
        }
        Change::End(game, _) => slots.retain(|old| !game.goes_on_from(old)),
        Change::Choose(_) | Change::Progress(_) => {}
    }
    None
}

fn put(game: &GameRecord, slots: &mut Vec<GameRecord>) -> Option<GameRecord> {
    let slot = slots.iter().rposition(|old| old.rules() == game.rules());
    let would_be_lost = |old: &&GameRecord| old.persons_moves() > 0 && !game.goes_on_from(old);
    let replaced = slot.map(|index| &slots[index]).filter(would_be_lost).cloned();
    // The computer's opening is no reason to replace a game.
    if replaced.is_some() && game.persons_moves() == 0 {
        return None;
    }
    if let Some(index) = slot {
        slots.remove(index);
    }
    slots.push(game.clone());
    replaced
}
