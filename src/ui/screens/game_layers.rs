//! What the cursor and the coach add to a game, on whichever screen they are used.

use ratatui::layout::Rect;

use super::game_view::{Aside, GameView, feedback_item};
use crate::{
    app::{Coach, Cursor},
    controller::{Feedback, Sides},
    engine::Annotations,
    text::{Label, Message},
    ui::widgets::{Board, Priority, StatusItem},
};

impl<'a> GameView<'a> {
    /// Shows the cursor, and above the status the answer to the last key.
    pub fn add_cursor(&mut self, cursor: &Cursor, feedback: Option<&Feedback>) {
        let Board { theme, words, .. } = self.board;
        let error_text = cursor.prompt.as_ref().and_then(|prompt| prompt.error_text(words));
        let error = error_text.map(|text| StatusItem::new(text, theme.error, Priority::Warning));
        self.status.splice(
            ..0,
            feedback
                .map(|it| feedback_item(&Message::Feedback(it.clone()), theme, words))
                .or(error),
        );
        self.board.cursor = Some(cursor.cell);
    }

    /// In ultimate, shows where the cursor's move would send the opponent.
    pub fn add_preview(&mut self, cursor: &Cursor) {
        let Board { position, theme, words, .. } = self.board;
        let centre = match cursor.preview(position)[..] {
            [] => return,
            [centre] => Some(centre),
            _ => None,
        };
        let sends =
            Message::WouldSend { cell: cursor.cell, opponent: position.to_move().other(), centre };
        self.status.push(StatusItem::new(words.message(&sends), theme.faint, Priority::Routine));
        self.board.annotations.regions.extend(centre);
    }

    /// Shows the hint or the analysis, if either is on, in place of any other aside.
    pub fn add_coach(&mut self, coach: &'a Coach, sides: Sides, ticks: usize, area: Rect) {
        let Board { position, theme, words, .. } = self.board;
        let title = if coach.wants_hint { Label::Hint } else { Label::Analysis };
        let mut paragraphs = Vec::new();
        if let Some(hint) = coach.hint() {
            paragraphs.push(words.hint(hint));
            self.board.annotations = hint.annotations();
        } else if let Some(overview) = coach.overview() {
            paragraphs = words.overview(overview, sides);
            self.board.annotations = overview.annotations();
        } else if coach.is_waiting() {
            paragraphs.push(theme.with_spinner(words.label(Label::CoachThinking), ticks));
        } else if coach.is_on() {
            self.board.annotations = Annotations::default();
            self.aside = Aside::Optional { title, text: Label::CountLegend };
        }
        self.board.analysis = coach.values();
        if coach.values().is_some()
            && !self.board.has_room_for_words(&Self::geometry(area, position))
        {
            paragraphs.push(words.label(Label::Legend).into());
        }
        if !paragraphs.is_empty() {
            self.aside = Aside::Required { title, text: paragraphs.join("\n") };
        }
    }
}
