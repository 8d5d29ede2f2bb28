use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::*;
use crate::coach::{
    facts::{Reason, pattern::PatternKind},
    hint::{eval::Eval, solver::Solver},
    practice::puzzle::Puzzle,
    review::{Review, fault::Fault, flaw::Flaw, move_review::Cost, place::Place, summary::Summary},
};
use crate::{engine::Outcome, language::Language, text::words};

fn review(game: &str, moves: &str) -> Review {
    Review::new(position(game, moves)).completed(&Limit::nodes(4_000))
}

const GAME: &str = "h8 g8 i9 h7 f9 g9 g7 j10 f6 e5 f7 f8 e8 e7 h10 f5 h9 c5 h11 d6";
/// Each side lets a win go.
const WILD_GAME: &str = "h8 h7 i7 j8 i9 g9 g7 f6 i8 i10 j6 i6 j7 h6 k6 h9 k5 l4 k7 k4 l8 j5 g8 l3";

/// Plays `moves` from the position after `ply` moves, judges them, and returns the place reached.
fn try_line(review: &mut Review, ply: usize, moves: &[Cell], limit: &Limit) -> Place {
    let mut place = Place::in_game(ply);
    for &cell in moves {
        place = review.play(place, cell);
    }
    while review.is_complete() && !review.is_up_to_date() {
        review.advance(limit);
    }
    place
}

