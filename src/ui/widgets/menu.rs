//! The shape of every menu: the logo, a heading, a list and a line about the selected item.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Rect},
    text::{Line, Span},
    widgets::{List, ListState, Paragraph, StatefulWidget, Widget},
};

use super::logo::Logo;
use crate::{
    app::{Direction, Target},
    text,
    ui::{drawn::Drawn, layout, theme::Theme},
};

const LIST_WIDTH: u16 = 30;
const POINTER_WIDTH: u16 = 3;
const NAME_WIDTH: u16 = 11;
const VALUE_WIDTH: u16 = 13;
const HEADING_ROWS: u16 = 2;
/// With the gap above.
const ABOUT_ROWS: u16 = 4;
/// Every list is laid out as if it were this long, so the logo stays put from one to the next.
const MOST_ITEMS: u16 = 9;

pub struct MenuItem {
    pub name: String,
    /// What Left and Right change.
    pub value: Option<String>,
    /// Shown under the list while this item is selected.
    pub about: String,
}

pub struct MenuPage<'a> {
    pub heading: &'a str,
    pub items: Vec<MenuItem>,
    pub selected: usize,
    pub theme: &'a Theme,
}

impl MenuItem {
    fn line(&self, theme: &Theme) -> Line<'_> {
        let Some(value) = &self.value else { return self.name.as_str().into() };
        let indent = " ".repeat((VALUE_WIDTH.saturating_sub(layout::width(value)) / 2).into());
        let [left, right] = theme.glyphs.arrows.map(|arrow| Span::styled(arrow, theme.faint));
        let value = text::pad(&(indent + value), VALUE_WIDTH.into());
        Line::from(vec![text::pad(&self.name, NAME_WIDTH.into()).into(), left, value.into(), right])
    }
}

impl StatefulWidget for MenuPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let theme = self.theme;
        let logo_rows = theme.glyphs.art.logo().size.height + 2;
        let has_logo = area.height >= logo_rows + HEADING_ROWS + MOST_ITEMS + ABOUT_ROWS;
        let list_rows = self.items.len() as u16 + 1;
        let heights = [
            if has_logo { logo_rows } else { 0 },
            HEADING_ROWS,
            list_rows,
            MOST_ITEMS + ABOUT_ROWS - list_rows,
        ];
        let [logo, heading, list, about] =
            area.layout(&Layout::vertical(heights).flex(Flex::Center));
        let list = list.centered_horizontally(Length(LIST_WIDTH));

        Logo(theme).render(logo, buffer);
        Line::styled(self.heading, theme.title).centered().render(heading, buffer);
        Paragraph::new(layout::wrap(&self.items[self.selected].about, about.width))
            .style(theme.faint)
            .centered()
            .render(about, buffer);
        let items = List::new(self.items.iter().map(|item| item.line(theme)))
            .highlight_symbol(format!(" {} ", theme.glyphs.pointer))
            .highlight_style(theme.selected.not_dim());
        StatefulWidget::render(
            items,
            list,
            buffer,
            &mut ListState::default().with_selected(Some(self.selected)),
        );

        for ((index, item), row) in self.items.iter().enumerate().zip(list.rows()) {
            drawn.record(row, Target::Row(index));
            if item.value.is_some() {
                // Each arrow with a column to either side.
                let left = Rect { x: row.x + POINTER_WIDTH + NAME_WIDTH - 1, width: 3, ..row };
                drawn.record(left, Target::Arrow(index, Direction::Left));
                drawn.record(
                    Rect { x: left.x + VALUE_WIDTH + 1, ..left },
                    Target::Arrow(index, Direction::Right),
                );
            }
        }
    }
}
