//! A way to reach each screen in each of its states, for the tests that look at them all.

use super::*;
use crate::engine::{Ladder, testing::rules};

/// X wins, after many mistakes by both sides.
const ULTIMATE_GAME: &str = "b2 d4 a1 c3 g7 b1 d1 c1 g1 c2 g4 e2 e4 e1 e3 d7 d3 a7 d2 a4 g2 b4 g3 \
    b7 c4 c7 b5 f4 a6 e5 d6 f6 h7 i7 i4 h4 h5 g6 i6 g8 e7 f7 d8 e8 d9 f9 h8 h9 i9";

pub const TOUR: &[Stop] = &[
    Stop::new("menu", "classic", ""),
    Stop::new("menu_with_continue", "gomoku", "[Play] [You]").place("h8").then("Esc"),
    Stop::new("choose_first", "classic", "[Play]"),
    Stop::new("games", "classic", "[Game] <Vanishing>"),
    Stop::new("editor", "7x6x4", "[Game] [Custom size]"),
    Stop::new("help", "ultimate", "[Play] [You] ?"),
    Stop::new("taken", "classic", "[Play] [You]").place("a1 b2"),
    Stop::two_players("hint", "classic", "a1 b2 c3").then("t"),
    Stop::two_players("analysis", "classic", "a1 b1").then("a"),
    Stop::two_players("result", "classic", "a1 b1 c1 a2 c3 c2 a3 b3 b2"),
    Stop::two_players("draw", "classic", "a1 b2 c3 b1 b3 a3 c1 c2 a2"),
    Stop::two_players("review", "classic", "a1 b1 b2 c3 a3 a2 c1").then("v"),
    // Two losses, the second after a hint.
    Stop::new("one_game", "classic", "[Play] [You]")
        .place("a1 b1 a2")
        .then("Enter t 1 2 4 Esc [Your games]"),
    Stop::new("no_games", "classic", "[Your games]"),
    Stop::new("your_games", "classic", "[Your games]").after_many_games(),
    Stop::new("steps", "classic", "[Your games] Right End").after_many_games(),
    Stop::new("statistics", "classic", "[Your games] Left").after_many_games(),
    Stop::two_players("vanishing", "vanishing", "a1 b1 c1 b2 b3 a2 a1"),
    Stop::two_players("misere", "misere", "a1 a2 b1 b3 c1"),
    Stop::two_players("ultimate", "ultimate", "b1 d1 c1 g1 a1 e2 e4").then("Right"),
    Stop::two_players("ultimate_refusal", "ultimate", "a1 e5"),
    Stop::two_players("analysis_4x4", "4x4", "a1 a2 b1 b2 c1").then("a"),
    Stop::two_players("gomoku", "gomoku", "h8 h9 i8 g9 j8").then("Up a"),
    Stop::two_players("gomoku_result", "gomoku", "h8 a1 i8 a3 j8 a5 k8 a7 l8"),
    Stop::two_players("gomoku_review", "gomoku", "h8 a1 i8 a3 j8 a5 k8 a7 l8").then("v"),
    Stop::two_players("fork_hint", "classic", "a1 b1 b2 c3").then("t"),
    Stop::two_players("forced_win", "gomoku", "h8 g8 i8 a1 j8 a9 k6 a3 k7 a5").then("t"),
    Stop::two_players("whites_win", "gomoku", "o15 h8 g8 i8 a1 j8 a9 k6 a3 k7 a5").then("t"),
    Stop::two_players("ultimate_hint", "ultimate", "b1 d1 c1 g1").then("t"),
    Stop::two_players("ultimate_analysis", "ultimate", "b1 d1 c1 g1 a2").then("a"),
    Stop::two_players("ultimate_review", "ultimate", ULTIMATE_GAME).then("v"),
    Stop::two_players("answer", "classic", "a1 b1 b2 c3 a3 a2 c1").then("v t"),
    Stop::two_players("bad_try", "classic", "a1 b1 b2 c3 a3 a2 c1").then("v Enter 3"),
    Stop::two_players("good_try", "classic", "a1 b1 b2 c3 a3 a2 c1").then("v Enter 5"),
    Stop::two_players("side_lines", "gomoku", "h8 a1 i8 a3 j8 a5 k8 a7 l8").then(
        "v Enter ; g 7 Enter ; g 8 Enter ; i 8 Enter ; i 9 Enter u Esc Left Enter ; g 8 Enter",
    ),
    Stop::new("study", "classic", "[Play] [You]").place("a1").then("v"),
    Stop::new("learn", "classic", "[Learn]"),
    Stop::new("puzzle_games", "7x6x4", "[Learn] [Puzzles]"),
    Stop::new("course", "classic", "[Learn] [Never lose]"),
    Stop::new("card", "classic", "[Learn] [Never lose] [The card]"),
    Stop::new("gomoku_card", "classic", "[Learn] [Gomoku] [The card]"),
    Stop::new("ultimate_card", "classic", "[Learn] [Ultimate] [The card]"),
    Stop::new("lesson", "classic", "[Learn] [Never lose] [Stop a fork]"),
    Stop::new("lesson_wrong", "classic", "[Learn] [Never lose] [Opposite corners] 3"),
    Stop::new("lesson_nudge", "classic", "[Learn] [Never lose] [Block] t"),
    Stop::new("lesson_right", "classic", "[Learn] [Never lose] [Fork] t t Enter"),
    Stop::new("lesson_solved", "classic", "[Learn] [Never lose] [Block] t t Enter"),
    Stop::new("gomoku_lesson", "classic", "[Learn] [Gomoku] [A win by fours]"),
    Stop::new("ultimate_lesson", "classic", "[Learn] [Ultimate] [Where a move sends]"),
    Stop::new("daily", "misere", "[Today's puzzle] t"),
    Stop::new("empty_queue", "classic", "[Learn] [Your missed wins]"),
    Stop::two_players("missed_win", "classic", "a1 b1 c1 b2 b3 a2 c2 c3 a3")
        .then("Esc [Learn] [Your missed wins]"),
    Stop::new("two_losses", "classic", "[Play] [You]").place("a1 b1 a2").then("Enter 1 2 4"),
    Stop::new("open", "classic", "[Your games] : h 8 i 9 Enter"),
    Stop::two_players("copied", "gomoku", "h8 i9").then("y"),
    Stop::new("auto_menu", "gomoku", "<Level> Right"),
    Stop::new("auto_hint", "classic", "<Level> Right [Play] [You] t"),
    Stop::new("auto_loss", "gomoku", "<Level> Right [Play] [You]").place("h8 a1 o1 a15 o15 a8"),
    Stop::new("loss", "classic", "[Play] [You]").place("a1 b1 a2"),
    Stop::two_players("prompt", "ultimate", "a1").then("; 1 Enter ; 5"),
    Stop::two_players("taken_board", "ultimate", "b1 d1 c1 g1 a1"),
    Stop::two_players("diagonal", "9x9x5", "c3 a1 d4 a2 e5 a3 f6 a4 g7"),
    Stop::two_players("crosses", "15x15x4", "h8 h9 i8"),
    Stop::two_players("largest", "19x19x5", "a1 s19 s1 a19").then("t"),
    Stop::two_players("wide", "19x3x4", "j2 k2"),
];

