//! Browsing the statistics and the recent games.

use super::{Command, Context, Direction, Effect, Menu, ReviewView, Screen, Viewport};
use crate::{
    menu::{MenuKind, MenuRow},
    store::{FinishedGame, Statistics},
    text::Label,
};

pub struct StatisticsView {
    /// None until the store has answered.
    pub statistics: Option<Statistics>,
    /// The selected one of the recent games.
    pub selected: usize,
    /// How far the table of results is scrolled.
    pub scroll: usize,
}

impl StatisticsView {
    pub(super) fn open(context: &mut Context) -> Screen {
        context.effects.push(Effect::ReadStatistics);
        Screen::Statistics(Self { statistics: None, selected: 0, scroll: 0 })
    }

    fn game_count(&self) -> usize {
        self.statistics.as_ref().map_or(0, |statistics| statistics.recent.len())
    }

    fn selected_game(&self) -> Option<&FinishedGame> {
        self.statistics.as_ref()?.recent.get(self.selected)
    }

    /// Scrolls as if the table and the recent games were one list.
    pub(super) fn scroll_by(&mut self, lines: isize, viewport: Viewport) {
        let is_in_table =
            if lines > 0 { self.scroll < viewport.scroll_limit } else { self.selected == 0 };
        if is_in_table {
            self.scroll = viewport.scrolled(self.scroll, lines);
        } else {
            let last = self.game_count().saturating_sub(1);
            self.selected = self.selected.saturating_add_signed(lines).min(last);
        }
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        match command {
            Command::Move(direction) if direction.is_vertical() => {
                self.selected = direction.wrap(self.selected, self.game_count());
            }
            Command::Confirm | Command::Review => {
                if let Some(game) = self.selected_game().cloned() {
                    return ReviewView::from_history(game, self, context);
                }
            }
            Command::Back => return Menu::open(MenuKind::YourGames, MenuRow::Statistics, context),
            _ => {}
        }
        Screen::Statistics(self)
    }

    pub(super) fn key_hints(&self) -> Vec<(Command, Label)> {
        let mut key_hints = vec![(Command::Back, Label::DoBack)];
        if self.game_count() > 0 {
            key_hints.push((Command::Confirm, Label::DoReview));
            key_hints.push((Command::Move(Direction::Down), Label::DoMove));
        }
        key_hints.push((Command::Scroll(Direction::Down), Label::DoScroll));
        key_hints
    }
}
