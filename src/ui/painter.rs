//! What every screen draws with: ratatui's widgets, the theme, the words and a note of what can
//! be clicked.

use std::mem;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::Line,
    widgets::{Block, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget},
};

use super::{Drawn, Theme};
use crate::{
    app::Target,
    text::{self, Label, Words},
};

/// The scrollbar and the gap before it.
pub const SCROLLBAR_WIDTH: u16 = 2;

pub struct Painter<'a> {
    buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub words: Words,
    pub drawn: Drawn,
    ticks: usize,
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme, words: Words, ticks: usize) -> Self {
        Self { buffer, theme, words, drawn: Drawn::default(), ticks }
    }

    pub fn finish(&mut self) -> Drawn {
        mem::take(&mut self.drawn)
    }

    pub fn widget(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn tint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn clickable(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }

    /// One line to a row, as many as fit.
    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for (row, line) in area.rows().zip(lines) {
            self.widget(line, row);
        }
    }

    pub fn centred_lines(&mut self, area: Rect, lines: Vec<String>, style: Style) {
        self.lines(area, lines.into_iter().map(|line| Line::styled(line, style).centered()));
    }

    /// Draws a titled box, and returns the room inside it.
    pub fn boxed(&mut self, area: Rect, title: Label) -> Rect {
        let title = Line::styled(format!(" {} ", self.words.label(title)), self.theme.title);
        let block =
            Block::bordered().border_set(self.theme.glyphs.border).border_style(self.theme.faint);
        let inside = block.inner(area);
        self.widget(block.title(title), area);
        inside
    }

    /// Shows, in the last column of `area`, that `total` lines are scrolled down by `offset`.
    pub fn scrollbar(&mut self, area: Rect, total: usize, offset: usize) {
        let hidden = total.saturating_sub(area.height.into());
        if hidden > 0 && !area.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .symbols(self.theme.glyphs.scrollbar.clone())
                .begin_symbol(None)
                .end_symbol(None)
                .style(self.theme.faint);
            bar.render(area, self.buffer, &mut ScrollbarState::new(hidden + 1).position(offset));
        }
    }

    /// Draws the lines that `scroll` brings into view, and reports how far they can scroll.
    pub fn scrolling(&mut self, area: Rect, lines: Vec<Line>, scroll: usize) {
        let (total, limit) = (lines.len(), lines.len().saturating_sub(area.height.into()));
        self.drawn.viewport.scroll_limit = limit;
        self.lines(area, lines.into_iter().skip(scroll.min(limit)));
        self.scrollbar(area, total, scroll.min(limit));
    }

    /// `text`, with a sign that work is under way.
    pub fn with_spinner(&self, text: &str) -> String {
        let frames = self.theme.glyphs.spinner;
        format!("{text} {}", frames[self.ticks % frames.len()])
    }
}

pub fn wrapped(text: &str, width: u16) -> Vec<String> {
    text::wrap(text, width.into())
}

pub fn width(text: &str) -> u16 {
    text::width(text) as u16
}

/// A rectangle of `size`, or as near as fits, in the middle of `area`. Unlike
/// [`Rect::centered`] it needs no constraint solver, which matters for a board's hundreds of cells.
pub fn centre(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
