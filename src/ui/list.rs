//! The shape of every menu: the logo, a heading, some rows and a line about the selected one.

use ratatui::{
    layout::{Rect, Size},
    text::Line,
};

use super::canvas::{self, Canvas};
use crate::{
    app::{Direction, Target},
    engine::Mark,
};

const ROW_WIDTH: u16 = 30;
const VALUE_WIDTH: u16 = 15;
const ABOUT_ROWS: u16 = 2;
/// Every list is laid out as if it were this long, so the logo stays put from one to the next.
const MOST_ROWS: u16 = 9;

pub struct Row {
    pub name: String,
    /// What Left and Right change.
    pub value: Option<String>,
    pub is_selected: bool,
}

pub struct List {
    pub heading: String,
    pub rows: Vec<Row>,
    pub about: String,
}

impl List {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let bare = 2 + MOST_ROWS + 1 + ABOUT_ROWS;
        let with_logo = bare + canvas.theme.glyphs.art.logo().size.height + 2;
        let rows = if area.height >= with_logo { with_logo } else { bare };
        let mut rest = canvas::centre(area, Size::new(area.width, rows));
        if rows == with_logo {
            logo(canvas, rest);
            rest = canvas::below(rest, with_logo - bare);
        }

        canvas.lines(rest, [Line::styled(&self.heading, canvas.theme.title).centered()]);
        rest = canvas::below(rest, 2);
        for ((index, row), line) in self.rows.iter().enumerate().zip(rest.rows()) {
            row.draw(canvas, canvas::centre(line, Size::new(ROW_WIDTH, 1)), index);
        }
        let about = canvas::below(rest, self.rows.len() as u16 + 1);
        canvas.centred_lines(about, canvas::wrapped(&self.about, area.width), canvas.theme.faint);
    }
}

impl Row {
    fn draw(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        let (theme, glyphs) = (canvas.theme, canvas.theme.glyphs);
        let pointer = if self.is_selected { glyphs.pointer } else { " " };
        canvas.widget(Line::from(format!(" {pointer} {}", self.name)), area);
        canvas.clickable(area, Target::Row(index));
        if let Some(value) = &self.value {
            let field = Rect { x: area.right() - VALUE_WIDTH - 1, width: VALUE_WIDTH, ..area };
            canvas.widget(Line::from(value.as_str()).centered(), field);
            let ends = [(field.x, Direction::Left), (field.right() - 1, Direction::Right)];
            for ((x, way), arrow) in ends.into_iter().zip(glyphs.arrows) {
                canvas.put(x, area.y, arrow, theme.faint);
                canvas.clickable(Rect { x: x - 1, width: 3, ..area }, Target::Arrow(index, way));
            }
        }
        if self.is_selected {
            canvas.tint(area, theme.selected.not_dim());
        }
    }
}

/// The name, between an X and an O if there is room for them.
fn logo(canvas: &mut Canvas, area: Rect) {
    const BADGE: Size = Size::new(11, 5);
    let (theme, art) = (canvas.theme, canvas.theme.glyphs.art);
    let logo = art.logo();
    let name = canvas::centre(canvas::top(area, logo.size.height), logo.size);
    canvas.lines(name, logo.text.lines().map(Line::from));
    if area.width >= logo.size.width + 2 * BADGE.width {
        for (mark, picture) in Mark::BOTH.into_iter().filter_map(|m| Some((m, art.mark(m, BADGE)?)))
        {
            let gap = BADGE.width - picture.size.width;
            let x = if mark == Mark::X { name.x - BADGE.width } else { name.right() + gap };
            let lines = picture.text.lines().map(|line| Line::styled(line, theme.mark(mark)));
            canvas.lines(Rect { x, width: picture.size.width, ..name }, lines);
        }
    }
}
