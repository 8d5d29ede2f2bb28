//! The Playing screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use crate::{
    app::App,
    engine::Size,
    screens::Play,
    session::Player,
    text::{Label, Message, Sentence},
    widgets::{CellNames, Drawn, GameView, Priority, StatusItem, Theme},
};

pub struct PlayingScreen<'a> {
    pub play: &'a Play,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for PlayingScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { play, app, theme } = self;
        let words = app.words();
        let game = app.game();
        let turn = StatusItem::of_sentences(self.turn_text(), theme.plain, Priority::Routine);
        let mut view = GameView::of_match(game, play.scroll, theme, words);
        view.board.cell_names = self.cell_names();
        view.status.push(turn);
        if play.feedback.is_none() && !play.coach.is_on() {
            view.add_lost_line(game);
        }
        view.add_cursor(&play.cursor, play.feedback.as_ref());
        if !game.is_computers_turn() {
            view.add_coach(&play.coach, game.sides(), app.ticks(), area);
            view.add_preview(&play.cursor);
        }
        view.add_typing(app, area);
        view.render(area, buffer, drawn);
    }
}

impl PlayingScreen<'_> {
    /// The coach calls cells by their coordinates.
    fn cell_names(&self) -> CellNames {
        let has_digits = self.app.game().rules().size() == Size::CLASSIC;
        if has_digits && !self.play.coach.is_on() {
            CellNames::Digits
        } else {
            CellNames::Coordinates
        }
    }

    /// Whose turn it is, and what they should know.
    fn turn_text(&self) -> Vec<Sentence> {
        let words = self.app.words();
        if self.app.game().is_computers_turn() {
            let thinking = self.theme.with_spinner(words.label(Label::Thinking), self.app.ticks());
            return vec![thinking.into()];
        }
        let game = self.app.game();
        let position = game.position();
        let mut texts: Vec<String> =
            self.turn_messages().iter().map(|message| words.message(message)).collect();
        // Two players swap marks from game to game.
        if !game.sides().has_computer() {
            let name = words.seat_name(game.seat(position.to_move()), game.sides());
            texts[0] = words.name_and_value(name, &texts[0]);
        }
        let mut sentences: Vec<Sentence> = texts.into_iter().map(Sentence::from).collect();
        let is_first_turn = position.moves().len() < 2;
        let is_typing = self.app.prompt().is_some() || self.app.stray_key().is_some();
        if is_first_turn && self.cell_names() == CellNames::Digits && !is_typing {
            sentences.push(words.label(Label::PressANumber).into());
        }
        sentences
    }

    /// The first says whose turn it is.
    fn turn_messages(&self) -> Vec<Message> {
        let game = self.app.game();
        let position = game.position();
        let player = game.player_to_move();
        match position.playable_centres()[..] {
            [] => {}
            [centre] => return vec![Message::ToMoveIn(player, Some(centre))],
            _ => return vec![Message::ToMoveIn(player, None)],
        }
        let mut messages = vec![Message::ToMove(player)];
        if let Some(cell) = position.last_move() {
            messages.push(Message::of_move(self.last_mover(), cell, position.size()));
        }
        if position.vanishes_next().is_some() {
            messages.push(Message::FadedMark(position.to_move()));
        }
        messages
    }

    /// In an imported game, the last move is not the computer's until the computer has moved.
    fn last_mover(&self) -> Player {
        let game = self.app.game();
        let mark = game.position().to_move().other();
        let has_computer_moved = game.record().easiest.is_some();
        if has_computer_moved { game.sides().player(mark) } else { Player::Person(mark) }
    }
}
