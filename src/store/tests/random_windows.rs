//! Two windows that play, start, open, quit and are killed at random lose no move that was saved.

use jiff::Timestamp;
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use super::*;
use crate::{
    engine::{Random, Rules},
    session::{Action, Opponent, Rngs, Session},
};

#[derive(Clone, Debug)]
enum Step {
    /// A move for whoever is to move.
    Play(Index),
    Apply(Action),
    /// Plays on from an earlier move in the review.
    PlayOn(Index),
    /// The saving thread gets as far as this file. Until then, changes wait.
    Write(SavedFile),
    Quit,
    Kill,
    /// A kill after a replaced game has reached the history, and before its slot is written.
    KillWhileReplacing,
}

fn step() -> impl Strategy<Value = Step> {
    let open = |moves| Action::Import(position("classic", moves).into(), Opponent::Person);
    let actions = vec![
        Action::Start(Opponent::Person),
        Action::Start(Opponent::Computer(First::Computer)),
        Action::Choose(Choice::Rules(rules("misere"))),
        Action::Choose(Choice::Rules(Rules::CLASSIC)),
        Action::Continue,
        Action::Rematch,
        Action::Undo,
        Action::Redo,
        open("a1 b2"),
        open("a1 a2 b1 b2"),
    ];
    prop_oneof![
        12 => any::<Index>().prop_map(Step::Play),
        4 => select(actions).prop_map(Step::Apply),
        1 => any::<Index>().prop_map(Step::PlayOn),
        8 => select(&[SavedFile::History, SavedFile::Unfinished][..]).prop_map(Step::Write),
        2 => select(vec![Step::Quit, Step::Kill, Step::KillWhileReplacing]),
    ]
}

struct Window {
    session: Session,
    folder: Folder,
    unsaved: Unsaved,
}

impl Window {
    /// It resumes the unfinished game, so that two windows are often in the same one.
    fn open(home: &Home, seed: u64) -> Self {
        let mut folder = home.open();
        let rngs =
            Rngs { moves: Random::from_seed(seed), ids: Random::from_seed(seed), is_seeded: true };
        let session = Session::new(folder.load(), rngs);
        let mut window = Self { session, folder, unsaved: Unsaved::default() };
        window.apply(Action::Continue);
        window
    }

    fn apply(&mut self, action: Action) {
        self.session.apply(action);
        for change in self.session.take_changes() {
            self.unsaved.push(change);
        }
    }

    fn play(&mut self, choice: Index) {
        let game = self.session.current();
        let action = match game.position().legal_moves()[..] {
            [] => Action::Rematch,
            ref cells if game.is_computers_turn() => Action::ComputerPlays(*choice.get(cells)),
            ref cells => Action::Play(*choice.get(cells)),
        };
        self.apply(action);
    }

    /// Adds the games that reach the disk to `saved`.
    fn write(&mut self, file: SavedFile, saved: &mut Vec<GameRecord>) {
        let entries = self.unsaved.for_file(file);
        let Some(last) = entries.last().filter(|_| self.folder.save(file, &entries)) else {
            return;
        };
        self.unsaved.mark_saved(last);
        for entry in &entries {
            let (Change::SaveUnfinished(game) | Change::End(game, _)) = &entry.change else {
                continue;
            };
            // The moves that the player has taken back need not be kept.
            for earlier in saved.iter_mut().filter(|earlier| game.goes_on_from(earlier)) {
                earlier.game.go_to(earlier.game.ply().min(game.game.ply()));
            }
            saved.push(game.clone());
        }
    }
}

/// A new window must offer the moves of each game, under Continue or in Your games.
fn assert_all_are_found(saved: &[GameRecord], home: &Home) {
    let mut folder = home.open();
    let mut found = folder.statistics().unwrap().games;
    for game in folder.load().unfinished {
        found.push(RecordedGame::new(&game, Ending::Unfinished, Timestamp::UNIX_EPOCH));
    }
    assert_eq!(folder.take_warnings(), []);
    for game in saved.iter().filter(|game| game.persons_moves() > 0) {
        let moves = game.game.position().moves();
        let mut copies = found.iter().filter(|copy| copy.key() == (game.id, game.rules()));
        assert!(copies.any(|copy| copy.moves.starts_with(moves)), "{} is lost", moves_text(moves));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_saved_move_is_found_again(steps in prop::collection::vec((0..2_usize, step()), 120)) {
        let home = Home::new();
        let mut windows = [Window::open(&home, 0), Window::open(&home, 1)];
        let mut saved = Vec::new();
        for (seed, (index, step)) in (2..).zip(steps) {
            let window = &mut windows[index];
            match step.clone() {
                Step::Play(choice) => window.play(choice),
                Step::Apply(action) => window.apply(action),
                Step::PlayOn(choice) => {
                    let game = window.session.current().position();
                    let earlier = game.at_ply(choice.index(game.moves().len().max(1)));
                    window.apply(Action::PlayOn(earlier));
                }
                Step::Write(file) => window.write(file, &mut saved),
                Step::Quit => {
                    for &file in SavedFile::VARIANTS {
                        window.write(file, &mut saved);
                    }
                    prop_assert!(window.unsaved.is_empty());
                }
                Step::Kill => {}
                Step::KillWhileReplacing => {
                    // A folder in the place of the temporary file stops the second write.
                    fs::create_dir(home.path("unfinished.json.new")).unwrap();
                    window.write(SavedFile::Unfinished, &mut saved);
                    fs::remove_dir(home.path("unfinished.json.new")).unwrap();
                }
            }
            if matches!(step, Step::Quit | Step::Kill | Step::KillWhileReplacing) {
                *window = Window::open(&home, seed);
            }

            assert_all_are_found(&saved, &home);
        }
    }
}
