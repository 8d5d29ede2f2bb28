use std::sync::{Arc, atomic::AtomicBool};

use super::*;

fn review(game: &str, moves: &str) -> Review {
    Review::new(position(game, moves)).completed(&Limit::nodes(20_000))
}

#[test]
fn a_lost_game_is_decided_by_the_losers_last_mistake() {
    let simple = review("classic", "a1 b1 b2 c3 a3 a2 c1");
    assert_eq!(simple.summary(), Some(Summary::Lost(1)));
    let move_review = simple.move_review(1).unwrap();
    assert_eq!(move_review.fault(), Some(Fault::Mistake));
    assert_eq!(move_review.better_moves(), cells("b2"));
    assert_eq!(move_review.refutation().map(|reply| reply.mover), Some(Mark::X));

    // O errs with b1, X lets it off with c1, and O errs again with a2.
    let twice = review("classic", "a1 b1 c1 a2 c3 b2 c2");
    assert_eq!(twice.summary(), Some(Summary::Lost(3)));
    assert_eq!(Mark::BOTH.map(|mark| twice.count(mark, Fault::Mistake)), [1, 2]);
    assert_eq!(Mark::BOTH.map(|mark| twice.worst_fault(mark).unwrap().ply), [2, 3]);
}

#[test]
fn a_drawn_game_turns_on_the_first_missed_win_or_is_faultless() {
    let missed = review("classic", "a1 b1 c1 b2 b3 a2 c2 c3 a3");
    assert_eq!(missed.summary(), Some(Summary::MissedWin(2)));
    assert_eq!(review("classic", "a1 b2 c3 b1 b3 a3 c1 c2 a2").summary(), Some(Summary::Faultless));
}

#[test]
fn a_review_flags_exactly_the_moves_that_changed_the_result_or_missed_a_win_in_one() {
    let mut random = Random::from_seed(13);
    for game in ["classic", "misere", "4x3x3"] {
        let mut negamax = Negamax::default();
        for _ in 0..20 {
            let end = play_out(game, [Level::Easy; 2], &ample(), &mut random);
            for move_review in Review::new(end.clone()).completed(&ample()).move_reviews() {
                let before = end.at_ply(move_review.ply);
                let best = negamax.value(&before);
                let mut is_wrong = |cell| {
                    let value = negamax.of_move(&before, cell);
                    let misses_win_in_one = best == Value::Win { plies: 1 } && value != best;
                    value.sign() != best.sign() || misses_win_in_one
                };
                let expected = is_wrong(move_review.cell).then_some(Fault::Mistake);
                assert_eq!(move_review.fault(), expected);
                assert!(!move_review.better_moves().into_iter().any(&mut is_wrong));
                for cell in before.legal_moves() {
                    let tried = move_review.retry(&before, cell, &ample()).unwrap();
                    assert_eq!(tried.fault().is_some(), is_wrong(cell));
                }
            }
        }
    }
}

#[test]
fn a_missed_win_in_one_is_flagged_even_in_a_won_game() {
    let review = review("gomoku", "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8");
    let move_review = review.move_review(8).unwrap();
    assert_eq!(move_review.fault(), Some(Fault::Mistake));
    assert_eq!(move_review.better_moves(), cells("k8"));
}

#[test]
fn an_unproven_drop_in_chances_is_flagged_and_the_coachs_answer_passes() {
    let review = review("gomoku", "h8 h9 i8 a3 j8 a5 k8 a7 l8");
    let move_review = review.worst_fault(Mark::O).unwrap();
    assert_eq!(move_review.ply, 3);
    assert!(matches!(move_review.best_eval, Eval::Estimate(_)));
    let retry =
        |cell| move_review.retry(&review.game().at_ply(3), cell, &Limit::nodes(20_000)).unwrap();
    assert_eq!(retry(move_review.best.cell).fault(), None);
    assert!(retry(cell("o15")).fault().is_some());
}

#[test]
fn a_review_knows_that_a_repetition_ends_the_game() {
    let lap = "a1 b1 c1 c2 b3 a2 b2 c3 ";
    let repeated = review("vanishing", &format!("{lap}{lap}a1 b1 c1 c2 b3 a2"));
    let last = repeated.move_reviews().next_back().unwrap();
    assert_eq!(last.best_eval, Eval::Proven(Value::Win { plies: 5 }));
    assert_eq!(last.played_eval, Eval::Proven(Value::Draw));

    // O could draw by repetition with move 22, so that is where it lost.
    let lap = "a1 c3 b3 b2 c2 b1 a3 c1 ";
    let missed = review("vanishing", &format!("{lap}{lap}a1 c3 b3 b2 c2 a2 c1 a3 c3"));
    assert_eq!(missed.summary(), Some(Summary::Lost(21)));
    assert_eq!(missed.move_review(21).unwrap().better_moves(), cells("b1"));
}

#[test]
fn a_review_that_runs_out_of_time_claims_only_wins_that_are_real() {
    let mut random = Random::from_seed(15);
    let mut checked = 0;
    for _ in 0..30 {
        let game = play_out("ultimate", [Level::Medium; 2], &ample(), &mut random);
        for move_review in Review::new(game.clone()).completed(&Limit::nodes(200)).move_reviews() {
            if matches!(move_review.best.outlook, Outlook::Win { .. }) {
                let after = game.at_ply(move_review.ply).after(move_review.best.cell).unwrap();
                let value = Analysis::of(&after, &Limit::nodes(20_000)).value();
                assert!(value.is_none_or(|value| value < Value::Draw));
                checked += 1;
            }
        }
    }
    assert!(checked > 30);
}

#[test]
fn a_review_fills_in_from_the_end_and_keeps_nothing_that_was_cut_short() {
    let plies = |review: &Review| -> Vec<usize> {
        review.move_reviews().map(|move_review| move_review.ply).collect()
    };
    let mut review = Review::new(position("classic", "a1 a2 b1 b2 c1"));
    let mut engine = Engine::default();
    review.advance(&mut engine, &ample());
    assert_eq!(plies(&review), [4]);
    assert_eq!(review.summary(), None);

    let partial = review.clone();
    let stopped = ample().with_stop(Arc::new(AtomicBool::new(true)));
    review.advance(&mut engine, &stopped);
    assert_eq!(review, partial);
    assert_eq!(plies(&review.completed(&ample())), [0, 1, 2, 3, 4]);
}
