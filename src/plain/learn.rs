//! Lessons and puzzles in plain mode.

use std::sync::Arc;

use jiff::ZonedDateTime;

use super::{
    console::{Console, Flow, Style},
    diagram, game,
    keyword::Keyword,
    picker::pick,
    screen_reader,
};
use crate::{
    controller::{Action, EngineRequest, Exercise, Phase, Practice, PracticeAction, Topic},
    engine::{Course, Engine, Lesson},
    notation,
    text::{Label, Message, Place},
};

#[derive(Clone, Copy)]
enum Entry {
    Course(Course),
    Daily,
    Puzzles,
    MissedWins,
}

/// How a lesson or a puzzle ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Finished,
    Skipped,
    Left,
}

/// Offers the lessons and puzzles until the player goes back.
pub fn menu(console: &mut Console) -> Flow {
    loop {
        let (words, today) = (console.words(), ZonedDateTime::now().date());
        let (rules, progress) =
            (console.controller().settings().rules, console.controller().progress());
        let course = |it| {
            (
                Entry::Course(it),
                words.pair(&words.course_name(it), &words.course_progress(it, progress)),
            )
        };
        let mut rows = Vec::from(Course::ALL.map(course));
        let mut daily = words.streak(progress, today);
        if progress.has_solved_daily(rules, today) {
            daily = format!("{daily} ({})", words.label(Label::Done));
        }
        rows.extend([
            (Entry::Daily, words.pair(words.label(Label::DailyPuzzle), &daily)),
            (Entry::Puzzles, words.pair(words.label(Label::Puzzles), &words.game_name(rules))),
            (Entry::MissedWins, words.label(Label::MissedWins).into()),
        ]);
        console.print("")?;
        let topic = match pick(console, &[Label::Learn], &rows, |_| None)? {
            None => return Ok(()),
            Some(Entry::Course(course)) => pick_lesson(console, course)?.map(Topic::Lesson),
            Some(Entry::Daily) => Some(Topic::Daily(rules, today)),
            Some(Entry::Puzzles) => Some(Topic::puzzle(rules)),
            Some(Entry::MissedWins) => {
                console.statistics().map(|it| Topic::missed_win(Some(it.past_games())))
            }
        };
        topic.map_or(Ok(()), |topic| carry_on_from(console, topic))?;
    }
}

fn pick_lesson(console: &mut Console, course: Course) -> Flow<Option<Lesson>> {
    if let &[only] = course.lessons() {
        return Ok(Some(only));
    }
    let (words, finished) = (console.words(), &console.controller().progress().lessons);
    let row = |lesson: &Lesson| match (words.lesson_name(*lesson), finished.contains(lesson)) {
        (name, true) => (Some(*lesson), words.pair(name, words.label(Label::Done))),
        (name, false) => (Some(*lesson), name.into()),
    };
    let mut rows = Vec::from_iter(course.lessons().iter().map(row));
    rows.extend((course == Course::NeverLose).then(|| (None, words.label(Label::Card).into())));
    let picked = pick(console, &[Label::Lesson], &rows, |_| None)?;
    if picked == Some(None) {
        card(console)?;
    }
    Ok(picked.flatten())
}

fn card(console: &Console) -> Flow {
    console.print("")?;
    console.label(Label::CardTitle)?;
    console.words().card().try_for_each(|(number, rule)| console.print(&(number + rule)))
}

/// Goes from one lesson or puzzle to the next, until they end or the player leaves.
fn carry_on_from(console: &mut Console, topic: Topic) -> Flow {
    let mut end = begin(console, topic)?;
    while let (End::Finished | End::Skipped, Some(practice)) =
        (end, console.controller().practice())
    {
        if practice.topic.is_exam() && practice.exercise().is_some_and(Exercise::is_finished) {
            card(console)?;
        }
        console.apply(Action::Practice(PracticeAction::Next))?;
        end = solve(console)?;
    }
    Ok(())
}

/// Plays one puzzle, or another in its place if it is skipped.
pub fn one_puzzle(console: &mut Console, topic: Topic) -> Flow {
    let mut end = begin(console, topic)?;
    while end == End::Skipped {
        console.apply(Action::Practice(PracticeAction::Next))?;
        end = solve(console)?;
    }
    Ok(())
}

