//! One widget a screen, and the window around them.

mod choose_first;
mod menu;
mod playing;
mod result;
mod size_editor;
mod your_games;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Line,
    widgets::{Clear, Paragraph, StatefulWidget, Widget},
};

use choose_first::ChooseFirstScreen;
use menu::MenuScreen;
use playing::PlayingScreen;
use result::ResultScreen;
use size_editor::SizeEditorScreen;
use your_games::YourGamesScreen;

use crate::{
    app::{App, Page, Screen},
    screens::{HelpScreen, ImportScreen, PracticeScreen, ReviewScreen},
    widgets::{Drawn, KeyBar, PromptKind, PromptLine, Theme, TooSmallScreen, layout, space_needed},
};

/// No screen is drawn in a smaller window.
const MIN_SIZE: Size = Size::new(40, 16);
const KEY_BAR_ROWS: u16 = 1;
/// In a tall window the footer stays this near the screen above it.
const FOOTER_GAP: u16 = 1;
/// Beside the prompt, the keys have room for Enter and Esc or, beside a cramped list, for Esc alone.
const ROOM_FOR_TWO_KEYS: u16 = 24;
const ROOM_FOR_ONE_KEY: u16 = 10;
/// A list with less room than this is cramped.
const MIN_LIST_WIDTH: u16 = 36;

/// The current screen, with any warnings above it and the keys below.
pub struct Window<'a> {
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for Window<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let needed = self.space_needed();
        if area.width < needed.width || area.height < needed.height {
            TooSmallScreen { needed, words: self.app.words() }.render(area, buffer, drawn);
            return;
        }

        let warnings = self.warnings(area.width);
        let warnings_area = Rect { height: (area.height / 2).min(warnings.len() as u16), ..area };
        // Warnings push the screen down where there is room, and cover its top where not.
        let rows_above = warnings_area.height.min(area.height - needed.height);
        let screen_rows = area.height - rows_above - KEY_BAR_ROWS;
        let [_, screen, mut footer] = layout::rows(area, [rows_above, screen_rows, KEY_BAR_ROWS]);

        // Only the screen can tell where it ends and whether it scrolls, so the footer comes after.
        self.render_screen(screen, buffer, drawn);
        if let Some(bottom) = drawn.bottom {
            footer.y = footer.y.min(bottom + FOOTER_GAP);
        }
        self.render_footer(footer, buffer, drawn);
        Clear.render(warnings_area, buffer);
        Paragraph::new(warnings).style(self.theme.error).centered().render(warnings_area, buffer);
    }
}

/// The parts of the footer for `prompt` and for the keys beside it.
fn share_footer(footer: Rect, prompt: &PromptLine) -> [Rect; 2] {
    let wanted = prompt.max_width();
    let is_cramped = footer.width - ROOM_FOR_TWO_KEYS < wanted.min(MIN_LIST_WIDTH);
    let keys_width = if is_cramped { ROOM_FOR_ONE_KEY } else { ROOM_FOR_TWO_KEYS };
    layout::centred_columns(footer, [wanted.min(footer.width - keys_width), keys_width])
}

impl Window<'_> {
    fn render_screen(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, theme } = *self;
        let words = app.words();
        match app.screen() {
            Screen::Menu(menu) => MenuScreen { menu, app, theme }.render(area, buffer, drawn),
            Screen::ChooseFirst(choice) => {
                let selected = choice.selected;
                ChooseFirstScreen { selected, app, theme }.render(area, buffer, drawn)
            }
            Screen::SizeEditor(editor) => {
                SizeEditorScreen { editor, theme, words }.render(area, buffer, drawn)
            }
            Screen::Playing(play) => PlayingScreen { play, app, theme }.render(area, buffer, drawn),
            Screen::Result(result) => {
                ResultScreen { result, app, theme }.render(area, buffer, drawn)
            }
            Screen::Review(study) => ReviewScreen { study, app, theme }.render(area, buffer, drawn),
            Screen::ReadingGames => {
                YourGamesScreen { view: None, theme, words }.render(area, buffer, drawn)
            }
            Screen::YourGames(view) => {
                YourGamesScreen { view: Some(view), theme, words }.render(area, buffer, drawn)
            }
            Screen::Practice(state) => {
                PracticeScreen { state, app, theme }.render(area, buffer, drawn)
            }
            Screen::Overlay(overlay) => match &overlay.page {
                Page::Help(commands) => {
                    HelpScreen { help: overlay, commands, theme, words }.render(area, buffer, drawn)
                }
                Page::Import => ImportScreen { prompt: app.prompt(), overlay, theme, words }
                    .render(area, buffer, drawn),
            },
        }
    }

    fn render_footer(&self, footer: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let mut keys_area = footer;
        if let Some(prompt) = self.prompt() {
            let [prompt_area, beside_prompt] = share_footer(footer, &prompt);
            prompt.render(prompt_area, buffer);
            keys_area = beside_prompt;
        }
        let hints = self.app.key_hints(drawn.viewport);
        KeyBar { hints, theme: self.theme, words: self.app.words() }
            .render(keys_area, buffer, drawn);
    }

    fn space_needed(&self) -> Size {
        let Some(position) = self.app.screen().board(self.app.session()) else {
            return MIN_SIZE;
        };
        let game = space_needed(position);
        Size::new(MIN_SIZE.width.max(game.width), MIN_SIZE.height.max(game.height + KEY_BAR_ROWS))
    }

    fn warnings(&self, width: u16) -> Vec<Line<'static>> {
        let words = self.app.words();
        let notices = self.app.notices().iter();
        notices.flat_map(|notice| layout::wrap(&words.message(notice), width)).collect()
    }

    fn prompt(&self) -> Option<PromptLine<'_>> {
        let Self { app, theme } = *self;
        let (before_caret, from_caret) = app.prompt()?.split_at_caret();
        let kind = if app.is_typing_list() { PromptKind::Moves } else { PromptKind::Cell };
        let charset = app.charset();
        Some(PromptLine { kind, before_caret, from_caret, charset, theme, words: app.words() })
    }
}
