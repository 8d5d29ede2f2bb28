//! The puzzle of each day. It depends on the date and the rules alone, and on no level's play.

use jiff::civil::{Date, Weekday};

use super::{board_key::BoardKey, puzzle::Puzzle};
use crate::{
    coach::{facts::window, hint::solver::Solver},
    engine::{Cell, Kind, Limit, Mark, Position, Random, Rules, Shape},
};

const MAX_GAMES: usize = 100_000;
/// No year has more of any one weekday.
const WEEKS: i64 = 53;
/// A board of up to this many cells has so few puzzles that chance alone would repeat them.
const SMALL_AREA: usize = 25;
/// A position with fewer moves is too bare to be a puzzle.
const MIN_MOVES: usize = 8;
/// Stones are played close together, so with fewer than this the same position would come again.
const MIN_STONES: usize = 16;
/// On a board of stones, a casual player looks at this many moves.
const MOVES_CONSIDERED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub date: Date,
    pub rules: Rules,
    pub turns: u16,
}

impl Daily {
    /// Classic and misère have too few puzzles to last a year.
    pub fn on(date: Date) -> Self {
        let (rules, turns) = match date.weekday() {
            Weekday::Monday => (Shape::FOUR_BY_FOUR.into(), 2),
            Weekday::Tuesday => (Kind::Vanishing.rules(), 2),
            Weekday::Wednesday => (Shape::FIVE_BY_FIVE.into(), 3),
            Weekday::Thursday => (Shape::GOMOKU.into(), 3),
            Weekday::Friday => (Kind::Ultimate.rules(), 3),
            Weekday::Saturday => (Shape::FIVE_BY_FIVE.into(), 4),
            Weekday::Sunday => (Shape::GOMOKU.into(), 4),
        };
        Self { date, rules, turns }
    }

    /// None if `limit` is stopped.
    pub fn puzzle(self, limit: &Limit) -> Option<Puzzle> {
        let day = i64::from((self.date - Date::MIN).get_days());
        let mut random = Random::from_seed(day as u64);
        let mut solver = Solver::new(limit);
        let min_moves = if self.rules.has_stones() { MIN_STONES } else { MIN_MOVES };
        for _ in 0..MAX_GAMES {
            if limit.is_stopped() {
                break;
            }
            let game = casual_game(self.rules, &mut random);
            for ply in min_moves..=game.moves().len() {
                let position = game.at_ply(ply);
                if is_for_week(&position, day / 7)
                    && let Some(puzzle) = Puzzle::at(position, self.turns, 1, &mut solver)
                {
                    return Some(puzzle);
                }
            }
        }
        None
    }
}

/// The positions of a small board are shared out among the weeks of a year, so none comes twice.
fn is_for_week(position: &Position, week: i64) -> bool {
    position.size().area() > SMALL_AREA
        || i64::from(BoardKey::of(position).0) % WEEKS == week % WEEKS
}

/// A game between two casual players, up to where one of them could win at once.
fn casual_game(rules: Rules, random: &mut Random) -> Position {
    let mut position = Position::new(rules);
    // Vanishing never fills its board, so a game of it must be cut short.
    for _ in 0..2 * rules.size().area() {
        let next = casual_move(&position, random).and_then(|cell| position.after(cell));
        match next {
            Some(next) if next.outcome().is_none() => position = next,
            _ => break,
        }
    }
    position
}

/// Wins or blocks if it can, and otherwise plays at random. Among stones that would look absurd, so
/// there it takes the busiest of a few moves near the others.
fn casual_move(position: &Position, random: &mut Random) -> Option<Cell> {
    let mover = position.to_move();
    for mark in [mover, mover.other()] {
        if let Some(threat) = position.threats(mark).first() {
            return Some(threat.cell);
        }
    }
    let mut moves = position.legal_moves();
    if !position.rules().has_stones() {
        return random.pick(&moves);
    }
    let centre = [position.size().centre()];
    let anchors = if position.moves().is_empty() { &centre } else { position.moves() };
    moves.retain(|&cell| anchors.iter().any(|anchor| anchor.distance(cell) <= 1));
    let considered = (0..MOVES_CONSIDERED).filter_map(|_| random.pick(&moves));
    considered.max_by_key(|&cell| marks_in_line(position, cell))
}

/// How many marks of either side share an open line with `cell`. Fuller lines count for more.
fn marks_in_line(position: &Position, cell: Cell) -> usize {
    let others = usize::from(window::goal(position)) - 1;
    let windows = Mark::BOTH.into_iter().flat_map(|mark| window::windows(position, cell, mark));
    windows.map(|window| (others - window.gaps.len()).pow(2)).sum()
}
