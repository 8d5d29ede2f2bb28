//! The Playing screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Aside, GameView, Heading};
use crate::{
    app::{App, Play},
    controller::Player,
    text::{Label, Message},
    ui::{
        drawn::Drawn,
        theme::Theme,
        widgets::{Board, Focus, MoveList, Priority, Scoreboard, StatusItem},
    },
};

pub struct PlayingScreen<'a> {
    pub play: &'a Play,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for PlayingScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (Self { play, app, theme }, words) = (&self, self.app.words());
        let (game, focus) = (app.game(), Focus::Latest { scroll: play.scroll });
        let mut view = GameView {
            heading: Heading::Score(Scoreboard { game, theme, words }),
            board: Board::new(game.position(), theme, words),
            moves: Some(MoveList { game: game.position(), focus, theme, words }),
            status: vec![StatusItem::new(self.turn(), theme.plain, Priority::Routine)],
            aside: Aside::None,
        };
        view.add_cursor(&play.cursor, play.feedback.as_ref());
        if !game.is_computers_turn() {
            view.add_coach(&play.coach, game.sides(), app.ticks(), area);
            view.add_preview(&play.cursor);
        }
        view.render(area, buffer, drawn);
    }
}

impl PlayingScreen<'_> {
    /// Whose turn it is, and what they should know.
    fn turn(&self) -> String {
        let (game, words) = (self.app.game(), self.app.words());
        if game.is_computers_turn() {
            return self.theme.with_spinner(words.label(Label::Thinking), self.app.ticks());
        }
        let (position, player) = (game.position(), game.player_to_move());
        // In a game from elsewhere, the last move may not have been the computer's.
        let opponent = match game.record().easiest {
            Some(_) => game.sides().player(position.to_move().other()),
            None => Player::Person(position.to_move().other()),
        };
        match position.playable_regions()[..] {
            [] => {
                let played = position.last_move().map(|cell| Message::Played(opponent, cell));
                let more = played.into_iter().chain(position.fading().map(Message::Fading));
                words.paragraph(&Vec::from_iter([Message::ToMove(player)].into_iter().chain(more)))
            }
            [centre] => words.message(&Message::ToMoveIn(player, Some(centre))),
            _ => words.message(&Message::ToMoveIn(player, None)),
        }
    }
}
