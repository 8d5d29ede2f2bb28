//! Every public item, used as another crate would. Releases promise these, so this file may grow
//! and is never loosened.
#![cfg(test)]

use std::{
    collections::HashSet,
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
    process::ExitCode,
    str::FromStr,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use sanziqi::engine::{
    Analysis, Cell, DrawCause, IllegalMove, Level, Limit, Mark, Outcome, ParseCellError,
    ParseLevelError, ParseRulesError, Position, Random, ReplayError, Rules, Size, Value,
};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn position(game: &str, moves: &str) -> Position {
    let mut position = Position::new(game.parse().unwrap());
    moves.split_whitespace().for_each(|name| position.play(cell(name)).unwrap());
    position
}

/// Compiles only if each type has these traits, and those that every public type has.
macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {{
        fn check<T>()
        where
            T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
            T: $($bounds)+,
        {
        }
        $(check::<$type>();)+
    }};
}

const _: fn() = || {
    implement!(Limit, Random => Sized);
    implement!(Position => Eq);
    implement!(Analysis => Eq + Default);
    implement!(Outcome, DrawCause => Copy + Eq);
    implement!(Value => Copy + Ord);
    implement!(Position, Outcome, DrawCause, Size => Eq + Hash);
    implement!(ReplayError => Copy + Eq + Error);
    implement!(Mark => Copy + Eq + Hash + Display);
    implement!(Cell => Copy + Ord + Hash + Display + FromStr<Err = ParseCellError>);
    implement!(Level => Copy + Ord + Hash + Display + Default + FromStr<Err = ParseLevelError>);
    implement!(Rules => Copy + Ord + Hash + Display + Default + FromStr<Err = ParseRulesError>);
    implement!(IllegalMove, ParseCellError, ParseLevelError, ParseRulesError => Copy + Eq + Error);
};

const _: fn() -> ExitCode = sanziqi::run;

/// The functions that work in constants.
const _: fn(Cell) -> (u8, u8, Mark) = {
    const fn use_them(cell: Cell) -> (u8, u8, Mark) {
        (cell.column(), cell.row(), Mark::X.other())
    }
    use_them
};

/// The enums that can be matched without a wildcard.
const _: fn(Mark, Outcome, Value) = |mark, outcome, value| {
    let (Mark::X | Mark::O) = mark;
    let (Outcome::Win(_) | Outcome::Draw(_)) = outcome;
    let (Value::Win { plies: _ } | Value::Draw | Value::Loss { plies: _ }) = value;
};

#[test]
fn cells_and_marks() {
    assert_eq!((cell("C2").column(), cell("c2").row()), (2, 1));
    assert_eq!(format!("{:>4}{:>2}", cell("s19"), Mark::O.other()), " s19 X");
    assert!(cell("c1") < cell("a2"));
    assert_eq!("2c".parse::<Cell>(), Err(ParseCellError::Malformed));
    assert_eq!("a20".parse::<Cell>(), Err(ParseCellError::OutOfRange));
}

#[test]
fn rules_and_levels_by_name() {
    for name in ["classic", "vanishing", "misere", "ultimate", "4x4", "5x5", "gomoku", "7x6x4"] {
        assert_eq!(name.parse::<Rules>().unwrap().to_string(), name);
    }
    assert_eq!(("3x3x3".parse(), Rules::default()), (Ok(Rules::CLASSIC), Rules::CLASSIC));
    assert_eq!("chess".parse::<Rules>(), Err(ParseRulesError::Unknown));
    assert_eq!("20x3x3".parse::<Rules>(), Err(ParseRulesError::OutOfLimits));

    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    assert_eq!(levels.map(|level| level.to_string()), ["easy", "medium", "hard", "expert"]);
    assert!(levels.is_sorted() && Level::default() == Level::Medium);
    assert_eq!("HARD".parse(), Ok(Level::Hard));
    assert!(matches!("godlike".parse::<Level>(), Err(ParseLevelError { .. })));
}

#[test]
fn a_position_from_start_to_end() {
    let mut game = position("classic", "a1 a2 b1 b2");
    let moves: &[Cell] = game.moves();
    assert_eq!((game.rules(), moves.len(), game.to_move()), (Rules::CLASSIC, 4, Mark::X));
    assert_eq!([game.mark_at(cell("a2")), game.mark_at(cell("s9"))], [Some(Mark::O), None]);
    let legal: Vec<Cell> = game.legal_moves();
    assert_eq!(legal, ["c1", "c2", "a3", "b3", "c3"].map(cell));

    // The cells do not borrow the position.
    let cells = game.cells();
    assert_eq!((game.outcome(), game.play(cell("c1"))), (None, Ok(())));
    assert_eq!(cells.collect::<HashSet<Cell>>().len(), 9);
    assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));

    let full = position("classic", "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    assert_eq!(full.outcome(), Some(Outcome::Draw(DrawCause::NoMoves)));
    let lap = "a1 b1 c1 a2 c2 a3 b3 c3";
    let repeated = position("vanishing", &format!("{lap} {lap} a1 b1 c1 a2 c2 a3"));
    assert_eq!(repeated.outcome(), Some(Outcome::Draw(DrawCause::Repetition)));
}

#[test]
fn every_refusal() {
    for (game, moves, refused, cause) in [
        ("classic", "a1 a2 b1 b2 c1", "c3", IllegalMove::GameOver),
        ("classic", "", "d1", IllegalMove::OffBoard),
        ("classic", "a1", "a1", IllegalMove::Taken),
        ("vanishing", "a1 b1 c1 b2 b3 a2", "a1", IllegalMove::StillTaken),
        ("ultimate", "b1 d1 c1 g1 a1", "a2", IllegalMove::ClosedBoard),
        ("ultimate", "a1", "e5", IllegalMove::WrongBoard { centre: cell("b2") }),
    ] {
        assert_eq!(position(game, moves).play(cell(refused)), Err(cause));
    }
}

