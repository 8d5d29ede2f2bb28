//! The Review screen.

use ratatui::layout::Rect;

use super::{
    board::Board,
    painter::Painter,
    panel::{Focus, Panel},
    scene::{Coach, Scene},
    status::{Paragraph, Weight},
};
use crate::{
    app::{Lobby, Progress, Reviewing},
    engine::Judgement,
    text::{Label, Message},
};

pub fn draw(painter: &mut Painter, area: Rect, reviewing: &Reviewing, lobby: &Lobby) {
    let (words, theme, game) = (painter.words, painter.theme, &reviewing.game);
    let of = game.moves().len();
    let panel = |focus| {
        let Reviewing { sides, level, .. } = *reviewing;
        Panel { sides, level, series: None, moves: game.moves(), focus }
    };
    match reviewing.progress {
        Progress::Working(done) => {
            let progress = painter.with_spinner(&words.message(&Message::Reviewing { done, of }));
            let scene = Scene {
                board: Board::new(game, theme, words),
                panel: panel(Focus::Latest { scroll: 0 }),
                status: vec![Paragraph::new(progress, theme.plain, Weight::Headline)],
                coach: Coach::Murmurs { title: Label::Review, text: Label::ReviewWait },
            };
            scene.draw(painter, area);
        }
        Progress::Ready { ref review, ply } => {
            let Some(step) = review.steps.get(ply) else { return };
            let position = game.at_ply(ply + 1);
            let place = words.message(&Message::AtMove { number: ply + 1, of });
            let is_mistake = matches!(step.judgement, Judgement::Mistake { .. });
            let summary = words.summary(review.summary);
            let headline = if review.summary.ply() == Some(ply) {
                summary
            } else {
                words.join(&[place, summary])
            };
            let offer = match lobby.game_at_stake() {
                Some(_) => {
                    Paragraph::new(words.label(Label::PlayOnReplaces), theme.alert, Weight::Warning)
                }
                None => {
                    Paragraph::new(words.label(Label::PlayOnOffer), theme.faint, Weight::Routine)
                }
            };
            let scene = Scene {
                board: Board {
                    starred: step.better.clone(),
                    star_caption: is_mistake.then_some(Label::Better),
                    ..Board::new(&position, theme, words)
                },
                panel: panel(Focus::Reviewed { review, ply }),
                status: vec![Paragraph::new(headline, theme.title, Weight::Headline), offer],
                coach: Coach::Says { title: Label::Review, text: words.step(step) },
            };
            scene.draw(painter, area);
        }
    }
}
