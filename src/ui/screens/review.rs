//! The Review screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Aside, GameView, Heading};
use crate::{
    app::{App, Attempt, ReviewView, View},
    engine::{Annotations, MoveReview},
    text::{Label, Message},
    ui::{
        drawn::Drawn,
        theme::Theme,
        widgets::{Board, Chances, Ending, Focus, MoveList, Priority, StatusItem},
    },
};

#[derive(Clone, Copy)]
pub struct ReviewScreen<'a> {
    pub reviewing: &'a ReviewView,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for ReviewScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (Self { reviewing, app, theme }, words) = (self, self.app.words());
        let ReviewView { ref review, ref shown, ref lines, sides, ply, .. } = *reviewing;
        let place = Message::AtMove { number: ply + 1, of: review.game().moves().len() };
        let ending =
            (!lines.is_empty()).then_some(Ending { lines, progress: 1.0, is_celebrated: true });
        let (text, annotations) = self.comment().unwrap_or_else(|| {
            (theme.with_spinner(words.label(Label::Judging), app.ticks()), Annotations::default())
        });
        let is_fault = reviewing.move_review().and_then(MoveReview::fault).is_some();
        let star_caption = is_fault.then_some(Label::Better);
        let mut view = GameView {
            heading: Heading::Stepper(
                words.message(&place),
                Chances { review, sides, ply, theme, words },
            ),
            board: Board { ending, annotations, star_caption, ..Board::new(shown, theme, words) },
            moves: Some(MoveList {
                game: review.game(),
                focus: Focus::Reviewed { review, ply },
                theme,
                words,
            }),
            status: self.status(),
            aside: Aside::Required { title: Label::Coach, text },
        };
        if shown.outcome().is_none() {
            view.add_coach(&reviewing.coach, sides, app.ticks(), area);
        }
        if let View::Trying(Attempt { cursor, feedback, tried: None, .. }) = &reviewing.view {
            view.add_cursor(cursor, feedback.as_ref());
            view.add_preview(cursor);
        }
        view.render(area, buffer, drawn);
    }
}

impl ReviewScreen<'_> {
    /// What the coach says and draws. None while it is being worked out.
    fn comment(self) -> Option<(String, Annotations)> {
        let (words, move_review) = (self.app.words(), self.reviewing.move_review());
        let label = |label| String::from(words.label(label));
        Some(match &self.reviewing.view {
            View::Answer | View::Trying(Attempt { wants_answer: true, tried: None, .. }) => {
                (words.answer(move_review?), move_review?.answer_annotations())
            }
            View::Trying(Attempt { tried: None, .. }) => {
                (label(Label::YourTry), Annotations::default())
            }
            View::Played => {
                let question = move_review?.fault().map(|_| label(Label::FindBetter));
                (
                    words.join(&Vec::from_iter(
                        [words.move_review(move_review?)].into_iter().chain(question),
                    )),
                    move_review?.annotations(),
                )
            }
            View::Trying(Attempt { verdict, .. }) => {
                let verdict = verdict.as_ref()?;
                let sentences = match (move_review?.fault(), verdict.fault()) {
                    (_, Some(_)) => vec![words.move_review(verdict), label(Label::TryAgain)],
                    (Some(_), None) => {
                        vec![
                            label(Label::GoodMove),
                            words.move_review(verdict),
                            label(Label::PlayOnOffer),
                        ]
                    }
                    (None, None) => vec![words.move_review(verdict), label(Label::PlayOnOffer)],
                };
                (words.join(&sentences), verdict.annotations())
            }
        })
    }

    fn status(self) -> Vec<StatusItem> {
        let (Self { reviewing: ReviewView { review, sides, view, .. }, app, theme }, words) =
            (self, self.app.words());
        let item = StatusItem::new;
        match (view, review.summary()) {
            (View::Trying(Attempt { verdict: Some(move_review), .. }), _)
                if move_review.fault().is_none() =>
            {
                let at_stake = app.controller().unfinished_for(review.game().rules());
                Vec::from_iter(at_stake.map(|_| {
                    item(words.label(Label::PlayOnReplaces).into(), theme.notice, Priority::Warning)
                }))
            }
            (View::Trying(_), _) => Vec::new(),
            (_, Some(summary)) => vec![
                item(words.summary(summary, *sides), theme.title, Priority::Headline),
                item(words.faults(review, *sides), theme.faint, Priority::Routine),
            ],
            (_, None) => {
                let progress = Message::Reviewing {
                    done: review.move_reviews().len(),
                    of: review.game().moves().len(),
                };
                vec![item(
                    theme.with_spinner(&words.message(&progress), app.ticks()),
                    theme.plain,
                    Priority::Headline,
                )]
            }
        }
    }
}
