//! The players, whose turn it is and the score.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Rect,
    },
    text::{Line, Span},
    widgets::{Padding, Row, Table, Widget},
};

use crate::{
    controller::{Match, Seat},
    text::{Label, Words},
    ui::theme::Theme,
};

#[derive(Clone, Copy)]
pub struct Scoreboard<'a> {
    pub game: &'a Match,
    pub theme: &'a Theme,
    pub words: Words,
}

impl Scoreboard<'_> {
    pub const HEIGHT: u16 = 5;

    /// A pointer if it is their turn, their piece, and then `name`.
    fn player(self, seat: Seat, gap: &'static str, name: String) -> Line<'static> {
        let (Self { game, theme, .. }, mark) = (self, self.game.mark_of(seat));
        let is_to_move = game.is_unfinished() && game.position().to_move() == mark;
        let (pointer, style) =
            if is_to_move { (theme.glyphs.pointer, theme.title) } else { (" ", theme.plain) };
        Line::from(vec![
            Span::styled(pointer, theme.notice),
            gap.into(),
            theme.piece(mark, game.rules()),
            " ".into(),
            Span::styled(name, style),
        ])
    }

    /// The same in one line, for a window too narrow for the box.
    pub fn line(self) -> Line<'static> {
        let (Self { game, words, .. }, mut line) = (self, Line::default());
        for seat in Seat::BOTH {
            let level = game.level().filter(|_| seat == Seat::Second);
            let name = level.map_or(words.seat_name(seat, game.sides()), |it| words.level_name(it));
            line.extend(self.player(
                seat,
                "",
                words.pair(name, &game.wins(game.mark_of(seat)).to_string()),
            ));
            line.push_span(" ");
        }
        line.extend((game.draws() > 0).then(|| format!(" = {}", game.draws()).into()));
        line
    }
}

impl Widget for Scoreboard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { game, theme, words } = self;
        let row = |who: Line<'static>, count: u32| {
            Row::new([who, Line::from(count.to_string()).right_aligned()])
        };
        let players = Seat::BOTH.map(|seat| {
            let mut who = self.player(seat, " ", words.seat_name(seat, game.sides()).into());
            let level = game.level().filter(|_| seat == Seat::Second);
            who.extend(level.map(|level| format!("  {}", words.level_name(level)).into()));
            row(who, game.wins(game.mark_of(seat)))
        });
        let draws = row(format!("    {}", words.label(Label::Draws)).into(), game.draws())
            .style(theme.faint);
        Table::new(players.into_iter().chain([draws]), [Fill(1), Length(5)])
            .block(theme.block(words.label(Label::Players)).padding(Padding::horizontal(1)))
            .render(area, buffer);
    }
}
