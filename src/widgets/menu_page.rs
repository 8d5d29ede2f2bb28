//! The shape of every menu: the logo, a heading, a list and a line about the selected item.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Rect, Size},
    text::{Line, Span},
    widgets::{List, ListState, Paragraph, StatefulWidget, Widget},
};

use super::{drawn::Drawn, layout, logo::Logo, theme::Theme};
use crate::{
    input::{Command, Direction, Target},
    text,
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
const ABOUT_ROWS: u16 = 2;
// Every list is laid out as if it were this long, so the logo stays put from one to the next.
const MAX_ITEMS: u16 = 10;
const MAX_GROUPS: u16 = 3;

pub struct MenuItem {
    pub name: String,
    /// What Left and Right change.
    pub value: Option<String>,
    /// At the end of the row: how much of it is done.
    pub note: Option<String>,
}

pub struct MenuPage<'a> {
    pub heading: &'a str,
    /// The items, in groups that have a gap between them.
    pub groups: Vec<Vec<MenuItem>>,
    /// Counted through all the groups.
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
        let heights = self.part_heights(area.height, metrics);
        let [logo, heading, list, about] =
            area.layout(&Layout::vertical(heights).flex(Flex::Center));
        let list = list.centered_horizontally(Length(metrics.list_width()));

        Logo { scale: metrics.scale, theme }.render(logo, buffer);
        Line::styled(self.heading, theme.title).centered().render(heading, buffer);
        self.render_groups(list, metrics, buffer, drawn);
        let about_text = layout::wrap(&self.about, about.width);
        Paragraph::new(about_text).style(theme.faint).centered().render(about, buffer);
        drawn.record(about, Target::Command(Command::Confirm));
        drawn.bottom = Some(about.bottom());
    }
}

impl MenuPage<'_> {
    /// The rows of the logo, the heading, the list and the text under it, each with the gap below.
    fn part_heights(&self, height: u16, metrics: Metrics) -> [u16; 4] {
        let scale = metrics.scale;
        // In the smallest window, the gap under the heading gives way first, and then the list's.
        let tallest_list = metrics.list_rows(MAX_ITEMS, MAX_GROUPS) + GAP_ROWS;
        // The list and the text under it are the body. The heading keeps at least one row.
        let body_rows = (tallest_list + ABOUT_ROWS).min(height - 1);
        let heading_rows = (height - body_rows).min(HEADING_ROWS);
        let items = self.groups.iter().flatten().count() as u16;
        let whole_list = metrics.list_rows(items, self.groups.len() as u16) + GAP_ROWS;
        let list_rows = whole_list.min(body_rows - ABOUT_ROWS);

        let gap_under_logo = GAP_ROWS + scale;
        let logo_rows = self.theme.glyphs.art.logo(scale).size().height + gap_under_logo;
        let has_logo = height >= logo_rows + HEADING_ROWS + body_rows;
        [if has_logo { logo_rows } else { 0 }, heading_rows, list_rows, body_rows - list_rows]
    }

    fn render_groups(&self, list: Rect, metrics: Metrics, buffer: &mut Buffer, drawn: &mut Drawn) {
        let mut first = 0;
        let mut y = list.y;
        for group in &self.groups {
            let area = Rect { y, height: metrics.list_rows(group.len() as u16, 1), ..list };
            self.render_group(group, first, area, metrics, buffer);
            record_targets(group, first, area, metrics, drawn);
            first += group.len();
            y = area.bottom() + metrics.group_gap;
        }
    }

    /// `first` is the number of items above this group.
    fn render_group(
        &self,
        group: &[MenuItem],
        first: usize,
        area: Rect,
        metrics: Metrics,
        buffer: &mut Buffer,
    ) {
        let theme = self.theme;
        let selected = self.selected.checked_sub(first).filter(|&index| index < group.len());
        let items = group.iter().enumerate().map(|(index, item)| {
            // `List::highlight_symbol` would stand on the first row of an item, not by its text.
            let pointer = if Some(index) == selected { theme.glyphs.pointer } else { " " };
            let mut line = Line::from(format!(" {pointer} "));
            line.extend(item.spans(metrics, theme));
            let mut lines = vec![Line::default(); metrics.item_rows.into()];
            lines[usize::from(metrics.item_rows / 2)] = line;
            lines
        });
        let list = List::new(items).highlight_style(theme.selected);
        let mut state = ListState::default().with_selected(selected);
        StatefulWidget::render(list, area, buffer, &mut state);
    }
}

fn record_targets(
    group: &[MenuItem],
    first: usize,
    area: Rect,
    metrics: Metrics,
    drawn: &mut Drawn,
) {
    let top_rows = area.rows().step_by(metrics.item_rows.into());
    for (index, (item, top_row)) in (first..).zip(group.iter().zip(top_rows)) {
        let slot = Rect { height: metrics.item_rows, ..top_row };
        drawn.record(slot, Target::Row(index));
        if item.value.is_some() {
            let left_x = slot.x + POINTER_WIDTH + metrics.name_width;
            let right_x = left_x + 1 + metrics.value_width;
            // A click one column to either side of an arrow counts too.
            let around = |x: u16| Rect { x: x - 1, width: 3, ..slot };
            drawn.record(around(left_x), Target::Arrow(index, Direction::Left));
            drawn.record(around(right_x), Target::Arrow(index, Direction::Right));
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
    group_gap: u16,
}

impl Metrics {
    fn new(area: Rect) -> Self {
        let scale_across = area.width / SIZE_PER_SCALE.width;
        let scale_down = area.height / SIZE_PER_SCALE.height;
        let scale = scale_across.min(scale_down).clamp(1, MAX_SCALE);
        let is_largest = scale == MAX_SCALE;
        let extra_width = 4 * (scale - 1);
        Self {
            scale,
            name_width: 15 + extra_width,
            value_width: 13 + extra_width,
            item_rows: if is_largest { 3 } else { 1 },
            group_gap: if is_largest { 2 } else { 1 },
        }
    }

    fn list_rows(self, items: u16, groups: u16) -> u16 {
        items * self.item_rows + (groups - 1) * self.group_gap
    }

    fn item_width(self) -> u16 {
        self.name_width + self.value_width + ARROWS_WIDTH
    }

    /// An item, with the pointer before it and a blank column after it.
    fn list_width(self) -> u16 {
        POINTER_WIDTH + self.item_width() + 1
    }
}
