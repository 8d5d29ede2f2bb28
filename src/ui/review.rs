//! The Review screen.

use ratatui::layout::Rect;

use super::{
    board::Board,
    game_view::{Coach, GameView},
    painter::Painter,
    panel::{Focus, Panel},
    status::{Paragraph, Priority},
};
use crate::{
    app::{Progress, Reviewing},
    controller::Controller,
    engine::Judgement,
    text::{Label, Message},
};

pub fn draw(painter: &mut Painter, area: Rect, reviewing: &Reviewing, controller: &Controller) {
    let (words, theme, game) = (painter.words, painter.theme, &reviewing.game);
    let of = game.moves().len();
    let panel = |focus| {
        let Reviewing { sides, level, .. } = *reviewing;
        Panel { sides, level, current: None, moves: game.moves(), focus }
    };
    match reviewing.progress {
        Progress::Working(done) => {
            let progress = painter.with_spinner(&words.message(&Message::Reviewing { done, of }));
            let game_view = GameView {
                board: Board::new(game, theme, words),
                panel: panel(Focus::Latest { scroll: 0 }),
                status: vec![Paragraph::new(progress, theme.plain, Priority::Headline)],
                coach: Coach::Optional { title: Label::Review, text: Label::ReviewWait },
            };
            game_view.draw(painter, area);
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
            let offer = match controller.game_at_stake() {
                Some(_) => Paragraph::new(
                    words.label(Label::PlayOnReplaces),
                    theme.alert,
                    Priority::Warning,
                ),
                None => {
                    Paragraph::new(words.label(Label::PlayOnOffer), theme.faint, Priority::Routine)
                }
            };
            let game_view = GameView {
                board: Board {
                    starred: step.better.clone(),
                    star_caption: is_mistake.then_some(Label::Better),
                    ..Board::new(&position, theme, words)
                },
                panel: panel(Focus::Reviewed { review, ply }),
                status: vec![Paragraph::new(headline, theme.title, Priority::Headline), offer],
                coach: Coach::Required { title: Label::Review, text: words.step(step) },
            };
            game_view.draw(painter, area);
        }
    }
}
