//! The Review screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Aside, GameView, Heading};
use crate::{
    app::{App, Progress, Reviewing},
    engine::{Judgement, Outcome},
    text::{Label, Message},
    ui::{
        drawn::Drawn,
        theme::Theme,
        widgets::{Board, Ending, Focus, MoveList, Priority, StatusItem},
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
        let Self { review: Reviewing { game, shown, lines, progress, .. }, app, theme } = self;
        let (words, of) = (app.words(), game.moves().len());
        let is_won = matches!(shown.outcome(), Some(Outcome::Win(_)));
        let ending = is_won.then_some(Ending { lines, progress: 1.0, is_celebrated: true });
        let mut view = GameView {
            heading: Heading::Stepper(
                words.message(&Message::AtMove { number: shown.moves().len(), of }),
            ),
            board: Board { ending, ..Board::new(shown, theme, words) },
            moves: MoveList { game, focus: Focus::Latest { scroll: 0 }, theme, words },
            status: Vec::new(),
            aside: Aside::Optional { title: Label::Review, text: Label::ReviewWait },
        };
        match *progress {
            Progress::Working(done) => {
                let text = theme
                    .with_spinner(&words.message(&Message::Reviewing { done, of }), app.ticks());
                view.status.push(StatusItem::new(text, theme.plain, Priority::Headline));
            }
            Progress::Ready { ref review, ply } => {
                let Some(step) = review.steps.get(ply) else { return };
                let (offer, style, priority) = match app.controller().game_at_stake(game.rules()) {
                    Some(_) => (Label::PlayOnReplaces, theme.notice, Priority::Warning),
                    None => (Label::PlayOnOffer, theme.faint, Priority::Routine),
                };
                view.status = vec![
                    StatusItem::new(words.summary(review.summary), theme.title, Priority::Headline),
                    StatusItem::new(words.label(offer), style, priority),
                ];
                view.board.starred.clone_from(&step.better);
                view.board.star_caption =
                    matches!(step.judgement, Judgement::Mistake { .. }).then_some(Label::Better);
                view.moves.focus = Focus::Reviewed { review, ply };
                view.aside = Aside::Required { title: Label::Review, text: words.step(step) };
            }
        }
        view.render(area, buffer, drawn);
    }
}
