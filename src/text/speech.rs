//! The board in short sentences, for those who cannot see it.

use super::{Message, Words, cell_names};
use crate::{
    coach::facts::consequence::Consequence,
    engine::{Cell, Line, Mark, Position, Region, RegionState, Threat},
};

/// A part of the board.
#[derive(Clone, Copy)]
pub enum BoardPart {
    Whole,
    /// The row that this cell is in.
    Row(Cell),
    /// The column that this cell is in.
    Column(Cell),
    Cell(Cell),
    /// The cells one step from this one.
    Beside(Cell),
    /// The cells two steps from this one.
    TwoFrom(Cell),
    /// The small board with this centre.
    SmallBoard(Cell),
}

impl BoardPart {
    fn contains(self, cell: Cell) -> bool {
        match self {
            Self::Whole => true,
            Self::Row(other) => cell.row() == other.row(),
            Self::Column(other) => cell.column() == other.column(),
            Self::Cell(other) => cell == other,
            Self::Beside(other) => cell.distance(other) == 1,
            Self::TwoFrom(other) => cell.distance(other) == 2,
            Self::SmallBoard(centre) => cell.distance(centre) <= 1,
        }
    }

    /// Each side that has marks here, with their cells.
    fn marks(self, position: &Position) -> Vec<(Mark, Vec<Cell>)> {
        let mut marks = Vec::new();
        for mark in Mark::BOTH {
            let cells: Vec<_> = position
                .cells()
                .filter(|&cell| self.contains(cell) && position.mark_at(cell) == Some(mark))
                .collect();
            if !cells.is_empty() {
                marks.push((mark, cells));
            }
        }
        marks
    }

    fn is_empty(self, position: &Position) -> bool {
        self.marks(position).is_empty()
    }
}

impl Words {
    pub fn describe_part(&self, part: BoardPart, position: &Position) -> String {
        self.contents(part, &part.marks(position))
    }

    /// The game, and then a line for each row or small board that is not empty.
    pub fn describe_board(&self, position: &Position) -> Vec<String> {
        let mut lines = vec![self.game_so_far(position)];
        let small_boards = position.regions();
        if small_boards.is_empty() {
            let rows = position.cells().filter(|cell| cell.column() == 0).map(BoardPart::Row);
            for row in rows.filter(|row| !row.is_empty(position)) {
                lines.push(self.describe_part(row, position));
            }
        }
        for Region { centre, state } in small_boards {
            let part = BoardPart::SmallBoard(centre);
            match state {
                RegionState::Won(mark) => lines.push(self.finished_board(centre, Some(mark))),
                RegionState::Full => lines.push(self.finished_board(centre, None)),
                RegionState::Playable | RegionState::Waiting => {
                    if !part.is_empty(position) {
                        lines.push(self.describe_part(part, position));
                    }
                }
            }
        }
        lines
    }

    /// `played`, which announces the last move of `position`, and then what that move did.
    pub fn announcement(&self, played: &Message, position: &Position) -> String {
        let mut sentences = vec![self.message(played)];
        for consequence in Consequence::of_last_move(position) {
            sentences.push(self.consequence(consequence));
        }
        self.join(&sentences)
    }

    /// What is in `part`, given each side that has marks there and their cells.
    fn contents(&self, part: BoardPart, marks: &[(Mark, Vec<Cell>)]) -> String {
        let name = match part {
            BoardPart::Cell(cell) => {
                let content =
                    marks.first().map_or(self.pick("free", "空位"), |&(mark, _)| self.side(mark));
                return say!(self, "{cell} is {content}.", "{cell}是{content}。");
            }
            BoardPart::Whole => say!(self, "On the board", "棋盘上"),
            BoardPart::Row(cell) => {
                let row = cell.row() + 1;
                say!(self, "Row {row}", "第{row}行")
            }
            BoardPart::Column(cell) => {
                let column = cell.letter();
                say!(self, "Column {column}", "{column}列")
            }
            BoardPart::Beside(_) => say!(self, "Next to it", "紧挨着的"),
            BoardPart::TwoFrom(_) => say!(self, "Two away", "隔一格的"),
            BoardPart::SmallBoard(centre) => {
                let board = self.board_name(centre);
                say!(self, "The {board} board", "{board}棋盘")
            }
        };
        if marks.is_empty() {
            return say!(self, "{name}: no marks.", "{name}：没有棋子。");
        }
        let mut clauses = Vec::new();
        for (mark, cells) in marks {
            let side = self.side(*mark);
            let cells = cell_names(cells).join(self.pick(", ", "、"));
            clauses.push(say!(self, "{side} on {cells}", "{side}在{cells}"));
        }
        self.value_sentence(&name, &clauses.join(self.pick("; ", "；"))).to_string()
    }

    fn consequence(&self, consequence: Consequence) -> String {
        match consequence {
            Consequence::Completes(line) => {
                let line = self.line_name(line);
                say!(self, "That completes {line}.", "{line}连成一线。")
            }
            Consequence::Threatens(Threat { line, cell, .. }) => {
                let line = self.line_name(line);
                say!(
                    self,
                    "That threatens to complete {line} at {cell}.",
                    "再下{cell}，{line}就连成了。"
                )
            }
            Consequence::OpenThree(Line { from, to, .. }) => say!(
                self,
                "That makes an open three from {from} to {to}.",
                "{from}到{to}形成活三。"
            ),
            Consequence::TakesBoard(cell) => {
                let board = self.board_name(cell);
                say!(self, "That takes the {board} board.", "拿下了{board}棋盘。")
            }
            Consequence::ThreatensBoard(cells) => {
                let cells = self.cell_list(&cells, "or");
                say!(
                    self,
                    "That threatens to take its board at {cells}.",
                    "再下{cells}就能拿下这个小棋盘。"
                )
            }
            Consequence::Forks(cells) => {
                let cells = self.cell_list(&cells, "and");
                say!(self, "That threatens to win at {cells}.", "再下{cells}都能赢。")
            }
            Consequence::CompletesBoards(line) => {
                let from = self.board_name(line.from);
                let to = self.board_name(line.to);
                say!(
                    self,
                    "That makes three boards in a row, from {from} to {to}.",
                    "从{from}到{to}，三个小棋盘连成一线。"
                )
            }
        }
    }

    fn game_so_far(&self, position: &Position) -> String {
        let game = self.game_name(position.rules());
        let last = position.size().last();
        let moves = self.move_count(position.moves().len());
        say!(
            self,
            "{game}, from a1 to {last}, after {moves}.",
            "{game}，从 a1 到 {last}，已下 {moves}。"
        )
    }

    /// A small board that `winner` took, or that filled up with no winner.
    pub(super) fn finished_board(&self, centre: Cell, winner: Option<Mark>) -> String {
        let board = self.board_name(centre);
        match winner.map(|mark| self.side(mark)) {
            Some(side) => {
                say!(self, "The {board} board: won by {side}.", "{board}棋盘：已被{side}拿下。")
            }
            None => say!(self, "The {board} board: full.", "{board}棋盘：已下满。"),
        }
    }
}
