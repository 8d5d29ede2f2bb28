use jiff::{Span, civil::Date};

use super::*;
use crate::engine::{
    Level, Random,
    testing::{cell, cells, rules},
};

fn controller() -> Controller {
    let rngs = Rngs { moves: Random::from_seed(1), ids: Random::from_seed(2) };
    Controller::new(Saved::default(), rngs)
}

/// What each action asks to be saved, by the names of its changes.
fn saves(controller: &mut Controller, actions: impl IntoIterator<Item = Action>) -> Vec<String> {
    let name = |change: &Change| match change {
        Change::Choose(_) => "choose",
        Change::SaveUnfinished(_) => "keep",
        Change::UpdateUnfinished(_) => "amend",
        Change::Finish(_) => "finish",
        Change::RemoveUnfinished(_) => "forget",
        Change::Achieve(_) => "achieve",
    };
    let each = actions.into_iter().map(|action| controller.apply(action).changes);
    each.map(|changes| Vec::from_iter(changes.iter().map(name)).join(" ")).collect()
}

fn moves(names: &str) -> impl Iterator<Item = Action> {
    cells(names).into_iter().map(Action::Play)
}

#[test]
fn every_change_to_a_game_is_saved_and_nothing_else_is() {
    use Action::*;
    let controller = &mut controller();
    assert_eq!(saves(controller, [Continue, Start(Opponent::Person), Undo]), ["", "", ""]);
    assert_eq!(saves(controller, moves("a1 a1 a2 b1 b2")), ["keep", "", "keep", "keep", "keep"]);
    assert_eq!(saves(controller, [UseCoach, UseCoach, SetLevel(None)]), ["amend", "", ""]);
    assert_eq!(saves(controller, [Play(cell("c1")), Undo, Redo]), ["finish", "keep", "forget"]);
    assert_eq!(
        saves(controller, [Rewind(1), Choose(Choice::Level(Level::Hard))]),
        ["keep", "choose amend"]
    );
    assert_eq!(saves(controller, [Rematch, UseCoach, Play(cell("b2"))]), ["", "", "keep"]);
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut controller = controller();
    assert_eq!(
        controller.apply(Action::Start(Opponent::Computer(First::Computer))),
        Response::default()
    );
    let refused = Response { feedback: Some(Feedback::NotYourTurn), changes: Vec::new() };
    assert_eq!(controller.apply(Action::Play(cell("a1"))), refused);
    assert_eq!(controller.current().position().moves(), []);
}

#[test]
fn the_days_running_count_each_day_once_and_end_when_one_is_missed() {
    let mut progress = Progress::default();
    let day = |day| Date::constant(2026, 12, 1).saturating_add(Span::new().days(day));
    let mut after = |(game, date)| {
        progress.apply(&Achievement::Daily(rules(game), day(date)));
        (progress.days_running(day(date)), progress.solved())
    };
    let solved =
        [("classic", 30), ("classic", 30), ("gomoku", 30), ("classic", 31), ("classic", 33)];
    assert_eq!(solved.map(&mut after), [(1, 1), (1, 1), (1, 2), (2, 3), (1, 4)]);
    assert_eq!([34, 35].map(|date| progress.days_running(day(date))), [1, 0]);
}
