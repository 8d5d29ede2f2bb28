//! Browsing the statistics and the recent games.

use super::{Command, Context, Direction, Effect, Menu, ReviewView, Screen};
use crate::{
    menu::{MenuKind, MenuRow},
    store::Statistics,
    text::Label,
};

pub struct StatisticsView {
    /// None until the store has answered.
    pub statistics: Option<Statistics>,
    /// Among the recent games.
    pub selected: usize,
    /// How far the table of results is scrolled.
    pub scroll: usize,
}

impl StatisticsView {
    pub(super) fn open(context: &mut Context) -> Screen {
        context.effects.push(Effect::ReadStatistics);
        Screen::Statistics(Self { statistics: None, selected: 0, scroll: 0 })
    }

    fn games(&self) -> usize {
        self.statistics.as_ref().map_or(0, |it| it.recent.len())
    }

    /// Scrolls as if the table and the recent games were one list.
    pub(super) fn scroll_by(&mut self, lines: isize, limit: usize) {
        let in_table = if lines > 0 { self.scroll < limit } else { self.selected == 0 };
        if in_table {
            self.scroll = self.scroll.min(limit).saturating_add_signed(lines).min(limit);
        } else {
            let last = self.games().saturating_sub(1);
            self.selected = self.selected.saturating_add_signed(lines).min(last);
        }
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        match command {
            Command::Move(way) if way.is_vertical() => {
                self.selected = way.wrap(self.selected, self.games());
            }
            Command::Confirm | Command::Review => {
                if let Some(game) =
                    self.statistics.as_ref().and_then(|it| it.recent.get(self.selected).cloned())
                {
                    return ReviewView::from_history(game, self, context);
                }
            }
            Command::Back => return Menu::open(MenuKind::Main, MenuRow::Statistics, context),
            _ => {}
        }
        Screen::Statistics(self)
    }

    pub(super) fn key_hints(&self) -> Vec<(Command, Label)> {
        let mut key_hints = vec![(Command::Back, Label::DoBack)];
        if self.games() > 0 {
            key_hints.push((Command::Confirm, Label::DoReview));
            key_hints.push((Command::Move(Direction::Down), Label::DoMove));
        }
        key_hints.push((Command::Scroll(Direction::Down), Label::DoScroll));
        key_hints
    }
}
