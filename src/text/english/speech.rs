//! The board in short sentences.

use super::{English, board_name, cell_list, coach::line_name, pluralize};
use crate::{
    engine::{Cell, Consequence, Mark, Position},
    text::{Place, SpeechWording, Wording},
};

impl SpeechWording for English {
    fn contents(&self, place: Place, marks: &[(Mark, Vec<Cell>)]) -> String {
        let name = match place {
            Place::Cell(cell) => {
                return format!(
                    "{cell} is {}.",
                    marks.first().map_or("free", |&(mark, _)| self.side(mark))
                );
            }
            Place::Whole => "On the board".into(),
            Place::Row(cell) => format!("Row {}", cell.row() + 1),
            Place::Column(cell) => format!("Column {}", cell.letter()),
            Place::Beside(_) => "Next to it".into(),
            Place::TwoFrom(_) => "Two away".into(),
            Place::SmallBoard(centre) => format!("The {} board", board_name(centre)),
        };
        let side = |(mark, cells): &(Mark, Vec<Cell>)| {
            format!(
                "{} on {}",
                self.side(*mark),
                Vec::from_iter(cells.iter().map(Cell::to_string)).join(", ")
            )
        };
        match marks {
            [] => format!("{name}: no marks."),
            _ => format!("{name}: {}.", Vec::from_iter(marks.iter().map(side)).join("; ")),
        }
    }

    fn consequence(&self, consequence: Consequence) -> String {
        match consequence {
            Consequence::Completes(it) => format!("That completes {}.", line_name(it)),
            Consequence::Threatens(threat) => {
                format!("That threatens to complete {} at {}.", line_name(threat.line), threat.cell)
            }
            Consequence::OpenThree(it) => {
                format!("That makes an open three from {} to {}.", it.from, it.to)
            }
            Consequence::TakesBoard(cell) => format!("That takes the {} board.", board_name(cell)),
            Consequence::ThreatensBoard(cells) => {
                format!("That threatens to take its board at {}.", cell_list(&cells, "or"))
            }
            Consequence::Forks(cells) => {
                format!("That threatens to win at {}.", cell_list(&cells, "and"))
            }
            Consequence::CompletesBoards(it) => format!(
                "That makes three boards in a row, from {} to {}.",
                board_name(it.from),
                board_name(it.to)
            ),
        }
    }

    fn game_so_far(&self, position: &Position) -> String {
        let (game, moves) =
            (self.game_name(position.rules()), pluralize(position.moves().len() as u64, "move"));
        format!("{game}, from a1 to {}, after {moves}.", position.size().last())
    }

    fn finished_board(&self, centre: Cell, winner: Option<Mark>) -> String {
        let state = winner.map_or("full".into(), |mark| format!("won by {}", self.side(mark)));
        format!("The {} board: {state}.", board_name(centre))
    }
}
