//! Every style, named by its role.
//!
//! Text stands on the terminal's own background, in colours of middling lightness, so that dark
//! and light themes both suit. Orange and blue stay apart for every common kind of colour
//! blindness. Every role also differs in shape or weight, so no colour works too.

use ratatui::{
    style::{Color, Style},
    text::{Line, Span},
    widgets::Block,
};

use super::glyphs::{self, Glyphs};
use crate::{
    engine::{Mark, Rules},
    text::Charset,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// 256 or more.
    Full,
    Basic,
    Off,
}

pub struct Theme {
    pub(super) glyphs: &'static Glyphs,
    pub(super) has_colour: bool,
    pub(super) plain: Style,
    pub(super) faint: Style,
    pub(super) title: Style,
    pub(super) caret: Style,
    pub(super) selected: Style,
    pub(super) error: Style,
    /// What matters now.
    pub(super) notice: Style,
    /// For a win, a draw and a loss: the picture and the bar of statistics, and the banner.
    pub(super) results: [Style; 3],
    pub(super) banners: [Style; 3],
    /// Ultimate: the small board to play in, what is on it, and the frame of the next one.
    pub(super) playable: Style,
    pub(super) playable_marks: [Style; 2],
    pub(super) playable_cursor: Style,
    pub(super) playable_grid: Style,
    pub(super) frame: Style,
    /// Behind the stones of a line that the coach names.
    pub(super) highlight: Style,
    /// The graph of chances: its bars, on its background.
    pub(super) graph: Style,
    marks_board: BoardTheme,
    stones_board: BoardTheme,
}

pub struct BoardTheme {
    pub surface: Style,
    pub grid: Style,
    pub star_point: Style,
    /// Coordinates, and the digits that name cells.
    pub label: Style,
    pub cursor: Style,
    /// Laid over a cell of one row, where the cursor has no corners.
    pub cursor_fill: Style,
    pub hint: Style,

    /// What analysis says of a winning, a drawing and a losing move.
    pub values: [Style; 3],
    /// A line that a person won with.
    pub victory: Style,
    // By mark.
    pub marks: [Style; 2],
    pub last_move: [Style; 2],
    pub ghosts: [Style; 2],
    /// Marks that are in no winning line, or about to vanish.
    pub muted: [Style; 2],
    /// The computer's winning line, or a losing one in misère.
    pub line: [Style; 2],
}

