//! Drawing the study board.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::ReviewScreen;
use crate::{
    coach::{
        facts::annotations::Annotations,
        review::{move_review::MoveReview, place::Place},
    },
    engine::{Size, moves_text},
    input::{Command, Direction},
    screens::{Context, Screen, typing},
    session::{Player, Sides},
    text::{Comment, Label, Message, Sentence},
    widgets::{
        Aside, Board, Chances, DecidingLines, Drawn, Focus, GameView, Heading, MoveList, Priority,
        StatusItem, TopBox,
    },
};

/// The status names at most this many of a side line's latest moves.
const LISTED_SIDE_MOVES: usize = 6;

impl ReviewScreen {
    pub(super) fn render_board(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        drawn: &mut Drawn,
        context: &Context,
    ) {
        let theme = &context.theme;
        let words = self.words(context);
        let (mut comment, annotations) = self.comment(context).unwrap_or_else(|| {
            let waiting = context.with_spinner(words.label(Label::Judging));
            (Comment::without_verdict(vec![waiting.into()]), Annotations::default())
        });

        // The board numbers only the first moves of a win.
        if self.proven_win().is_some_and(|(_, line)| line.len() > 1) && self.place.is_in_game() {
            comment.invitation.get_or_insert(Label::ShowWinOffer);
        }

        let lines = self.shown.deciding_lines();
        let mut board = Board::new(&self.shown, theme, words);
        board.annotations = annotations;
        if !lines.is_empty() {
            board.ending =
                Some(DecidingLines { lines: &lines, progress: 1.0, is_celebrated: true });
        }
        let is_fault = self.move_review().is_some_and(|played| played.fault().is_some());
        if self.cursor.is_none() && is_fault {
            board.star_caption = Some(Label::Better);
        }

        let asks_for_enter =
            matches!(comment.invitation, Some(Label::FindBetter | Label::TryFromHere));
        let mut view = GameView::new(self.heading(context), board);
        view.status = self.status(context);
        if let Some(feedback) = &self.feedback {
            view.add_feedback(feedback);
        }
        view.on_click = (asks_for_enter && !self.coach.is_on()).then_some(Command::Confirm);
        view.panel.top = self.graph(context).map(TopBox::Graph);
        view.panel.moves = Some(self.move_list(context));
        view.panel.aside = Aside::Required { title: Label::Coach, comment };
        if self.shown.outcome().is_none() {
            // In a side line the player moves for both sides.
            let sides = if self.place.is_in_game() { self.sides } else { Sides::TwoPlayers };
            self.coach.show(&mut view, sides, area, context);
            if let Some(cursor) = &self.cursor {
                view.board.cursor = Some(cursor.cell);
                cursor.show_preview(&mut view);
            }
        }
        typing::show(&mut view, area, context);
        view.render(area, buffer, drawn);
    }

    fn heading<'a>(&'a self, context: &'a Context) -> Heading<'a> {
        let words = self.words(context);
        let total = self.review.game().moves().len();
        let number = total.min(self.ply_reached() + 1);
        let arrows = match self.cursor {
            Some(_) => [Command::Undo, Command::Redo],
            None => [Direction::Left, Direction::Right].map(Command::Move),
        };
        Heading {
            name: words.game_name(self.shown.rules()),
            detail: words.message(&Message::AtMove { number, total }).into(),
            arrows: Some(arrows),
            theme: &context.theme,
        }
    }

    /// None on 3×3, where the flags in the list of moves say all that a graph would.
    fn graph<'a>(&'a self, context: &'a Context) -> Option<Chances<'a>> {
        let words = self.words(context);
        let theme = &context.theme;
        let ply = self.ply_reached();
        let graph = Chances { review: &self.review, sides: self.sides, ply, theme, words };
        (self.shown.size() != Size::CLASSIC).then_some(graph)
    }

    fn move_list<'a>(&'a self, context: &'a Context) -> MoveList<'a> {
        let words = self.words(context);
        let reached = Place::in_game(self.ply_reached() + 1);
        let selected = if self.place.is_in_game() { reached } else { self.place };
        let focus = Focus::Reviewed { review: &self.review, selected };
        MoveList { game: self.review.game(), focus, theme: &context.theme, words }
    }

