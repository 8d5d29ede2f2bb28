//! Every style, named by its role.
//!
//! Text stands on the terminal's own background, in colours of middling lightness, so that dark
//! and light themes both suit. Orange and blue stay apart for every common kind of colour
//! blindness. On a background that the game sets, text has a contrast of 4.5 to 1 and signs of 3
//! to 1. Every role also differs in shape or weight, so all is still clear with colour off.

use ratatui::{
    style::{
        Color::{self, *},
        Style,
    },
    text::{Line, Span},
    widgets::{Block, Padding},
};

use super::{
    glyphs::{self, Glyphs, MARK_LETTERS},
    lookup::{ByMark, ByVerdict},
};
use crate::{
    engine::{Mark, Rules},
    text::Charset,
};

const PLAIN: Style = Style::new();
const DIM: Style = Style::new().dim();
const BOLD: Style = Style::new().bold().not_dim();

/// How many colours the terminal is to be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// 256 or more.
    Full,
    /// The 16 named colours.
    Basic,
    Off,
}

impl Colours {
    /// `off` must set no colour at all: crossterm would turn each into a full reset, which wipes
    /// bold and reverse.
    fn pick(self, full: Style, basic: Style, off: Style) -> Style {
        match self {
            Self::Full => full,
            Self::Basic => basic,
            Self::Off => off,
        }
    }

    /// A foreground colour: number `index` of the 256, or else `basic`.
    fn fg(self, index: u8, basic: Color) -> Style {
        self.pick(PLAIN.fg(Indexed(index)), PLAIN.fg(basic), PLAIN)
    }

    /// A weak foreground colour. Without the 256 it is dim and has no colour, because on the Linux
    /// console a colour's code turns dim off.
    fn dim_fg(self, index: u8) -> Style {
        self.pick(PLAIN.fg(Indexed(index)), DIM.fg(Reset), DIM)
    }

    fn bg(self, index: u8, basic: Color) -> Style {
        self.pick(PLAIN.bg(Indexed(index)), PLAIN.bg(basic), PLAIN)
    }

    fn faint(self) -> Style {
        self.pick(PLAIN.fg(Indexed(244)), DIM, DIM)
    }

    fn accent(self) -> Style {
        self.fg(172, Magenta)
    }

    fn gold(self) -> Style {
        self.fg(214, Yellow)
    }

    fn selected(self) -> Style {
        self.pick(bold_on(16, 214), BOLD.reversed(), BOLD.reversed())
    }
}

/// Bold text in one of the 256 colours, on another.
fn bold_on(foreground: u8, background: u8) -> Style {
    BOLD.fg(Indexed(foreground)).bg(Indexed(background))
}

#[derive(Clone)]
pub struct Theme {
    pub glyphs: &'static Glyphs,
    pub(super) has_colour: bool,
    pub plain: Style,
    pub faint: Style,
    pub title: Style,
    pub(super) caret: Style,
    pub(super) selected: Style,
    pub error: Style,
    /// Whatever should catch the eye and is no error.
    pub notice: Style,
    /// The first line of the coach's box. It is darker than a notice, to suit a light theme too.
    pub verdict: Style,
    /// That line, when the player has found the move.
    pub praise: Style,
    /// The picture of a result, and its bar in the statistics.
    pub results: ByVerdict<Style>,
    /// A result in a list. Gold letters could not be read on a light background.
    pub(super) result_words: ByVerdict<Style>,
    pub banners: ByVerdict<Style>,
    /// Behind the stones of a line that the coach names.
    pub highlight: Style,
    /// The graph of chances: its bars, on its background.
    pub(super) graph: Style,
    /// In ultimate, the lines and dots of any small board that may be played in.
    pub(super) playable_grid: Style,
    /// In ultimate, the small board to play in, if there is no choice.
    pub(super) forced_region: BoardTheme,
    marks_board: BoardTheme,
    stones_board: BoardTheme,
}

#[derive(Clone)]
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
    pub values: ByVerdict<Style>,
    /// A line that a person won with: the colour of its marks, or the tint behind its stones.
    pub victory: Style,
    pub marks: ByMark<Style>,
    pub last_move: ByMark<Style>,
    /// Marks that are in no winning line or about to vanish, and the moves that the coach expects.
    pub faint_marks: ByMark<Style>,
    /// The computer's winning line, or a losing one in misère.
    pub line: ByMark<Style>,
}

impl BoardTheme {
    /// X and O, on the terminal's own background.
    fn for_marks(colours: Colours) -> Self {
        let marks = ByMark { x: colours.fg(209, LightRed), o: colours.fg(33, LightBlue) };
        Self {
            surface: PLAIN,
            grid: colours.faint(),
            star_point: colours.faint(),
            label: colours.faint(),
            cursor: BOLD.fg(Reset),
            cursor_fill: colours.selected(),
            hint: colours.accent().patch(BOLD),
            values: ByVerdict { win: colours.fg(35, Green), draw: PLAIN, loss: colours.faint() },
            victory: colours.gold(),
            marks,
            last_move: ByMark::from_fn(|mark| marks[mark].bold()),
            faint_marks: ByMark { x: colours.dim_fg(138), o: colours.dim_fg(67) },
            line: marks,
        }
    }

