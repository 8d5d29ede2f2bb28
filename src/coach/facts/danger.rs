//! What the opponent would do if it were their move.

use super::{
    annotations::Annotations,
    pattern::{Pattern, PatternKind},
    stake::Stake,
    window,
};
use crate::engine::{Analysis, Cell, Mark, Position, RegionState, Threat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    /// A win at once, by any of these threats.
    Wins(Vec<Threat>),
    Attacks(Attack),
    TakesBoards(Vec<Threat>),
}

/// The first move of a forced win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    pub cell: Cell,
    /// What that move makes at five in a row, if it is an open three or better.
    pub pattern: Option<Pattern>,
}

impl Attack {
    pub fn at(position: &Position, cell: Cell, attacker: Mark) -> Self {
        Self { cell, pattern: Pattern::at(position, cell, attacker) }
    }

    /// What the first move makes, if that is two threats at once.
    pub fn double_threat(&self) -> Option<&Pattern> {
        self.pattern.as_ref().filter(|pattern| pattern.kind >= PatternKind::DoubleThree)
    }

    pub fn annotations(&self) -> Annotations {
        let lines = self.pattern.as_ref().map_or(&[][..], |pattern| &pattern.lines);
        Annotations::marking(lines, &[self.cell])
    }
}

impl Danger {
    pub fn in_analysis(position: &Position, analysis: &Analysis) -> Option<Self> {
        Self::of(position, analysis.threat().first().copied())
    }

    /// `threat` is the first move of the opponent's forced win, if a search has found one.
    pub fn of(position: &Position, threat: Option<Cell>) -> Option<Self> {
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
            return Some(Self::Wins(wins));
        }
        if !board_threats.is_empty() {
            return Some(Self::TakesBoards(board_threats));
        }
        Some(Self::Attacks(Attack::at(position, threat?, opponent)))
    }

    pub fn annotations(&self) -> Annotations {
        match self {
            Self::Wins(threats) | Self::TakesBoards(threats) => Annotations::of_threats(threats),
            Self::Attacks(attack) => attack.annotations(),
        }
    }
}

/// Whether taking the small board that holds `cell` would give `mark` three boards in a row.
fn is_last_board(position: &Position, cell: Cell, mark: Mark) -> bool {
    Stake::through(position, cell, mark).is_some_and(|stake| stake.taken == 2)
}
