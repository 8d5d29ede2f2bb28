//! What the coach says of a position, a move or a game.

use super::{Comment, Sentence, Words, pluralize};
use crate::{
    coach::{
        facts::danger::Danger,
        hint::eval::Eval,
        review::{
            fault::Fault,
            flaw::Flaw,
            move_review::{Cost, MoveReview},
            summary::Summary,
        },
    },
    engine::{Cell, Mark, Value},
    session::{Player, Sides},
};

impl Words {
    pub fn value(&self, value: Value) -> String {
        let turns = value.turns();
        match value {
            Value::Win { .. } => say!(self, "win in {turns}", "{turns} 步胜"),
            Value::Draw => say!(self, "draw", "和棋"),
            Value::Loss { .. } if turns == 0 => say!(self, "loss now", "下了就输"),
            Value::Loss { .. } => say!(self, "loss in {turns}", "{turns} 步负"),
        }
    }

    /// The result or the chances that `mover` can expect.
    pub fn outlook(&self, eval: Eval, mover: Mark) -> String {
        let own = self.side(mover);
        let other = self.side(mover.other());
        match eval {
            Eval::Proven(win @ Value::Win { .. }) => match win.turns() {
                1 => say!(self, "{own} wins, whatever {other} does.", "{own}在1步之内必胜。"),
                turns => {
                    say!(self, "{own} can win within {turns} moves.", "{own}在{turns}步之内必胜。")
                }
            },
            Eval::Proven(Value::Draw) => {
                say!(self, "With best play it is a draw.", "双方都不出错就是和棋。")
            }
            Eval::Proven(Value::Loss { .. }) => {
                say!(self, "Every move loses to best play.", "{other}只要不出错，就赢定了。")
            }
            Eval::Estimate(percent) => {
                say!(self, "Your chances: {percent}%.", "你的胜率约{percent}%。")
            }
        }
    }

    pub fn danger(&self, danger: &Danger, opponent: Mark) -> String {
        let threat = match danger {
            Danger::Wins(threats) => {
                let cells = self.threat_cells(threats);
                say!(self, "to win at {cells}", "下{cells}就赢了")
            }
            Danger::Attacks(attack) => {
                let cell = attack.cell;
                let name = self.pattern_name(attack.kind);
                if attack.kind.is_double() {
                    say!(self, "to win with {name} at {cell}", "在{cell}做成{name}就能赢")
                } else {
                    say!(self, "a forced win, starting at {cell}", "从{cell}起连续进攻就能赢")
                }
            }
            Danger::TakesBoards(threats) => {
                let cells = self.threat_cells(threats);
                say!(self, "to take a small board at {cells}", "下{cells}就能拿下小棋盘")
            }
        };
        let side = self.side(opponent);
        say!(self, "{side} threatens {threat}.", "当心：{side}{threat}。")
    }

    /// What a move that was no fault achieved. Once the game `is_decided`, chances would only seem
    /// to put that in doubt.
    pub(super) fn sound_move(&self, move_review: &MoveReview, is_decided: bool) -> Comment {
        let side = self.side(move_review.mover());
        let cell = move_review.cell;
        let played = move_review.played_eval;
        let no_way_out =
            self.pick("did not help, and no defence was found", "没能解围，也没找到能解围的下法");
        let judgement = match played {
            Eval::Proven(Value::Win { plies: 1 }) => self.pick("won the game", "赢下了这局"),
            Eval::Proven(Value::Win { .. }) => self.pick("kept a forced win", "保持了必胜的局面"),
            Eval::Proven(Value::Draw) => self.pick("held the draw", "守住了和棋"),
            Eval::Proven(Value::Loss { plies: 1 }) => {
                self.pick("had to complete a line", "只能连成三子")
            }
            _ if move_review.best_eval.is_loss() => {
                self.pick("could not save the game", "也救不了这局")
            }
            _ if is_decided && played.is_fair() => {
                self.pick("kept a winning position", "保持了胜势")
            }
            Eval::Proven(Value::Loss { .. }) => no_way_out,
            _ if is_decided => no_way_out,
            Eval::Estimate(_) if cell == move_review.best.cell => {
                self.pick("was the best move found", "正是首选")
            }
            Eval::Estimate(_) => self.pick("was a sound move", "没有问题"),
        };
        let mut reasons = Vec::new();
        if let Eval::Estimate(percent) = played
            && !is_decided
        {
            reasons.push(say!(self, "{side}'s chances: {percent}%.", "胜率约 {percent}%。").into());
        }
        Comment::new(
            say!(self, "{side} {cell} {judgement}.", "{side} {cell}{judgement}。"),
            reasons,
        )
    }

