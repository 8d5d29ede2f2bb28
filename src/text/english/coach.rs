//! What the coach says of a move or a game.

use super::{
    English, cell_list,
    names::{pattern_name, threat_cells},
    pluralize,
};
use crate::{
    controller::{Player, Sides},
    engine::{
        Cell, Cost, Danger, Eval, Fault, Flaw, FollowUp, Mark, MoveReview, Outlook, Reason,
        Summary, Value,
    },
    text::{CoachWording, Comment, Punctuation, Sentence, Wording},
};

const PUNCTUATION: Punctuation = Punctuation { comma: ", ", full_stop: "." };

impl CoachWording for English {
    fn value(&self, value: Value) -> String {
        let turns = value.turns();
        match value {
            Value::Win { .. } => format!("win in {turns}"),
            Value::Draw => "draw".into(),
            Value::Loss { .. } if turns == 0 => "loss now".into(),
            Value::Loss { .. } => format!("loss in {turns}"),
        }
    }

    fn advice(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> Sentence {
        let Some(reason) = reason else { return format!("Play {cell}.").into() };
        let mut clauses = self.effect(cell, reason, mover);
        clauses[0] = format!("{cell} {}", clauses[0]);
        Sentence::of_clauses(clauses, PUNCTUATION)
    }

    fn also(&self, cell: Cell, reason: &Reason, mover: Mark) -> Sentence {
        let mut clauses = self.effect(cell, reason, mover);
        clauses[0] = format!("It also {}", clauses[0]);
        Sentence::of_clauses(clauses, PUNCTUATION)
    }

    fn engines_choice(&self, cell: Cell) -> String {
        format!("{cell} is the engine's choice.")
    }

    fn reply(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> Sentence {
        let mut clauses = vec![format!("It let {} play {cell}", self.side(mover))];
        if let Some(reason) = reason {
            let mut effect = self.effect(cell, reason, mover);
            effect[0] = format!("which {}", effect[0]);
            clauses.extend(effect);
        }
        Sentence::of_clauses(clauses, PUNCTUATION)
    }

    fn follow_up(&self, follow_up: &FollowUp, mover: Mark) -> String {
        let FollowUp { reply, next, reason } = follow_up;
        let own = self.side(mover);
        let goes_on = match reason {
            Some(Reason::Makes(pattern)) => {
                format!("{own} makes {} at {next}", pattern_name(pattern.kind))
            }
            Some(Reason::Forks(_)) => format!("{own} makes a fork at {next}"),
            Some(Reason::Stops(_)) => format!("{own} still has time to defend at {next}"),
            Some(reason) => {
                format!("{own} plays {next}, which {}", self.effect(*next, reason, mover)[0])
            }
            None => format!("{own} plays {next}"),
        };
        format!("If {} answers {reply}, {goes_on}.", self.side(mover.other()))
    }

    fn outlook(&self, outlook: Outlook, mover: Mark) -> String {
        let own = self.side(mover);
        let other = self.side(mover.other());
        match outlook {
            Outlook::Win { turns: 1 } => format!("{own} wins, whatever {other} does."),
            Outlook::Win { turns } => format!("{own} can win within {turns} moves."),
            Outlook::WinByFours { turns } => format!("{own} can win in {turns}, by fours."),
            Outlook::Draw => "With best play it is a draw.".into(),
            Outlook::OnlyDraw => "Only one move holds the draw.".into(),
            Outlook::Loss => "Every move loses to best play.".into(),
            Outlook::Estimate(percent) => format!("Your chances: {percent}%."),
        }
    }

    fn danger(&self, danger: &Danger, opponent: Mark) -> String {
        let threat = match danger {
            Danger::Wins(threats) => format!("to win at {}", threat_cells(threats)),
            Danger::Attacks(attack) => match attack.double_threat() {
                Some(pattern) => {
                    format!("to win with {} at {}", pattern_name(pattern.kind), attack.cell)
                }
                None => format!("a forced win, starting at {}", attack.cell),
            },
            Danger::TakesBoards(threats) => {
                format!("to take a small board at {}", threat_cells(threats))
            }
        };
        format!("{} threatens {threat}.", self.side(opponent))
    }

    fn sound_move(&self, move_review: &MoveReview) -> Comment {
        let side = self.side(move_review.mover());
        let cell = move_review.cell;
        let judgement = match move_review.played_eval {
            Eval::Proven(Value::Win { plies: 1 }) => "won the game",
            Eval::Proven(Value::Win { .. }) => "kept a forced win",
            Eval::Proven(Value::Draw) => "held the draw",
            Eval::Proven(Value::Loss { plies: 1 }) => "had to complete a line",
            Eval::Proven(Value::Loss { .. }) => "could not save the game",
            Eval::Estimate(percent) => {
                let is_best = cell == move_review.best.cell;
                let praise = if is_best { "the best move found" } else { "a sound move" };
                let chances = format!("{side}'s chances: {percent}%.");
                return Comment::new(format!("{side} {cell} was {praise}."), vec![chances.into()]);
            }
        };
        Comment::new(format!("{side} {cell} {judgement}."), Vec::new())
    }

    fn faulty_move(&self, move_review: &MoveReview, fault: Fault) -> Comment {
        let side = self.side(move_review.mover());
        let fault = match fault {
            Fault::Mistake => "a mistake",
            Fault::Inaccuracy => "an inaccuracy",
        };
        let cost = match move_review.cost() {
            Cost::MissesWin { turns: 1 } => "It missed a win in one.".into(),
            Cost::MissesWin { turns } => format!("It missed a win in {turns} moves."),
            Cost::LosesAtOnce => "It lost at once.".into(),
            Cost::LosesSooner => format!("{side} could have held out much longer."),
            Cost::Changes(Eval::Estimate(best), Eval::Estimate(played)) => {
                format!("{side}'s chances fell from {best}% to {played}%.")
            }
            Cost::Changes(best, played) => {
                format!("It turned {} into {}.", eval_name(best), eval_name(played))
            }
        };
        Comment::new(format!("{side} {} was {fault}.", move_review.cell), vec![cost.into()])
    }

    fn flaw(&self, cell: Cell, flaw: Flaw, mover: Mark) -> Sentence {
        match flaw {
            Flaw::WastesThreat { threat, block, counter } => {
                let mut clauses = vec![
                    format!("{cell} wasted {}", threat.map_or("a threat", pattern_name)),
                    format!("as {} just blocks at {block}", self.side(mover.other())),
                ];
                clauses.extend(counter.map(|kind| format!("which makes {}", pattern_name(kind))));
                Sentence::of_clauses(clauses, PUNCTUATION)
            }
            Flaw::FarFromPlay => format!("{cell} is far from the other moves.").into(),
            Flaw::NearEdge => format!("{cell} is near the edge, where few lines pass.").into(),
        }
    }

    fn better(&self, cells: &[Cell]) -> String {
        format!("Better: {}.", cell_list(cells, "or"))
    }

    fn summary(&self, summary: Summary, moves: &[Cell], sides: Sides) -> Vec<Sentence> {
        let mover = |ply| self.subject(sides.player(Mark::at_ply(ply)));
        let text = match summary {
            Summary::Lost(ply) => format!("{} lost the game with {}.", mover(ply), moves[ply]),
            Summary::Slipped(ply) => {
                format!("{} fell behind for good with {}.", mover(ply), moves[ply])
            }
            Summary::Outplayed(ply) => {
                let won = format!("{} had a forced win from {} on.", mover(ply), moves[ply]);
                return vec!["No one move lost it.".into(), won.into()];
            }
            Summary::MissedWin(ply) => {
                format!("{} missed a win by playing {}.", mover(ply), moves[ply])
            }
            Summary::Repeated(mark) => {
                format!("{} let a win go by repeating.", self.subject(sides.player(mark)))
            }
            Summary::Faultless => "A faultless game by both sides.".into(),
            Summary::Even => "No forced win was found for either side.".into(),
        };
        vec![text.into()]
    }

    fn fault_counts(&self, mistakes: usize, inaccuracies: usize) -> String {
        let mut counts = Vec::new();
        if mistakes > 0 {
            counts.push(pluralize(mistakes as u64, "mistake"));
        }
        if inaccuracies > 0 {
            let noun = if inaccuracies == 1 { "inaccuracy" } else { "inaccuracies" };
            counts.push(format!("{inaccuracies} {noun}"));
        }
        if counts.is_empty() { "no mistakes".into() } else { counts.join(", ") }
    }

    fn player_name(&self, player: Player) -> &'static str {
        match player {
            Player::You => "You",
            Player::Computer => "Computer",
            Player::Person(mark) => self.side(mark),
        }
    }

    fn chances_title(&self, player: Player) -> String {
        match player {
            Player::You => "Your chances".into(),
            _ => format!("{}'s chances", self.player_name(player)),
        }
    }

    fn chances_by_move(&self, chances: &[(usize, u8)]) -> String {
        let items = chances.iter().map(|(number, percent)| format!("{percent}% at move {number}"));
        items.collect::<Vec<_>>().join(", ")
    }

    fn rated_moves(&self, moves: &[(Cell, String)]) -> String {
        let items = moves.iter().map(|(cell, eval)| format!("{cell} ({eval})"));
        items.collect::<Vec<_>>().join(", ")
    }
}

fn eval_name(eval: Eval) -> String {
    match eval {
        Eval::Proven(Value::Win { .. }) => "a forced win".into(),
        Eval::Proven(Value::Draw) => "a draw".into(),
        Eval::Proven(Value::Loss { .. }) => "a loss".into(),
        Eval::Estimate(percent) => format!("chances of {percent}%"),
    }
}
