use std::collections::BTreeSet;

use super::*;
use crate::engine::{Mark, Outcome, Value, testing::*};

/// Every move that Expert might play.
fn expert_moves(position: &Position) -> Vec<Cell> {
    strategy_for(position.rules(), Setup::default()).expert(
        position,
        &mut ample().start(),
        Random::from_seed(0),
    )
}

fn cell_set(names: &str) -> BTreeSet<Cell> {
    cells(names).into_iter().collect()
}

/// The different moves that `level` plays in so many `tries`.
fn choices(level: Level, position: &Position, tries: usize) -> BTreeSet<Cell> {
    let mut random = Random::from_seed(1);
    (0..tries).map(|_| level.choose(position, &ample(), &mut random).unwrap()).collect()
}

/// The free cells where `mark` would make three in a row, found without the judge.
fn completing_cells(position: &Position, mark: Mark) -> BTreeSet<Cell> {
    let all_lines = "a1 b1 c1,a2 b2 c2,a3 b3 c3,a1 a2 a3,b1 b2 b3,c1 c2 c3,a1 b2 c3,c1 b2 a3";
    let has_two = |line: &Vec<Cell>| {
        line.iter().filter(|&&cell| position.mark_at(cell) == Some(mark)).count() == 2
    };
    let lines = all_lines.split(',').map(cells).filter(has_two);
    lines.flatten().filter(|&cell| position.mark_at(cell).is_none()).collect()
}

/// The wins, else the blocks, else nothing.
fn urgent_cells(position: &Position) -> BTreeSet<Cell> {
    let wins = completing_cells(position, position.to_move());
    if wins.is_empty() { completing_cells(position, position.to_move().other()) } else { wins }
}

/// The exact chance that `mark`, choosing evenly among `policy`, beats a random mover.
fn win_rate(position: &Position, mark: Mark, policy: &dyn Fn(&Position) -> Vec<Cell>) -> f64 {
    if let Some(outcome) = position.outcome() {
        return f64::from(outcome == Outcome::Win(mark));
    }
    let moves = if position.to_move() == mark { policy(position) } else { position.legal_moves() };
    let rates = moves.iter().map(|&cell| win_rate(&position.after(cell).unwrap(), mark, policy));
    rates.sum::<f64>() / moves.len() as f64
}

/// [`win_rate`] in the classic game, as X and as O.
fn win_percentages(policy: &dyn Fn(&Position) -> Vec<Cell>) -> [String; 2] {
    let start = position("classic", "");
    Mark::BOTH.map(|mark| format!("{:.2}", 100.0 * win_rate(&start, mark, policy)))
}

/// The longest game against every possible opponent, checking each ending on the way.
fn longest_game(position: &Position, expert: Mark, check: &dyn Fn(&Position)) -> usize {
    if position.outcome().is_some() {
        check(position);
        return position.moves().len();
    }
    // Vanishing can go on for ever, so a lost win must fail here rather than hang.
    assert!(position.moves().len() < 13, "no end to {}", describe(position));
    let is_experts_turn = position.to_move() == expert;
    let moves = if is_experts_turn { expert_moves(position) } else { position.legal_moves() };
    let children = moves.iter().map(|&cell| position.after(cell).unwrap());
    children.map(|next| longest_game(&next, expert, check)).max().unwrap()
}

#[test]
fn easy_plays_any_free_cell_even_with_a_win_on_offer() {
    let position = position("classic", "a1 a2 b1 b2");
    assert_eq!(choices(Level::Easy, &position, 100), position.legal_moves().into_iter().collect());
}

#[test]
fn medium_wins_else_blocks_else_plays_anywhere() {
    let medium =
        |position: &Position| strategy_for(position.rules(), Setup::default()).medium(position);
    for position in every_open_board("classic") {
        let urgent: Vec<Cell> = urgent_cells(&position).into_iter().collect();
        let expected = if urgent.is_empty() { position.legal_moves() } else { urgent };
        assert_eq!(medium(&position), expected, "{}", describe(&position));
    }
    assert_eq!(win_percentages(&medium), ["89.55", "69.97"]);
}