    /// That a move was a fault, and what it did to the result or the chances.
    pub fn faulty_move(&self, move_review: &MoveReview, fault: Fault) -> Comment {
        let side = self.side(move_review.mover());
        let cell = move_review.cell;
        let fault = match fault {
            Fault::Mistake => self.pick("a mistake", "失误"),
            Fault::Inaccuracy => self.pick("an inaccuracy", "疑问手"),
            Fault::Costly => self.pick("among the costliest moves", "比较亏的一手"),
        };
        let cost = match move_review.cost() {
            Cost::MissesWin { turns: 1 } => {
                say!(self, "It missed a win in one.", "错过了一步取胜的机会。")
            }
            Cost::MissesWin { turns } => {
                say!(self, "It missed a win in {turns} moves.", "错过了{turns}步取胜的机会。")
            }
            Cost::LosesAtOnce => say!(self, "It lost at once.", "直接输掉了这局。"),
            Cost::LosesSooner => {
                say!(self, "{side} could have held out much longer.", "本来还能撑很久。")
            }
            Cost::Changes(Eval::Estimate(best), Eval::Estimate(played)) => say!(
                self,
                "{side}'s chances fell from {best}% to {played}%.",
                "胜率从{best}%降到{played}%。"
            ),
            Cost::Changes(Eval::Proven(Value::Win { .. }), Eval::Estimate(percent)) => say!(
                self,
                "There was a forced win, and now the chances are {percent}%.",
                "本来有必胜的下法，这手之后胜率约{percent}%。"
            ),
            Cost::Changes(best, played) => {
                let [best, played] = [best, played].map(|eval| self.eval_name(eval));
                say!(self, "It turned {best} into {played}.", "局面从{best}变成{played}。")
            }
        };
        let verdict = say!(self, "{side} {cell} was {fault}.", "{side} {cell}是{fault}。");
        Comment::new(verdict, vec![cost.into()])
    }

    fn eval_name(&self, eval: Eval) -> String {
        match eval {
            Eval::Proven(Value::Win { .. }) => say!(self, "a forced win", "必胜"),
            Eval::Proven(Value::Draw) => say!(self, "a draw", "和棋"),
            Eval::Proven(Value::Loss { .. }) => say!(self, "a loss", "必败"),
            Eval::Estimate(percent) => say!(self, "chances of {percent}%", "胜率约{percent}%"),
        }
    }

    /// "f6 wasted a four ...", for what was wrong with `mover`'s move on `cell`.
    pub fn flaw(&self, cell: Cell, flaw: Flaw, mover: Mark) -> Sentence {
        let other = self.side(mover.other());
        self.sentence_of(match flaw {
            Flaw::WastesThreat { threat, block, counter } => {
                let threat =
                    threat.map_or(self.pick("a threat", "先手"), |kind| self.pattern_name(kind));
                let mut clauses = vec![
                    say!(self, "{cell} wasted {threat}", "{cell}白白用掉了一个{threat}"),
                    say!(self, "as {other} just blocks at {block}", "{other}在{block}挡住就行"),
                ];
                if let Some(counter) = counter.map(|kind| self.pattern_name(kind)) {
                    clauses.push(say!(self, "which makes {counter}", "还顺势做成{counter}"));
                }
                clauses
            }
            Flaw::FarFromPlay => {
                vec![say!(self, "{cell} is far from the other moves", "{cell}离其他棋子太远")]
            }
            Flaw::NearEdge => vec![
                say!(self, "{cell} is near the edge", "{cell}太靠边"),
                say!(self, "where few lines pass", "经过那里的线很少"),
            ],
        })
    }

