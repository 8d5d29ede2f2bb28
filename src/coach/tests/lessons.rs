use strum::VariantArray;

use super::*;
use crate::{
    coach::{
        facts::{Reason, pattern::PatternKind},
        hint::solver::Solver,
        practice::{
            Goal, Ruling, Task,
            idea::{Idea, Nudge},
            lesson::Lesson,
        },
    },
    engine::{Outcome, Symmetry},
};

fn accepted(task: &Task) -> Vec<Cell> {
    let limit = ample();
    let mut solver = Solver::new(&limit);
    let is_right = |&cell: &Cell| task.accepts(cell, &mut solver) == Ok(true);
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
        Lesson::Trap => &["a1 c1 a3 c3", "a2 b2 a3", "c1 a3", "c3"],
        Lesson::Exam => &["a1 b1 c1 a2 b2 c2 a3 b3 c3", "b2"],
        Lesson::Four => &["k8", "l12"],
        Lesson::OpenThree => &["g8 k8", "g8 k8", "g7 j10 l12"],
        Lesson::BuildThrees => &["f8 g8 j8 k8", "j8"],
        Lesson::DefendEarly => &["j7 f8 i8 j8 k8 j9 j12", "k5 k8 l8 k9"],
        Lesson::FourThree => &["k8", "j10"],
        Lesson::WinByFours => &["k8", "j6"],
        Lesson::Sending => &["b2", "b4 c4 a5 b5 c5 a6 b6 c6", "h2 g3 h3 i3"],
        Lesson::FreeMove => &["e8", "h1 i1 h3 i3"],
        Lesson::Misere => &["b2", "c3", "c3"],
        Lesson::WhichBoards => &["b8", "d9"],
        Lesson::MisereAsO => &["a2 c2 b3", "c2", "c1 a2 b3"],
        Lesson::Vanishing => &["b3", "c2", "c3"],
    }
}

