//! Which sentences the coach says, and in what order.

use super::{Comment, Label, Sentence, Words, comment::Lead};
use crate::{
    coach::{
        facts::{Reason, pattern::PatternKind},
        hint::{Hint, eval::Eval, overview::Overview},
        review::{Review, fault::Fault, move_review::MoveReview},
    },
    engine::{Cell, Mark, Value, moves_text},
    session::Sides,
};

impl Words {
    /// Two sentences at most: the point of the move, and where it leads.
    pub fn hint(&self, hint: &Hint) -> Comment {
        Comment {
            verdict: self.outlook_unless_obvious(hint),
            reasons: vec![self.point(hint)],
            lead: Lead::Reasons,
            ..Comment::default()
        }
    }

    /// A hint that gives its outlook only if proven, for where the chances are shown already.
    pub fn hint_without_chances(&self, hint: &Hint) -> Comment {
        match hint.eval {
            Eval::Estimate(_) => Comment::without_verdict(vec![self.point(hint)]),
            Eval::Proven(_) => self.hint(hint),
        }
    }

    /// What the hinted move is for or, if nothing can be said of that, its line.
    fn point(&self, hint: &Hint) -> Sentence {
        match (&hint.reasons[..], hint.shown_line()) {
            ([], line @ [_, _, ..]) => self.line(Label::BestLine, line),
            (reasons, _) => self.advice(hint.cell, reasons, hint.mover),
        }
    }

    /// The moves of a proven win, unless the hint's own words make it plain.
    pub fn winning_line(&self, hint: &Hint) -> Option<Sentence> {
        let side = self.side(hint.mover);
        let name = say!(self, "{side}'s winning line", "{side}的取胜变化");
        let is_long_win = hint.eval.is_win() && hint.shown_line().len() > 1;
        is_long_win.then(|| self.value_sentence(&name, &moves_text(&hint.line)))
    }

    fn line(&self, name: Label, line: &[Cell]) -> Sentence {
        self.value_sentence(self.label(name), &moves_text(line))
    }

    /// The hint's outlook, unless its reason makes that obvious.
    fn outlook_unless_obvious(&self, hint: &Hint) -> Option<Sentence> {
        let is_draw = hint.eval == Eval::Proven(Value::Draw);
        match hint.reasons.first() {
            Some(Reason::Wins(_) | Reason::WinsLastBoard(_)) => None,
            Some(Reason::Repeats | Reason::OnlyMove | Reason::NoLinesLeft) => None,
            Some(Reason::Makes(made)) if made.kind == PatternKind::Fork && hint.eval.is_win() => {
                None
            }
            Some(Reason::Blocks(_)) if is_draw => None,
            _ if is_draw && hint.others_lose => Some(self.label(Label::OnlyDraw).into()),
            _ => Some(self.outlook(hint.eval, hint.mover).into()),
        }
    }

    fn eval(&self, eval: Eval) -> String {
        match eval {
            Eval::Proven(value) => self.value(value),
            Eval::Estimate(percent) => format!("{percent}%"),
        }
    }

    /// How the mover stands, any danger, the best moves and the expected line.
    pub fn overview(&self, overview: &Overview, sides: Sides) -> Comment {
        let Overview { mover, standing, danger, best, others_lose, line } = overview;
        let mut comment = Comment::new(self.standing(*standing, *mover, sides), Vec::new());
        if let Some(danger) = danger {
            comment.reasons.push(self.danger(danger, mover.other()).into());
        }
        comment.best_moves = best.iter().map(|&(cell, eval)| (cell, self.eval(eval))).collect();
        if *others_lose {
            comment.notes.push(self.label(Label::OthersLose).into());
        }
        comment.notes.push(self.line(Label::ExpectedLine, line));
        comment
    }

    fn standing(&self, eval: Eval, mover: Mark, sides: Sides) -> Sentence {
        match eval {
            Eval::Proven(_) => self.outlook(eval, mover).into(),
            Eval::Estimate(_) => {
                self.value_sentence(&self.chances_title(sides.player(mover)), &self.eval(eval))
            }
        }
    }

    /// "Name: value.", with a full stop.
    pub fn value_sentence(&self, name: &str, value: &str) -> Sentence {
        format!("{}{}", self.name_and_value(name, value), self.label(Label::FullStop)).into()
    }

    /// The judgement of a move and, if it was a fault, what was wrong and the reply that it allowed.
    pub fn move_review(&self, move_review: &MoveReview) -> Comment {
        let mut comment = match move_review.fault() {
            Some(fault) => self.faulty_move(move_review, fault),
            None => self.sound_move(move_review),
        };
        let why = match (move_review.flaw(), move_review.refutation()) {
            (Some(flaw), _) => Some(self.flaw(move_review.cell, flaw, move_review.mover())),
            (None, Some(reply)) => Some(self.reply(reply.cell, &reply.reasons, reply.mover)),
            (None, None) => None,
        };
        comment.reasons.extend(why);
        comment
    }

    /// What a move is for, if it is the best: no other move has had its purpose worked out.
    pub fn purpose(&self, move_review: &MoveReview) -> Option<Sentence> {
        let best = move_review.best;
        (best.cell == move_review.cell && !best.reasons.is_empty()).then(|| self.point(best))
    }

    /// What should have been played.
    pub fn answer(&self, move_review: &MoveReview) -> Comment {
        let hint = self.hint_without_chances(&move_review.answer());
        match move_review.fault() {
            Some(_) => Comment::new(self.better(&move_review.better_moves()), self.prose(&hint)),
            None => hint,
        }
    }

    /// Each side's count of mistakes and inaccuracies.
    pub fn fault_summary(&self, review: &Review, sides: Sides) -> Vec<Sentence> {
        let sentence = |mark| {
            let mistakes = review.count(mark, Fault::Mistake);
            let inaccuracies = review.count(mark, Fault::Inaccuracy);
            let name = self.player_name(sides.player(mark));
            self.value_sentence(name, &self.fault_counts(mistakes, inaccuracies))
        };
        if review.moves_reviewed() == 0 {
            return Vec::new();
        }
        let first = sides.point_of_view(None);
        vec![sentence(first), sentence(first.other())]
    }
}
