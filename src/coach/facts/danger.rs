//! What the opponent would do if it were their move.

use super::{annotations::Annotations, pattern::Pattern, stake::Stake, window};
use crate::engine::{Analysis, Cell, Mark, Position, RegionState, Threat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    /// A win at once, by any of these threats.
    Wins(Vec<Threat>),
    Attacks(Pattern),
    TakesBoards(Vec<Threat>),
}

impl Danger {
    pub fn in_analysis(position: &Position, analysis: &Analysis) -> Option<Self> {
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
        let &start = analysis.threat().first()?;
        Some(Self::Attacks(Pattern::attack(position, start, opponent)))
    }

    pub fn attack(self) -> Option<Pattern> {
        if let Self::Attacks(attack) = self { Some(attack) } else { None }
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
