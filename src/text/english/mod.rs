//! English.

mod coach;
mod input_errors;
mod learn;
mod lessons;
mod messages;
mod names;
mod progress;
mod reasons;
mod speech;

use super::{Label, MAX_LISTED_CELLS, Message, Wording, Words, cell_names};
use crate::{
    controller::{First, Player, Seat, Sides},
    engine::{Cell, DrawCause, Kind, Level, Mark, Outcome, Region, Rules, Shape},
    language::Language,
};

pub struct English {
    /// What X and O are called.
    sides: [&'static str; 2],
}

pub static WITH_MARKS: English = English { sides: ["X", "O"] };
static WITH_STONES: English = English { sides: ["Black", "White"] };

impl Wording for English {
    fn for_board(&self, rules: Rules) -> Words {
        if rules.has_stones() { &WITH_STONES } else { &WITH_MARKS }
    }

    fn side(&self, mark: Mark) -> &'static str {
        self.sides[mark.index()]
    }

    fn label(&self, label: Label) -> &'static str {
        label.text(Language::English)
    }

    fn message(&self, message: &Message) -> String {
        self.sentence(message)
    }

    fn sentence_gap(&self) -> &'static str {
        " "
    }

    fn name_and_value(&self, name: &str, value: &str) -> String {
        format!("{name}: {value}")
    }

    fn game_name(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::InARow(Shape::CLASSIC) => "Classic".into(),
            Kind::InARow(Shape::GOMOKU) => "Gomoku".into(),
            Kind::InARow(_) => rules.to_string(),
            Kind::Vanishing => "Vanishing".into(),
            Kind::Misere => "Misere".into(),
            Kind::Ultimate => "Ultimate".into(),
        }
    }

    fn game_summary(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::InARow(Shape::CLASSIC) => "Three in a row wins.".into(),
            Kind::InARow(Shape::GOMOKU) => "Five or more in a row wins, on 15x15.".into(),
            Kind::InARow(shape) => format!("{} or more in a row wins.", shape.goal()),
            Kind::Vanishing => "Only your last three marks stay.".into(),
            Kind::Misere => "Three in a row loses.".into(),
            Kind::Ultimate => "Win three small boards in a row.".into(),
        }
    }

    fn game_rules(&self, rules: Rules) -> String {
        let rule = match rules.kind() {
            Kind::InARow(shape) => {
                let goal = shape.goal();
                let or_more = if shape == Shape::CLASSIC { "" } else { " or more" };
                &format!(
                    "The first to get {goal}{or_more} in a row, across, down or diagonally, wins. \
                     A full board is a draw."
                )
            }
            Kind::Vanishing => {
                "Three in a row wins, but your fourth mark removes your oldest, and only then is \
                 the board judged. The fading mark's cell is still taken on that move. The same \
                 position for the third time is a draw."
            }
            Kind::Misere => "Whoever makes three in a row loses. A full board is a draw.",
            Kind::Ultimate => {
                "Three in a row wins a small board, and three small boards in a row win the game. \
                 The place of your mark within its small board picks the board for the reply. A \
                 won or full board is closed, and a player sent there may play in any open one. \
                 With none open, it is a draw."
            }
        };
        let [x, o] = self.sides;
        format!("{x} and {o} take turns, {x} first. {rule}")
    }

    fn level_name(&self, level: Level) -> &'static str {
        match level {
            Level::Easy => "Easy",
            Level::Medium => "Medium",
            Level::Hard => "Hard",
            Level::Expert => "Expert",
        }
    }

    fn level_summary(&self, level: Level, rules: Rules) -> &'static str {
        match level {
            Level::Easy => "Plays at random.",
            Level::Medium => "Sees one move ahead, and no further.",
            Level::Hard => "Sees most traps, but can be beaten.",
            Level::Expert if rules.expert_is_unbeatable() => "Unbeatable. Can you hold the draw?",
            Level::Expert => "Plays the best move that it can find.",
        }
    }

    fn first_mover_name(&self, first: First) -> &'static str {
        match first {
            First::You => "You",
            First::Computer => "Computer",
            First::Alternate => "Take turns",
        }
    }

    fn first_mover_summary(&self, first: First) -> String {
        let [x, o] = self.sides;
        match first {
            First::You => format!("You play {x} and open every game."),
            First::Computer => format!("The computer opens as {x}. You play {o}."),
            First::Alternate => "Swap sides after every game.".into(),
        }
    }

    fn seat_name(&self, seat: Seat, sides: Sides) -> &'static str {
        match (sides, seat) {
            (Sides::Computer { .. }, Seat::First) => "You",
            (Sides::Computer { .. }, Seat::Second) => "Computer",
            (Sides::TwoPlayers, Seat::First) => "Player 1",
            (Sides::TwoPlayers, Seat::Second) => "Player 2",
        }
    }

    fn result(&self, outcome: Outcome, sides: Sides) -> String {
        let Outcome::Win(winner) = outcome else { return "It's a draw".into() };
        match sides.player(winner) {
            Player::You => "You win".into(),
            Player::Computer => "Computer wins".into(),
            Player::Person(mark) => format!("{} wins", self.side(mark)),
        }
    }

    fn result_cause(&self, outcome: Outcome, rules: Rules) -> Option<String> {
        match (outcome, rules.kind()) {
            (Outcome::Draw(DrawCause::Repetition), _) => Some(" by repetition".into()),
            (Outcome::Win(winner), Kind::Misere) => {
                Some(format!(": {} made a line", winner.other()))
            }
            _ => None,
        }
    }
}

impl English {
    /// `player` as the subject that begins a sentence.
    fn subject(&self, player: Player) -> String {
        match player {
            Player::You => "You".into(),
            Player::Computer => "The computer".into(),
            Player::Person(mark) => self.side(mark).into(),
        }
    }
}

/// Where a small board lies in the whole, given any of its cells.
fn board_name(cell: Cell) -> &'static str {
    const NAMES: [[&str; 3]; 3] = [
        ["top left", "top middle", "top right"],
        ["middle left", "centre", "middle right"],
        ["bottom left", "bottom middle", "bottom right"],
    ];
    NAMES.as_flattened().get(Region::number(cell)).unwrap_or(&"")
}

/// "a1, b2 and c3", where `conjunction` is "and".
fn cell_list(cells: &[Cell], conjunction: &str) -> String {
    let mut names = cell_names(cells);
    if cells.len() > MAX_LISTED_CELLS {
        names.truncate(MAX_LISTED_CELLS);
        names.push(format!("{} more", cells.len() - MAX_LISTED_CELLS));
    }
    match names.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// "1 move" or "2 moves", where `noun` is "move".
fn pluralize(count: u64, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
