use super::*;
use crate::engine::{
    Analysis, Cell, DrawCause, Level, Line, Mark, Outcome, Random, Value, testing::*,
};

const X_WINS: Option<Outcome> = Some(Outcome::Win(Mark::X));
const O_WINS: Option<Outcome> = Some(Outcome::Win(Mark::O));
const FULL: Option<Outcome> = Some(Outcome::Draw(DrawCause::NoMoves));

fn every_ending(position: &Position, visit: &mut impl FnMut(&Position)) {
    if position.outcome().is_some() {
        visit(position);
    }
    for (_, next) in children(position) {
        every_ending(&next, visit);
    }
}

/// The number of move sequences of length `depth`, which chess programs call perft.
fn perft(position: &Position, depth: u8) -> usize {
    match depth {
        1 => position.legal_moves().len(),
        _ => children(position).map(|(_, next)| perft(&next, depth - 1)).sum(),
    }
}

#[test]
fn classic_has_the_published_number_of_games() {
    let mut outcomes = Vec::new();
    let mut by_length = [0; 10];
    every_ending(&position("classic", ""), &mut |end| {
        outcomes.push(end.outcome());
        by_length[end.moves().len()] += 1;
    });
    let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    assert_eq!([X_WINS, O_WINS, FULL].map(count), [131_184, 77_904, 46_080]);
    assert_eq!(by_length, [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872]);
}

#[test]
fn classic_has_the_published_number_of_positions() {
    let boards = every_board("classic");
    let count = |outcome| boards.iter().filter(|board| board.outcome() == outcome).count();
    assert_eq!(boards.len(), 5_478);
    assert_eq!([X_WINS, O_WINS, FULL].map(count), [626, 316, 16]);
}

#[test]
fn a_win_on_the_ninth_move_is_a_win_and_both_its_lines_are_found() {
    let end = position("classic", "a1 b1 c1 a2 c3 c2 a3 b3 b2");
    assert_eq!(end.outcome(), X_WINS);
    let lines: Vec<Vec<Cell>> =
        end.deciding_lines().iter().map(|line| line.cells().collect()).collect();
    assert_eq!(lines, [cells("a1 b2 c3"), cells("c1 b2 a3")]);
}

#[test]
fn more_than_k_in_a_row_wins_and_is_marked_whole() {
    let end = position("7x3x4", "a1 a3 b1 b3 d1 d3 e1 f3 f1 g3 c1");
    assert_eq!(end.outcome(), X_WINS);
    assert_eq!(end.deciding_lines(), [Line { from: cell("a1"), to: cell("f1") }]);
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let refusals = [
        ("classic", "a1", "a1", IllegalMove::Taken),
        ("classic", "a1", "d1", IllegalMove::OffBoard),
        ("classic", "a1 a2 b1 b2 c1", "c3", IllegalMove::GameOver),
        ("vanishing", "a1 b1 c1 b2 b3 a2", "a1", IllegalMove::StillTaken),
        ("ultimate", "a1", "e5", IllegalMove::WrongBoard { centre: cell("b2") }),
        ("ultimate", "b1 d1 c1 g1 a1", "a2", IllegalMove::ClosedBoard),
    ];
    for (game, moves, refused, cause) in refusals {
        let mut played = position(game, moves);
        assert_eq!(played.play(cell(refused)), Err(cause));
        assert_eq!(played, position(game, moves));
    }
}

#[test]
fn names_read_back_and_sizes_keep_to_the_limits() {
    for (name, rules) in Rules::NAMED {
        assert_eq!(rules.to_string(), name);
        assert_eq!(name.parse(), Ok(rules));
    }
    for (name, canonical) in [("3x3x3", "classic"), ("15X15X5", "gomoku"), ("19x3x8", "19x3x8")] {
        assert_eq!(rules(name).to_string(), canonical);
    }
    for name in ["2x3x3", "20x5x4", "3x3x4", "9x9x9", "5x5x2", "999x3x3"] {
        assert_eq!(name.parse::<Rules>(), Err(ParseRulesError::OutOfLimits), "{name}");
    }
    for name in ["", "chess", "6x6", "4x4x4x4", "-4x4x4", "+4x4x4", "4xx4"] {
        assert_eq!(name.parse::<Rules>(), Err(ParseRulesError::Unknown), "{name}");
    }
}

/// The values of opening in a corner, on an edge and in the centre.
fn openings(game: &str) -> [Value; 3] {
    let analysis = Analysis::of(&position(game, ""), &ample());
    ["a1", "b1", "b2"].map(|name| analysis.value_of(cell(name)).unwrap())
}

#[test]
fn in_misere_a_line_loses_and_only_the_centre_draws() {
    assert_eq!(position("misere", "a1 a2 b1 b3 c1").outcome(), O_WINS);
    assert!(matches!(openings("misere"), [Value::Loss { .. }, Value::Loss { .. }, Value::Draw]));
}