#[test]
fn hard_and_expert_never_miss_a_win_or_a_block() {
    for position in
        every_open_board("classic").filter(|position| !urgent_cells(position).is_empty())
    {
        let mut played = choices(Level::Hard, &position, 8);
        played.extend(expert_moves(&position));
        assert!(played.is_subset(&urgent_cells(&position)), "{}", describe(&position));
    }
}

#[test]
fn a_perfect_corner_opener_beats_hard_sometimes_and_medium_mostly() {
    for (level, expected) in [(Level::Hard, 150..=450), (Level::Medium, 850..=950)] {
        let mut random = Random::from_seed(2);
        let games =
            (0..1000).map(|_| play_out("classic", [Level::Expert, level], &ample(), &mut random));
        let wins = games.filter(|end| end.outcome() == Some(Outcome::Win(Mark::X))).count();
        assert!(expected.contains(&wins), "{level} lost {wins} of 1000");
    }
}

#[test]
fn expert_loses_no_line_of_play_with_either_mark() {
    for game in ["classic", "misere"] {
        for expert in Mark::BOTH {
            longest_game(&position(game, ""), expert, &|end| {
                assert_ne!(end.outcome(), Some(Outcome::Win(expert.other())), "{}", describe(end));
            });
        }
    }
}

#[test]
fn the_solved_values_are_exact_and_expert_keeps_to_the_shortest_win() {
    for game in ["classic", "misere"] {
        let mut negamax = Negamax::default();
        for position in every_open_board(game) {
            for (cell, value) in Analysis::of(&position, &ample()).moves() {
                assert_eq!(value, Some(negamax.of_move(&position, cell)));
            }
            for cell in expert_moves(&position) {
                assert_eq!(negamax.of_move(&position, cell), negamax.value(&position));
            }
        }
    }
}

#[test]
fn expert_beats_a_random_mover_as_often_as_safe_play_can_and_varies_its_opening() {
    assert_eq!(win_percentages(&expert_moves), ["99.48", "91.64"]);
    assert_eq!(choices(Level::Expert, &position("classic", ""), 40).len(), 4);
}

#[test]
fn expert_wins_vanishing_within_13_plies_whatever_o_does() {
    let longest = longest_game(&position("vanishing", ""), Mark::X, &|end| {
        assert_eq!(end.outcome(), Some(Outcome::Win(Mark::X)), "{}", describe(end));
    });
    assert_eq!(longest, 13);
}

#[test]
fn expert_has_more_than_one_defence_to_the_winning_opening_of_vanishing() {
    assert_eq!(expert_moves(&position("vanishing", "a2")), cells("c1 b2 c3"));
}

#[test]
fn medium_completes_a_line_in_misere_only_when_it_must() {
    for position in every_open_board("misere") {
        let losing = completing_cells(&position, position.to_move());
        if losing.len() < position.legal_moves().len() {
            assert!(choices(Level::Medium, &position, 6).is_disjoint(&losing));
        }
    }
}

#[test]
fn on_large_boards_easy_stays_close_and_medium_answers_an_open_three() {
    let lone = position("gomoku", "c3");
    let near = choices(Level::Easy, &lone, 100);
    assert_eq!(near, cell_set("b2 c2 d2 b3 d3 b4 c4 d4"));
    let three = position("gomoku", "g8 a1 h8 o1 i8");
    assert_eq!(choices(Level::Medium, &three, 20), cell_set("f8 j8"));
    let two = position("gomoku", "g8 a1 h8 o1");
    let extensions = choices(Level::Medium, &two, 40);
    assert!(extensions.contains(&cell("f8")) && extensions.contains(&cell("i8")));
    assert!(extensions.iter().all(|cell| cell.distance(two.moves()[0]) <= 2));
}