    /// X and O in lighter colours, on teal. With fewer colours there is no background.
    fn for_forced_region(colours: Colours) -> Self {
        let plain = Self::for_marks(colours);
        if colours != Colours::Full {
            return plain;
        }
        let marks = ByMark { x: PLAIN.fg(Indexed(223)), o: PLAIN.fg(Indexed(117)) };
        Self {
            surface: PLAIN.bg(Indexed(23)),
            cursor: BOLD.fg(Indexed(231)),
            hint: BOLD.fg(Indexed(220)),
            marks,
            last_move: ByMark::from_fn(|mark| marks[mark].bold()),
            faint_marks: marks,
            ..plain
        }
    }

    /// Black and white stones, on a wooden go board. Both stand out from the wood, and from the
    /// darker tints behind a line.
    fn for_stones(colours: Colours) -> Self {
        let black = colours.fg(16, Black);
        let wood = colours.bg(137, Yellow);
        let white = colours.fg(231, White);
        let blue = colours.fg(18, Blue).patch(BOLD);
        let line = colours.bg(25, LightCyan);
        Self {
            surface: wood,
            grid: colours.pick(PLAIN.fg(Indexed(94)), PLAIN.fg(DarkGray), DIM),
            star_point: colours.fg(235, Black).not_dim(),
            label: colours.pick(PLAIN.fg(Indexed(235)), black, DIM),
            cursor: colours.fg(16, Blue).patch(BOLD),
            cursor_fill: colours.pick(BOLD.bg(Indexed(68)), PLAIN.bg(Cyan), BOLD.reversed()),
            hint: blue,
            values: ByVerdict { win: blue, draw: black, loss: black },
            victory: colours.bg(130, LightCyan),
            marks: ByMark { x: black.not_dim(), o: white.not_dim() },
            last_move: ByMark { x: blue, o: blue },
            // Each number brings the shade of wood that it can be read on, whatever it stands on.
            faint_marks: ByMark {
                x: black.patch(wood).not_dim(),
                o: white.patch(colours.bg(94, DarkGray)).not_dim(),
            },
            line: ByMark { x: line, o: line },
        }
    }
}

impl Theme {
    pub fn new(colours: Colours, charset: Charset) -> Self {
        let results = ByVerdict {
            win: colours.gold(),
            draw: colours.faint(),
            loss: colours.fg(67, LightBlue),
        };
        Self {
            glyphs: if charset == Charset::Unicode { &glyphs::UNICODE } else { &glyphs::ASCII },
            has_colour: colours != Colours::Off,
            plain: PLAIN,
            faint: colours.faint(),
            title: BOLD,
            caret: BOLD.reversed(),
            selected: colours.selected(),
            error: colours.fg(196, Red).bold(),
            notice: colours.accent().bold(),
            verdict: colours.fg(166, Magenta).bold(),
            praise: colours.fg(29, Green).bold(),
            result_words: ByVerdict { win: colours.accent(), ..results },
            results,
            banners: ByVerdict {
                win: colours.pick(bold_on(16, 214), PLAIN.fg(Black).bg(Yellow), BOLD.reversed()),
                draw: colours.pick(bold_on(231, 242), BOLD, BOLD),
                loss: colours.pick(bold_on(231, 24), BOLD.fg(White).bg(Blue), BOLD),
            },
            highlight: colours.bg(130, Green),
            graph: colours.pick(PLAIN.fg(Indexed(250)).bg(Indexed(238)), PLAIN, PLAIN),
            playable_grid: colours.fg(74, Green),
            forced_region: BoardTheme::for_forced_region(colours),
            marks_board: BoardTheme::for_marks(colours),
            stones_board: BoardTheme::for_stones(colours),
        }
    }

    pub fn board(&self, rules: Rules) -> &BoardTheme {
        if rules.has_stones() { &self.stones_board } else { &self.marks_board }
    }

    pub(super) fn mark(&self, mark: Mark) -> Style {
        self.marks_board.marks[mark]
    }

    /// A stone in one character.
    pub(super) fn stone(&self, mark: Mark) -> &'static str {
        let is_filled = mark == Mark::X || (self.has_colour && self.glyphs.has_blocks);
        if is_filled { self.glyphs.filled_stone } else { self.glyphs.hollow_stone }
    }

    /// A side's piece, to stand before some words: its letter, or its stone on a patch of the board.
    pub(super) fn piece(&self, mark: Mark, rules: Rules) -> Vec<Span<'static>> {
        if !rules.has_stones() {
            return vec![Span::styled(MARK_LETTERS[mark], self.mark(mark).bold()), " ".into()];
        }
        let style = self.stones_board.surface.patch(self.stones_board.marks[mark]);
        vec![Span::styled(format!(" {} ", self.stone(mark)), style), " ".into()]
    }

    /// A box of the side panel.
    pub(super) fn block(&self, title: &str) -> Block<'static> {
        let title = Line::styled(format!(" {title} "), self.title.fg(Reset));
        let border = Block::bordered().border_set(self.glyphs.border).border_style(self.faint);
        border.title(title).padding(Padding::horizontal(1))
    }

    /// A few words in the lower border of such a box.
    pub(super) fn block_note(&self, text: &str) -> Line<'static> {
        Line::styled(format!(" {text} "), PLAIN.fg(Reset).not_dim()).right_aligned()
    }

    /// `text`, with a sign that work is under way.
    pub fn with_spinner(&self, text: &str, ticks: usize) -> String {
        format!("{text} {}", self.glyphs.spinner[ticks % self.glyphs.spinner.len()])
    }
}
