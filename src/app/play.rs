//! The Playing state.

use super::{Command, Context, Direction, GameResult, Match, Menu, Opponent, Screen};
use crate::{
    controller::{EngineReply, EngineRequest, Player},
    engine::{Analysis, Cell, Hint, Position},
    text::{InputError, Label, Message},
};

pub struct Play {
    pub(super) current: Match,
    pub cursor: Cell,
    /// The answer to the last key, where the board alone would not show it.
    pub notice: Option<Message>,
    /// How far the move list is scrolled back from its end.
    pub scroll: usize,
    /// Analysis is switched on. It stays on from move to move.
    analysing: bool,
    /// A hint was asked for in this position.
    hinting: bool,
    /// Of this position, once the engine has answered.
    analysis: Option<Analysis>,
}

impl Play {
    pub(super) fn new(current: Match) -> Self {
        let cursor = current.position().size().centre();
        let (analysing, hinting) = (false, false);
        let mut play =
            Self { current, cursor, notice: None, scroll: 0, analysing, hinting, analysis: None };
        play.keep_cursor_in_play();
        play
    }

    pub(super) fn start(opponent: Opponent, context: &mut Context) -> Screen {
        Screen::Playing(Self::new(context.controller.start(opponent)))
    }

    pub(super) fn resume(context: &mut Context) -> Option<Screen> {
        let mut play = Self::new(context.controller.resume()?);
        play.cursor = context.parked_cursor.take().unwrap_or(play.cursor);
        Some(Screen::Playing(play))
    }

    pub fn current(&self) -> &Match {
        &self.current
    }

    pub fn position(&self) -> &Position {
        self.current.position()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.current.player_to_move() == Player::Computer
    }

