//! Browsing the statistics and the recent games.

use super::{Command, Context, Direction, Effect, Menu, MenuRow, Reviewing, Screen};
use crate::{
    store::{Finished, Statistics},
    text::Label,
};

pub struct StatisticsView {
    /// None until the store has answered.
    pub statistics: Option<Statistics>,
    /// Among the recent games.
    pub selected: usize,
    /// How far the table of results is scrolled.
    pub scroll: usize,
    scroll_limit: usize,
}

impl StatisticsView {
    pub(super) fn open(context: &mut Context) -> Screen {
        context.effects.push(Effect::ReadStatistics);
        Screen::Statistics(Self { statistics: None, selected: 0, scroll: 0, scroll_limit: 0 })
    }

    fn recent(&self, row: usize) -> Option<&Finished> {
        self.statistics.as_ref()?.recent.get(row)
    }

    /// None if there is no such game.
    pub(super) fn select(&mut self, row: usize) -> Option<()> {
        self.selected = self.recent(row).and(Some(row))?;
        Some(())
    }

    pub(super) fn limit_scroll(&mut self, limit: usize) {
        (self.scroll, self.scroll_limit) = (self.scroll.min(limit), limit);
    }

    /// Scrolls as if the table and the recent games were one list.
    pub(super) fn scroll_by(&mut self, lines: isize) {
        let in_table = if lines > 0 { self.scroll < self.scroll_limit } else { self.selected == 0 };
        if in_table {
            self.scroll = self.scroll.saturating_add_signed(lines);
        } else {
            let last = self.statistics.as_ref().map_or(0, |it| it.recent.len().saturating_sub(1));
            self.selected = self.selected.saturating_add_signed(lines).min(last);
        }
    }

    pub(super) fn on_command(mut self, command: Command) -> Screen {
        match command {
            Command::Move(way) if way.is_vertical() => {
                let rows: Vec<usize> =
                    (0..).take_while(|&row| self.recent(row).is_some()).collect();
                self.selected = way.cycle(&rows, self.selected);
            }
            Command::Confirm | Command::Review => {
                if let Some(game) = self.recent(self.selected).cloned() {
                    return Reviewing::from_history(game, self);
                }
            }
            Command::Back => return Menu::at(MenuRow::Statistics),
            _ => {}
        }
        Screen::Statistics(self)
    }

    pub(super) fn key_hints(&self) -> Vec<(Command, Label)> {
        let mut key_hints = vec![(Command::Back, Label::DoBack)];
        if self.recent(0).is_some() {
            key_hints.insert(0, (Command::Confirm, Label::DoReview));
            key_hints.push((Command::Move(Direction::Down), Label::DoMove));
        }
        key_hints.extend(
            (self.scroll_limit > 0).then_some((Command::Scroll(Direction::Down), Label::DoScroll)),
        );
        key_hints
    }
}
