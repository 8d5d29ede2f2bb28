//! Plain mode's lists of courses, lessons and puzzles.

use jiff::{ZonedDateTime, civil::Date};

use super::{
    console::{Console, Flow},
    pages, picker,
    practice::{self, End},
    rows,
};
use crate::{
    coach::practice::lesson::Course,
    menu_rows::{MenuKind, MenuRow},
    session::Topic,
    text::Label,
};

/// Offers the courses and puzzles until the player goes back, or has gone on to a game.
pub fn menu(console: &mut Console) -> Flow {
    loop {
        let rules = console.session().settings().rules;
        console.print("")?;
        let topic = match pick_row(console, MenuKind::Learn, Label::Learn)? {
            Some(MenuRow::Course(course)) => pick_lesson(console, course)?,
            Some(MenuRow::Daily) => Some(Topic::daily(today())),
            Some(MenuRow::Puzzles) => Some(Topic::puzzle(rules)),
            Some(MenuRow::MissedWins) => {
                console.statistics().map(|all| Topic::MissedWins(Some(all.past_games())))
            }
            _ => return Ok(()),
        };
        if let Some(topic) = topic
            && practice::series(console, topic)? == End::PlayedGame
        {
            return Ok(());
        }
    }
}

/// The date is read at each use, because a list may stay open past midnight.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// The two short courses have no list, and start at once. A card is printed here and now.
fn pick_lesson(console: &mut Console, course: Course) -> Flow<Option<Topic>> {
    if matches!(course, Course::Misere | Course::Vanishing) {
        return Ok(Some(Topic::Lesson(course.lessons()[0])));
    }
    match pick_row(console, MenuKind::Course(course), Label::Lesson)? {
        Some(MenuRow::Lesson(lesson)) => return Ok(Some(Topic::opening(lesson))),
        Some(MenuRow::Card(course)) => pages::show_card(console, course)?,
        _ => {}
    }
    Ok(None)
}

/// Lists the rows of `menu` with their notes, and asks for one. Returns None for Back.
fn pick_row(console: &mut Console, menu: MenuKind, heading: Label) -> Flow<Option<MenuRow>> {
    let mut items = rows::items(console, menu);
    for item in &mut items {
        if let Some(note) = note(console, item.value, today()) {
            item.text = console.words().name_and_value(&item.text, &note);
        }
    }
    picker::pick(console, heading, &[], &items, |_name| None)
}

/// What follows a row's name: the player's progress there, or the game that puzzles are set in.
fn note(console: &Console, row: MenuRow, today: Date) -> Option<String> {
    let words = console.words();
    let rules = console.session().settings().rules;
    let progress = console.session().progress();
    let done = words.label(Label::Done);
    match row {
        MenuRow::Course(course) => Some(words.lesson_progress(&[course], progress)),
        MenuRow::Lesson(lesson) if progress.lessons.contains(&lesson) => Some(done.into()),
        MenuRow::Daily => Some(words.daily_progress(progress, today)),
        MenuRow::Puzzles => Some(words.game_name(rules)),
        _ => None,
    }
}
