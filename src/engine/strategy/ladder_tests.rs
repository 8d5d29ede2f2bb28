//! What the steps notice and overlook, and where they play.

use std::collections::BTreeSet;

use super::*;
use crate::engine::{Mark, testing::*};

/// From this step on, no win or loss in one is ever overlooked.
const FIRST_ALERT_STEP: i64 = 5;

fn step(game: &str, number: i64) -> Strength {
    Ladder::of(rules(game)).step(number).unwrap().into()
}

fn steps_from(first: i64, game: &str) -> impl Iterator<Item = Strength> {
    let top = Ladder::of(rules(game)).top().number().into();
    (first..=top).map(move |number| step(game, number))
}

fn choose(strength: Strength, position: &Position, random: &mut Random) -> Cell {
    Engine::default().choose(strength, position, &Limit::nodes(500), random).unwrap()
}

/// How often in 400 tries a step of gomoku plays one of `wanted` after `moves`.
fn times_found(number: i64, moves: &str, wanted: &str) -> usize {
    let position = position("gomoku", moves);
    let mut random = Random::from_seed(1);
    let tries = (0..400).map(|_| choose(step("gomoku", number), &position, &mut random));
    tries.filter(|cell| cells(wanted).contains(cell)).count()
}

/// Plays up to `plies` moves, X's strength first.
fn play(game: &str, strengths: [Strength; 2], plies: usize, random: &mut Random) -> Position {
    let mut position = position(game, "");
    while position.outcome().is_none() && position.moves().len() < plies {
        let cell = choose(strengths[position.to_move().index()], &position, random);
        position.play(cell).unwrap();
    }
    position
}

#[test]
fn each_ladder_rises_and_has_the_levels_in_their_order() {
    for (game, rules) in Rules::NAMED {
        let ladder = Ladder::of(rules);
        let top = i64::from(ladder.top().number());
        let sights: Vec<_> = (1..top).map(|n| ladder.sight(ladder.nearest_step(n))).collect();
        assert!(sights.is_sorted_by(|lower, higher| lower < higher), "{game}");
        assert_eq!([ladder.step(0), ladder.step(top + 1)], [None, None], "{game}");
        for &level in Level::ALL {
            assert_eq!(ladder.level_like(ladder.step_like(level).into()), level, "{game}");
        }
    }
}

#[test]
fn a_game_partly_at_a_step_is_never_credited_to_a_stronger_level() {
    let ladder = Ladder::of(rules("gomoku"));
    for (number, level) in [(9, Level::Easy), (12, Level::Medium), (19, Level::Hard)] {
        assert_eq!(ladder.weaker(step("gomoku", number), Level::Expert.into()), level.into());
    }
}

#[test]
fn a_step_beats_the_one_two_below_it() {
    let mut random = Random::from_seed(2);
    for (game, _) in Rules::NAMED {
        // The higher steps search, which is too slow for a test.
        for number in 3..=5 {
            let mut lead = 0;
            for mark in Mark::BOTH.into_iter().cycle().take(60) {
                let mut strengths = [step(game, number - 2); 2];
                strengths[mark.index()] = step(game, number);
                if let Some(Outcome::Win(winner)) = play(game, strengths, 99, &mut random).outcome()
                {
                    lead += if winner == mark { 1 } else { -1 };
                }
            }
            assert!(lead > 0, "step {number} of {game}: {lead}");
        }
    }
}

#[test]
fn above_the_lowest_steps_no_win_or_loss_in_one_is_overlooked() {
    let mut random = Random::from_seed(3);
    for game in Rules::NAMED.map(|(name, _)| name).into_iter().chain(["7x6x4"]) {
        let mut checked = 0;
        for _ in 0..3 {
            let end = play(game, [Level::Easy.into(); 2], 99, &mut random);
            for position in (0..end.moves().len()).rev().take(3).map(|ply| end.at_ply(ply)) {
                let Some(right) = urgent_moves(&position) else { continue };
                for strength in steps_from(FIRST_ALERT_STEP, game) {
                    let cell = choose(strength, &position, &mut random);
                    assert!(right.contains(&cell), "{strength:?} {cell} {}", describe(&position));
                    checked += 1;
                }
            }
        }
        assert!(checked >= 3, "{game}");
    }
}

