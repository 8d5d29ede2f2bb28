use jiff::civil::{Date, date};

use super::{request::THINKING_TIME, *};
use crate::{
    coach::{
        practice::{Goal, Task},
        review::{Review, place::Place},
    },
    engine::{
        Engine, Level, Limit, Mark, Position, Random,
        testing::{cell, position},
    },
};

fn session() -> Session {
    let rngs = Rngs { moves: Random::from_seed(1), ids: Random::from_seed(2), is_seeded: true };
    Session::new(Saved::default(), rngs)
}

fn variant_name(change: &Change) -> &'static str {
    match change {
        Change::Choose(_) => "Choose",
        Change::SaveUnfinished(_) => "SaveUnfinished",
        Change::UpdateUnfinished(_) => "UpdateUnfinished",
        Change::End(_, Ending::Scored) => "Scored",
        Change::End(..) => "Unscored",
        Change::Progress(_) => "Progress",
    }
}

#[test]
fn every_change_to_a_game_is_saved_and_nothing_else_is() {
    let mut session = session();
    // Applies an action, and names the changes that it asks to have saved.
    let mut saves = |action| {
        session.apply(action);
        let names: Vec<_> = session.take_changes().iter().map(variant_name).collect();
        names.join(" ")
    };

    // A game without a move is not saved.
    assert_eq!(saves(Action::Continue), "");
    assert_eq!(saves(Action::Start(Opponent::Person)), "");
    assert_eq!(saves(Action::Undo), "");

    assert_eq!(saves(Action::Play(cell("a1"))), "SaveUnfinished");
    assert_eq!(saves(Action::Play(cell("a1"))), "", "the cell is taken");
    for name in ["a2", "b1", "b2"] {
        assert_eq!(saves(Action::Play(cell(name))), "SaveUnfinished");
    }

    assert_eq!(saves(Action::UseCoach), "UpdateUnfinished");
    assert_eq!(saves(Action::UseCoach), "", "the game is marked as helped already");
    assert_eq!(saves(Action::SetLevel(LevelChoice::Auto)), "", "two players have no level");

    // A game is scored only the first time that it ends.
    assert_eq!(saves(Action::Play(cell("c1"))), "Scored");
    assert_eq!(saves(Action::Undo), "SaveUnfinished");
    assert_eq!(saves(Action::Redo), "Unscored");

    assert_eq!(saves(Action::PlayOn(position("classic", "a1"))), "SaveUnfinished");
    assert_eq!(saves(Action::Choose(Choice::Level(Level::Hard.into()))), "Choose UpdateUnfinished");

    // The next game too is saved only from its first move.
    assert_eq!(saves(Action::Rematch), "");
    assert_eq!(saves(Action::UseCoach), "");
    assert_eq!(saves(Action::Play(cell("b2"))), "SaveUnfinished");
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut session = session();
    let computer_opens = Action::Start(Opponent::Computer(First::Computer));
    assert_eq!(session.apply(computer_opens), None);

    assert_eq!(session.apply(Action::Play(cell("a1"))), Some(Feedback::NotYourTurn));
    assert_eq!(session.take_changes(), []);
    assert_eq!(session.current().position().moves(), []);
}

#[test]
fn after_an_opened_game_the_chosen_side_goes_first_again() {
    for (first, moves, human_next) in [
        (First::You, "a1", Mark::X),
        (First::Computer, "a1 b2", Mark::O),
        (First::Alternate, "a1", Mark::O),
    ] {
        let mut session = session();
        let game = position("classic", moves).into();
        for action in [
            Action::Choose(Choice::First(first)),
            Action::Import(game, Opponent::default()),
            Action::Rematch,
        ] {
            session.apply(action);
        }
        assert_eq!(session.current().sides(), Sides::Computer { human: human_next }, "{first:?}");
    }
}

#[test]
fn the_days_running_count_each_day_once_and_end_when_one_is_missed() {
    let mut progress = Progress::default();
    for (day, days_running, solved) in [
        (date(2026, 12, 31), 1, 1),
        // The same puzzle again.
        (date(2026, 12, 31), 1, 1),
        (date(2027, 1, 1), 2, 2),
        // January 2 is missed.
        (date(2027, 1, 3), 1, 3),
    ] {
        progress.apply(&ProgressEvent::Daily { date: day, today: day });
        assert_eq!(progress.days_running(day), days_running, "{day}");
        assert_eq!(progress.solved(), solved, "{day}");
    }

    // The run stands through the next day, while that day's puzzle can still be solved.
    assert_eq!(progress.days_running(date(2027, 1, 4)), 1);
    assert_eq!(progress.days_running(date(2027, 1, 5)), 0);
}

