//! What an analysis must say, in every game.

use crate::engine::{
    Analysis, Cell, Level, Limit, Outcome, Position, Random, Symmetry, Value, testing::*,
};

fn assert_chances_and_line_fit(analysis: &Analysis, position: &Position) {
    let context = describe(position);
    let line = analysis.line();
    assert_eq!(line.first().copied(), analysis.best(), "{context}");
    let end = Position::replay(position.rules(), &[position.moves(), line].concat()).unwrap();

    let best_chance = analysis.chance().unwrap();
    let unproven = analysis.moves().filter(|(_, value)| value.is_none());
    for chance in unproven.filter_map(|(cell, _)| analysis.chance_of(cell)) {
        assert!((0.01..=0.99).contains(&chance) && chance <= best_chance, "{context}");
    }
    match analysis.value() {
        Some(Value::Win { plies }) => {
            assert_eq!(best_chance, 1.0, "{context}");
            assert_eq!(end.outcome(), Some(Outcome::Win(position.to_move())), "{context}");
            assert!(line.len() <= plies.into(), "{context}");
        }
        Some(Value::Draw) => assert_eq!(best_chance, 0.5),
        Some(Value::Loss { .. }) => assert_eq!(best_chance, 0.0),
        None => assert!(0.0 < best_chance && best_chance < 1.0),
    }
}

#[test]
fn every_analysis_has_chances_and_a_line_that_can_be_played() {
    let mut random = Random::from_seed(18);
    for game in ["classic", "vanishing", "misere", "ultimate", "5x5", "6x6x4", "gomoku"] {
        let mut found_a_win = false;
        for _ in 0..3 {
            let end = play_out(game, [Level::Medium, Level::Easy], &ample(), &mut random);
            for position in (0..end.moves().len()).rev().take(7).map(|ply| end.at_ply(ply)) {
                let analysis = Analysis::of(&position, &Limit::nodes(5_000));
                assert_chances_and_line_fit(&analysis, &position);
                found_a_win |= matches!(analysis.value(), Some(Value::Win { .. }));
            }
        }
        assert!(found_a_win, "{game}");
    }
}

#[test]
fn analysis_tells_what_the_opponent_threatens_and_who_is_ahead() {
    let analyse = |game, moves| Analysis::of(&position(game, moves), &Limit::nodes(20_000));
    assert_eq!(analyse("classic", "a1 b1 a2").threat(), cells("a3"));
    assert_eq!(analyse("gomoku", "h8 h9").threat(), []);
    let threat = analyse("gomoku", "g8 f8 h8 a1 i8 a3 j6 a15 j7").threat().to_vec();
    assert_eq!(threat[..2], cells("j8 k8"));
    assert_eq!(threat.len(), 5);
    assert!(analyse("gomoku", "a1 h8 o1 i9 a15").chance() > Some(0.8));
    assert!(analyse("gomoku", "a1 h8 o1 i9").chance() < Some(0.3));
}

#[test]
fn the_loser_blocks_a_four_even_if_the_win_after_that_is_hard_to_find_again() {
    let moves = "h8 j7 j8 k7 i7 i8 j6 g9 l4 k5 k6 l6 h6 k9 i6 g6 h7 h5 g8 j5 i5 h9 e10 f9 e9 e8";
    let analysis = Analysis::of(&position("gomoku", moves), &Limit::nodes(500_000));
    assert_eq!(analysis.value(), Some(Value::Win { plies: 9 }));
    assert_eq!(analysis.line()[..2], cells("i4 i3"));
    assert_eq!(analysis.line().len(), 9);
}

#[test]
fn a_long_win_is_shown_to_its_end_however_soon_the_budget_runs_out() {
    let mut random = Random::from_seed(19);
    let mut long_wins = 0;
    for game in ["gomoku", "7x7x4", "ultimate"] {
        for _ in 0..8 {
            let end = play_out(game, [Level::Hard; 2], &ample(), &mut random);
            // Long wins begin some way before the end.
            let plies = (0..end.moves().len()).rev().skip(6).take(10);
            for (ply, nodes) in plies.zip([100, 700, 3_000].into_iter().cycle()) {
                let position = end.at_ply(ply);
                let analysis = Analysis::of(&position, &Limit::nodes(nodes));
                assert_chances_and_line_fit(&analysis, &position);
                long_wins +=
                    usize::from(matches!(analysis.value(), Some(Value::Win { plies: 9.. })));
            }
        }
    }
    assert!(long_wins > 8, "{long_wins}");
}

#[test]
fn a_win_that_only_the_prover_finds_is_shown_to_its_end() {
    for game in ["6x5x4", "6x6x4", "7x6x4"] {
        let empty = position(game, "");
        let analysis = Analysis::of(&empty, &Limit::nodes(150_000));
        assert!(analysis.value() > Some(Value::Draw), "{game}");
        assert_chances_and_line_fit(&analysis, &empty);
    }
}

#[test]
fn mirror_images_of_a_move_are_worth_the_same() {
    let [_, across, _, half_turn, diagonal, ..] = Symmetry::ALL;
    for (game, moves, symmetry) in [
        ("gomoku", "h8 h7", across),
        ("gomoku", "h8 i9", diagonal),
        ("7x6x4", "d3", across),
        ("5x5", "c3", half_turn),
        ("ultimate", "e5", diagonal),
        ("ultimate", "e4 e2", across),
    ] {
        let position = position(game, moves);
        let analysis = Analysis::of(&position, &Limit::nodes(20_000));
        let mut listed: Vec<Cell> = analysis.moves().map(|(cell, _)| cell).collect();
        listed.sort();
        assert_eq!(listed, position.legal_moves(), "{game} {moves}");
        for cell in listed {
            let image = symmetry.apply(cell, position.size());
            assert_eq!(
                analysis.chance_of(cell),
                analysis.chance_of(image),
                "{game} {moves} {cell}"
            );
        }
    }
}

/// No search reads the clock or the platform's mathematics under a node limit. So these change only
/// with a search, its numbers or its weights, and a machine on which they differ shows a bug.
#[test]
fn a_node_limit_gives_the_same_answer_on_every_machine() {
    for (game, moves, line, chance) in [
        ("gomoku", "h8 i9 j6", "g9 j9 j8 h10 h7 i10 h11 g10 j10", 0.36),
        ("ultimate", "e5 d4 b2", "f4 g3 a9 c7 h3 d8 b6 f8 h4", 0.47),
    ] {
        let analysis = Analysis::of(&position(game, moves), &Limit::nodes(20_000));
        assert_eq!(analysis.line(), cells(line), "{game}");
        assert_eq!(analysis.chance(), Some(chance), "{game}");
    }
}
