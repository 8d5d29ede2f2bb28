mod coach;
mod random_input;
mod screens;
mod sweeps;

use std::collections::BTreeSet;

use ratatui::{Terminal, backend::TestBackend, buffer, layout::Position};

use super::*;
use crate::{
    app::{
        Command, Event, Screen, Target,
        testing::{Driver, saved},
    },
    engine::{Cell, Level},
    language::Language,
    text::{self, Charset, Label, Message},
};

/// One frame, as the loop would draw it.
struct Shot {
    buffer: Buffer,
    drawn: Drawn,
}

impl Shot {
    fn themed(driver: &mut Driver, (width, height): (u16, u16), theme: &Theme) -> Self {
        // A reused backend would keep stale characters behind wide ones.
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let mut drawn = Drawn::default();
        let frame = terminal.draw(|frame| drawn = draw(frame, &driver.app, theme)).unwrap();
        let buffer = frame.buffer.clone();
        driver.send(Event::Drawn(drawn.viewport));
        Self { buffer, drawn }
    }

    fn of(driver: &mut Driver, size: (u16, u16)) -> Self {
        Self::themed(driver, size, &Theme::new(Colours::Full, Charset::Unicode))
    }

    /// What a terminal would show: a wide character covers the cell after it.
    fn lines(&self) -> Vec<String> {
        let line = |y| {
            let mut line = String::new();
            let mut x = 0;
            while x < self.buffer.area.width {
                let symbol = self.buffer[(x, y)].symbol();
                line.push_str(symbol);
                x += text::width(symbol).max(1) as u16;
            }
            line.trim_end().to_owned()
        };
        (0..self.buffer.area.height).map(line).collect()
    }

    fn text(&self) -> String {
        self.lines().join("\n")
    }

    /// The text with a letter under each styled character, and then what each letter stands for.
    fn with_styles(&self) -> String {
        let mut styles = Vec::new();
        let mut letter = |cell: &buffer::Cell| {
            let is_filled = cell.bg != Color::Reset || cell.modifier.contains(Modifier::REVERSED);
            let style = (cell.fg, cell.bg, cell.modifier);
            if style == Default::default() || (cell.symbol() == " " && !is_filled) {
                return ' ';
            }
            styles.extend((!styles.contains(&style)).then_some(style));
            ('a'..).zip(&styles).find(|(_, known)| **known == style).unwrap().0
        };
        let rows = self.buffer.content.chunks(self.buffer.area.width.into());
        let mut lines = Vec::new();
        for (text, row) in self.lines().into_iter().zip(rows) {
            let letters: String = row.iter().map(&mut letter).collect();
            lines.extend([text, letters.trim_end().into()].into_iter().filter(|it| !it.is_empty()));
        }
        lines.extend(('a'..).zip(styles).map(|(letter, style)| format!("{letter}: {style:?}")));
        lines.join("\n")
    }
}

