//! Lessons and puzzles in plain mode.

use jiff::ZonedDateTime;

use super::{
    console::{Console, Flow},
    picker::pick,
    practice,
};
use crate::{
    controller::Topic,
    engine::{Course, Lesson},
    text::Label,
};

#[derive(Clone, Copy)]
enum Entry {
    Course(Course),
    Daily,
    Puzzles,
    MissedWins,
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
        topic.map_or(Ok(()), |topic| practice::series(console, topic))?;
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
        practice::show_card(console)?;
    }
    Ok(picked.flatten())
}
