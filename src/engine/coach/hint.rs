//! A best move, what it does and what it leads to.

use super::{
    annotations::{Annotations, SHOWN_PLIES, drawable},
    eval::Eval,
    explain::explain,
    reason::Reason,
    window,
};
use crate::engine::{Analysis, Cell, Mark, Outcome, Position, Size, Value};

/// From these chances, it is worth showing how the attack would go on.
const WELL_AHEAD: u8 = 65;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub mover: Mark,
    pub cell: Cell,
    pub reason: Option<Reason>,
    pub outlook: Outlook,
    /// The play from this move on, where that is a forced win and the reason does not show it all.
    line: Vec<Cell>,
    /// The next few moves, where nothing is proven and the mover is well ahead.
    pub expected: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// Within so many of the mover's own moves.
    Win {
        turns: u16,
    },
    /// The same, and every move but the last is a four.
    WinByFours {
        turns: u16,
    },
    Draw,
    /// Every other move loses.
    OnlyDraw,
    Loss,
    Estimate(u8),
}

impl From<Eval> for Outlook {
    fn from(eval: Eval) -> Self {
        match eval {
            Eval::Proven(win @ Value::Win { .. }) => Self::Win { turns: win.turns() },
            Eval::Proven(Value::Draw) => Self::Draw,
            Eval::Proven(Value::Loss { .. }) => Self::Loss,
            Eval::Estimate(percent) => Self::Estimate(percent),
        }
    }
}

impl Hint {
    /// None if the game is over.
    pub fn from_analysis(position: &Position, analysis: &Analysis) -> Option<Self> {
        let analysis = &analysis.with_repetitions(position);
        let (cell, reason) = clearest(position, analysis)?;
        let eval = Eval::or_even(analysis, cell);
        let line = if analysis.best() == Some(cell) { analysis.line() } else { &[] };
        let mut hint = Self::new(position, cell, reason, eval, line);
        if hint.outlook == Outlook::Draw
            && analysis.moves().count() > 1
            && analysis.playable().eq([cell])
        {
            hint.outlook = Outlook::OnlyDraw;
        }
        Some(hint)
    }

    /// For a move whose worth is known some other way.
    pub(super) fn for_move(position: &Position, cell: Cell, eval: Eval) -> Self {
        Self::new(position, cell, explain(position, cell, &[]), eval, &[])
    }

    fn new(
        position: &Position,
        cell: Cell,
        reason: Option<Reason>,
        eval: Eval,
        line: &[Cell],
    ) -> Self {
        let outlook = match eval.is_win() && is_win_by_fours(position, line) {
            true => Outlook::WinByFours { turns: line.len().div_ceil(2) as u16 },
            false => eval.into(),
        };
        // What a move costs is no reason for playing it.
        let reason = reason.filter(|it| !(eval.is_win() && matches!(it, Reason::MustAvoid(_))));
        let is_ahead = matches!(eval, Eval::Estimate(WELL_AHEAD..));
        let expected = line.iter().copied().take(if is_ahead { SHOWN_PLIES } else { 0 }).collect();
        let is_long_win = eval.is_win() && line.len() > 3;
        let line = if is_long_win { drawable(position, line) } else { Vec::new() };
        Self { mover: position.to_move(), cell, reason, outlook, line, expected }
    }

    /// With what a later search has shown the move to be worth.
    pub(super) fn with_eval(self, eval: Eval) -> Self {
        match self.outlook {
            Outlook::Estimate(_) => Self { outlook: eval.into(), ..self },
            _ => self,
        }
    }

    /// With the move starred, as one to play.
    pub fn annotations(&self) -> Annotations {
        let starred = Vec::from_iter(self.line.is_empty().then_some(self.cell));
        Annotations { starred, ghosts: self.line.clone(), ..self.evidence() }
    }

    /// With the move as a ghost, as one to expect.
    pub fn annotations_as_reply(&self) -> Annotations {
        let lines = [&self.line, &self.expected].into_iter();
        let ghosts = lines
            .max_by_key(|it| it.len())
            .filter(|it| !it.is_empty())
            .cloned()
            .unwrap_or(vec![self.cell]);
        Annotations { ghosts, ..self.evidence() }
    }

    /// For the board on which the move has been played.
    pub fn annotations_once_played(&self) -> Annotations {
        Annotations { ghosts: self.line.iter().skip(1).copied().collect(), ..self.evidence() }
    }

    fn evidence(&self) -> Annotations {
        self.reason.as_ref().map(Reason::annotations).unwrap_or_default()
    }
}

/// Of the moves that are as good as the best, the one with most to teach.
fn clearest(position: &Position, analysis: &Analysis) -> Option<(Cell, Option<Reason>)> {
    let explained = |cell| (cell, explain(position, cell, analysis.threat()));
    let best = explained(analysis.best()?);
    let is_rule = |(_, reason): &(Cell, Option<Reason>)| matches!(reason, Some(Reason::Follows(_)));
    let is_defence =
        |(_, reason): &(Cell, Option<Reason>)| reason.as_ref().is_some_and(Reason::is_defence);
    let other = match analysis.value() {
        Some(Value::Draw) if position.size() == Size::CLASSIC || best.1.is_none() => {
            let draws = analysis.moves().filter(|&(_, value)| value == Some(Value::Draw));
            let draws = draws.map(|(cell, _)| explained(cell));
            draws.min_by_key(|it| (!is_rule(it), it.1.is_none()))
        }
        // A search that is lost puts off the end with idle fours, where a person would block.
        Some(Value::Loss { .. }) if !is_defence(&best) => {
            analysis.threat().first().copied().map(explained).filter(is_defence)
        }
        _ => None,
    };
    Some(other.unwrap_or(best))
}

/// Whether `line` wins at five in a row by two or more fours, so that every reply in it is forced.
fn is_win_by_fours(position: &Position, line: &[Cell]) -> bool {
    let (mover, mut position) = (position.to_move(), position.clone());
    let mut is_forcing = |&cell: &Cell| {
        let is_reply = position.to_move() != mover;
        let blocks_four = window::completion(&position, cell, mover).is_some();
        (!is_reply || blocks_four) && position.play(cell).is_ok()
    };
    line.len() > 3
        && line.iter().all(&mut is_forcing)
        && window::goal(&position) == 5
        && position.outcome() == Some(Outcome::Win(mover))
}