#[test]
fn no_solve_under_a_wrong_clock_or_in_an_old_window_shortens_a_streak() {
    let solve = |progress: &mut Progress, date| {
        progress.apply(&ProgressEvent::Daily { date, today: date });
    };
    let mut progress = Progress::default();
    for day in 2..=31 {
        solve(&mut progress, date(2027, 1, day));
    }
    for wrong_day in [date(2028, 1, 1), date(2020, 1, 1), Date::MAX, Date::MIN] {
        solve(&mut progress, wrong_day);
        assert_eq!(progress.days_running(date(2027, 1, 31)), 30);
    }
    // A window that was opened on January 1 is solved last.
    solve(&mut progress, date(2027, 1, 1));
    assert_eq!(progress.days_running(date(2027, 1, 31)), 31);

    // A day that is made up for joins no streaks.
    progress.apply(&ProgressEvent::Daily { date: date(2027, 2, 1), today: date(2027, 2, 2) });
    solve(&mut progress, date(2027, 2, 2));
    assert_eq!((progress.days_running(date(2027, 2, 2)), progress.longest_streak()), (1, 31));
}

#[test]
fn a_puzzle_counts_as_solved_once_though_it_comes_back() {
    let position = position("classic", "a1 b1");
    let mut progress = Progress::default();
    progress.apply(&ProgressEvent::Retry(Task {
        position: position.clone(),
        goal: Goal::Win { turns: 3 },
    }));
    progress.apply(&ProgressEvent::Puzzle(position.clone()));
    assert_eq!((progress.solved(), progress.retries.len()), (1, 1));
    progress.apply(&ProgressEvent::Recovered(position));
    assert_eq!((progress.solved(), progress.retries.len()), (1, 0));
}

#[test]
fn the_games_after_resumed_ones_have_ids_of_their_own() {
    let saved = |(id, game)| {
        let game = position(game, "a1").into();
        GameRecord::new(GameId(id), game, Sides::TwoPlayers, LevelChoice::default())
    };
    let unfinished = [(1, "classic"), (2, "misere")].map(saved);
    let rngs = Rngs { moves: Random::from_seed(1), ids: Random::from_seed(2), is_seeded: true };
    let mut session =
        Session::new(Saved { unfinished: unfinished.to_vec(), ..Saved::default() }, rngs);
    let ids = unfinished.map(|game| {
        for action in
            [Action::Choose(Choice::Rules(game.rules())), Action::Continue, Action::Rematch]
        {
            session.apply(action);
        }
        session.current().record().id
    });
    assert_ne!(ids[0], ids[1]);
}

#[test]
fn only_expert_without_a_seed_thinks_by_the_clock() {
    for (level, is_seeded, expected) in [
        (Level::Expert, false, Limit::time(THINKING_TIME)),
        (Level::Expert, true, Limit::work(THINKING_TIME)),
        (Level::Hard, false, Limit::work(THINKING_TIME)),
    ] {
        let rngs = Rngs { moves: Random::from_seed(1), ids: Random::from_seed(2), is_seeded };
        let mut session = Session::new(Saved::default(), rngs);
        session.apply(Action::Choose(Choice::Level(level.into())));
        session.apply(Action::Start(Opponent::Computer(First::Computer)));
        let limit = session.current().engine_request().unwrap().limit();
        assert_eq!(format!("{limit:?}"), format!("{expected:?}"), "{level}, seeded: {is_seeded}");
    }
}

/// Gives the replies to `request` on a new engine, and on one that has searched around `position`.
fn replies_fresh_and_used(request: &EngineRequest, position: &Position) -> [EngineReply; 2] {
    let limit = Limit::nodes(3_000);
    let mut used = Engine::default();
    for ply in [position.moves().len() - 2, position.moves().len()] {
        used.choose(Level::Expert, &position.at_ply(ply), &limit, &mut Random::from_seed(9));
    }
    used.analyze(position, &Limit::nodes(20_000));
    [Engine::default(), used].map(|mut engine| request.run_within(&mut engine, &limit).unwrap())
}

#[test]
fn no_clock_or_earlier_search_changes_a_seeded_move_a_hint_or_a_try() {
    for (game, moves) in [("gomoku", "h8 h7 i7 j8 i9 g9 g7 f6"), ("ultimate", "e5 d4 a1 c3 i9 h8")]
    {
        let position = position(game, moves);
        let mut tried = Review::new(position.clone()).completed(&Limit::nodes(500));
        tried.play(Place::in_game(position.moves().len()), position.legal_moves()[0]);
        let mut requests =
            vec![EngineRequest::Analysis(position.clone()), EngineRequest::Review(Box::new(tried))];
        requests.extend((0..8).map(|seed| EngineRequest::Move {
            position: position.clone(),
            strength: Level::Expert.into(),
            seed,
            limit: ThinkingLimit::Work,
        }));
        for request in requests {
            assert!(!request.limit().has_clock());
            let [fresh, used] = replies_fresh_and_used(&request, &position);
            assert_eq!(fresh, used, "{game}");
        }
        assert!(!EngineRequest::Review(Box::new(Review::new(position))).limit().has_clock());
    }
}
