//! Random keys, clicks, resizes and late engine replies, through update and draw.
//!
//! The seed is fixed, unless `PROPTEST_RNG_SEED` gives another.

use std::{cell::RefCell, collections::BTreeMap};

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{RngSeed, TestRunner},
};
use strum::VariantArray;

use super::*;
use crate::{
    engine::{Limit, Position, Rules},
    input::{Command, Key, keymap::KEYMAP},
    screens::{GameResult, Playing, ReviewScreen, YourGames},
    session::{LevelChoice, Topic},
};

#[derive(Clone, Debug)]
enum Input {
    Key(Key),
    /// At this many thousandths of the way across and down.
    Click(u32, u32),
    Resize(WindowSize),
    /// The oldest job is answered, however stale it is.
    Reply,
    Tick,
    Paste(&'static str),
    /// A click on the legal move with this index, wrapping around, so that games reach their ends.
    Place(usize),
}

const PASTES: [&str; 5] =
    ["b2", "1 5 9", "classic: 1 2 5 9 7 4 3", "gomoku: h8 a1 i8 a3 j8 a5 k8 a7 l8", "\x1b[2J棋"];

/// Scripts that lead to each part of the program, with the engine still to answer.
const OPENINGS: &[&str] = &[
    "",
    "[Play] [You]",
    "[Play] [Take turns]",
    "[Play] [Computer]",
    "[Two players]",
    "[Play] [You] v",
    ":",
    "[Play] [You] :",
    ": a 1 b 2 c 3 Left Left",
    // Types a finished game, which opens in review.
    ": 5 x 5 : a 1 a 2 b 1 b 2 c 1 c 2 d 1 Enter",
    "[Learn] [Never lose] [Fork]",
    "[Learn] [Ultimate] [Where a move sends]",
    "[Learn] [Puzzles] Enter",
    "[Learn] [Your missed wins]",
    "[Today's puzzle]",
    "[Today's puzzle] BackTab",
    // Opens a game one move from its end, and finishes it, so that there is one to list.
    "[Two players] : 3 x 3 x 3 : a 1 a 2 b 1 b 2 Enter 3 Esc [Your games]",
];

/// The states that lie deepest in the program. The test fails if its input seldom comes to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
enum Landmark {
    SideLine,
    ListOfGames,
    ResultAtAuto,
    EarlierDaily,
    CaretInsidePrompt,
}

impl Landmark {
    fn is_showing(self, driver: &Driver) -> bool {
        match self {
            Self::SideLine => {
                driver.screen::<ReviewScreen>().is_some_and(|study| !study.place.is_in_game())
            }
            Self::ListOfGames => {
                driver.screen::<YourGames>().is_some_and(|view| !view.statistics.games.is_empty())
            }
            Self::ResultAtAuto => {
                driver.shows::<GameResult>() && driver.game().step_change().is_some()
            }
            Self::EarlierDaily => driver.practice().is_some_and(|practice| {
                let is_earlier =
                    matches!(practice.topic, Topic::Daily { date, today } if date < today);
                is_earlier && practice.exercise().is_some()
            }),
            Self::CaretInsidePrompt => {
                driver.app.prompt().is_some_and(|prompt| !prompt.split_at_caret().1.is_empty())
            }
        }
    }
}

/// The fewest inputs that must be sent at each landmark.
const MIN_INPUTS: usize = 20;

/// The named games, and two boards of extreme shape.
fn games() -> Vec<&'static str> {
    let mut games = Rules::NAMED.map(|(name, _)| name).to_vec();
    games.extend(["19x19x3", "3x19x5"]);
    games
}

fn keys_that_do_not_quit() -> Vec<Key> {
    KEYMAP.iter().filter(|(_, command)| *command != Command::Quit).map(|&(key, _)| key).collect()
}

fn input() -> impl Strategy<Value = Input> {
    let prompt_keys = vec![
        Key::Char('b'),
        Key::Char('c'),
        Key::Backspace,
        Key::Delete,
        Key::Ctrl('w'),
        Key::Ctrl('u'),
    ];
    // The numbers on the left are weights.
    prop_oneof![
        10 => select(keys_that_do_not_quit()).prop_map(Input::Key),
        4 => Just(Input::Key(Key::Enter)),
        1 => any::<char>().prop_map(|c| Input::Key(Key::Char(c))),
        1 => select(prompt_keys).prop_map(Input::Key),
        4 => (0..1000_u32, 0..1000_u32).prop_map(|(x, y)| Input::Click(x, y)),
        1 => (30..130_u16, 12..45_u16).prop_map(Input::Resize),
        12 => Just(Input::Reply),
        4 => Just(Input::Tick),
        1 => select(&PASTES[..]).prop_map(Input::Paste),
        12 => any::<usize>().prop_map(Input::Place),
    ]
}

