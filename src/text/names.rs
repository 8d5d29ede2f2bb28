//! The names of cells, small boards, patterns and lines.

use super::{Words, cell_names, pluralize};
use crate::{
    coach::facts::pattern::PatternKind,
    engine::{Cell, Heading, Line, Region, Size, Threat},
};

/// The most cells that a sentence names. Any more are only counted.
const MAX_LISTED_CELLS: usize = 8;

impl Words {
    /// "a1, b2 and c3", where the English `conjunction` is "and".
    pub(super) fn cell_list(&self, cells: &[Cell], conjunction: &str) -> String {
        let names = cell_names(cells);
        let list = |names: &[String]| names.join(self.pick(", ", "、"));
        let count = names.len();
        if count > MAX_LISTED_CELLS {
            let listed = list(&names[..MAX_LISTED_CELLS]);
            let more = count - MAX_LISTED_CELLS;
            return say!(self, "{listed} {conjunction} {more} more", "{listed} 等 {count} 处");
        }
        let [_, .., last] = &names[..] else { return list(&names) };
        let others = list(&names[..count - 1]);
        say!(self, "{others} {conjunction} {last}", "{others}、{last}")
    }

    pub(super) fn move_count(&self, moves: usize) -> String {
        self.pick(pluralize(moves as u64, "move"), format!("{moves} 手"))
    }

    pub(super) fn threat_cells(&self, threats: &[Threat]) -> String {
        let cells: Vec<_> = threats.iter().map(|threat| threat.cell).collect();
        self.cell_list(&cells, "and")
    }

    /// Where `cell` is on 3×3.
    pub(super) fn place_name(&self, cell: Cell) -> &'static str {
        const NAMES: [(&str, &str); 9] = [
            ("the top left corner", "左上角"),
            ("the top edge", "上边中间那格"),
            ("the top right corner", "右上角"),
            ("the left edge", "左边中间那格"),
            ("the centre", "中心"),
            ("the right edge", "右边中间那格"),
            ("the bottom left corner", "左下角"),
            ("the bottom edge", "下边中间那格"),
            ("the bottom right corner", "右下角"),
        ];
        let (english, chinese) = NAMES[Size::CLASSIC.index(cell)];
        self.pick(english, chinese)
    }

    /// Where a small board lies in the whole, given any of its cells.
    pub(super) fn board_name(&self, cell: Cell) -> &'static str {
        const NAMES: [[(&str, &str); 3]; 3] = [
            [("top left", "左上"), ("top middle", "中上"), ("top right", "右上")],
            [("middle left", "左侧"), ("centre", "中央"), ("middle right", "右侧")],
            [("bottom left", "左下"), ("bottom middle", "中下"), ("bottom right", "右下")],
        ];
        let names = NAMES.as_flattened().get(Region::number(cell));
        names.map_or("", |&(english, chinese)| self.pick(english, chinese))
    }

    pub(super) fn play_in(&self, centre: Cell) -> String {
        let (first, last) = Region::corners(centre);
        let board = self.board_name(centre);
        say!(
            self,
            "Play in the {board} board, {first} to {last}.",
            "请下在{board}棋盘（{first} 到 {last}）。"
        )
    }

    pub(super) fn pattern_name(&self, kind: PatternKind) -> &'static str {
        match kind {
            PatternKind::OpenThree => self.pick("an open three", "活三"),
            PatternKind::Four => self.pick("a four", "冲四"),
            PatternKind::DoubleThree => self.pick("a double three", "双活三"),
            PatternKind::FourThree => self.pick("a four-three", "四三"),
            PatternKind::DoubleFour => self.pick("a double four", "双四"),
            PatternKind::OpenFour => self.pick("an open four", "活四"),
            PatternKind::Fork => self.pick("a fork", "双杀"),
            PatternKind::ForcedWin => self.pick("a forced win", "杀棋"),
        }
    }

    pub(super) fn line_name(&self, line: Line) -> String {
        let Line { from, to, .. } = line;
        let row = from.row() + 1;
        let column = from.letter();
        match line.heading() {
            Heading::Row => say!(self, "row {row}", "第{row}行"),
            Heading::Column => say!(self, "column {column}", "{column}列"),
            Heading::Diagonal => {
                say!(self, "the diagonal from {from} to {to}", "{from}到{to}的斜线")
            }
        }
    }

    /// `line` is on a 3×3 grid with one cell for each small board.
    pub(super) fn line_of_boards(&self, line: Line) -> &'static str {
        match (line.heading(), line.from.column(), line.from.row()) {
            (Heading::Row, _, 0) => self.pick("the top row of boards", "上面一排棋盘"),
            (Heading::Row, _, 1) => self.pick("the middle row of boards", "中间一排棋盘"),
            (Heading::Row, ..) => self.pick("the bottom row of boards", "下面一排棋盘"),
            (Heading::Column, 0, _) => self.pick("the left column of boards", "左边一列棋盘"),
            (Heading::Column, 1, _) => self.pick("the middle column of boards", "中间一列棋盘"),
            (Heading::Column, ..) => self.pick("the right column of boards", "右边一列棋盘"),
            (Heading::Diagonal, 0, _) => {
                self.pick("the diagonal of boards from the top left", "左上到右下的一排棋盘")
            }
            (Heading::Diagonal, ..) => {
                self.pick("the diagonal of boards from the top right", "右上到左下的一排棋盘")
            }
        }
    }
}
