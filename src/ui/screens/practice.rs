//! The screen of a lesson or a puzzle.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Aside, GameView, Heading};
use crate::{
    app::{App, PracticeView},
    controller::{Phase, Practice},
    engine::{Annotations, Outcome},
    text::Label,
    ui::{
        drawn::Drawn,
        theme::Theme,
        widgets::{Board, Ending, Priority, StatusItem},
    },
};

pub struct PracticeScreen<'a> {
    pub state: &'a PracticeView,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for PracticeScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (Self { state, app, theme }, words) = (&self, self.app.words());
        let Some(practice) = app.controller().practice() else { return };
        let (shown, lines) = (&practice.shown, &practice.shown.deciding_lines());
        let is_celebrated = shown.outcome() == Some(Outcome::Win(practice.task.position.to_move()));
        let ending = (!lines.is_empty()).then_some(Ending { lines, progress: 1.0, is_celebrated });
        let annotations =
            if ending.is_some() { Annotations::default() } else { annotations(practice) };
        let mut view = GameView {
            heading: Heading::Title(words.practice_title(practice)),
            board: Board { ending, annotations, ..Board::new(shown, theme, words) },
            moves: None,
            status: Vec::from_iter(self.instruction(practice)),
            aside: self.aside(practice),
        };
        if practice.takes_moves() && !matches!(practice.phase, Phase::Refuted(..)) {
            view.add_cursor(&state.cursor, state.feedback.as_ref());
            view.add_preview(&state.cursor);
        }
        view.render(area, buffer, drawn);
    }
}

fn annotations(practice: &Practice) -> Annotations {
    match &practice.phase {
        Phase::Answered(hint) => hint.annotations(),
        Phase::Refuted(_, Some(reply)) => reply.annotations_once_played(),
        Phase::Solved(_, Some(reason)) if !practice.is_exam() => reason.annotations(),
        _ => Annotations::default(),
    }
}

impl PracticeScreen<'_> {
    /// What to do now.
    fn instruction(&self, practice: &Practice) -> Option<StatusItem> {
        let words = self.app.words();
        let text = match practice.phase {
            Phase::Making => return None,
            Phase::Solved(..) | Phase::NoneFound => words.label(Label::GoOnOffer).into(),
            Phase::Refuted(..) if practice.is_exam() => words.label(Label::RestartOffer).into(),
            Phase::Refuted(..) => words.label(Label::TakeBackOffer).into(),
            _ => words.question(practice),
        };
        Some(StatusItem::new(text, self.theme.title, Priority::Warning))
    }

    fn aside(&self, practice: &Practice) -> Aside<'static> {
        let (app, words) = (self.app, self.app.words());
        let title = if practice.lesson().is_some() { Label::Lesson } else { Label::Puzzle };
        let text = words
            .comment(practice, app.controller().progress())
            .unwrap_or_else(|| words.introduction(practice));
        let is_busy = practice.phase == Phase::Making;
        Aside::Required {
            title,
            text: if is_busy { self.theme.with_spinner(&text, app.ticks()) } else { text },
        }
    }
}
