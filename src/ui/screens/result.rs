//! The Result screen: the board with its line struck through, and the result beside it.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Aside, GameView, Heading, feedback_item};
use crate::{
    app::{App, GameResult, Verdict},
    engine::Outcome,
    text::{Label, Message},
    ui::{
        drawn::Drawn,
        layout,
        theme::Theme,
        widgets::{Board, Ending, Focus, MoveList, Priority, ResultCard, Scoreboard, StatusItem},
    },
};

pub struct ResultScreen<'a> {
    pub result: &'a GameResult,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for ResultScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (Self { result, app, theme }, words) = (&self, self.app.words());
        let (game, verdict) = (app.game(), result.verdict);
        let ending = Ending {
            lines: &result.lines,
            progress: result.progress(),
            is_celebrated: verdict == Verdict::Win,
        };
        let focus = Focus::Latest { scroll: result.play.scroll };
        let view = GameView {
            heading: Heading::Score(Scoreboard { game, theme, words }),
            board: Board { ending: Some(ending), ..Board::new(game.position(), theme, words) },
            moves: Some(MoveList { game: game.position(), focus, theme, words }),
            status: vec![self.note()],
            aside: Aside::Result(ResultCard {
                verdict,
                banner: self.banner(),
                comment: self.comment(),
                theme,
                words,
            }),
        };
        view.render(area, buffer, drawn);
    }
}

impl ResultScreen<'_> {
    fn banner(&self) -> String {
        let (game, star) = (self.app.game(), self.theme.glyphs.star);
        let text = self.app.words().verdict(self.result.outcome, game.sides(), game.rules());
        let is_short = layout::width(&text) <= 20;
        if self.result.verdict == Verdict::Win && is_short {
            format!("{star} {text} {star}")
        } else {
            text
        }
    }

    fn comment(&self) -> String {
        let (game, words) = (self.app.game(), self.app.words());
        match (self.result.outcome, game.level_played()) {
            _ if self.result.verdict == Verdict::Loss => words.label(Label::GoodTry).into(),
            (Outcome::Win(_), Some(level)) => words.message(&Message::Beat(level)),
            (Outcome::Win(mark), None) => words.message(&Message::WellPlayed(game.seat(mark))),
            (Outcome::Draw(_), Some(level)) => words.message(&Message::HeldToDraw(level)),
            (Outcome::Draw(_), None) => words.label(Label::EvenlyMatched).into(),
        }
    }

    /// What to do next.
    fn note(&self) -> StatusItem {
        let (Self { result, app, theme }, words) = (self, self.app.words());
        if let Some(feedback) = result.play.feedback.clone() {
            return feedback_item(&Message::Feedback(feedback), theme, words);
        }
        match (result.verdict, app.game().outgrown_level(), &result.review) {
            (Verdict::Win, Some((wins, level)), _) => {
                feedback_item(&Message::TryNextLevel { wins, level }, theme, words)
            }
            (Verdict::Win, ..) => {
                StatusItem::new(words.label(Label::PlayAgainOffer), theme.faint, Priority::Routine)
            }
            (.., review) => {
                let summary = review.summary().map(|it| words.summary(it, app.game().sides()));
                let mut teaser = Vec::from_iter(summary);
                teaser.push(words.label(Label::ReviewTeaser).into());
                StatusItem::new(words.join(&teaser), theme.plain, Priority::Advice)
            }
        }
    }
}
