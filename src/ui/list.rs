//! The shape of every menu: the logo, a heading, some rows and a line about the selected one.

use ratatui::{
    layout::{Constraint::Length, Flex, Layout, Rect, Size},
    text::Line,
};

use super::painter::{self, Painter};
use crate::{
    app::{Direction, Target},
    engine::Mark,
};

const ROW_WIDTH: u16 = 30;
const VALUE_WIDTH: u16 = 15;
const HEADING_ROWS: u16 = 2;
/// With the gap above.
const ABOUT_ROWS: u16 = 4;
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
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let logo_rows = painter.theme.glyphs.art.logo().size.height + 2;
        let has_logo = area.height >= logo_rows + HEADING_ROWS + MOST_ROWS + ABOUT_ROWS;
        let rows = self.rows.len() as u16 + 1;
        let heights = [
            if has_logo { logo_rows } else { 0 },
            HEADING_ROWS,
            rows,
            MOST_ROWS + ABOUT_ROWS - rows,
        ];
        let [top, heading, list, about] =
            area.layout(&Layout::vertical(heights).flex(Flex::Center));

        logo(painter, top);
        painter.lines(heading, [Line::styled(&self.heading, painter.theme.title).centered()]);
        let lines = list.centered_horizontally(Length(ROW_WIDTH)).rows();
        self.rows
            .iter()
            .zip(lines)
            .enumerate()
            .for_each(|(index, (row, line))| row.draw(painter, line, index));
        painter.centred_lines(
            about,
            painter::wrapped(&self.about, area.width),
            painter.theme.faint,
        );
    }
}

impl Row {
    fn draw(&self, painter: &mut Painter, area: Rect, index: usize) {
        let (theme, glyphs) = (painter.theme, painter.theme.glyphs);
        let pointer = if self.is_selected { glyphs.pointer } else { " " };
        painter.widget(Line::from(format!(" {pointer} {}", self.name)), area);
        painter.clickable(area, Target::Row(index));
        if let Some(value) = &self.value {
            let field = Rect { x: area.right() - VALUE_WIDTH - 1, width: VALUE_WIDTH, ..area };
            painter.widget(Line::from(value.as_str()).centered(), field);
            let ends = [(field.x, Direction::Left), (field.right() - 1, Direction::Right)];
            for ((x, way), arrow) in ends.into_iter().zip(glyphs.arrows) {
                painter.widget(Line::styled(arrow, theme.faint), Rect { x, width: 1, ..area });
                painter.clickable(Rect { x: x - 1, width: 3, ..area }, Target::Arrow(index, way));
            }
        }
        if self.is_selected {
            painter.tint(area, theme.selected.not_dim());
        }
    }
}

/// The name, between an X and an O if there is room for them.
fn logo(painter: &mut Painter, area: Rect) {
    const BADGE: Size = Size::new(11, 5);
    let (theme, art) = (painter.theme, painter.theme.glyphs.art);
    let logo = art.logo();
    let name = area.centered_horizontally(Length(logo.size.width));
    painter.lines(name, logo.text.lines().map(Line::from));
    if area.width >= logo.size.width + 2 * BADGE.width {
        for (mark, picture) in Mark::BOTH.into_iter().filter_map(|m| Some((m, art.mark(m, BADGE)?)))
        {
            let gap = BADGE.width - picture.size.width;
            let x = if mark == Mark::X { name.x - BADGE.width } else { name.right() + gap };
            let lines = picture.text.lines().map(|line| Line::styled(line, theme.mark(mark)));
            painter.lines(Rect { x, width: picture.size.width, ..name }, lines);
        }
    }
}
