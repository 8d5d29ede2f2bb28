//! Playing lessons and puzzles in plain mode.

use super::{
    console::{Console, Flow, Style},
    diagram, game,
    keyword::Command,
    pages,
    prompt::{self, Input},
};
use crate::{
    engine::{Cell, Engine, Position},
    session::{Action, EngineRequest, Exercise, Phase, Practice, PracticeAction, Topic},
    text::{BoardPart, Label, Message},
};

/// How work on one position or page ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Done,
    /// The player asked for another puzzle.
    Another,
    /// The player asked for the daily puzzle of the day before.
    Earlier,
    /// The player went back to the menu, or there was nothing left to solve.
    Left,
    /// The player went on to the game that a course offers, which is now over.
    PlayedGame,
}

enum Attempt {
    Play(Cell),
    Nudge,
    ShowAnswer,
    GiveUp(End),
}

/// Goes from one lesson or puzzle to the next, until they run out or the player leaves.
pub fn series(console: &mut Console, topic: Topic) -> Flow<End> {
    run(console, topic, |end| !matches!(end, End::Left | End::PlayedGame))
}

/// Plays one puzzle, or another in its place if it is skipped.
pub fn one_puzzle(console: &mut Console, topic: Topic) -> Flow {
    run(console, topic, |end| matches!(end, End::Another | End::Earlier))?;
    Ok(())
}

fn run(console: &mut Console, topic: Topic, goes_on_after: fn(End) -> bool) -> Flow<End> {
    console.apply(Action::Learn(topic.clone()))?;
    list_commands(console, &topic)?;
    loop {
        let end = solve(console)?;
        if !goes_on_after(end) {
            return Ok(end);
        }
        let practice = console.session().practice();
        match practice.and_then(|practice| practice.topic.day_beside(-1)) {
            Some(day_before) if end == End::Earlier => console.apply(Action::Learn(day_before))?,
            _ => console.apply(Action::Practice(PracticeAction::Next))?,
        }
    }
}

/// Plays the session's current position of a lesson or a puzzle to its end.
fn solve(console: &mut Console) -> Flow<End> {
    if let Some(request) = console.session().practice().and_then(Practice::puzzle_request) {
        ask_engine(console, &request)?;
    }
    let Some(practice) = console.session().practice() else { return Ok(End::Left) };
    if practice.exercise().is_none() {
        return read_page(console);
    }
    let topic = practice.topic.clone();
    introduce(console, practice)?;

    // Nothing waits for a key here: each step is printed, and the next follows.
    while let Some(practice) = console.session().practice()
        && let Some(exercise) = practice.exercise()
    {
        if exercise.is_playing_out() {
            console.apply(Action::Practice(PracticeAction::Step))?;
            continue;
        }
        describe(console, practice, exercise)?;
        if exercise.is_solved() {
            print_daily_result(console, &topic)?;
            return Ok(End::Done);
        } else if exercise.is_wrong() {
            console.label(if topic.is_exam() { Label::Restarted } else { Label::TakenBack })?;
            console.apply(Action::Practice(PracticeAction::TakeBack))?;
        } else if !exercise.is_asking() {
            console.apply(Action::Practice(PracticeAction::Step))?;
        } else if let Some(end) = take_turn(console, &topic)? {
            return Ok(end);
        }
    }
    Ok(End::Left)
}

/// Prints a page, and makes its offer if it has one.
fn read_page(console: &mut Console) -> Flow<End> {
    let Some(practice) = console.session().practice() else { return Ok(End::Left) };
    pages::show(console, practice)?;
    let topic = practice.topic.clone();
    let Some(offer) = console.words().offer(practice) else { return Ok(End::Done) };
    if !pages::accepts(console, offer)? {
        return Ok(End::Left);
    }
    let Topic::Passed(course) = topic else { return Ok(End::Another) };
    console.apply(Action::SelectGameOf(course))?;
    game::play_computer(console)?;
    Ok(End::PlayedGame)
}

