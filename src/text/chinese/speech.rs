//! The board in short sentences.

use super::{Chinese, board_name, cell_list, coach::line_name, spaced};
use crate::{
    engine::{Cell, Consequence, Mark, Position},
    text::{Place, SpeechWording, Wording},
};

impl SpeechWording for Chinese {
    fn contents(&self, place: Place, marks: &[(Mark, Vec<Cell>)]) -> String {
        let name = match place {
            Place::Cell(cell) => {
                return spaced(&format!(
                    "{cell}是{}。",
                    marks.first().map_or("空位", |&(mark, _)| self.side(mark))
                ));
            }
            Place::Whole => "棋盘上".into(),
            Place::Row(cell) => format!("第{}行", cell.row() + 1),
            Place::Column(cell) => format!("{}列", cell.letter()),
            Place::Beside(_) => "紧挨着的".into(),
            Place::TwoFrom(_) => "隔一格的".into(),
            Place::SmallBoard(centre) => format!("{}棋盘", board_name(centre)),
        };
        let side = |(mark, cells): &(Mark, Vec<Cell>)| {
            format!(
                "{}在{}",
                self.side(*mark),
                Vec::from_iter(cells.iter().map(Cell::to_string)).join("、")
            )
        };
        spaced(&match marks {
            [] => format!("{name}：没有棋子。"),
            _ => format!("{name}：{}。", Vec::from_iter(marks.iter().map(side)).join("；")),
        })
    }

    fn consequence(&self, consequence: Consequence) -> String {
        spaced(&match consequence {
            Consequence::Completes(it) => format!("{}连成一线。", line_name(it)),
            Consequence::Threatens(threat) => {
                format!("再下{}，{}就连成了。", threat.cell, line_name(threat.line))
            }
            Consequence::OpenThree(it) => format!("{}到{}形成活三。", it.from, it.to),
            Consequence::TakesBoard(cell) => format!("拿下了{}棋盘。", board_name(cell)),
            Consequence::ThreatensBoard(cells) => {
                format!("再下{}就能拿下这个小棋盘。", cell_list(&cells))
            }
            Consequence::Forks(cells) => format!("再下{}都能赢。", cell_list(&cells)),
            Consequence::CompletesBoards(it) => {
                format!("从{}到{}，三个小棋盘连成一线。", board_name(it.from), board_name(it.to))
            }
        })
    }

    fn game_so_far(&self, position: &Position) -> String {
        let (game, moves) = (self.game_name(position.rules()), position.moves().len());
        format!("{game}，从 a1 到 {}，已下 {moves} 手。", position.size().last())
    }

    fn finished_board(&self, centre: Cell, winner: Option<Mark>) -> String {
        let state =
            winner.map_or("已下满".into(), |mark| format!("已被{}拿下", self.side(mark)));
        spaced(&format!("{}棋盘：{state}。", board_name(centre)))
    }
}
