//! The Review screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::ReviewView;
use crate::{
    app::App,
    coach::{
        facts::annotations::Annotations,
        review::{move_review::MoveReview, place::Place},
    },
    engine::{Size, moves_text},
    input::{Direction, keymap::Command},
    screens::feedback_item,
    session::{Player, Sides},
    text::{Comment, Label, Message, Sentence},
    widgets::{
        Aside, Board, CellNames, Chances, Drawn, Ending, Focus, GameView, Heading, MoveList,
        Priority, StatusItem, Theme, TopBox,
    },
};

/// The status names at most this many of a side line's latest moves.
const LISTED_SIDE_MOVES: usize = 6;

pub struct ReviewScreen<'a> {
    pub study: &'a ReviewView,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for ReviewScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { study, app, theme } = self;
        let words = app.words();
        let (comment, annotations) = self.comment().unwrap_or_else(|| {
            let waiting = theme.with_spinner(words.label(Label::Judging), app.ticks());
            (Comment::without_verdict(vec![waiting.into()]), Annotations::default())
        });

        let lines = study.shown.deciding_lines();
        let mut board = Board::new(&study.shown, theme, words);
        board.annotations = annotations;
        if !lines.is_empty() {
            board.ending = Some(Ending { lines: &lines, progress: 1.0, is_celebrated: true });
        }
        let is_fault = study.move_review().is_some_and(|played| played.fault().is_some());
        if study.cursor.is_none() && is_fault {
            board.star_caption = Some(Label::Better);
        }

        let asks_for_enter =
            matches!(comment.invitation, Some(Label::FindBetter | Label::TryFromHere));
        let mut view = GameView::new(self.heading(), board);
        view.status = self.status();
        view.on_click = (asks_for_enter && !study.coach.is_on()).then_some(Command::Confirm);
        view.panel.top = self.graph().map(TopBox::Graph);
        view.panel.moves = Some(self.move_list());
        view.panel.aside = Aside::Required { title: Label::Coach, comment };
        if study.shown.outcome().is_none() {
            // In a side line the player moves for both sides.
            let sides = if study.place.is_in_game() { study.sides } else { Sides::TwoPlayers };
            view.add_coach(&study.coach, sides, app.ticks(), area);
            if let Some(cursor) = &study.cursor {
                view.add_cursor(cursor, None);
                view.add_preview(cursor);
            }
        }
        view.add_typing(app, area);
        view.render(area, buffer, drawn);
    }
}

