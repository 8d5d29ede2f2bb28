//! Styles named by role, and the characters to draw with.
//!
//! Only the terminal's own background and 16 colours are used, so dark and light themes both
//! work. Every role also differs in shape or weight, so no colour works too.

use std::cmp::Ordering;

use ratatui::{
    style::{Color, Style},
    symbols::{border, scrollbar},
    text::Line,
    widgets::Block,
};

use super::art::{self, Art};
use crate::{
    engine::{Mark, Value},
    text::Charset,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    On,
    Off,
}

pub struct Theme {
    pub(super) glyphs: &'static Glyphs,
    pub(super) plain: Style,
    pub(super) faint: Style,
    pub(super) title: Style,
    pub(super) key: Style,
    pub(super) selected: Style,
    pub(super) cursor: Style,
    pub(super) bad: Style,
    pub(super) alert: Style,
    pub(super) accent: Style,
    pub(super) preview: Style,
    marks: [Style; 2],
}

impl Theme {
    pub fn new(colours: Colours, charset: Charset) -> Self {
        // With colour off no colour may be set at all: crossterm would turn each into a full
        // reset, which wipes bold and reverse.
        let ink =
            |colour| if colours == Colours::On { Style::new().fg(colour) } else { Style::new() };
        Self {
            glyphs: if charset == Charset::Unicode { &UNICODE } else { &ASCII },
            plain: Style::new(),
            faint: Style::new().dim(),
            title: Style::new().bold().not_dim(),
            key: Style::new().bold(),
            selected: Style::new().bold().reversed(),
            cursor: Style::new().bold().not_dim(),
            bad: ink(Color::LightRed),
            alert: ink(Color::Magenta).bold(),
            // Not bold, which many terminals brighten until it is lost on white.
            accent: ink(Color::Green),
            preview: ink(Color::Magenta),
            // Red and blue stay apart for every common kind of colour blindness.
            marks: [ink(Color::LightRed), ink(Color::LightBlue)],
        }
    }

    pub(super) fn mark(&self, mark: Mark) -> Style {
        self.marks[mark.index()]
    }

    /// A box of the side panel.
    pub(super) fn block(&self, title: &str) -> Block<'static> {
        let title = Line::styled(format!(" {title} "), self.title);
        Block::bordered().border_set(self.glyphs.border).border_style(self.faint).title(title)
    }

    /// `text`, with a sign that work is under way.
    pub(super) fn with_spinner(&self, text: &str, ticks: usize) -> String {
        format!("{text} {}", self.glyphs.spinner[ticks % self.glyphs.spinner.len()])
    }

    pub(super) fn value(&self, value: Value) -> Style {
        match value.sign() {
            Ordering::Greater => self.accent,
            Ordering::Equal => self.plain,
            Ordering::Less => self.bad,
        }
    }
}

#[derive(Clone, Copy)]
pub struct GridLines {
    pub across: &'static str,
    pub down: &'static str,
    pub crossing: &'static str,
}

pub struct Glyphs {
    pub border: border::Set<'static>,
    pub scrollbar: scrollbar::Set<'static>,
    pub light: GridLines,
    pub heavy: GridLines,
    pub dashed: GridLines,
    /// Top left, top right, bottom left, bottom right.
    pub cursor: [&'static str; 4],
    pub cursor_arm: &'static str,
    /// Either side of the last move.
    pub last_move: [&'static str; 2],
    /// Either side of a mark in a deciding line.
    pub deciding: &'static str,
    pub deciding_bar: &'static str,
    pub star: &'static str,
    /// A free cell, one that may be played in ultimate, and one where the reply would go.
    pub dots: [&'static str; 3],
    pub pointer: &'static str,
    pub arrows: [&'static str; 2],
    /// Wins, draws, losses.
    pub bars: [&'static str; 3],
    /// What a fading mark is drawn in.
    pub fading: &'static str,
    pub spinner: &'static [&'static str],
    pub art: &'static Art,
}

static UNICODE: Glyphs = Glyphs {
    border: border::ROUNDED,
    scrollbar: scrollbar::Set { track: "│", thumb: "█", begin: "", end: "" },
    light: GridLines { across: "─", down: "│", crossing: "┼" },
    heavy: GridLines { across: "━", down: "┃", crossing: "╋" },
    dashed: GridLines { across: "╌", down: "╎", crossing: " " },
    cursor: ["┏", "┓", "┗", "┛"],
    cursor_arm: "━",
    last_move: ["›", "‹"],
    deciding: "•",
    deciding_bar: "║",
    star: "★",
    dots: ["·", "•", ":"],
    pointer: "›",
    arrows: ["‹", "›"],
    bars: ["█", "░", "▒"],
    fading: "░",
    spinner: &["▖", "▘", "▝", "▗"],
    art: &art::BLOCKS,
};

static ASCII: Glyphs = Glyphs {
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
    dashed: GridLines { across: "~", down: ":", crossing: " " },
    cursor: ["+", "+", "+", "+"],
    cursor_arm: "-",
    last_move: [">", "<"],
    deciding: "=",
    deciding_bar: "#",
    star: "*",
    dots: [".", "_", ":"],
    pointer: ">",
    arrows: ["<", ">"],
    bars: ["#", "=", "x"],
    fading: ":",
    spinner: &["|", "/", "-", "\\"],
    art: &art::LETTERS,
};
