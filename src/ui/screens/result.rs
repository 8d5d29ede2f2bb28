//! The Result screen: the whole board, with the verdict underneath.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Coach, GameView};
use crate::{
    app::{App, GameResult},
    engine::Outcome,
    text::{Label, Message},
    ui::{
        drawn::Drawn,
        theme::Theme,
        widgets::{Board, Focus, MoveList, Priority, Scoreboard, StatusItem},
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
        let Self { result: GameResult { play, outcome, review, .. }, app, theme } = self;
        let (game, words) = (app.game(), app.words());
        let verdict = words.verdict(*outcome, game.sides(), game.rules());
        let style = match *outcome {
            Outcome::Win(winner) => theme.mark(winner).bold(),
            Outcome::Draw(_) => theme.title,
        };
        let mut teaser =
            Vec::from_iter(review.as_ref().map(|review| words.summary(review.summary)));
        teaser.push(words.label(Label::ReviewTeaser).into());
        let (note, note_style) = match play.feedback.clone() {
            Some(feedback) => (words.message(&Message::Feedback(feedback)), theme.alert),
            None => (words.join(&teaser), theme.plain),
        };
        let focus = Focus::Latest { scroll: play.scroll };
        let view = GameView {
            board: Board::new(game.position(), theme, words),
            scoreboard: Scoreboard::of(game, theme, words),
            moves: MoveList { moves: game.position().moves(), focus, theme, words },
            status: vec![
                StatusItem::new(verdict, style, Priority::Warning),
                StatusItem::new(note, note_style, Priority::Advice),
            ],
            coach: Coach::None,
        };
        view.render(area, buffer, drawn);
    }
}
