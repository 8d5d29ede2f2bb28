//! Which sentences are said while a lesson or a puzzle is played.

use super::{Comment, Label, Message, Sentence, Words};
use crate::{
    coach::{
        facts::{Explained, Reason},
        practice::{Goal, idea::Nudge},
    },
    engine::{Mark, Position, Size},
    session::{DailyEnd, Exercise, Performance, Phase, Player, Practice, Progress, Topic},
};

impl Words {
    /// The course or the game, and then the lesson or the kind of puzzle.
    pub fn practice_title(&self, practice: &Practice) -> [String; 2] {
        let game = self.game_name(practice.shown().rules());
        let label = |label| self.label(label).to_owned();
        match (&practice.topic, practice.exercise()) {
            (&Topic::Lesson(lesson), exercise) => {
                let place =
                    exercise.map(|exercise| self.n_of_m(exercise.index + 1, exercise.tasks.len()));
                let name =
                    self.name_and_value(self.lesson_name(lesson), &place.unwrap_or_default());
                [self.course_name(lesson.course()), name]
            }
            (&Topic::Card(course, _), _) => [String::new(), self.card_title(course)],
            (&Topic::Passed(course), _) => [String::new(), self.passed(course)],
            (Topic::Puzzle { .. }, _) => [game, label(Label::Puzzle)],
            (Topic::Daily { date, today }, _) => {
                let name = if date == today { Label::DailyPuzzle } else { Label::EarlierPuzzle };
                [game, self.name_and_value(self.label(name), &date.to_string())]
            }
            (Topic::Queue(_), Some(exercise))
                if matches!(exercise.task.goal, Goal::Survive { .. }) =>
            {
                [game, label(Label::MissedDefence)]
            }
            (Topic::MissedWins(_) | Topic::Queue(_), Some(_)) => [game, label(Label::MissedWins)],
            (Topic::MissedWins(_) | Topic::Queue(_), None) => {
                [String::new(), label(Label::MissedWins)]
            }
        }
    }

    /// The reply that was just made, if any, and what the player is to do now.
    pub fn question(&self, exercise: &Exercise, topic: &Topic) -> Vec<Sentence> {
        let position = &exercise.task.position;
        let mover = position.to_move();
        let mut sentences = Vec::new();
        if let Some(cell) = exercise.last_reply() {
            let reply = Message::of_move(Player::Person(mover.other()), cell, position.size());
            sentences.push(self.message(&reply).into());
        }
        match exercise.task.goal {
            Goal::Win { turns } if topic.lesson().is_none() => {
                sentences.push(self.puzzle_goal(turns, mover).into());
            }
            Goal::Survive { .. } if topic.lesson().is_none() => {
                let other = self.side(mover.other());
                sentences
                    .push(say!(self, "Stop {other}'s quick win.", "别让{other}很快取胜。").into());
            }
            goal => sentences.extend(self.goal(goal, mover)),
        }
        sentences
    }

    /// What there is to read before a move is made, or in place of a board.
    pub fn introduction(&self, practice: &Practice) -> Vec<Sentence> {
        match (&practice.topic, practice.exercise()) {
            (&Topic::Lesson(lesson), Some(exercise)) => self.lesson_words(lesson, exercise),
            (topic, Some(exercise)) => self.about_puzzle(topic, &exercise.task),
            (_, None) => self.in_place_of_puzzle(practice),
        }
    }

    /// What has just happened. None while the player is simply to move.
    pub fn comment(&self, practice: &Practice, progress: &Progress) -> Option<Comment> {
        let exercise = practice.exercise()?;
        let position = &exercise.task.position;
        let tried = exercise.shown.moves().get(position.moves().len()).copied();
        let mut comment = match (&exercise.phase, exercise.task.goal) {
            (Phase::Asking, _) => return None,
            (&Phase::Nudged(Nudge::Idea(idea)), _) => {
                Comment::new(self.look_for(idea), self.terms(idea))
            }
            (&Phase::Nudged(Nudge::Line(line)), _) => {
                Comment::new(self.look_at(line, position.size()), Vec::new())
            }
            (Phase::Answered(answer), _) => self.answer_shown(answer, exercise),
            (Phase::Right { played, .. } | Phase::Replied(played), _) => {
                Comment::praise(self.label(Label::GoodMove), self.own_move(played, position))
            }
            (Phase::Slower, Goal::Win { turns }) => Comment::new(self.slower(turns), Vec::new()),
            (Phase::Slower, goal) => Comment::new(self.failure(tried?, goal), Vec::new()),
            (Phase::Refuted { .. }, goal @ Goal::Follow(_)) => Comment::new(
                self.failure(tried?, goal),
                self.current_tip(exercise).into_iter().collect(),
            ),
            (Phase::Refuted { moves, shown }, goal) => Comment::new(
                self.failure(tried?, goal),
                self.refutation(&moves[..*shown], position),
            ),
            (Phase::Solved(played), _) if practice.topic.lesson().is_some() => {
                self.lesson_solved(played, exercise)
            }
            (Phase::Solved(played), _) => {
                self.puzzle_solved(played, exercise, &practice.topic, progress)
            }
        };
        comment.notes.extend(self.daily_note(practice, progress).map(Sentence::from));
        Some(comment)
    }

