//! A row of tabs, between arrows.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Flex, Layout, Rect},
    text::Line,
    widgets::{StatefulWidget, Tabs, Widget},
};

use super::{drawn::Drawn, layout, theme::Theme};
use crate::{
    input::{Command, Direction, Tab, Target},
    store::Filter,
    text::{Label, Words},
};

const ARROW_WIDTH: u16 = 3;

pub struct TabBar<'a> {
    pub tabs: &'a [Tab],
    pub selected: Tab,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for TabBar<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let theme = self.theme;
        let shown = &self.tabs[self.tabs_that_fit(area.width - 2 * ARROW_WIDTH)];
        let widths = [ARROW_WIDTH, self.width_of(shown), ARROW_WIDTH];
        let [left, middle, right] = area.layout(&Layout::horizontal(widths).flex(Flex::Center));

        Tabs::new(shown.iter().map(|&tab| self.title(tab)))
            .select(shown.iter().position(|&tab| tab == self.selected))
            .highlight_style(theme.caret)
            .divider("")
            .padding("", "")
            .render(middle, buffer);
        let mut x = middle.x;
        for &tab in shown {
            let slot = Rect { x, width: self.width_of(&[tab]), ..middle };
            drawn.record(slot, Target::Tab(tab));
            x = slot.right();
        }

        for (slot, arrow, direction) in [
            (left, theme.glyphs.arrows.left, Direction::Left),
            (right, theme.glyphs.arrows.right, Direction::Right),
        ] {
            Line::styled(arrow, theme.notice).centered().render(slot, buffer);
            drawn.record(slot, Target::Command(Command::Move(direction)));
        }
    }
}

impl TabBar<'_> {
    /// The spaces are part of the title, so that they are highlighted with it.
    fn title(&self, tab: Tab) -> String {
        let name = match tab {
            Tab::Games(Filter::All) => self.words.label(Label::AllGames).into(),
            Tab::Games(Filter::Only(rules)) => self.words.game_name(rules),
            Tab::Statistics => self.words.label(Label::Statistics).into(),
        };
        format!(" {name} ")
    }

    fn width_of(&self, tabs: &[Tab]) -> u16 {
        tabs.iter().map(|&tab| layout::width(&self.title(tab))).sum()
    }

    /// The selected tab, with as many as fit before it and then after it.
    fn tabs_that_fit(&self, width: u16) -> Range<usize> {
        let fits = |range: Range<usize>| self.width_of(&self.tabs[range]) <= width;
        let mut start = self.tabs.iter().position(|&tab| tab == self.selected).unwrap_or(0);
        let mut end = start + 1;
        while start > 0 && fits(start - 1..end) {
            start -= 1;
        }
        while end < self.tabs.len() && fits(start..end + 1) {
            end += 1;
        }
        start..end
    }
}
