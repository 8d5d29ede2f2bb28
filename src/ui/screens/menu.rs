//! What each menu says.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use crate::{
    app::{App, Menu, MenuRow, Screen},
    text::{self, Label, Message},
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
        let words = self.app.words();
        let course = self.menu.row().course().map(|course| words.course_name(course));
        let heading = course.as_deref().unwrap_or(words.label(match self.app.screen() {
            Screen::ChooseFirst(_) => Label::WhoGoesFirst,
            Screen::Games(_) => Label::WhichGame,
            Screen::SizeEditor(_) => Label::CustomSize,
            Screen::Learn(_) => Label::Learn,
            _ => Label::Title,
        }));
        let items = self.menu.rows.iter().map(|&row| self.item(row)).collect();
        MenuPage { heading, items, selected: self.menu.selected, theme: self.theme }
            .render(area, buffer, drawn);
    }
}

impl MenuScreen<'_> {
    fn item(&self, row: MenuRow) -> MenuItem {
        let (words, controller) = (self.app.words(), self.app.controller());
        let (label, settings) = (|label| words.label(label).to_owned(), controller.settings());
        let (game, level) = (words.game_name(settings.rules), words.level_name(settings.level));
        let warning = controller
            .unfinished_for(settings.rules)
            .map(|_| format!("\n{}", label(Label::ReplacesGame)))
            .unwrap_or_default();
        let progress = controller.progress();
        let fixed = |name, about| (label(name), None, label(about));
        let size =
            |name, value: u8| (label(name), Some(value.to_string()), label(Label::SizeLimits));
        let (name, value, about) = match row {
            MenuRow::Continue => {
                let resume = controller.unfinished().map(|game| Message::Resume {
                    rules: game.rules(),
                    level: game.level(),
                    moves: game.position().moves().len(),
                });
                let game = controller.unfinished().map_or(game, |it| words.game_name(it.rules()));
                (
                    words.pair(&label(Label::Continue), &game),
                    None,
                    words.paragraph(resume.as_slice()),
                )
            }
            MenuRow::Play => fixed(Label::Play, Label::PlayAbout),
            MenuRow::TwoPlayers => {
                (label(Label::TwoPlayers), None, label(Label::TwoPlayersAbout) + &warning)
            }
            MenuRow::Level => {
                let about = words.level_summary(settings.level, settings.rules).into();
                (label(Label::Level), Some(level.into()), about)
            }
            MenuRow::Game => {
                let about = [words.game_summary(settings.rules), label(Label::GameAbout)];
                (label(Label::Game), Some(game), words.join(&about))
            }
            MenuRow::Statistics => fixed(Label::Statistics, Label::StatisticsAbout),
            MenuRow::Language => (
                label(Label::Language),
                Some(label(Label::OwnLanguage)),
                label(Label::LanguageAbout),
            ),
            MenuRow::Open => fixed(Label::Open, Label::OpenAbout),
            MenuRow::Learn => fixed(Label::Learn, Label::LearnAbout),
            MenuRow::Course(course) => {
                (words.course_name(course), None, words.course_summary(course).into())
            }
            MenuRow::Lesson(lesson) => (
                words.lesson_name(lesson).into(),
                None,
                text::first_sentence(words.lesson_text(lesson)).into(),
            ),
            MenuRow::Card => fixed(Label::Card, Label::CardAbout),
            MenuRow::Daily => {
                let about = [label(Label::DailyAbout), words.streak(progress, self.app.today())];
                (label(Label::DailyPuzzle), None, words.join(&about))
            }
            MenuRow::Puzzles => (
                label(Label::Puzzles),
                None,
                words.puzzle_offer(settings.rules, progress.puzzle_length(settings.rules)),
            ),
            MenuRow::MissedWins => fixed(Label::MissedWins, Label::MissedAbout),
            MenuRow::PuzzleGame => (label(Label::Game), Some(game), label(Label::PuzzleGameAbout)),
            MenuRow::Help => fixed(Label::Help, Label::HelpAbout),
            MenuRow::Quit => fixed(Label::Quit, Label::QuitAbout),
            MenuRow::First(first) => {
                let about = format!("{}{warning}\n\n{game}   {level}", words.first_summary(first));
                (words.first_name(first).into(), None, about)
            }
            MenuRow::NamedGame(rules) => {
                let note =
                    controller.unfinished_for(rules).map_or("", |_| words.label(Label::Unfinished));
                (words.game_name(rules) + note, None, words.game_summary(rules))
            }
            MenuRow::CustomSize => fixed(Label::CustomSize, Label::CustomSizeAbout),
            MenuRow::Columns(shape) => size(Label::Columns, shape.size().columns),
            MenuRow::Rows(shape) => size(Label::Rows, shape.size().rows),
            MenuRow::Goal(shape) => size(Label::InARow, shape.goal()),
            MenuRow::UseShape(_) => fixed(Label::UseThisBoard, Label::SizeLimits),
        };
        let done = |is_done: bool| is_done.then(|| label(Label::Done));
        let note = match row {
            MenuRow::Course(course) => Some(words.course_progress(course, progress)),
            MenuRow::Lesson(lesson) => done(progress.lessons.contains(&lesson)),
            MenuRow::Daily => done(progress.has_solved_daily(settings.rules, self.app.today())),
            _ => None,
        };
        MenuItem { name, value, note, about }
    }
}
