//! Which sentences the coach says, and in what order.

use super::{Comment, Label, Sentence, Words, comment::Lead};
use crate::{
    coach::{
        facts::{Reason, pattern::PatternKind},
        hint::{Hint, eval::Eval, overview::Overview},
        review::{Review, fault::Fault, move_review::MoveReview, place::Place},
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
            ([], [cell, rest @ ..]) if !rest.is_empty() => {
                let rest = moves_text(rest);
                say!(self, "Play {cell}, and expect {rest}.", "下{cell}，预计接下来是{rest}。")
                    .into()
            }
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

    fn expected_line(&self, line: &[Cell]) -> Sentence {
        self.value_sentence(self.label(Label::ExpectedLine), &moves_text(line))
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
        comment.notes.push(self.expected_line(line));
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

    /// The judgement of the move that led to `place`, once there is one.
    pub fn move_review(&self, review: &Review, place: Place) -> Option<Comment> {
        let played = review.move_that_led_to(place)?;
        Some(match played.fault() {
            Some(fault) => self.fault(&played, fault),
            None => self.sound_move(&played, review.is_decided_at(place)),
        })
    }

    /// What the fault cost, and what was wrong with it or the reply that it allowed.
    fn fault(&self, move_review: &MoveReview, fault: Fault) -> Comment {
        let mut comment = self.faulty_move(move_review, fault);
        let why = match (move_review.flaw(), move_review.refutation()) {
            (Some(flaw), _) => Some(self.flaw(move_review.cell, flaw, move_review.mover())),
            (None, Some(reply)) => Some(self.reply(reply.cell, &reply.reasons, reply.mover)),
            (None, None) => None,
        };
        comment.reasons.extend(why);
        comment
    }

    /// What a move that is no fault does.
    pub fn purpose(&self, move_review: &MoveReview) -> Option<Sentence> {
        let reasons = move_review.purpose();
        (!reasons.is_empty()).then(|| self.advice(move_review.cell, reasons, move_review.mover()))
    }

    /// What should have been played.
    pub fn answer(&self, move_review: &MoveReview) -> Comment {
        let answer = move_review.answer();
        if move_review.fault().is_none() {
            return self.hint_without_chances(&answer);
        }
        let better = move_review.better_moves();
        let mut comment = Comment::new(self.better(&better), Vec::new());
        if !answer.reasons.is_empty() {
            comment.reasons.push(self.point(&answer));
        } else if better.len() == 1 && answer.shown_line().len() > 1 {
            comment.notes.push(self.expected_line(answer.shown_line()));
        }
        comment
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
