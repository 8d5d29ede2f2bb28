//! A depth-bounded AND/OR search for a win in so many moves. It skips no move, and stops only
//! where the attacker has too few moves left to fill any line of small boards.

use std::array;

use super::bitboard::Bitboard;
use crate::engine::{
    Mark,
    limit::{Budget, OutOfBudget},
    rules::ultimate::{LINES, has_line},
    search::{WinWithin, bits::each},
};

/// Stands for the number of moves to a win that is impossible. It is more than a game can last.
const NEVER: u32 = 100;

pub fn bitboard_wins_within(
    state: &Bitboard,
    question: WinWithin,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    budget.tick()?;
    let is_attacking = state.side_to_move() == question.attacker;
    if state.is_over() {
        return Ok(state.winner() == Some(question.attacker));
    }
    if moves_needed(state, question.attacker) > question.turns(state.side_to_move()).into() {
        return Ok(false);
    }
    if state.can_win_now() {
        return Ok(is_attacking);
    }
    let question = WinWithin { plies: question.plies - 1, ..question };
    for mv in state.moves() {
        // One win is enough for the attacker, and one escape for the defender.
        if bitboard_wins_within(&state.after(mv), question, budget)? == is_attacking {
            return Ok(is_attacking);
        }
    }
    Ok(!is_attacking)
}

/// The fewest moves in which `mark` could win, if it could play anywhere and met no defence.
fn moves_needed(state: &Bitboard, mark: Mark) -> u32 {
    let per_board: [u32; 9] = array::from_fn(|board| moves_to_take_board(state, mark, board));
    let per_line = LINES.iter().map(|&line| each(line).map(|board| per_board[board]).sum());
    per_line.min().unwrap_or(NEVER)
}

fn moves_to_take_board(state: &Bitboard, mark: Mark, board: usize) -> u32 {
    let held = state.small_board(board);
    let own = held[mark.index()];
    let opposing = held[mark.other().index()];
    if has_line(opposing) {
        return NEVER;
    }
    let open_lines = LINES.iter().filter(|&line| line & opposing == 0);
    open_lines.map(|line| (line & !own).count_ones()).min().unwrap_or(NEVER)
}