    /// That the answer forfeits a daily puzzle: as a warning after a nudge, or once it is shown.
    fn daily_note(&self, practice: &Practice, progress: &Progress) -> Option<&'static str> {
        let Topic::Daily { date, .. } = practice.topic else { return None };
        match (&practice.exercise()?.phase, progress.daily(date).end) {
            (Phase::Nudged(_), None) => Some(self.label(Label::AnswerForfeits)),
            (Phase::Answered(_), Some(DailyEnd::AnswerShown)) => {
                Some(self.label(Label::NotCounted))
            }
            _ => None,
        }
    }

    /// The right move and why. A lesson's tip stands in for a reason that cannot be put simply.
    fn answer_shown(&self, answer: &Explained, exercise: &Exercise) -> Comment {
        let Explained { cell, ref reason } = *answer;
        let position = &exercise.task.position;
        let mover = position.to_move();
        if !is_small(position) {
            let tip = self.current_tip(exercise).filter(|_| reason.is_none());
            return Comment::new(
                self.advice(cell, reason.as_slice(), mover),
                tip.into_iter().collect(),
            );
        }
        let effect = reason.as_ref().and_then(|reason| self.simple_effect(reason, mover));
        let why = effect.map(Sentence::from).or_else(|| self.current_tip(exercise));
        Comment::new(self.take(cell), why.into_iter().collect())
    }

    /// The comment, in which an answer begins with its cell, as that is typed.
    pub fn typed_comment(&self, practice: &Practice, progress: &Progress) -> Option<Comment> {
        let exercise = practice.exercise()?;
        let mut comment = self.comment(practice, progress)?;
        if let Phase::Answered(answer) = &exercise.phase
            && (is_small(&exercise.shown) || answer.reason.is_none())
        {
            comment.verdict = Some(self.typed_answer(answer.cell, exercise.shown.size()).into());
        }
        Some(comment)
    }

    /// What the player's move in `position` did.
    fn own_move(&self, played: &Explained, position: &Position) -> Vec<Sentence> {
        let Explained { cell, ref reason } = *played;
        let mover = position.to_move();
        match reason {
            _ if is_small(position) => self.simple_move(Player::You, played, mover),
            Some(_) => vec![self.advice(cell, reason.as_slice(), mover)],
            None => Vec::new(),
        }
    }

    /// Where a move on 3×3 was made, and what it does.
    fn simple_move(&self, player: Player, played: &Explained, mover: Mark) -> Vec<Sentence> {
        let mut sentences = vec![self.message(&Message::Took(player, played.cell)).into()];
        let effect = played.reason.as_ref().and_then(|reason| self.simple_effect(reason, mover));
        sentences.extend(effect.map(Sentence::from));
        sentences
    }

    /// The `moves` that have followed a wrong move in `position`. Only the opponent's are told.
    fn refutation(&self, moves: &[Explained], position: &Position) -> Vec<Sentence> {
        let opponent = position.to_move().other();
        let mut sentences = Vec::new();
        for (index, played) in moves.iter().enumerate() {
            let Explained { cell, ref reason } = *played;
            let is_players = index % 2 == 1;
            if is_players {
                if let Some(Reason::BlocksOne(_)) = reason {
                    sentences.push(self.label(Label::BlocksOnlyOne).into());
                }
            } else if is_small(position) {
                let told = self.simple_move(Player::Person(opponent), played, opponent);
                sentences.push(self.join(&told).into());
            } else if index == 0 {
                sentences.push(self.reply(cell, reason.as_slice(), opponent));
            } else if reason.is_some() {
                sentences.push(self.advice(cell, reason.as_slice(), opponent));
            }
        }
        sentences
    }

    fn lesson_solved(&self, played: &Explained, exercise: &Exercise) -> Comment {
        let mut sentences = match exercise.task.goal {
            Goal::Draw => vec![self.label(Label::ExamGameHeld).into()],
            _ => self.own_move(played, &exercise.task.position),
        };
        if exercise.is_finished() {
            let end =
                if exercise.was_mostly_shown() { Label::LessonNotDone } else { Label::LessonDone };
            sentences.push(self.label(end).into());
        }
        Comment::praise(self.label(Label::GoodMove), sentences)
    }

    fn puzzle_solved(
        &self,
        played: &Explained,
        exercise: &Exercise,
        topic: &Topic,
        progress: &Progress,
    ) -> Comment {
        let mut sentences = match exercise.task.goal {
            Goal::Win { .. } => {
                exercise.idea().and_then(|idea| self.won_with(idea)).into_iter().collect()
            }
            _ => self.own_move(played, &exercise.task.position),
        };
        match *topic {
            Topic::Daily { date, today } if progress.daily(date).end == Some(DailyEnd::Solved) => {
                sentences
                    .push(self.tries(progress.daily(date).wrong_moves.saturating_add(1)).into());
                sentences.push(if date == today {
                    self.streak_and_longest(progress, today).into()
                } else {
                    self.label(Label::NotInStreak).into()
                });
            }
            Topic::Daily { .. } => sentences.push(self.label(Label::NotCounted).into()),
            _ if exercise.performance == Performance::SawAnswer => {
                sentences.push(self.label(Label::NotCounted).into());
            }
            _ => {}
        }
        Comment::praise(self.label(Label::Solved), sentences)
    }
}

fn is_small(position: &Position) -> bool {
    position.size() == Size::CLASSIC
}
