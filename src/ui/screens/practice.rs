//! The screen of a lesson or a puzzle.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Aside, GameView, Mode};
use crate::{
    app::{App, PracticeView},
    controller::{Exercise, Phase, Practice, Stage},
    engine::{Annotations, Outcome, Position},
    text::{Comment, Label},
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
        let Self { state, app, theme } = self;
        let words = app.words();
        let Some(practice) = app.controller().practice() else { return };

        // The player's move is on the board while the engine judges it.
        let with_move = state.tried().and_then(|cell| practice.shown().after(cell));
        let shown = with_move.as_ref().unwrap_or(practice.shown());
        let lines = shown.deciding_lines();
        let mut board = Board::new(shown, theme, words);
        if !lines.is_empty() {
            let is_celebrated = has_player_won(practice, shown);
            board.ending = Some(Ending { lines: &lines, progress: 1.0, is_celebrated });
        } else if with_move.is_none() {
            board.annotations = annotations(practice);
        }

        let [title, subtitle] = words.practice_title(practice);
        let mut view = GameView {
            mode: Mode::Practice { title, subtitle },
            board,
            status: self.instruction(practice).into_iter().collect(),
            aside: self.aside(practice),
        };
        if state.open_exercise(practice).is_some_and(|exercise| !exercise.is_refuted()) {
            view.add_cursor(&state.cursor, state.feedback.as_ref());
            view.add_preview(&state.cursor);
        }
        view.add_prompt(app.prompt());
        view.add_copy(app.copied(), area);
        view.render(area, buffer, drawn);
    }
}

fn has_player_won(practice: &Practice, shown: &Position) -> bool {
    let players_win = |exercise: &Exercise| Outcome::Win(exercise.task.position.to_move());
    shown.outcome() == practice.exercise().map(players_win)
}

fn annotations(practice: &Practice) -> Annotations {
    match practice.exercise().map(|exercise| &exercise.phase) {
        Some(Phase::Answered(answer)) => answer.annotations(),
        Some(Phase::Refuted(_, Some(reply))) => reply.annotations_once_played(),
        Some(Phase::Solved(_, Some(reason))) if !practice.topic.is_exam() => reason.annotations(),
        _ => Annotations::default(),
    }
}

impl PracticeScreen<'_> {
    /// What to do now. There is no instruction while the puzzle is being made.
    fn instruction(&self, practice: &Practice) -> Option<StatusItem> {
        let words = self.app.words();
        let sentences = if practice.is_over() {
            vec![words.label(Label::GoOnOffer).into()]
        } else if !practice.exercise()?.is_refuted() {
            words.question(practice.exercise()?, &practice.topic)
        } else if practice.topic.is_exam() {
            vec![words.label(Label::RestartOffer).into()]
        } else {
            vec![words.label(Label::TakeBackOffer).into()]
        };
        Some(StatusItem::of_sentences(sentences, self.theme.title, Priority::Warning))
    }

    fn aside(&self, practice: &Practice) -> Aside<'static> {
        let words = self.app.words();
        let title = if practice.topic.lesson().is_some() { Label::Lesson } else { Label::Puzzle };
        let mut comment = match words.comment(practice, self.app.controller().progress()) {
            Some(comment) if self.state.tried().is_none() => comment,
            _ => Comment::without_verdict(words.introduction(practice)),
        };
        if matches!(practice.stage, Stage::ReadingHistory | Stage::Making(_)) {
            let waiting = self.theme.with_spinner(&words.comment_text(&comment), self.app.ticks());
            comment = Comment::without_verdict(vec![waiting.into()]);
        }
        Aside::Required { title, comment }
    }
}
