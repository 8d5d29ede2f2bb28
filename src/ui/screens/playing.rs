//! The Playing screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::game_view::{Aside, GameView, Heading, note_item};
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
        let preview = if let [only] = play.preview[..] { Some(only) } else { None };
        let board = Board {
            cursor: Some(play.cursor),
            starred: play.hint.iter().map(|hint| hint.cell).collect(),
            analysis: play.analysis(),
            preview,
            ..Board::new(position, theme, words)
        };

        let error = play.prompt.as_ref().and_then(|it| it.error.clone()).map(Message::Refused);
        let note = play.feedback.clone().map(Message::Feedback).or(error);
        let mut status = Vec::from_iter(note.map(|it| note_item(&it, theme, words)));
        status.push(StatusItem::new(self.turn(), theme.plain, Priority::Routine));
        if !play.preview.is_empty() {
            let (cell, opponent) = (play.cursor, position.to_move().other());
            let sends = words.message(&Message::WouldSend { cell, opponent, centre: preview });
            status.push(StatusItem::new(sends, theme.faint, Priority::Routine));
        }
        let focus = Focus::Latest { scroll: play.scroll };
        let view = GameView {
            aside: self.coach(area, &board),
            board,
            heading: Heading::Score(Scoreboard { game: app.game(), theme, words }),
            moves: MoveList { game: position, focus, theme, words },
            status,
        };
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
        let opponent = game.sides().player(position.to_move().other());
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

    fn coach(&self, area: Rect, board: &Board) -> Aside<'static> {
        let (play, words) = (self.play, self.app.words());
        let title = if play.wants_hint { Label::Hint } else { Label::Analysis };
        if play.awaits_coach(self.app.game()) {
            let text = self.theme.with_spinner(words.label(Label::CoachThinking), self.app.ticks());
            return Aside::Required { title, text };
        }
        let mut sentences = Vec::from_iter(play.hint.map(|hint| words.hint(&hint)));
        if let Some(analysis) = play.analysis() {
            let hidden = board.hidden_losses();
            let of = analysis.moves().count();
            sentences
                .extend(hidden.map(|count| words.message(&Message::UnmarkedLosses { count, of })));
            let proven = analysis.moves().filter(|(_, value)| value.is_some()).count();
            let has_symbols = proven > hidden.unwrap_or(0)
                && !board.has_room_for_words(&GameView::geometry(area, board.position));
            let legends = [
                has_symbols.then_some(Label::Legend),
                analysis.favourites().next().map(|_| Label::EstimateLegend),
            ];
            sentences
                .extend(legends.into_iter().flatten().map(|legend| words.label(legend).into()));
        }
        match (sentences.is_empty(), play.analysis()) {
            (false, _) => Aside::Required { title, text: words.join(&sentences) },
            (true, Some(_)) => Aside::Optional { title, text: Label::CountLegend },
            (true, None) => Aside::None,
        }
    }
}