fn mistakes(review: &Review) -> Vec<Cell> {
    let mistakes = review.faults().filter(|played| played.fault() == Some(Fault::Mistake));
    mistakes.map(|played| played.cell).collect()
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
fn of_two_missed_wins_the_worst_is_the_one_that_the_summary_names() {
    let drawn = review("classic", "a1 b1 c2 c3 b3 a2 c1 a3 b2");
    assert_eq!(drawn.count(Mark::X, Fault::Mistake), 2);
    assert_eq!(drawn.summary(), Some(Summary::MissedWin(2)));
    assert_eq!(drawn.worst_fault(Mark::X).unwrap().ply, 2);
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
    for (game, games) in [("classic", 20), ("misere", 20), ("4x3x3", 2)] {
        let mut negamax = Negamax::default();
        for _ in 0..games {
            let end = play_out(game, [Level::Easy; 2], &ample(), &mut random);
            let review = Review::new(end.clone()).completed(&ample());
            for move_review in review.move_reviews() {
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
                    let mut study = review.clone();
                    let place = try_line(&mut study, move_review.ply, &[cell], &ample());
                    let tried = study.move_that_led_to(place).unwrap();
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
    let fault_of = |cell| {
        let mut study = review.clone();
        let place = try_line(&mut study, 3, &[cell], &Limit::nodes(20_000));
        study.move_that_led_to(place).unwrap().fault()
    };
    assert_eq!(fault_of(move_review.best.cell), None);
    assert!(fault_of(cell("o15")).is_some());
}

#[test]
fn letting_a_short_win_go_is_a_mistake_and_so_is_allowing_a_short_loss() {
    let review = review("gomoku", "h8 a1 i8 a3 j8 a5 o15 k8 g8 o1 f8");
    assert!(mistakes(&review).ends_with(&cells("a5 o15 o1")), "{:?}", mistakes(&review));
    assert_eq!(review.move_review(6).unwrap().cost(), Cost::MissesWin { turns: 2 });
    // White was all but lost before a5, and still had to block the open three.
    let unblocked = review.move_review(5).unwrap();
    assert!(unblocked.eval_loss() < 12);
    assert!(cells("g8 k8").contains(&unblocked.best.cell));
}

#[test]
fn a_four_on_the_way_to_a_short_win_is_no_fault() {
    // Black could make an open four at once, and plays the four d2 first.
    let review = review("gomoku", "a2 o1 b2 o3 c2 o5 h8 o9 i8 o11 j8 m15 d2 e2 k8 l8 g8");
    let delay = review.move_review(12).unwrap();
    assert!(delay.played_eval.is_win() && delay.played_eval != delay.best_eval);
    assert_eq!(delay.fault(), None);
}

#[test]
fn every_puzzles_win_is_a_mistake_to_let_go() {
    for (game, turns) in [("gomoku", 3), ("gomoku", 4), ("ultimate", 3), ("7x6x4", 3)] {
        for seed in 0..2 {
            let Puzzle { position, .. } =
                Puzzle::generate(rules(game), turns, seed, &BTreeSet::new(), &ample()).unwrap();
            let limit = ample();
            let mut solver = Solver::new(&limit);
            let mut is_miss = |&cell: &Cell| solver.solves(&position, cell, 5) == Ok(false);
            let miss = position.legal_moves().into_iter().find(&mut is_miss).unwrap();
            let mut review = Review::new(position.after(miss).unwrap());
            // The position after the miss, and the one before it.
            for _ in 0..2 {
                review.advance(&Limit::nodes(20_000));
            }
            assert_eq!(mistakes(&review), [miss], "{}", describe(&position));
        }
    }
}

#[test]
fn the_move_that_lost_a_game_is_a_mistake_and_no_reply_to_a_proven_win_has_chances() {
    let mut random = Random::from_seed(17);
    let mut lost = 0;
    let mut wins = 0;
    for game in ["gomoku", "ultimate"].repeat(4) {
        let end = play_out(game, [Level::Medium; 2], &ample(), &mut random);
        let review = Review::new(end).completed(&Limit::nodes(1_000));
        if let Some(Summary::Lost(ply)) = review.summary() {
            assert_eq!(review.move_review(ply).unwrap().fault(), Some(Fault::Mistake));
            assert_eq!(review.worst_fault(Mark::at_ply(ply)).unwrap().ply, ply);
            lost += 1;
        }
        for (played, reply) in review.move_reviews().zip(review.move_reviews().skip(1)) {
            assert!(!played.played_eval.is_win() || reply.best_eval.is_loss());
            wins += usize::from(played.played_eval.is_win());
        }
    }
    assert!(lost >= 4 && wins > 15, "{lost} games lost by a move, {wins} winning moves");
}

#[test]
fn a_fault_by_a_player_who_is_far_behind_can_decide_the_game() {
    let review = review("gomoku", "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    let corner = review.move_review(1).unwrap();
    assert_eq!(corner.fault(), Some(Fault::Inaccuracy));
    assert_eq!(review.summary(), Some(Summary::Slipped(1)));
}

#[test]
fn a_fault_is_named_for_what_was_wrong_with_it() {
    let flaw = |moves, ply| review("gomoku", moves).move_review(ply).unwrap().flaw();
    let four = Some(PatternKind::Four);
    let wasted = Flaw::WastesThreat { threat: four, block: cell("e5"), counter: None };
    assert_eq!(flaw(GAME, 8), Some(wasted));
    assert_eq!(flaw("h8 h9 a1", 2), Some(Flaw::FarFromPlay));
    assert_eq!(flaw("h8 h9 a1 o15 a3", 4), Some(Flaw::NearEdge));
    assert_eq!(flaw("h8 h9 i9", 2), None);

    // The fork a2 misses a win in one, but wastes nothing.
    let fork = review("classic", "a1 b2 b1 c3 a2 c1 a3");
    assert_eq!(mistakes(&fork).last(), Some(&cell("a2")));
    assert_eq!(fork.move_review(4).unwrap().flaw(), None);
}

#[test]
fn no_try_changes_the_review_and_the_better_move_is_worth_what_was_said() {
    let limit = Limit::nodes(2_000);
    let untried = Review::new(position("gomoku", WILD_GAME)).completed(&limit);
    let mut review = untried.clone();
    for ply in 4..=16 {
        let analysis = Analysis::of(&review.game().at_ply(ply), &Limit::nodes(10_000));
        for (cell, _) in analysis.moves().take(3) {
            let place = try_line(&mut review, ply, &[cell], &limit);
            let tried = review.move_that_led_to(place).unwrap();
            assert!(tried.played_eval.percent() <= tried.best_eval.percent());
            assert!(cell != tried.best.cell || tried.played_eval == tried.best_eval);
        }
    }
    assert!(review.move_reviews().eq(untried.move_reviews()));

    assert!(untried.faults().count() > 2);
    for fault in untried.faults() {
        let place = try_line(&mut review, fault.ply, &[fault.best.cell], &limit);
        let tried = review.move_that_led_to(place).unwrap();
        assert_eq!(tried.fault(), None);
        assert_eq!(tried.played_eval.percent(), fault.best_eval.percent());
    }
}

/// Checks that neighbours agree, and that a proven win lasts until a move is blamed. Returns how
/// many moves kept one.
fn assert_one_account(review: &Review) -> usize {
    let game = describe(review.game());
    for (played, reply) in review.move_reviews().zip(review.move_reviews().skip(1)) {
        assert_eq!(
            played.played_eval.is_win(),
            reply.best_eval.is_loss(),
            "{} in {game}",
            played.ply
        );
        assert_eq!(
            played.played_eval.is_loss(),
            reply.best_eval.is_win(),
            "{} in {game}",
            played.ply
        );
        let keeps_result = played.best_eval.is_win() == played.played_eval.is_win();
        let is_decided = review.is_decided_at(Place::in_game(played.ply + 1));
        assert!(keeps_result || is_decided || played.fault().is_some(), "{} in {game}", played.ply);
    }
    review.move_reviews().filter(|played| played.played_eval.is_win()).count()
}

#[test]
fn what_is_proven_of_a_position_holds_until_a_move_is_blamed() {
    let moves = "g8 h9 h7 f9 g9 g7 f8 h8 f6 e7 g6 i8 g10 i9 e6 h6 f5 i7 i6 j8 k9 j10 k11 j7 f4 f7 \
                 j9 k6 l5 k8 l8 k7 l6 l7 m7 k5 k4 j5 e4 d3 g11 g12 f3 f2 c6 d6 d5 b7 g2";
    let review = Review::new(position("gomoku", moves));
    let review = review.clone().completed(&review.limit(Duration::from_secs(1)));
    assert_one_account(&review);
    assert_eq!(review.summary(), Some(Summary::Lost(15)));
    // Each of X's moves keeps the win, though some of them cannot be proven to.
    assert!(review.move_reviews().skip(16).any(|played| played.played_eval.value().is_none()));
    for ply in 17..=review.game().moves().len() {
        let words = words(Language::English);
        let told = words.comment_text(&words.move_review(&review, Place::in_game(ply)).unwrap());
        assert!(review.is_decided_at(Place::in_game(ply)) && !told.contains('%'), "{told}");
    }

    let mut random = Random::from_seed(19);
    let mut wins = 0;
    for game in ["gomoku", "7x6x4", "ultimate"].repeat(3) {
        let end = play_out(game, [Level::Hard, Level::Medium], &ample(), &mut random);
        wins += assert_one_account(&Review::new(end).completed(&Limit::nodes(500)));
    }
    assert!(wins > 20, "{wins} winning moves");
}

#[test]
fn every_reason_for_a_better_move_and_for_a_refutation_is_true() {
    let mut random = Random::from_seed(21);
    let mut reasons = Vec::new();
    for game in ["gomoku", "gomoku", "7x6x4", "ultimate"].repeat(2) {
        let end = play_out(game, [Level::Medium; 2], &ample(), &mut random);
        for fault in Review::new(end.clone()).completed(&Limit::nodes(3_000)).faults() {
            let answer = (end.at_ply(fault.ply), fault.answer());
            let refutation =
                fault.refutation().map(|reply| (end.at_ply(fault.ply + 1), reply.clone()));
            for (position, hint) in [answer].into_iter().chain(refutation) {
                for reason in hint.reasons {
                    let is_true = examiner::is_true(&position, hint.cell, &reason, 30_000);
                    assert!(is_true, "{} {reason:?} in {}", hint.cell, describe(&position));
                    reasons.push(reason);
                }
            }
        }
    }
    assert!(reasons.len() > 50 && reasons.contains(&Reason::BlocksToo), "{}", reasons.len());
}

#[test]
fn a_loser_with_no_flag_is_shown_the_costliest_moves_with_better_ones() {
    let moves = "g7 a1 c2 h4 d2 c4 g3 a8 b4 e2 e5 f5 h6 d9 c7 h3 f8 g4 c3 i8 g6 b8 e6 d8 b6 f7 g2 c6 \
                 h7 e3 e9 e7 f1 h1 f2 i4 g1 a3 b9 f9 h9 d7 c1 a9 c9 g8 b5 f6 h8 d4 e4";
    let review = Review::new(position("ultimate", moves));
    let review = review.clone().completed(&review.limit(Duration::from_secs(1)));
    assert_eq!((review.faults().count(), review.count(Mark::O, Fault::Costly)), (3, 3));
    let least = review.faults().map(|costly| costly.eval_loss()).min().unwrap();
    for played in review.move_reviews().filter(|played| played.mover() == Mark::O) {
        match played.fault() {
            Some(_) => assert_ne!(played.best.cell, played.cell),
            None => assert!(played.eval_loss() <= least),
        }
    }
}

#[test]
fn a_proven_win_is_played_out_to_its_end() {
    let limit = Limit::nodes(4_000);
    let mut review = review("gomoku", WILD_GAME);
    let wins: Vec<_> = review.move_reviews().filter(|played| played.best_eval.is_win()).collect();
    let wins: Vec<_> = wins.iter().map(|played| (played.ply, played.best.line.clone())).collect();
    assert!(wins.len() >= 4);
    for (ply, line) in wins {
        // Its first move is enough.
        for start in [&line[..], &line[..1]] {
            review.play_win(Place::in_game(ply), start);
            while !review.is_up_to_date() {
                review.advance(&limit);
            }
            let end = review.position_at(Place { ply, depth: review.side_line(ply).len() });
            assert_eq!(end.outcome(), Some(Outcome::Win(Mark::at_ply(ply))), "from move {ply}");
        }
    }
}

#[test]
fn a_side_line_is_followed_or_else_replaced_from_where_it_is_left() {
    let mut review = review("classic", "a1 b1 b2 c3 a3 a2 c1");
    let end = try_line(&mut review, 1, &cells("b2 c3 c1 a3"), &ample());
    assert_eq!(review.position_at(end).moves(), cells("a1 b2 c3 c1 a3"));
    let corner = review.move_that_led_to(end.previous().unwrap()).unwrap();
    assert_eq!((corner.ply, corner.fault()), (3, Some(Fault::Mistake)));

    assert_eq!(try_line(&mut review, 1, &cells("b1"), &ample()), Place::in_game(2));
    try_line(&mut review, 1, &cells("b2 c3"), &ample());
    assert_eq!(review.side_line(1), cells("b2 c3 c1 a3"));
    let edge = try_line(&mut review, 1, &cells("b2 c3 b1"), &ample());
    assert_eq!(review.side_line(1), cells("b2 c3 b1"));
    assert_eq!(review.move_that_led_to(edge).unwrap().fault(), None);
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
    for _ in 0..15 {
        let game = play_out("ultimate", [Level::Medium; 2], &ample(), &mut random);
        for move_review in Review::new(game.clone()).completed(&Limit::nodes(200)).move_reviews() {
            if move_review.best_eval.is_win() {
                let after = game.at_ply(move_review.ply).after(move_review.best.cell).unwrap();
                let value = Analysis::of(&after, &Limit::nodes(20_000)).value();
                assert!(value.is_none_or(|value| value < Value::Draw));
                checked += usize::from(value.is_some());
            }
        }
    }
    assert!(checked > 15);
}

#[test]
fn a_review_fills_in_from_the_end_and_keeps_nothing_that_was_cut_short() {
    let plies = |review: &Review| -> Vec<usize> {
        review.move_reviews().map(|move_review| move_review.ply).collect()
    };
    let mut review = Review::new(position("classic", "a1 a2 b1 b2 c1"));
    // A move is judged from the positions on either side of it.
    review.advance(&ample());
    review.advance(&ample());
    assert_eq!(plies(&review), [4]);
    assert_eq!(review.summary(), None);

    let partial = review.clone();
    let stopped = ample().with_stop(Arc::new(AtomicBool::new(true)));
    review.advance(&stopped);
    assert_eq!(review, partial);
    assert_eq!(plies(&review.completed(&ample())), [0, 1, 2, 3, 4]);
}

#[test]
fn a_review_is_the_same_after_a_stop_and_whenever_a_move_was_tried() {
    let limit = Limit::nodes(2_000);
    let stopped = limit.clone().with_stop(Arc::new(AtomicBool::new(true)));
    let game = position("gomoku", GAME);
    let mut at_leisure = Review::new(game.clone()).completed(&limit);
    try_line(&mut at_leisure, 16, &cells("g6 g10"), &limit);

    let mut in_haste = Review::new(game);
    while !in_haste.is_complete() {
        in_haste.advance(&stopped);
        in_haste.advance(&limit);
        try_line(&mut in_haste, 16, &cells("g6 g10"), &limit);
    }
    assert_eq!(in_haste, at_leisure);
}

#[test]
fn the_better_move_is_praised_only_for_what_the_move_played_did_not_do() {
    let answer = |played| {
        let review = review(
            "gomoku",
            &format!("h8 i9 g9 i7 i8 g8 h7 h6 j9 g6 k10 l11 j8 k8 j6 j7 m10 e6 {played}"),
        );
        let last = review.move_review(18).unwrap();
        assert!(last.fault().is_some(), "{played}");
        (last.best.reasons.clone(), last.answer().reasons)
    };
    let (reasons, after_no_block) = answer("o15");
    assert_eq!(after_no_block, reasons);
    let (reasons, after_poor_block) = answer("f6");
    assert!(matches!(reasons[0], Reason::Stops(_)));
    assert!(!after_poor_block.contains(&reasons[0]), "{after_poor_block:?}");
}
