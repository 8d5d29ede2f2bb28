//! A best move, what it does and what it leads to.

use super::{
    annotations::{Annotations, drawable},
    eval::Eval,
    explain::explain,
    pattern::PatternKind,
    reason::Reason,
    window,
};
use crate::engine::{Analysis, Cell, Mark, Outcome, Position, Size, Value};

/// With at least these chances, in percent, a hint shows how the attack would go on.
const WELL_AHEAD: u8 = 65;
/// A win of at most this many plies is one threat or fork, which the reason shows in full.
const SHORT_WIN_PLIES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub mover: Mark,
    pub cell: Cell,
    pub reason: Option<Reason>,
    pub outlook: Outlook,
    /// How the attack goes on, if the mover is well ahead and the reason does not show it all.
    pub follow_up: Option<FollowUp>,
}

/// The two moves that are expected after a hint's. More would crowd the real pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FollowUp {
    pub reply: Cell,
    pub next: Cell,
    /// What `next` does, if that is to make a fork or, at gomoku, an open three or better.
    pub reason: Option<Reason>,
}

impl FollowUp {
    /// `line` starts with the hint's own move.
    fn in_line(position: &Position, line: &[Cell]) -> Option<Self> {
        let [first, reply, next, ..] = drawable(position, line)[..] else { return None };
        let before_next = position.after(first)?.after(reply)?;
        let reason = explain(&before_next, next, &[]);
        let reason = reason.filter(|reason| match reason {
            Reason::Makes(pattern) => pattern.kind >= PatternKind::OpenThree,
            _ => matches!(reason, Reason::Forks(_)),
        });
        Some(Self { reply, next, reason })
    }
}

/// What a move leads to for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// Within so many of the mover's own moves.
    Win {
        turns: u16,
    },
    /// A win in which each of the mover's moves but the last is a four.
    WinByFours {
        turns: u16,
    },
    Draw,
    /// Every other move loses.
    OnlyDraw,
    Loss,
    /// The expected score in percent.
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
    /// The move to suggest, unless the game is over.
    pub fn from_analysis(position: &Position, analysis: &Analysis) -> Option<Self> {
        let analysis = analysis.with_repetitions(position);
        let Explained { cell, reason } = clearest(position, &analysis)?;
        let eval = Eval::or_even(&analysis, cell);
        let line = if analysis.best() == Some(cell) { analysis.line() } else { &[] };
        let mut hint = Self::new(position, cell, reason, eval, line);
        let others_lose = analysis.moves().count() > 1 && analysis.playable().eq([cell]);
        if hint.outlook == Outlook::Draw && others_lose {
            hint.outlook = Outlook::OnlyDraw;
        }
        Some(hint)
    }

    /// A hint for a given move, whose eval is already known.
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
        let mut hint =
            Self { mover: position.to_move(), cell, reason, outlook: eval.into(), follow_up: None };
        // `MustAvoid` names a drawback of the move, which does not explain why it wins.
        if eval.is_win() && matches!(hint.reason, Some(Reason::MustAvoid(_))) {
            hint.reason = None;
        }
        if eval.is_win() && line.len() > SHORT_WIN_PLIES {
            hint.follow_up = FollowUp::in_line(position, line);
            if is_win_by_fours(position, line) {
                hint.outlook = Outlook::WinByFours { turns: line.len().div_ceil(2) as u16 };
            }
        } else if matches!(eval, Eval::Estimate(WELL_AHEAD..)) {
            // Moves that are only a guess are worth showing if they lead to a threat.
            let follow_up = FollowUp::in_line(position, line);
            hint.follow_up = follow_up.filter(|follow_up| follow_up.reason.is_some());
        }
        hint
    }

    /// Replaces an estimated outlook with `eval`, from a later search. A proven outlook stays.
    pub(super) fn with_eval(self, eval: Eval) -> Self {
        match self.outlook {
            Outlook::Estimate(_) => Self { outlook: eval.into(), ..self },
            _ => self,
        }
    }

    /// Shows the move as one to play: starred, or numbered with its follow-up.
    pub fn annotations(&self) -> Annotations {
        match self.follow_up {
            Some(_) => self.annotations_as_reply(),
            None => Annotations { starred: vec![self.cell], ..self.reason_annotations() },
        }
    }

    /// Shows the move as one to expect from the opponent, with its follow-up.
    pub fn annotations_as_reply(&self) -> Annotations {
        let mut annotations = self.annotations_once_played();
        annotations.ghosts.insert(0, self.cell);
        annotations
    }

    /// Shows the follow-up, on a board where the move has been played.
    pub fn annotations_once_played(&self) -> Annotations {
        let ghosts = match self.follow_up {
            Some(FollowUp { reply, next, .. }) => vec![reply, next],
            None => Vec::new(),
        };
        Annotations { ghosts, ..self.reason_annotations() }
    }

    pub(super) fn reason_annotations(&self) -> Annotations {
        self.reason.as_ref().map(Reason::annotations).unwrap_or_default()
    }
}

/// A move, and the reason that a hint would give for it.
struct Explained {
    cell: Cell,
    reason: Option<Reason>,
}

impl Explained {
    fn is_defence(&self) -> bool {
        self.reason.as_ref().is_some_and(Reason::is_defence)
    }
}

/// Of the moves that are as good as the best, the one with most to teach.
fn clearest(position: &Position, analysis: &Analysis) -> Option<Explained> {
    let explained = |cell| Explained { cell, reason: explain(position, cell, analysis.threat()) };
    let best = explained(analysis.best()?);
    let clearer = match analysis.value() {
        Some(Value::Draw) if position.size() == Size::CLASSIC || best.reason.is_none() => {
            let draws = analysis.moves().filter(|&(_, value)| value == Some(Value::Draw));
            // An opening rule teaches most, and any reason is better than none.
            draws.map(|(cell, _)| explained(cell)).min_by_key(|draw| match draw.reason {
                Some(Reason::Follows(_)) => 0,
                Some(_) => 1,
                None => 2,
            })
        }
        // In a lost position the search delays with pointless fours, where a person would block.
        Some(Value::Loss { .. }) if !best.is_defence() => {
            let block = analysis.threat().first().copied();
            block.map(explained).filter(Explained::is_defence)
        }
        _ => None,
    };
    Some(clearer.unwrap_or(best))
}

/// Whether `line` wins at five in a row, and each of the opponent's replies in it blocks a four.
fn is_win_by_fours(start: &Position, line: &[Cell]) -> bool {
    if !window::is_five_in_a_row(start) {
        return false;
    }
    let attacker = start.to_move();
    let mut position = start.clone();
    for &cell in line {
        let is_reply = position.to_move() != attacker;
        let blocks_four = window::completion(&position, cell, attacker).is_some();
        if (is_reply && !blocks_four) || position.play(cell).is_err() {
            return false;
        }
    }
    position.outcome() == Some(Outcome::Win(attacker))
}
