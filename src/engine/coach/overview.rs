//! An analysis cut down to what a person can take in on a large board.

use super::{
    annotations::{Annotations, SHOWN_PLIES, drawable},
    eval::Eval,
    pattern::{Pattern, Term},
    window,
};
use crate::engine::{
    Analysis, Cell, Mark, Position, Region, RegionState, Threat, Value, rules::ultimate::has_line,
};

/// Up to this many cells, there is room to say what each move is worth.
const SMALL_AREA: usize = 25;
const BEST_MOVES: usize = 3;
/// How much of a forced win is shown.
const SHOWN_WIN_PLIES: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Overview {
    pub mover: Mark,
    pub standing: Eval,
    /// The best first. A losing move is here only if all lose.
    pub best: Vec<(Cell, Eval)>,
    /// There are more moves than those, and all of them lose.
    pub others_lose: bool,
    pub line: Vec<Cell>,
    pub danger: Option<Danger>,
}

/// What the opponent would do if it were their move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    Wins(Vec<Threat>),
    /// A forced win that begins with this pattern.
    Attacks(Pattern),
    /// A forced win that begins on this cell.
    Forces(Cell),
    TakesBoards(Vec<Threat>),
}

impl Overview {
    /// None on a small board, and if the game is over.
    pub fn of(position: &Position, analysis: &Analysis) -> Option<Self> {
        let first = analysis.best().filter(|_| position.size().area() > SMALL_AREA)?;
        let rated =
            analysis.moves().filter_map(|(cell, _)| Some((cell, Eval::of(analysis, cell)?)));
        let worthy = rated.filter(|&(cell, eval)| cell == first || !eval.is_loss());
        let best = Vec::from_iter(worthy.take(BEST_MOVES));
        let (playable, &(_, eval)) = (analysis.playable().count(), best.first()?);
        let mut line = drawable(position, analysis.line());
        let is_decided = analysis.value().and_then(Value::plies).is_some();
        line.truncate(if is_decided { SHOWN_WIN_PLIES } else { SHOWN_PLIES });
        Some(Self {
            mover: position.to_move(),
            others_lose: playable == best.len() && playable < analysis.moves().count(),
            // A drawing move does not rule out a winning one.
            standing: analysis
                .value()
                .map_or(Eval::Estimate(eval.percent().clamp(1, 99)), Eval::Proven),
            best,
            line,
            danger: danger(position, analysis),
        })
    }

    pub fn annotations(&self) -> Annotations {
        let marked = match &self.danger {
            Some(Danger::Wins(threats) | Danger::TakesBoards(threats)) => {
                Annotations::of_threats(threats)
            }
            Some(Danger::Attacks(Pattern { cell, lines, .. })) => {
                Annotations { targets: vec![*cell], lines: lines.clone(), ..Annotations::default() }
            }
            Some(Danger::Forces(cell)) => {
                Annotations { targets: vec![*cell], ..Annotations::default() }
            }
            None => Annotations::default(),
        };
        let starred = self.best.iter().map(|&(cell, _)| cell).collect();
        Annotations { starred, ghosts: self.line.clone(), ..marked }
    }
}

fn danger(position: &Position, analysis: &Analysis) -> Option<Danger> {
    let opponent = position.to_move().other();
    let is_open = |state| matches!(state, RegionState::Playable | RegionState::Waiting);
    let open = position.regions().into_iter().filter(|region| is_open(region.state));
    let takers = Vec::from_iter(
        open.filter_map(|it| window::takers(position, it.centre, opponent).first().copied()),
    );
    let mut wins = position.threats(opponent);
    wins.extend(takers.iter().filter(|it| is_last_board(position, it.cell, opponent)));
    if !wins.is_empty() {
        return Some(Danger::Wins(wins));
    } else if !takers.is_empty() {
        return Some(Danger::TakesBoards(takers));
    }
    let &cell = analysis.threat().first()?;
    let pattern = Pattern::at(position, cell, opponent)
        .filter(|it| window::goal(position) == 5 && it.term >= Term::OpenThree);
    Some(pattern.map_or(Danger::Forces(cell), Danger::Attacks))
}

/// Whether the small board that holds `cell` would give `mark` three in a row.
fn is_last_board(position: &Position, cell: Cell, mark: Mark) -> bool {
    let is_theirs =
        |region: &Region| region.contains(cell) || region.state == RegionState::Won(mark);
    has_line(
        position
            .regions()
            .into_iter()
            .filter(is_theirs)
            .map(|it| 1 << Region::number(it.centre))
            .sum(),
    )
}
