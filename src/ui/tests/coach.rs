//! What the coach must show on the board.

use super::*;
use crate::engine::testing::cells;

#[test]
fn analysis_of_a_large_board_tells_of_the_losing_moves_and_does_not_mark_them() {
    for (game, moves, words) in [
        ("9x9x4", "e5 e6 f5 a1 g5", "Every move loses"),
        ("gomoku", "a8 a1 b8 c1 c8 e1 d8", "moves lose."),
    ] {
        let driver = &mut Driver::new(game, Level::Easy);
        let shot = Shot::of(driver.press("Down Enter").place(moves).press("a"), (80, 24));
        assert!(shot.text().contains(words), "{}", shot.text());
        assert_eq!(cells_where(&shot, |it| it.symbol() == "-"), []);
    }
}

#[test]
fn what_the_coach_names_is_drawn_without_colour() {
    let theme = Theme::new(Colours::Off, Charset::Unicode);
    let shot = |name| Shot::themed(&mut visit(name, Language::English), (80, 24), &theme);
    let fork = shot("fork_hint");
    assert_eq!(cells_where(&fork, |it| it.symbol() == "!"), cells("c2 a3"));
    assert_eq!(cells_where(&fork, |it| it.symbol() == "•"), cells("a1 a2 b2 c2 a3"));

    let win = shot("forced_win");
    let ghosts =
        ["1", "2", "3", "4", "5"].map(|number| cells_where(&win, |it| it.symbol() == number));
    assert_eq!((&ghosts[..2], ghosts.concat().len()), (&[cells("k8"), cells("l8")][..], 5));
    assert!(win.text().contains("○~●~●~●[1]2") && win.text().matches("~●~").count() >= 3);
}

#[test]
fn the_answer_is_hidden_until_t_and_the_graph_can_be_clicked() {
    let driver = &mut visit("review", Language::English);
    let stars =
        |driver: &mut Driver| cells_where(&Shot::of(driver, (80, 24)), |it| it.symbol() == "★");
    assert!(stars(driver).is_empty() && !Shot::of(driver, (80, 24)).text().contains("Better"));
    assert_eq!(stars(driver.press("t")), cells("b2"));

    let shot = Shot::of(driver, (80, 24));
    let title = shot.lines().iter().position(|line| line.contains("chances")).unwrap() as u16;
    let mut targets = Vec::from_iter((0..80).filter_map(|x| shot.drawn.target_at(x, title + 1)));
    targets.retain(|target| matches!(target, Target::Row(_)));
    targets.dedup();
    assert_eq!(targets, Vec::from_iter((0..7).map(Target::Row)));
}
