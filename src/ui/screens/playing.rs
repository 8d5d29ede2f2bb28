//! The Playing screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Coach, GameView};
use crate::{
    app::{App, Play},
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
        let position = app.game().position();
        let board = Board {
            cursor: Some(play.cursor),
            starred: play.hint.iter().map(|hint| hint.cell).collect(),
            analysis: play.analysis(),
            preview: &play.preview,
            ..Board::new(position, theme, words)
        };

        let error = play.prompt.as_ref().and_then(|it| it.error.clone()).map(Message::Refused);
        let note = play.feedback.clone().map(Message::Feedback).or(error);
        let mut status = Vec::from_iter(
            note.map(|it| StatusItem::new(words.message(&it), theme.alert, Priority::Warning)),
        );
        status.push(StatusItem::new(self.turn(), theme.plain, Priority::Routine));
        let focus = Focus::Latest { scroll: play.scroll };
        let view = GameView {
            coach: self.coach(area, &board),
            board,
            scoreboard: Scoreboard::of(app.game(), theme, words),
            moves: MoveList { moves: position.moves(), focus, theme, words },
            status,
        };
        view.render(area, buffer, drawn);
    }
}

impl PlayingScreen<'_> {
    /// Whose turn it is, and what they should know.
    fn turn(&self) -> String {
        let (game, words, cell) = (self.app.game(), self.app.words(), self.play.cursor);
        if game.is_computers_turn() {
            return self.theme.with_spinner(words.label(Label::Thinking), self.app.ticks());
        }
        let (position, opponent) = (game.position(), game.position().to_move().other());
        let messages = [
            Some(Message::ToMove(game.player_to_move())),
            position.last_move().map(|last| Message::Played(game.sides().player(opponent), last)),
            position.fading().map(Message::Fading),
            match self.play.preview[..] {
                [] => None,
                [centre] => Some(Message::WouldSend { cell, opponent, centre: Some(centre) }),
                _ => Some(Message::WouldSend { cell, opponent, centre: None }),
            },
        ];
        words.paragraph(&Vec::from_iter(messages.into_iter().flatten()))
    }

    fn coach(&self, area: Rect, board: &Board) -> Coach {
        let (play, words) = (self.play, self.app.words());
        let title = if play.wants_hint { Label::Hint } else { Label::Analysis };
        if play.awaits_coach(self.app.game()) {
            let text = self.theme.with_spinner(words.label(Label::CoachThinking), self.app.ticks());
            return Coach::Required { title, text };
        }
        let mut sentences = Vec::from_iter(play.hint.map(|hint| words.hint(&hint)));
        if let Some(analysis) = play.analysis() {
            let has_symbols = analysis.moves().any(|(_, value)| value.is_some())
                && !board.has_room_for_words(&GameView::geometry(area, board.position));
            let legends = [
                has_symbols.then_some(Label::Legend),
                analysis.favourites().next().map(|_| Label::EstimateLegend),
            ];
            sentences
                .extend(legends.into_iter().flatten().map(|legend| words.label(legend).into()));
        }
        match (sentences.is_empty(), play.analysis()) {
            (false, _) => Coach::Required { title, text: words.join(&sentences) },
            (true, Some(_)) => Coach::Optional { title, text: Label::CountLegend },
            (true, None) => Coach::None,
        }
    }
}
