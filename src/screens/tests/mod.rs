//! What is drawn. The app is driven by the scripts that [`crate::app::testing`] describes.

mod board;
mod coach;
mod contrast;
mod learn;
mod menus;
mod mouse;
mod panel;
mod random_input;
mod screens;
mod sweeps;
mod tour;
mod your_games;

use std::collections::BTreeSet;

use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::{self, Buffer},
    style::{Color, Modifier},
};

use tour::{TOUR, visit};

use crate::{
    app::{
        Event,
        testing::{Driver, saved},
    },
    engine::{Cell, Level, Position},
    input::Target,
    language::Language,
    text::{self, Charset},
    widgets::{Colours, Drawn, Theme},
};

/// A window's width and height.
type WindowSize = (u16, u16);

const STANDARD: WindowSize = (80, 24);
/// The smallest window in which anything but the "too small" note is drawn.
const SMALLEST: WindowSize = (40, 16);

/// Clicks `words` in the first line that contains `line_with`, and gives the frame that the click
/// draws, before the engine has answered.
fn click_in_line(
    driver: &mut Driver,
    size: WindowSize,
    line_with: &str,
    words: &str,
) -> Screenshot {
    let shot = Screenshot::of(driver, size);
    let y = shot.row_of(line_with);
    let x = text::width(shot.line(y).split_once(words).unwrap().0) as u16;
    let target = shot.drawn.target_at(x, y).expect("nothing there can be clicked");
    let next = Screenshot::of(driver.send(Event::Click(target)), size);
    driver.wait();
    next
}

fn click_on(driver: &mut Driver, size: WindowSize, words: &str) -> Screenshot {
    click_in_line(driver, size, words, words)
}

/// One frame, as the loop would draw it.
struct Screenshot {
    buffer: Buffer,
    drawn: Drawn,
}

impl Screenshot {
    fn themed(driver: &mut Driver, (width, height): WindowSize, theme: &Theme) -> Self {
        driver.set_theme(theme.clone());
        // A reused backend would keep stale characters behind wide ones.
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let mut drawn = Drawn::default();
        let frame = terminal.draw(|frame| drawn = driver.app.draw(frame)).unwrap();
        let buffer = frame.buffer.clone();
        driver.send(Event::Drawn(drawn.viewport));
        Self { buffer, drawn }
    }

    fn of(driver: &mut Driver, size: WindowSize) -> Self {
        Self::themed(driver, size, &Theme::new(Colours::Full, Charset::Unicode))
    }

    /// A stop of the tour, in English and at the standard size.
    fn of_stop(name: &str, colours: Colours) -> Self {
        let theme = Theme::new(colours, Charset::Unicode);
        Self::themed(&mut visit(name, Language::English), STANDARD, &theme)
    }

    /// What a terminal would show in row `y`: a wide character covers the cell after it.
    fn line(&self, y: u16) -> String {
        let mut line = String::new();
        let mut x = 0;
        while x < self.buffer.area.width {
            let symbol = self.buffer[(x, y)].symbol();
            line.push_str(symbol);
            x += text::width(symbol).max(1) as u16;
        }
        line.trim_end().to_owned()
    }

    fn lines(&self) -> Vec<String> {
        (0..self.buffer.area.height).map(|y| self.line(y)).collect()
    }

    fn text(&self) -> String {
        self.lines().join("\n")
    }

    /// The last line, which lists the keys.
    fn footer(&self) -> String {
        self.lines().into_iter().rfind(|line| !line.is_empty()).unwrap()
    }

    /// The first row that contains `words`.
    fn row_of(&self, words: &str) -> u16 {
        let row = (0..self.buffer.area.height).find(|&y| self.line(y).contains(words));
        row.unwrap_or_else(|| panic!("{words:?} is not in\n{}", self.text()))
    }

    #[track_caller]
    fn assert_contains(&self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in\n{text}");
    }

    #[track_caller]
    fn assert_lacks(&self, words: &str) {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} is in\n{text}");
    }

    /// The cells of the board in which some character passes `test`, in order.
    fn cells_where(&self, test: impl Fn(&buffer::Cell) -> bool) -> Vec<Cell> {
        let mut cells = BTreeSet::new();
        for point in self.buffer.area.positions() {
            if test(&self.buffer[point])
                && let Some(Target::Cell(cell)) = self.drawn.target_at(point.x, point.y)
            {
                cells.insert(cell);
            }
        }
        cells.into_iter().collect()
    }

    fn cells_showing(&self, symbol: &str) -> Vec<Cell> {
        self.cells_where(|character| character.symbol() == symbol)
    }

    /// The text with a letter under each styled character, and then what each letter stands for.
    fn with_styles(&self) -> String {
        let mut legend = Legend::default();
        let mut lines = Vec::new();
        let rows = self.buffer.content.chunks(self.buffer.area.width.into());
        for (text, row) in self.lines().into_iter().zip(rows) {
            let letters: String = row.iter().map(|character| legend.letter(character)).collect();
            lines.push(text);
            lines.push(letters.trim_end().to_owned());
        }
        lines.retain(|line| !line.is_empty());
        for (letter, style) in ('a'..).zip(legend.styles) {
            lines.push(format!("{letter}: {style:?}"));
        }
        lines.join("\n")
    }
}

/// Names styles `a`, `b` and so on, in the order in which they are met.
#[derive(Default)]
struct Legend {
    /// Foreground, background and modifiers.
    styles: Vec<(Color, Color, Modifier)>,
}

impl Legend {
    /// The letter of the character's style, or a space if it has none that could be seen.
    fn letter(&mut self, character: &buffer::Cell) -> char {
        let style = (character.fg, character.bg, character.modifier);
        let is_filled =
            character.bg != Color::Reset || character.modifier.contains(Modifier::REVERSED);
        let is_blank = character.symbol() == " " && !is_filled;
        if is_blank || style == Default::default() {
            return ' ';
        }
        if !self.styles.contains(&style) {
            self.styles.push(style);
        }
        let index = self.styles.iter().position(|&known| known == style).unwrap();
        ('a'..).nth(index).unwrap()
    }
}
