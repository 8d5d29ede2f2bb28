//! English.

mod coach;
mod labels;
mod learn;
mod speech;

use Feedback::*;

use super::{InputError, Label, Message, Wording, Words, some_cells, written_out};
use crate::{
    controller::{Feedback, First, Player, Seat, Sides},
    engine::{
        Cell, DrawCause, IllegalMove, Kind, Level, Mark, Outcome, Region, Rules, Shape, Size,
    },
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
        labels::label(label)
    }

    fn message(&self, message: &Message) -> String {
        use Message::*;
        match message {
            ToMove(Player::You) => "Your turn.".into(),
            ToMove(player) => format!("{} to move.", self.subject(*player)),
            Played(player, cell) => format!("{} played {cell}.", self.subject(*player)),
            ToMoveIn(player, centre) => {
                let turn = self.message(&ToMove(*player));
                let place =
                    centre.map_or("any open".into(), |centre| format!("the {}", board(centre)));
                format!("{}, in {place} board.", turn.trim_end_matches('.'))
            }
            Beat(level) => format!("Well played! You beat {}.", self.level_name(*level)),
            HeldToDraw(level) => format!("You held {} to a draw.", self.level_name(*level)),
            WellPlayed(seat) => {
                format!("Well played, {}!", self.seat_name(*seat, Sides::TwoPlayers))
            }
            TryNextLevel { wins, level } => {
                format!("{wins} wins running! Press d to try {}.", self.level_name(level.next()))
            }
            Opens(seat) => format!("{} opens this game.", self.seat_name(*seat, Sides::TwoPlayers)),
            Oldest(mark, cell) => format!("{mark}'s oldest mark is {cell}."),
            Fading(cell) => format!("{cell} vanishes next."),
            WouldSend { cell, opponent, centre } => {
                let to =
                    centre.map_or("any open".into(), |centre| format!("the {}", board(centre)));
                format!("{cell} would send {opponent} to {to} board.")
            }
            PlayIn(centre) => {
                let (first, last) = Region::corners(*centre);
                format!("Play in the {} board, {first} to {last}.", board(*centre))
            }
            PlayAnywhere => "Play in any open board.".into(),
            Refused(cause) => self.input_error(cause),
            Feedback(feedback) => self.feedback(feedback),
            Resume { rules, level, moves } => {
                let (game, moves) = (self.game_name(*rules), count(*moves as u64, "move"));
                let level =
                    level.map_or(self.label(Label::TwoPlayers), |level| self.level_name(level));
                format!("Back to your game: {game}, {level}, {moves} in.")
            }
            AtMove { number, of } => format!("Review: move {number} of {of}"),
            Reviewing { done, of } => format!("Reviewing the game: {done} of {of} moves"),
            TooSmall { columns, rows } => format!("Window too small: needs {columns}x{rows}."),

            Record { games, wins, draws, losses } => {
                format!("{}: {wins} won, {draws} drawn, {losses} lost", count(*games, "game"))
            }
            UnbeatenRuns { current, best } => {
                format!("Unbeaten run: {current} now, {best} at best")
            }
            TwoPlayerGames(games) => format!("Two-player games: {games}"),

            MovePrompt(mark) => format!("Move for {mark}: "),
            HowToMove(Size::CLASSIC) => {
                "Type a cell: c2, or row and column 2 3, or a digit 1-9.".into()
            }
            HowToMove(_) => "Type a cell: c2, or row and column 2 3.".into(),
            NotAChoice(text) => format!("\"{text}\" is not one of the choices."),
            BadMove { number, cause, fits } => {
                let advice = fits.map(|game| {
                    format!(
                        " The list fits {game}: use --game {game}, or begin it with \"{game}:\"."
                    )
                });
                format!("move {number}: {}{}", self.input_error(cause), advice.unwrap_or_default())
            }
            GameIsOver => "the game is over, so there is no move to play".into(),

            NoHome => {
                "Nothing is being saved: no home folder. Set SANZIQI_HOME to name one.".into()
            }
            NotSaving { path, cause } => format!("Nothing is being saved in {path}: {cause}"),
            SlowDisk => "The disk is not answering, so saved data may be out of date.".into(),
            SetAside { path } => format!("A saved file was unreadable and is set aside as {path}"),
            NewerFile { path } => {
                format!("A newer version of sanziqi wrote {path}, so it is left untouched.")
            }
            DamagedLines { count: lines, too_long, path } => {
                let lines = count(*lines, "damaged line");
                let limit = if *too_long { " A line must be under 1 MiB." } else { "" };
                format!("Skipped {lines} in {path}.{limit} The other games count.")
            }
            NoLock { path, cause } => {
                format!("Cannot lock {path}, so play in one window at a time: {cause}")
            }
            UnknownSetting { key, path } => {
                format!("The \"{key}\" in {path} is not known, so the default is used.")
            }
            Replaced(game) => {
                format!("This game replaced another window's, which was {}", written_out(game))
            }
            NotSaved(game) => format!("Not saved: {}", written_out(game)),
        }
    }

    fn join(&self, sentences: &[String]) -> String {
        sentences.join(" ")
    }

    fn pair(&self, name: &str, value: &str) -> String {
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
            Kind::InARow(shape) => &format!(
                "The first to get {}{} in a row, across, down or diagonally, wins. A full board \
                 is a draw.",
                shape.goal(),
                if shape == Shape::CLASSIC { "" } else { " or more" },
            ),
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

    fn first_name(&self, first: First) -> &'static str {
        match first {
            First::You => "You",
            First::Computer => "Computer",
            First::Alternate => "Take turns",
        }
    }

    fn first_summary(&self, first: First) -> String {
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
    fn subject(&self, player: Player) -> String {
        match player {
            Player::You => "You".into(),
            Player::Computer => "The computer".into(),
            Player::Person(mark) => self.side(mark).into(),
        }
    }

    fn feedback(&self, feedback: &Feedback) -> String {
        match feedback {
            Illegal(cell, cause) => self.input_error(&InputError::Illegal(*cell, *cause)),
            NotYourTurn => "Wait for the computer's move.".into(),
            OldGameWaits => "Until you move, Continue has the old game.".into(),
            ReplacesGame => self.label(Label::ReplacesGame).into(),
            NoAnswersInExam => "The exam has no hints.".into(),
            NothingToUndo => "Nothing to undo.".into(),
            NothingToRedo => "Nothing to redo.".into(),
            TookBack(cells) => format!("Took back {}.", list(cells, "and")),
            Replayed(cells) => format!("Replayed {}.", list(cells, "and")),
            LevelIs(level) => format!("The level is now {}.", self.level_name(*level)),
            NoLevelWithTwoPlayers => "A game of two players has no level.".into(),
        }
    }

    fn input_error(&self, input_error: &InputError) -> String {
        match input_error {
            InputError::NotUtf8 => "That line is unreadable: it is not UTF-8 text.".into(),
            InputError::TooLong => "That line is too long: the limit is 64 KiB.".into(),
            InputError::NotACell(text) => {
                format!("\"{text}\" is unreadable: a cell looks like b2.")
            }
            InputError::NoColumn(text) => format!("{text} has no column. Type its letter first."),
            InputError::OffBoard(text, size) => {
                format!("{text} is off the board, which runs from a1 to {}.", size.last())
            }
            InputError::Sgf => "That is SGF, which is not read. Write the moves like h8 i9.".into(),
            InputError::Piskvork => {
                "That is a Piskvork file, which is not read. Write the moves like h8 i9.".into()
            }
            InputError::BareNumbers => {
                "On 3x3 a digit is a move, so move numbers need dots, like 1. a1 b2 2. c3.".into()
            }
            InputError::Pair(text) => {
                format!("{text} could be one move or two. Write a cell like c2.")
            }
            InputError::WrongMark(mark) => {
                format!("it is given to {mark}, but {} is to move.", mark.other())
            }
            InputError::AfterResult => "it comes after the result. Open one game at a time.".into(),
            InputError::OtherGame { named, flag } => {
                format!("The list is of {named}, but --game says {flag}.")
            }
            InputError::ListTooLong => {
                "That is too long for a move list: the limit is 1 MiB.".into()
            }
            InputError::Unreadable { path, cause } => format!("Cannot read {path}: {cause}"),
            InputError::FileNotUtf8(path) => format!("{path} is not UTF-8 text. Save it as UTF-8."),
            InputError::Illegal(cell, cause) => match *cause {
                IllegalMove::GameOver => format!("{cell} comes after the game is over."),
                IllegalMove::OffBoard => format!("{cell} is off the board."),
                IllegalMove::Taken => format!("{cell} is taken."),
                IllegalMove::StillTaken => {
                    format!("{cell} is still taken: its mark vanishes only after this move.")
                }
                IllegalMove::ClosedBoard => {
                    format!("{cell} is in a closed board. Play in any open one.")
                }
                IllegalMove::WrongBoard { centre } => {
                    format!("Not {cell}. {}", self.message(&Message::PlayIn(centre)))
                }
            },
        }
    }
}

fn board(centre: Cell) -> &'static str {
    const NAMES: [[&str; 3]; 3] = [
        ["top left", "top middle", "top right"],
        ["middle left", "centre", "middle right"],
        ["bottom left", "bottom middle", "bottom right"],
    ];
    NAMES.as_flattened().get(Region::number(centre)).unwrap_or(&"")
}

fn list(cells: &[Cell], conjunction: &str) -> String {
    let (mut names, more) = some_cells(cells);
    names.extend((more > 0).then(|| format!("{more} more")));
    match &names[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => names.concat(),
    }
}

fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
