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
    controller::{Match, Player, Seat, Sides},
    engine::{Level, Mark},
    text::{Label, Words},
    ui::theme::Theme,
};

#[derive(Clone, Copy)]
pub struct Scoreboard<'a> {
    pub sides: Sides,
    pub level: Option<Level>,
    /// For the turn and the score. A review has none.
    pub game: Option<&'a Match>,
    pub theme: &'a Theme,
    pub words: Words,
}

impl<'a> Scoreboard<'a> {
    pub fn of(game: &'a Match, theme: &'a Theme, words: Words) -> Self {
        Self { sides: game.sides(), level: game.level(), game: Some(game), theme, words }
    }

    pub fn height(self) -> u16 {
        if self.game.is_some() { 5 } else { 4 }
    }

    fn is_to_move(self, mark: Mark) -> bool {
        self.game.is_some_and(|game| game.is_unfinished() && game.position().to_move() == mark)
    }

    fn pointer(self, mark: Mark) -> Span<'static> {
        Span::styled(
            if self.is_to_move(mark) { self.theme.glyphs.pointer } else { " " },
            self.theme.title,
        )
    }

    /// The same in one line, for a window too narrow for the box.
    pub fn line(self) -> Option<Line<'static>> {
        let (game, words) = (self.game?, self.words);
        let mut line = Line::default();
        for mark in Mark::BOTH {
            let name = match (self.sides.player(mark), self.level) {
                (Player::Computer, Some(level)) => format!(" {}", words.level_name(level)),
                (Player::Person(_), _) => String::new(),
                _ => format!(" {}", words.seat_name(game.seat(mark), self.sides)),
            };
            line.push_span(self.pointer(mark));
            line.push_span(Span::styled(mark.to_string(), self.theme.mark(mark).bold()));
            line.push_span(format!("{name} {}  ", game.wins(mark)));
        }
        line.push_span(format!(" {} {}", words.label(Label::Draws), game.draws()));
        Some(line)
    }
}

impl Widget for Scoreboard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { game, theme, words, .. } = self;
        let row = |who: Line<'static>, count: Option<u32>| {
            Row::new([who, Line::from_iter(count.map(|count| count.to_string())).right_aligned()])
        };
        let players = Mark::BOTH.map(|mark| {
            let player = self.sides.player(mark);
            let style = if self.is_to_move(mark) { theme.title } else { theme.plain };
            let mut who = self.pointer(mark)
                + Span::styled(format!(" {mark} "), theme.mark(mark).bold())
                + Span::styled(
                    words.seat_name(
                        game.map_or(
                            if (mark == Mark::X) == (self.sides.player(Mark::X) != Player::Computer)
                            {
                                Seat::First
                            } else {
                                Seat::Second
                            },
                            |game| game.seat(mark),
                        ),
                        self.sides,
                    ),
                    style,
                );
            let level = self.level.filter(|_| player == Player::Computer);
            who.extend(level.map(|level| format!("  {}", words.level_name(level)).into()));
            row(who, game.map(|game| game.wins(mark)))
        });
        let draws =
            row(format!("    {}", words.label(Label::Draws)).into(), game.map(Match::draws));
        Table::new(players.into_iter().chain([draws]), [Fill(1), Length(5)])
            .block(theme.block(words.label(Label::Players)).padding(Padding::horizontal(1)))
            .render(area, buffer);
    }
}
