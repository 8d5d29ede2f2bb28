//! The coach's sentences that each language must have, and how they are put together.

use super::{Label, Wording};
use crate::{
    controller::{Player, Sides},
    engine::{
        Cell, Danger, Eval, Fault, Hint, Mark, MoveReview, Outlook, Overview, Reason, Review,
        Summary, Value,
    },
};

pub trait CoachWording {
    fn value(&self, value: Value) -> String;
    /// "b2 blocks ...", for a move that the player is advised to make.
    fn advice(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> String;
    /// "It allowed b2, which blocks ...", for the reply to a poor move.
    fn reply(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> String;
    /// What follows from a move of `mover`'s.
    fn outlook(&self, outlook: Outlook, mover: Mark) -> String;
    fn danger(&self, danger: &Danger, opponent: Mark) -> String;
    /// What a move was, and what it did to the result or the chances.
    fn judgement(&self, move_review: &MoveReview) -> String;
    /// The moves to play in place of a fault, and what the `best` of them does.
    fn better(&self, cells: &[Cell], best: &Hint) -> String;
    fn summary(&self, summary: Summary, sides: Sides) -> String;
    fn fault_counts(&self, mistakes: usize, inaccuracies: usize) -> String;
    fn player_name(&self, player: Player) -> &'static str;
    fn chances_title(&self, player: Player) -> String;
    /// Chances in percent, each after so many moves.
    fn chances_by_move(&self, chances: &[(usize, u8)]) -> String;
    fn rated_moves(&self, moves: &[(Cell, String)]) -> String;
}

impl dyn Wording {
    pub fn hint(&self, hint: &Hint) -> String {
        let advice = self.advice(hint.cell, hint.reason.as_ref(), hint.mover);
        self.join(&Vec::from_iter([advice].into_iter().chain(self.outlook_of(hint))))
    }

    /// The same, where the chances have been given already.
    pub fn hint_without_chances(&self, hint: &Hint) -> String {
        match hint.outlook {
            Outlook::Estimate(_) => self.advice(hint.cell, hint.reason.as_ref(), hint.mover),
            _ => self.hint(hint),
        }
    }

    /// None where the reason has said it all.
    pub(super) fn outlook_of(&self, hint: &Hint) -> Option<String> {
        match (&hint.reason, hint.outlook) {
            (
                Some(
                    Reason::Wins(_)
                    | Reason::WinsLastBoard(_)
                    | Reason::Repeats
                    | Reason::OnlyMove
                    | Reason::NoLinesLeft,
                ),
                _,
            )
            | (Some(Reason::Forks(_)), Outlook::Win { .. })
            | (Some(Reason::Blocks(_)), Outlook::Draw | Outlook::OnlyDraw) => None,
            (_, outlook) => Some(self.outlook(outlook, hint.mover)),
        }
    }

    fn eval(&self, eval: Eval) -> String {
        match eval {
            Eval::Proven(value) => self.value(value),
            Eval::Estimate(percent) => format!("{percent}%"),
        }
    }

    /// One paragraph for each part, the most pressing first.
    pub fn overview(&self, overview: &Overview, sides: Sides) -> Vec<String> {
        let Overview { mover, standing, best, others_lose, line, danger } = overview;
        let standing = Some(match *standing {
            Eval::Estimate(_) => {
                self.pair(&self.chances_title(sides.player(*mover)), &self.eval(*standing))
                    + self.label(Label::FullStop)
            }
            Eval::Proven(_) => self.outlook((*standing).into(), *mover),
        });
        let moves = Vec::from_iter(best.iter().map(|&(cell, eval)| (cell, self.eval(eval))));
        let mut moves = vec![self.listing(Label::BestMoves, &self.rated_moves(&moves))];
        moves.extend(others_lose.then(|| self.label(Label::OthersLose).into()));

        let danger = danger.as_ref().map(|danger| self.danger(danger, mover.other()));
        [standing, danger, Some(self.join(&moves)), Some(self.expected(line))]
            .into_iter()
            .flatten()
            .collect()
    }

    fn expected(&self, line: &[Cell]) -> String {
        self.listing(
            Label::ExpectedLine,
            &Vec::from_iter(line.iter().map(Cell::to_string)).join(" "),
        )
    }

    fn listing(&self, name: Label, items: &str) -> String {
        self.pair(self.label(name), items) + self.label(Label::FullStop)
    }

    /// The judgement of a move and, if it was a fault, what it allowed.
    pub fn move_review(&self, move_review: &MoveReview) -> String {
        let mut sentences = vec![self.judgement(move_review)];
        if let Some(reply) = move_review.refutation() {
            sentences.push(self.reply(reply.cell, reply.reason.as_ref(), reply.mover));
            sentences.extend(self.outlook_of(reply).filter(|_| move_review.played_eval.is_loss()));
            sentences.extend((reply.expected.len() > 1).then(|| self.expected(&reply.expected)));
        }
        self.join(&sentences)
    }

    /// What should have been played.
    pub fn answer(&self, move_review: &MoveReview) -> String {
        if move_review.fault().is_none() {
            return self.hint_without_chances(&move_review.best);
        }
        let proof = self
            .outlook_of(&move_review.best)
            .filter(|_| matches!(move_review.best_eval, Eval::Proven(_)));
        self.join(&Vec::from_iter(
            [self.better(&move_review.better(), &move_review.best)].into_iter().chain(proof),
        ))
    }

    /// Each side's count of mistakes and inaccuracies.
    pub fn faults(&self, review: &Review, sides: Sides) -> String {
        let first = sides.point_of_view(None);
        self.join(&[first, first.other()].map(|mark| {
            let counts = self.fault_counts(
                review.count(mark, Fault::Mistake),
                review.count(mark, Fault::Inaccuracy),
            );
            self.pair(self.player_name(sides.player(mark)), &counts) + self.label(Label::FullStop)
        }))
    }
}
