//! The line above the board: a name, and a detail after it.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Flex, Layout, Rect},
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use super::{drawn::Drawn, theme::Theme};
use crate::input::{Command, Target};

const GAP: u16 = 2;

pub struct Heading<'a> {
    /// Left out if there is no room for both.
    pub name: String,
    pub detail: Line<'a>,
    /// If the detail stands between arrows, what a click on each of them does.
    pub arrows: Option<[Command; 2]>,
    pub theme: &'a Theme,
}

impl StatefulWidget for Heading<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { name, mut detail, arrows, theme } = self;
        let name = Span::styled(name, theme.title);
        if arrows.is_some() {
            let arrow = |symbol| Span::styled(format!(" {symbol} "), theme.notice);
            detail.spans.insert(0, arrow(theme.glyphs.arrows.left));
            detail.spans.push(arrow(theme.glyphs.arrows.right));
        }

        let name_width = name.width() as u16;
        let detail_width = detail.width() as u16;
        let both_fit = name_width + GAP + detail_width <= area.width;
        let columns = if both_fit {
            Layout::horizontal([name_width, detail_width]).spacing(GAP)
        } else {
            Layout::horizontal([0, detail_width])
        };
        let [left, right] = area.layout(&columns.flex(Flex::Center));

        name.render(left, buffer);
        detail.render(right, buffer);
        if let Some([back, forward]) = arrows {
            let [left_half, right_half] = right.layout(&Layout::horizontal([Fill(1); 2]));
            drawn.record(left_half, Target::Command(back));
            drawn.record(right_half, Target::Command(forward));
        }
    }
}
