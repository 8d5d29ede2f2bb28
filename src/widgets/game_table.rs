//! The list of games. Only the rows in view are made.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    widgets::{Cell, Row, StatefulWidget, Table, TableState, Widget},
};

use super::{drawn::Drawn, scrollbar::AutoScrollbar, theme::Theme};
use crate::{
    input::Target,
    session::{Sides, Verdict},
    store::{Filter, RecordedGame, Statistics},
    text::{
        Label, Words,
        statistics::{self, GameSummary},
    },
};

const HEADER_ROWS: u16 = 1;
/// The pointer and a gap at the left, and the scrollbar at the right.
const MARGINS: u16 = 3;

/// In the order that they are shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Date,
    Game,
    Side,
    Opponent,
    Result,
    Length,
    Note,
}

impl Column {
    const BY_IMPORTANCE: [Self; 7] = [
        Self::Result,
        Self::Game,
        Self::Side,
        Self::Length,
        Self::Opponent,
        Self::Date,
        Self::Note,
    ];

    /// With any gap after it.
    fn width(self) -> u16 {
        match self {
            Self::Date => "2026-12-25  ".len() as u16,
            Self::Game => GameSummary::NAME_WIDTH,
            Self::Side => "Black  ".len() as u16,
            Self::Opponent => GameSummary::OPPONENT_WIDTH,
            Self::Result => GameSummary::RESULT_WIDTH,
            Self::Length => "Moves".len() as u16,
            Self::Note => GameSummary::NOTE_WIDTH,
        }
    }

    fn heading(self) -> Option<Label> {
        match self {
            Self::Date => Some(Label::Date),
            Self::Game => Some(Label::Game),
            Self::Side => Some(Label::YourSide),
            Self::Opponent => Some(Label::Opponent),
            Self::Result => Some(Label::Result),
            Self::Length => Some(Label::Length),
            Self::Note => None,
        }
    }
}

pub struct GameTable<'a> {
    pub statistics: &'a Statistics,
    /// The games to list, as indexes into the history.
    pub rows: &'a [usize],
    pub selected: usize,
    pub filter: Filter,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for GameTable<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { statistics, selected, theme, words, .. } = self;
        let [_, body] = area.layout(&Layout::vertical([Length(HEADER_ROWS), Fill(1)]));
        let count = self.rows.len();
        let height = usize::from(body.height);
        // The selected row stays in the middle, except near the ends of the list.
        let offset = selected.saturating_sub(height / 2).min(count.saturating_sub(height));
        let in_view = offset..count.min(offset + height);

        let columns = self.columns(area.width - MARGINS);
        let headings =
            columns.iter().map(|column| column.heading().map_or("", |label| words.label(label)));
        let listed = self.rows[in_view.clone()].iter().map(|&index| &statistics.games[index]);
        let rows = listed.map(|game| self.row(game, &columns));
        let table = Table::new(rows, columns.iter().map(|column| column.width()))
            .header(Row::new(headings).style(theme.faint))
            .column_spacing(0)
            .highlight_symbol(format!("{} ", theme.glyphs.pointer))
            .row_highlight_style(theme.selected);
        let mut state = TableState::new().with_selected(selected - offset);
        StatefulWidget::render(table, Rect { width: area.width - 1, ..area }, buffer, &mut state);
        AutoScrollbar { lines: count, offset, theme }.render(body, buffer);
        drawn.viewport.page = height as isize;

        for (row, index) in body.rows().zip(in_view) {
            drawn.record(Rect { width: row.width - 1, ..row }, Target::Row(index));
        }
    }
}

impl GameTable<'_> {
    /// The most important columns that fit in `width`.
    fn columns(&self, width: u16) -> Vec<Column> {
        let mut columns = Vec::new();
        let mut room = width;
        for column in Column::BY_IMPORTANCE {
            let is_needed = column != Column::Game || self.filter == Filter::All;
            if is_needed && column.width() <= room {
                room -= column.width();
                columns.push(column);
            }
        }
        columns.sort();
        columns
    }

    fn result_style(&self, game: &RecordedGame) -> Style {
        match game.outcome {
            Some(outcome) if game.sides.has_computer() => {
                self.theme.result_words[Verdict::of(outcome, game.sides)]
            }
            _ => self.theme.plain,
        }
    }

    fn row(&self, game: &RecordedGame, columns: &[Column]) -> Row<'static> {
        let words = self.words.for_board(game.rules);
        let summary = statistics::summary(game, words);
        let cell = |&column| match (column, game.sides) {
            (Column::Date, _) => {
                Cell::new(self.statistics.zone.to_datetime(game.date).date().to_string())
            }
            (Column::Game, _) => Cell::new(summary.name.clone()),
            (Column::Side, Sides::Computer { human }) => Cell::new(words.side(human)),
            // `Cell::default()` spans no columns, so the later cells would move left.
            (Column::Side, Sides::TwoPlayers) => Cell::new(""),
            (Column::Opponent, _) => Cell::new(summary.opponent.clone()),
            (Column::Result, _) => Cell::new(summary.result.clone()).style(self.result_style(game)),
            (Column::Length, _) => Cell::new(format!("{:>5}", game.moves.len())),
            (Column::Note, _) => Cell::new(summary.note),
        };
        Row::new(columns.iter().map(cell))
    }
}