/// One state of one screen. From the main menu, with `game` selected, the driver runs `script`,
/// clicks `moves` and runs `script_after`.
pub struct Stop {
    pub name: &'static str,
    game: &'static str,
    script: &'static str,
    moves: &'static str,
    script_after: &'static str,
    /// Saves the games that were finished before the tour.
    history: fn(&mut Driver),
}

impl Stop {
    const fn new(name: &'static str, game: &'static str, script: &'static str) -> Self {
        Self { name, game, script, moves: "", script_after: "", history: |_| {} }
    }

    const fn two_players(name: &'static str, game: &'static str, moves: &'static str) -> Self {
        Self::new(name, game, "[Two players]").place(moves)
    }

    const fn after_many_games(self) -> Self {
        Self { history: remember_many_games, ..self }
    }

    const fn place(self, moves: &'static str) -> Self {
        Self { moves, ..self }
    }

    const fn then(self, script_after: &'static str) -> Self {
        Self { script_after, ..self }
    }
}

/// At classic, 25 losses and then 20 wins. Then gomoku at Auto, going up to step 15.
fn remember_many_games(driver: &mut Driver) {
    for game in 0..45 {
        let moves = if game < 25 { "a1 a2 b1 b2 c3 c2" } else { "a1 a2 b1 b2 c1" };
        driver.remember("classic", moves, Level::Medium);
    }
    let won = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
    let lost = "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8";
    let ladder = Ladder::of(rules("gomoku"));
    let steps = [10, 5, 9, 6, 9, 12, 11, 12, 13, 12, 13, 14];
    for (game, step) in steps.into_iter().enumerate() {
        let is_lost = steps.get(game + 1).is_some_and(|&next| next < step);
        driver.remember("gomoku", if is_lost { lost } else { won }, ladder.step(step).unwrap());
    }
}

/// Drives a new app to the stop called `name`.
pub fn visit(name: &str, language: Language) -> Driver {
    let stop = TOUR.iter().find(|stop| stop.name == name).expect("the tour has no such stop");
    let mut driver = Driver::with(saved(stop.game, Level::Expert, language));
    (stop.history)(&mut driver);
    driver.press(stop.script).place(stop.moves).press(stop.script_after);
    driver
}
