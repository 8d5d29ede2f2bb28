use super::{
    solver::{Solver, plies_of},
    *,
};
use crate::engine::{Outcome, Rules};

/// By trying every move through the rules, with no pruning.
fn wins(position: &Position, attacker: Mark, plies: u16) -> bool {
    match (position.outcome(), plies) {
        (Some(outcome), _) => outcome == Outcome::Win(attacker),
        (None, 0) => false,
        _ if position.to_move() == attacker => {
            children(position).any(|(_, it)| wins(&it, attacker, plies - 1))
        }
        _ => children(position).all(|(_, it)| wins(&it, attacker, plies - 1)),
    }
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
        let (mut negamax, mut solver, mut won) = (Negamax::default(), Solver::default(), 0);
        for extra in (0..30).map(|it| it % 3) {
            let position = random_position(game, plies + extra, &mut random);
            let (truth, mover) = (negamax.value(&position), position.to_move());
            for (attacker, within) in
                Mark::BOTH.into_iter().flat_map(|it| (0..10).map(move |plies| (it, plies)))
            {
                let is_theirs =
                    if attacker == mover { truth > Value::Draw } else { truth < Value::Draw };
                let found = solver.wins(&position, attacker, within, &mut ample().start());
                assert_eq!(
                    found,
                    Ok(is_theirs && truth.plies() <= Some(within)),
                    "{attacker} {within} {}",
                    describe(&position)
                );
                won += usize::from(found == Ok(true));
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
            let (mover, plies) = (position.to_move(), plies_of(turns, position.rules()));
            let working = children(&position).filter(|(_, next)| wins(next, mover, plies - 1));
            assert_eq!(
                Vec::from_iter(working.map(|(cell, _)| cell)),
                solutions,
                "{}",
                describe(&position)
            );
            assert!(!solutions.is_empty() && !wins(&position, mover, plies - 1));
        }
    }
}

#[test]
fn the_longest_puzzle_of_every_game_is_solved_by_its_answers_in_exactly_its_length() {
    for (game, rules) in Rules::NAMED {
        let turns = *Puzzle::lengths(rules).end();
        let (mut task, mut moves) = (puzzle(game, turns, 1).task(), 1);
        let mover = task.position.to_move();
        let end = loop {
            match task.rule_on(task.answer(&ample()).unwrap().cell, 0, &ample()).unwrap() {
                Ruling::Continues(next) => (task, moves) = (next, moves + 1),
                Ruling::Solved(end, _) => break end,
                Ruling::Wrong(end, _) => panic!("refused: {}", describe(&end)),
            }
        };
        assert_eq!((end.outcome(), moves), (Some(Outcome::Win(mover)), turns), "{game}");
    }
}

#[test]
fn a_slower_win_is_refuted_by_the_defence_that_makes_it_too_slow() {
    // c3 wins at once. a2 makes a fork, which is one move too slow.
    let task = Task { position: position("classic", "a1 b1 b2 c1"), goal: Goal::Win { turns: 1 } };
    let Some(Ruling::Wrong(_, Some(reply))) = task.rule_on(cell("a2"), 0, &ample()) else {
        panic!()
    };
    assert!(matches!(reply.reason, Some(Reason::BlocksOne(_))));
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
    assert_eq!(
        (missed(drawn, &[Mark::X], &[task.position]), missed(drawn, &[Mark::O], &[])),
        (None, None)
    );
    assert_eq!(missed("a1 b1 b2 c3 a3 a2 c1", &Mark::BOTH, &[]), None);
}
