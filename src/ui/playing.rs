//! The Playing screen.

use ratatui::layout::Rect;

use super::{
    board::Board,
    game_view::{Coach, GameView},
    painter::{self, Painter},
    panel::Panel,
    status::{Paragraph, Priority},
};
use crate::{
    app::Play,
    controller::Match,
    engine::Cell,
    text::{Label, Message},
};

pub fn draw(painter: &mut Painter, area: Rect, play: &Play, game: &Match) {
    let (words, theme, position) = (painter.words, painter.theme, game.position());
    let board = Board {
        cursor: Some(play.cursor),
        starred: play.hint.map(|hint| hint.cell).into_iter().collect(),
        analysis: play.analysis(),
        preview: play.preview.clone(),
        ..Board::new(position, theme, words)
    };

    let turn = if game.is_computers_turn() {
        painter.with_spinner(words.label(Label::Thinking))
    } else {
        let says = situation(game).into_iter().chain(destination(play, game, &board.preview));
        words.paragraph(&says.collect::<Vec<_>>())
    };
    let notice = play.feedback.iter().map(|it| {
        Paragraph::new(
            words.message(&Message::Feedback(it.clone())),
            theme.alert,
            Priority::Warning,
        )
    });
    let mut status: Vec<_> = notice.collect();
    // A notice that needs two lines takes the turn's, so that the board does not shrink for it.
    if status.iter().all(|notice| painter::width(&notice.text) <= area.width) {
        status.push(Paragraph::new(turn, theme.plain, Priority::Routine));
    }
    let coach = coach(painter, area, play, game, &board);
    GameView { board, panel: Panel::of(game, play.scroll), status, coach }.draw(painter, area);
}

/// Where the move under the cursor would send the opponent.
fn destination(play: &Play, game: &Match, preview: &[Cell]) -> Option<Message> {
    let opponent = game.position().to_move().other();
    let centre = if let [only] = *preview { Some(only) } else { None };
    (!preview.is_empty()).then_some(Message::WouldSend { cell: play.cursor, opponent, centre })
}

fn coach(painter: &Painter, area: Rect, play: &Play, game: &Match, board: &Board) -> Coach {
    let words = painter.words;
    let title = if play.wants_hint { Label::Hint } else { Label::Analysis };
    if play.awaits_coach(game) {
        return Coach::Required {
            title,
            text: painter.with_spinner(words.label(Label::CoachThinking)),
        };
    }
    let mut sentences = Vec::from_iter(play.hint.map(|hint| words.hint(&hint)));
    if let Some(analysis) = play.analysis() {
        let has_symbols = analysis.moves().any(|(_, value)| value.is_some())
            && !board.has_room_for_words(&GameView::geometry(area, game.position()));
        let legends = [
            has_symbols.then_some(Label::Legend),
            analysis.favourites().next().map(|_| Label::EstimateLegend),
        ];
        sentences.extend(legends.into_iter().flatten().map(|legend| words.label(legend).into()));
    }
    match (sentences.is_empty(), play.analysis()) {
        (false, _) => Coach::Required { title, text: words.join(&sentences) },
        (true, Some(_)) => Coach::Optional { title, text: Label::CountLegend },
        (true, None) => Coach::Optional { title: Label::Coach, text: Label::CoachOffer },
    }
}

fn situation(game: &Match) -> Vec<Message> {
    let position = game.position();
    let previous = game.sides().player(position.to_move().other());
    let last = position.last_move().map(|cell| Message::Played(previous, cell));
    let fading = position.fading().map(Message::Fading);
    [Some(Message::ToMove(game.player_to_move())), last, fading].into_iter().flatten().collect()
}
