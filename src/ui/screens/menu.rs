//! The Menu screen: what stands beside and under each row.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use crate::{
    app::{App, Menu},
    menu::MenuRow,
    text::{Label, Message},
    ui::{
        drawn::Drawn,
        theme::Theme,
        widgets::{MenuItem, MenuPage},
    },
};

pub struct MenuScreen<'a> {
    pub menu: &'a Menu,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for MenuScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let page = MenuPage {
            heading: &self.menu.kind.heading(self.app.words()),
            items: self.menu.rows.iter().map(|&row| self.item(row)).collect(),
            selected: self.menu.selected,
            about: self.about(self.menu.row()),
            theme: self.theme,
        };
        page.render(area, buffer, drawn);
    }
}

impl MenuScreen<'_> {
    fn item(&self, row: MenuRow) -> MenuItem {
        let words = self.app.words();
        let controller = self.app.controller();
        let mut name = row.name(controller, words);
        if let MenuRow::NamedGame(rules) = row
            && controller.unfinished_for(rules).is_some()
        {
            name += words.label(Label::Unfinished);
        }
        MenuItem { name, value: row.value(controller.settings(), words), note: self.progress(row) }
    }

    /// How much of a course, a lesson or today's puzzle is done.
    fn progress(&self, row: MenuRow) -> Option<String> {
        let words = self.app.words();
        let controller = self.app.controller();
        let progress = controller.progress();
        let is_done = match row {
            MenuRow::Course(course) => return Some(words.course_progress(course, progress)),
            MenuRow::Lesson(lesson) => progress.lessons.contains(&lesson),
            MenuRow::Daily => {
                progress.has_solved_daily(controller.settings().rules, self.app.today())
            }
            _ => false,
        };
        is_done.then(|| words.label(Label::Done).into())
    }

    /// The text under the list while `row` is selected.
    fn about(&self, row: MenuRow) -> String {
        let words = self.app.words();
        let controller = self.app.controller();
        let settings = controller.settings();
        let progress = controller.progress();
        let label = |label| words.label(label).to_owned();
        match row {
            MenuRow::Continue => match controller.unfinished() {
                Some(game) => words.message(&Message::Resume {
                    rules: game.rules(),
                    level: game.level(),
                    moves: game.position().moves().len(),
                }),
                None => String::new(),
            },
            MenuRow::Play => label(Label::PlayAbout),
            MenuRow::TwoPlayers => {
                with_replacement_warning(label(Label::TwoPlayersAbout), self.app)
            }
            MenuRow::Level => words.level_summary(settings.level, settings.rules).into(),
            MenuRow::Game => {
                words.join(&[words.game_summary(settings.rules), label(Label::GameAbout)])
            }
            MenuRow::Statistics => label(Label::StatisticsAbout),
            MenuRow::Learn => label(Label::LearnAbout),
            MenuRow::Open => label(Label::OpenAbout),
            MenuRow::Language => label(Label::LanguageAbout),
            MenuRow::Help => label(Label::HelpAbout),
            MenuRow::Quit => label(Label::QuitAbout),

            MenuRow::NamedGame(rules) => words.game_summary(rules),
            MenuRow::CustomSize => label(Label::CustomSizeAbout),

            MenuRow::Course(course) => words.course_summary(course).into(),
            MenuRow::Daily => {
                words.join(&[label(Label::DailyAbout), words.streak(progress, self.app.today())])
            }
            MenuRow::Puzzles => {
                words.puzzle_offer(settings.rules, progress.puzzle_length(settings.rules))
            }
            MenuRow::MissedWins => label(Label::MissedAbout),
            MenuRow::PuzzleGame => label(Label::PuzzleGameAbout),

            MenuRow::Lesson(lesson) => words.lesson_text(lesson)[0].into(),
            MenuRow::Card => label(Label::CardAbout),
        }
    }
}

/// `text`, and under it a warning if a new game would replace an unfinished one.
pub fn with_replacement_warning(text: String, app: &App) -> String {
    let controller = app.controller();
    match controller.unfinished_for(controller.settings().rules) {
        Some(_) => format!("{text}\n{}", app.words().label(Label::ReplacesGame)),
        None => text,
    }
}