/// Asks the question, and has the engine deal with the answer. Returns an end if the player gives up.
fn take_turn(console: &mut Console, topic: &Topic) -> Flow<Option<End>> {
    let words = console.words();
    let Some(exercise) = current_exercise(console) else { return Ok(Some(End::Left)) };
    let position = exercise.shown.clone();
    let notes = words.paragraph(&diagram::notes(&position));
    let question = words.join(&words.question(exercise, topic));
    console.print(words.join(&[question, notes]).trim_end())?;
    let attempt = ask_attempt(console, &position, topic)?;

    // The prompt borrowed the console mutably, so the exercise must be borrowed again.
    let Some(exercise) = current_exercise(console) else { return Ok(Some(End::Left)) };
    let request = match attempt {
        Attempt::Play(cell) => exercise.ruling_request(cell),
        Attempt::Nudge => exercise.nudge_request(),
        Attempt::ShowAnswer => exercise.answer_request(),
        Attempt::GiveUp(end) => return Ok(Some(end)),
    };
    match request {
        Ok(request) => ask_engine(console, &request)?,
        Err(refusal) => console.say(&Message::Feedback(refusal))?,
    }
    Ok(None)
}

fn current_exercise<'a>(console: &'a Console) -> Option<&'a Exercise> {
    console.session().practice()?.exercise()
}

fn introduce(console: &Console, practice: &Practice) -> Flow {
    let words = console.words();
    console.print(&format!("\n{}", words.practice_title(practice).join("  ")))?;
    console.print(&words.join(&words.introduction(practice)))?;
    if let Topic::Daily { date, today } = practice.topic {
        let week = words.week(console.session().progress(), date, today);
        console.print(&words.join(&[week, words.label(Label::PlainEarlierOffer).into()]))?;
    }
    Ok(())
}

/// Prints the board and the coach's comment. Help leaves the board as it was, so the board is not
/// repeated then.
fn describe(console: &Console, practice: &Practice, exercise: &Exercise) -> Flow {
    let words = console.words();
    if !exercise.shows_help() {
        console.draw(&exercise.shown)?;
    }
    if console.style == Style::ScreenReader && exercise.phase == Phase::Asking {
        console.print(&words.describe_part(BoardPart::Whole, &exercise.shown))?;
    }
    match words.typed_comment(practice, console.session().progress()) {
        Some(comment) => console.print(&words.comment_text(&comment)),
        None => Ok(()),
    }
}

/// There is no clipboard here, so the result is printed on a line of its own.
fn print_daily_result(console: &Console, topic: &Topic) -> Flow {
    let Topic::Daily { date, today } = *topic else { return Ok(()) };
    match console.words().daily_result(console.session().progress(), date, today) {
        Some(result) => console.print(&result),
        None => Ok(()),
    }
}

fn ask_attempt(console: &mut Console, position: &Position, topic: &Topic) -> Flow<Attempt> {
    let is_puzzle = topic.lesson().is_none();
    loop {
        let command = match prompt::ask_move(console, position)? {
            Input::Move(cell) => return Ok(Attempt::Play(cell)),
            Input::Command(command) => command,
        };
        match command {
            Command::Nudge => return Ok(Attempt::Nudge),
            Command::Hint => return Ok(Attempt::ShowAnswer),
            Command::New if is_puzzle => return Ok(Attempt::GiveUp(End::Another)),
            Command::Earlier if topic.day_beside(-1).is_some() => {
                return Ok(Attempt::GiveUp(End::Earlier));
            }
            Command::Menu => return Ok(Attempt::GiveUp(End::Left)),
            Command::Help => {
                game::explain_rules(console, position.rules())?;
                if let Some(lesson) = topic.lesson().filter(|_| !topic.is_exam()) {
                    pages::show_card(console, lesson.course())?;
                }
                list_commands(console, topic)?;
            }
            _ => list_commands(console, topic)?,
        }
    }
}

fn list_commands(console: &Console, topic: &Topic) -> Flow {
    match topic {
        Topic::Lesson(_) | Topic::Card(..) => console.label(Label::PlainLessonCommands),
        _ => console.label(Label::PlainPracticeCommands),
    }
}

fn ask_engine(console: &mut Console, request: &EngineRequest) -> Flow {
    if let Some(reply) = game::think(request, &mut Engine::default()) {
        console.apply(Action::Practice(PracticeAction::Reply(reply)))?;
    }
    Ok(())
}
