//! One widget a screen, and the window around them.

mod card;
mod choose_first;
mod game_layers;
mod game_layout;
mod game_view;
mod help;
mod menu;
mod note;
mod playing;
mod practice;
mod result;
mod review;
mod size_editor;
mod statistics;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect, Size,
    },
    widgets::{Clear, Paragraph, StatefulWidget, Widget},
};

use card::CardScreen;
use choose_first::ChooseFirstScreen;
use help::HelpScreen;
use menu::MenuScreen;
use note::NoteScreen;
use playing::PlayingScreen;
use practice::PracticeScreen;
use result::ResultScreen;
use review::ReviewScreen;
use size_editor::SizeEditorScreen;
use statistics::StatisticsScreen;

use super::{
    drawn::Drawn,
    layout,
    theme::Theme,
    widgets::{KeyBar, PromptLine},
};
use crate::{
    app::{App, Command, Page, Screen, Target},
    text::{Label, Message},
};

/// No screen is drawn in less.
const MIN_SIZE: Size = Size::new(40, 16);
/// The columns that the keys keep beside an open prompt.
const PROMPT_KEYS: u16 = 24;
const KEY_BAR_ROWS: u16 = 1;

/// The current screen, with any warnings above it and the keys below.
pub struct Window<'a> {
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for Window<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (Self { app, theme }, words, needed) = (&self, self.app.words(), self.space_needed());
        if area.width < needed.width || area.height < needed.height {
            drawn.viewport.fits = false;
            return self.too_small(area, buffer, drawn);
        }

        let warnings =
            app.notices().iter().flat_map(|it| layout::wrap(&words.message(it), area.width));
        let warnings = Vec::from_iter(warnings);
        let banner = Rect { height: (area.height / 2).min(warnings.len() as u16), ..area };
        // The banner pushes the screen down where there is room, and covers its top where not.
        let pushed = banner.height.min(area.height - needed.height);
        let [_, body, mut keys] =
            area.layout(&Layout::vertical([Length(pushed), Fill(1), Length(KEY_BAR_ROWS)]));

        match app.screen() {
            Screen::Menu(menu) => MenuScreen { menu, app, theme }.render(body, buffer, drawn),
            Screen::ChooseFirst(choice) => {
                ChooseFirstScreen { selected: choice.selected, app, theme }
                    .render(body, buffer, drawn)
            }
            Screen::SizeEditor(editor) => {
                SizeEditorScreen { editor, theme, words }.render(body, buffer, drawn)
            }
            Screen::Playing(play) => PlayingScreen { play, app, theme }.render(body, buffer, drawn),
            Screen::Result(result) => {
                ResultScreen { result, app, theme }.render(body, buffer, drawn)
            }
            Screen::Review(reviewing) => {
                ReviewScreen { reviewing, app, theme }.render(body, buffer, drawn)
            }
            Screen::Statistics(view) => {
                StatisticsScreen { view, theme, words }.render(body, buffer, drawn)
            }
            Screen::Practice(state) => {
                PracticeScreen { state, app, theme }.render(body, buffer, drawn)
            }
            Screen::Card => CardScreen { theme, words }.render(body, buffer),
            Screen::Overlay(overlay) => match &overlay.page {
                Page::Help => {
                    HelpScreen { help: overlay, theme, words }.render(body, buffer, drawn)
                }
                Page::Open(prompt) => {
                    NoteScreen::open(prompt, overlay, theme, words).render(body, buffer, drawn)
                }
                Page::Copied(text) => {
                    NoteScreen::copied(text, overlay, theme, words).render(body, buffer, drawn)
                }
            },
        }
        if let Some(prompt) = app.prompt() {
            let line;
            let is_list = matches!(app.screen(), Screen::Overlay(_)) || prompt.text.len() > 8;
            let width = if is_list { (keys.width - PROMPT_KEYS).min(54) } else { 15 };
            [line, keys] =
                keys.layout(&Layout::horizontal([width, PROMPT_KEYS]).flex(Flex::Center));
            let name = if is_list { Label::Moves } else { Label::Cell };
            PromptLine { name, text: &prompt.text, charset: app.charset(), theme, words }
                .render(line, buffer);
        }
        let mut hints = app.key_hints();
        hints
            .retain(|(it, _)| !matches!(it, Command::Scroll(_)) || drawn.viewport.scroll_limit > 0);
        KeyBar { hints, theme, words }.render(keys, buffer, drawn);
        Clear.render(banner, buffer);
        Paragraph::new(warnings).style(theme.error).centered().render(banner, buffer);
    }
}

impl Window<'_> {
    fn space_needed(&self) -> Size {
        let game = match self.app.screen() {
            Screen::Playing(_) | Screen::Result(_) => {
                game_layout::space_needed(self.app.game().position())
            }
            Screen::Review(review) => game_layout::space_needed(&review.shown),
            Screen::Practice(_) => self
                .app
                .controller()
                .practice()
                .map_or(Size::ZERO, |it| game_layout::space_needed(it.shown())),
            _ => Size::ZERO,
        };
        Size::new(game.width.max(MIN_SIZE.width), (game.height + KEY_BAR_ROWS).max(MIN_SIZE.height))
    }

    fn too_small(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (words, Size { width: columns, height: rows }) =
            (self.app.words(), self.space_needed());
        let mut text =
            layout::wrap(&words.message(&Message::TooSmall { columns, rows }), area.width);
        let keys = [(Command::Back, Label::DoBack), (Command::Quit, Label::DoQuit)];
        let note_rows = text.height();
        for (command, label) in keys {
            text.push_line(format!("{} {}", command.key_name(words), words.label(label)));
        }
        let middle = layout::centre(area, Size::new(area.width, text.height() as u16));
        Paragraph::new(text).centered().render(middle, buffer);
        for (row, (command, _)) in middle.rows().skip(note_rows).zip(keys) {
            drawn.record(row, Target::Command(command));
        }
    }
}