    /// The analysis to draw on the board.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|_| self.analysing)
    }

    pub fn hint(&self) -> Option<Hint> {
        Hint::from_analysis(self.position(), self.analysis.as_ref().filter(|_| self.hinting)?)
    }

    pub fn is_hinting(&self) -> bool {
        self.hinting
    }

    pub fn awaits_coach(&self) -> bool {
        (self.analysing || self.hinting) && self.analysis.is_none() && !self.is_computers_turn()
    }

    pub(super) fn request(&self) -> Option<EngineRequest> {
        let for_coach =
            || self.awaits_coach().then(|| EngineRequest::Analysis(self.position().clone()));
        self.current.computers_turn().or_else(for_coach)
    }

    pub(super) fn on_reply(mut self, reply: EngineReply, context: &mut Context) -> Screen {
        match reply {
            EngineReply::Move(cell) => return self.place(cell, context),
            EngineReply::Analysis(analysis) => {
                self.analysis = Some(analysis);
                self.follow_hint();
            }
            EngineReply::Progress(_) | EngineReply::Review(_) => {}
        }
        Screen::Playing(self)
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        self.notice = None;
        match command {
            Command::Move(way) => self.move_cursor(way),
            Command::Confirm | Command::Digit(_) | Command::Hint if self.is_computers_turn() => {
                self.notice = Some(Message::WaitForComputer);
            }
            Command::Confirm => return self.place_at_cursor(context),
            Command::Digit(digit) => {
                if let Some(cell) = self.position().size().numbered(digit) {
                    self.cursor = cell;
                    return self.place_at_cursor(context);
                }
            }
            Command::Level => self.next_level(context),
            Command::Undo | Command::Redo => {
                let ply = self.current.game().ply();
                let notice = if command == Command::Undo {
                    self.current.undo()
                } else {
                    self.current.redo()
                };
                self.notice = Some(notice);
                if ply != self.current.game().ply() {
                    return self.settle(context);
                }
            }
            Command::Hint => {
                self.hinting = true;
                self.follow_hint();
            }
            Command::Analysis => self.analysing = !self.analysing,
            Command::NewGame => return self.rematch(context),
            Command::Back => return self.park(context),
            _ => {}
        }
        self.save(context);
        Screen::Playing(self)
    }

    pub(super) fn next_level(&mut self, context: &mut Context) {
        self.notice = Some(context.controller.change_level(&mut self.current, None));
    }

    /// Analysis goes off, so that no game is marked as helped unasked.
    pub(super) fn rematch(mut self, context: &mut Context) -> Screen {
        let notice = context.controller.rematch(&mut self.current);
        context.parked_cursor = None;
        Screen::Playing(Self { notice, ..Self::new(self.current) })
    }

    pub(super) fn park(self, context: &mut Context) -> Screen {
        if context.controller.park(self.current) {
            context.parked_cursor = Some(self.cursor);
        }
        Menu::open(context)
    }

    /// Goes back to the board after `ply` moves, to play on from there.
    pub(super) fn rewind(mut self, ply: usize, context: &mut Context) -> Screen {
        self.current.go_to(ply);
        self.cursor = self.current.game().undone().first().copied().unwrap_or(self.cursor);
        self.notice = None;
        self.settle(context)
    }

    fn place_at_cursor(self, context: &mut Context) -> Screen {
        let cursor = self.cursor;
        self.place(cursor, context)
    }

    fn place(mut self, cell: Cell, context: &mut Context) -> Screen {
        let refusal = self.current.play(cell).err();
        let lasting = self.notice.take_if(|notice| *notice == Message::OldGameWaits);
        self.notice =
            refusal.map(|cause| Message::Refused(InputError::Illegal(cell, cause))).or(lasting);
        if refusal.is_some() { Screen::Playing(self) } else { self.settle(context) }
    }

    /// Catches up with a changed position, which may be the end of the game.
    fn settle(mut self, context: &mut Context) -> Screen {
        (self.analysis, self.hinting, self.scroll) = (None, false, 0);
        self.keep_cursor_in_play();
        self.save(context);
        match self.position().outcome() {
            Some(outcome) => GameResult::open(self, outcome),
            None => Screen::Playing(self),
        }
    }

    fn save(&mut self, context: &mut Context) {
        if self.analysing || self.hinting {
            self.current.accept_help();
        }
        context.controller.save(&mut self.current);
    }

    fn move_cursor(&mut self, way: Direction) {
        let step = way.sign() as i8;
        let offset = if way.is_vertical() { (0, step) } else { (step, 0) };
        self.cursor = self.position().size().shift(self.cursor, offset).unwrap_or(self.cursor);
    }

    fn follow_hint(&mut self) {
        self.cursor = self.hint().map_or(self.cursor, |hint| hint.cell);
    }

    /// Where play is confined to some small boards, a person's turn starts on a legal cell.
    fn keep_cursor_in_play(&mut self) {
        let position = self.position();
        if self.is_computers_turn() || position.check(self.cursor).is_ok() {
            return;
        }
        let playable = position.playable_regions().into_iter();
        if let Some(nearest) = playable.min_by_key(|centre| centre.distance(self.cursor)) {
            let legal = position.legal_moves().into_iter();
            self.cursor = legal.min_by_key(|cell| cell.distance(nearest)).unwrap_or(self.cursor);
        }
    }

    pub(super) fn key_hints(&self) -> Vec<(Command, Label)> {
        let may_move = !self.is_computers_turn();
        let key_hints = [
            (may_move, Command::Confirm, Label::DoPlace),
            (true, Command::Move(Direction::Down), Label::DoMove),
            (self.current.sides().has_computer(), Command::Level, Label::DoLevel),
            (may_move, Command::Hint, Label::DoHint),
            (self.analysing, Command::Analysis, Label::DoAnalysis),
            (self.current.can_undo(), Command::Undo, Label::DoUndo),
            (true, Command::Back, Label::DoMenu),
            (self.current.can_redo(), Command::Redo, Label::DoRedo),
            (!self.analysing, Command::Analysis, Label::DoAnalysis),
            (true, Command::NewGame, Label::DoNewGame),
        ];
        key_hints
            .into_iter()
            .filter(|offer| offer.0)
            .map(|(_, command, label)| (command, label))
            .collect()
    }
}
