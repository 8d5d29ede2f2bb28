//! The Review screen.

use ratatui::layout::Rect;

use super::{
    board::Board,
    canvas::Canvas,
    panel::{Focus, Panel},
    scene::{Coach, Scene},
};
use crate::{
    app::{Progress, Reviewing},
    text::{Label, Message},
};

pub fn draw(canvas: &mut Canvas, area: Rect, reviewing: &Reviewing) {
    let (words, theme, game) = (canvas.words, canvas.theme, &reviewing.game);
    let of = game.moves().len();
    let panel = |focus| {
        let Reviewing { sides, level, .. } = *reviewing;
        Panel { sides, level, series: None, moves: game.moves(), focus }
    };
    match reviewing.progress {
        Progress::Working(done) => {
            let progress = canvas.with_spinner(&words.message(&Message::Reviewing { done, of }));
            let scene = Scene {
                board: Board::of(game),
                panel: panel(Focus::Latest { scroll: 0 }),
                status: vec![(progress, theme.plain)],
                coach: Coach::Idle(Label::ReviewWait),
            };
            scene.draw(canvas, area);
        }
        Progress::Ready { ref review, ply } => {
            let Some(step) = review.steps.get(ply) else { return };
            let position = game.at_ply(ply + 1);
            let place = words.message(&Message::AtMove { number: ply + 1, of });
            let scene = Scene {
                board: Board { starred: step.better.clone(), ..Board::of(&position) },
                panel: panel(Focus::Reviewed { review, ply }),
                status: vec![
                    (words.join(&[place, words.summary(review.summary)]), theme.title),
                    (words.label(Label::PlayOnOffer).into(), theme.faint),
                ],
                coach: Coach::Says { title: Label::Review, text: words.step(step) },
            };
            scene.draw(canvas, area);
        }
    }
}
