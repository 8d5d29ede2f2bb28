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
    engine::Cell,
    text::{Label, Message},
};

pub fn draw(painter: &mut Painter, area: Rect, play: &Play) {
    let (words, theme, position) = (painter.words, painter.theme, play.position());
    let next = position.after(play.cursor).filter(|_| !play.is_computers_turn());
    let preview = next.map(|next| next.playable_regions()).unwrap_or_default();
    let board = Board {
        cursor: Some(play.cursor),
        starred: play.hint().map(|hint| hint.cell).into_iter().collect(),
        analysis: play.analysis(),
        preview,
        ..Board::new(position, theme, words)
    };

    let turn = if play.is_computers_turn() {
        painter.with_spinner(words.label(Label::Thinking))
    } else {
        let says = play.current().situation().into_iter().chain(destination(play, &board.preview));
        words.paragraph(&says.collect::<Vec<_>>())
    };
    let notice = play
        .notice
        .iter()
        .map(|it| Paragraph::new(words.message(it), theme.alert, Priority::Warning));
    let mut status: Vec<_> = notice.collect();
    // A notice that needs two lines takes the turn's, so that the board does not shrink for it.
    if status.iter().all(|notice| painter::width(&notice.text) <= area.width) {
        status.push(Paragraph::new(turn, theme.plain, Priority::Routine));
    }
    let coach = coach(painter, area, play, &board);
    GameView { board, panel: Panel::of(play.current(), play.scroll), status, coach }
        .draw(painter, area);
}

/// Where the move under the cursor would send the opponent.
fn destination(play: &Play, preview: &[Cell]) -> Option<Message> {
    let opponent = play.position().to_move().other();
    let centre = if let [only] = *preview { Some(only) } else { None };
    (!preview.is_empty()).then_some(Message::WouldSend { cell: play.cursor, opponent, centre })
}

fn coach(painter: &Painter, area: Rect, play: &Play, board: &Board) -> Coach {
    let words = painter.words;
    let title = if play.is_hinting() { Label::Hint } else { Label::Analysis };
    if play.awaits_coach() {
        return Coach::Required {
            title,
            text: painter.with_spinner(words.label(Label::CoachThinking)),
        };
    }
    let mut sentences = Vec::from_iter(play.hint().map(|hint| words.hint(&hint)));
    if let Some(analysis) = play.analysis() {
        let has_symbols = analysis.moves().any(|(_, value)| value.is_some())
            && !board.has_room_for_words(&GameView::geometry(area, play.position()));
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
