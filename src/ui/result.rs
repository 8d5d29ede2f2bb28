//! The Result screen: the whole board, with the verdict underneath.

use ratatui::layout::Rect;

use super::{
    board::Board,
    painter::Painter,
    panel::Panel,
    scene::{Coach, Scene},
    status::{Paragraph, Weight},
};
use crate::{app::Ending, engine::Outcome, text::Label};

pub fn draw(painter: &mut Painter, area: Rect, ending: &Ending) {
    let (words, theme, play) = (painter.words, painter.theme, &ending.play);
    let verdict = words.verdict(ending.outcome, play.series().sides(), play.position().rules());
    let style = match ending.outcome {
        Outcome::Win(winner) => theme.mark(winner).bold(),
        Outcome::Draw(_) => theme.title,
    };
    let (aside, aside_style) = match (&play.notice, &ending.review) {
        (Some(notice), _) => (words.message(notice), theme.alert),
        (None, Some(review)) => {
            let teaser = [words.summary(review.summary), words.label(Label::ReviewTeaser).into()];
            (words.join(&teaser), theme.plain)
        }
        (None, None) => (words.label(Label::ReviewTeaser).into(), theme.plain),
    };
    let scene = Scene {
        board: Board::new(play.position(), theme, words),
        panel: Panel::of(play.series(), play.scroll),
        status: vec![
            Paragraph::new(verdict, style, Weight::Warning),
            Paragraph::new(aside, aside_style, Weight::Advice),
        ],
        coach: Coach::Silent,
    };
    scene.draw(painter, area);
}
