//! What every screen with a board shares: a heading, the board, a side panel and the status.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::game_layout::{GameLayout, PanelLayout};
use crate::{
    text::{Label, Sentence},
    ui::{
        drawn::Drawn,
        widgets::{
            Board, Chances, CoachBox, Heading, MoveList, ResultCard, Scoreboard, StatusItem,
        },
    },
};

pub struct GameView<'a> {
    pub mode: Mode<'a>,
    pub board: Board<'a>,
    /// The text under the board.
    pub status: Vec<StatusItem>,
    pub aside: Aside<'a>,
}

/// What the board is shown for, with what that puts in the heading and the panel.
pub enum Mode<'a> {
    Match {
        scoreboard: Scoreboard<'a>,
        moves: MoveList<'a>,
    },
    Review {
        /// Which move is selected, and of how many.
        move_counter: String,
        graph: Chances<'a>,
        moves: MoveList<'a>,
    },
    /// A lesson or a puzzle.
    Practice {
        title: String,
        subtitle: String,
    },
}

/// One more box for the panel.
pub enum Aside<'a> {
    None,
    /// The coach's text, to be dropped if the panel has no room for it.
    Optional {
        title: Label,
        text: Label,
    },
    /// The coach's text, to go under the board if the panel has no room for it.
    Required {
        title: Label,
        paragraphs: Vec<Vec<Sentence>>,
    },
    /// Its words go under the board if the panel has no room for it.
    Result(ResultCard<'a>),
}

impl StatefulWidget for GameView<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let layout = GameLayout::new(&self, area);

        self.heading(layout.panel.is_some()).render(layout.heading, buffer, drawn);
        Paragraph::new(layout.status_lines).render(layout.status, buffer);
        if let Some(panel) = layout.panel {
            self.render_panel(panel, buffer, drawn);
        }
        self.board.render(layout.board, buffer, drawn);
    }
}

impl GameView<'_> {
    fn heading(&self, has_panel: bool) -> Heading<'_> {
        let Board { position, theme, words, .. } = self.board;
        let name = match &self.mode {
            Mode::Match { .. } | Mode::Review { .. } => words.game_name(position.rules()),
            Mode::Practice { title, .. } => title.clone(),
        };
        let detail = match &self.mode {
            // Without a panel, the score has nowhere else to go.
            Mode::Match { scoreboard, .. } if !has_panel => scoreboard.line(),
            Mode::Match { .. } => {
                Span::styled(words.game_summary(position.rules()), theme.faint).into()
            }
            Mode::Review { move_counter, .. } => Line::from(move_counter.as_str()),
            Mode::Practice { subtitle, .. } => Line::from(subtitle.as_str()),
        };
        Heading { name, detail, has_arrows: matches!(self.mode, Mode::Review { .. }), theme }
    }

    fn render_panel(&self, panel: PanelLayout, buffer: &mut Buffer, drawn: &mut Drawn) {
        match self.mode {
            Mode::Match { scoreboard, moves } => {
                scoreboard.render(panel.summary, buffer);
                moves.render(panel.moves, buffer, drawn);
            }
            Mode::Review { graph, moves, .. } => {
                graph.render(panel.summary, buffer, drawn);
                moves.render(panel.moves, buffer, drawn);
            }
            Mode::Practice { .. } => {}
        }
        if let Some(area) = panel.aside {
            match &self.aside {
                Aside::Result(card) => card.render(area, buffer),
                _ => self.coach_box().render(area, buffer),
            }
        }
    }

    /// The aside, if it is the coach's.
    pub(super) fn coach_box(&self) -> Option<CoachBox<'_>> {
        let Board { theme, words, .. } = self.board;
        let (title, text, style) = match &self.aside {
            Aside::None | Aside::Result(_) => return None,
            Aside::Optional { title, text } => (*title, words.label(*text).into(), theme.faint),
            Aside::Required { title, paragraphs } => {
                let texts: Vec<_> =
                    paragraphs.iter().map(|sentences| words.join(sentences)).collect();
                (*title, texts.join("\n"), theme.plain)
            }
        };
        Some(CoachBox { title: words.label(title), text, style, theme })
    }
}
