//! The board: its grid, its marks and everything that points at them.

use std::cmp::Ordering;

use ratatui::{
    layout::{Rect, Size},
    style::Style,
    widgets::Clear,
};

use super::{
    canvas::{self, Canvas},
    geometry::{Geometry, Scale},
    theme::Rule,
};
use crate::{
    app::Target,
    engine::{Analysis, Cell, Mark, Position, Region, RegionState, Value},
};

pub struct Board<'a> {
    pub position: &'a Position,
    pub cursor: Option<Cell>,
    /// A hint, or the better moves in a review.
    pub starred: Vec<Cell>,
    pub analysis: Option<&'a Analysis>,
    /// The centres of the small boards where the reply to the cursor's move could go.
    pub preview: Vec<Cell>,
}

impl<'a> Board<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self { position, cursor: None, starred: Vec::new(), analysis: None, preview: Vec::new() }
    }

    /// Whether every proven value has room to be spelled out in its cell.
    pub fn has_room_for_words(&self, canvas: &Canvas, geometry: &Geometry) -> bool {
        let room = geometry.cell(Cell::new(0, 0)).as_size();
        let mut values =
            self.analysis.iter().flat_map(|a| a.moves()).filter_map(|(_, value)| value);
        room.height > 1 && values.all(|value| spelled(canvas, value, room).len() <= 2)
    }

    pub fn draw(&self, canvas: &mut Canvas, geometry: &Geometry) {
        let regions = self.position.regions();
        self.coordinates(canvas, geometry);
        self.grid(canvas, geometry, &regions);

        let in_words = self.has_room_for_words(canvas, geometry);
        for cell in self.position.size().cells() {
            let area = geometry.cell(cell);
            canvas.clickable(geometry.hit_area(cell), Target::Cell(cell));
            match self.position.mark_at(cell) {
                Some(mark) if self.position.fading() == Some(cell) => {
                    fading_mark(canvas, area, mark)
                }
                Some(mark) => solid_mark(canvas, area, mark),
                None => {
                    let (lines, style) = (self.verdict(canvas, cell, area.as_size(), in_words))
                        .unwrap_or_else(|| self.filler(canvas, geometry, cell, &regions));
                    centred(canvas, area, &lines, style);
                }
            }
        }
        for region in &regions {
            if let RegionState::Won(mark) = region.state {
                let area = geometry.span(Region::corners(region.centre));
                canvas.widget(Clear, area);
                solid_mark(canvas, area, mark);
            }
        }
        self.pointers(canvas, geometry, &regions);
    }

    fn coordinates(&self, canvas: &mut Canvas, geometry: &Geometry) {
        let theme = canvas.theme;
        let style = |is_cursors| if is_cursors { theme.cursor } else { theme.faint };
        for cell in self.position.size().cells() {
            let area = geometry.cell(cell);
            if cell.row() == 0 {
                let style = style(self.cursor.is_some_and(|at| at.column() == cell.column()));
                canvas.put(
                    area.x + (area.width - 1) / 2,
                    area.y - 1,
                    &cell.letter().to_string(),
                    style,
                );
            }
            if cell.column() == 0 {
                let style = style(self.cursor.is_some_and(|at| at.row() == cell.row()));
                let number = format!("{:>2}", cell.row() + 1);
                canvas.put(area.x - 3, area.y + (area.height - 1) / 2, &number, style);
            }
        }
    }

    fn grid(&self, canvas: &mut Canvas, geometry: &Geometry, regions: &[Region]) {
        let (theme, whole) = (canvas.theme, (Cell::new(0, 0), self.position.size().last()));
        let is_ruled = geometry.scale != Scale::Dense;
        if regions.is_empty() {
            if is_ruled {
                rule(canvas, geometry, whole, 1, theme.glyphs.light, theme.faint);
            }
            return;
        }
        rule(canvas, geometry, whole, Region::SIDE, theme.glyphs.heavy, theme.faint);
        for region in
            regions.iter().filter(|region| is_ruled && region.state == RegionState::Playable)
        {
            rule(
                canvas,
                geometry,
                Region::corners(region.centre),
                1,
                theme.glyphs.light,
                theme.accent,
            );
        }
    }

    /// What the analysis says of a free cell.
    fn verdict(
        &self,
        canvas: &Canvas,
        cell: Cell,
        room: Size,
        in_words: bool,
    ) -> Option<(Vec<String>, Style)> {
        let analysis = self.analysis?;
        let Some(value) = analysis.value_of(cell) else {
            let (_, place) = analysis.favourites().find(|&(favourite, _)| favourite == cell)?;
            return Some((vec![place.to_string()], canvas.theme.good));
        };
        let symbol = match value.sign() {
            Ordering::Greater => "+",
            Ordering::Equal => "=",
            Ordering::Less => "-",
        };
        let lines = if in_words { spelled(canvas, value, room) } else { vec![symbol.into()] };
        Some((lines, canvas.theme.value(value)))
    }

    /// What a free cell shows when there is nothing to say about it.
    fn filler(
        &self,
        canvas: &Canvas,
        geometry: &Geometry,
        cell: Cell,
        regions: &[Region],
    ) -> (Vec<String>, Style) {
        let (theme, size) = (canvas.theme, self.position.size());
        let [free, playable, previewed] = theme.glyphs.dots;
        let is_dense = geometry.scale == Scale::Dense;
        let digit = (1..=9).find(|&digit| size.numbered(digit) == Some(cell));
        let (text, style) = match (regions.iter().find(|region| region.contains(cell)), digit) {
            (Some(Region { state: RegionState::Playable, .. }), _) if is_dense => {
                (playable, theme.accent)
            }
            (Some(region), _) if self.preview.contains(&region.centre) => (previewed, theme.alert),
            (Some(_), _) => (free, theme.faint),
            (None, Some(digit)) if self.cursor.is_some() => {
                return (vec![digit.to_string()], theme.faint);
            }
            (None, _) => (if is_dense { free } else { "" }, theme.faint),
        };
        (vec![text.into()], style)
    }

    /// The last move, deciding lines, stars and the cursor, each on top of those before.
    fn pointers(&self, canvas: &mut Canvas, geometry: &Geometry, regions: &[Region]) {
        let (theme, glyphs) = (canvas.theme, canvas.theme.glyphs);
        if let Some(last) = self.position.last_move() {
            let area = geometry.cell(last);
            let sides = if area.height == 1 { ["(", ")"] } else { glyphs.last_move };
            flank(canvas, area, sides, theme.mark(self.position.to_move().other()).bold());
        }
        for cell in self.position.deciding_lines().into_iter().flat_map(|line| line.cells()) {
            let (area, mark) = match regions.iter().find(|region| region.contains(cell)) {
                Some(&Region { centre, state: RegionState::Won(mark) }) => {
                    (geometry.span(Region::corners(centre)), Some(mark))
                }
                _ => (geometry.cell(cell), self.position.mark_at(cell)),
            };
            flank(canvas, area, [glyphs.deciding; 2], theme.plain);
            canvas
                .tint(area, mark.map_or(theme.plain, |mark| theme.mark(mark)).not_dim().reversed());
        }
        for &cell in &self.starred {
            let area = geometry.cell(cell);
            // Above the analysis if there is one, and otherwise in place of the filler.
            let row = if self.analysis.is_some() && area.height > 3 {
                area.height / 2 - 1
            } else {
                (area.height - 1) / 2
            };
            let column = if self.analysis.is_some() && (2..=3).contains(&area.height) {
                0
            } else {
                (area.width - 1) / 2
            };
            canvas.put(area.x + column, area.y + row, glyphs.star, theme.good.not_dim());
        }
        if let Some(cell) = self.cursor {
            cursor(canvas, geometry.cell(cell));
        }
    }
}