impl Theme {
    pub fn new(colours: Colours, charset: Charset) -> Self {
        use Color::*;
        // With colour off no colour may be set at all: crossterm would turn each into a full
        // reset, which wipes bold and reverse.
        let pick = |full: Style, basic: Style, off: Style| match colours {
            Colours::Full => full,
            Colours::Basic => basic,
            Colours::Off => off,
        };
        let (plain, dim, bold) = (Style::new(), Style::new().dim(), Style::new().bold().not_dim());
        let ink = |index, basic| pick(plain.fg(Indexed(index)), plain.fg(basic), plain);
        let soft = |index, basic| pick(plain.fg(Indexed(index)), dim.fg(basic), dim);
        let fill = |index, basic| pick(plain.bg(Indexed(index)), plain.bg(basic), plain);
        let faint = pick(plain.fg(Indexed(244)), dim, dim);
        let (gold, notice) = (ink(214, Yellow), ink(172, Magenta));
        let marks = [ink(209, LightRed), ink(33, LightBlue)];
        let selected =
            pick(bold.fg(Indexed(16)).bg(Indexed(214)), bold.reversed(), bold.reversed());
        let black = ink(16, Black);
        Self {
            glyphs: if charset == Charset::Unicode { &glyphs::UNICODE } else { &glyphs::ASCII },
            has_colour: colours != Colours::Off,
            plain,
            faint,
            title: bold,
            caret: bold.reversed(),
            selected,
            error: ink(196, Red).bold(),
            notice: notice.bold(),
            results: [gold, faint, ink(67, LightBlue)],
            banners: [
                pick(
                    bold.fg(Indexed(16)).bg(Indexed(214)),
                    plain.fg(Black).bg(Yellow),
                    bold.reversed(),
                ),
                pick(bold.fg(Indexed(231)).bg(Indexed(242)), bold, bold),
                pick(bold.fg(Indexed(231)).bg(Indexed(24)), bold.fg(White).bg(Blue), bold),
            ],
            playable: pick(plain.bg(Indexed(23)), plain, plain),
            playable_marks: [ink(216, LightRed), ink(117, LightBlue)],
            playable_cursor: pick(bold.fg(Indexed(231)), bold, bold),
            playable_grid: ink(37, Green),
            frame: notice,
            highlight: fill(208, Green),
            graph: pick(plain.fg(Indexed(250)).bg(Indexed(239)), plain, plain),
            marks_board: BoardTheme {
                surface: plain,
                grid: faint,
                star_point: faint,
                label: faint,
                cursor: bold.fg(Reset),
                cursor_fill: selected,
                hint: notice.patch(bold),
                ghosts: marks.map(|it| it.patch(bold).reversed()),
                values: [ink(35, Green), plain, faint],
                victory: gold,
                marks,
                last_move: marks.map(Style::bold),
                muted: [soft(138, LightRed), soft(67, LightBlue)],
                line: marks,
            },
            stones_board: BoardTheme {
                surface: fill(180, Yellow),
                grid: pick(plain.fg(Indexed(137)), plain.fg(DarkGray), dim),
                star_point: ink(94, Black),
                label: pick(plain.fg(Indexed(94)), black, dim),
                cursor: ink(16, Blue).patch(bold),
                cursor_fill: pick(bold.bg(Indexed(117)), plain.bg(Cyan), bold.reversed()),
                hint: ink(20, Blue).patch(bold),
                ghosts: [
                    pick(
                        bold.fg(Indexed(231)).bg(Indexed(240)),
                        bold.fg(White).bg(DarkGray),
                        bold.reversed(),
                    ),
                    pick(
                        bold.fg(Indexed(16)).bg(Indexed(230)),
                        bold.fg(Black).bg(Gray),
                        bold.underlined(),
                    ),
                ],
                values: [ink(22, Blue).patch(bold), black, ink(94, DarkGray)],
                victory: ink(208, LightCyan),
                marks: [black.not_dim(), ink(231, White).not_dim()],
                last_move: [ink(20, Blue).patch(bold); 2],
                muted: [soft(241, Black), soft(230, White)],
                line: [ink(33, LightCyan); 2],
            },
        }
    }

    pub(super) fn board(&self, rules: Rules) -> &BoardTheme {
        if rules.has_stones() { &self.stones_board } else { &self.marks_board }
    }

    pub(super) fn mark(&self, mark: Mark) -> Style {
        self.marks_board.marks[mark.index()]
    }

    /// A side in one column: its letter, or its stone on a patch of the board.
    pub(super) fn piece(&self, mark: Mark, rules: Rules) -> Span<'static> {
        if !rules.has_stones() {
            return Span::styled(["X", "O"][mark.index()], self.mark(mark).bold());
        }
        let shape = if self.has_colour && self.glyphs.has_blocks { 0 } else { mark.index() };
        let board = &self.stones_board;
        Span::styled(self.glyphs.stones[shape], board.surface.patch(board.marks[mark.index()]))
    }

    /// A box of the side panel.
    pub(super) fn block(&self, title: &str) -> Block<'static> {
        let title = Line::styled(format!(" {title} "), self.title.fg(Color::Reset));
        Block::bordered().border_set(self.glyphs.border).border_style(self.faint).title(title)
    }

    /// `text`, with a sign that work is under way.
    pub(super) fn with_spinner(&self, text: &str, ticks: usize) -> String {
        format!("{text} {}", self.glyphs.spinner[ticks % self.glyphs.spinner.len()])
    }
}
