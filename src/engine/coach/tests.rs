use std::{
    collections::HashSet,
    mem::discriminant,
    sync::{Arc, atomic::AtomicBool},
};

use super::*;
use crate::engine::{
    Analysis, Cell, Level, Limit, Line, Mark, Position, Random, Value, testing::*,
};

/// A 3×3 board with its own idea of the rules, so that the coach is not its own examiner.
#[derive(Clone, Copy)]
struct Board([Option<Mark>; 9]);

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn index(cell: Cell) -> usize {
    usize::from(cell.row() * 3 + cell.column())
}

impl Board {
    fn of(position: &Position) -> Self {
        let marks = position.moves().iter().zip(Mark::BOTH.into_iter().cycle());
        marks.fold(Self([None; 9]), |board, (&cell, mark)| board.with(index(cell), mark))
    }

    fn with(mut self, at: usize, mark: Mark) -> Self {
        self.0[at] = Some(mark);
        self
    }

    fn free(self) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&at| self.0[at].is_none())
    }

    fn wins(self, mark: Mark) -> Vec<usize> {
        let has_line =
            |b: Self| LINES.iter().any(|line| line.iter().all(|&i| b.0[i] == Some(mark)));
        self.free().filter(|&at| has_line(self.with(at, mark))).collect()
    }

    fn forks(self, mark: Mark) -> Vec<usize> {
        self.free().filter(|&at| self.with(at, mark).wins(mark).len() >= 2).collect()
    }

    fn holds(self, line: Line, mark: Mark) -> bool {
        let cells: Vec<usize> = line.cells().map(index).collect();
        LINES.iter().any(|known| known[..] == cells)
            && cells.iter().all(|&i| self.0[i] == Some(mark))
    }
}

fn hint(position: &Position) -> Hint {
    Hint::from_analysis(position, &Analysis::of(position, &Limit::nodes(50_000))).unwrap()
}

fn review(game: &str, moves: &str) -> Review {
    Review::of(&position(game, moves), &Limit::nodes(20_000), |_| {}).unwrap()
}

#[test]
fn every_classic_hint_is_a_best_move_with_a_true_reason() {
    let mut negamax = Negamax::default();
    let mut kinds = HashSet::new();
    for position in every_open_board("classic") {
        let Hint { mover, cell, reason } = hint(&position);
        let (opponent, before) = (mover.other(), Board::of(&position));
        let after = before.with(index(cell), mover);
        let value = negamax.of_move(&position, cell);
        assert_eq!(value, negamax.value(&position));
        let others = position.legal_moves().into_iter().filter(|&other| other != cell);
        let runner_up = others.map(|other| negamax.of_move(&position, other)).max();
        let is_safe = after.wins(opponent).is_empty();
        let is_true = match reason {
            Reason::Wins(line) => after.holds(line, mover),
            Reason::Blocks(line) => {
                before.with(index(cell), opponent).holds(line, opponent) && is_safe
            }
            Reason::Forks([one, other]) => {
                one != other
                    && [one, other].iter().all(|&c| after.wins(mover).contains(&index(c)))
                    && is_safe
            }
            Reason::StopsFork(at) => {
                before.forks(opponent).contains(&index(at)) && after.forks(opponent).is_empty()
            }
            Reason::DeflectsFork { fork, reply } => {
                before.forks(opponent).contains(&index(fork))
                    && after.wins(mover) == [index(reply)]
                    && after.with(index(reply), opponent).wins(opponent).len() < 2
            }
            Reason::ForcesThenWins { reply, turns } => {
                after.wins(mover) == [index(reply)] && value == Value::Win { plies: 2 * turns - 1 }
            }
            Reason::LeadsToWin { turns } => value == Value::Win { plies: 2 * turns - 1 },
            Reason::OnlyDraw => value == Value::Draw && runner_up.is_some_and(|v| v < Value::Draw),
            Reason::HoldsDraw => value == Value::Draw && runner_up.is_none_or(|v| v == Value::Draw),
            Reason::OnlyMove => runner_up.is_none(),
            Reason::LastsLongest => value < Value::Draw,
            Reason::Repeats
            | Reason::WinsLastBoard
            | Reason::Resists
            | Reason::TakesBoard
            | Reason::Estimate => false,
        };
        assert!(is_true, "{cell} {reason:?} in {}", describe(&position));
        kinds.insert(discriminant(&reason));
    }
    assert_eq!(kinds.len(), 10, "a kind of reason went untested");
}

#[test]
fn nothing_blocks_or_forks_in_misere() {
    for position in every_open_board("misere") {
        let reason = hint(&position).reason;
        let fits = matches!(
            reason,
            Reason::LeadsToWin { .. }
                | Reason::OnlyDraw
                | Reason::OnlyMove
                | Reason::HoldsDraw
                | Reason::LastsLongest
        );
        assert!(fits, "{reason:?} in {}", describe(&position));
    }
}

#[test]
fn a_block_in_vanishing_stops_a_line_that_would_really_have_won() {
    let mut random = Random::from_seed(12);
    let mut blocks = 0;
    for plies in (0..400).map(|n| 3 + n % 9) {
        let position = random_position("vanishing", plies, &mut random);
        if let Hint { mover, cell, reason: Reason::Blocks(_) } = hint(&position) {
            for (_, ignored) in children(&position).filter(|&(other, _)| other != cell) {
                let punished = ignored.after(cell).unwrap().outcome();
                assert_eq!(punished, Some(crate::engine::Outcome::Win(mover.other())));
            }
            blocks += 1;
        }
    }
    assert!(blocks > 20);
}

