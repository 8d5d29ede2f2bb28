use super::*;
use crate::engine::Symmetry;
use crate::engine::{Outcome, Rules};

fn accepted(task: &Task) -> Vec<Cell> {
    let mut solver = solver::Solver::default();
    let is_right = |&cell: &Cell| task.accepts(cell, &mut solver, &mut ample().start()) == Ok(true);
    task.position.legal_moves().into_iter().filter(is_right).collect()
}

/// Every right move in each of the lesson's tasks, before any symmetry is applied.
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
    for lesson in Lesson::all() {
        let rules = lesson.course().rules();
        for symmetry in Symmetry::ALL.into_iter().step_by(3) {
            let turned = |names: &&str| {
                let mut turned: Vec<Cell> = cells(names)
                    .into_iter()
                    .map(|cell| symmetry.apply(cell, rules.size()))
                    .collect();
                turned.sort();
                turned
            };
            let expected: Vec<_> = answers(lesson).iter().map(turned).collect();
            let found: Vec<_> = lesson.tasks_under(|| symmetry).iter().map(accepted).collect();
            assert_eq!(found, expected, "{lesson:?}");
        }
    }
}

#[test]
fn lessons_keep_the_names_that_saved_files_hold() {
    let names: Vec<_> = Lesson::all().map(Lesson::name).collect();
    let saved = "win block fork stop-fork openings opposite-corners exam four open-three \
                 four-three win-by-fours sending free-move misere vanishing";
    assert_eq!(names.join(" "), saved);
}

/// Whether a move of this proven `value` meets `goal`, if the value settles that.
fn meets(goal: Goal, value: Value) -> Option<bool> {
    match (goal, value) {
        (Goal::Win { turns }, Value::Win { .. }) if value.turns() <= turns => Some(true),
        (Goal::Win { .. }, Value::Draw | Value::Loss { .. }) => Some(false),
        (Goal::Survive { turns }, Value::Loss { .. }) if value.turns() <= turns => Some(false),
        (Goal::Survive { .. } | Goal::Draw, Value::Draw | Value::Win { .. }) => Some(true),
        _ => None,
    }
}

fn assert_refuted(task: &Task, wrong: Cell) {
    let Some(Ruling::Wrong(end, reply)) = task.judge(wrong, 0, &ample()) else {
        panic!("{wrong} passed")
    };
    let mut played = vec![wrong];
    played.extend(reply.map(|reply| reply.cell));
    assert_eq!(end.moves()[task.position.moves().len()..], played);
    if let Goal::Survive { .. } = task.goal {
        let opponent = task.position.to_move().other();
        assert!(
            is_lost(&end, &Limit::nodes(1_000)) || end.outcome() == Some(Outcome::Win(opponent))
        );
    }
}

#[test]
fn analysis_agrees_with_every_ruling_and_a_wrong_move_gets_a_reply_that_shows_why() {
    for task in Lesson::all().flat_map(|lesson| lesson.tasks_under(Symmetry::default)) {
        let right = accepted(&task);
        let answer = task.answer(&ample()).unwrap();
        assert!(right.contains(&answer.cell) && answer.outlook != Outlook::Loss);
        assert_eq!(task.card_move_instead_of(answer.cell), None);
        for (cell, value) in Analysis::of(&task.position, &Limit::nodes(30_000)).moves() {
            let Some(is_right) = value.and_then(|value| meets(task.goal, value)) else { continue };
            assert_eq!(right.contains(&cell), is_right, "{cell} in {}", describe(&task.position));
        }
        let mut moves = task.position.legal_moves().into_iter();
        if let Some(wrong) = moves.find(|cell| !right.contains(cell)) {
            assert_refuted(&task, wrong);
        }
    }
}

/// How many games `player` loses by `card`, over every choice of both sides.
fn losses(card: &[Tip], player: Mark, position: &Position) -> usize {
    if let Some(outcome) = position.outcome() {
        return usize::from(outcome == Outcome::Win(player.other()));
    }
    let moves = if position.to_move() == player {
        card.iter().map(|rule| rule.allows(position)).find(|moves| !moves.is_empty()).unwrap()
    } else {
        position.legal_moves()
    };
    moves.into_iter().map(|cell| losses(card, player, &position.after(cell).unwrap())).sum()
}

#[test]
fn whoever_follows_the_card_never_loses_with_either_mark() {
    let start = Position::new(Rules::CLASSIC);
    assert_eq!(Mark::BOTH.map(|mark| losses(&Tip::ALL, mark, &start)), [0, 0]);
    for needed in [Tip::Block, Tip::TakeForkCell, Tip::ThreatenAgainstForks] {
        let card: Vec<_> = Tip::ALL.into_iter().filter(|&rule| rule != needed).collect();
        assert!(losses(&card, Mark::O, &start) > 0, "{needed:?}");
    }
}
