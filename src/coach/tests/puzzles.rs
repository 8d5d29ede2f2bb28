use super::*;
use crate::coach::facts::pattern::PatternKind;
use crate::{
    coach::{
        hint::solver::{Solver, plies_of},
        practice::{
            Goal, Ruling, Task,
            board_key::BoardKey,
            idea::{Idea, Nudge},
            missed::{Miss, PastGame, missed_wins},
            puzzle::Puzzle,
        },
    },
    engine::{Line, Outcome, RegionState, Rules, Size},
};

/// Whether `attacker` can force a win within `plies`, by trying every move with no pruning.
pub(crate) fn wins(position: &Position, attacker: Mark, plies: u16) -> bool {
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
    Puzzle::generate(rules(game), turns, seed, &BTreeSet::new(), &ample())
        .unwrap_or_else(|| panic!("no {game} in {turns}"))
}

#[test]
fn the_bounded_search_agrees_with_negamax_on_the_length_of_every_win() {
    let mut random = Random::from_seed(21);
    for (game, plies) in
        [("4x4x3", 6), ("5x3x3", 5), ("4x4", 7), ("5x4x4", 10), ("6x4x4", 14), ("misere", 2)]
    {
        let mut negamax = Negamax::default();
        let limit = ample();
        let mut solver = Solver::new(&limit);
        let mut won = 0;
        for round in 0..15 {
            let position = random_position(game, plies + round % 3, &mut random);
            let truth = negamax.value(&position);
            for attacker in Mark::BOTH {
                let is_mover = attacker == position.to_move();
                let is_winner = if is_mover { truth > Value::Draw } else { truth < Value::Draw };
                for within in 0..10 {
                    let expected = is_winner && truth.plies() <= Some(within);
                    let found = solver.wins(&position, attacker, within);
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
            assert!(turns == 1 || !is_forced(&position), "{}", describe(&position));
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
            let answer = task.answer(None, &ample()).unwrap();
            moves += 1;
            match task.judge(answer.cell, 0, &ample()).unwrap() {
                Ruling::Continues { next, .. } => task = next,
                Ruling::Solved(end, _) => break end,
                _ => panic!("refused: {}", describe(&task.position)),
            }
        };
        assert_eq!(end.outcome(), Some(Outcome::Win(mover)), "{game}");
        assert_eq!(moves, turns, "{game}");
    }
}

#[test]
fn a_slower_win_is_told_from_a_move_that_lets_the_win_go() {
    // c3 wins at once. a2 makes a fork, which is one move too slow.
    let task = Task { position: position("classic", "a1 b1 b2 c1"), goal: Goal::Win { turns: 1 } };
    assert_eq!(task.judge(cell("a2"), 0, &ample()), Some(Ruling::Slower));
    let Some(Ruling::Wrong(moves)) = task.judge(cell("b3"), 0, &ample()) else { panic!("b3 wins") };
    assert_eq!(moves[0].cell, cell("c3"));
}

/// Whether at most one move does not lose at once or to the reply.
pub(crate) fn is_forced(position: &Position) -> bool {
    let opponent = position.to_move().other();
    children(position).filter(|(_, next)| !wins(next, opponent, 1)).nth(1).is_none()
}

#[test]
fn classic_puzzles_come_once_each_until_they_run_out_and_none_begins_with_a_forced_move() {
    let classic = rules("classic");
    for turns in [2, 3] {
        let mut seen = BTreeSet::new();
        while let Some(puzzle) = Puzzle::generate(classic, turns, 7, &seen, &ample()) {
            assert!(seen.insert(BoardKey::of(&puzzle.position)));
        }
        let plies = plies_of(turns, classic);
        let is_puzzle = |position: &Position| {
            let mover = position.to_move();
            wins(position, mover, plies)
                && !wins(position, mover, plies - 1)
                && !is_forced(position)
        };
        let all = every_open_board("classic").filter(is_puzzle).map(|board| BoardKey::of(&board));
        assert_eq!(seen, all.collect(), "{turns}");
    }
}

#[test]
fn a_key_is_the_same_for_every_turn_and_mirror_image_and_never_changes() {
    let key = |game, moves| BoardKey::of(&position(game, moves));
    assert_eq!(key("classic", "a1 b1 b2"), key("classic", "b2 c2 c3"));
    assert_ne!(key("classic", "a1 b1 b2"), key("classic", "a1 c2 b2"));
    assert_ne!(key("vanishing", "a1 b1 b2"), key("vanishing", "b2 b1 a1"));
    assert_eq!(key("4x3x3", "a1 b1"), key("4x3x3", "d3 c3"));
    // Saved files hold these.
    assert_eq!(key("classic", "a1 b1 b2"), BoardKey(1_626_076_730));
}

#[test]
fn the_nudge_towards_a_forced_block_points_at_the_line_to_block() {
    // White's four must be blocked, and one of Black's two open threes then wins.
    let position = position("gomoku", "h8 a1 i8 a2 j8 a3 d12 o1 e12 o3 f12 a4");
    assert_eq!(Idea::of(&position, &cells("a5 g8 g12 h12 c12")), None);
    let task = Task { position, goal: Goal::Win { turns: 3 } };
    let column = Line { from: cell("a1"), to: cell("a5") };
    assert_eq!(task.nudge(None, &ample()), Some(Nudge::Line(column)));
}

#[test]
fn a_win_is_named_for_its_idea() {
    let idea = |game, start, moves| Idea::of(&position(game, start), &cells(moves));
    assert_eq!(idea("classic", "a1 b1 b2 c3", "a3 a2 c1"), Some(Idea::Pattern(PatternKind::Fork)));
    assert_eq!(idea("classic", "a1 b1", "b2 c3 a3 a2 c1"), Some(Idea::Threats));
    assert_eq!(idea("classic", "a1 b1", "c2 a3 c1 c3 b2 a2"), None);
    assert_eq!(idea("classic", "a1 b1", "c2 c1 a2 a3 b2"), Some(Idea::QuietMove));

    for seed in 0..20 {
        let Puzzle { position, solutions, .. } = puzzle("vanishing", 2, seed);
        let next = position.after(solutions[0]).unwrap();
        let cleared = next.oldest(next.to_move()).unwrap();
        let moves = [solutions[0], next.legal_moves()[0], cleared];
        assert_eq!(Idea::of(&position, &moves), Some(Idea::Fading), "{seed}");
    }

    let Puzzle { position, solutions, .. } = puzzle("ultimate", 1, 1);
    let end = position.after(solutions[0]).unwrap();
    let Some(Idea::Boards(line)) = Idea::of(&position, &solutions) else { panic!("no line") };
    for board in line.cells() {
        let region = end.regions()[Size::CLASSIC.index(board)];
        assert_eq!(region.state, RegionState::Won(position.to_move()));
    }
}

#[test]
fn a_missed_win_comes_back_once_and_only_for_a_person() {
    let date = jiff::civil::date(2026, 12, 20);
    let missed = |moves: &[&str], marks: &[Mark], done: &[Position]| {
        let past = |moves: &&str| PastGame {
            game: position("classic", moves),
            marks: marks.to_vec(),
            date,
            opponent: None,
        };
        let games: Vec<_> = moves.iter().map(past).collect();
        missed_wins(&games, done, 5, &ample())
    };
    let drawn = "a1 b1 c1 b2 b3 a2 c2 c3 a3";
    let mirrored = "c1 b1 a1 b2 b3 c2 a2 a3 c3";
    let task = Task { position: position("classic", "a1 b1"), goal: Goal::Win { turns: 3 } };
    let miss = Miss { date, opponent: None, played: cell("c1") };
    assert_eq!(missed(&[drawn, mirrored], &[Mark::X], &[]), [(task, miss)]);
    assert_eq!(missed(&[drawn], &[Mark::X], &[position("classic", "c1 b1")]), []);
    assert_eq!(missed(&[drawn], &[Mark::X], &[position("misere", "a1 b1")]).len(), 1);
    assert_eq!(missed(&[drawn], &[Mark::O], &[]), []);
    let dawdling = missed(&["a1 a2 b1 a3 b2 c3 c2"], &[Mark::X], &[]);
    let played: Vec<Cell> = dawdling.iter().map(|(_, miss)| miss.played).collect();
    assert_eq!(played, cells("b2"));
    let shortening = missed(&["a1 a2 a3 b3 c3 b1 c2"], &[Mark::X], &[]);
    let goals: Vec<Goal> = shortening.iter().map(|(task, _)| task.goal).collect();
    assert_eq!(goals, [3, 2, 1].map(|turns| Goal::Win { turns }));
    assert_eq!(missed(&["a1 b1 b2 c3 a3 a2 c1"], &[Mark::X], &[]), []);
}

fn missed_by_o(game: &str, moves: &str, done: &[Position]) -> Vec<(Task, Miss)> {
    let date = jiff::civil::date(2026, 12, 20);
    let past = PastGame { game: position(game, moves), marks: vec![Mark::O], date, opponent: None };
    missed_wins(&[past], done, 5, &ample())
}

#[test]
fn a_short_loss_comes_back_from_the_last_move_that_could_have_stopped_it() {
    for (game, moves, ply, defence) in [
        ("classic", "a1 b1 b2 c3 a3 a2 c1", 1, "b2"),
        ("classic", "a1 b2 b1 a3 c1", 3, "c1"),
        ("gomoku", "h8 h9 i8 g9 j8 a3 k8 g8 l8", 5, "g8"),
    ] {
        let [(task, miss)] = &missed_by_o(game, moves, &[])[..] else { panic!("{moves}") };
        assert_eq!(task.position, position(game, moves).at_ply(ply));
        assert!(matches!(task.judge(miss.played, 0, &ample()), Some(Ruling::Wrong(_))));
        assert!(matches!(task.judge(cell(defence), 0, &ample()), Some(Ruling::Solved(..))));
        assert_eq!(missed_by_o(game, moves, std::slice::from_ref(&task.position)), []);
    }
}

#[test]
fn a_missed_win_may_be_as_long_as_a_puzzle() {
    let Puzzle { position: start, .. } = puzzle("gomoku", 5, 0);
    let mover = start.to_move();
    let game = start.after(cell("a1")).unwrap().set_up_by(start.moves().len());
    let past = PastGame {
        game,
        marks: vec![mover],
        date: jiff::civil::date(2026, 12, 20),
        opponent: None,
    };
    let found = missed_wins(&[past], &[], 5, &ample());
    assert_eq!(found[0].0, Task { position: start, goal: Goal::Win { turns: 5 } });
}
