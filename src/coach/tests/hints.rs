use std::{collections::HashSet, mem::discriminant};

use strum::VariantArray;

use super::{
    examiner::{is_real, is_true},
    *,
};
use crate::coach::{
    facts::{
        OpeningRule, Reason,
        danger::Danger,
        explain::{explain, explain_sending},
        pattern::{Pattern, PatternKind},
    },
    hint::{
        Hint,
        eval::Eval,
        findings::Findings,
        overview::Overview,
        planner::{Judged, Planner},
    },
    practice::puzzle::Puzzle,
};
use crate::{language::Language, text::words};

/// The examiner gets so many times the coach's work.
const EXAMINERS_ADVANTAGE: u64 = 10;

/// Checks every claim of the hint that `nodes` of work give, and returns it.
fn examined_hint(position: &Position, nodes: u64) -> Hint {
    let findings = Findings::of(position, &mut Engine::default(), &Limit::nodes(nodes));
    let hint = findings.hint.unwrap();
    for reason in &hint.reasons {
        let is_true = is_true(position, hint.cell, reason, EXAMINERS_ADVANTAGE * nodes);
        assert!(is_true, "{} {reason:?} in {}", hint.cell, describe(position));
    }
    if let Some(danger) = findings.overview.and_then(|overview| overview.danger) {
        assert!(is_real(position, &danger), "{danger:?} in {}", describe(position));
    }
    for language in Language::VARIANTS {
        let words = words(*language);
        assert!(words.prose(&words.hint(&hint)).len() <= 2);
    }
    hint
}

/// Checks every claim of every hint, and that `min_percent` of them give a reason. Returns how many
/// kinds of reason were met.
fn examine(positions: impl Iterator<Item = Position>, min_percent: usize) -> usize {
    let hints: Vec<Hint> = positions.map(|position| examined_hint(&position, 10_000)).collect();
    let count = hints.len();
    let explained = hints.iter().filter(|hint| !hint.reasons.is_empty()).count();
    assert!(count > 30);
    assert!(100 * explained >= min_percent * count, "{explained} of {count} hints have a reason");
    let reasons = hints.iter().flat_map(|hint| &hint.reasons);
    reasons.map(discriminant).collect::<HashSet<_>>().len()
}

/// Every position of some games between Hard and Medium.
fn played(game: &str, games: usize) -> impl Iterator<Item = Position> {
    let mut random = Random::from_seed(11);
    let ends = (0..games)
        .map(move |_| play_out(game, [Level::Hard, Level::Medium], &ample(), &mut random));
    ends.flat_map(|end| (0..end.moves().len()).map(move |ply| end.at_ply(ply)))
}

#[test]
fn most_hints_give_a_reason_and_every_claim_is_true() {
    assert_eq!(examine(every_open_board("classic"), 75), 12);
    assert_eq!(examine(every_open_board("misere"), 75), 7);
    for (game, games, kinds) in
        [("vanishing", 12, 5), ("4x4", 4, 5), ("7x6x4", 3, 7), ("gomoku", 4, 6)]
    {
        let met = examine(played(game, games), 75);
        assert!(met >= kinds, "{met} kinds of reason at {game}");
    }
    // In the first third of a game of ultimate, no board is at stake yet.
    assert_eq!(examine(played("ultimate", 3), 55), 5);
}

#[test]
#[ignore = "slow, so it is left to .ci/run"]
fn no_claim_fails_in_300_positions_of_each_large_game() {
    // What each position gets in the review of a 60-move game.
    let nodes = 33_000;
    let mut stopped = Vec::new();
    for game in ["gomoku", "7x6x4", "ultimate"] {
        for position in played(game, usize::MAX).take(300) {
            if let Some(Reason::Stops(attack)) = examined_hint(&position, nodes).reasons.first() {
                stopped.push(attack.kind);
            }
        }
    }
    assert!(stopped.len() > 25 && stopped.contains(&PatternKind::ForcedWin), "{stopped:?}");
}

#[test]
fn no_defence_is_promised_where_every_one_loses() {
    let position = position("gomoku", "i8 h8 j9 h9 k10 h7 h6 g8");
    let reasons = examined_hint(&position, 500_000).reasons;
    assert!(matches!(&reasons[..], [Reason::Resists(attack)] if attack.cell == cell("f9")));
}

#[test]
fn a_gomoku_hint_names_every_forced_win_that_is_threatened_and_never_a_bare_shape() {
    let mut threats = 0;
    let mut engine = Engine::default();
    for position in played("gomoku", 5) {
        let Findings { analysis, hint, .. } =
            Findings::of(&position, &mut engine, &Limit::nodes(3_000));
        let hint = hint.unwrap();
        let is_bare = matches!(hint.reasons[..], [Reason::Makes(_)]) && hint.eval.value().is_none();
        assert!(!is_bare, "{hint:?} in {}", describe(&position));

        let wins_now = matches!(hint.reasons[..], [Reason::Wins(_)]);
        if !analysis.threat().is_empty() && !wins_now {
            threats += 1;
            let names_it = |reason: &Reason| {
                reason.is_defence() || matches!(reason, Reason::Outruns(_) | Reason::Resists(_))
            };
            let is_named = hint.reasons.iter().any(names_it);
            assert!(is_named, "{hint:?} in {}", describe(&position));
        }
    }
    assert!(threats > 25, "{threats} threats");
}

