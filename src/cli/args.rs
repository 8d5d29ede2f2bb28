//! The flags and subcommands.

use std::{env, ffi::OsString, path::PathBuf};

use clap::{
    Args, Command, CommandFactory, Parser,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};
use clap_complete::Shell;
use jiff::civil::Date;
use strum::VariantArray;

use crate::{
    engine::{Level, Rules},
    language::Language,
    session::{First, LevelChoice},
};

fn parse_date(text: &str) -> Result<Date, &'static str> {
    text.trim().parse().map_err(|_| "expected a real date, written like 2026-12-25")
}

fn game_help() -> String {
    format!("{} or any WxHxK", Rules::NAMED.map(|(name, _)| name).join(", "))
}

const EXAMPLES: &str = "\
Examples:
  sanziqi                             open the menu
  sanziqi --level hard --first you    start a game at once
  sanziqi --game gomoku               five in a row on 15x15
  sanziqi --game gomoku --level auto  an opponent that finds your level
  sanziqi open --file game.txt        play on from a move list, or review it
  sanziqi puzzle                      find a forced win
  sanziqi puzzle --daily              today's puzzle, the same for everyone
  sanziqi move a1 b2 c3               print the computer's next move
  sanziqi analyze --json a1           print the worth of every move

A cell is a column letter and a row number, like a1. Row 1 is at the top,
except on the full screen's boards of stones, such as gomoku's.
SANZIQI_HOME names the folder for saved data. NO_COLOR turns colour off.";

/// Tic-tac-toe for the terminal, from 3x3 to gomoku, with an opponent at your level and a coach
#[derive(Parser)]
#[command(name = "sanziqi", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub play: PlayOptions,
    #[command(flatten)]
    pub display: DisplayOptions,
}

#[derive(Args, Default, PartialEq)]
pub struct PlayOptions {
    #[arg(long, help = game_help())]
    pub game: Option<Rules>,
    /// How well the computer plays; auto follows your results
    #[arg(long, ignore_case = true, value_parser = one_of(&LevelChoice::ALL, LevelChoice::name))]
    pub level: Option<LevelChoice>,
    /// Start a game at once, with this side first
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = one_of(First::VARIANTS, First::name))]
    pub first: Option<First>,
    /// Start a game for two people at once
    #[arg(long, conflicts_with = "first")]
    pub two_players: bool,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub interface: InterfaceOptions,
    /// Leave the mouse to the terminal
    #[arg(long)]
    pub no_mouse: bool,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct InterfaceOptions {
    /// Play in lines of text, without the full screen
    #[arg(long)]
    pub plain: bool,
    /// Plain mode with no drawing, for screen readers: moves are announced
    #[arg(long)]
    pub no_board: bool,
}

#[derive(Args, Clone, Copy)]
pub struct DisplayOptions {
    /// Use only ASCII characters (with --lang zh, for all but the words)
    #[arg(long, global = true, display_order = 100)]
    pub ascii: bool,
    /// The language of the interface
    #[arg(long, global = true, display_order = 100, ignore_case = true)]
    #[arg(value_parser = one_of(Language::VARIANTS, Language::code))]
    pub lang: Option<Language>,
}

// A subcommand's flags are set up only if it is used, so that the game starts sooner.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Subcommand {
    /// Print the cell that the computer plays after MOVES
    #[command(after_help = "Example:\n  sanziqi move --game gomoku --time 200 h8 h9 i8")]
    Move {
        #[command(flatten)]
        query: Query,
        /// How well the computer plays
        #[arg(long, default_value_t = Level::Expert, ignore_case = true)]
        #[arg(value_parser = fixed_level())]
        level: Level,
        /// Play at this step of Auto, from 1, in place of a level
        #[arg(long, value_name = "N", conflicts_with = "level", allow_negative_numbers = true)]
        step: Option<i64>,
        /// Make the computer's choices repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Print the board after MOVES and the worth of every move
    #[command(after_help = "Example:\n  sanziqi analyze 1. a1 b1 2. b2")]
    Analyze {
        #[command(flatten)]
        query: Query,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
        /// Read the moves from a UTF-8 text file
        #[arg(long, value_name = "PATH", conflicts_with_all = ["moves", "batch"])]
        file: Option<PathBuf>,
    },
    /// Play on from MOVES, or review them if the game is finished
    #[command(
        after_help = "Examples:\n  sanziqi open --game gomoku h8i9j10\n  sanziqi open gomoku: h8 i9 j10"
    )]
    Open(OpenOptions),
    /// Solve a puzzle, or print one
    #[command(after_help = "Example:\n  sanziqi puzzle --game gomoku --moves 4")]
    Puzzle(PuzzleOptions),
    /// Print your results against the computer
    Stats {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a completion script for SHELL
    Completions { shell: Shell },
}

