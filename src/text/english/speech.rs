//! The board in short sentences.

use super::{English, board_name, cell_list, names::line_name, pluralize};
use crate::{
    engine::{Cell, Consequence, Mark, Position},
    text::{Place, SpeechWording, Wording, cell_names},
};

impl SpeechWording for English {
    fn contents(&self, place: Place, marks: &[(Mark, Vec<Cell>)]) -> String {
        let name = match place {
            Place::Cell(cell) => {
                let content = marks.first().map_or("free", |&(mark, _)| self.side(mark));
                return format!("{cell} is {content}.");
            }
            Place::Whole => "On the board".into(),
            Place::Row(cell) => format!("Row {}", cell.row() + 1),
            Place::Column(cell) => format!("Column {}", cell.letter()),
            Place::Beside(_) => "Next to it".into(),
            Place::TwoFrom(_) => "Two away".into(),
            Place::SmallBoard(centre) => format!("The {} board", board_name(centre)),
        };
        if marks.is_empty() {
            return format!("{name}: no marks.");
        }
        let mut clauses = Vec::new();
        for (mark, cells) in marks {
            clauses.push(format!("{} on {}", self.side(*mark), cell_names(cells).join(", ")));
        }
        format!("{name}: {}.", clauses.join("; "))
    }

    fn consequence(&self, consequence: Consequence) -> String {
        match consequence {
            Consequence::Completes(line) => format!("That completes {}.", line_name(line)),
            Consequence::Threatens(threat) => {
                format!("That threatens to complete {} at {}.", line_name(threat.line), threat.cell)
            }
            Consequence::OpenThree(line) => {
                format!("That makes an open three from {} to {}.", line.from, line.to)
            }
            Consequence::TakesBoard(cell) => format!("That takes the {} board.", board_name(cell)),
            Consequence::ThreatensBoard(cells) => {
                format!("That threatens to take its board at {}.", cell_list(&cells, "or"))
            }
            Consequence::Forks(cells) => {
                format!("That threatens to win at {}.", cell_list(&cells, "and"))
            }
            Consequence::CompletesBoards(line) => {
                let from = board_name(line.from);
                let to = board_name(line.to);
                format!("That makes three boards in a row, from {from} to {to}.")
            }
        }
    }

    fn game_so_far(&self, position: &Position) -> String {
        let game = self.game_name(position.rules());
        let moves = pluralize(position.moves().len() as u64, "move");
        format!("{game}, from a1 to {}, after {moves}.", position.size().last())
    }

    fn finished_board(&self, centre: Cell, winner: Option<Mark>) -> String {
        let board = board_name(centre);
        match winner {
            Some(mark) => format!("The {board} board: won by {}.", self.side(mark)),
            None => format!("The {board} board: full."),
        }
    }
}