/// The moves that win at once or, if only some lose at once, the others.
fn urgent_moves(position: &Position) -> Option<Vec<Cell>> {
    let mover = position.to_move();
    let has_won = |position: &Position, mark| position.outcome() == Some(Outcome::Win(mark));
    let loses = |next: &Position| {
        has_won(next, mover.other()) || children(next).any(|(_, end)| has_won(&end, mover.other()))
    };
    let those = |test: &dyn Fn(&Position) -> bool| -> Vec<Cell> {
        children(position).filter(|(_, next)| test(next)).map(|(cell, _)| cell).collect()
    };
    let is_some = |moves: &Vec<Cell>| (1..position.legal_moves().len()).contains(&moves.len());
    let wins = Some(those(&|next| has_won(next, mover))).filter(is_some);
    wins.or_else(|| Some(those(&|next| !loses(next))).filter(is_some))
}

#[test]
fn a_low_step_overlooks_a_three_more_often_if_it_is_broken_diagonal_or_far_away() {
    let plain = times_found(6, "g8 a1 h8 o1 i8", "f8 j8");
    let broken = times_found(6, "f8 a1 h8 o1 i8", "e8 g8 j8");
    let diagonal = times_found(6, "g7 a1 h8 o1 i9", "f6 j10");
    let far_away = times_found(6, "g8 a1 h8 o1 i8 a15 o15", "f8 j8");
    assert!(plain < 360, "{plain}");
    for harder in [broken, diagonal, far_away] {
        assert!(0 < harder && harder + 20 < plain, "{harder} against {plain}");
    }
}

#[test]
fn every_step_and_hard_open_in_the_middle_and_stay_by_the_opponents_stones() {
    let mut random = Random::from_seed(4);
    for strength in steps_from(1, "gomoku").chain([Level::Hard.into()]) {
        let game = play("gomoku", [strength; 2], 12, &mut random);
        let moves = game.moves();
        assert!(moves[0].distance(cell("h8")) <= 1, "{strength:?} {}", describe(&game));
        for ply in 1..moves.len() {
            let opposing = moves[..ply].iter().rev().step_by(2);
            let nearest = opposing.map(|other| other.distance(moves[ply])).min();
            assert!(nearest <= Some(3), "{strength:?} {}", describe(&game));
        }
    }
}

#[test]
fn a_step_that_searches_does_not_build_away_from_the_opponent() {
    let mut random = Random::from_seed(4);
    let opened = position("gomoku", "g8 i8");
    for number in 14..=19 {
        for _ in 0..20 {
            let next = choose(step("gomoku", number), &opened, &mut random);
            assert!(next.distance(cell("i8")) <= 3, "step {number}: {next}");
        }
    }
}

#[test]
fn every_step_answers_the_first_stone_within_two_cells() {
    let mut random = Random::from_seed(4);
    let opened = position("gomoku", "h8");
    for strength in steps_from(1, "gomoku") {
        for _ in 0..5 {
            let reply = choose(strength, &opened, &mut random);
            assert!(reply.distance(cell("h8")) <= 2, "{strength:?} {reply}");
        }
    }
}

#[test]
fn no_level_lets_a_game_be_played_again_move_for_move() {
    let limit = Limit::nodes(2_000);
    // The player keeps to one plan, and starts where the board has no mirror image.
    for (game, opening) in [("gomoku", "h8 i9 j8"), ("ultimate", "d5 b6 f8")] {
        for &level in Level::ALL {
            let line = |seed| {
                let mut position = position(game, opening);
                for turn in [(level, seed), (Level::Medium, 0)].into_iter().cycle().take(5) {
                    let (level, seed) = turn;
                    let cell = level.choose(&position, &limit, &mut Random::from_seed(seed));
                    position.play(cell.unwrap()).unwrap();
                }
                position.moves().to_vec()
            };
            let lines: BTreeSet<Vec<Cell>> = (0..16).map(line).collect();
            assert!(lines.len() >= 3, "{level} has {} lines in {game}", lines.len());
        }
    }
}