/// A way to reach each screen in each of its states: name, game, keys, cells to click, more keys.
const TOUR: [[&str; 5]; 47] = [
    ["menu", "classic", "", "", ""],
    ["menu_with_continue", "gomoku", "Enter Enter", "h8", "Esc"],
    ["choose_first", "classic", "Enter", "", ""],
    ["games", "classic", "Down Down Down Enter Down", "", ""],
    ["editor", "7x6x4", "Down Down Down Enter Enter", "", ""],
    ["help", "ultimate", "?", "", ""],
    ["taken", "classic", "Enter Enter", "a1 b2", ""],
    ["hint", "classic", "Down Enter", "a1 b2 c3", "t"],
    ["analysis", "classic", "Down Enter", "a1 b1", "a"],
    ["result", "classic", "Down Enter", "a1 b1 c1 a2 c3 c2 a3 b3 b2", ""],
    ["draw", "classic", "Down Enter", "a1 b2 c3 b1 b3 a3 c1 c2 a2", ""],
    ["review", "classic", "Down Enter", "a1 b1 b2 c3 a3 a2 c1", "v"],
    [
        "statistics",
        "classic",
        "Enter Enter",
        "a1 b1 a2",
        "Enter t 1 2 4 Esc Down Down Down Down Enter",
    ],
    ["no_statistics", "classic", "Down Down Down Down Enter", "", ""],
    ["vanishing", "vanishing", "Down Enter", "a1 b1 c1 b2 b3 a2 a1", ""],
    ["misere", "misere", "Down Enter", "a1 a2 b1 b3 c1", ""],
    ["ultimate", "ultimate", "Down Enter", "b1 d1 c1 g1 a1 e2 e4", "Right"],
    ["ultimate_refusal", "ultimate", "Down Enter", "a1 e5", ""],
    ["analysis_4x4", "4x4", "Down Enter", "a1 a2 b1 b2 c1", "a"],
    ["gomoku", "gomoku", "Down Enter", "h8 h9 i8 g9 j8", "Up a"],
    ["gomoku_result", "gomoku", "Down Enter", "h8 a1 i8 a3 j8 a5 k8 a7 l8", ""],
    ["gomoku_review", "gomoku", "Down Enter", "h8 a1 i8 a3 j8 a5 k8 a7 l8", "v"],
    ["fork_hint", "classic", "Down Enter", "a1 b1 b2 c3", "t"],
    ["forced_win", "gomoku", "Down Enter", "h8 g8 i8 a1 j8 a9 k6 a3 k7 a5", "t"],
    ["ultimate_hint", "ultimate", "Down Enter", "b1 d1 c1 g1", "t"],
    ["ultimate_analysis", "ultimate", "Down Enter", "b1 d1 c1 g1 a2", "a"],
    ["answer", "classic", "Down Enter", "a1 b1 b2 c3 a3 a2 c1", "v t"],
    ["bad_try", "classic", "Down Enter", "a1 b1 b2 c3 a3 a2 c1", "v Enter 3"],
    ["good_try", "classic", "Down Enter", "a1 b1 b2 c3 a3 a2 c1", "v Enter 5"],
    ["learn", "classic", "Up Up Up Up Up Enter", "", ""],
    ["course", "classic", "Up Up Up Up Up Enter Enter", "", ""],
    ["card", "classic", "Up Up Up Up Up Enter Enter Up Enter", "", ""],
    ["lesson", "classic", "Up Up Up Up Up Enter Enter Down Down Down Enter", "", ""],
    [
        "lesson_wrong",
        "classic",
        "Up Up Up Up Up Enter Enter Down Down Down Down Down Enter",
        "",
        "1 3 7 9",
    ],
    ["lesson_solved", "classic", "Up Up Up Up Up Enter Enter Down Enter", "", "t Enter"],
    ["gomoku_lesson", "classic", "Up Up Up Up Up Enter Down Enter Up Enter", "", ""],
    ["ultimate_lesson", "classic", "Up Up Up Up Up Enter Down Down Enter Enter", "", ""],
    ["daily", "misere", "Up Up Up Up Up Enter Up Up Up Up Enter", "", "t"],
    ["open", "classic", "Up Up Up Up Enter h 8 i 9 Enter", "", ""],
    ["copied", "gomoku", "Down Enter", "h8 i9", "y"],
    ["loss", "classic", "Enter Enter", "a1 b1 a2", ""],
    ["prompt", "ultimate", "Down Enter", "a1", "1 Enter 5"],
    ["taken_board", "ultimate", "Down Enter", "b1 d1 c1 g1 a1", ""],
    ["diagonal", "9x9x5", "Down Enter", "c3 a1 d4 a2 e5 a3 f6 a4 g7", ""],
    ["crosses", "15x15x4", "Down Enter", "h8 h9 i8", ""],
    ["largest", "19x19x5", "Down Enter", "a1 s19 s1 a19", "t"],
    ["wide", "19x3x4", "Down Enter", "j2 k2", ""],
];

fn visit(name: &str, language: Language) -> Driver {
    let [_, game, keys, cells, more_keys] = TOUR.into_iter().find(|stop| stop[0] == name).unwrap();
    let mut driver = Driver::with(saved(game, Level::Expert, language));
    driver.press(keys).place(cells).press(more_keys);
    driver
}

/// The cells of the board in which some character passes `test`.
fn cells_where(shot: &Shot, test: impl Fn(&buffer::Cell) -> bool) -> Vec<Cell> {
    let found = shot.buffer.area.positions().filter(|&at| test(&shot.buffer[at]));
    let cells = found.filter_map(|at| match shot.drawn.target_at(at.x, at.y)? {
        Target::Cell(cell) => Some(cell),
        _ => None,
    });
    BTreeSet::from_iter(cells).into_iter().collect()
}