#[test]
fn every_lesson_accepts_its_answers_however_it_is_turned() {
    for &lesson in Lesson::VARIANTS {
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
    let names: Vec<_> = Lesson::VARIANTS.iter().copied().map(Lesson::name).collect();
    let saved = "win block fork stop-fork openings opposite-corners trap exam four open-three \
                 build-threes four-three defend-early win-by-fours sending free-move which-boards \
                 misere misere-as-o vanishing";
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

#[test]
fn doing_what_a_lesson_says_succeeds_however_it_is_done() {
    for lesson in Lesson::VARIANTS.iter().copied().filter(|&lesson| lesson != Lesson::Exam) {
        for (index, task) in lesson.tasks_under(Symmetry::default).iter().enumerate() {
            let tip = lesson.tip(index).unwrap();
            let advised = tip.moves(&task.position);
            let right = accepted(task);
            let is_sound = !advised.is_empty() && advised.iter().all(|cell| right.contains(cell));
            assert!(is_sound, "{lesson:?} {index}: {advised:?}");
            // These are accepted for following the tip, so they need a check of their own.
            if let Goal::Follow(_) = task.goal {
                let safe = accepted(&Task { goal: Goal::Survive { turns: 3 }, ..task.clone() });
                assert!(advised.iter().all(|cell| safe.contains(cell)), "{lesson:?} {index}");
            }
            assert!(right.len() < task.position.legal_moves().len(), "{lesson:?} {index}");
        }
    }
}

#[test]
fn no_lesson_teaches_a_defence_that_loses_in_the_end() {
    for &lesson in Lesson::VARIANTS {
        for (index, task) in lesson.tasks_under(Symmetry::default).iter().enumerate() {
            if let Goal::Survive { .. } = task.goal {
                let answer = task.answer(lesson.tip(index), &ample()).unwrap();
                let after = task.position.after(answer.cell).unwrap();
                let value = Analysis::of(&after, &Limit::nodes(50_000)).value();
                assert!(!matches!(value, Some(Value::Win { .. })), "{lesson:?} {index}");
            }
        }
    }
}

/// A move that loses must be played out to the opponent's win.
fn assert_refuted(task: &Task, wrong: Cell) {
    match task.judge(wrong, 0, &ample()).unwrap() {
        Ruling::Wrong(moves) if matches!(task.goal, Goal::Survive { .. } | Goal::Draw) => {
            let mut end = task.position.after(wrong).unwrap();
            for played in moves {
                end.play(played.cell).unwrap();
            }
            let loss = Outcome::Win(task.position.to_move().other());
            assert_eq!(end.outcome(), Some(loss), "{}", describe(&end));
        }
        Ruling::Wrong(_) | Ruling::Slower => {}
        _ => panic!("{wrong} passed in {}", describe(&task.position)),
    }
}

#[test]
fn analysis_agrees_with_every_ruling_and_a_losing_move_is_played_out() {
    for &lesson in Lesson::VARIANTS {
        for (index, task) in lesson.tasks_under(Symmetry::default).iter().enumerate() {
            let right = accepted(task);
            let tip = lesson.tip(index);
            let answer = task.answer(tip, &ample()).unwrap();
            assert!(right.contains(&answer.cell));
            assert!(tip.is_none_or(|tip| tip.moves(&task.position).contains(&answer.cell)));
            for (cell, value) in Analysis::of(&task.position, &Limit::nodes(5_000)).moves() {
                let Some(is_right) = value.and_then(|value| meets(task.goal, value)) else {
                    continue;
                };
                assert_eq!(
                    right.contains(&cell),
                    is_right,
                    "{cell} in {}",
                    describe(&task.position)
                );
            }
            let wrong =
                task.position.legal_moves().into_iter().filter(|cell| !right.contains(cell));
            let tried = if task.position.size().area() == 9 { 9 } else { 1 };
            for cell in wrong.take(tried) {
                assert_refuted(task, cell);
            }
        }
    }
}

#[test]
fn a_refutation_names_the_fork_and_has_the_player_block() {
    let task = Task { position: position("classic", "a1 b2 c3"), goal: Goal::Survive { turns: 4 } };
    let Some(Ruling::Wrong(moves)) = task.judge(cell("c1"), 0, &ample()) else {
        panic!("c1 passed")
    };
    let reasons: Vec<_> = moves.into_iter().map(|played| played.reason.unwrap()).collect();
    assert!(matches!(reasons[..], [Reason::Makes(_), Reason::BlocksOne(_), Reason::Wins(_)]));
}

#[test]
fn a_nudge_points_at_a_line_that_holds_an_answer_or_names_an_idea() {
    for lesson in Lesson::VARIANTS.iter().copied().filter(|&lesson| lesson != Lesson::Exam) {
        for (index, task) in lesson.tasks_under(Symmetry::default).iter().enumerate() {
            match task.nudge(lesson.tip(index), &ample()).unwrap() {
                Nudge::Line(line) => {
                    let right = accepted(task);
                    assert!(line.cells().any(|cell| right.contains(&cell)), "{lesson:?} {index}");
                }
                Nudge::Idea(idea) => {
                    let expected = match lesson {
                        Lesson::Fork | Lesson::OppositeCorners => Idea::Pattern(PatternKind::Fork),
                        Lesson::OpenThree => Idea::Pattern(PatternKind::OpenFour),
                        Lesson::BuildThrees => Idea::Pattern(PatternKind::DoubleThree),
                        Lesson::FourThree => Idea::Pattern(PatternKind::FourThree),
                        Lesson::WinByFours => Idea::Fours,
                        Lesson::Vanishing => Idea::Fading,
                        _ => Idea::Threats,
                    };
                    assert_eq!(idea, expected, "{lesson:?} {index}");
                }
            }
        }
    }
}

#[test]
fn a_loss_leads_to_the_lesson_on_its_mistake() {
    for (game, moves, lesson) in [
        ("classic", "a1 b2 b1 a3 c1", Lesson::Block),
        ("classic", "a1 b1 b2 c3 a3 a2 c1", Lesson::Openings),
        ("classic", "a1 b2 c3 c1 a3 a2 b3", Lesson::OppositeCorners),
        ("classic", "b1 b2 a2 c3 a1 c1 a3", Lesson::StopFork),
        ("classic", "a1 b2 c3 b1 c2 a2 c1", Lesson::Win),
        ("gomoku", "h8 g8 i8 h9 j8 i10 k8 a1 l8", Lesson::Four),
        ("gomoku", "h8 h9 i8 i7 j8 a1 k8 l8 g8", Lesson::OpenThree),
        ("misere", "b2 a1 c3 c1 a3 b1", Lesson::MisereAsO),
    ] {
        assert_eq!(Lesson::for_loss(&position(game, moves), Mark::O, &ample()), lesson, "{moves}");
    }
}
