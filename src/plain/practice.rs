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
    session::{Action, EngineRequest, Exercise, Phase, Practice, Topic},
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
    list_commands(console, &topic)?;
    let mut practice = console.with_session(|session| Practice::begin(topic, session));
    loop {
        let end = solve(console, &mut practice)?;
        if !goes_on_after(end) {
            return Ok(end);
        }
        if end == End::Earlier
            && let Some(day_before) = practice.topic.day_beside(-1)
        {
            practice = console.with_session(|session| Practice::begin(day_before, session));
        } else if !console.with_session(|session| practice.go_on(session)) {
            return Ok(End::Left);
        }
    }
}

/// Plays one position of a lesson or a puzzle to its end, or reads one page.
fn solve(console: &mut Console, practice: &mut Practice) -> Flow<End> {
    if let Some(request) = practice.puzzle_request() {
        ask_engine(console, practice, &request);
    }
    if practice.exercise().is_some() {
        introduce(console, practice)?;
    }
    // Nothing waits for a key here: each step is printed, and the next follows.
    while let Some(exercise) = practice.exercise() {
        if exercise.is_playing_out() {
            practice.step();
            continue;
        }
        describe(console, practice, exercise)?;
        if exercise.is_solved() {
            print_daily_result(console, &practice.topic)?;
            return Ok(End::Done);
        } else if exercise.is_wrong() {
            let is_exam = practice.topic.is_exam();
            console.label(if is_exam { Label::Restarted } else { Label::TakenBack })?;
            practice.take_back();
        } else if !exercise.is_asking() {
            practice.step();
        } else {
            let request = match ask(console, exercise, &practice.topic)? {
                Attempt::Play(cell) => exercise.ruling_request(cell),
                Attempt::Nudge => exercise.nudge_request(),
                Attempt::ShowAnswer => exercise.answer_request(),
                Attempt::GiveUp(end) => return Ok(end),
            };
            match request {
                Ok(request) => ask_engine(console, practice, &request),
                Err(refusal) => console.say(&Message::Feedback(refusal))?,
            }
        }
    }
    read_page(console, practice)
}

/// Prints a page, and makes its offer if it has one.
fn read_page(console: &mut Console, practice: &Practice) -> Flow<End> {
    pages::show(console, practice)?;
    let Some(offer) = console.words().offer(practice) else { return Ok(End::Done) };
    if !pages::accepts(console, offer)? {
        return Ok(End::Left);
    }
    let Topic::Passed(course) = practice.topic else { return Ok(End::Another) };
    console.apply(Action::SelectGameOf(course))?;
    game::play_computer(console)?;
    Ok(End::PlayedGame)
}

/// Prints the question, and reads the answer.
fn ask(console: &mut Console, exercise: &Exercise, topic: &Topic) -> Flow<Attempt> {
    let words = console.words();
    let notes = words.paragraph(&diagram::notes(&exercise.shown));
    let question = words.join(&words.question(exercise, topic));
    console.print(words.join(&[question, notes]).trim_end())?;
    ask_attempt(console, &exercise.shown, topic)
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
    if console.style == Style::ScreenReader
        && matches!(exercise.phase, Phase::Asking | Phase::Replied(_))
    {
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

fn ask_engine(console: &mut Console, practice: &mut Practice, request: &EngineRequest) {
    if let Some(reply) = game::think(request, &mut Engine::default()) {
        console.with_session(|session| practice.on_reply(reply, session));
    }
}
