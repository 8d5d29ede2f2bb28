//! The Menu screen: what stands beside and under each row.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use crate::{
    app::App,
    coach::practice::lesson::Course,
    engine::Ladder,
    menu_rows::MenuRow,
    screens::Menu,
    session::LevelChoice,
    text::{Label, Message},
    widgets::{Drawn, MenuItem, MenuPage, Theme},
};

pub struct MenuScreen<'a> {
    pub menu: &'a Menu,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for MenuScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let groups = self.menu.rows.chunk_by(|_, next| !next.starts_group());
        let page = MenuPage {
            heading: &self.menu.kind.heading(self.app.words()),
            groups: groups.map(|rows| self.items(rows)).collect(),
            selected: self.menu.selected,
            about: self.about(self.menu.row()),
            theme: self.theme,
        };
        page.render(area, buffer, drawn);
    }
}

impl MenuScreen<'_> {
    fn items(&self, rows: &[MenuRow]) -> Vec<MenuItem> {
        rows.iter().map(|&row| self.item(row)).collect()
    }

    fn item(&self, row: MenuRow) -> MenuItem {
        let words = self.app.words();
        let session = self.app.session();
        let mut name = row.name(session, words);
        if let MenuRow::NamedGame(rules) = row
            && session.unfinished_for(rules).is_some()
        {
            name += words.label(Label::HasUnfinished);
        }
        MenuItem { name, value: row.value(session, words), note: self.progress(row) }
    }

    /// How far the player has got with lessons or puzzles.
    fn progress(&self, row: MenuRow) -> Option<String> {
        let words = self.app.words();
        let session = self.app.session();
        let progress = session.progress();
        match row {
            MenuRow::Learn => Some(words.lesson_progress(&Course::ALL, progress)),
            MenuRow::Course(course) => Some(words.lesson_progress(&[course], progress)),
            MenuRow::Lesson(lesson) if progress.lessons.contains(&lesson) => {
                Some(words.label(Label::Done).into())
            }
            MenuRow::Daily => Some(words.daily_progress(progress, self.app.today()?)),
            MenuRow::PuzzlesIn(rules) => {
                let solved = progress.solved_in(rules);
                (solved > 0).then(|| words.solved_count(solved))
            }
            _ => None,
        }
    }

    /// The text under the list while `row` is selected.
    fn about(&self, row: MenuRow) -> String {
        let words = self.app.words();
        let session = self.app.session();
        let settings = session.settings();
        let progress = session.progress();
        let label = |label| words.label(label).to_owned();
        match row {
            MenuRow::Continue => match session.unfinished() {
                Some(game) => words.message(&Message::Resume {
                    rules: game.rules(),
                    level: game.level(),
                    step: game.step(),
                    moves: game.position().moves().len(),
                }),
                None => String::new(),
            },
            MenuRow::Play => label(Label::PlayAbout),
            MenuRow::TwoPlayers => label(Label::TwoPlayersAbout),
            MenuRow::Learn => label(Label::LearnAbout),
            MenuRow::Daily => match self.app.today() {
                Some(today) => {
                    let about = words.join(&[words.daily_kind(today), label(Label::DailyAbout)]);
                    format!("{about}\n{}", words.week(progress, today, today))
                }
                None => label(Label::DailyAbout),
            },
            MenuRow::Game => {
                words.join(&[words.game_summary(settings.rules), label(Label::GameAbout)])
            }
            MenuRow::Level => match settings.level {
                LevelChoice::Fixed(level) => words.level_summary(level, settings.rules).into(),
                LevelChoice::Auto => {
                    words.message(&Message::AutoAbout(Ladder::of(settings.rules).top()))
                }
            },
            MenuRow::YourGames => label(Label::YourGamesAbout),
            MenuRow::Language => label(Label::LanguageAbout),
            MenuRow::Quit => label(Label::QuitAbout),

            MenuRow::NamedGame(rules) => words.game_summary(rules),
            MenuRow::CustomSize => label(Label::CustomSizeAbout),

            MenuRow::Course(course) => words.course_summary(course).into(),
            MenuRow::Puzzles => label(Label::PuzzlesAbout),
            MenuRow::MissedWins => label(Label::MissedAbout),

            MenuRow::Lesson(lesson) => words.lesson_text(lesson)[0].into(),
            MenuRow::Card(_) => label(Label::CardAbout),

            MenuRow::PuzzlesIn(rules) => {
                let kind = words.puzzle_kind(rules, progress.puzzle_length(rules));
                words.join(&[kind, label(Label::PuzzlesGetLonger)])
            }

            // Only plain mode lists these.
            MenuRow::Statistics | MenuRow::Open => String::new(),
        }
    }
}
