//! What the cursor, the prompt, a copy and the coach add to a game, on whichever screen they are used.

use ratatui::layout::Rect;

use super::{coach::Coach, cursor::Cursor};
use crate::{
    app::{App, StrayKey},
    coach::facts::annotations::Annotations,
    engine::Size,
    input::{Prompt, keymap::Command},
    session::{Feedback, Match, Sides},
    text::{self, Comment, Label, Message, Words},
    widgets::{
        Aside, Board, CellNames, GameView, Priority, StatusItem, Theme, board_geometry,
        max_status_rows,
    },
};

impl<'a> GameView<'a> {
    /// Shows the cursor, and puts the answer to the last key first in the status.
    pub fn add_cursor(&mut self, cursor: &Cursor, feedback: Option<&Feedback>) {
        let Board { cell_names, theme, words, .. } = self.board;
        self.board.cursor = Some(cursor.cell);
        if let Some(feedback) = feedback {
            self.status.insert(0, feedback_item(feedback, cell_names, theme, words));
        }
    }

    /// Says why a move at vanishing has not won, if it looked as though it would.
    pub fn add_lost_line(&mut self, game: &Match) {
        let Board { theme, words, .. } = self.board;
        if let Some(mark) = game.lost_line() {
            let text = words.message(&Message::LostLine(mark));
            self.status.insert(0, StatusItem::new(text, theme.notice, Priority::Advice));
        }
    }

    /// Shows what has come of the last key, if that was typed into the prompt, meant nothing or
    /// copied the game.
    pub fn add_typing(&mut self, app: &App, area: Rect) {
        if let Some(prompt) = app.prompt() {
            self.add_prompt(prompt);
        } else if let Some(key) = app.stray_key() {
            self.add_stray_key(key);
        } else if let Some(copied) = app.copied() {
            self.add_copy(copied, area);
        }
    }

    /// Puts what the prompt has to say first in the status.
    fn add_prompt(&mut self, prompt: &Prompt) {
        let Board { theme, words, .. } = self.board;
        self.board.cell_names = CellNames::Coordinates;
        self.on_click = prompt.asks_for_enter().then_some(Command::Confirm);
        if let Some(error) = prompt.error_text(words) {
            self.status.insert(0, StatusItem::of_sentences(error, theme.error, Priority::Warning));
        } else if prompt.awaits_second_enter {
            let text = words.label(Label::ListNotCell);
            self.status.insert(0, StatusItem::new(text, theme.notice, Priority::Warning));
        }
    }

    /// Says how to move.
    fn add_stray_key(&mut self, key: StrayKey) {
        let Board { position, theme, words, .. } = self.board;
        let what = if key == StrayKey::Letter { Label::NoSuchKey } else { Label::NothingPlayed };
        let how = match key {
            _ if position.size() != Size::CLASSIC => Label::TypeACell,
            StrayKey::Letter => Label::HowToMove,
            StrayKey::Digit | StrayKey::Enter => Label::PressDigitAlone,
        };
        if key != StrayKey::Letter {
            // What is there answers an earlier key.
            self.status.retain(|item| item.priority != Priority::Warning);
        }
        let text = words.join(&[words.label(what), words.label(how)]);
        self.status.insert(0, StatusItem::new(text, theme.notice, Priority::Warning));
    }

    /// Shows the game that was copied, or the start of a long one, in place of the status.
    fn add_copy(&mut self, copied: &str, area: Rect) {
        const MAX_LINES: u16 = 3;
        const ELLIPSIS: &str = " ...";
        let Board { position, theme, words, .. } = self.board;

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
        self.status = vec![
            StatusItem::new(lines.join(" ") + ending, theme.title, Priority::Warning),
            StatusItem::of_sentences(notes.into(), theme.faint, Priority::Advice),
        ];
    }

    /// In ultimate, shows where the cursor's move would send the opponent.
    pub fn add_preview(&mut self, cursor: &Cursor) {
        let Board { position, theme, words, .. } = self.board;
        let centre = match cursor.preview(position)[..] {
            [] => return,
            [centre] => Some(centre),
            // The opponent could choose among several small boards.
            _ => None,
        };
        let opponent = position.to_move().other();
        let text = words.message(&Message::WouldSend { cell: cursor.cell, opponent, centre });
        self.status.push(StatusItem::new(text, theme.faint, Priority::Routine));
        if let Some(centre) = centre {
            self.board.annotations.regions.push(centre);
        }
    }

    /// Shows the hint or the analysis, if either is on, in place of any other aside.
    pub fn add_coach(&mut self, coach: &'a Coach, sides: Sides, ticks: usize, area: Rect) {
        let Board { position, theme, words, .. } = self.board;
        if !coach.is_on() {
            return;
        }
        let title = if coach.wants_hint { Label::Hint } else { Label::Analysis };
        self.board.analysis = coach.values();
        let mut comment = None;
        if let Some(hint) = coach.hint() {
            comment = Some(words.hint(hint));
            self.board.annotations = hint.annotations();
        } else if let Some(overview) = coach.overview() {
            comment = Some(words.overview(overview, sides));
            self.board.annotations = overview.annotations();
        } else if coach.is_waiting() {
            let thinking = theme.with_spinner(words.label(Label::CoachThinking), ticks);
            comment = Some(Comment::without_verdict(vec![thinking.into()]));
        } else {
            self.board.annotations = Annotations::default();
        }

        // Cells too small for words show symbols, which need a legend.
        if self.board.analysis.is_some()
            && !self.board.has_room_for_words(&board_geometry(position, area))
        {
            comment.get_or_insert_default().notes.push(words.label(Label::Legend).into());
        }
        self.panel.aside = match comment {
            Some(comment) => Aside::Required { title, comment },
            None => {
                let notes = vec![words.label(Label::CountLegend).into()];
                Aside::Optional { title, comment: Comment { notes, ..Comment::default() } }
            }
        };
    }
}

/// The answer to the last key. Only an illegal move is shown as an error.
pub fn feedback_item(
    feedback: &Feedback,
    names: CellNames,
    theme: &Theme,
    words: Words,
) -> StatusItem {
    let text = match names {
        CellNames::Coordinates => words.message(&Message::Feedback(feedback.clone())),
        CellNames::Digits => words.feedback_without_cells(feedback),
    };
    let style = if matches!(feedback, Feedback::Illegal(..)) { theme.error } else { theme.notice };
    StatusItem::new(text, style, Priority::Warning)
}