    /// What the coach says and draws, or None while the engine is still judging the move.
    fn comment(&self, context: &Context) -> Option<(Comment, Annotations)> {
        let words = self.words(context);
        if self.shows_answer {
            return self.answer(context);
        }
        if self.place == self.start_of_line() {
            let text = match self.shown.outcome() {
                // The game was over as it was set up.
                Some(outcome) => words.verdict(outcome, self.sides, self.shown.rules()),
                None => words.label(Label::YourTry).into(),
            };
            return Some((Comment::without_verdict(vec![text.into()]), Annotations::default()));
        }
        let played = self.review.move_that_led_to(self.place)?;
        let mut comment = words.move_review(&self.review, self.place)?;
        if !self.place.is_in_game() {
            comment.reasons.extend(words.purpose(&played));
        }
        if self.place == self.start_of_line().deeper()
            && !self.review.shows_win(self.place.ply)
            && self.move_review().is_some_and(|selected| played.improves_on(&selected))
        {
            comment = Comment::praise(words.label(Label::GoodMove), words.prose(&comment));
        }
        comment.invitation = self.invitation(&played);
        Some((comment, played.annotations()))
    }

    fn answer(&self, context: &Context) -> Option<(Comment, Annotations)> {
        let words = self.words(context);
        if self.place == self.start_of_line()
            && let Some(played) = self.move_review()
        {
            return Some((words.answer(&played), played.answer_annotations()));
        }
        let hint = self.review.hint_at(self.place)?;
        Some((words.hint_without_chances(hint), hint.annotations()))
    }

    /// What the player can do next, after the move that was `played`.
    fn invitation(&self, played: &MoveReview) -> Option<Label> {
        if !self.place.is_in_game() && self.review.next(self.place).is_some() {
            Some(Label::StepOnOffer)
        } else if self.cursor.is_some() {
            (played.fault().is_some() && !self.place.is_in_game()).then_some(Label::TryAgain)
        } else if self.side_line_here().is_some() {
            Some(Label::SideLineOffer)
        } else if self.is_at_open_end() {
            Some(Label::TryFromHere)
        } else {
            self.is_own_fault(played).then_some(Label::FindBetter)
        }
    }

    fn status(&self, context: &Context) -> Vec<StatusItem> {
        let theme = &context.theme;
        let mut items = Vec::new();
        items.extend(self.thinking_time(context));
        if self.cursor.is_some() || self.is_at_open_end() {
            items.push(StatusItem::of_sentences(
                self.turn(context),
                theme.plain,
                Priority::Headline,
            ));
        } else {
            items.extend(self.game_summary(context));
        }
        items
    }

    /// How long the analysis has thought. A proof that came at once needs no time beside it.
    fn thinking_time(&self, context: &Context) -> Option<StatusItem> {
        let coach = &self.coach;
        let words = self.words(context);
        let seconds = coach.thought_for.as_secs_f32().round() as u64;
        // The analysis goes deeper only once the review is complete.
        if !coach.wants_analysis || coach.is_waiting() || !self.review.is_complete() {
            return None;
        }
        let text = if coach.can_go_deeper() {
            context.with_spinner(&words.message(&Message::Thinking { seconds }))
        } else if seconds > 0 {
            words.message(&Message::Thought { seconds })
        } else {
            return None;
        };
        Some(StatusItem::new(text, context.theme.plain, Priority::Advice))
    }

    /// The side line so far, and whose turn it is.
    fn turn(&self, context: &Context) -> Vec<Sentence> {
        let ReviewScreen { review, place, shown, coach, .. } = self;
        let words = self.words(context);
        let mut sentences = Vec::new();
        if coach.is_on() && !place.is_in_game() {
            // The analysis has taken the coach's box.
            sentences.extend(words.move_review(review, *place).and_then(|comment| comment.verdict));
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

    fn game_summary(&self, context: &Context) -> Vec<StatusItem> {
        let theme = &context.theme;
        let words = self.words(context);
        let ReviewScreen { review, sides, .. } = self;
        if !review.is_complete() {
            let progress = words.message(&Message::Reviewing {
                done: review.moves_reviewed(),
                total: review.game().played_plies().len(),
            });
            let text = context.with_spinner(&progress);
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