#[test]
fn a_lone_forced_block_needs_no_search() {
    let four = position("gomoku", "a8 a1 b8 c1 c8 e1 d8");
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        assert_eq!(choices(level, &four, 3), cell_set("e8"));
    }
    let one_node = Limit::nodes(1);
    let mut budget = one_node.start();
    let moves = strategy_for(four.rules(), Setup::default()).expert(
        &four,
        &mut budget,
        Random::from_seed(0),
    );
    assert_eq!(moves, cells("e8"));
    assert!(!budget.is_spent());
}

#[test]
fn every_level_has_a_legal_move_even_with_nothing_to_spend() {
    for game in ["classic", "vanishing", "misere", "ultimate", "4x4", "19x3x8", "7x7x7"] {
        for &level in Level::ALL {
            let end = play_out(game, [level; 2], &Limit::nodes(0), &mut Random::from_seed(3));
            assert!(end.outcome().is_some(), "{level} gave up on {}", describe(&end));
        }
    }
}

#[test]
fn expert_gives_away_no_proven_result_on_4x4_and_5x5() {
    let mut random = Random::from_seed(4);
    let limit = Limit::nodes(Limit::NODES_PER_SECOND);
    for game in ["4x4", "5x5"] {
        for plies in (1..14).step_by(3) {
            let position = random_position(game, plies, &mut random);
            let analysis = Analysis::of(&position, &ample());
            let played = Level::Expert.choose(&position, &limit, &mut random).unwrap();
            let kept = analysis.value_of(played).map(Value::sign);
            assert_eq!(kept, Some(analysis.value().unwrap().sign()), "{}", describe(&position));
        }
    }
}

#[test]
fn each_level_takes_three_quarters_of_the_decisive_games_from_the_one_below() {
    let mut random = Random::from_seed(5);
    for game in ["classic", "misere", "vanishing", "gomoku", "ultimate"] {
        for pair in Level::ALL.windows(2) {
            let weaker = pair[0];
            let stronger = pair[1];
            // The large games are slow, and a lead shows in few of them.
            let rounds = match (game, stronger) {
                ("gomoku" | "ultimate", Level::Expert) => 6,
                ("gomoku", _) => 20,
                ("ultimate", _) => 100,
                _ => 200,
            };
            let mut wins = 0;
            let mut losses = 0;
            for round in 0..rounds {
                let levels = if round % 2 == 0 { [weaker, stronger] } else { [stronger, weaker] };
                let end = play_out(game, levels, &Limit::nodes(3_000), &mut random);
                match end.outcome() {
                    Some(Outcome::Win(mark)) if levels[mark.index()] == stronger => wins += 1,
                    Some(Outcome::Win(_)) => losses += 1,
                    _ => {}
                }
            }
            assert!(wins > 0 && wins >= 3 * losses, "{game} {stronger}: {wins} to {losses}");
        }
    }
}

#[test]
fn replies_vary_with_the_seed_and_repeat_with_it() {
    let opening = |seed| {
        let mut position = position("9x9x5", "");
        let mut random = Random::from_seed(seed);
        for _ in 0..6 {
            let cell = Level::Expert.choose(&position, &Limit::nodes(1_000), &mut random);
            position.play(cell.unwrap()).unwrap();
        }
        position.moves().to_vec()
    };
    assert_eq!(opening(1), opening(1));
    let openings: BTreeSet<Vec<Cell>> = (0..5).map(opening).collect();
    assert!(openings.len() >= 4);
}

#[test]
fn the_games_that_count_as_drawn_are_those_that_the_prover_finds_drawn() {
    // The boards with published values are checked beside those, in the tests of the searches.
    for game in ["classic", "misere", "vanishing", "9x3x4"] {
        let value = Analysis::of(&position(game, ""), &ample()).value().unwrap();
        assert_eq!(rules(game).is_drawn(), value == Value::Draw, "{game}");
    }
}
