//! The Result screen: the whole board, with the verdict underneath.

use ratatui::layout::Rect;

use super::{
    board::Board,
    game_view::{Coach, GameView},
    painter::Painter,
    panel::Panel,
    status::{Paragraph, Priority},
};
use crate::{
    app::GameResult,
    controller::Match,
    engine::Outcome,
    text::{Label, Message},
};

pub fn draw(painter: &mut Painter, area: Rect, result: &GameResult, game: &Match) {
    let (words, theme, play) = (painter.words, painter.theme, &result.play);
    let verdict = words.verdict(result.outcome, game.sides(), game.position().rules());
    let style = match result.outcome {
        Outcome::Win(winner) => theme.mark(winner).bold(),
        Outcome::Draw(_) => theme.title,
    };
    let (aside, aside_style) = match (&play.feedback, &result.review) {
        (Some(notice), _) => (words.message(&Message::Feedback(notice.clone())), theme.alert),
        (None, Some(review)) => {
            let teaser = [words.summary(review.summary), words.label(Label::ReviewTeaser).into()];
            (words.join(&teaser), theme.plain)
        }
        (None, None) => (words.label(Label::ReviewTeaser).into(), theme.plain),
    };
    let game_view = GameView {
        board: Board::new(game.position(), theme, words),
        panel: Panel::of(game, play.scroll),
        status: vec![
            Paragraph::new(verdict, style, Priority::Warning),
            Paragraph::new(aside, aside_style, Priority::Advice),
        ],
        coach: Coach::None,
    };
    game_view.draw(painter, area);
}
