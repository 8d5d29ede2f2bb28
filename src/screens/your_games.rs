//! Browsing the history: progress, every game to review, and the statistics.

use super::{context::Context, menu::Menu, review::ReviewView};
use crate::{
    app::{Effect, Screen},
    input::{Direction, Tab, keymap::Command},
    menu_rows::{MenuKind, MenuRow},
    store::{Filter, RecordedGame, Statistics, Trend},
    text::Label,
    widgets::Viewport,
};

pub struct YourGames {
    pub statistics: Statistics,
    /// The game that was played last comes first.
    pub trends: Vec<Trend>,
    pub tabs: Vec<Tab>,
    pub tab: Tab,
    /// The games in the tab's list, newest first, as indexes into the history. Found once for each
    /// tab, so that no frame goes through the whole history.
    rows: Vec<usize>,
    /// The selected row of the list.
    pub selected: usize,
    /// How far the table of statistics is scrolled.
    pub scroll: usize,
}

impl YourGames {
    /// Asks the store for the history, and gives the screen that waits for it.
    pub fn read(context: &mut Context) -> Screen {
        context.effects.push(Effect::ReadStatistics);
        Screen::ReadingGames
    }

    pub fn open(statistics: Statistics) -> Screen {
        let played = statistics.rules_played();
        let trends = played.iter().filter_map(|&rules| Trend::of(&statistics, rules)).collect();
        let mut tabs = Vec::new();
        if played.len() > 1 {
            tabs.push(Tab::Games(Filter::All));
        }
        tabs.extend(played.into_iter().map(|rules| Tab::Games(Filter::Only(rules))));
        tabs.push(Tab::Statistics);
        let tab = tabs[0];
        let rows = rows_of(tab, &statistics);
        let view = Self { statistics, trends, tabs, tab, rows, selected: 0, scroll: 0 };
        Screen::YourGames(Box::new(view))
    }

    pub fn leave(context: &Context) -> Screen {
        Menu::open(MenuKind::Main, MenuRow::YourGames, context)
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn game_in(&self, row: usize) -> Option<&RecordedGame> {
        self.statistics.games.get(*self.rows.get(row)?)
    }

    pub fn show(&mut self, tab: Tab) {
        self.tab = tab;
        self.rows = rows_of(tab, &self.statistics);
        self.selected = 0;
    }

    pub fn scroll_by(&mut self, lines: isize, viewport: Viewport) {
        match self.tab {
            Tab::Games(_) => {
                let last = self.row_count().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(lines).min(last);
            }
            Tab::Statistics => self.scroll = viewport.scrolled(self.scroll, lines),
        }
    }

    pub fn on_command(mut self: Box<Self>, command: Command, context: &mut Context) -> Screen {
        match (command, self.tab) {
            (Command::Move(direction), Tab::Games(_)) if direction.is_vertical() => {
                self.selected = direction.wrap(self.selected, self.row_count());
            }
            (Command::Move(direction), Tab::Statistics) if direction.is_vertical() => {
                self.scroll_by(direction.sign(), context.viewport);
            }
            // The Tab key, which finds mistakes in a review, is expected to change tabs too.
            (Command::Move(direction) | Command::Browse(direction), _) => {
                self.show(direction.cycle(&self.tabs, self.tab));
            }
            (Command::Jump(direction), _) => {
                self.scroll_by(direction.sign() * isize::MAX, context.viewport);
            }
            (Command::Confirm | Command::Review, Tab::Games(_)) => {
                if let Some(game) = self.game_in(self.selected).cloned() {
                    return ReviewView::from_history(game, self, context);
                }
            }
            (Command::Back, _) => return Self::leave(context),
            _ => {}
        }
        Screen::YourGames(self)
    }

    pub fn key_hints(&self) -> Vec<(Command, Label)> {
        let mut key_hints = vec![(Command::Back, Label::DoBack)];
        if self.row_count() > 0 {
            key_hints.push((Command::Confirm, Label::DoReview));
        }
        if !self.statistics.games.is_empty() {
            key_hints.push((Command::Move(Direction::Down), Label::DoMove));
        }
        key_hints.push((Command::Prompt, Label::DoOpenGame));
        key_hints
    }
}

fn rows_of(tab: Tab, statistics: &Statistics) -> Vec<usize> {
    let Tab::Games(filter) = tab else { return Vec::new() };
    let games = &statistics.games;
    (0..games.len()).rev().filter(|&index| filter.admits(games[index].rules)).collect()
}
