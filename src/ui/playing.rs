//! The Playing screen.

use ratatui::layout::Rect;

use super::{
    board::Board,
    canvas::Canvas,
    panel::Panel,
    scene::{Coach, Scene},
};
use crate::{
    app::Play,
    engine::Cell,
    text::{Label, Message},
};

pub fn draw(canvas: &mut Canvas, area: Rect, play: &Play) {
    let (words, theme, position) = (canvas.words, canvas.theme, play.position());
    let next = position.after(play.cursor).filter(|_| !play.is_computers_turn());
    let preview = next.map(|next| next.playable_regions()).unwrap_or_default();
    let board = Board {
        cursor: Some(play.cursor),
        starred: play.hint().map(|hint| hint.cell).into_iter().collect(),
        analysis: play.analysis(),
        preview,
        ..Board::of(position)
    };

    let turn = if play.is_computers_turn() {
        canvas.with_spinner(words.label(Label::Thinking))
    } else {
        let says = play.series().situation().into_iter().chain(destination(play, &board.preview));
        words.paragraph(&says.collect::<Vec<_>>())
    };
    let notice = play.notice.iter().map(|notice| (words.message(notice), theme.alert));
    let mut status: Vec<_> = notice.collect();
    // A refusal that needs the whole status area gets it.
    if status.iter().all(|(text, _)| super::canvas::width(text) <= area.width) {
        status.push((turn, theme.plain));
    }
    let coach = coach(canvas, area, play, &board);
    Scene { board, panel: Panel::of(play.series(), play.scroll), status, coach }.draw(canvas, area);
}

/// Where the move under the cursor would send the opponent.
fn destination(play: &Play, preview: &[Cell]) -> Option<Message> {
    let opponent = play.position().to_move().other();
    let centre = if let [only] = *preview { Some(only) } else { None };
    (!preview.is_empty()).then_some(Message::WouldSend { cell: play.cursor, opponent, centre })
}

fn coach(canvas: &Canvas, area: Rect, play: &Play, board: &Board) -> Coach {
    let words = canvas.words;
    if let Some(hint) = play.hint() {
        return Coach::Says { title: Label::Hint, text: words.hint(&hint) };
    }
    if play.awaits_coach() {
        let title = if play.hinting { Label::Hint } else { Label::Analysis };
        return Coach::Says { title, text: canvas.with_spinner(words.label(Label::CoachThinking)) };
    }
    let Some(analysis) = play.analysis() else { return Coach::Idle(Label::CoachOffer) };
    let in_words = board.has_room_for_words(canvas, &Scene::geometry(area, play.position()));
    let has_values = analysis.moves().any(|(_, value)| value.is_some());
    let legends = [
        has_values.then_some(if in_words { Label::CountLegend } else { Label::Legend }),
        analysis.favourites().next().map(|_| Label::EstimateLegend),
    ];
    let legends: Vec<String> =
        legends.into_iter().flatten().map(|l| words.label(l).into()).collect();
    Coach::Says { title: Label::Analysis, text: words.join(&legends) }
}
