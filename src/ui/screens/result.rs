//! The Result screen: the board with its line struck through, and the result beside it.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use crate::{
    app::App,
    engine::Outcome,
    input::keymap::Command,
    screens::{GameResult, feedback_item},
    session::Verdict,
    text::{Label, Message},
    widgets::{
        Aside, CellNames, Drawn, Ending, GameView, Priority, ResultCard, StatusItem, Theme, layout,
    },
};

/// A winner's banner gets a star on each side if it is no wider than this.
const MAX_STARRED_WIDTH: u16 = 20;

pub struct ResultScreen<'a> {
    pub result: &'a GameResult,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for ResultScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { result, app, theme } = self;
        let words = app.words();
        let game = app.game();
        let ending = Ending {
            lines: &result.lines,
            progress: result.progress(),
            is_celebrated: result.verdict == Verdict::Win,
        };
        let banner = self.banner();
        let comment = self.comment();
        let card = ResultCard {
            verdict: result.verdict,
            banner: &banner,
            comment: &comment,
            theme,
            words,
        };
        let mut view = GameView::of_match(game, result.play.scroll, theme, words);
        view.board.ending = Some(ending);
        view.status.extend(self.about_level());
        view.status.push(self.status());
        view.status.extend(self.lesson_offer());
        view.panel.aside = Aside::Result(card);
        view.on_click = Some(self.offered_command());
        view.add_lost_line(game);
        view.add_typing(app, area);
        view.render(area, buffer, drawn);
    }
}

impl ResultScreen<'_> {
    fn banner(&self) -> String {
        let game = self.app.game();
        let text = self.app.words().verdict(self.result.outcome, game.sides(), game.rules());
        if self.result.verdict == Verdict::Win && layout::width(&text) <= MAX_STARRED_WIDTH {
            let star = self.theme.glyphs.star;
            format!("{star} {text} {star}")
        } else {
            text
        }
    }

    fn comment(&self) -> String {
        let words = self.app.words();
        let game = self.app.game();
        if self.result.verdict == Verdict::Loss {
            return words.label(Label::GoodTry).into();
        }
        match (self.result.outcome, game.record().opponent()) {
            (Outcome::Win(_), Some(opponent)) => words.message(&Message::Beat(opponent)),
            (Outcome::Win(mark), None) => words.message(&Message::WellPlayed(game.seat(mark))),
            (Outcome::Draw(_), Some(opponent)) => words.message(&Message::HeldToDraw(opponent)),
            (Outcome::Draw(_), None) => words.label(Label::EvenlyMatched).into(),
        }
    }

    /// The key that the status invites first.
    fn offered_command(&self) -> Command {
        match (self.result.lesson, self.result.verdict) {
            (Some(_), _) => Command::Hint,
            (None, Verdict::Win) => Command::Confirm,
            (None, _) => Command::Review,
        }
    }

    fn lesson_offer(&self) -> Option<StatusItem> {
        let words = self.app.words();
        let offer = words.lesson_offer(self.result.lesson?);
        let sentences = vec![offer.into(), words.label(Label::LessonKeyOffer).into()];
        Some(StatusItem::of_sentences(sentences, self.theme.title, Priority::Warning))
    }

    /// What the game did to Auto's step, or a level to try. The answer to a key takes its place.
    fn about_level(&self) -> Option<StatusItem> {
        let Self { result, app, theme } = self;
        if result.play.feedback.is_some() {
            return None;
        }
        let game = app.game();
        let message = match (game.step_change(), game.scored_elsewhere()) {
            (Some(change), _) => Message::StepChange(change),
            (None, Some(level)) => Message::ScoredAt(level),
            (None, None) => Message::Suggest(game.suggestion()?),
        };
        Some(StatusItem::new(app.words().message(&message), theme.notice, Priority::Warning))
    }

    /// The answer to the last key, or else what to do next.
    fn status(&self) -> StatusItem {
        let Self { result, app, theme } = self;
        let words = app.words();
        if let Some(feedback) = &result.play.feedback {
            return feedback_item(feedback, CellNames::Coordinates, theme, words);
        }
        if result.verdict != Verdict::Win {
            let mut sentences = match result.review.summary() {
                Some(summary) => {
                    words.summary(summary, app.game().position().moves(), app.game().sides())
                }
                None => Vec::new(),
            };
            // A click on the status can take up only one offer.
            if self.offered_command() == Command::Review {
                sentences.push(words.label(Label::ReviewTeaser).into());
            }
            return StatusItem::of_sentences(sentences, theme.plain, Priority::Advice);
        }
        StatusItem::new(words.label(Label::PlayAgainOffer), theme.faint, Priority::Routine)
    }
}