impl<'a> ReviewScreen<'a> {
    fn heading(&self) -> Heading<'a> {
        let study = self.study;
        let words = self.app.words();
        let total = study.review.game().moves().len();
        let number = total.min(study.ply_reached() + 1);
        let arrows = match study.cursor {
            Some(_) => [Command::Undo, Command::Redo],
            None => [Direction::Left, Direction::Right].map(Command::Move),
        };
        Heading {
            name: words.game_name(study.shown.rules()),
            detail: words.message(&Message::AtMove { number, total }).into(),
            arrows: Some(arrows),
            theme: self.theme,
        }
    }

    /// None on 3×3, where the flags in the list of moves say all that a graph would.
    fn graph(&self) -> Option<Chances<'a>> {
        let study = self.study;
        let words = self.app.words();
        let theme = self.theme;
        let ply = study.ply_reached();
        let graph = Chances { review: &study.review, sides: study.sides, ply, theme, words };
        (study.shown.size() != Size::CLASSIC).then_some(graph)
    }

    fn move_list(&self) -> MoveList<'a> {
        let study = self.study;
        let words = self.app.words();
        let reached = Place::in_game(study.ply_reached() + 1);
        let selected = if study.place.is_in_game() { reached } else { study.place };
        let focus = Focus::Reviewed { review: &study.review, selected };
        MoveList { game: study.review.game(), focus, theme: self.theme, words }
    }

    /// What the coach says and draws, or None while the engine is still judging the move.
    fn comment(&self) -> Option<(Comment, Annotations)> {
        let study = self.study;
        let words = self.app.words();
        if study.shows_answer {
            return self.answer();
        }
        if study.place == study.start_of_line() {
            let invitation = vec![words.label(Label::YourTry).into()];
            return Some((Comment::without_verdict(invitation), Annotations::default()));
        }
        let played = study.review.move_that_led_to(study.place)?;
        let mut comment = words.move_review(&played);
        if !study.place.is_in_game() {
            comment.reasons.extend(words.purpose(&played));
        }
        if study.place == study.start_of_line().deeper()
            && study.move_review().is_some_and(|selected| played.improves_on(&selected))
        {
            comment = Comment::praise(words.label(Label::GoodMove), words.prose(&comment));
        }
        comment.invitation = self.invitation(&played);
        Some((comment, played.annotations()))
    }

    fn answer(&self) -> Option<(Comment, Annotations)> {
        let study = self.study;
        let words = self.app.words();
        if study.place == study.start_of_line()
            && let Some(played) = study.move_review()
        {
            return Some((words.answer(&played), played.answer_annotations()));
        }
        let hint = study.review.hint_at(study.place)?;
        Some((words.hint_without_chances(hint), hint.annotations()))
    }

    /// What the player can do next, after the move that was `played`.
    fn invitation(&self, played: &MoveReview) -> Option<Label> {
        let study = self.study;
        if study.cursor.is_some() {
            (played.fault().is_some() && !study.place.is_in_game()).then_some(Label::TryAgain)
        } else if study.side_line_here().is_some() {
            Some(Label::SideLineOffer)
        } else if study.is_at_open_end() {
            Some(Label::TryFromHere)
        } else {
            study.is_own_fault(played).then_some(Label::FindBetter)
        }
    }

    fn status(&self) -> Vec<StatusItem> {
        let theme = self.theme;
        let mut items = Vec::new();
        if let Some(feedback) = &self.study.feedback {
            items.push(feedback_item(feedback, CellNames::Coordinates, theme, self.app.words()));
        }
        items.extend(self.thinking_time());
        if self.study.cursor.is_some() || self.study.is_at_open_end() {
            items.push(StatusItem::of_sentences(self.turn(), theme.plain, Priority::Headline));
        } else {
            items.extend(self.game_summary());
        }
        items
    }

    /// How long the analysis has thought. A proof that came at once needs no time beside it.
    fn thinking_time(&self) -> Option<StatusItem> {
        let coach = &self.study.coach;
        let words = self.app.words();
        let seconds = coach.thought_for.as_secs_f32().round() as u64;
        // The analysis goes deeper only once the review is complete.
        if !coach.wants_analysis || coach.is_waiting() || !self.study.review.is_complete() {
            return None;
        }
        let text = if coach.can_go_deeper() {
            self.theme
                .with_spinner(&words.message(&Message::Thinking { seconds }), self.app.ticks())
        } else if seconds > 0 {
            words.message(&Message::Thought { seconds })
        } else {
            return None;
        };
        Some(StatusItem::new(text, self.theme.plain, Priority::Advice))
    }

    /// The side line so far, and whose turn it is.
    fn turn(&self) -> Vec<Sentence> {
        let ReviewView { review, place, shown, coach, .. } = self.study;
        let words = self.app.words();
        let mut sentences = Vec::new();
        if coach.is_on() && !place.is_in_game() {
            // The analysis has taken the coach's box.
            let played = review.move_that_led_to(*place);
            sentences.extend(played.and_then(|played| words.move_review(&played).verdict));
        } else if !place.is_in_game() {
            let left_out = place.depth.saturating_sub(LISTED_SIDE_MOVES);
            let ellipsis = if left_out > 0 { "... " } else { "" };
            let moves = moves_text(&shown.moves()[place.ply + left_out..]);
            let name = words.label(Label::SideLine);
            sentences.push(words.value_sentence(name, &format!("{ellipsis}{moves}")));
        }
        if shown.outcome().is_none() {
            let player = Player::Person(shown.to_move());
            sentences.push(words.message(&Message::ToMove(player)).into());
        }
        sentences
    }

    fn game_summary(&self) -> Vec<StatusItem> {
        let theme = self.theme;
        let words = self.app.words();
        let ReviewView { review, sides, .. } = self.study;
        if !review.is_complete() {
            let progress = words.message(&Message::Reviewing {
                done: review.moves_reviewed(),
                total: review.game().moves().len(),
            });
            let text = theme.with_spinner(&progress, self.app.ticks());
            return vec![StatusItem::new(text, theme.plain, Priority::Headline)];
        }
        let mut items = Vec::new();
        if let Some(summary) = review.summary() {
            let summary = words.summary(summary, review.game().moves(), *sides);
            items.push(StatusItem::of_sentences(summary, theme.title, Priority::Headline));
        }
        let faults = words.fault_summary(review, *sides);
        items.push(StatusItem::of_sentences(faults, theme.faint, Priority::Routine));
        items
    }
}
