//! Playing lessons and puzzles in plain mode.

use super::{
    console::{Console, Flow, Style},
    diagram, game,
    keyword::Command,
    prompt::{self, Input},
};
use crate::{
    controller::{Action, EngineRequest, Phase, Practice, PracticeAction, Topic},
    engine::{Cell, Engine, Position},
    text::{Label, Message, Place},
};

/// How work on one position ended.
#[derive(PartialEq, Eq)]
enum End {
    Solved,
    Skipped,
    /// The player went back to the menu, or there was nothing left to solve.
    Left,
}

enum Attempt {
    Play(Cell),
    ShowAnswer,
    GiveUp(End),
}

/// Goes from one lesson or puzzle to the next, until they run out or the player leaves.
pub fn series(console: &mut Console, topic: Topic) -> Flow {
    start(console, topic)?;
    while solve(console)? != End::Left {
        console.apply(Action::Practice(PracticeAction::Next))?;
    }
    Ok(())
}

/// Plays one puzzle, or another in its place if it is skipped.
pub fn one_puzzle(console: &mut Console, topic: Topic) -> Flow {
    start(console, topic)?;
    while solve(console)? == End::Skipped {
        console.apply(Action::Practice(PracticeAction::Next))?;
    }
    Ok(())
}

fn start(console: &mut Console, topic: Topic) -> Flow {
    console.apply(Action::Learn(topic.clone()))?;
    list_commands(console, &topic)
}

/// Plays the controller's current position of a lesson or a puzzle to its end.
fn solve(console: &mut Console) -> Flow<End> {
    if let Some(request) = console.controller().practice().and_then(Practice::puzzle_request) {
        ask_engine(console, &request)?;
    }
    introduce(console)?;
    while let Some(practice) = console.controller().practice() {
        describe(console, practice)?;
        let Some(exercise) = practice.exercise() else { break };
        let topic = practice.topic.clone();
        if exercise.is_solved() {
            if topic.is_exam() && exercise.is_finished() {
                show_card(console)?;
            }
            return Ok(End::Solved);
        }
        if exercise.is_refuted() {
            console.label(if topic.is_exam() { Label::Restarted } else { Label::TakenBack })?;
            console.apply(Action::Practice(PracticeAction::TakeBack))?;
            continue;
        }

        let words = console.words();
        let position = exercise.shown.clone();
        let notes = words.paragraph(&diagram::notes(&position));
        let question = words.join(&words.question(exercise, &topic));
        console.print(words.join(&[question, notes]).trim_end())?;
        let attempt = ask_attempt(console, &position, &topic)?;

        // The prompt borrowed the console mutably, so the exercise must be borrowed again.
        let Some(exercise) = console.controller().practice().and_then(Practice::exercise) else {
            break;
        };
        let request = match attempt {
            Attempt::Play(cell) => exercise.ruling_request(cell),
            Attempt::ShowAnswer => exercise.answer_request(&topic),
            Attempt::GiveUp(end) => return Ok(end),
        };
        match request {
            Ok(request) => ask_engine(console, &request)?,
            Err(refusal) => console.say(&Message::Feedback(refusal))?,
        }
    }
    Ok(End::Left)
}

/// Prints the title and, before the first position, the introduction.
fn introduce(console: &Console) -> Flow {
    let Some(practice) = console.controller().practice() else { return Ok(()) };
    let words = console.words();
    let title = words.practice_title(practice).join("  ");
    console.print(&format!("\n{}", title.trim_start()))?;
    if practice.exercise().is_some_and(|exercise| exercise.index == 0) {
        console.print(&words.join(&words.introduction(practice)))?;
    }
    Ok(())
}

/// Prints the board and the coach's comment. Showing the answer leaves the board as it was, so
/// the board is not repeated then.
fn describe(console: &Console, practice: &Practice) -> Flow {
    let words = console.words();
    if let Some(exercise) = practice.exercise()
        && !exercise.is_answered()
    {
        console.draw(&exercise.shown)?;
        if console.style == Style::ScreenReader && exercise.phase == Phase::Asking {
            console.print(&words.describe_place(Place::Whole, &exercise.shown))?;
        }
    }
    if let Some(comment) = words.comment(practice, console.controller().progress()) {
        console.print(&words.comment_text(&comment))?;
    }
    Ok(())
}

fn ask_attempt(console: &mut Console, position: &Position, topic: &Topic) -> Flow<Attempt> {
    let is_puzzle = topic.lesson().is_none();
    loop {
        let command = match prompt::ask_move(console, position)? {
            Input::Move(cell) => return Ok(Attempt::Play(cell)),
            Input::Command(command) => command,
        };
        match command {
            Command::Hint => return Ok(Attempt::ShowAnswer),
            Command::New if is_puzzle => return Ok(Attempt::GiveUp(End::Skipped)),
            Command::Menu => return Ok(Attempt::GiveUp(End::Left)),
            Command::Help => {
                game::explain_rules(console, position.rules())?;
                list_commands(console, topic)?;
            }
            _ => list_commands(console, topic)?,
        }
    }
}

fn list_commands(console: &Console, topic: &Topic) -> Flow {
    match topic {
        Topic::Lesson(_) => console.label(Label::PlainLessonCommands),
        _ => console.label(Label::PlainPracticeCommands),
    }
}

fn ask_engine(console: &mut Console, request: &EngineRequest) -> Flow {
    if let Some(reply) = game::think(request, &mut Engine::default()) {
        console.apply(Action::Practice(PracticeAction::Reply(reply)))?;
    }
    Ok(())
}

/// Prints the card: the numbered rules for never losing at 3×3.
pub fn show_card(console: &Console) -> Flow {
    console.print("")?;
    console.label(Label::CardTitle)?;
    for (number, rule) in console.words().card() {
        console.print(&format!("{number}{rule}"))?;
    }
    Ok(())
}
