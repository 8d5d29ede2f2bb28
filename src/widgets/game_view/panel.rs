//! The boxes beside the board, and how they share its rows.
//!
//! The aside and a few rows of moves come first. The top box is left out if it does not fit beside
//! them, and the moves take what remains.

use ratatui::{
    buffer::Buffer,
    layout::{Layout, Rect, Size},
    widgets::{StatefulWidget, Widget},
};

use crate::{
    text::{Comment, Label, Tone, Words},
    widgets::{
        Chances, Drawn, Focus, MoveList, Priority, ResultCard, StatusItem, Theme, Week,
        coach_box::CoachBox, layout::BORDER_ROWS, scoreboard::Scoreboard,
    },
};

const MIN_MOVES_ROWS: u16 = 4 + BORDER_ROWS;

pub struct Panel<'a> {
    pub top: Option<TopBox<'a>>,
    /// A lesson or a puzzle has none.
    pub moves: Option<MoveList<'a>>,
    pub aside: Aside<'a>,
    pub theme: &'a Theme,
    pub words: Words,
}

pub enum TopBox<'a> {
    Score(Scoreboard<'a>),
    Graph(Chances<'a>),
    Week(Week<'a>),
}

/// One more box for the panel.
pub enum Aside<'a> {
    None,
    /// The coach's text, to be dropped if the panel has no room for it.
    Optional {
        title: Label,
        comment: Comment,
    },
    /// The coach's text, to go under the board if the panel has no room for it.
    Required {
        title: Label,
        comment: Comment,
    },
    /// Its words go under the board if the panel has no room for it.
    Result(ResultCard<'a>),
}

pub(super) struct PanelLayout {
    /// None if there is no top box, or no room for it.
    pub top: Option<Rect>,
    moves: Rect,
    /// Where the aside goes, if it is in the panel. A result card takes only the top of this.
    pub aside: Option<Rect>,
}

impl Panel<'_> {
    pub(super) fn layout(&self, area: Rect, has_aside: bool) -> PanelLayout {
        let aside_rows = if has_aside { self.aside_rows(area.as_size()) } else { 0 };
        let free_rows = area.height.saturating_sub(aside_rows);
        let mut top_rows = self.top_rows(area.height);
        if top_rows + self.min_moves_rows() > free_rows {
            top_rows = 0;
        }
        let moves_rows = self.wanted_moves_rows(area.height).min(free_rows - top_rows);

        // The result goes above the other boxes, and the coach's box below them.
        let (top, moves, aside) = if matches!(self.aside, Aside::Result(_)) {
            let [_, top, moves] =
                area.layout(&Layout::vertical([aside_rows, top_rows, moves_rows]));
            // A result card is given the whole panel, whose height decides the size of its picture.
            (top, moves, area)
        } else {
            let [top, moves, aside] =
                area.layout(&Layout::vertical([top_rows, moves_rows, aside_rows]));
            (top, moves, aside)
        };
        PanelLayout { top: (top_rows > 0).then_some(top), moves, aside: has_aside.then_some(aside) }
    }

    pub(super) fn render(self, layout: PanelLayout, buffer: &mut Buffer, drawn: &mut Drawn) {
        if let Some(area) = layout.aside {
            match &self.aside {
                Aside::Result(card) => card.render(area, buffer),
                _ => self.coach_box().render(area, buffer),
            }
        }
        match (self.top, layout.top) {
            (Some(TopBox::Score(score)), Some(area)) => score.render(area, buffer),
            (Some(TopBox::Graph(graph)), Some(area)) => graph.render(area, buffer, drawn),
            (Some(TopBox::Week(week)), Some(area)) => week.render(area, buffer, drawn),
            (None, _) | (_, None) => {}
        }
        if let Some(moves) = self.moves {
            moves.render(layout.moves, buffer, drawn);
        }
    }

    /// Whether all of the aside fits in `size`, with a few rows of moves.
    pub(super) fn has_room_for_aside(&self, size: Size) -> bool {
        self.aside_rows(size) + self.min_moves_rows() <= size.height
    }

    /// Puts the aside's words into `status`, for when the panel has no room for them.
    pub(super) fn add_aside_to(&self, status: &mut Vec<StatusItem>) {
        let theme = self.theme;
        match &self.aside {
            Aside::None | Aside::Optional { .. } => {}
            Aside::Required { comment, .. } => {
                status.retain(|item| item.priority > Priority::Routine);
                let style = match comment.tone {
                    Tone::Plain => theme.plain,
                    Tone::Praise => theme.praise,
                };
                let sentences = self.words.prose(comment);
                status.push(StatusItem::of_sentences(sentences, style, Priority::Advice));
            }
            Aside::Result(card) => {
                let banner_style = theme.banners[card.verdict];
                status.insert(0, StatusItem::new(card.banner, banner_style, Priority::Warning));
                status.insert(1, StatusItem::new(card.comment, theme.plain, Priority::Headline));
            }
        }
    }

    pub(super) fn coach_box(&self) -> Option<CoachBox<'_>> {
        let Self { theme, words, .. } = *self;
        // These are the rows that a window of 80×24 has to spare.
        let reason_rows = if self.moves.is_some() { 7 } else { 12 };
        match &self.aside {
            Aside::None | Aside::Result(_) => None,
            Aside::Optional { title, comment } | Aside::Required { title, comment } => {
                Some(CoachBox { title: *title, comment, reason_rows, theme, words })
            }
        }
    }

    fn aside_rows(&self, size: Size) -> u16 {
        match &self.aside {
            Aside::Result(card) => card.height(size),
            _ => self.coach_box().map_or(0, |coach_box| coach_box.height(size.width)),
        }
    }

    fn top_rows(&self, panel_rows: u16) -> u16 {
        match self.top {
            Some(TopBox::Score(_)) => Scoreboard::HEIGHT,
            Some(TopBox::Graph(_)) => Chances::height(panel_rows),
            Some(TopBox::Week(_)) => Week::HEIGHT,
            None => 0,
        }
    }

    fn min_moves_rows(&self) -> u16 {
        if self.moves.is_some() { MIN_MOVES_ROWS } else { 0 }
    }

    fn wanted_moves_rows(&self, panel_rows: u16) -> u16 {
        let Some(moves) = &self.moves else { return 0 };
        match moves.focus {
            Focus::Latest { .. } => moves.height(),
            // The coach's text changes with every step, and a short list holds still above it.
            Focus::Reviewed { .. } => {
                let rows = MIN_MOVES_ROWS.max(panel_rows / 3);
                moves.height().min(if self.top.is_some() { rows } else { rows + 1 })
            }
        }
    }
}
