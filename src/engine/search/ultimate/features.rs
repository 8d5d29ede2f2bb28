//! The facts about a position that the network is told, each as a number below [`FEATURES`].
//!
//! They come in groups of nine, mostly with one for each small board. A move is called safe here
//! if the small board that it sends to is open, and has no winning place for the opponent.

use super::bitboard::Bitboard;
use crate::engine::{
    Mark,
    rules::ultimate::{ALL_PLACES, LINES, Places, completions, has_line},
    search::bits::each,
};

const GROUP_SIZE: usize = 9;

// A player's groups. The first two are nine groups each, of the places in one small board.
const MARKS: usize = 0;
const WINNING_PLACES: usize = 9;
const HAS_WON: usize = 18;
const CANNOT_WIN: usize = 19;
const WOULD_WIN_THE_GAME: usize = 20;
const IS_IN_NO_OPEN_LINE: usize = 21;
const CAN_BE_TAKEN_SAFELY: usize = 22;
const HAS_NO_SAFE_MOVE: usize = 23;
const PLAYER_GROUPS: usize = 24;

// A position has the mover's groups, then the opponent's, and then these.
const IS_CLOSED: usize = 2 * PLAYER_GROUPS;
const IS_FORCED: usize = IS_CLOSED + 1;
const CAN_BE_TAKEN_NOW: usize = IS_CLOSED + 2;
const CAN_BE_SENT_TO: usize = IS_CLOSED + 3;
const CAN_BE_SENT_TO_BY_TAKING: usize = IS_CLOSED + 4;
/// One for each number of safe moves, up to eight or more.
const SAFE_MOVE_COUNT: usize = IS_CLOSED + 5;
/// The last group has only two: one for a free choice, and one that always holds, as a bias.
const LAST: usize = IS_CLOSED + 6;
const HAS_FREE_CHOICE: Places = 0b01;
const BIAS: Places = 0b10;

pub const FEATURES: usize = LAST * GROUP_SIZE + 2;

const GROUPS_PER_WORD: usize = 7;
const FEATURES_PER_WORD: usize = GROUPS_PER_WORD * GROUP_SIZE;

/// The features that hold in one position, with a bit for each.
#[derive(Default)]
pub struct Features([u64; FEATURES.div_ceil(FEATURES_PER_WORD)]);

impl Features {
    pub fn of(state: &Bitboard) -> Self {
        let mover = state.to_move;
        let mut features = Self::default();
        features.add_player(state, mover, 0);
        features.add_player(state, mover.other(), PLAYER_GROUPS);
        features.add_moves(state);
        features.add(IS_CLOSED, ALL_PLACES & !state.open);
        features.add(LAST, BIAS);
        features
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        let words = self.0.into_iter().enumerate();
        words.flat_map(|(index, word)| each(word).map(move |bit| index * FEATURES_PER_WORD + bit))
    }

    fn add(&mut self, group: usize, members: Places) {
        let first_bit = group % GROUPS_PER_WORD * GROUP_SIZE;
        self.0[group / GROUPS_PER_WORD] |= u64::from(members) << first_bit;
    }

    fn add_player(&mut self, state: &Bitboard, mark: Mark, first_group: usize) {
        let mut add = |group, members| self.add(first_group + group, members);
        let open = state.open;
        for board in each(open) {
            add(MARKS + board, state.held(mark, board));
            add(WINNING_PLACES + board, state.winning_places(mark, board));
        }

        let won = state.won(mark);
        let winnable = those(open, |board| has_line(!state.held(mark.other(), board)));
        add(HAS_WON, won);
        add(CANNOT_WIN, open & !winnable);
        add(WOULD_WIN_THE_GAME, open & completions(won));
        add(IS_IN_NO_OPEN_LINE, in_no_line(won | winnable));

        let safe = safe_places(state, mark);
        add(
            CAN_BE_TAKEN_SAFELY,
            those(open, |board| state.winning_places(mark, board) & safe != 0),
        );
        add(HAS_NO_SAFE_MOVE, those(open, |board| state.free(board) & safe == 0));
    }

    fn add_moves(&mut self, state: &Bitboard) {
        let mover = state.to_move;
        let playable = state.playable;
        let safe = safe_places(state, mover);
        let mut safe_moves = 0;
        for board in each(playable) {
            self.add(CAN_BE_SENT_TO, state.free(board));
            self.add(CAN_BE_SENT_TO_BY_TAKING, state.winning_places(mover, board));
            safe_moves += (state.free(board) & safe).count_ones() as usize;
        }
        self.add(SAFE_MOVE_COUNT, 1 << safe_moves.min(GROUP_SIZE - 1));
        self.add(
            CAN_BE_TAKEN_NOW,
            those(playable, |board| state.winning_places(mover, board) != 0),
        );
        if playable.is_power_of_two() {
            self.add(IS_FORCED, playable);
        } else {
            self.add(LAST, HAS_FREE_CHOICE);
        }
    }
}

/// The places, in any small board, where a move by `mark` is safe.
fn safe_places(state: &Bitboard, mark: Mark) -> Places {
    those(state.open, |board| state.winning_places(mark.other(), board) == 0)
}

/// Those of `boards` that are no part of a whole line of them.
fn in_no_line(boards: Places) -> Places {
    let whole_lines = LINES.into_iter().filter(|line| line & boards == *line);
    whole_lines.fold(boards, |rest, line| rest & !line)
}

/// Those of `boards` that pass `test`.
fn those(boards: Places, test: impl Fn(usize) -> bool) -> Places {
    each(boards).fold(0, |passed, board| passed | Places::from(test(board)) << board)
}
