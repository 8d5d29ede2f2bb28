use super::{
    solver::{Solver, plies_of},
    *,
};
use crate::engine::{Outcome, Rules};

/// Whether `attacker` can force a win within `plies`, by trying every move with no pruning.
fn wins(position: &Position, attacker: Mark, plies: u16) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(attacker);
    }
    if plies == 0 {
        return false;
    }
    let mut results = children(position).map(|(_, next)| wins(&next, attacker, plies - 1));
    if position.to_move() == attacker { results.any(|won| won) } else { results.all(|won| won) }
}

fn puzzle(game: &str, turns: u16, seed: u64) -> Puzzle {
    Puzzle::generate(rules(game), turns, seed, &ample())
        .unwrap_or_else(|| panic!("no {game} in {turns}"))
}

#[test]
fn the_bounded_search_agrees_with_negamax_on_the_length_of_every_win() {
    let mut random = Random::from_seed(21);
    for (game, plies) in
        [("4x4x3", 4), ("5x3x3", 3), ("4x4", 6), ("5x4x4", 9), ("6x4x4", 13), ("misere", 2)]
    {
        let mut negamax = Negamax::default();
        let mut solver = Solver::default();
        let mut won = 0;
        for round in 0..30 {
            let position = random_position(game, plies + round % 3, &mut random);
            let truth = negamax.value(&position);
            for attacker in Mark::BOTH {
                let is_mover = attacker == position.to_move();
                let is_winner = if is_mover { truth > Value::Draw } else { truth < Value::Draw };
                for within in 0..10 {
                    let expected = is_winner && truth.plies() <= Some(within);
                    let found = solver.wins(&position, attacker, within, &mut ample().start());
                    assert_eq!(found, Ok(expected), "{attacker} {within} {}", describe(&position));
                    won += usize::from(expected);
                }
            }
        }
        assert!(won > 0, "{game}");
    }
}

#[test]
fn a_puzzle_has_exactly_its_solutions_and_no_shorter_win() {
    for (game, longest) in [
        ("classic", 3),
        ("misere", 3),
        ("vanishing", 4),
        ("ultimate", 3),
        ("4x4", 3),
        ("5x5", 3),
        ("9x9x5", 2),
    ] {
        for turns in 1..=longest {
            let Puzzle { position, solutions, .. } = puzzle(game, turns, turns.into());
            let mover = position.to_move();
            let plies = plies_of(turns, position.rules());
            let winning = children(&position).filter(|(_, next)| wins(next, mover, plies - 1));
            let winning_cells: Vec<Cell> = winning.map(|(cell, _)| cell).collect();
            assert_eq!(winning_cells, solutions, "{}", describe(&position));
            assert!(!solutions.is_empty() && !wins(&position, mover, plies - 1));
        }
    }
}

#[test]
fn the_longest_puzzle_of_every_game_is_solved_by_its_answers_in_exactly_its_length() {
    for (game, rules) in Rules::NAMED {
        let turns = *Puzzle::lengths(rules).end();
        let mut task = puzzle(game, turns, 1).into_task();
        let mut moves = 0;
        let mover = task.position.to_move();
        let end = loop {
            let answer = task.answer(&ample()).unwrap();
            moves += 1;
            match task.judge(answer.cell, 0, &ample()).unwrap() {
                Ruling::Continues(next) => task = next,
                Ruling::Solved(end, _) => break end,
                Ruling::Wrong(end, _) => panic!("refused: {}", describe(&end)),
            }
        };
        assert_eq!(end.outcome(), Some(Outcome::Win(mover)), "{game}");
        assert_eq!(moves, turns, "{game}");
    }
}

#[test]
fn a_slower_win_is_refuted_by_the_defence_that_makes_it_too_slow() {
    // c3 wins at once. a2 makes a fork, which is one move too slow.
    let task = Task { position: position("classic", "a1 b1 b2 c1"), goal: Goal::Win { turns: 1 } };
    let Some(Ruling::Wrong(_, Some(reply))) = task.judge(cell("a2"), 0, &ample()) else {
        panic!("a2 was not refuted")
    };
    assert!(cells("a3 c2 c3").contains(&reply.cell), "{} blocks no threat", reply.cell);
}

#[test]
fn a_missed_win_comes_back_once_and_only_for_a_person() {
    let missed = |moves, marks: &[Mark], done: &[Position]| {
        let games = [PastGame { game: position("classic", moves), marks: marks.to_vec() }];
        missed_win(&games, done, &ample())
    };
    let drawn = "a1 b1 c1 b2 b3 a2 c2 c3 a3";
    let task = missed(drawn, &[Mark::X], &[]).unwrap();
    assert_eq!(task, Task { position: position("classic", "a1 b1"), goal: Goal::Win { turns: 3 } });
    assert_eq!(missed(drawn, &[Mark::X], &[task.position]), None);
    assert_eq!(missed(drawn, &[Mark::O], &[]), None);
    assert_eq!(missed("a1 b1 b2 c3 a3 a2 c1", &Mark::BOTH, &[]), None);
}
