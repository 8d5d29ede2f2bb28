//! The characters to draw with, in Unicode and in ASCII.

use ratatui::symbols::{Marker, bar, border, scrollbar};

use super::{
    art::{self, Art},
    lookup::{ByMark, ByVerdict},
};

pub const MARK_LETTERS: ByMark<&str> = ByMark { x: "X", o: "O" };
pub const FADING_MARK_LETTERS: ByMark<&str> = ByMark { x: "x", o: "o" };

#[derive(Clone, Copy)]
pub struct GridLines {
    pub across: &'static str,
    pub down: &'static str,
    pub crossing: &'static str,
}

#[derive(Clone, Copy)]
pub struct Corners {
    pub top_left: &'static str,
    pub top_right: &'static str,
    pub bottom_left: &'static str,
    pub bottom_right: &'static str,
}

impl Corners {
    pub const fn all(symbol: &'static str) -> Self {
        Self { top_left: symbol, top_right: symbol, bottom_left: symbol, bottom_right: symbol }
    }
}

/// Two symbols that go either side of something.
#[derive(Clone, Copy)]
pub struct Brackets {
    pub left: &'static str,
    pub right: &'static str,
}

pub struct Glyphs {
    /// Whether there are block characters, to draw finer than a cell with.
    pub has_blocks: bool,
    pub border: border::Set<'static>,
    pub scrollbar: scrollbar::Set<'static>,
    pub light: GridLines,
    pub heavy: GridLines,
    /// The crossings of a go board, as they would stand on a board of three lines by three.
    pub crossings: [[&'static str; 3]; 3],
    pub filled_stone: &'static str,
    /// A white stone, where colour cannot tell it from a black one.
    pub hollow_stone: &'static str,
    pub cursor: Corners,
    /// Around a large last stone.
    pub round: Corners,
    /// Around the small board that a move would send the opponent to.
    pub frame: Corners,
    pub last_move: Brackets,
    // The diagonals of a winning line, read from left to right.
    pub falling: &'static str,
    pub rising: &'static str,
    pub star: &'static str,
    /// What the coach draws a line in.
    pub line_dot: &'static str,
    /// The bars of the graph of chances.
    pub graph: bar::Set<'static>,
    /// What the line in a chart of progress is drawn with.
    pub chart: Marker,
    /// A free cell.
    pub dot: &'static str,
    /// A free cell that may be played in ultimate.
    pub bold_dot: &'static str,
    pub pointer: &'static str,
    pub arrows: Brackets,
    /// Under the graph, at the selected move.
    pub caret: &'static str,
    /// The bars of the statistics.
    pub bars: ByVerdict<&'static str>,
    // What the mark that vanishes next is drawn in, and the mark that vanishes after it.
    pub vanishes_next: &'static str,
    pub vanishes_later: &'static str,
    pub spinner: &'static [&'static str],
    pub art: &'static Art,
}

pub static UNICODE: Glyphs = Glyphs {
    has_blocks: true,
    border: border::ROUNDED,
    scrollbar: scrollbar::Set { track: "│", thumb: "┃", begin: "", end: "" },
    light: GridLines { across: "─", down: "│", crossing: "┼" },
    heavy: GridLines { across: "━", down: "┃", crossing: "╋" },
    crossings: [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]],
    filled_stone: "●",
    hollow_stone: "○",
    cursor: Corners { top_left: "┏", top_right: "┓", bottom_left: "┗", bottom_right: "┛" },
    round: Corners { top_left: "╭", top_right: "╮", bottom_left: "╰", bottom_right: "╯" },
    frame: Corners { top_left: "┌", top_right: "┐", bottom_left: "└", bottom_right: "┘" },
    last_move: Brackets { left: "›", right: "‹" },
    falling: "╲",
    rising: "╱",
    star: "★",
    line_dot: "•",
    graph: bar::NINE_LEVELS,
    chart: Marker::Braille,
    dot: "·",
    bold_dot: "•",
    pointer: "›",
    arrows: Brackets { left: "‹", right: "›" },
    caret: "▲",
    bars: ByVerdict { win: "▇", draw: "▒", loss: "░" },
    vanishes_next: "░",
    vanishes_later: "▒",
    spinner: &["▖", "▘", "▝", "▗"],
    art: &art::BLOCKS,
};

pub static ASCII: Glyphs = Glyphs {
    has_blocks: false,
    border: border::Set {
        top_left: "+",
        top_right: "+",
        bottom_left: "+",
        bottom_right: "+",
        vertical_left: "|",
        vertical_right: "|",
        horizontal_top: "-",
        horizontal_bottom: "-",
    },
    scrollbar: scrollbar::Set { track: "|", thumb: "#", begin: "", end: "" },
    light: GridLines { across: "-", down: "|", crossing: "+" },
    heavy: GridLines { across: "=", down: "#", crossing: "#" },
    crossings: [["."; 3]; 3],
    filled_stone: "@",
    hollow_stone: "O",
    cursor: Corners::all("+"),
    round: Corners { top_left: "/", top_right: "\\", bottom_left: "\\", bottom_right: "/" },
    frame: Corners { top_left: "/", top_right: "\\", bottom_left: "\\", bottom_right: "/" },
    last_move: Brackets { left: ">", right: "<" },
    falling: "\\",
    rising: "/",
    star: "*",
    line_dot: "~",
    graph: bar::Set {
        full: "#",
        seven_eighths: "#",
        three_quarters: "#",
        five_eighths: "=",
        half: "=",
        three_eighths: "=",
        one_quarter: "_",
        one_eighth: "_",
        empty: " ",
    },
    chart: Marker::Custom('*'),
    dot: ".",
    bold_dot: "_",
    pointer: ">",
    arrows: Brackets { left: "<", right: ">" },
    caret: "^",
    bars: ByVerdict { win: "#", draw: "=", loss: "x" },
    vanishes_next: ".",
    vanishes_later: ":",
    spinner: &["|", "/", "-", "\\"],
    art: &art::LETTERS,
};
