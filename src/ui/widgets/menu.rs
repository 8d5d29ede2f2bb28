//! The shape of every menu: the logo, a heading, a list and a line about the selected item.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Rect, Size},
    text::{Line, Span},
    widgets::{List, ListState, Paragraph, StatefulWidget, Widget},
};

use super::logo::Logo;
use crate::{
    app::{Direction, Target},
    text,
    ui::{drawn::Drawn, layout, theme::Theme},
};

const POINTER_WIDTH: u16 = 3;
/// A value has an arrow on each side.
const ARROWS_WIDTH: u16 = 2;
/// The logo and the list grow by one step for each time that this fits in the window.
const SIZE_PER_SCALE: Size = Size::new(58, 18);
const MAX_SCALE: u16 = 3;
const GAP_ROWS: u16 = 1;
/// The heading and a gap under it.
const HEADING_ROWS: u16 = 2;
/// The text under the list, without the gap above it.
const ABOUT_ROWS: u16 = 3;
/// Every list is laid out as if it were this long, so the logo stays put from one to the next.
const MAX_ITEMS: u16 = 11;

pub struct MenuItem {
    pub name: String,
    /// What Left and Right change.
    pub value: Option<String>,
    /// At the end of the row: how much of it is done.
    pub note: Option<String>,
}

pub struct MenuPage<'a> {
    pub heading: &'a str,
    pub items: Vec<MenuItem>,
    pub selected: usize,
    /// Under the list: what the selected item does.
    pub about: String,
    pub theme: &'a Theme,
}

impl StatefulWidget for MenuPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let theme = self.theme;
        let metrics = Metrics::new(area);
        let rows = Layout::vertical(self.part_heights(area.height, metrics)).flex(Flex::Center);
        let [logo, heading, list, about] = area.layout(&rows);
        let list = list.centered_horizontally(Length(metrics.list_width()));

        Logo { scale: metrics.scale, theme }.render(logo, buffer);
        Line::styled(self.heading, theme.title).centered().render(heading, buffer);
        self.render_list(list, metrics, buffer);
        let about_text = layout::wrap(&self.about, about.width);
        Paragraph::new(about_text).style(theme.faint).centered().render(about, buffer);
        self.record_targets(list, metrics, drawn);
    }
}

impl MenuPage<'_> {
    /// The rows of the logo, the heading, the list and the text under it, each with the gap below.
    fn part_heights(&self, height: u16, metrics: Metrics) -> [u16; 4] {
        let Metrics { scale, item_rows, .. } = metrics;
        // In the smallest window, the gap under the heading gives way first, and then the list's.
        let tallest_list = MAX_ITEMS * item_rows + GAP_ROWS;
        // The list and the text under it are the body. The heading keeps at least one row.
        let body_rows = (tallest_list + ABOUT_ROWS).min(height - 1);
        let heading_rows = (height - body_rows).min(HEADING_ROWS);
        let whole_list = self.items.len() as u16 * item_rows + GAP_ROWS;
        let list_rows = whole_list.min(body_rows - ABOUT_ROWS);

        let gap_under_logo = GAP_ROWS + scale;
        let logo_rows = self.theme.glyphs.art.logo(scale).size().height + gap_under_logo;
        let has_logo = height >= logo_rows + HEADING_ROWS + body_rows;
        [if has_logo { logo_rows } else { 0 }, heading_rows, list_rows, body_rows - list_rows]
    }

    fn render_list(&self, area: Rect, metrics: Metrics, buffer: &mut Buffer) {
        let theme = self.theme;
        let items = self.items.iter().enumerate().map(|(index, item)| {
            // `List::highlight_symbol` would stand on the first row of an item, not by its text.
            let pointer = if index == self.selected { theme.glyphs.pointer } else { " " };
            let mut line = Line::from(format!(" {pointer} "));
            line.extend(item.spans(metrics, theme));
            let mut lines = vec![Line::default(); metrics.item_rows.into()];
            lines[usize::from(metrics.item_rows / 2)] = line;
            lines
        });
        let list = List::new(items).highlight_style(theme.selected);
        let mut state = ListState::default().with_selected(Some(self.selected));
        StatefulWidget::render(list, area, buffer, &mut state);
    }

    fn record_targets(&self, list: Rect, metrics: Metrics, drawn: &mut Drawn) {
        let first_rows = list.rows().step_by(metrics.item_rows.into());
        for (index, (item, first_row)) in self.items.iter().zip(first_rows).enumerate() {
            let area = Rect { height: metrics.item_rows, ..first_row };
            drawn.record(area, Target::Row(index));
            if item.value.is_some() {
                let left_x = area.x + POINTER_WIDTH + metrics.name_width;
                let right_x = left_x + 1 + metrics.value_width;
                // A click one column to either side of an arrow counts too.
                let around = |x: u16| Rect { x: x - 1, width: 3, ..area };
                drawn.record(around(left_x), Target::Arrow(index, Direction::Left));
                drawn.record(around(right_x), Target::Arrow(index, Direction::Right));
            }
        }
    }
}

impl MenuItem {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), value: None, note: None }
    }

    /// The name, and after it the value between arrows or else the note.
    fn spans(&self, metrics: Metrics, theme: &Theme) -> Vec<Span<'_>> {
        let padded = |text: &str, width: u16| Span::raw(text::pad(text, width.into()));
        let Some(value) = &self.value else {
            let note = self.note.as_deref().unwrap_or_default();
            let name_width = metrics.item_width().saturating_sub(layout::width(note));
            return vec![padded(&self.name, name_width), Span::styled(note, theme.faint)];
        };
        let indent = metrics.value_width.saturating_sub(layout::width(value)) / 2;
        let centred_value = " ".repeat(indent.into()) + value;
        vec![
            padded(&self.name, metrics.name_width),
            Span::styled(theme.glyphs.arrows.left, theme.faint),
            padded(&centred_value, metrics.value_width),
            Span::styled(theme.glyphs.arrows.right, theme.faint),
        ]
    }
}

/// The sizes of a menu, which grow with the window.
#[derive(Clone, Copy)]
struct Metrics {
    scale: u16,
    name_width: u16,
    value_width: u16,
    item_rows: u16,
}

impl Metrics {
    fn new(area: Rect) -> Self {
        let scale_across = area.width / SIZE_PER_SCALE.width;
        let scale_down = area.height / SIZE_PER_SCALE.height;
        let scale = scale_across.min(scale_down).clamp(1, MAX_SCALE);
        let item_rows = if scale == MAX_SCALE { 3 } else { 1 };
        let extra_width = 4 * (scale - 1);
        Self { scale, name_width: 11 + extra_width, value_width: 13 + extra_width, item_rows }
    }

    fn item_width(self) -> u16 {
        self.name_width + self.value_width + ARROWS_WIDTH
    }

    /// An item, with the pointer before it and a blank column after it.
    fn list_width(self) -> u16 {
        POINTER_WIDTH + self.item_width() + 1
    }
}
