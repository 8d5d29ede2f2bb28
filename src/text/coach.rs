//! Which sentences the coach says, and in what order.

use super::{Comment, Label, Sentence, Words, comment::Lead};
use crate::{
    coach::{
        facts::Reason,
        hint::{Hint, Outlook, eval::Eval, overview::Overview},
        review::{Review, fault::Fault, flaw::Flaw, move_review::MoveReview},
    },
    engine::{Cell, Mark, moves_text},
    session::Sides,
};

impl Words {
    pub fn hint(&self, hint: &Hint) -> Comment {
        Comment {
            verdict: self.outlook_unless_obvious(hint),
            reasons: self.plan(hint),
            lead: Lead::Reasons,
            ..Comment::default()
        }
    }

    /// A hint that gives its outlook only if proven, for where the chances are shown already.
    pub fn hint_without_chances(&self, hint: &Hint) -> Comment {
        match hint.outlook {
            Outlook::Estimate(_) => Comment::without_verdict(self.plan(hint)),
            _ => self.hint(hint),
        }
    }

    /// What the hinted move is for, what the opponent threatens, and how the game goes on.
    fn plan(&self, hint: &Hint) -> Vec<Sentence> {
        let Hint { cell, mover, .. } = *hint;
        let mut sentences = if hint.is_engines_choice() {
            vec![self.engines_choice(cell).into()]
        } else {
            vec![self.advice(cell, hint.reasons.first(), mover)]
        };
        sentences.extend(hint.reasons.iter().skip(1).map(|reason| self.also(cell, reason, mover)));
        sentences
            .extend(hint.danger.as_ref().map(|danger| self.danger(danger, mover.other()).into()));
        sentences.extend(self.follow_up_of(hint));
        if hint.is_engines_choice() && hint.line.len() > 1 {
            sentences.push(self.expected_line(&hint.line));
        }
        sentences
    }

    fn expected_line(&self, line: &[Cell]) -> Sentence {
        self.value_sentence(self.label(Label::ExpectedLine), &moves_text(line))
    }

    pub(super) fn follow_up_of(&self, hint: &Hint) -> Option<Sentence> {
        Some(self.follow_up(hint.follow_up.as_ref()?, hint.mover).into())
    }

    /// The hint's outlook, unless its reason makes that obvious.
    pub(super) fn outlook_unless_obvious(&self, hint: &Hint) -> Option<Sentence> {
        let is_obvious = match hint.reasons.first() {
            Some(Reason::Wins(_) | Reason::WinsLastBoard(_)) => true,
            Some(Reason::Repeats | Reason::OnlyMove | Reason::NoLinesLeft) => true,
            Some(Reason::Forks(_)) => matches!(hint.outlook, Outlook::Win { .. }),
            Some(Reason::Blocks(_)) => matches!(hint.outlook, Outlook::Draw | Outlook::OnlyDraw),
            _ => false,
        };
        if is_obvious { None } else { Some(self.outlook(hint.outlook, hint.mover).into()) }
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
            Eval::Proven(_) => self.outlook(eval.into(), mover).into(),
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
        let flaw = move_review.flaw();
        comment
            .reasons
            .extend(flaw.map(|flaw| self.flaw(move_review.cell, flaw, move_review.mover())));
        let Some(reply) = move_review.refutation() else { return comment };

        // The sentence on a wasted threat has named the reply already.
        if !matches!(flaw, Some(Flaw::WastesThreat { .. })) {
            comment.reasons.push(self.reply(reply.cell, reply.reasons.first(), reply.mover));
        }
        comment.reasons.extend(self.follow_up_of(reply));
        if move_review.played_eval.is_loss() {
            comment.reasons.extend(self.outlook_unless_obvious(reply));
        }
        comment
    }

    /// What a move is for, if it is the best: no other move has had its purpose worked out.
    pub fn purpose(&self, move_review: &MoveReview) -> Option<Sentence> {
        let Hint { cell, mover, ref reasons, .. } = *move_review.best;
        let reason = reasons.first().filter(|_| cell == move_review.cell)?;
        Some(self.advice(cell, Some(reason), mover))
    }

    /// What should have been played.
    pub fn answer(&self, move_review: &MoveReview) -> Comment {
        let best = move_review.best;
        if move_review.fault().is_none() {
            return self.hint_without_chances(best);
        }
        let better = move_review.better_moves();
        let plan = if better.len() > 1 { self.plan(&best.in_brief()) } else { self.plan(best) };
        let mut comment = Comment::new(self.better(&better), plan);
        if move_review.defends_too() {
            comment.reasons.insert(1, self.label(Label::DefendsToo).into());
        }
        if matches!(move_review.best_eval, Eval::Proven(_)) {
            comment.reasons.extend(self.outlook_unless_obvious(best));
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
        let first = sides.point_of_view(None);
        vec![sentence(first), sentence(first.other())]
    }
}
