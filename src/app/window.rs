//! What is drawn around every screen: any warnings above it, and the prompt and the keys below.

use ratatui::{
    buffer::Buffer,
    layout::{Flex, Layout, Rect, Size},
    style::{Color, Modifier},
    symbols::block,
    text::Line,
    widgets::{Clear, Paragraph, StatefulWidget, Widget},
};

use super::App;
use crate::widgets::{Drawn, KeyBar, PromptKind, PromptLine, Theme, layout, space_needed};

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

/// The parts of a window that is large enough for the screen.
pub(super) struct Window {
    pub screen: Rect,
    footer: Rect,
    warnings_area: Rect,
    warnings: Vec<Line<'static>>,
}

impl Window {
    pub fn render_warnings(self, theme: &Theme, buffer: &mut Buffer) {
        let warnings = Paragraph::new(self.warnings).style(theme.error).centered();
        Clear.render(self.warnings_area, buffer);
        warnings.render(self.warnings_area, buffer);
    }
}

impl App {
    pub(super) fn space_needed(&self) -> Size {
        let Some(position) = self.screens.top().board(&self.context) else { return MIN_SIZE };
        let game = space_needed(position);
        Size::new(MIN_SIZE.width.max(game.width), MIN_SIZE.height.max(game.height + KEY_BAR_ROWS))
    }

    /// Warnings push the screen down where there is room, and cover its top where not.
    pub(super) fn divide(&self, area: Rect, needed: Size) -> Window {
        let warnings = self.warnings(area.width);
        let warning_rows = (area.height / 2).min(warnings.len() as u16);
        let rows_above = warning_rows.min(area.height - needed.height);
        let screen_rows = area.height - rows_above - KEY_BAR_ROWS;
        let [_, screen, footer] =
            area.layout(&Layout::vertical([rows_above, screen_rows, KEY_BAR_ROWS]));
        Window { screen, footer, warnings_area: Rect { height: warning_rows, ..area }, warnings }
    }

    /// Only the screen can tell where it ends and whether it scrolls, so it is drawn before this.
    pub(super) fn render_footer(&self, window: &Window, buffer: &mut Buffer, drawn: &mut Drawn) {
        let mut area = window.footer;
        if let Some(bottom) = drawn.bottom {
            area.y = area.y.min(bottom + FOOTER_GAP);
        }
        if let Some(prompt) = self.prompt_line() {
            let [prompt_area, beside_prompt] = share_footer(area, &prompt);
            prompt.render(prompt_area, buffer);
            area = beside_prompt;
        }
        let hints = self.footer_hints(drawn.viewport);
        KeyBar { hints, theme: &self.context.theme, words: self.words() }
            .render(area, buffer, drawn);
    }

    fn warnings(&self, width: u16) -> Vec<Line<'static>> {
        let words = self.words();
        self.notices.iter().flat_map(|notice| layout::wrap(&words.message(notice), width)).collect()
    }

    fn prompt_line(&self) -> Option<PromptLine<'_>> {
        let (before_caret, from_caret) = self.context.prompt.as_ref()?.split_at_caret();
        let kind = if self.is_typing_list() { PromptKind::Moves } else { PromptKind::Cell };
        let charset = self.context.locale.charset;
        let theme = &self.context.theme;
        Some(PromptLine { kind, before_caret, from_caret, charset, theme, words: self.words() })
    }
}

/// The parts of the footer for `prompt` and for the keys beside it.
fn share_footer(footer: Rect, prompt: &PromptLine) -> [Rect; 2] {
    let wanted = prompt.max_width();
    let is_cramped = footer.width - ROOM_FOR_TWO_KEYS < wanted.min(MIN_LIST_WIDTH);
    let keys_width = if is_cramped { ROOM_FOR_ONE_KEY } else { ROOM_FOR_TWO_KEYS };
    let widths = [wanted.min(footer.width - keys_width), keys_width];
    footer.layout(&Layout::horizontal(widths).flex(Flex::Center))
}

pub(super) fn work_around_terminal_quirks(buffer: &mut Buffer) {
    let mut follows_wide_character = false;
    for cell in &mut buffer.content {
        // When a wide character is overwritten, terminals leave the new background in its second
        // column too. Marking that column makes it differ from a blank in the next frame, so that
        // ratatui writes it again.
        if follows_wide_character {
            cell.modifier = Modifier::HIDDEN;
        }
        follows_wide_character = !cell.symbol().is_ascii() && layout::width(cell.symbol()) > 1;

        // Many fonts leave a gap between rows, which would stripe the large marks.
        if matches!(cell.fg, Color::Indexed(_)) && cell.symbol() == block::FULL {
            cell.bg = cell.fg;
        }
    }
}
