//! The characters to draw with, in Unicode and in ASCII.

use ratatui::symbols::{bar, border, scrollbar};

use super::art::{self, Art};

#[derive(Clone, Copy)]
pub struct GridLines {
    pub across: &'static str,
    pub down: &'static str,
    pub crossing: &'static str,
}

/// Top left, top right, bottom left, bottom right.
pub type Corners = [&'static str; 4];

pub struct Glyphs {
    /// Whether there are block characters, to draw finer than a cell with.
    pub has_blocks: bool,
    pub border: border::Set<'static>,
    pub scrollbar: scrollbar::Set<'static>,
    pub light: GridLines,
    pub heavy: GridLines,
    /// The crossings of a wooden board, by row and then column: first, inner, last.
    pub crossings: [[&'static str; 3]; 3],
    pub star_point: &'static str,
    /// A star point that falls between two rows: its upper and lower part.
    pub split_star_point: [&'static str; 2],
    /// Black and white, for where colour cannot tell them apart.
    pub stones: [&'static str; 2],
    pub cursor: Corners,
    /// Around a large last stone, and the outline of a white one without colour.
    pub round: Corners,
    /// Around the small board that a move would send the opponent to.
    pub frame: Corners,
    /// Either side of the last move.
    pub last_move: [&'static str; 2],
    /// A line through marks: across, down, falling to the right and rising to the right.
    pub strike: [&'static str; 4],
    pub star: &'static str,
    /// What the coach draws a line in.
    pub line_dot: &'static str,
    /// The bars of the graph of chances.
    pub graph: bar::Set<'static>,
    /// A free cell, and one that may be played in ultimate.
    pub dots: [&'static str; 2],
    pub pointer: &'static str,
    pub arrows: [&'static str; 2],
    /// Under the graph, at the move that is showing.
    pub caret: &'static str,
    /// Wins, draws, losses.
    pub bars: [&'static str; 3],
    /// What the mark that vanishes next is drawn in, and the one after that.
    pub fading: [&'static str; 2],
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
    star_point: "╋",
    split_star_point: ["▂", "▔"],
    stones: ["●", "○"],
    cursor: ["┏", "┓", "┗", "┛"],
    round: ["╭", "╮", "╰", "╯"],
    frame: ["┌", "┐", "└", "┘"],
    last_move: ["›", "‹"],
    strike: ["━", "┃", "╲", "╱"],
    star: "★",
    line_dot: "•",
    graph: bar::NINE_LEVELS,
    dots: ["·", "•"],
    pointer: "›",
    arrows: ["‹", "›"],
    caret: "▲",
    bars: ["▇", "▒", "░"],
    fading: ["░", "▒"],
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
    star_point: "+",
    split_star_point: ["!", "|"],
    stones: ["@", "O"],
    cursor: ["+"; 4],
    round: ["/", "\\", "\\", "/"],
    frame: ["/", "\\", "\\", "/"],
    last_move: [">", "<"],
    strike: ["=", "#", "\\", "/"],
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
    dots: [".", "_"],
    pointer: ">",
    arrows: ["<", ">"],
    caret: "^",
    bars: ["#", "=", "x"],
    fading: [".", ":"],
    spinner: &["|", "/", "-", "\\"],
    art: &art::LETTERS,
};