fn spelled(canvas: &Canvas, value: Value, room: Size) -> Vec<String> {
    let (text, width) = (canvas.words.value(value), room.width.saturating_sub(2));
    match text.split_once(' ') {
        Some((word, rest)) if canvas::width(&text) > width => {
            [word, rest].into_iter().flat_map(|part| canvas::wrapped(part, width)).collect()
        }
        _ => canvas::wrapped(&text, width),
    }
}

/// Draws the lines between every `every` cells, from one corner cell to the other.
fn rule(
    canvas: &mut Canvas,
    geometry: &Geometry,
    corners: (Cell, Cell),
    every: u8,
    rule: Rule,
    style: Style,
) {
    let (area, (first, last)) = (geometry.span(corners), corners);
    let gaps = |from: u8, to: u8| (from + every..=to).step_by(every.into());
    let xs: Vec<u16> =
        gaps(first.column(), last.column()).map(|c| geometry.cell(Cell::new(c, 0)).x - 1).collect();
    let ys: Vec<u16> =
        gaps(first.row(), last.row()).map(|r| geometry.cell(Cell::new(0, r)).y - 1).collect();
    for point in area.positions() {
        let piece = match (xs.contains(&point.x), ys.contains(&point.y)) {
            (true, true) => rule.crossing,
            (true, false) => rule.down,
            (false, true) => rule.across,
            (false, false) => continue,
        };
        canvas.put(point.x, point.y, piece, style);
    }
}

