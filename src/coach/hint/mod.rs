//! A best move, what it does and what it leads to.

pub mod eval;
pub mod findings;
pub mod overview;
pub mod planner;
pub mod short_win;
pub mod solver;

use eval::Eval;
use planner::{Judged, Planner};

use super::facts::{
    Gain, Reason,
    annotations::{Annotations, drawable},
    danger::Danger,
    explain::explain,
    pattern::PatternKind,
    window,
};
use crate::engine::{Analysis, Cell, Mark, Outcome, Position, Size, Value};

/// A win of at most this many plies is one threat or fork, which the reason shows in full.
const SHORT_WIN_PLIES: usize = 3;
/// How much of the expected play is listed.
pub(super) const LISTED_PLIES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub mover: Mark,
    pub cell: Cell,
    /// The weightiest first. Empty if the move is only the engine's choice.
    pub reasons: Vec<Reason>,
    /// The win that the opponent threatens, unless a reason names it.
    pub danger: Option<Danger>,
    pub outlook: Outlook,
    pub follow_up: Option<FollowUp>,
    /// The start of the expected play, this move first.
    pub line: Vec<Cell>,
}

/// The two moves that are expected after a hint's. More would crowd the real pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FollowUp {
    pub reply: Cell,
    pub next: Cell,
    /// What `next` does.
    pub reason: Option<Reason>,
}

impl FollowUp {
    /// `line` starts with the hint's own move.
    fn in_line(position: &Position, line: &[Cell]) -> Option<Self> {
        let [first, reply, next, ..] = drawable(position, line)[..] else { return None };
        let before_next = position.after(first)?.after(reply)?;
        let reason = explain(&before_next, next);
        let reason = reason.filter(|reason| {
            matches!(reason, Reason::Makes(_) | Reason::Forks(_) | Reason::Gains(Gain::Takes(_), _))
        });
        Some(Self { reply, next, reason })
    }

