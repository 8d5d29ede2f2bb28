//! What the coach says of a move or a game.

use super::{
    Chinese, cell_list,
    names::{pattern_name, threat_cells},
    spaced,
};
use crate::{
    controller::{Player, Sides},
    engine::{
        Cell, Cost, Danger, Eval, Fault, Flaw, FollowUp, Mark, MoveReview, Outlook, Reason,
        Summary, Value,
    },
    text::{CoachWording, Comment, Punctuation, Sentence, Wording},
};

const PUNCTUATION: Punctuation = Punctuation { comma: "，", full_stop: "。" };

impl CoachWording for Chinese {
    fn value(&self, value: Value) -> String {
        let turns = value.turns();
        match value {
            Value::Win { .. } => format!("{turns} 步胜"),
            Value::Draw => "和棋".into(),
            Value::Loss { .. } if turns == 0 => "下了就输".into(),
            Value::Loss { .. } => format!("{turns} 步负"),
        }
    }

    fn advice(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> Sentence {
        self.with_effect(format!("下{cell}"), cell, reason, mover)
    }

    fn also(&self, cell: Cell, reason: &Reason, mover: Mark) -> Sentence {
        let mut clauses = self.effect(cell, reason, mover);
        clauses[0] = format!("同时{}", clauses[0]);
        sentence(&clauses)
    }

    fn engines_choice(&self, cell: Cell) -> String {
        format!("{cell} 是电脑算出的首选。")
    }

    fn reply(&self, cell: Cell, reason: Option<&Reason>, mover: Mark) -> Sentence {
        self.with_effect(format!("{}可以下{cell}", self.side(mover)), cell, reason, mover)
    }

    fn follow_up(&self, follow_up: &FollowUp, mover: Mark) -> String {
        let FollowUp { reply, next, reason } = follow_up;
        let result = match reason {
            Some(Reason::Makes(pattern)) => format!("做成{}", pattern_name(pattern.kind)),
            Some(Reason::Forks(_)) => "形成双杀".into(),
            Some(Reason::Stops(_)) => "回防，还来得及".into(),
            Some(reason) => format!("，{}", self.effect(*next, reason, mover)[0]),
            None => String::new(),
        };
        let own = self.side(mover);
        let other = self.side(mover.other());
        spaced(&format!("如果{other}下{reply}，{own}就下{next}{result}。"))
    }

    fn outlook(&self, outlook: Outlook, mover: Mark) -> String {
        let own = self.side(mover);
        let other = self.side(mover.other());
        spaced(&match outlook {
            Outlook::Win { turns } => format!("{own}在{turns}步之内必胜。"),
            Outlook::WinByFours { turns } => format!("{own}连续冲四，{turns}步取胜。"),
            Outlook::Draw => "双方都不出错就是和棋。".into(),
            Outlook::OnlyDraw => "只有一手能守和。".into(),
            Outlook::Loss => format!("{other}只要不出错，就赢定了。"),
            Outlook::Estimate(percent) => format!("你的胜率约{percent}%。"),
        })
    }

    fn danger(&self, danger: &Danger, opponent: Mark) -> String {
        let threat = match danger {
            Danger::Wins(threats) => format!("下{}就赢了", threat_cells(threats)),
            Danger::Attacks(attack) => match attack.double_threat() {
                Some(pattern) => {
                    format!("在{}做成{}就能赢", attack.cell, pattern_name(pattern.kind))
                }
                None => format!("从{}起连续进攻就能赢", attack.cell),
            },
            Danger::TakesBoards(threats) => format!("下{}就能拿下小棋盘", threat_cells(threats)),
        };
        spaced(&format!("当心：{}{threat}。", self.side(opponent)))
    }

    fn sound_move(&self, move_review: &MoveReview) -> Comment {
        let side = self.side(move_review.mover());
        let cell = move_review.cell;
        let judgement = match move_review.played_eval {
            Eval::Proven(Value::Win { plies: 1 }) => "赢下了这局",
            Eval::Proven(Value::Win { .. }) => "保持了必胜的局面",
            Eval::Proven(Value::Draw) => "守住了和棋",
            Eval::Proven(Value::Loss { plies: 1 }) => "只能连成三子",
            Eval::Proven(Value::Loss { .. }) => "也救不了这局",
            Eval::Estimate(percent) => {
                let is_best = cell == move_review.best.cell;
                let praise = if is_best { "正是首选" } else { "没有问题" };
                let verdict = spaced(&format!("{side} {cell}{praise}。"));
                return Comment::new(verdict, vec![format!("胜率约 {percent}%。").into()]);
            }
        };
        Comment::new(spaced(&format!("{side} {cell}{judgement}。")), Vec::new())
    }

    fn faulty_move(&self, move_review: &MoveReview, fault: Fault) -> Comment {
        let side = self.side(move_review.mover());
        let fault = match fault {
            Fault::Mistake => "失误",
            Fault::Inaccuracy => "疑问手",
        };
        let cost = match move_review.cost() {
            Cost::MissesWin { turns: 1 } => "错过了一步取胜的机会".into(),
            Cost::MissesWin { turns } => format!("错过了{turns}步取胜的机会"),
            Cost::LosesAtOnce => "直接输掉了这局".into(),
            Cost::LosesSooner => "本来还能撑很久".into(),
            Cost::Changes(Eval::Estimate(best), Eval::Estimate(played)) => {
                format!("胜率从{best}%降到{played}%")
            }
            Cost::Changes(best, played) => {
                format!("局面从{}变成{}", eval_name(best), eval_name(played))
            }
        };
        let verdict = spaced(&format!("{side} {}是{fault}。", move_review.cell));
        Comment::new(verdict, vec![spaced(&format!("{cost}。")).into()])
    }

    fn flaw(&self, cell: Cell, flaw: Flaw, mover: Mark) -> Sentence {
        match flaw {
            Flaw::WastesThreat { threat, block, counter } => {
                let mut clauses = vec![
                    format!("{cell}白白用掉了一个{}", threat.map_or("先手", pattern_name)),
                    format!("{}在{block}挡住就行", self.side(mover.other())),
                ];
                clauses.extend(counter.map(|kind| format!("还顺势做成{}", pattern_name(kind))));
                sentence(&clauses)
            }
            Flaw::FarFromPlay => sentence(&[format!("{cell}离其他棋子太远")]),
            Flaw::NearEdge => sentence(&[format!("{cell}太靠边"), "经过那里的线很少".into()]),
        }
    }

    fn better(&self, cells: &[Cell]) -> String {
        format!("更好的下法：{}。", cell_list(cells))
    }

    fn summary(&self, summary: Summary, moves: &[Cell], sides: Sides) -> Vec<Sentence> {
        let name = |mark| self.player_name(sides.player(mark));
        let mover = |ply| name(Mark::at_ply(ply));
        let text = match summary {
            Summary::Lost(ply) => format!("{}输在{}这一手。", mover(ply), moves[ply]),
            Summary::Slipped(ply) => {
                format!("{}从{}这一手起落了下风。", mover(ply), moves[ply])
            }
            Summary::Outplayed(ply) => {
                format!("不是输在哪一手：{}从{}起已经必胜。", mover(ply), moves[ply])
            }
            Summary::MissedWin(ply) => {
                format!("{}下{}错过了胜机。", mover(ply), moves[ply])
            }
            Summary::Repeated(mark) => format!("{}重复局面，放走了胜机。", name(mark)),
            Summary::Faultless => "双方都没有失误。".into(),
            Summary::Even => "没有发现哪一方有过必胜的机会。".into(),
        };
        vec![spaced(&text).into()]
    }

    fn fault_counts(&self, mistakes: usize, inaccuracies: usize) -> String {
        match (mistakes, inaccuracies) {
            (0, 0) => "没有失误".into(),
            (0, _) => format!("疑问手 {inaccuracies} 次"),
            (_, 0) => format!("失误 {mistakes} 次"),
            _ => format!("失误 {mistakes} 次，疑问手 {inaccuracies} 次"),
        }
    }

    fn player_name(&self, player: Player) -> &'static str {
        match player {
            Player::You => "你",
            Player::Computer => "电脑",
            Player::Person(mark) => self.side(mark),
        }
    }

