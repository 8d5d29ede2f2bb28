//! Drawing the board of a lesson or a puzzle.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::PracticeScreen;
use crate::{
    coach::{
        facts::{Explained, annotations::Annotations},
        practice::idea::Nudge,
    },
    engine::{Outcome, Position, Size},
    input::Command,
    screens::{Context, Screen, typing},
    session::{Exercise, Phase, Practice, Topic},
    text::{Comment, Label},
    widgets::{
        Aside, Board, CellNames, DecidingLines, Drawn, GameView, Heading, Priority, StatusItem,
        TopBox, Week,
    },
};

impl PracticeScreen {
    pub(super) fn render_board(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        drawn: &mut Drawn,
        context: &Context,
    ) {
        let theme = &context.theme;
        let words = self.words(context);
        let practice = &self.practice;
        // The player's move is on the board while the engine judges it.
        let with_move = self.tried().and_then(|cell| practice.shown().after(cell));
        let shown = with_move.as_ref().unwrap_or(practice.shown());
        let lines = shown.deciding_lines();
        let mut board = Board::new(shown, theme, words);
        if !lines.is_empty() {
            let is_celebrated = has_player_won(practice, shown);
            board.ending = Some(DecidingLines { lines: &lines, progress: 1.0, is_celebrated });
        } else if with_move.is_none()
            && let Some(exercise) = practice.exercise()
        {
            board.annotations = annotations(exercise);
        }

        let [name, subtitle] = words.practice_title(practice);
        let heading = Heading { name, detail: subtitle.into(), arrows: None, theme };
        let mut view = GameView::new(heading, board);
        view.status = self.status(context);
        view.panel.top = self.week(context).map(TopBox::Week);
        view.panel.aside = self.aside(context);
        match practice.exercise() {
            Some(exercise) if exercise.is_asking() && self.tried().is_none() => {
                self.add_cursor(&mut view);
            }
            Some(exercise) if exercise.is_playing_out() => {}
            Some(exercise) if !exercise.is_asking() => view.on_click = Some(Command::Confirm),
            _ => {}
        }
        if self.must_be_read(context) && view.cuts_aside(area) {
            drawn.viewport.hides_board = true;
            return self.render_page(area, buffer, drawn, context);
        }
        typing::show(&mut view, area, context);
        view.render(area, buffer, drawn);
    }

    /// Whether there are words that the player needs before the first move, and has not yet seen.
    fn must_be_read(&self, context: &Context) -> bool {
        let practice = &self.practice;
        let is_new_game = context.session.progress().solved_in(practice.shown().rules()) == 0;
        let is_needed = match practice.topic {
            Topic::Daily { .. } => is_new_game,
            Topic::Puzzle { .. } => false,
            _ => true,
        };
        is_needed && !self.has_read && practice.exercise().is_some()
    }

    fn add_cursor(&self, view: &mut GameView) {
        let Annotations { ghosts, lines, .. } = &view.board.annotations;
        // The digits would be taken for a part of what the coach draws.
        if view.board.position.size() == Size::CLASSIC && ghosts.is_empty() && lines.is_empty() {
            view.board.cell_names = CellNames::Digits;
        }
        view.board.cursor = Some(self.cursor.cell);
        if let Some(feedback) = &self.feedback {
            view.add_feedback(feedback);
        }
        self.cursor.show_preview(view);
    }

    fn week<'a>(&self, context: &'a Context) -> Option<Week<'a>> {
        let Topic::Daily { date, today } = self.practice.topic else { return None };
        let days = context.session.progress().week(date, today);
        let words = self.words(context);
        let title = words.week_name(date, today);
        Some(Week { title, days, selected: date, theme: &context.theme, words })
    }

    /// What to do now. There is no instruction while the puzzle is being made.
    fn status(&self, context: &Context) -> Vec<StatusItem> {
        let practice = &self.practice;
        let words = self.words(context);
        let Some(exercise) = practice.exercise() else { return Vec::new() };
        let sentences = if exercise.is_asking() {
            words.question(exercise, &practice.topic)
        } else if exercise.is_playing_out() {
            vec![words.label(Label::WatchOffer).into()]
        } else if !exercise.is_wrong() {
            vec![words.label(Label::GoOnOffer).into()]
        } else if practice.topic.is_exam() {
            vec![words.label(Label::RestartOffer).into()]
        } else {
            vec![words.label(Label::TakeBackOffer).into()]
        };
        // Help that was asked for matters more than the question, which has been read.
        let priority = if exercise.shows_help() { Priority::Headline } else { Priority::Warning };
        vec![StatusItem::of_sentences(sentences, context.theme.title, priority)]
    }

    fn aside(&self, context: &Context) -> Aside<'static> {
        let practice = &self.practice;
        let words = self.words(context);
        let title = if practice.topic.lesson().is_some() { Label::Lesson } else { Label::Puzzle };
        let Some(exercise) = practice.exercise() else {
            let making = context.with_spinner(words.label(Label::MakingPuzzle));
            return Aside::Required {
                title,
                comment: Comment::without_verdict(vec![making.into()]),
            };
        };
        let mut comment = match words.comment(practice, context.session.progress()) {
            Some(comment) if self.tried().is_none() => comment,
            _ => Comment::without_verdict(words.introduction(practice)),
        };
        match (&exercise.phase, &practice.topic) {
            (Phase::Nudged(_), _) => {
                if comment.reasons.is_empty() {
                    comment.reasons = words.introduction(practice);
                }
                comment.invitation = Some(Label::AnswerOffer);
            }
            (Phase::Solved(_), Topic::Daily { .. }) => {
                comment.invitation = Some(Label::CopyResultOffer);
            }
            _ => {}
        }
        Aside::Required { title, comment }
    }
}

fn has_player_won(practice: &Practice, shown: &Position) -> bool {
    let players_win = |exercise: &Exercise| Outcome::Win(exercise.task.position.to_move());
    shown.outcome() == practice.exercise().map(players_win)
}

fn annotations(exercise: &Exercise) -> Annotations {
    let annotations = match &exercise.phase {
        Phase::Asking => exercise.tip().map(|tip| tip.annotations(&exercise.shown)),
        Phase::Nudged(Nudge::Line(line)) => {
            Some(Annotations { lines: vec![*line], ..Annotations::default() })
        }
        Phase::Replied(_) | Phase::Nudged(Nudge::Idea(_)) | Phase::Slower => None,
        Phase::Answered(answer) => {
            Some(Annotations { starred: vec![answer.cell], ..answer.annotations() })
        }
        Phase::Right { played, .. } | Phase::Solved(played) => Some(played.annotations()),
        Phase::Refuted { moves, shown } => moves[..*shown].last().map(Explained::annotations),
    };
    annotations.unwrap_or_default()
}