#[test]
fn vanishing_is_won_in_13_plies_from_an_edge_only() {
    assert_eq!(openings("vanishing"), [Value::Draw, Value::Win { plies: 13 }, Value::Draw]);
}

#[test]
fn the_oldest_mark_vanishes_before_the_board_is_judged() {
    let mut game = position("vanishing", "a1 a2 b1 b2 c3 a3");
    assert_eq!(game.vanishes_next(), Some(cell("a1")));
    game.play(cell("c1")).unwrap();
    assert_eq!(game.outcome(), None);
    assert_eq!(game.mark_at(cell("a1")), None);
}

/// A game of vanishing that plays the moves of `lap` over and over, until one is refused.
fn play_in_laps(lap: &str) -> Position {
    let mut game = position("vanishing", "");
    for cell in cells(lap).repeat(8) {
        if game.play(cell).is_err() {
            break;
        }
    }
    game
}

#[test]
fn the_third_occurrence_of_a_vanishing_position_is_a_draw() {
    let game = play_in_laps("a1 b1 c1 a2 c2 a3 b3 c3");
    assert_eq!(game.moves().len(), 6 + 8 + 8);
    assert_eq!(game.outcome(), Some(Outcome::Draw(DrawCause::Repetition)));
}

#[test]
fn the_same_marks_with_the_other_player_to_move_are_no_repetition() {
    // Seven cells in a ring bring the same six back after seven plies, with the marks swapped.
    let game = play_in_laps("a1 b1 c1 a2 c2 b3 a3");
    assert_eq!(game.moves().len(), 6 + 14 + 14);
}

#[test]
fn ultimate_has_the_published_move_counts() {
    let counts = [1, 2, 3, 4, 5].map(|depth| perft(&position("ultimate", ""), depth));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256]);
}

#[test]
#[ignore = "slow, so it is left to .ci/run"]
fn ultimate_has_the_published_count_of_six_moves() {
    assert_eq!(perft(&position("ultimate", ""), 6), 4_020_960);
}

#[test]
fn undo_restores_every_earlier_position_of_every_game() {
    let mut random = Random::from_seed(16);
    for (game, _) in Rules::NAMED.repeat(10) {
        let mut position = play_out(game, [Level::Easy; 2], &ample(), &mut random);
        while position.undo().is_some() {
            assert_eq!(Position::replay(rules(game), position.moves()).as_ref(), Ok(&position));
        }
    }
}

#[test]
fn a_winning_line_of_ultimate_is_the_middles_of_its_boards() {
    let moves = "i3 h9 d9 a7 a3 a8 a6 b7 d2 b5 f4 g3 a9 c7 i2 g4 a2 c6 i7 h3 f7 h2 d5 c4 i1 c3 g7 \
                 a1 b2 e6 e8 d4 c2 i6 h7 d3 h5 e5 f6 f1 f5";
    assert_eq!(position("ultimate", moves).winning_lines(), [cells("b2 e5 h8")]);
}

/// How often the last six moves have been on the board with the same player to move.
fn count_occurrences(moves: &[Cell]) -> usize {
    let marks = &moves[moves.len().saturating_sub(6)..];
    moves.windows(6).rev().step_by(2).filter(|&earlier| earlier == marks).count()
}

#[test]
fn repetitions_are_counted_through_long_games_undos_copies_and_dropped_moves() {
    let mut random = Random::from_seed(1);
    let mut game = position("vanishing", "");
    let mut copy = None;
    let mut repetitions_of_old_positions = 0;
    for step in 0..30_000 {
        let short = game.without_old_moves();
        let mut safe_moves = Vec::new();
        for cell in game.legal_moves() {
            let outcome = game.after(cell).unwrap().outcome();
            assert_eq!(short.after(cell).unwrap().outcome(), outcome);
            let moves = [game.moves(), &[cell]].concat();
            let is_draw = outcome == Some(Outcome::Draw(DrawCause::Repetition));
            assert_eq!(is_draw, count_occurrences(&moves) == 3, "after {} moves", moves.len());
            if is_draw && count_occurrences(&[short.moves(), &[cell]].concat()) < 3 {
                repetitions_of_old_positions += 1;
            }
            if outcome.is_none() {
                safe_moves.push(cell);
            }
        }
        drop(short);
        // For part of the time, another position shares the table.
        if step % 50 == 0 {
            copy = if copy.is_none() { Some(game.clone()) } else { None };
        }
        // Mostly the first safe move, so that positions come round again.
        let choices = if step % 7 == 0 { safe_moves.len() } else { safe_moves.len().min(1) };
        match random.pick(&safe_moves[..choices]) {
            Some(cell) if game.moves().len() < 400 => game.play(cell).unwrap(),
            Some(_) => game = game.at_ply(step % 400),
            None => game = game.at_ply(game.moves().len() - 3),
        }
    }
    assert!(repetitions_of_old_positions > 10, "only {repetitions_of_old_positions}");
}
