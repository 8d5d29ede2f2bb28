//! Playing the 3×3 games, which are small enough to solve outright.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    sight::Sight,
    traits::{HARD_SEARCH_RATE, LINE_LENGTH, Strategy, play_on, top_scoring},
    win_or_block::{self, ImmediateEffect, immediate_effect},
};
use crate::engine::{
    Analysis, Cell, Heading, Position, Random, Rules, Value,
    limit::{Budget, OutOfBudget},
    search::{Solution, SolvedMove, WinWithin, wins_within},
};

/// Hard sees this many plies ahead: all of classic and misère, but not all of vanishing.
const HARD_HORIZON: u16 = 9;

pub struct Solved;

/// Each game is solved once, when it is first needed.
pub(super) fn solution(rules: Rules) -> Arc<Solution> {
    static SOLUTIONS: Mutex<BTreeMap<Rules, Arc<Solution>>> = Mutex::new(BTreeMap::new());
    let mut solutions = SOLUTIONS.lock().unwrap_or_else(PoisonError::into_inner);
    Arc::clone(solutions.entry(rules).or_insert_with(|| Arc::new(Solution::of(rules))))
}

fn solved_moves(position: &Position) -> Vec<SolvedMove> {
    solution(position.rules()).moves(position)
}

/// Corrects the `value` of playing `cell`, which ignores history, if the move draws by repetition.
pub(super) fn value_with_repetition(position: &Position, cell: Cell, value: Value) -> Value {
    if position.repeats(cell) { Value::Draw } else { value }
}

/// Ranks a move for Expert: by value, then by whether it blocks (even in a lost game), then by
/// how likely the opponent is to go wrong.
fn preference(position: &Position, solved: &SolvedMove) -> impl Ord + Copy + use<> {
    (
        value_with_repetition(position, solved.cell, solved.value),
        immediate_effect(position, solved.cell),
        solved.win_chance,
    )
}

/// What it takes to notice that playing `cell` has this `value`.
fn sight_needed(position: &Position, cell: Cell, value: Value) -> Sight {
    let mover = position.to_move();
    let mut needed = Sight::for_win_in(value.plies().unwrap_or(0).div_ceil(2));
    let mut threats = position.threats(mover);
    if value < Value::Draw {
        needed += Sight::OPPOSING;
        threats = position.after(cell).map(|next| next.threats(mover.other())).unwrap_or_default();
    }
    if !threats.is_empty()
        && threats.iter().all(|threat| threat.line.heading() == Heading::Diagonal)
    {
        needed += Sight::DIAGONAL;
    }
    needed
}

/// Best play by both sides, beginning with the best move of `analysis`.
fn expected_line(position: &Position, analysis: &Analysis) -> Vec<Cell> {
    let Some(best) = analysis.best() else { return Vec::new() };
    let solution = solution(position.rules());
    let length = analysis.value().and_then(Value::plies).map_or(LINE_LENGTH, usize::from);
    play_on(position, best, length, |position| solution.best_move(position))
}

impl Strategy for Solved {
    fn medium(&self, position: &Position) -> Vec<Cell> {
        win_or_block::on_small_board(position)
    }

    fn hard(&mut self, position: &Position, _: &mut Budget, mut random: Random) -> Vec<Cell> {
        if !random.happens(HARD_SEARCH_RATE) {
            return self.medium(position);
        }
        top_scoring(solved_moves(position).into_iter().map(|SolvedMove { cell, value, .. }| {
            let in_sight = value.plies().is_some_and(|plies| plies <= HARD_HORIZON);
            let seen_value = if in_sight { value } else { Value::Draw };
            (cell, (seen_value, win_or_block::score(position, cell)))
        }))
    }

    fn by_eye(&self, sight: Sight, position: &Position, _: Random) -> Vec<Cell> {
        top_scoring(solved_moves(position).into_iter().map(|SolvedMove { cell, value, .. }| {
            if value != Value::Draw && sight >= sight_needed(position, cell, value) {
                (cell, (value, immediate_effect(position, cell)))
            } else {
                (cell, (Value::Draw, ImmediateEffect::Nothing))
            }
        }))
    }

    fn expert(&mut self, position: &Position, _: &mut Budget, _: Random) -> Vec<Cell> {
        let moves = solved_moves(position);
        let best = moves.iter().map(|solved| solved.value).max();
        // The second player at vanishing can be lost from the start. With only the longest defence,
        // a game that was won once could be played again move for move.
        if position.moves().len() == 1
            && let Some(Value::Loss { plies }) = best
        {
            let one_move_sooner = Value::Loss { plies: plies.saturating_sub(2) };
            let defences = moves.iter().filter(|solved| solved.value >= one_move_sooner);
            return defences.map(|solved| solved.cell).collect();
        }
        top_scoring(moves.iter().map(|solved| (solved.cell, preference(position, solved))))
    }

    fn wins_within(
        &mut self,
        position: &Position,
        question: WinWithin,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        wins_within(&mut position.clone(), question, budget)
    }

    fn analyze(&mut self, position: &Position, _: &mut Budget) -> Analysis {
        let mut moves = solved_moves(position);
        moves.sort_by_cached_key(|solved| Reverse(preference(position, solved)));
        let moves = moves.into_iter().map(|solved| (solved.cell, Some(solved.value)));
        let mut analysis = Analysis::new(moves.collect());
        let threats = position.threats(position.to_move().other());
        if let Some(threat) = threats.first() {
            analysis.threat = vec![threat.cell];
        }
        analysis.line = expected_line(position, &analysis);
        analysis
    }
}
