//! The week of daily puzzles, with its solved days. A day that has come can be clicked.

use jiff::civil::Date;
use ratatui::{
    buffer::Buffer,
    layout::{Flex, Layout, Rect},
    text::{Line, Span, Text},
    widgets::{Padding, StatefulWidget, Widget},
};

use super::{drawn::Drawn, layout::BORDER_ROWS, theme::Theme};
use crate::{input::Target, session::DayState, text::Words};

#[derive(Clone)]
pub struct Week<'a> {
    pub title: String,
    pub days: Vec<(Date, DayState)>,
    /// The day whose puzzle is open.
    pub selected: Date,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Week<'_> {
    pub const HEIGHT: u16 = 2 + BORDER_ROWS;
}

impl StatefulWidget for Week<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { title, days, selected, theme, words } = self;
        let block = theme.block(&title).padding(Padding::ZERO);
        let inside = block.inner(area);
        block.render(area, buffer);

        let columns: [Rect; 7] =
            inside.layout(&Layout::horizontal([inside.width / 7; 7]).flex(Flex::Center));
        for (column, (date, state)) in columns.into_iter().zip(days) {
            let (sign, style) = match state {
                DayState::Solved => (theme.glyphs.star, theme.notice),
                DayState::Unsolved => (theme.glyphs.dot, theme.plain),
                DayState::ToCome => ("", theme.faint),
            };
            let name = words.weekday(date.weekday());
            let name = Span::styled(name, if date == selected { theme.selected } else { style });
            let lines = vec![Line::from(name), Line::from(Span::styled(sign, style))];
            Text::from(lines).centered().render(column, buffer);
            if state != DayState::ToCome {
                drawn.record(column, Target::Day(date));
            }
        }
    }
}