fn centred(canvas: &mut Canvas, area: Rect, lines: &[String], style: Style) {
    let size = Size::new(
        lines.iter().map(|line| canvas::width(line)).max().unwrap_or(0),
        lines.len() as u16,
    );
    let block = canvas::centre(area, size);
    for (y, line) in (block.y..).zip(lines) {
        canvas.put(block.x, y, line, style);
    }
}

fn picture(canvas: &Canvas, area: Rect, mark: Mark) -> Option<Vec<String>> {
    let picture = canvas.theme.glyphs.art.mark(mark, area.as_size())?;
    Some(picture.text.lines().map(String::from).collect())
}

fn solid_mark(canvas: &mut Canvas, area: Rect, mark: Mark) {
    let style = canvas.theme.mark(mark);
    match picture(canvas, area, mark) {
        Some(lines) => centred(canvas, area, &lines, style),
        None => centred(canvas, area, &[mark.to_string()], style.bold()),
    }
}

fn fading_mark(canvas: &mut Canvas, area: Rect, mark: Mark) {
    let ink = canvas.theme.glyphs.fading.to_string();
    let lines = match picture(canvas, area, mark) {
        Some(lines) => lines.iter().map(|line| line.replace(|c| c != ' ', &ink)).collect(),
        None => vec![mark.to_string().to_lowercase()],
    };
    centred(canvas, area, &lines, canvas.theme.mark(mark));
}

fn flank(canvas: &mut Canvas, area: Rect, [left, right]: [&str; 2], style: Style) {
    canvas.put(area.x, area.y + area.height / 2, left, style);
    canvas.put(area.right() - 1, area.y + area.height / 2, right, style);
}

fn cursor(canvas: &mut Canvas, area: Rect) {
    let style = Style::reset().patch(canvas.theme.cursor);
    if area.height == 1 {
        flank(canvas, area, ["[", "]"], style);
        return canvas.tint(area, canvas.theme.selected.not_dim());
    }
    // A large cell has room for arms on the corners; in a small one they would touch the mark.
    let length = if area.height > 3 { 2 } else { 1 };
    for (index, corner) in canvas.theme.glyphs.cursor.into_iter().enumerate() {
        let is_left = index % 2 == 0;
        let piece: String =
            corner.chars().skip(if is_left { 0 } else { 2 - length }).take(length).collect();
        let x = if is_left { area.x } else { area.right() - length as u16 };
        canvas.put(x, if index < 2 { area.y } else { area.bottom() - 1 }, &piece, style);
    }
}
