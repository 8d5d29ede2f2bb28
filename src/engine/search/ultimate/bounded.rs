//! A depth-bounded AND/OR search for a win in so many moves. It skips no move, and stops only
//! where the attacker has too few moves left to fill any line of small boards.

use super::bitboard::Bitboard;
use crate::engine::{
    Mark,
    limit::{Budget, OutOfBudget},
    rules::ultimate::{LINES, has_line},
    search::{WinWithin, bits::each},
};

pub fn bitboard_wins_within(
    state: &Bitboard,
    question: WinWithin,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    budget.tick()?;
    let is_attacking = state.to_move() == question.attacker;
    if state.is_over() {
        return Ok(state.winner() == Some(question.attacker));
    } else if moves_needed(state, question.attacker) > question.turns(state.to_move()).into() {
        return Ok(false);
    } else if state.can_win_now() {
        return Ok(is_attacking);
    }
    let question = WinWithin { plies: question.plies - 1, ..question };
    for mv in state.moves() {
        if bitboard_wins_within(&state.after(mv), question, budget)? == is_attacking {
            return Ok(is_attacking);
        }
    }
    Ok(!is_attacking)
}

/// The fewest moves in which `mark` could win, with no opponent and no one sending it anywhere.
fn moves_needed(state: &Bitboard, mark: Mark) -> u32 {
    const NEVER: u32 = 100;
    let needs: [u32; 9] = std::array::from_fn(|board| {
        let held = state.small_board(board);
        let (own, opposing) = (held[mark.index()], held[mark.other().index()]);
        let open = LINES.iter().filter(|&line| line & opposing == 0 && !has_line(opposing));
        open.map(|line| (line & !own).count_ones()).min().unwrap_or(NEVER)
    });
    LINES.iter().map(|&line| each(line).map(|board| needs[board]).sum()).min().unwrap_or(NEVER)
}
