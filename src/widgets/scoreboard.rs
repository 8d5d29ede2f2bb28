//! The players, whose turn it is and the score.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};

use super::theme::Theme;
use crate::{
    engine::Mark,
    session::{Match, Seat},
    text::{Label, Words},
};

#[derive(Clone, Copy)]
pub struct Scoreboard<'a> {
    pub game: &'a Match,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Widget for Scoreboard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { game, theme, words } = self;
        let [first, second] = Seat::BOTH;
        // It lines up with the names, which follow a pointer, a gap and a piece.
        let indent = 2 + Line::from(theme.piece(Mark::X, game.rules())).width();
        let draws = Line::styled(" ".repeat(indent) + words.label(Label::Draws), theme.faint);
        let names = vec![self.player_row(first), self.player_row(second), draws];
        let wins = |seat| Line::from(game.score(Some(game.mark_of(seat))).to_string());
        let scores = vec![
            wins(first),
            wins(second),
            Line::styled(game.score(None).to_string(), theme.faint),
        ];

        let mut block = theme.block(words.label(Label::Players));
        if !game.is_scored() {
            block = block.title_bottom(theme.block_note(words.label(Label::NotScored)));
        }
        Paragraph::new(names).render(block.inner(area), buffer);
        Paragraph::new(scores).right_aligned().block(block).render(area, buffer);
    }
}

impl Scoreboard<'_> {
    pub const HEIGHT: u16 = 5;

    /// The score in one line, for a window too narrow for the box.
    pub fn line(self) -> Line<'static> {
        let Self { game, words, .. } = self;
        if !game.is_scored() {
            return words.label(Label::NotScored).into();
        }
        let mut line = Line::default();
        for seat in Seat::BOTH {
            let name = self.level_name(seat).unwrap_or(words.seat_name(seat, game.sides()).into());
            let wins = game.score(Some(game.mark_of(seat)));
            line.extend(self.player(seat, "", words.name_and_value(&name, &wins.to_string())));
            line.push_span(" ");
        }
        if game.score(None) > 0 {
            line.push_span(format!(" = {}", game.score(None)));
        }
        line
    }

    fn player_row(self, seat: Seat) -> Line<'static> {
        let Self { game, words, .. } = self;
        let mut player = self.player(seat, " ", words.seat_name(seat, game.sides()).into());
        if let Some(level) = self.level_name(seat) {
            player.push_span(format!("  {level}"));
        }
        player
    }

    fn player(self, seat: Seat, gap: &'static str, name: String) -> Line<'static> {
        let Self { game, theme, .. } = self;
        let mark = game.mark_of(seat);
        let is_to_move = game.is_unfinished() && game.position().to_move() == mark;
        let pointer = if is_to_move { theme.glyphs.pointer } else { " " };
        let mut line = Line::from(Span::styled(pointer, theme.notice));
        line.push_span(gap);
        line.extend(theme.piece(mark, game.rules()));
        line.push_span(Span::styled(name, if is_to_move { theme.title } else { theme.plain }));
        line
    }

    fn level_name(self, seat: Seat) -> Option<String> {
        let Self { game, words, .. } = self;
        match seat {
            Seat::First => None,
            Seat::Second => game.level().map(|level| words.choice_name(level, game.step())),
        }
    }
}
