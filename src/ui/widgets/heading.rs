//! The line above the board: a name, and a detail after it.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use crate::{
    app::{Command, Direction, Target},
    ui::{drawn::Drawn, layout, theme::Theme},
};

const GAP: u16 = 2;

pub struct Heading<'a> {
    /// Left out if there is no room for both.
    pub name: String,
    pub detail: Line<'a>,
    /// Whether the detail stands between arrows, which can be clicked to step back and on.
    pub has_arrows: bool,
    pub theme: &'a Theme,
}

impl StatefulWidget for Heading<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { name, mut detail, has_arrows, theme } = self;
        let name = Span::styled(name, theme.title);
        if has_arrows {
            let arrow = |symbol| Span::styled(format!(" {symbol} "), theme.notice);
            detail.spans.insert(0, arrow(theme.glyphs.arrows.left));
            detail.spans.push(arrow(theme.glyphs.arrows.right));
        }

        let name_width = name.width() as u16;
        let detail_width = detail.width() as u16;
        let both_fit = name_width + GAP + detail_width <= area.width;
        let widths = if both_fit { [name_width, GAP, detail_width] } else { [0, 0, detail_width] };
        let [left, _, right] = layout::centred_columns(area, widths);

        name.render(left, buffer);
        detail.render(right, buffer);
        if has_arrows {
            let [back, forward] = right.layout(&Layout::horizontal([Fill(1); 2]));
            drawn.record(back, Target::Command(Command::Move(Direction::Left)));
            drawn.record(forward, Target::Command(Command::Move(Direction::Right)));
        }
    }
}
