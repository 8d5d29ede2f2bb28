//! What every screen with a board shares: a heading, the board, a side panel and the status.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{game_layout::GameLayout, panel_layout::PanelLayout};
use crate::{
    app::ReviewView,
    coach::review::place::Place,
    input::{Direction, Target, keymap::Command},
    session::Match,
    text::{Comment, Label, Message},
    widgets::{
        Board, Chances, CoachBox, Drawn, Focus, Heading, MoveList, ResultCard, Scoreboard,
        StatusItem, Week,
    },
};

pub struct GameView<'a> {
    pub mode: Mode<'a>,
    pub board: Board<'a>,
    /// The text under the board.
    pub status: Vec<StatusItem>,
    pub aside: Aside<'a>,
    /// What a click on the status or the coach's box does, if they ask for a key.
    pub on_click: Option<Command>,
}

/// What the board is shown for, which decides what is in the heading and the panel.
pub enum Mode<'a> {
    /// The move list is scrolled back by `scroll` lines.
    Match {
        game: &'a Match,
        scroll: usize,
    },
    Review(&'a ReviewView),
    /// A lesson or a puzzle.
    Practice {
        title: String,
        subtitle: String,
        /// For a daily puzzle.
        week: Option<Week<'a>>,
    },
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

impl StatefulWidget for GameView<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let layout = GameLayout::new(&self, area);
        let has_summary = layout.panel.as_ref().is_some_and(|panel| panel.summary.is_some());

        self.heading(has_summary).render(layout.heading, buffer, drawn);
        Paragraph::new(layout.status_lines).render(layout.status, buffer);
        if let Some(command) = self.on_click {
            drawn.record(layout.status, Target::Command(command));
            if self.coach_box().is_some()
                && let Some(PanelLayout { aside: Some(area), .. }) = layout.panel
            {
                drawn.record(area, Target::Command(command));
            }
        }
        if let Some(panel) = layout.panel {
            self.render_panel(panel, buffer, drawn);
        }
        let mut board = self.board;
        if layout.is_aside_cut {
            // The sentence that names these moves may be among those left out.
            board.annotations.ghosts.clear();
        }
        board.render(layout.board, buffer, drawn);
        drawn.bottom = Some(layout.status.bottom());
    }
}

impl GameView<'_> {
    fn heading(&self, has_summary: bool) -> Heading<'_> {
        let Board { position, theme, words, .. } = self.board;
        let name = match &self.mode {
            Mode::Match { .. } | Mode::Review(_) => words.game_name(position.rules()),
            Mode::Practice { title, .. } => title.clone(),
        };
        let detail = match &self.mode {
            // Without a scoreboard, the score has nowhere else to go.
            Mode::Match { game, .. } if !has_summary => Scoreboard { game, theme, words }.line(),
            Mode::Match { .. } => {
                Span::styled(words.game_summary(position.rules()), theme.faint).into()
            }
            Mode::Review(study) => {
                let total = study.review.game().moves().len();
                let number = total.min(study.ply_reached() + 1);
                Line::from(words.message(&Message::AtMove { number, total }))
            }
            Mode::Practice { subtitle, .. } => Line::from(subtitle.as_str()),
        };
        let arrows = match self.mode {
            Mode::Review(study) if study.cursor.is_some() => Some([Command::Undo, Command::Redo]),
            Mode::Review(_) => Some([Direction::Left, Direction::Right].map(Command::Move)),
            _ => None,
        };
        Heading { name, detail, arrows, theme }
    }

    fn render_panel(&self, panel: PanelLayout, buffer: &mut Buffer, drawn: &mut Drawn) {
        if let Some(area) = panel.summary {
            self.render_summary(area, buffer, drawn);
        }
        if let Some(moves) = self.move_list() {
            moves.render(panel.moves, buffer, drawn);
        }
        if let Some(area) = panel.aside {
            match &self.aside {
                Aside::Result(card) => card.render(area, buffer),
                _ => self.coach_box().render(area, buffer),
            }
        }
    }

    fn render_summary(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Board { theme, words, .. } = self.board;
        match self.mode {
            Mode::Match { game, .. } => Scoreboard { game, theme, words }.render(area, buffer),
            Mode::Review(study) => {
                let ReviewView { ref review, sides, .. } = *study;
                let ply = study.ply_reached();
                Chances { review, sides, ply, theme, words }.render(area, buffer, drawn)
            }
            Mode::Practice { week: Some(ref week), .. } => week.clone().render(area, buffer, drawn),
            Mode::Practice { week: None, .. } => {}
        }
    }

    pub(super) fn move_list(&self) -> Option<MoveList<'_>> {
        let Board { theme, words, .. } = self.board;
        let (game, focus) = match self.mode {
            Mode::Match { game, scroll } => (game.position(), Focus::Latest { scroll }),
            Mode::Review(study @ ReviewView { review, place, .. }) => {
                let reached = Place::in_game(study.ply_reached() + 1);
                let selected = if place.is_in_game() { reached } else { *place };
                (review.game(), Focus::Reviewed { review, selected })
            }
            Mode::Practice { .. } => return None,
        };
        Some(MoveList { game, focus, theme, words })
    }

    pub(super) fn coach_box(&self) -> Option<CoachBox<'_>> {
        let Board { theme, words, .. } = self.board;
        // These are the rows that a window of 80×24 has to spare.
        let reason_rows = if self.move_list().is_some() { 7 } else { 12 };
        match &self.aside {
            Aside::None | Aside::Result(_) => None,
            Aside::Optional { title, comment } | Aside::Required { title, comment } => {
                Some(CoachBox { title: *title, comment, reason_rows, theme, words })
            }
        }
    }
}
