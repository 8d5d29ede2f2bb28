//! Random keys, clicks, resizes and late engine replies, through update and draw.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::*;
use crate::{
    app::{KEYMAP, Key},
    engine::{self, Limit, Rules},
};

#[derive(Clone, Debug)]
enum Input {
    Key(Key),
    /// At this many thousandths of the way across and down.
    Click(u32, u32),
    Resize(u16, u16),
    /// The oldest job is answered, however stale it is.
    Reply,
    Tick,
    Paste(&'static str),
    /// Any legal move, so that games reach their ends.
    Place(usize),
}

const PASTES: [&str; 5] =
    ["b2", "1 5 9", "classic: 1 2 5 9 7 4 3", "gomoku: h8 a1 i8 a3 j8 a5 k8 a7 l8", "\x1b[2J棋"];

/// Keys that lead to each part of the program, with the engine still to answer.
const OPENINGS: [&str; 12] = [
    "",
    "Enter Enter",
    "Enter Up Enter",
    "Enter Down Enter",
    "Down Enter",
    ":",
    "Enter Enter :",
    ": 5 x 5 : a 1 a 2 b 1 b 2 c 1 c 2 d 1 Enter",
    "Up Up Up Up Up Enter Enter Down Down Enter",
    "Up Up Up Up Up Enter Down Down Enter Enter",
    "Up Up Up Up Up Enter Up Up Up Enter",
    "Up Up Up Up Up Enter Up Up Enter",
];

fn input() -> impl Strategy<Value = Input> {
    let bound = KEYMAP.iter().flat_map(|binding| binding.keys);
    let keys: Vec<Key> =
        bound.filter(|(_, command)| *command != Command::Quit).map(|&(key, _)| key).collect();
    prop_oneof![
                10 => select(keys).prop_map(Input::Key),
                4 => Just(Input::Key(Key::Enter)),
                1 => any::<char>().prop_map(|c| Input::Key(Key::Char(c))),
        1 => select(&[Key::Char('b'), Key::Char('c'), Key::Backspace][..]).prop_map(Input::Key),
                4 => (0..1000_u32, 0..1000_u32).prop_map(|(x, y)| Input::Click(x, y)),
                1 => (30..130_u16, 12..45_u16).prop_map(|(width, height)| Input::Resize(width, height)),
                12 => Just(Input::Reply),
                4 => Just(Input::Tick),
    1 => select(&PASTES[..]).prop_map(Input::Paste),
                12 => any::<usize>().prop_map(Input::Place),
            ]
}

fn run_inputs(game: &str, level: Level, language: Language, opening: &str, inputs: Vec<Input>) {
    let driver = &mut Driver::with(saved(game, level, language));
    driver.limit = Limit::nodes(100);
    driver.hurry(opening);
    let mut size = (80, 24);
    for input in inputs {
        let drawn = Shot::of(driver, size).drawn;
        let event = match input {
            Input::Key(key) => Some(Event::Key(key)),
            Input::Click(x, y) => {
                let scale = |share: u32, whole: u16| (share * u32::from(whole) / 1000) as u16;
                drawn.target_at(scale(x, size.0), scale(y, size.1)).map(Event::Click)
            }
            Input::Resize(width, height) => {
                size = (width, height);
                None
            }
            Input::Reply => {
                driver.reply_to_oldest();
                None
            }
            Input::Tick => Some(Event::Tick),
            Input::Paste(text) => Some(Event::Paste(text.into())),
            Input::Place(n) => {
                let position = match driver.app.screen() {
                    Screen::Practice(_) => driver.app.controller().practice().unwrap().shown(),
                    Screen::Review(reviewing) => &reviewing.shown,
                    _ => driver.position(),
                };
                let legal = position.legal_moves();
                legal.get(n % legal.len().max(1)).map(|&cell| Event::Click(Target::Cell(cell)))
            }
        };
        event.into_iter().for_each(|event| _ = driver.send(event));

        if let Some(play) = driver.try_play() {
            let position = driver.position();
            assert_eq!(
                engine::Position::replay(position.rules(), position.moves()).as_ref(),
                Ok(position)
            );
            assert_eq!(
                position.outcome().is_some(),
                matches!(driver.app.screen(), Screen::Result(_))
            );
            assert!(position.size().contains(play.cursor.cell));
        }
    }

    assert!(!(driver.wait().try_play().is_some() && driver.game().is_computers_turn()));
    let mut ids: Vec<u64> = driver.finished().iter().map(|record| record.id.0).collect();
    ids.sort_unstable();
    assert!(ids.windows(2).all(|pair| pair[0] != pair[1]), "a game was counted twice");
    driver.has_quit = false;
    assert!(driver.hurry("Esc q").has_quit);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_panics_sticks_or_turns_illegal(
        game in select([&Rules::NAMED.map(|(name, _)| name)[..], &["19x19x3", "3x19x5"]].concat()),
        level in select(Level::ALL),
        language in select(&Language::ALL[..]),
        opening in select(&OPENINGS[..]),
        inputs in prop::collection::vec(input(), 0..200),
    ) {
        run_inputs(game, level, language, opening, inputs);
    }
}
