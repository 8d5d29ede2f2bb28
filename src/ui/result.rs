//! The Result screen: the whole board, with the verdict underneath.

use ratatui::layout::Rect;

use super::{
    board::Board,
    canvas::Canvas,
    panel::Panel,
    scene::{Coach, Scene},
};
use crate::{app::Ending, engine::Outcome, text::Label};

pub fn draw(canvas: &mut Canvas, area: Rect, ending: &Ending) {
    let (words, theme, play) = (canvas.words, canvas.theme, &ending.play);
    let verdict = words.verdict(ending.outcome, play.series().sides(), play.position().rules());
    let style = match ending.outcome {
        Outcome::Win(winner) => theme.mark(winner).bold(),
        Outcome::Draw(_) => theme.title,
    };
    let aside = match (&play.notice, &ending.review) {
        (Some(notice), _) => (words.message(notice), theme.alert),
        (None, Some(review)) => {
            let teaser = [words.summary(review.summary), words.label(Label::ReviewTeaser).into()];
            (words.join(&teaser), theme.plain)
        }
        (None, None) => (words.label(Label::ReviewTeaser).into(), theme.plain),
    };
    let scene = Scene {
        board: Board::of(play.position()),
        panel: Panel::of(play.series(), play.scroll),
        status: vec![(verdict, style), aside],
        coach: Coach::Idle(Label::ReviewOffer),
    };
    scene.draw(canvas, area);
}
