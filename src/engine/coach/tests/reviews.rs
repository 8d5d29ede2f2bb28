use std::sync::{Arc, atomic::AtomicBool};

use super::*;
use crate::engine::Engine;

fn review(game: &str, moves: &str) -> Review {
    Review::new(position(game, moves)).completed(&Limit::nodes(20_000))
}

#[test]
fn a_lost_game_is_decided_by_the_losers_last_mistake() {
    let simple = review("classic", "a1 b1 b2 c3 a3 a2 c1");
    assert_eq!(simple.summary(), Some(Summary::Lost(1)));
    let move_review = simple.move_review(1).unwrap();
    assert_eq!((move_review.fault(), move_review.better()), (Some(Fault::Mistake), cells("b2")));
    assert_eq!(move_review.refutation().map(|reply| reply.mover), Some(Mark::X));

    // O errs with b1, X lets it off with c1, and O errs again with a2.
    let twice = review("classic", "a1 b1 c1 a2 c3 b2 c2");
    assert_eq!(twice.summary(), Some(Summary::Lost(3)));
    assert_eq!(Mark::BOTH.map(|mark| twice.count(mark, Fault::Mistake)), [1, 2]);
    assert_eq!(Mark::BOTH.map(|mark| twice.worst(mark).unwrap().ply), [2, 3]);
}

#[test]
fn a_drawn_game_turns_on_the_first_missed_win_or_is_faultless() {
    assert_eq!(
        review("classic", "a1 b1 c1 b2 b3 a2 c2 c3 a3").summary(),
        Some(Summary::MissedWin(2))
    );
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
                let (had, left) =
                    (negamax.value(&before), negamax.of_move(&before, move_review.cell));
                let is_wrong = |left: Value| {
                    had.sign() != left.sign() || (had == Value::Win { plies: 1 } && left != had)
                };
                assert_eq!(move_review.fault(), is_wrong(left).then_some(Fault::Mistake));
                assert!(
                    !move_review
                        .better()
                        .into_iter()
                        .any(|it| is_wrong(negamax.of_move(&before, it)))
                );
                for cell in before.legal_moves() {
                    let tried = move_review.retry(&before, cell, &ample()).unwrap();
                    assert_eq!(tried.fault().is_some(), is_wrong(negamax.of_move(&before, cell)));
                }
            }
        }
    }
}

#[test]
fn a_missed_win_in_one_is_flagged_even_in_a_won_game() {
    let review = review("gomoku", "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8");
    let move_review = review.move_review(8).unwrap();
    assert_eq!((move_review.fault(), move_review.better()), (Some(Fault::Mistake), cells("k8")));
}

#[test]
fn an_unproven_drop_in_chances_is_flagged_and_the_coachs_answer_passes() {
    let review = review("gomoku", "h8 h9 i8 a3 j8 a5 k8 a7 l8");
    let move_review = review.worst(Mark::O).unwrap();
    assert_eq!(move_review.ply, 3);
    assert!(matches!(move_review.best_eval, Eval::Estimate(_)));
    let retry =
        |cell| move_review.retry(&review.game().at_ply(3), cell, &Limit::nodes(20_000)).unwrap();
    assert_eq!(
        [move_review.best.cell, cell("o15")].map(|it| retry(it).fault().is_some()),
        [false, true]
    );
}

#[test]
fn a_review_knows_that_a_repetition_ends_the_game() {
    let lap = "a1 b1 c1 c2 b3 a2 b2 c3 ";
    let repeated = review("vanishing", &format!("{lap}{lap}a1 b1 c1 c2 b3 a2"));
    let last = repeated.move_reviews().next_back().unwrap();
    assert_eq!(
        [last.best_eval, last.played_eval],
        [Value::Win { plies: 5 }, Value::Draw].map(Eval::Proven)
    );

    // O could draw by repetition with move 22, so that is where it lost.
    let lap = "a1 c3 b3 b2 c2 b1 a3 c1 ";
    let missed = review("vanishing", &format!("{lap}{lap}a1 c3 b3 b2 c2 a2 c1 a3 c3"));
    assert_eq!(
        (missed.summary(), missed.move_review(21).unwrap().better()),
        (Some(Summary::Lost(21)), cells("b1"))
    );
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
    let (mut review, engine) =
        (Review::new(position("classic", "a1 a2 b1 b2 c1")), &mut Engine::default());
    review.advance(engine, &ample());
    let partial = review.clone();
    assert_eq!(
        (Vec::from_iter(review.move_reviews().map(|it| it.ply)), review.summary()),
        (vec![4], None)
    );
    review.advance(engine, &ample().with_stop(Arc::new(AtomicBool::new(true))));
    assert_eq!(review, partial);
    assert!(review.completed(&ample()).move_reviews().map(|it| it.ply).eq(0..5));
}