/// One turn of the loop: draws a frame, and then gives the app `input`.
fn draw_and_send(driver: &mut Driver, size: &mut WindowSize, input: Input) {
    let shot = Screenshot::of(driver, *size);
    match input {
        Input::Key(key) => {
            driver.send(Event::Key(key));
        }
        Input::Click(across, down) => {
            let x = thousandths(across, shot.buffer.area.width);
            let y = thousandths(down, shot.buffer.area.height);
            if let Some(target) = shot.drawn.target_at(x, y) {
                driver.send(Event::Click(target));
            }
        }
        Input::Resize(new_size) => *size = new_size,
        Input::Reply => driver.reply_to_oldest(),
        Input::Tick => {
            driver.send(Event::Tick);
        }
        Input::Paste(text) => {
            driver.send(Event::Paste(text.into()));
        }
        Input::Place(index) => {
            let position = driver.board().unwrap_or(driver.position());
            let legal = position.legal_moves();
            if !legal.is_empty() {
                driver.send(Event::Click(Target::Cell(legal[index % legal.len()])));
            }
        }
    }
}

fn thousandths(count: u32, whole: u16) -> u16 {
    (count * u32::from(whole) / 1000) as u16
}

fn assert_the_game_is_legal(driver: &Driver) {
    let position = driver.position();
    let replayed = Position::replay(position.rules(), position.moves());
    assert_eq!(replayed.as_ref(), Ok(position));
    if let Some(play) = driver.screen::<Playing>() {
        assert_eq!(position.outcome(), None);
        assert!(position.size().contains(play.cursor.cell));
    }
    if let Some(result) = driver.screen::<GameResult>() {
        assert_eq!(position.outcome(), Some(result.outcome));
    }
}

fn assert_the_computer_is_not_stuck(driver: &mut Driver) {
    driver.wait();
    if driver.shows::<Playing>() {
        assert!(!driver.game().is_computers_turn());
    }
}

fn assert_no_game_counted_twice(driver: &Driver) {
    let finished = driver.finished();
    let ids: BTreeSet<u64> = finished.iter().map(|record| record.id.0).collect();
    assert_eq!(ids.len(), finished.len(), "a game was counted twice");
}

fn assert_the_player_can_quit(driver: &mut Driver) {
    driver.has_quit = false;
    // Esc closes any prompt, which would take `q` as text.
    assert!(driver.hurry("Esc q").has_quit);
}

#[test]
fn nothing_panics_sticks_or_turns_illegal() {
    let mut config =
        ProptestConfig { cases: 160, failure_persistence: None, ..ProptestConfig::default() };
    // The default has read any seed in PROPTEST_RNG_SEED.
    let has_usual_seed = config.rng_seed == RngSeed::Random;
    if has_usual_seed {
        config.rng_seed = RngSeed::Fixed(3);
    }
    let runs = (
        select(games()),
        select(&LevelChoice::ALL[..]),
        select(Language::VARIANTS),
        select(OPENINGS),
        prop::collection::vec(input(), 0..200),
    );
    let inputs_at: RefCell<BTreeMap<Landmark, usize>> = RefCell::default();
    let outcome = TestRunner::new(config).run(&runs, |(game, level, language, opening, inputs)| {
        let mut driver = Driver::with(saved(game, level, language));
        driver.limit = Limit::nodes(100);
        driver.hurry(opening);
        let mut size = STANDARD;
        for input in inputs {
            for &landmark in Landmark::VARIANTS {
                *inputs_at.borrow_mut().entry(landmark).or_default() +=
                    usize::from(landmark.is_showing(&driver));
            }
            draw_and_send(&mut driver, &mut size, input);
            assert_the_game_is_legal(&driver);
        }
        assert_the_computer_is_not_stuck(&mut driver);
        assert_no_game_counted_twice(&driver);
        assert_the_player_can_quit(&mut driver);
        Ok(())
    });
    outcome.unwrap();
    // Another seed may miss a landmark by chance, which is no fault of the program's.
    if has_usual_seed {
        let inputs_at = inputs_at.into_inner();
        assert!(inputs_at.values().all(|&count| count >= MIN_INPUTS), "{inputs_at:?}");
    }
}
