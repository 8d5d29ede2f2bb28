//! What tests throughout the crate share.

use std::collections::{HashMap, hash_map::Entry};

use super::{
    Cell, Engine, Level, Limit, Mark, Outcome, Position, Random, Rules, Value, moves_text,
};

pub fn rules(name: &str) -> Rules {
    name.parse().unwrap()
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

pub fn position(game: &str, moves: &str) -> Position {
    Position::replay(rules(game), &cells(moves)).unwrap()
}

/// A limit that is enough for every proof that a test expects.
pub fn ample() -> Limit {
    Limit::nodes(5_000_000)
}

/// Each legal move, with the position that it leads to.
pub fn children(position: &Position) -> impl Iterator<Item = (Cell, Position)> {
    position.legal_moves().into_iter().map(|cell| (cell, position.after(cell).unwrap()))
}

/// One position for each board that a 3×3 game can reach, finished ones included.
pub fn every_board(game: &str) -> Vec<Position> {
    let mut seen = HashMap::new();
    let mut stack = vec![position(game, "")];
    while let Some(position) = stack.pop() {
        if let Entry::Vacant(entry) = seen.entry(position.key()) {
            stack.extend(children(&position).map(|(_, next)| next));
            entry.insert(position);
        }
    }
    seen.into_values().collect()
}

/// The unfinished positions among [`every_board`].
pub fn every_open_board(game: &str) -> impl Iterator<Item = Position> {
    every_board(game).into_iter().filter(|position| position.outcome().is_none())
}

/// Up to `plies` random moves, none of which ends the game.
pub fn random_position(game: &str, plies: usize, random: &mut Random) -> Position {
    let mut position = position(game, "");
    for _ in 0..plies {
        let unfinished = children(&position).filter(|(_, next)| next.outcome().is_none());
        let moves: Vec<Cell> = unfinished.map(|(cell, _)| cell).collect();
        let Some(cell) = random.pick(&moves) else { break };
        position.play(cell).unwrap();
    }
    position
}

/// The exact value by trying everything, for games that fill their board.
#[derive(Default)]
pub struct Negamax {
    /// Keyed by the marks and the legal moves. In ultimate, the marks alone do not fix the moves.
    cache: HashMap<(Vec<Option<Mark>>, Vec<Cell>), Value>,
}

impl Negamax {
    pub fn value(&mut self, position: &Position) -> Value {
        match position.outcome() {
            Some(Outcome::Win(mark)) if mark == position.to_move() => Value::Win { plies: 0 },
            Some(Outcome::Win(_)) => Value::Loss { plies: 0 },
            Some(Outcome::Draw(_)) => Value::Draw,
            None => {
                let marks = position.cells().map(|cell| position.mark_at(cell)).collect();
                let key = (marks, position.legal_moves());
                if let Some(&value) = self.cache.get(&key) {
                    return value;
                }
                let (_, moves) = &key;
                let value = moves.iter().map(|&cell| self.of_move(position, cell)).max().unwrap();
                self.cache.insert(key, value);
                value
            }
        }
    }

    pub fn of_move(&mut self, position: &Position, cell: Cell) -> Value {
        self.value(&position.after(cell).unwrap()).for_previous_mover()
    }
}

/// A claim must have the true result, and may overstate only how long it takes.
#[track_caller]
pub fn assert_sound(claim: Value, truth: Value, position: &Position) {
    let holds = claim.sign() == truth.sign() && claim.plies() >= truth.plies();
    assert!(holds, "{claim:?} claimed, {truth:?} true in {}", describe(position));
}

pub fn describe(position: &Position) -> String {
    format!("{}: {}", position.rules(), moves_text(position.moves()))
}

/// Plays a whole game, X's level first, and returns how it stood at the end.
pub fn play_out(game: &str, levels: [Level; 2], limit: &Limit, random: &mut Random) -> Position {
    let mut position = position(game, "");
    // Making an engine's tables costs more than a short search, so each side keeps its own.
    let mut engines = [Engine::default(), Engine::default()];
    while position.outcome().is_none() {
        let side = position.to_move().index();
        let cell = engines[side].choose(levels[side], &position, limit, random);
        position.play(cell.unwrap()).unwrap();
    }
    position
}
