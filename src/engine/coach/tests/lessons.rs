use super::{super::lesson::Symmetry, *};
use crate::engine::{Outcome, Rules};

fn accepted(task: &Task) -> Vec<Cell> {
    let solver = &mut solver::Solver::default();
    let is_right = |&cell: &Cell| task.accepts(cell, solver, &mut ample().start()) == Ok(true);
    task.position.legal_moves().into_iter().filter(is_right).collect()
}

fn answers(lesson: Lesson) -> &'static [&'static str] {
    match lesson {
        Lesson::Win => &["c1", "b2", "a3"],
        Lesson::Block => &["c1", "b3", "b3"],
        Lesson::Fork => &["a2 a3", "a1", "b2"],
        Lesson::StopFork => &["a1 c1 a3", "b1 c1 b3 c3", "c1 a3"],
        Lesson::Openings => &["b2", "a1 c1 a3 c3", "a1 c1 b2 b3"],
        Lesson::OppositeCorners => &["b1 a2 c2 b3", "a3"],
        Lesson::Exam => &["a1 b1 c1 a2 b2 c2 a3 b3 c3", "b2"],
        Lesson::Four => &["k8", "l12"],
        Lesson::OpenThree => &["g8 k8", "g8 k8", "g7 j10 l12"],
        Lesson::FourThree => &["k8", "j10"],
        Lesson::WinByFours => &["k8", "j6"],
        Lesson::Sending => &["b2", "b4 c4 a5 b5 c5 a6 b6 c6", "h2 g3 h3 i3"],
        Lesson::FreeMove => &["e8", "h1 i1 h3 i3"],
        Lesson::Misere => &["b2", "c3", "c3"],
        Lesson::Vanishing => &["b3", "c2"],
    }
}

#[test]
fn every_lesson_accepts_its_answers_however_it_is_turned() {
    for (lesson, symmetry) in
        Lesson::all().flat_map(|it| [0, 3, 6].map(|bits| (it, Symmetry(bits))))
    {
        let turned = |names: &&str| {
            let mut cells = Vec::from_iter(
                cells(names).into_iter().map(|it| symmetry.apply(it, lesson.course().rules())),
            );
            cells.sort();
            cells
        };
        let found = Vec::from_iter(lesson.tasks_under(|| symmetry).iter().map(accepted));
        assert_eq!(found, Vec::from_iter(answers(lesson).iter().map(turned)), "{lesson:?}");
    }
}

#[test]
fn analysis_agrees_with_every_ruling_and_a_wrong_move_gets_a_reply_that_shows_why() {
    for task in Lesson::all().flat_map(|lesson| lesson.tasks_under(|| Symmetry(0))) {
        let (right, analysis) =
            (accepted(&task), Analysis::of(&task.position, &Limit::nodes(30_000)));
        let answer = task.answer(&ample()).unwrap();
        assert!(right.contains(&answer.cell) && answer.outlook != Outlook::Loss);
        assert_eq!(task.by_the_card(answer.cell), None);
        for (cell, value) in analysis.moves() {
            let is_right = match (task.goal, value) {
                (Goal::Win { turns }, Some(win @ Value::Win { .. })) if win.turns() <= turns => {
                    true
                }
                (Goal::Survive { turns }, Some(loss @ Value::Loss { .. }))
                    if loss.turns() <= turns =>
                {
                    false
                }
                (Goal::Win { .. }, Some(Value::Draw | Value::Loss { .. })) => false,
                (Goal::Survive { .. } | Goal::Draw, Some(Value::Draw | Value::Win { .. })) => true,
                _ => continue,
            };
            assert_eq!(right.contains(&cell), is_right, "{cell} in {}", describe(&task.position));
        }
        let Some(wrong) = task.position.legal_moves().into_iter().find(|it| !right.contains(it))
        else {
            continue;
        };
        let Some(Ruling::Wrong(end, reply)) = task.rule_on(wrong, 0, &ample()) else {
            panic!("{wrong} passed")
        };
        assert_eq!(
            end.moves()[task.position.moves().len()..],
            Vec::from_iter([wrong].into_iter().chain(reply.map(|it| it.cell)))
        );
        if let Goal::Survive { .. } = task.goal {
            let is_lost =
                Analysis::of(&end, &Limit::nodes(1_000)).value().is_some_and(|it| it < Value::Draw);
            assert!(
                is_lost || end.outcome() == Some(Outcome::Win(task.position.to_move().other()))
            );
        }
    }
}

/// How many games `player` loses by `card`, over every choice of both sides.
fn losses(card: &[CardRule], player: Mark, position: &Position) -> usize {
    if let Some(outcome) = position.outcome() {
        return usize::from(outcome == Outcome::Win(player.other()));
    }
    let by_card =
        || card.iter().map(|&rule| rule.allows(position)).find(|it| !it.is_empty()).unwrap();
    let moves = if position.to_move() == player { by_card() } else { position.legal_moves() };
    moves.into_iter().map(|cell| losses(card, player, &position.after(cell).unwrap())).sum()
}

#[test]
fn whoever_follows_the_card_never_loses_with_either_mark() {
    let start = Position::new(Rules::CLASSIC);
    assert_eq!(Mark::BOTH.map(|mark| losses(&CardRule::ALL, mark, &start)), [0, 0]);
    for needed in [CardRule::Block, CardRule::TakeForkCell, CardRule::ThreatenAgainstForks] {
        let card = Vec::from_iter(CardRule::ALL.into_iter().filter(|&rule| rule != needed));
        assert!(losses(&card, Mark::O, &start) > 0, "{needed:?}");
    }
}
