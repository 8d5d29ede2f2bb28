//! The board in short sentences.

use super::{Chinese, board_name, cell_list, names::line_name, spaced};
use crate::{
    engine::{Cell, Consequence, Mark, Position},
    text::{Place, SpeechWording, Wording, cell_names},
};

impl SpeechWording for Chinese {
    fn contents(&self, place: Place, marks: &[(Mark, Vec<Cell>)]) -> String {
        let name = match place {
            Place::Cell(cell) => {
                let content = marks.first().map_or("空位", |&(mark, _)| self.side(mark));
                return spaced(&format!("{cell}是{content}。"));
            }
            Place::Whole => "棋盘上".into(),
            Place::Row(cell) => format!("第{}行", cell.row() + 1),
            Place::Column(cell) => format!("{}列", cell.letter()),
            Place::Beside(_) => "紧挨着的".into(),
            Place::TwoFrom(_) => "隔一格的".into(),
            Place::SmallBoard(centre) => format!("{}棋盘", board_name(centre)),
        };
        if marks.is_empty() {
            return spaced(&format!("{name}：没有棋子。"));
        }
        let mut clauses = Vec::new();
        for (mark, cells) in marks {
            clauses.push(format!("{}在{}", self.side(*mark), cell_names(cells).join("、")));
        }
        spaced(&format!("{name}：{}。", clauses.join("；")))
    }

    fn consequence(&self, consequence: Consequence) -> String {
        spaced(&match consequence {
            Consequence::Completes(line) => format!("{}连成一线。", line_name(line)),
            Consequence::Threatens(threat) => {
                format!("再下{}，{}就连成了。", threat.cell, line_name(threat.line))
            }
            Consequence::OpenThree(line) => format!("{}到{}形成活三。", line.from, line.to),
            Consequence::TakesBoard(cell) => format!("拿下了{}棋盘。", board_name(cell)),
            Consequence::ThreatensBoard(cells) => {
                format!("再下{}就能拿下这个小棋盘。", cell_list(&cells))
            }
            Consequence::Forks(cells) => format!("再下{}都能赢。", cell_list(&cells)),
            Consequence::CompletesBoards(line) => {
                let from = board_name(line.from);
                let to = board_name(line.to);
                format!("从{from}到{to}，三个小棋盘连成一线。")
            }
        })
    }

    fn game_so_far(&self, position: &Position) -> String {
        let game = self.game_name(position.rules());
        let moves = position.moves().len();
        format!("{game}，从 a1 到 {}，已下 {moves} 手。", position.size().last())
    }

    fn finished_board(&self, centre: Cell, winner: Option<Mark>) -> String {
        let board = board_name(centre);
        match winner {
            Some(mark) => spaced(&format!("{board}棋盘：已被{}拿下。", self.side(mark))),
            None => format!("{board}棋盘：已下满。"),
        }
    }
}