    /// The moves to play in place of a fault.
    pub fn better(&self, cells: &[Cell]) -> String {
        let cells = self.cell_list(cells, "or");
        say!(self, "Better: {cells}.", "更好的下法：{cells}。")
    }

    /// It names a move by its cell, since a player does not count the other side's moves.
    pub fn summary(&self, summary: Summary, moves: &[Cell], sides: Sides) -> Vec<Sentence> {
        let played = |ply| (self.subject(sides.player(Mark::at_ply(ply))), moves[ply]);
        let text = match summary {
            Summary::Lost(ply) => {
                let (mover, cell) = played(ply);
                say!(self, "{mover} lost the game with {cell}.", "{mover}输在{cell}这一手。")
            }
            Summary::Slipped(ply) => {
                let (mover, cell) = played(ply);
                say!(
                    self,
                    "{mover} never recovered from {cell}.",
                    "{mover}下了{cell}之后，再没能扳回来。"
                )
            }
            Summary::Outplayed(ply) => {
                let (mover, cell) = played(ply);
                let won = say!(
                    self,
                    "{mover} had a forced win from {cell} on.",
                    "没有哪一手是明显的败着：{mover}从{cell}起已经必胜。"
                );
                let opening = self.pick(Some("No one move lost it.".into()), None);
                return opening.into_iter().chain([won.into()]).collect();
            }
            Summary::MissedWin(ply) => {
                let (mover, cell) = played(ply);
                say!(self, "{mover} missed a win by playing {cell}.", "{mover}下{cell}错过了胜机。")
            }
            Summary::Repeated(mark) => {
                let mover = self.subject(sides.player(mark));
                say!(self, "{mover} let a win go by repeating.", "{mover}重复局面，放走了胜机。")
            }
            Summary::Faultless => say!(self, "A faultless game by both sides.", "双方都没有失误。"),
            Summary::Even => say!(
                self,
                "No forced win was found for either side.",
                "没有发现哪一方有过必胜的机会。"
            ),
        };
        vec![text.into()]
    }

    pub fn fault_counts(&self, mistakes: usize, inaccuracies: usize) -> String {
        let mut counts = Vec::new();
        if mistakes > 0 {
            counts.push(
                self.pick(pluralize(mistakes as u64, "mistake"), format!("失误 {mistakes} 次")),
            );
        }
        if inaccuracies > 0 {
            let noun = if inaccuracies == 1 { "inaccuracy" } else { "inaccuracies" };
            counts.push(say!(self, "{inaccuracies} {noun}", "疑问手 {inaccuracies} 次"));
        }
        if counts.is_empty() {
            return say!(self, "no mistakes", "没有失误");
        }
        counts.join(self.pick(", ", "，"))
    }

    pub fn chances_title(&self, player: Player) -> String {
        let name = self.player_name(player);
        match player {
            Player::You => say!(self, "Your chances", "你的胜率"),
            _ => say!(self, "{name}'s chances", "{name}的胜率"),
        }
    }

    /// Lists pairs of a move number and the chances in percent after that move.
    pub fn chances_by_move(&self, chances: &[(usize, u8)]) -> String {
        let item = |(number, percent): &(usize, u8)| {
            say!(self, "{percent}% at move {number}", "第 {number} 手 {percent}%")
        };
        chances.iter().map(item).collect::<Vec<_>>().join(self.pick(", ", "，"))
    }

    /// Lists moves, each with its eval in words.
    pub fn rated_moves(&self, moves: &[(Cell, String)]) -> String {
        let item =
            |(cell, eval): &(Cell, String)| say!(self, "{cell} ({eval})", "{cell}（{eval}）");
        moves.iter().map(item).collect::<Vec<_>>().join(self.pick(", ", "、"))
    }
}