    /// What the mover gets from a threat once it has been answered: the reason to make it now.
    /// A defence is none, and neither is another lone four.
    fn after_threat(judged: Judged, planner: &mut Planner) -> Option<Self> {
        let line = drawable(judged.position, judged.line);
        let [first, reply, next, ..] = line[..] else { return None };
        let position = &judged.position.after(first)?.after(reply)?;
        let later = Judged { position, cell: next, line: &line[2..], danger: None, ..judged };
        let reason = planner.reasons(later).into_iter().next()?;
        let is_gain = match &reason {
            Reason::Makes(pattern) => pattern.kind != PatternKind::Four,
            other => !other.is_defence(),
        };
        is_gain.then_some(Self { reply, next, reason: Some(reason) })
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
    pub(super) fn from_analysis(
        position: &Position,
        analysis: &Analysis,
        planner: &mut Planner,
    ) -> Option<Self> {
        let analysis = analysis.with_repetitions(position);
        let cell = clearest(position, &analysis)?;
        let eval = Eval::or_even(&analysis, cell);
        let line = if analysis.best() == Some(cell) { analysis.line() } else { &[] };
        let danger = Danger::in_analysis(position, &analysis);
        let judged = Judged { position, cell, eval, line, danger: danger.as_ref() };
        let mut hint = Self::planned(judged, planner);
        let others_lose = analysis.moves().count() > 1 && analysis.playable().eq([cell]);
        if hint.outlook == Outlook::Draw && others_lose {
            hint.outlook = Outlook::OnlyDraw;
        }
        Some(hint)
    }

    /// A hint with its plan.
    pub(super) fn planned(judged: Judged, planner: &mut Planner) -> Self {
        let Judged { position, cell, eval, line, danger } = judged;
        let mut reasons = planner.reasons(judged);
        // `MustAvoid` names a drawback of the move, which does not explain why it wins.
        if eval.is_win() {
            reasons.retain(|reason| !matches!(reason, Reason::MustAvoid(_)));
        }
        let mut hint = Self {
            mover: position.to_move(),
            cell,
            reasons,
            danger: None,
            outlook: eval.into(),
            follow_up: None,
            line: line.iter().copied().take(LISTED_PLIES).collect(),
        };
        hint.danger = danger.filter(|danger| !hint.covers(danger)).cloned();

        let is_threat_alone = matches!(hint.reasons[..], [Reason::Makes(_) | Reason::Threatens(_)]);
        match eval {
            Eval::Proven(Value::Win { .. }) if line.len() > SHORT_WIN_PLIES => {
                hint.follow_up = FollowUp::in_line(position, line);
                if is_win_by_fours(position, line) {
                    hint.outlook = Outlook::WinByFours { turns: line.len().div_ceil(2) as u16 };
                }
            }
            Eval::Estimate(_) if is_threat_alone => {
                hint.follow_up = FollowUp::after_threat(judged, planner);
                // A threat is usually wasted if nothing follows, so by itself it is no reason.
                if hint.follow_up.is_none() {
                    hint.reasons.clear();
                }
            }
            // Moves that are only a guess are worth showing if they lead to a threat or a board.
            Eval::Estimate(_) if hint.reasons.is_empty() => {
                let follow_up = FollowUp::in_line(position, line);
                hint.follow_up = follow_up.filter(|follow_up| follow_up.reason.is_some());
            }
            _ => {}
        }
        hint
    }

    /// Whether `danger` needs no sentence: it is no win, or the first reason names it or ends it.
    fn covers(&self, danger: &Danger) -> bool {
        use Reason::*;
        match (danger, self.reasons.first()) {
            (Danger::TakesBoards(_), _) => true,
            (_, Some(Wins(_) | WinsLastBoard(_) | Repeats | Stops(_))) => true,
            (Danger::Wins(_), Some(Blocks(_) | BlocksOne(_) | BlocksFour(..))) => true,
            (Danger::Attacks(attack), Some(Prevents(pattern))) => {
                attack.double_threat().is_some_and(|double| double.kind == pattern.kind)
            }
            _ => false,
        }
    }

    /// Only the weightiest reason and the danger, for a board that shows other moves beside it.
    pub fn in_brief(&self) -> Self {
        let reasons = self.reasons.iter().take(1).cloned().collect();
        Self { reasons, follow_up: None, line: vec![self.cell], ..self.clone() }
    }

    /// Whether a search chose the move, and nothing but its line can be said for it.
    pub fn is_engines_choice(&self) -> bool {
        self.reasons.is_empty() && self.follow_up.is_none() && !self.line.is_empty()
    }

    /// Shows the move as one to play: starred, with any follow-up numbered after it.
    pub fn annotations(&self) -> Annotations {
        let mut annotations = match self.follow_up {
            Some(_) => self.annotations_as_reply(),
            None => self.reason_annotations(),
        };
        annotations.starred = vec![self.cell];
        let others = self.reasons.iter().skip(1).map(Reason::annotations);
        for marks in others.chain(self.danger.as_ref().map(Danger::annotations)) {
            annotations.add_marks(marks);
        }
        annotations
    }

    /// Shows the move as one to expect from the opponent, with its follow-up.
    pub fn annotations_as_reply(&self) -> Annotations {
        let mut ghosts = vec![self.cell];
        if let Some(FollowUp { reply, next, .. }) = self.follow_up {
            ghosts.extend([reply, next]);
        }
        Annotations { ghosts, ..self.reason_annotations() }
    }

    /// Shows the weightiest reason.
    fn reason_annotations(&self) -> Annotations {
        self.reasons.first().map(Reason::annotations).unwrap_or_default()
    }
}

/// Of the moves that are as good as the best, the one with most to teach.
fn clearest(position: &Position, analysis: &Analysis) -> Option<Cell> {
    let best = analysis.best()?;
    let is_defence = |cell| explain(position, cell).is_some_and(|reason| reason.is_defence());
    let clearer = match analysis.value() {
        Some(Value::Draw)
            if position.size() == Size::CLASSIC || explain(position, best).is_none() =>
        {
            let draws = analysis.moves().filter(|&(_, value)| value == Some(Value::Draw));
            // An opening rule teaches most, and any reason is better than none.
            draws.map(|(cell, _)| cell).min_by_key(|&cell| match explain(position, cell) {
                Some(Reason::Follows(_)) => 0,
                Some(_) => 1,
                None => 2,
            })
        }
        // In a lost position the search delays with pointless fours, where a person would block.
        Some(Value::Loss { .. }) if !is_defence(best) => {
            analysis.threat().first().copied().filter(|&block| is_defence(block))
        }
        _ => None,
    };
    Some(clearer.unwrap_or(best))
}

/// Whether `line` wins at five in a row, and each of the opponent's replies in it blocks a four.
pub(super) fn is_win_by_fours(start: &Position, line: &[Cell]) -> bool {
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
