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
}

impl StatisticsView {
    pub(super) fn open(context: &mut Context) -> Screen {
        context.effects.push(Effect::ReadStatistics);
        Screen::Statistics(Self { statistics: None, selected: 0, scroll: 0 })
    }

    fn recent(&self, row: usize) -> Option<&Finished> {
        self.statistics.as_ref()?.recent.get(row)
    }

    /// None if there is no such game.
    pub(super) fn select(&mut self, row: usize) -> Option<()> {
        self.selected = self.recent(row).and(Some(row))?;
        Some(())
    }

    pub(super) fn obey(mut self, command: Command) -> Screen {
        match command {
            Command::Move(way) if way.is_vertical() => {
                let rows: Vec<usize> =
                    (0..).take_while(|&row| self.recent(row).is_some()).collect();
                self.selected = way.cycle(&rows, self.selected);
            }
            Command::Move(way) => return Screen::Statistics(self).scrolled(way.sign()),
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

    pub(super) fn offers(&self) -> Vec<(Command, Label)> {
        let back = (Command::Back, Label::DoBack);
        match self.recent(0) {
            Some(_) => vec![
                (Command::Confirm, Label::DoReview),
                back,
                (Command::Move(Direction::Down), Label::DoMove),
            ],
            None => vec![back],
        }
    }
}