#[test]
fn a_lost_game_is_decided_by_the_losers_last_mistake() {
    let simple = review("classic", "a1 b1 b2 c3 a3 a2 c1");
    assert_eq!(simple.summary, Summary::Decided(1));
    let step = &simple.steps[1];
    assert_eq!(step.better, cells("b2"));
    assert_eq!(
        step.judgement,
        Judgement::Mistake { had: Value::Draw, left: Value::Loss { plies: 6 } }
    );
    assert_eq!(step.answer.map(|answer| answer.mover), Some(Mark::X));

    // O errs with b1, X lets it off with c1, and O errs again with a2.
    assert_eq!(review("classic", "a1 b1 c1 a2 c3 b2 c2").summary, Summary::Decided(3));
}

#[test]
fn a_drawn_game_turns_on_the_first_missed_win_or_is_faultless() {
    assert_eq!(review("classic", "a1 b1 c1 b2 b3 a2 c2 c3 a3").summary, Summary::Decided(2));
    assert_eq!(review("classic", "a1 b2 c3 b1 b3 a3 c1 c2 a2").summary, Summary::Faultless);
}

#[test]
fn a_review_flags_exactly_the_moves_that_changed_the_outcome() {
    let mut random = Random::from_seed(13);
    for game in ["classic", "misere", "4x3x3"] {
        let mut negamax = Negamax::default();
        for _ in 0..20 {
            let end = play_out(game, [Level::Easy; 2], &ample(), &mut random);
            for step in Review::of(&end, &ample(), |_| {}).unwrap().steps {
                let before = end.at_ply(step.ply);
                let changed =
                    negamax.value(&before).sign() != negamax.of_move(&before, step.cell).sign();
                assert_eq!(matches!(step.judgement, Judgement::Mistake { .. }), changed);
                assert_eq!(step.better.is_empty(), !changed);
            }
        }
    }
}

#[test]
fn on_a_large_board_an_unproven_slip_is_doubtful_and_no_mistake() {
    let review = review("gomoku", "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    let Summary::Turned(ply) = review.summary else { panic!("{:?}", review.summary) };
    assert_eq!(
        (review.steps[ply].mover(), review.steps[ply].judgement),
        (Mark::O, Judgement::Doubtful)
    );
    assert_eq!(review.steps[0].judgement, Judgement::Unproven);
}

#[test]
fn the_coach_and_expert_know_that_a_repetition_ends_the_game() {
    let lap = "a1 b1 c1 c2 b3 a2 b2 c3 ";
    let moves = format!("{lap}{lap}a1 b1 c1 c2 b3 a2");
    let last = review("vanishing", &moves).steps.pop().unwrap();
    assert_eq!(
        last.judgement,
        Judgement::Mistake { had: Value::Win { plies: 5 }, left: Value::Draw }
    );

    // O could draw by repetition with move 22, so that is where it lost.
    let lap = "a1 c3 b3 b2 c2 b1 a3 c1 ";
    let missed = review("vanishing", &format!("{lap}{lap}a1 c3 b3 b2 c2 a2 c1 a3 c3"));
    assert_eq!((missed.summary, &missed.steps[21].better), (Summary::Decided(21), &cells("b1")));

    // In a position that is lost but for the repetition, that is the move to play.
    let mut random = Random::from_seed(14);
    let mut escapes = 0;
    for lap in (0..3000).map(|_| random_position("vanishing", 8, &mut random).moves().to_vec()) {
        let moves: Vec<Cell> = lap.iter().cycle().take(21).copied().collect();
        let Ok(before) = Position::replay(rules("vanishing"), &moves) else { continue };
        let is_lost =
            Analysis::of(&before, &ample()).value().is_some_and(|value| value < Value::Draw);
        if is_lost && before.repeats(lap[5]) {
            assert_eq!((hint(&before).cell, hint(&before).reason), (lap[5], Reason::Repeats));
            assert_eq!(
                Level::Expert.choose(&before, &ample(), &mut Random::from_seed(0)),
                Some(lap[5])
            );
            escapes += 1;
        }
    }
    assert!(escapes > 0);
}

#[test]
fn a_review_that_runs_out_of_time_names_only_answers_that_really_win() {
    let mut random = Random::from_seed(15);
    let mut checked = 0;
    for _ in 0..30 {
        let game = play_out("ultimate", [Level::Medium; 2], &ample(), &mut random);
        for step in Review::of(&game, &Limit::nodes(200), drop).unwrap().steps {
            let Some(answer) = step.answer else { continue };
            let after = game.at_ply(step.ply + 1).after(answer.cell).unwrap();
            assert!(
                Analysis::of(&after, &Limit::nodes(20_000))
                    .value()
                    .is_none_or(|value| value < Value::Draw)
            );
            checked += 1;
        }
    }
    assert!(checked > 30);
}

#[test]
fn a_review_reports_progress_and_can_be_stopped() {
    let game = position("classic", "a1 a2 b1 b2 c1");
    let mut reports = Vec::new();
    assert!(Review::of(&game, &ample(), |done| reports.push(done)).is_some());
    assert_eq!(reports, [1, 2, 3, 4, 5]);
    assert_eq!(
        Review::of(&game, &ample().with_stop(Arc::new(AtomicBool::new(true))), |_| {}),
        None
    );
}
