use std::{collections::HashSet, mem::discriminant};

use super::{examiner::is_true, *};

/// Checks every hint's reason, and returns how many kinds of reason were met.
fn examine(positions: impl Iterator<Item = Position>) -> usize {
    let mut kinds = HashSet::new();
    let mut hints = 0;
    let mut reasons = 0;
    for position in positions {
        let Hint { cell, reason, follow_up, .. } = hint(&position);
        hints += 1;
        if let Some(FollowUp { reply, next, reason: Some(reason) }) = follow_up {
            let later = position.after(cell).unwrap().after(reply).unwrap();
            assert!(is_true(&later, next, &reason), "{next} {reason:?} in {}", describe(&later));
        }
        let Some(reason) = reason else { continue };
        assert!(is_true(&position, cell, &reason), "{cell} {reason:?} in {}", describe(&position));
        kinds.insert(discriminant(&reason));
        reasons += 1;
    }
    assert!(hints > 30 && reasons * 10 >= hints * 9, "{reasons} reasons in {hints} hints");
    kinds.len()
}

/// Every position of some games between Hard and Medium.
fn played(game: &str, games: usize) -> impl Iterator<Item = Position> {
    let mut random = Random::from_seed(11);
    let ends = (0..games)
        .map(move |_| play_out(game, [Level::Hard, Level::Medium], &ample(), &mut random));
    ends.flat_map(|end| (0..end.moves().len()).map(move |ply| end.at_ply(ply)))
}

#[test]
fn nine_hints_in_ten_give_a_reason_and_each_is_true() {
    assert_eq!(examine(every_open_board("classic")), 11);
    assert_eq!(examine(every_open_board("misere")), 6);
    for (game, games, kinds) in
        [("vanishing", 12, 5), ("ultimate", 3, 2), ("4x4", 4, 5), ("7x6x4", 4, 7), ("gomoku", 7, 6)]
    {
        assert!(examine(played(game, games)) >= kinds, "{game}");
    }
}

#[test]
fn every_classic_hint_is_a_best_move_with_the_true_outlook() {
    let mut negamax = Negamax::default();
    for position in every_open_board("classic") {
        let Hint { cell, outlook, .. } = hint(&position);
        let value = negamax.of_move(&position, cell);
        assert_eq!(value, negamax.value(&position));
        let others = position.legal_moves().into_iter().filter(|&other| other != cell);
        let runner_up = others.map(|other| negamax.of_move(&position, other)).max();
        let expected = match value {
            Value::Win { plies } => Outlook::Win { turns: plies / 2 + 1 },
            Value::Draw if runner_up.is_some_and(|other| other < value) => Outlook::OnlyDraw,
            Value::Draw => Outlook::Draw,
            Value::Loss { .. } => Outlook::Loss,
        };
        assert_eq!(outlook, expected, "{}", describe(&position));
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
        assert_eq!(hint(&position("classic", moves)).reason, Some(Reason::Follows(rule)));
    }
}

#[test]
fn a_lost_position_still_gets_the_threat_and_the_block() {
    let lost = hint(&position("classic", "a1 b1 a2"));
    assert_eq!((lost.cell, lost.outlook), (cell("a3"), Outlook::Loss));
    assert!(matches!(lost.reason, Some(Reason::Blocks(_))));

    // White could put off the end with fours, but Black's double three is what matters.
    let lost = hint(&position("gomoku", "h8 a1 i8 b1 j9 c1 j10 o15 j8"));
    assert_eq!(lost.outlook, Outlook::Loss);
    assert!(
        matches!(lost.reason, Some(Reason::Prevents(four)) if four.kind == PatternKind::OpenFour)
    );
}

#[test]
fn a_win_by_fours_is_named_with_its_next_two_moves() {
    let start = position("gomoku", "h8 g8 i8 a1 j8 k4 k5 a3 k6 a5 k7 a7");
    let reason = hint(&start).reason;
    assert!(matches!(reason, Some(Reason::Makes(made)) if made.kind == PatternKind::DoubleFour));

    let start = position("gomoku", "h8 g8 i8 a1 j8 a9 k6 a3 k7 a5");
    let found = hint(&start);
    assert_eq!(found.outlook, Outlook::WinByFours { turns: 3 });
    let FollowUp { reply, reason, .. } = found.follow_up.unwrap();
    assert_eq!((found.cell, reply), (cell("k8"), cell("l8")));
    assert!(matches!(reason, Some(Reason::Makes(made)) if made.kind == PatternKind::OpenFour));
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
    let start = Puzzle::generate(rules("ultimate"), 1, 1, &ample()).unwrap();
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
            assert_eq!((found.cell, found.reason), (escape, Some(Reason::Repeats)));
            let chosen = Level::Expert.choose(&before, &ample(), &mut Random::from_seed(0));
            assert_eq!(chosen, Some(escape));
            escapes += 1;
        }
    }
    assert!(escapes > 0);
}
