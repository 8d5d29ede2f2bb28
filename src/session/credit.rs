//! What the engine's latest reply in a lesson or a puzzle does to the player's progress.

use super::{
    exercise::{Exercise, Performance, Phase},
    progress::ProgressEvent,
    topic::Topic,
};
use crate::coach::practice::Goal;

/// `before` is how the player had done until that reply.
pub(super) fn events(
    topic: &Topic,
    exercise: &Exercise,
    before: Performance,
) -> Vec<ProgressEvent> {
    let task = &exercise.tasks[0];
    match *topic {
        Topic::Lesson(lesson) if exercise.is_finished() && !exercise.was_mostly_shown() => {
            vec![ProgressEvent::Lesson(lesson)]
        }
        Topic::Puzzle { rules, turns: chosen_turns, .. } => {
            let mut events = Vec::new();
            // This is settled at the first slip, so that leaving the puzzle cannot avoid it.
            let is_first_slip =
                before < Performance::Slipped && exercise.performance >= Performance::Slipped;
            if is_first_slip {
                events.push(ProgressEvent::Retry(task.clone()));
            }
            if exercise.counts_as_solved() {
                events.push(ProgressEvent::Puzzle(task.position.clone()));
            }
            if chosen_turns.is_none()
                && let Goal::Win { turns } = task.goal
            {
                if is_first_slip {
                    events.push(ProgressEvent::Length(rules, turns - 1));
                } else if exercise.is_solved() && exercise.performance == Performance::Clean {
                    events.push(ProgressEvent::Length(rules, turns + 1));
                }
            }
            events
        }
        Topic::Daily { date, today } => match exercise.phase {
            // It joins the queue only now, since until now it could be solved for its day.
            Phase::Answered(_) => {
                vec![ProgressEvent::DailyAnswerShown(date), ProgressEvent::Retry(task.clone())]
            }
            Phase::Slower | Phase::Refuted { .. } => vec![ProgressEvent::DailyWrongMove(date)],
            Phase::Solved(_) => vec![ProgressEvent::Daily { date, today }],
            _ => Vec::new(),
        },
        Topic::Queue(_) if exercise.counts_as_solved() => {
            vec![ProgressEvent::Recovered(task.position.clone())]
        }
        _ => Vec::new(),
    }
}
