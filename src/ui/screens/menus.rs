//! What each menu says.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use crate::{
    app::{App, ChooseFirst, EditorRow, GameRow, Games, Menu, MenuRow, SizeEditor},
    text::{Label, Message, Words},
    ui::{
        drawn::Drawn,
        theme::Theme,
        widgets::{MenuItem, MenuPage},
    },
};

/// `about`, and a word of warning if starting a game would cost another.
fn with_warning(about: &str, app: &App) -> String {
    match app.controller().game_at_stake() {
        Some(_) => format!("{about}\n{}", app.words().label(Label::ReplacesGame)),
        None => about.into(),
    }
}

pub struct MenuScreen<'a> {
    pub menu: &'a Menu,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl MenuScreen<'_> {
    /// A row, and the line about it.
    fn describe(&self, row: MenuRow) -> (MenuItem, String) {
        let (words, controller) = (self.app.words(), self.app.controller());
        let (label, settings) = (|label| words.label(label).to_owned(), controller.settings());
        let (name, value, about) = match row {
            MenuRow::Continue => {
                let resume = controller.unfinished().map(|game| Message::Resume {
                    rules: game.rules(),
                    level: game.level(),
                    moves: game.position().moves().len(),
                });
                (Label::Continue, None, words.paragraph(resume.as_slice()))
            }
            MenuRow::Play => (Label::Play, None, label(Label::PlayAbout)),
            MenuRow::TwoPlayers => (
                Label::TwoPlayers,
                None,
                with_warning(words.label(Label::TwoPlayersAbout), self.app),
            ),
            MenuRow::Level => {
                let about = words.level_summary(settings.level, settings.rules).into();
                (Label::Level, Some(words.level_name(settings.level).into()), about)
            }
            MenuRow::Game => {
                let about = [words.game_summary(settings.rules), label(Label::GameAbout)];
                (Label::Game, Some(words.game_name(settings.rules)), words.join(&about))
            }
            MenuRow::Statistics => (Label::Statistics, None, label(Label::StatisticsAbout)),
            MenuRow::Language => {
                (Label::Language, Some(label(Label::OwnLanguage)), label(Label::LanguageAbout))
            }
            MenuRow::Help => (Label::Help, None, label(Label::HelpAbout)),
            MenuRow::Quit => (Label::Quit, None, label(Label::QuitAbout)),
        };
        (MenuItem { name: label(name), value }, about)
    }
}

impl StatefulWidget for MenuScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let rows = Menu::rows(self.app.controller(), self.app.locale());
        let page = MenuPage {
            heading: self.app.words().label(Label::Title),
            items: rows.iter().map(|&row| self.describe(row).0).collect(),
            selected: rows.iter().position(|&row| row == self.menu.selected),
            about: self.describe(self.menu.selected).1,
            theme: self.theme,
        };
        page.render(area, buffer, drawn);
    }
}

pub struct ChooseFirstScreen<'a> {
    pub choice: &'a ChooseFirst,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for ChooseFirstScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (words, settings) = (self.app.words(), self.app.controller().settings());
        let item = |first| MenuItem { name: words.first_name(first).into(), value: None };
        let about = with_warning(words.first_summary(self.choice.selected), self.app);
        let (game, level) = (words.game_name(settings.rules), words.level_name(settings.level));
        let page = MenuPage {
            heading: words.label(Label::WhoGoesFirst),
            items: ChooseFirst::ROWS.map(item).into(),
            selected: ChooseFirst::ROWS.iter().position(|&row| row == self.choice.selected),
            about: format!("{about}\n\n{game}   {level}"),
            theme: self.theme,
        };
        page.render(area, buffer, drawn);
    }
}

pub struct GamesScreen<'a> {
    pub games: &'a Games,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for GamesScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (Self { games, theme, words }, rows) = (self, Games::rows());
        let describe = |row| match row {
            GameRow::Named(rules) => (words.game_name(rules), words.game_summary(rules)),
            GameRow::Custom => {
                (words.label(Label::CustomSize).into(), words.label(Label::CustomSizeAbout).into())
            }
        };
        let page = MenuPage {
            heading: words.label(Label::WhichGame),
            items: rows
                .iter()
                .map(|&row| MenuItem { name: describe(row).0, value: None })
                .collect(),
            selected: rows.iter().position(|&row| row == games.selected),
            about: describe(games.selected).1,
            theme,
        };
        page.render(area, buffer, drawn);
    }
}

pub struct SizeEditorScreen<'a> {
    pub editor: &'a SizeEditor,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for SizeEditorScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { editor: &SizeEditor { shape, selected }, theme, words } = self;
        let item = |row| {
            let (name, value) = match row {
                EditorRow::Columns => (Label::Columns, Some(shape.size().columns)),
                EditorRow::Rows => (Label::Rows, Some(shape.size().rows)),
                EditorRow::Goal => (Label::InARow, Some(shape.goal())),
                EditorRow::Accept => (Label::UseThisBoard, None),
            };
            MenuItem { name: words.label(name).into(), value: value.map(|it| it.to_string()) }
        };
        let page = MenuPage {
            heading: words.label(Label::CustomSize),
            items: SizeEditor::ROWS.map(item).into(),
            selected: SizeEditor::ROWS.iter().position(|&row| row == selected),
            about: words.label(Label::SizeLimits).into(),
            theme,
        };
        page.render(area, buffer, drawn);
    }
}