/// Begins `topic`, and plays its first position.
fn begin(console: &mut Console, topic: Topic) -> Flow<End> {
    console.apply(Action::Learn(topic))?;
    commands(console)?;
    solve(console)
}

fn solve(console: &mut Console) -> Flow<End> {
    if let Some(request) = console.controller().practice().and_then(Practice::puzzle_request) {
        think(console, &request)?;
    }
    let words = console.words();
    let Some(practice) = console.controller().practice() else { return Ok(End::Left) };
    console.print(&format!("\n{}", words.practice_title(practice).join("  ").trim_start()))?;
    if practice.exercise().is_some_and(|exercise| exercise.index == 0) {
        console.print(&words.introduction(practice))?;
    }
    loop {
        let Some(practice) = console.controller().practice() else { return Ok(End::Left) };
        if let Some(exercise) = practice.exercise()
            && !exercise.is_answered()
        {
            console.draw(&exercise.shown)?;
            if console.style == Style::ScreenReader && exercise.phase == Phase::Asking {
                console.print(&words.place(Place::Whole, &exercise.shown))?;
            }
        }
        if let Some(comment) = words.comment(practice, console.controller().progress()) {
            console.print(&comment)?;
        }
        let Some(exercise) = practice.exercise() else { return Ok(End::Left) };
        if exercise.is_solved() {
            return Ok(End::Finished);
        }
        if exercise.is_refuted() {
            let is_exam = practice.topic.is_exam();
            console.label(if is_exam { Label::Restarted } else { Label::TakenBack })?;
            console.apply(Action::Practice(PracticeAction::TakeBack))?;
            continue;
        }
        let notes = words.paragraph(&diagram::notes(&exercise.shown));
        console
            .print(words.join(&[words.question(exercise, &practice.topic), notes]).trim_end())?;
        if let Some(end) = take_turn(console)? {
            return Ok(end);
        }
    }
}

fn commands(console: &Console) -> Flow {
    let is_lesson = console.controller().practice().is_some_and(|it| it.topic.lesson().is_some());
    console.label(if is_lesson { Label::PlainLessonCommands } else { Label::PlainPracticeCommands })
}

fn think(console: &mut Console, request: &EngineRequest) -> Flow {
    let reply = request.run(&mut Engine::default(), Arc::default());
    reply.map_or(Ok(()), |reply| console.apply(Action::Practice(PracticeAction::Reply(reply))))
}

/// Prompts for a move or for the answer. Returns the end if the player skips or leaves.
fn take_turn(console: &mut Console) -> Flow<Option<End>> {
    let words = console.words();
    let Some(practice) = console.controller().practice() else { return Ok(Some(End::Left)) };
    let (position, is_puzzle) = (practice.shown().clone(), practice.can_go_on());
    let tried = loop {
        let line = console.ask(&words.message(&Message::MovePrompt(position.to_move())))?;
        match Keyword::named(&line, words) {
            Some(Keyword::Menu) => return Ok(Some(End::Left)),
            Some(Keyword::Hint) => break None,
            Some(Keyword::New) if is_puzzle => return Ok(Some(End::Skipped)),
            Some(Keyword::Help) => {
                game::rules(console, position.rules())?;
                commands(console)?;
            }
            Some(Keyword::Ask(question)) => screen_reader::answer(console, &question, &position)?,
            Some(Keyword::NoBoard) => {
                screen_reader::toggle(console)?;
                console.draw(&position)?;
            }
            Some(_) => commands(console)?,
            None => match notation::legal_cell(&line, &position, console.locale.charset) {
                Ok(cell) => break Some(cell),
                Err(cause) => console.say(&Message::Refused(cause))?,
            },
        }
    };
    let Some(practice) = console.controller().practice() else { return Ok(Some(End::Left)) };
    let Some(exercise) = practice.exercise() else { return Ok(Some(End::Left)) };
    let request = match tried {
        Some(cell) => exercise.ruling_request(cell),
        None => exercise.answer_request(&practice.topic),
    };
    match request {
        Ok(request) => think(console, &request)?,
        Err(refusal) => console.say(&Message::Feedback(refusal))?,
    }
    Ok(None)
}
