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
/// The columns and rows that each step of the logo's scale asks for.
const STEP: Size = Size::new(58, 18);
const HEADING_ROWS: u16 = 2;
/// With the gap above.
const ABOUT_ROWS: u16 = 4;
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

/// The sizes of a list, which grow with the window.
#[derive(Clone, Copy)]
struct Metrics {
    name_width: u16,
    value_width: u16,
    /// The blank rows above and below an item's text.
    padding: u16,
}

impl MenuItem {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), value: None, note: None }
    }

    fn line(&self, metrics: Metrics, theme: &Theme) -> Line<'_> {
        let Some(value) = &self.value else {
            let note = self.note.as_deref().unwrap_or_default();
            let room =
                (metrics.name_width + metrics.value_width + 2).saturating_sub(layout::width(note));
            return Line::from(vec![
                text::pad(&self.name, room.into()).into(),
                Span::styled(note, theme.faint),
            ]);
        };
        let indent =
            " ".repeat((metrics.value_width.saturating_sub(layout::width(value)) / 2).into());
        let [left, right] = theme.glyphs.arrows.map(|arrow| Span::styled(arrow, theme.faint));
        let (name, value) = (
            text::pad(&self.name, metrics.name_width.into()),
            text::pad(&(indent + value), metrics.value_width.into()),
        );
        Line::from(vec![name.into(), left, value.into(), right])
    }
}

impl StatefulWidget for MenuPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (theme, scale) =
            (self.theme, (area.width / STEP.width).min(area.height / STEP.height).clamp(1, 3));
        let metrics =
            Metrics { name_width: 7 + 4 * scale, value_width: 9 + 4 * scale, padding: scale / 3 };
        let item_rows = 1 + 2 * metrics.padding;
        // In the smallest window, the gap under the heading gives way first, and then the one below.
        let below_heading = (MAX_ITEMS * item_rows + ABOUT_ROWS).min(area.height - 1);
        let list_rows =
            (self.items.len() as u16 * item_rows + 1).min(below_heading - (ABOUT_ROWS - 1));
        let logo_rows = theme.glyphs.art.logo(scale).size().height + 1 + scale;
        let has_logo = area.height >= logo_rows + HEADING_ROWS + below_heading;
        let heading_rows = area.height.saturating_sub(below_heading).clamp(1, HEADING_ROWS);
        let heights = [
            if has_logo { logo_rows } else { 0 },
            heading_rows,
            list_rows,
            below_heading - list_rows,
        ];
        let [logo, heading, list, about] =
            area.layout(&Layout::vertical(heights).flex(Flex::Center));
        let list = list.centered_horizontally(Length(
            POINTER_WIDTH + metrics.name_width + metrics.value_width + 3,
        ));

        Logo { scale, theme }.render(logo, buffer);
        Line::styled(self.heading, theme.title).centered().render(heading, buffer);
        Paragraph::new(layout::wrap(&self.about, about.width))
            .style(theme.faint)
            .centered()
            .render(about, buffer);
        let items = self.items.iter().enumerate().map(|(index, item)| {
            // The list's own symbol would stand on the first row of an item, and not by its text.
            let pointer = if index == self.selected { theme.glyphs.pointer } else { " " };
            let mut lines = vec![Line::default(); item_rows.into()];
            lines[usize::from(metrics.padding)] = [format!(" {pointer} ").into()]
                .into_iter()
                .chain(item.line(metrics, theme))
                .collect();
            lines
        });
        let state = &mut ListState::default().with_selected(Some(self.selected));
        StatefulWidget::render(
            List::new(items).highlight_style(theme.selected),
            list,
            buffer,
            state,
        );

        for ((index, item), row) in
            self.items.iter().enumerate().zip(list.rows().step_by(item_rows.into()))
        {
            let row = Rect { height: item_rows, ..row };
            drawn.record(row, Target::Row(index));
            if item.value.is_some() {
                // Each arrow with a column to either side.
                let left =
                    Rect { x: row.x + POINTER_WIDTH + metrics.name_width - 1, width: 3, ..row };
                drawn.record(left, Target::Arrow(index, Direction::Left));
                drawn.record(
                    Rect { x: left.x + metrics.value_width + 1, ..left },
                    Target::Arrow(index, Direction::Right),
                );
            }
        }
    }
}
