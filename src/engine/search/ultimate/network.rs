//! The network that judges ultimate's positions and moves, for the player to move.
//!
//! Each fact about a position is a feature with an embedding, and the first layer is their sum.
//! From that come a logit for each move and, by way of one more layer, the value.

use super::bitboard::{Bitboard, Move};
use crate::engine::{
    rules::ultimate::{ALL_PLACES, Places, completions, has_line},
    search::{
        bits::each,
        network::{ACTIVATION_SCALE, Dense, LANES, Reader, Vector},
    },
};

pub const SHIPPED_WEIGHTS: &[u8] = include_bytes!("../../../../assets/ultimate.bin");

/// The numbers in the first layer, and in the one before the value.
pub const CHANNELS: usize = 192;
pub const HIDDEN: usize = 16;
pub const MOVES: usize = 81;

// A player's features in one small board. The first two have one for each place.
const MARK: usize = 0;
const WINNING_PLACE: usize = 9;
const HAS_WON: usize = 18;
const CANNOT_WIN: usize = 19;
const WOULD_WIN_THE_GAME: usize = 20;
const PLAYER_FEATURES: usize = 21;
// A small board has those of the mover, those of the opponent, and then these.
const IS_FORCED: usize = 2 * PLAYER_FEATURES;
const IS_CLOSED: usize = IS_FORCED + 1;
const CAN_BE_TAKEN_NOW: usize = IS_FORCED + 2;
const BOARD_FEATURES: usize = IS_FORCED + 3;
// The position has those of the nine small boards, and then these.
const HAS_FREE_CHOICE: usize = 9 * BOARD_FEATURES;
const ALWAYS: usize = HAS_FREE_CHOICE + 1;
pub const FEATURES: usize = ALWAYS + 1;

/// Tells `found` the number of each feature that holds in `state`.
#[inline]
pub fn features(state: &Bitboard, mut found: impl FnMut(usize)) {
    let mover = state.side_to_move();
    for (player, mark) in [mover, mover.other()].into_iter().enumerate() {
        let first = |board| board * BOARD_FEATURES + player * PLAYER_FEATURES;
        let mut in_each = |boards: Places, feature| {
            for board in each(boards) {
                found(first(board) + feature);
            }
        };
        in_each(state.won(mark), HAS_WON);
        in_each(completions(state.won(mark)) & state.open(), WOULD_WIN_THE_GAME);
        for board in each(state.open()) {
            for place in each(state.held(mark, board)) {
                found(first(board) + MARK + place);
            }
            for place in each(state.winning_places(mark, board)) {
                found(first(board) + WINNING_PLACE + place);
            }
            if !has_line(ALL_PLACES & !state.held(mark.other(), board)) {
                found(first(board) + CANNOT_WIN);
            }
        }
    }
    for board in each(ALL_PLACES & !state.open()) {
        found(board * BOARD_FEATURES + IS_CLOSED);
    }
    for board in each(state.playable()) {
        if state.winning_places(mover, board) != 0 {
            found(board * BOARD_FEATURES + CAN_BE_TAKEN_NOW);
        }
    }
    if state.playable().is_power_of_two() {
        found(state.playable().ilog2() as usize * BOARD_FEATURES + IS_FORCED);
    } else {
        found(HAS_FREE_CHOICE);
    }
    found(ALWAYS);
}

pub type Activation = Vector<{ CHANNELS / LANES }>;

pub struct Network {
    embeddings: Vec<Activation>,
    hidden: Dense<{ CHANNELS / LANES }>,
    value: Dense<{ HIDDEN / LANES }>,
    policy: Dense<{ CHANNELS / LANES }>,
}

impl Network {
    pub fn read(file: &[u8]) -> Self {
        let mut reader = Reader::new(file);
        Self {
            embeddings: reader.vectors(FEATURES),
            hidden: reader.dense(HIDDEN),
            value: reader.dense(1),
            policy: reader.dense(MOVES),
        }
    }

    /// The first layer.
    pub fn activation(&self, state: &Bitboard) -> Activation {
        // Listing the features first lets the sum stay in the processor's registers.
        let mut listed = [0_u16; FEATURES];
        let mut count = 0;
        features(state, |feature| {
            listed[count] = feature as u16;
            count += 1;
        });
        let mut sum = Activation::ZERO;
        for &feature in &listed[..count] {
            sum = sum + &self.embeddings[usize::from(feature)];
        }
        sum.relu()
    }

    /// The log-odds of the mover's score.
    pub fn value(&self, activation: &Activation) -> f32 {
        let hidden = self.hidden.outputs(activation).relu();
        self.value.output(0, &hidden) as f32 / ACTIVATION_SCALE as f32
    }

    /// How likely `mv` is to be best, as a logit to compare with those of the other moves.
    pub fn policy(&self, activation: &Activation, mv: Move) -> f32 {
        self.policy.output(mv.index(), activation) as f32 / ACTIVATION_SCALE as f32
    }
}