#[test]
fn a_quiet_move_says_what_it_stops_and_what_it_prepares() {
    let reasons = |moves, cell_name| {
        let position = position("gomoku", moves);
        let mut planner = Planner { engine: &mut Engine::default(), limit: &ample() };
        let attack = planner.attack(&position);
        let eval = Eval::Estimate(50);
        planner.reasons(Judged {
            position: &position,
            cell: cell(cell_name),
            eval,
            line: &[],
            attack: attack.as_ref(),
        })
    };
    let is_four_three =
        |attack: &Pattern| attack.cell == cell("k8") && attack.kind == PatternKind::FourThree;
    let prepared = reasons("h8 g8 i8 a1 j8 a9 k6 a5", "k7");
    assert!(matches!(&prepared[..], [Reason::Prepares(attack)] if is_four_three(attack)));
    let stopped = reasons("h8 g8 i8 a1 j8 a9 k6 a5 k7", "k8");
    assert!(matches!(&stopped[..], [Reason::Stops(attack)] if is_four_three(attack)));
    assert_eq!(reasons("h8 i9", "a1"), []);

    // Black's open three was there before the block, which has no part in it.
    assert!(matches!(reasons("h8 a1 i8 a2 o15 a3 j8 a4", "a5")[..], [Reason::Blocks(_)]));
}

#[test]
fn at_ultimate_a_drawback_is_no_reason_for_a_move() {
    let position = position("ultimate", "e5 d6 c9 h7 d2 a4 c3 h9 d7 c2");
    let gives_board = cell("i6");
    let drawback = explain_sending(&position, gives_board);
    assert_eq!(drawback, Some(Reason::GivesBoard(cell("h8"), None)));
    assert_eq!(explain(&position, gives_board), None);
}

#[test]
fn at_ultimate_every_reason_for_any_move_is_true_and_none_only_gives_a_board_away() {
    let mut excuses = HashSet::new();
    let mut stakes = 0;
    for position in played("ultimate", 4) {
        for cell in position.legal_moves() {
            let first = explain(&position, cell);
            assert!(!matches!(first, Some(Reason::GivesBoard(_, None))));
            for reason in [first, explain_sending(&position, cell)].into_iter().flatten() {
                assert!(
                    is_true(&position, cell, &reason, 0),
                    "{cell} {reason:?} in {}",
                    describe(&position)
                );
                match reason {
                    Reason::GivesBoard(_, Some(excuse)) => {
                        _ = excuses.insert(discriminant(&excuse))
                    }
                    Reason::Gains(_, Some(_)) => stakes += 1,
                    _ => {}
                }
            }
        }
    }
    assert_eq!(excuses.len(), 3);
    assert!(stakes > 100, "{stakes}");
}

#[test]
fn every_classic_hint_is_a_best_move_with_the_true_outlook() {
    let mut negamax = Negamax::default();
    for position in every_open_board("classic") {
        let Hint { cell, eval, others_lose, .. } = hint(&position);
        let value = negamax.of_move(&position, cell);
        assert_eq!(value, negamax.value(&position));
        let others = position.legal_moves().into_iter().filter(|&other| other != cell);
        let runner_up = others.map(|other| negamax.of_move(&position, other)).max();
        assert_eq!(eval, Eval::Proven(value), "{}", describe(&position));
        if value == Value::Draw {
            assert_eq!(others_lose, runner_up.is_some_and(|other| other < value));
        }
    }
}

#[test]
fn an_opening_on_3x3_gets_its_rule() {
    for (moves, rule) in [
        ("", OpeningRule::OpenInCorner),
        ("c1", OpeningRule::CentreAgainstCorner),
        ("a2", OpeningRule::CentreAgainstEdge),
        ("b2", OpeningRule::CornerAgainstCentre),
        ("a1 b2 c3", OpeningRule::EdgeAgainstOppositeCorners),
        ("b2 a1 c3", OpeningRule::CornerAgainstDiagonal),
    ] {
        assert_eq!(hint(&position("classic", moves)).reasons, [Reason::Follows(rule)]);
    }
}

