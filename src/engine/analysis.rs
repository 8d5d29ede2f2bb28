//! What a position and its moves are worth.

use std::cmp::Reverse;

use super::{Cell, Value, twins::Twins};

/// A legal move and its value, if that is proven.
pub(super) type RatedMove = (Cell, Option<Value>);

/// Estimates stay within these bounds, so that none looks like a proof.
const MIN_ESTIMATE: f64 = 0.01;
const MAX_ESTIMATE: f64 = 0.99;
const EVEN_CHANCE: f64 = 0.5;

/// The worth of a position and of every legal move in it. A value is given only when proven.
///
/// In vanishing, values leave the game's history aside: they hold for the marks on the board and
/// their ages, as if no position had come up before. A move valued as a win or a loss can
/// therefore end the actual game in a draw, by repeating a position for the third time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    value: Option<Value>,
    moves: Vec<RatedMove>,
    /// The expected score, in thousandths, of each unproven move that was searched.
    estimates: Vec<(Cell, u16)>,
    pub(super) line: Vec<Cell>,
    pub(super) threat: Vec<Cell>,
}

impl Analysis {
    /// Takes every legal move, in the engine's order of preference.
    pub(super) fn new(mut moves: Vec<RatedMove>) -> Self {
        moves.sort_by_key(|&(_, value)| Reverse(value.unwrap_or(Value::Draw)));
        let value = proven_value(moves.iter().map(|&(_, value)| value));
        Self { value, moves, ..Self::default() }
    }

    /// Adds the knowledge that no move wins, which makes one drawing move the best.
    pub(super) fn with_no_win(mut self) -> Self {
        if let Some(draw) = self.moves.iter().position(|&(_, value)| value == Some(Value::Draw)) {
            self.moves[..=draw].rotate_right(1);
            self.value = Some(Value::Draw);
        }
        self
    }

    /// Adds the expected scores of the unproven moves. The order of the moves comes from a deeper
    /// search than most of the scores, so each score is capped at that of the move before it.
    pub(super) fn with_estimates(mut self, estimate: impl Fn(Cell) -> Option<f64>) -> Self {
        let mut cap = if self.value == Some(Value::Draw) { EVEN_CHANCE } else { MAX_ESTIMATE };
        for (index, &(cell, value)) in self.moves.iter().enumerate() {
            if let Some(value) = value {
                cap = value.chance().clamp(MIN_ESTIMATE, cap);
                continue;
            }
            let chance = match estimate(cell) {
                Some(chance) => chance,
                // The best move needs a score even if there was no time to search it.
                None if index == 0 => EVEN_CHANCE,
                None => continue,
            };
            cap = chance.clamp(MIN_ESTIMATE, cap);
            self.estimates.push((cell, thousandths(cap)));
        }
        self
    }

    /// Lists each move's mirror images after it, with the same worth.
    pub(super) fn with_twins(mut self, twins: &Twins) -> Self {
        fn repeated<T: Copy>(list: &[(Cell, T)], twins: &Twins) -> Vec<(Cell, T)> {
            let with_twins = |&(cell, worth): &(Cell, T)| {
                twins.of(cell).into_iter().map(move |twin| (twin, worth))
            };
            list.iter().flat_map(with_twins).collect()
        }
        if twins.exist() {
            self.moves = repeated(&self.moves, twins);
            self.estimates = repeated(&self.estimates, twins);
        }
        self
    }

    /// Puts the moves that `is_preferred` before the others of the same proven value, or of none.
    pub(super) fn prefer(&mut self, is_preferred: impl Fn(Cell) -> bool) {
        let alike = self.moves.chunk_by_mut(|(_, one), (_, other)| one == other);
        for moves in alike {
            moves.sort_by_key(|&(cell, _)| !is_preferred(cell));
        }
    }

    /// Turns each proven win into the highest estimate.
    pub(super) fn doubt_wins(&mut self) {
        for (cell, value) in &mut self.moves {
            if value.take_if(|value| *value > Value::Draw).is_some() {
                self.estimates.push((*cell, thousandths(MAX_ESTIMATE)));
                self.value = None;
            }
        }
    }

    /// Takes in a proof from elsewhere that no move is better than `loss`.
    pub(crate) fn prove_the_rest(&mut self, loss: Value) {
        for (_, value) in &mut self.moves {
            value.get_or_insert(loss);
        }
        self.value = proven_value(self.moves.iter().map(|&(_, value)| value));
    }

    /// The position's worth for the player to move.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// The best move, proven or estimated.
    pub fn best(&self) -> Option<Cell> {
        self.moves.first().map(|&(cell, _)| cell)
    }

    /// Every legal move with its worth, the best first.
    pub fn moves(&self) -> impl Iterator<Item = (Cell, Option<Value>)> {
        self.moves.iter().copied()
    }

    /// The worth of playing `cell`.
    pub fn value_of(&self, cell: Cell) -> Option<Value> {
        self.moves().find(|&(other, _)| other == cell).and_then(|(_, value)| value)
    }

    /// The moves that are not proven to lose.
    pub(crate) fn playable(&self) -> impl Iterator<Item = Cell> {
        self.moves()
            .filter(|(_, value)| value.is_none_or(|value| value >= Value::Draw))
            .map(|(cell, _)| cell)
    }

    /// The expected score of the player to move, from 0 to 1, with a draw as a half. It is exactly
    /// 1, 0.5 or 0 where the value is proven, and none in a finished game.
    ///
    /// Estimates are calibrated for gomoku and ultimate, and cautious on other boards.
    pub fn chance(&self) -> Option<f64> {
        self.chance_of(self.best()?)
    }

    /// The expected score after playing `cell`, on the scale of [`Analysis::chance`]; none if that
    /// move was not searched.
    pub fn chance_of(&self, cell: Cell) -> Option<f64> {
        if let Some(value) = self.value_of(cell) {
            return Some(value.chance());
        }
        let &(_, thousandths) = self.estimates.iter().find(|&&(other, _)| other == cell)?;
        Some(f64::from(thousandths) / 1000.0)
    }

    /// The expected play, beginning with the best move. For a proven win it runs to the winning
    /// move, against the best defence that the search can follow so far.
    pub fn line(&self) -> &[Cell] {
        &self.line
    }

    /// How the opponent would win if it were their move: their moves, and the forced replies
    /// between. It is empty if no such win is found, and always in misère and ultimate.
    pub fn threat(&self) -> &[Cell] {
        &self.threat
    }
}

fn thousandths(chance: f64) -> u16 {
    (chance * 1000.0).round() as u16
}

/// Gives `cell` a proven `win`. Where `moves` has a mirror image in its stead, it takes that place.
pub(super) fn record_win(moves: &mut [RatedMove], cell: Cell, win: Value, twins: &Twins) {
    let alike = twins.of(cell);
    if let Some(listed) = moves.iter_mut().find(|(other, _)| alike.contains(other))
        && listed.1 < Some(win)
    {
        *listed = (cell, Some(win));
    }
}

/// A position's value, given those of its moves. It is proven once a move wins or all are proven.
pub(super) fn proven_value(moves: impl Iterator<Item = Option<Value>> + Clone) -> Option<Value> {
    let all_proven = moves.clone().all(|value| value.is_some());
    let best = moves.flatten().max()?;
    (all_proven || best > Value::Draw).then_some(best)
}
