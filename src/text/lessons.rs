//! What the lessons and their cards say, which each language must have.

use super::{Label, Sentence, Wording};
use crate::{
    controller::Exercise,
    engine::{Course, Lesson, Tip},
};

/// It is all for a ten-year-old, and names no cell, because positions are turned and mirrored.
pub trait LessonWording {
    fn course_name(&self, course: Course) -> String;
    fn course_summary(&self, course: Course) -> &'static str;
    fn lesson_name(&self, lesson: Lesson) -> &'static str;
    /// What the lesson is about. The first sentence sums it up.
    fn lesson_text(&self, lesson: Lesson) -> &'static [&'static str];
    /// What there is to see in each of the lesson's positions. What to do there is a tip.
    fn situations(&self, lesson: Lesson) -> &'static [&'static str];
    /// `other` is what to call the opponent.
    fn tip(&self, tip: Tip, other: &str) -> String;
}

impl dyn Wording {
    /// The words for the position that `exercise` has reached, after those for the whole lesson if
    /// that has just begun.
    pub(super) fn lesson_words(&self, lesson: Lesson, exercise: &Exercise) -> Vec<Sentence> {
        let about_lesson = self.lesson_text(lesson).iter().copied().map(Sentence::from);
        if lesson == Lesson::Exam {
            return about_lesson.collect();
        }
        let Some(tip) = self.current_tip(exercise) else {
            return vec![self.label(Label::KeepGoing).into()];
        };
        let mut sentences = if exercise.index == 0 { about_lesson.collect() } else { Vec::new() };
        sentences.extend(self.situations(lesson).get(exercise.index).copied().map(Sentence::from));
        sentences.push(tip);
        sentences
    }

    /// What a lesson says to do in the position that `exercise` has reached.
    pub(super) fn current_tip(&self, exercise: &Exercise) -> Option<Sentence> {
        let other = self.side(exercise.task.position.to_move().other());
        Some(self.tip(exercise.tip()?, other).into())
    }

    /// A tip as a card gives it, for either side.
    pub fn card_tip(&self, tip: Tip) -> String {
        self.tip(tip, self.label(Label::Rival))
    }

    pub fn card_title(&self, course: Course) -> String {
        self.name_and_value(&self.course_name(course), self.label(Label::CardTitle))
    }

    /// What the signs in the card's diagrams mean.
    pub fn card_legend(&self, course: Course) -> String {
        let labels: &[Label] = match course {
            Course::NeverLose | Course::Gomoku => &[Label::CardLegend],
            Course::Ultimate => &[Label::CardLegend, Label::CardKeepOff, Label::CardNineBoards],
            Course::Misere => &[Label::CardLegend, Label::CardKeepOff],
            Course::Vanishing => &[Label::CardLegend, Label::CardOldest],
        };
        self.join(&labels.iter().map(|&label| self.label(label)).collect::<Vec<_>>())
    }
}