#[derive(Args)]
pub struct OpenOptions {
    #[arg(long, help = game_help())]
    pub game: Option<Rules>,
    /// How well the computer plays; auto follows your results
    #[arg(long, ignore_case = true, value_parser = one_of(&LevelChoice::ALL, LevelChoice::name))]
    pub level: Option<LevelChoice>,
    /// Play on with a friend, and not against the computer
    #[arg(long)]
    pub two_players: bool,
    #[command(flatten)]
    pub interface: InterfaceOptions,
    /// Read the moves from a UTF-8 text file
    #[arg(long, value_name = "PATH", conflicts_with = "moves")]
    pub file: Option<PathBuf>,
    /// The moves so far, X first, such as: a1 b2 c3
    #[arg(required_unless_present = "file")]
    pub moves: Vec<String>,
}

#[derive(Args)]
pub struct PuzzleOptions {
    /// Today's puzzle, or that of a date such as 2026-12-25
    #[arg(
        long,
        value_name = "DATE",
        require_equals = true,
        value_parser = parse_date,
        conflicts_with_all = ["game", "moves", "seed"]
    )]
    pub daily: Option<Option<Date>>,
    #[arg(long, default_value_t, help = game_help())]
    pub game: Rules,
    /// Your own moves, the winning one included
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub moves: Option<i64>,
    /// The same seed gives the same puzzle
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub interface: InterfaceOptions,
    /// Print it and its solutions as one line of JSON
    #[arg(long, conflicts_with_all = ["plain", "no_board"])]
    pub json: bool,
}

// The position or positions that a subcommand is asked about. A doc comment would replace the
// subcommand's own description in its help.
#[derive(Args)]
pub struct Query {
    #[arg(long, help = game_help() + " [default: classic]")]
    pub game: Option<Rules>,
    /// The most that one position may take, in milliseconds; with --seed and in a review, the
    /// work that a modest machine does in that time
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = parse_milliseconds)]
    pub time: u32,
    /// Read one game a line from standard input, and answer each on a line
    #[arg(long, conflicts_with = "moves")]
    pub batch: bool,
    /// The moves so far, X first, such as: a1 b2 c3
    pub moves: Vec<String>,
}

fn parse_milliseconds(text: &str) -> Result<u32, &'static str> {
    match text.parse() {
        Ok(0) | Err(_) => Err("give a whole number of milliseconds, 1 or more"),
        Ok(milliseconds) => Ok(milliseconds),
    }
}

/// A parser that also lists its choices for `--help` and for completions.
fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let names = all.iter().map(|&choice| name(choice));
    PossibleValuesParser::new(names).try_map(move |given| {
        let is_given = |choice: &T| name(*choice).eq_ignore_ascii_case(&given);
        all.iter().copied().find(is_given).ok_or("no such choice")
    })
}

/// Auto is let through only to be refused with advice.
fn fixed_level() -> impl TypedValueParser<Value = Level> {
    let names = LevelChoice::ALL
        .map(|choice| PossibleValue::new(choice.name()).hide(choice == LevelChoice::Auto));
    PossibleValuesParser::new(names).try_map(|given| {
        given.parse().map_err(|_| "move reads no saved games, so name a step of Auto with --step N")
    })
}

impl Arguments {
    /// Parses the process's arguments. Flags for playing would be ignored before a subcommand,
    /// so they are refused there.
    pub fn read() -> Result<Self, clap::Error> {
        let arguments = Self::try_parse_from(env::args_os().map(hide_quoted_game))?;
        if arguments.command.is_some() && arguments.play != PlayOptions::default() {
            let advice = "put the subcommand first, and after it only the flags in its --help";
            return Err(Self::command().error(ErrorKind::ArgumentConflict, advice));
        }
        Ok(arguments)
    }
}

/// The game prints lists like `--game classic a1 b2`. Given as one argument, that would be taken
/// for an unknown flag, which a space in front prevents.
fn hide_quoted_game(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(list) if list.starts_with("--game") && list.contains(' ') => format!(" {list}").into(),
        _ => argument,
    }
}

/// The command for generating completions, with the named games as the values of `--game`. The
/// real parser cannot list its values, because it also takes any size.
pub fn for_completions() -> Command {
    let offer_games = |command: Command| {
        let games = Rules::NAMED.map(|(name, _)| name);
        command.mut_args(|arg| if arg.get_id() == "game" { arg.value_parser(games) } else { arg })
    };
    let mut command = Arguments::command();
    command.build();
    offer_games(command).mut_subcommands(offer_games)
}
