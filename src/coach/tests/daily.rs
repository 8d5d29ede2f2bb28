use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::{
    puzzles::{is_forced, wins},
    *,
};
use crate::{
    coach::practice::{board_key::BoardKey, daily::Daily, puzzle::Puzzle},
    engine::moves_text,
};

#[test]
fn a_week_of_puzzles_stays_as_it_is() {
    let week = date(2026, 12, 21).series(1.day()).take(7).map(|day| {
        let Puzzle { position, turns, solutions } = Daily::on(day).puzzle(&ample()).unwrap();
        format!("{} / win in {turns}: {}", describe(&position), moves_text(&solutions))
    });
    let pinned = [
        "4x4: c1 b2 a2 d1 a4 b3 c4 d4 b4 a3 a1 / win in 2: d3",
        "vanishing: b2 c1 b3 b1 a1 c3 a3 a2 b2 c1 b3 b1 a1 c2 a2 a3 c3 b3 / win in 2: c1",
        "5x5: c3 b3 e1 c4 c2 a3 d3 c5 / win in 3: d2",
        "gomoku: i8 i9 h9 g10 h10 h8 g8 g9 i10 j11 j10 i12 i7 h11 k9 i11 / win in 3: l10",
        "ultimate: a4 c1 i1 h1 e2 f4 g1 c2 g4 b2 d5 a6 a8 c5 h6 e7 d2 a5 b5 f5 i5 g6 b9 d9 a7 \
         a3 b7 d1 d6 c8 h4 e3 d8 b6 e9 d7 i4 i3 g9 c7 g3 b8 e5 e6 f9 g8 c6 i7 h2 e4 / win in 3: \
         d3",
        "5x5: b5 e3 c1 a5 d5 d3 c2 c5 a4 e1 d1 b3 c3 c4 / win in 4: a1",
        "gomoku: g7 g8 h8 f6 h7 i7 i9 j10 j8 h9 g6 i8 j7 h6 g5 h10 h5 f5 i10 f8 f7 i11 j9 g4 k7 \
         e7 g9 e8 h11 / win in 4: c8",
    ];
    assert_eq!(week.collect::<Vec<_>>(), pinned);
}

#[test]
fn six_weeks_of_puzzles_have_one_solution_each_no_forced_move_and_no_repeat() {
    check_weeks(6);
}

#[test]
#[ignore = "slow, so it is left to .ci/run"]
fn so_does_a_whole_year() {
    check_weeks(53);
}

fn check_weeks(weeks: usize) {
    let mut seen = BTreeSet::new();
    for day in date(2026, 12, 21).series(1.day()).take(7 * weeks) {
        let daily = Daily::on(day);
        let Puzzle { position, turns, solutions } = daily.puzzle(&ample()).unwrap();
        assert_eq!((position.rules(), solutions.len()), (daily.rules, 1), "{day}");
        assert!(seen.insert((daily.rules, BoardKey::of(&position))), "{day}");
        assert!(!is_forced(&position), "{day}");
        // A small board's puzzle belongs to one week of 53, so it cannot come again within a year.
        let week = (day - Date::MIN).get_days() as u32 / 7;
        assert!(
            position.size().area() > 25 || BoardKey::of(&position).0 % 53 == week % 53,
            "{day}"
        );
        // Trying every move is too slow for the longer wins.
        let has_win_in = |turns: u16| wins(&position, position.to_move(), 2 * turns - 1);
        assert!(!has_win_in(1) && (position.size().area() > 25 || !has_win_in(turns - 1)), "{day}");
        if turns == 2 {
            let winning = children(&position).filter(|(_, next)| wins(next, position.to_move(), 2));
            assert!(winning.map(|(cell, _)| cell).eq(solutions), "{day}");
        }
    }
}

#[test]
fn the_puzzles_get_longer_through_the_week_and_change_their_game_each_day() {
    let week: Vec<Daily> = date(2026, 12, 21).series(1.day()).take(7).map(Daily::on).collect();
    assert!(week.is_sorted_by_key(|daily| daily.turns));
    assert!(week[0].turns >= 2 && week[0].turns < week[6].turns);
    assert!(week.windows(2).all(|days| days[0].rules != days[1].rules));
}