#[test]
fn analysis_and_the_computers_move() {
    let corner = position("classic", "a1");
    let stop = Arc::new(AtomicBool::new(false));
    for limit in [Limit::time(Duration::from_secs(9)), Limit::nodes(9_000_u64).with_stop(stop)] {
        let analysis = Analysis::of(&corner, &limit);
        assert_eq!((analysis.value(), analysis.best()), (Some(Value::Draw), Some(cell("b2"))));
        assert_eq!(analysis.value_of(cell("b1")), Some(Value::Loss { plies: 6_u16 }));
        let moves: Vec<(Cell, Option<Value>)> = analysis.moves().collect();
        assert_eq!((moves.len(), moves[0]), (8, (cell("b2"), Some(Value::Draw))));

        let random = &mut Random::from_seed(7_u64);
        assert_eq!(Level::Expert.choose(&corner, &limit, random), Some(cell("b2")));
        let over = position("classic", "a1 a2 b1 b2 c1");
        assert_eq!(Level::Easy.choose(&over, &limit, random), None);
        assert_eq!(Analysis::of(&over, &limit), Analysis::default());
    }
    let (win, loss) = (|plies| Value::Win { plies }, |plies| Value::Loss { plies });
    assert!([loss(2), loss(4), Value::Draw, win(3), win(1)].is_sorted());
}

#[test]
fn what_another_front_end_needs() {
    assert_eq!([Cell::at(2, 1), Cell::at(19, 0), Cell::at(0, 255)], [Some(cell("c2")), None, None]);
    let wide = position("7x6x4", "");
    assert_eq!([wide.size(), wide.rules().size()], [Size { columns: 7, rows: 6 }; 2]);
    assert_eq!(Level::ALL[..4], [Level::Easy, Level::Medium, Level::Hard, Level::Expert]);

    let moves = ["a1", "a2", "b1", "b2", "c1", "c2"].map(cell);
    let error = Position::replay(Rules::CLASSIC, &moves).unwrap_err();
    assert_eq!((error.ply, error.cause), (5, IllegalMove::GameOver));
    assert_eq!(error.to_string(), "move 6: the game is over");

    let mut game = Position::replay(Rules::CLASSIC, &moves[..5]).unwrap();
    assert_eq!(game.winning_lines(), [["a1", "b1", "c1"].map(cell)]);
    assert_eq!((game.undo(), game.winning_lines().len()), (Some(cell("c1")), 0));
    assert_eq!(HashSet::from([game, position("classic", "a1 a2 b1 b2"), wide]).len(), 2);
    assert_eq!(position("classic", "").undo(), None);
}

#[test]
fn chances_lines_and_threats() {
    let analysis = Analysis::of(&position("classic", "a1 b1 a2"), &Limit::nodes(0));
    assert_eq!((analysis.chance(), analysis.chance_of(cell("a1"))), (Some(0.0), None));
    assert_eq!((analysis.line()[0], analysis.line().len()), (cell("a3"), 4));
    assert_eq!(analysis.threat(), [cell("a3")]);
}

/// The traits of the types above that the first check leaves out.
const _: fn() = || {
    implement!(Size => Copy + Ord + Hash);
};

/// The exact signatures of what is otherwise only called, where inference would hide a change.
const _: fn() = || {
    let _: fn(u8, u8) -> Option<Cell> = Cell::at;
    let _: fn(Rules) -> Size = Rules::size;
    let _: fn(Rules, &[Cell]) -> Result<Position, ReplayError> = Position::replay;
    let _: fn(&Position) -> Size = Position::size;
    let _: fn(&Position) -> Vec<Vec<Cell>> = Position::winning_lines;
    let _: fn(&mut Position) -> Option<Cell> = Position::undo;
    let _: fn(&Analysis) -> Option<f64> = Analysis::chance;
    let _: fn(&Analysis, Cell) -> Option<f64> = Analysis::chance_of;
    let _: fn(&Analysis) -> &[Cell] = Analysis::line;
    let _: fn(&Analysis) -> &[Cell] = Analysis::threat;
    let _: &'static [Level] = Level::ALL;
    let _: fn(Size) -> (u8, u8) = |Size { columns, rows }| (columns, rows);
    let _: fn(ReplayError) -> (usize, IllegalMove) = |error| (error.ply, error.cause);
};

#[test]
fn sizes_sort_by_columns_and_then_rows() {
    let sizes = [(3, 4), (3, 5), (4, 3)].map(|(columns, rows)| Size { columns, rows });
    assert!(sizes.is_sorted());
}

#[test]
fn the_chances_of_proven_estimated_and_finished_positions() {
    let proven = Analysis::of(&position("classic", "a1 a2 b1 b2"), &Limit::nodes(0));
    let chances = ["c1", "c2", "c3"].map(|name| proven.chance_of(cell(name)));
    assert_eq!(chances, [Some(1.0), Some(0.5), Some(0.0)]);

    let estimated = Analysis::of(&position("gomoku", "h8 h9"), &Limit::nodes(2_000));
    assert_eq!(estimated.value(), None);
    assert!(estimated.chance().is_some_and(|chance| 0.0 < chance && chance < 1.0));
    assert_eq!(estimated.line().first().copied(), estimated.best());

    let finished = Analysis::of(&position("classic", "a1 a2 b1 b2 c1"), &Limit::nodes(0));
    assert_eq!(finished.chance(), None);
    assert!(finished.line().is_empty() && finished.threat().is_empty());
}