    fn chances_title(&self, player: Player) -> String {
        spaced(&format!("{}的胜率", self.player_name(player)))
    }

    fn chances_by_move(&self, chances: &[(usize, u8)]) -> String {
        let items = chances.iter().map(|(number, percent)| format!("第 {number} 手 {percent}%"));
        items.collect::<Vec<_>>().join("，")
    }

    fn rated_moves(&self, moves: &[(Cell, String)]) -> String {
        let items = moves.iter().map(|(cell, eval)| format!("{cell}（{eval}）"));
        items.collect::<Vec<_>>().join("、")
    }
}

impl Chinese {
    /// A sentence that names the move in its `start`, and goes on with what it does.
    fn with_effect(
        &self,
        start: String,
        cell: Cell,
        reason: Option<&Reason>,
        mover: Mark,
    ) -> Sentence {
        let mut clauses = vec![start];
        if let Some(reason) = reason {
            clauses.extend(self.effect(cell, reason, mover));
        }
        sentence(&clauses)
    }
}

fn sentence(clauses: &[String]) -> Sentence {
    Sentence::of_clauses(clauses.iter().map(|clause| spaced(clause)).collect(), PUNCTUATION)
}

fn eval_name(eval: Eval) -> String {
    match eval {
        Eval::Proven(Value::Win { .. }) => "必胜".into(),
        Eval::Proven(Value::Draw) => "和棋".into(),
        Eval::Proven(Value::Loss { .. }) => "必败".into(),
        Eval::Estimate(percent) => format!("胜率约{percent}%"),
    }
}
