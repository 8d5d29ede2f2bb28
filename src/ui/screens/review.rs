//! The Review screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Aside, GameView, Mode};
use crate::{
    app::{App, Attempt, ReviewView, View},
    engine::{Annotations, MoveReview},
    text::{Comment, Label, Message},
    ui::{
        drawn::Drawn,
        theme::Theme,
        widgets::{Board, Ending, Priority, StatusItem},
    },
};

pub struct ReviewScreen<'a> {
    pub reviewing: &'a ReviewView,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for ReviewScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { reviewing, app, theme } = self;
        let ReviewView { ref review, sides, ply, .. } = *reviewing;
        let words = app.words();
        let (comment, annotations) = self.comment().unwrap_or_else(|| {
            let waiting = theme.with_spinner(words.label(Label::Judging), app.ticks());
            (Comment::without_verdict(vec![waiting.into()]), Annotations::default())
        });

        let mut board = Board::new(&reviewing.shown, theme, words);
        board.annotations = annotations;
        if !reviewing.lines.is_empty() {
            board.ending =
                Some(Ending { lines: &reviewing.lines, progress: 1.0, is_celebrated: true });
        }
        if reviewing.move_review().and_then(|played| played.fault()).is_some() {
            board.star_caption = Some(Label::Better);
        }

        let mut view = GameView {
            mode: Mode::Review { review, sides, ply },
            board,
            status: self.status(),
            aside: Aside::Required { title: Label::Coach, comment },
        };
        if reviewing.shown.outcome().is_none() {
            view.add_coach(&reviewing.coach, sides, app.ticks(), area);
        }
        if let View::Trying(Attempt { cursor, feedback, tried: None, .. }) = &reviewing.view {
            view.add_cursor(cursor, feedback.as_ref());
            view.add_preview(cursor);
        }
        view.add_prompt(app.prompt());
        view.add_copy(app.copied(), area);
        view.render(area, buffer, drawn);
    }
}

impl ReviewScreen<'_> {
    /// What the coach says and draws, or None while the engine is still judging the move.
    fn comment(&self) -> Option<(Comment, Annotations)> {
        let words = self.app.words();
        let played = self.reviewing.move_review();
        let played = played.as_ref();
        match &self.reviewing.view {
            View::Played => Some((self.comment_on_played(played?), played?.annotations())),
            View::Answer | View::Trying(Attempt { tried: None, wants_answer: true, .. }) => {
                Some((words.answer(played?), played?.answer_annotations()))
            }
            View::Trying(Attempt { tried: None, .. }) => {
                let invitation = vec![words.label(Label::YourTry).into()];
                Some((Comment::without_verdict(invitation), Annotations::default()))
            }
            View::Trying(_) => {
                let tried = &self.reviewing.verdict()?;
                Some((self.comment_on_try(tried, played?), tried.annotations()))
            }
        }
    }

    fn comment_on_played(&self, played: &MoveReview) -> Comment {
        let invitation = played.fault().is_some().then_some(Label::FindBetter);
        Comment { invitation, ..self.app.words().move_review(played) }
    }

    fn comment_on_try(&self, tried: &MoveReview, played: &MoveReview) -> Comment {
        let words = self.app.words();
        let is_good = tried.fault().is_none();
        let mut comment = words.move_review(tried);
        if is_good && played.fault().is_some() {
            comment = Comment::new(words.label(Label::GoodMove), words.prose(&comment));
        }
        comment.invitation = Some(if is_good { Label::PlayOnOffer } else { Label::TryAgain });
        comment
    }

    fn status(&self) -> Vec<StatusItem> {
        let theme = self.theme;
        let words = self.app.words();
        let ReviewView { review, sides, view, .. } = self.reviewing;
        if let View::Trying(_) = view {
            return self.play_on_warning().into_iter().collect();
        }
        if let Some(summary) = review.summary() {
            let summary = words.summary(summary, *sides);
            let faults = words.fault_summary(review, *sides);
            return vec![
                StatusItem::of_sentences(summary, theme.title, Priority::Headline),
                StatusItem::of_sentences(faults, theme.faint, Priority::Routine),
            ];
        }
        let progress = words.message(&Message::Reviewing {
            done: review.moves_reviewed(),
            total: review.game().moves().len(),
        });
        let text = theme.with_spinner(&progress, self.app.ticks());
        vec![StatusItem::new(text, theme.plain, Priority::Headline)]
    }

    /// A good try can be played on from, which would replace any unfinished game of the same kind.
    fn play_on_warning(&self) -> Option<StatusItem> {
        let is_good = self.reviewing.is_try_good();
        let rules = self.reviewing.review.game().rules();
        let has_unfinished = self.app.controller().unfinished_for(rules).is_some();
        let text = self.app.words().label(Label::PlayOnReplaces);
        (is_good && has_unfinished)
            .then(|| StatusItem::new(text, self.theme.notice, Priority::Warning))
    }
}