#[test]
fn a_lost_position_still_gets_the_threat_and_the_block() {
    let lost = hint(&position("classic", "a1 b1 a2"));
    assert_eq!((lost.cell, lost.eval.is_loss()), (cell("a3"), true));
    assert!(matches!(lost.reasons[..], [Reason::Blocks(_)]));

    // White could put off the end with fours, but Black's double three is what matters.
    let lost = hint(&position("gomoku", "h8 a1 i8 b1 j9 c1 j10 o15 j8"));
    assert!(lost.eval.is_loss());
    assert!(
        matches!(&lost.reasons[..], [Reason::Stops(four)] if four.kind == PatternKind::OpenFour)
    );
}

#[test]
fn a_win_names_its_double_threat_and_has_its_whole_line() {
    let start = position("gomoku", "h8 g8 i8 a1 j8 k4 k5 a3 k6 a5 k7 a7");
    let reasons = hint(&start).reasons;
    assert!(
        matches!(&reasons[..], [Reason::Makes(made), Reason::Outruns(_)] if made.kind == PatternKind::DoubleFour)
    );

    let start = position("gomoku", "h8 g8 i8 a1 j8 a9 k6 a3 k7 a5");
    let found = hint(&start);
    assert!(
        matches!(&found.reasons[..], [Reason::Makes(made)] if made.kind == PatternKind::FourThree)
    );
    assert_eq!(found.eval, Eval::Proven(Value::Win { plies: 5 }));
    assert_eq!((found.line.len(), &found.line[..2]), (5, &cells("k8 l8")[..]));
}

#[test]
fn a_long_win_says_what_its_first_move_does() {
    let start = position("gomoku", "i8 h8 i9 i7 j9 h9 k10");
    let reasons = examined_hint(&start, 50_000).reasons;
    assert!(matches!(reasons[..], [Reason::Stops(_), Reason::StartsWin]), "{reasons:?}");
}

#[test]
fn a_win_that_comes_first_says_so_and_recites_no_moves() {
    let start = position("gomoku", "h8 h7 i7 j8 i9 g9 g7 f6 i8 i10 j6 i6 j7 h6 k6 h9 k5 l4 k7");
    let words = words(Language::English);
    assert_eq!(
        words.comment_text(&words.hint(&hint(&start))),
        "e6 starts a winning run of fours, a move ahead of X's attack at k4. O can win within 4 moves."
    );
}

#[test]
fn the_overview_of_a_forced_block_has_that_one_move_and_the_threat() {
    let four = position("gomoku", "a8 a1 b8 c1 c8 e1 d8");
    let overview = Overview::of(&four, &Analysis::of(&four, &Limit::nodes(5_000))).unwrap();
    assert_eq!(overview.annotations().starred, cells("e8"));
    assert!(overview.others_lose);
    assert!(
        matches!(overview.danger, Some(Danger::Wins(threats)) if threats[0].cell == cell("e8"))
    );
}

#[test]
fn at_ultimate_a_threat_to_take_the_last_board_is_a_threat_to_win() {
    let start = Puzzle::generate(rules("ultimate"), 1, 1, &BTreeSet::new(), &ample()).unwrap();
    let before = start.position.at_ply(start.position.moves().len() - 1);
    let overview = Overview::of(&before, &Analysis::of(&before, &Limit::nodes(500))).unwrap();
    let Some(Danger::Wins(threats)) = overview.danger else { panic!("no threat to win") };
    assert!(threats.iter().any(|threat| threat.cell == start.solutions[0]));
}

#[test]
fn the_hint_and_expert_escape_a_lost_game_by_repetition() {
    let mut random = Random::from_seed(14);
    let mut escapes = 0;
    for _ in 0..3000 {
        // Eight moves are played round and round, up to where the next repeats for the third time.
        let lap = random_position("vanishing", 8, &mut random).moves().to_vec();
        let moves: Vec<Cell> = lap.iter().cycle().take(21).copied().collect();
        let Ok(before) = Position::replay(rules("vanishing"), &moves) else { continue };
        if is_lost(&before, &ample()) && before.repeats(lap[5]) {
            let escape = lap[5];
            let found = hint(&before);
            assert_eq!((found.cell, found.reasons), (escape, vec![Reason::Repeats]));
            let chosen = Level::Expert.choose(&before, &ample(), &mut Random::from_seed(0));
            assert_eq!(chosen, Some(escape));
            escapes += 1;
        }
    }
    assert!(escapes > 0);
}

#[test]
fn no_win_is_claimed_that_a_later_repetition_would_draw() {
    let moves =
        "b3 b2 a2 b1 c3 c1 a1 c2 b3 b2 a2 b1 c3 c1 a1 c2 b3 b2 a2 c3 b1 c1 a3 a1 b3 b2 a2 b1";
    let position = position("vanishing", moves);
    assert!(position.after(cell("c3")).unwrap().repeats(cell("c1")));
    let findings = Findings::of(&position, &mut Engine::default(), &ample());
    assert_eq!(findings.analysis.value_of(cell("c3")), None);
    assert_ne!(findings.hint.unwrap().cell, cell("c3"));
}
