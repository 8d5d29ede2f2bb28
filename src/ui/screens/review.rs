//! The Review screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Coach, GameView};
use crate::{
    app::{App, Progress, Reviewing},
    engine::Judgement,
    text::{Label, Message},
    ui::{
        drawn::Drawn,
        theme::Theme,
        widgets::{Board, Focus, MoveList, Priority, Scoreboard, StatusItem},
    },
};

pub struct ReviewScreen<'a> {
    pub review: &'a Reviewing,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for ReviewScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self {
            review: &Reviewing { ref game, ref shown, sides, level, ref progress, .. },
            app,
            theme,
        } = self;
        let (words, of) = (app.words(), game.moves().len());
        let mut view = GameView {
            board: Board::new(shown, theme, words),
            scoreboard: Scoreboard { sides, level, game: None, theme, words },
            moves: MoveList {
                moves: game.moves(),
                focus: Focus::Latest { scroll: 0 },
                theme,
                words,
            },
            status: Vec::new(),
            coach: Coach::Optional { title: Label::Review, text: Label::ReviewWait },
        };
        match *progress {
            Progress::Working(done) => {
                let text = theme
                    .with_spinner(&words.message(&Message::Reviewing { done, of }), app.ticks());
                view.status.push(StatusItem::new(text, theme.plain, Priority::Headline));
            }
            Progress::Ready { ref review, ply } => {
                let Some(step) = review.steps.get(ply) else { return };
                let place = words.message(&Message::AtMove { number: ply + 1, of });
                let mut headline =
                    Vec::from_iter((review.summary.ply() != Some(ply)).then_some(place));
                headline.push(words.summary(review.summary));
                let (offer, style, priority) = match app.controller().game_at_stake(game.rules()) {
                    Some(_) => (Label::PlayOnReplaces, theme.alert, Priority::Warning),
                    None => (Label::PlayOnOffer, theme.faint, Priority::Routine),
                };
                view.status = vec![
                    StatusItem::new(words.join(&headline), theme.title, Priority::Headline),
                    StatusItem::new(words.label(offer), style, priority),
                ];
                view.board.starred.clone_from(&step.better);
                view.board.star_caption =
                    matches!(step.judgement, Judgement::Mistake { .. }).then_some(Label::Better);
                view.moves.focus = Focus::Reviewed { review, ply };
                view.coach = Coach::Required { title: Label::Review, text: words.step(step) };
            }
        }
        view.render(area, buffer, drawn);
    }
}
