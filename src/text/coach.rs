//! The coach's sentences that each language must have, and how they are put together.

use super::{Label, Sentence, Wording, cell_names};
use crate::{
    controller::{Player, Sides},
    engine::{
        Cell, Danger, Eval, Fault, FollowUp, Hint, Mark, MoveReview, Outlook, Overview, Reason,
        Review, Summary, Value,
    },
};

pub trait CoachWording {
    fn value(&self, value: Value) -> String;
    /// "b2 blocks ...", for a move that the player is advised to make.
    fn advice(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> Sentence;
    /// "It let O play b2, which blocks ...", for the reply to a poor move.
    fn reply(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> Sentence;
    /// "If O answers a3, ...", for how `mover` goes on after a move that was just named.
    fn follow_up(&self, follow_up: &FollowUp, mover: Mark) -> String;
    /// The result or the chances that `mover` can expect.
    fn outlook(&self, outlook: Outlook, mover: Mark) -> String;
    fn danger(&self, danger: &Danger, opponent: Mark) -> String;
    /// What a move that was no fault achieved.
    fn sound_move(&self, move_review: &MoveReview) -> Vec<Sentence>;
    /// That a move was a fault, and what it did to the result or the chances.
    fn faulty_move(&self, move_review: &MoveReview, fault: Fault) -> String;
    /// The moves to play in place of a fault, and what the `best` of them does.
    fn better(&self, cells: &[Cell], best: &Hint) -> Vec<Sentence>;
    fn summary(&self, summary: Summary, sides: Sides) -> Vec<Sentence>;
    fn fault_counts(&self, mistakes: usize, inaccuracies: usize) -> String;
    fn player_name(&self, player: Player) -> &'static str;
    fn chances_title(&self, player: Player) -> String;
    /// Lists pairs of a move number and the chances in percent after that move.
    fn chances_by_move(&self, chances: &[(usize, u8)]) -> String;
    /// Lists moves, each with its eval in words.
    fn rated_moves(&self, moves: &[(Cell, String)]) -> String;
}

impl dyn Wording {
    pub fn hint(&self, hint: &Hint) -> Vec<Sentence> {
        let mut sentences = self.plan(hint);
        sentences.extend(self.outlook_unless_obvious(hint));
        sentences
    }

    /// A hint that gives its outlook only if proven, for where the chances are shown already.
    pub fn hint_without_chances(&self, hint: &Hint) -> Vec<Sentence> {
        match hint.outlook {
            Outlook::Estimate(_) => self.plan(hint),
            _ => self.hint(hint),
        }
    }

    /// What the hinted move does, and how the attack goes on.
    fn plan(&self, hint: &Hint) -> Vec<Sentence> {
        let mut sentences = vec![self.advice(hint.cell, hint.reason.as_ref(), hint.mover)];
        sentences.extend(self.follow_up_of(hint));
        sentences
    }

    pub(super) fn follow_up_of(&self, hint: &Hint) -> Option<Sentence> {
        Some(self.follow_up(hint.follow_up.as_ref()?, hint.mover).into())
    }

    /// The hint's outlook, unless its reason makes that obvious.
    pub(super) fn outlook_unless_obvious(&self, hint: &Hint) -> Option<Sentence> {
        let is_obvious = match hint.reason {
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

    /// A paragraph each for how the mover stands, any danger, the best moves and the expected line.
    pub fn overview(&self, overview: &Overview, sides: Sides) -> Vec<Vec<Sentence>> {
        let standing = self.standing(overview.standing, overview.mover, sides);
        let mut paragraphs = vec![vec![standing]];
        if let Some(danger) = &overview.danger {
            paragraphs.push(vec![self.danger(danger, overview.mover.other()).into()]);
        }
        paragraphs.push(self.best_moves(overview));
        paragraphs.push(vec![self.expected_line(&overview.line)]);
        paragraphs
    }

    fn standing(&self, eval: Eval, mover: Mark, sides: Sides) -> Sentence {
        match eval {
            Eval::Proven(_) => self.outlook(eval.into(), mover).into(),
            Eval::Estimate(_) => {
                self.value_sentence(&self.chances_title(sides.player(mover)), &self.eval(eval))
            }
        }
    }

    fn best_moves(&self, overview: &Overview) -> Vec<Sentence> {
        let moves: Vec<_> =
            overview.best.iter().map(|&(cell, eval)| (cell, self.eval(eval))).collect();
        let best = self.value_sentence(self.label(Label::BestMoves), &self.rated_moves(&moves));
        if overview.others_lose {
            vec![best, self.label(Label::OthersLose).into()]
        } else {
            vec![best]
        }
    }

    fn expected_line(&self, line: &[Cell]) -> Sentence {
        self.value_sentence(self.label(Label::ExpectedLine), &cell_names(line).join(" "))
    }

    /// "Name: value.", with a full stop.
    fn value_sentence(&self, name: &str, value: &str) -> Sentence {
        format!("{}{}", self.name_and_value(name, value), self.label(Label::FullStop)).into()
    }

    /// The judgement of a move and, if it was a fault, the reply that it allowed.
    pub fn move_review(&self, move_review: &MoveReview) -> Vec<Sentence> {
        let mut sentences = match move_review.fault() {
            Some(fault) => vec![self.faulty_move(move_review, fault).into()],
            None => self.sound_move(move_review),
        };
        let Some(reply) = move_review.refutation() else { return sentences };

        sentences.push(self.reply(reply.cell, reply.reason.as_ref(), reply.mover));
        sentences.extend(self.follow_up_of(reply));
        if move_review.played_eval.is_loss() {
            sentences.extend(self.outlook_unless_obvious(reply));
        }
        sentences
    }

    /// What should have been played.
    pub fn answer(&self, move_review: &MoveReview) -> Vec<Sentence> {
        let best = &move_review.best;
        if move_review.fault().is_none() {
            return self.hint_without_chances(best);
        }
        let mut sentences = self.better(&move_review.better_moves(), best);
        sentences.extend(self.follow_up_of(best));
        if matches!(move_review.best_eval, Eval::Proven(_)) {
            sentences.extend(self.outlook_unless_obvious(best));
        }
        sentences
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
