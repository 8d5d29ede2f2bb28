//! An analysis cut down to what a person can take in on a large board.

use super::{
    annotations::Annotations,
    eval::Eval,
    pattern::{Pattern, PatternKind},
    window,
};
use crate::engine::{
    Analysis, Cell, Mark, Position, Region, RegionState, Threat, rules::ultimate::has_line,
};

/// A board of up to this many cells has room to show every move's eval, and needs no overview.
const SMALL_AREA: usize = 25;
const BEST_MOVES: usize = 3;
/// How much of the expected play is listed.
const LISTED_PLIES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Overview {
    pub mover: Mark,
    /// The eval of the position, for the mover.
    pub standing: Eval,
    /// The best first. A losing move is here only if all lose.
    pub best: Vec<(Cell, Eval)>,
    /// There are more moves than those, and all of them lose.
    pub others_lose: bool,
    /// The start of the expected play.
    pub line: Vec<Cell>,
    pub danger: Option<Danger>,
}

/// What the opponent would do if it were their move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    /// A win at once, by any of these threats.
    Wins(Vec<Threat>),
    /// A forced win that begins with this pattern.
    Attacks(Pattern),
    /// A forced win that begins on this cell.
    Forces(Cell),
    TakesBoards(Vec<Threat>),
}

impl Overview {
    /// Returns `None` on a small board, and if the game is over.
    pub fn of(position: &Position, analysis: &Analysis) -> Option<Self> {
        if position.size().area() <= SMALL_AREA {
            return None;
        }
        let best_cell = analysis.best()?;
        let best: Vec<(Cell, Eval)> = Eval::of_each_move(analysis)
            .filter(|&(cell, eval)| cell == best_cell || !eval.is_loss())
            .take(BEST_MOVES)
            .collect();
        let &(_, best_eval) = best.first()?;
        let standing = match analysis.value() {
            Some(value) => Eval::Proven(value),
            // Even if the best move is proven to draw, an unproven move might win.
            None => Eval::Estimate(best_eval.percent().clamp(1, 99)),
        };
        let playable = analysis.playable().count();
        let others_lose = playable == best.len() && playable < analysis.moves().count();
        let line = analysis.line().iter().copied().take(LISTED_PLIES).collect();
        let danger = danger(position, analysis);
        Some(Self { mover: position.to_move(), standing, best, others_lose, line, danger })
    }

    pub fn annotations(&self) -> Annotations {
        let marked = match &self.danger {
            Some(Danger::Wins(threats) | Danger::TakesBoards(threats)) => {
                Annotations::of_threats(threats)
            }
            Some(Danger::Attacks(pattern)) => Annotations::marking(&pattern.lines, &[pattern.cell]),
            Some(Danger::Forces(cell)) => Annotations::marking(&[], &[*cell]),
            None => Annotations::default(),
        };
        let starred = self.best.iter().map(|&(cell, _)| cell).collect();
        // The expected line is not drawn: its numbers would pass for the ranks of these moves.
        Annotations { starred, ..marked }
    }
}

fn danger(position: &Position, analysis: &Analysis) -> Option<Danger> {
    let opponent = position.to_move().other();
    let board_threats: Vec<Threat> = position
        .regions()
        .into_iter()
        .filter(|region| matches!(region.state, RegionState::Playable | RegionState::Waiting))
        .filter_map(|region| window::board_threat(position, region.centre, opponent))
        .collect();
    let mut wins = position.threats(opponent);
    wins.extend(
        board_threats.iter().filter(|threat| is_last_board(position, threat.cell, opponent)),
    );
    if !wins.is_empty() {
        return Some(Danger::Wins(wins));
    }
    if !board_threats.is_empty() {
        return Some(Danger::TakesBoards(board_threats));
    }
    let &cell = analysis.threat().first()?;
    if window::is_five_in_a_row(position)
        && let Some(pattern) = Pattern::at(position, cell, opponent)
        && pattern.kind >= PatternKind::OpenThree
    {
        return Some(Danger::Attacks(pattern));
    }
    Some(Danger::Forces(cell))
}

/// Whether taking the small board that holds `cell` would give `mark` three boards in a row.
fn is_last_board(position: &Position, cell: Cell, mark: Mark) -> bool {
    let mut board_bits = 0;
    for region in position.regions() {
        if region.contains(cell) || region.state == RegionState::Won(mark) {
            board_bits |= 1 << Region::number(region.centre);
        }
    }
    has_line(board_bits)
}
