//! What the prompt, a stray key or a copy adds to a board, on whichever screen that is.

use ratatui::layout::Rect;

use super::context::Context;
use crate::{
    engine::Size,
    input::{Command, Prompt, StrayKey},
    text::{self, Label},
    widgets::{Board, CellNames, GameView, Priority, StatusItem, max_status_rows},
};

pub fn show(view: &mut GameView, area: Rect, context: &Context) {
    if let Some(prompt) = &context.prompt {
        show_prompt(view, prompt);
    } else if let Some(key) = context.stray_key {
        show_stray_key(view, key);
    } else if let Some(copied) = &context.copied {
        show_copy(view, copied, area);
    }
}

/// Puts what the prompt has to say first in the status.
fn show_prompt(view: &mut GameView, prompt: &Prompt) {
    let Board { theme, words, .. } = view.board;
    view.board.cell_names = CellNames::Coordinates;
    view.on_click = prompt.asks_for_enter().then_some(Command::Confirm);
    if let Some(error) = prompt.error_text(words) {
        view.status.insert(0, StatusItem::of_sentences(error, theme.error, Priority::Warning));
    } else if prompt.awaits_second_enter {
        let text = words.label(Label::ListNotCell);
        view.status.insert(0, StatusItem::new(text, theme.notice, Priority::Warning));
    }
}

/// Says how to move.
fn show_stray_key(view: &mut GameView, key: StrayKey) {
    let Board { position, theme, words, .. } = view.board;
    let what = if key == StrayKey::Letter { Label::NoSuchKey } else { Label::NothingPlayed };
    let how = match key {
        _ if position.size() != Size::CLASSIC => Label::TypeACell,
        StrayKey::Letter => Label::HowToMove,
        StrayKey::Digit | StrayKey::Enter => Label::PressDigitAlone,
    };
    if key != StrayKey::Letter {
        // What is there answers an earlier key.
        view.status.retain(|item| item.priority != Priority::Warning);
    }
    let text = words.join(&[words.label(what), words.label(how)]);
    view.status.insert(0, StatusItem::new(text, theme.notice, Priority::Warning));
}

/// Shows the game that was copied, or the start of a long one, in place of the status.
fn show_copy(view: &mut GameView, copied: &str, area: Rect) {
    const MAX_LINES: u16 = 3;
    const ELLIPSIS: &str = " ...";
    let Board { position, theme, words, .. } = view.board;

    // One row is kept for the notes.
    let max_lines = MAX_LINES.min(max_status_rows(position, area) - 1).into();
    let mut lines = text::wrap(copied, usize::from(area.width) - ELLIPSIS.len());
    let mut notes = [Label::CopyOffered, Label::CopyPrinted];
    let mut ending = "";
    if lines.len() > max_lines {
        lines.truncate(max_lines);
        ending = ELLIPSIS;
        // Where only one note fits, it must say where to find the rest.
        notes.reverse();
    }
    let notes = notes.map(|note| words.label(note).into());
    view.status = vec![
        StatusItem::new(lines.join(" ") + ending, theme.title, Priority::Warning),
        StatusItem::of_sentences(notes.into(), theme.faint, Priority::Advice),
    ];
}
