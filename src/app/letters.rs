//! Telling the keys of a cell's name from commands, while no prompt is open.
//!
//! `d` changes the level, and also begins `d4`. Such a letter waits a moment for its digit.

use super::{App, Command, Key, Screen, keymap, review::Bookmark};
use crate::engine::{Cell, Size};

/// How long a letter waits, in ticks of a tenth of a second.
const WAIT_TICKS: u8 = 6;
/// On 3×3, how long after that a digit may still belong to the letter.
const LATE_TICKS: u8 = 20;

/// The last key, if it was a column's letter that a digit may follow.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    column: char,
    state: State,
    /// On the study board `h` steps at once. If it begins `h8`, the cell is meant for this board.
    typed_at: Option<Bookmark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Waiting {
        ticks_left: u8,
    },
    /// Its command has run, and stands. A late digit still names a cell in its column.
    Ran,
    /// The same on 3×3, where a digit is also a move of its own, and so only for a short time.
    JustRan {
        ticks_left: u8,
    },
}

impl Letter {
    fn is_waiting(self) -> bool {
        matches!(self.state, State::Waiting { .. })
    }

    fn command(self) -> Option<Command> {
        keymap::command_for(Key::Char(self.column))
    }

    pub fn needs_ticks(self) -> bool {
        self.state != State::Ran
    }

    fn takes(self, digit: char, size: Size) -> bool {
        match self.state {
            _ if size != Size::CLASSIC => digit.is_ascii_digit(),
            State::Waiting { .. } => matches!(digit, '1'..='3'),
            // Cell 1 is a1, so that digit can be played at once.
            State::JustRan { .. } => matches!(digit, '2' | '3'),
            State::Ran => false,
        }
    }
}

impl App {
    /// The letter that is waiting for its digit, and the command that it is without one.
    pub fn waiting_letter(&self) -> Option<(char, Command)> {
        let letter = self.letter.filter(|letter| letter.is_waiting())?;
        Some((letter.column, letter.command()?))
    }

    pub(super) fn on_key_outside_prompt(&mut self, key: Key) {
        let typed = match key {
            Key::Char(c) => Some(keymap::plain_char(c)),
            _ => None,
        };
        if let Some(digit) = typed
            && let Some(size) = self.size_to_type_in()
            && let Some(letter) = self.letter
            && letter.takes(digit, size)
        {
            self.letter = None;
            if let Screen::Review(view) = &mut self.screen
                && let Some(bookmark) = letter.typed_at
            {
                view.return_to(bookmark);
            }
            self.open_prompt_with(&format!("{}{digit}", letter.column));
            // A slow `n8` starts a new game, and so does the first try of one that is typed again.
            let is_for_old_game = letter.command() == Some(Command::NewGame) && self.can_resume();
            self.edit_prompt(|prompt| prompt.is_for_old_game = is_for_old_game);
            return;
        }
        // Backspace rubs a waiting letter out. Any other key lets its command run first.
        if key != Key::Backspace {
            self.stop_waiting();
        }
        self.letter = None;

        let command = keymap::command_for(key);
        match (typed, self.size_to_type_in()) {
            (Some(c), Some(size)) if is_column(c, size) => self.on_column(c, command),
            (Some(c), Some(size)) if c.is_ascii_digit() && size != Size::CLASSIC => {
                self.open_prompt_with(&c.to_string());
            }
            _ => {
                if let Some(command) = command {
                    self.on_command(command);
                }
            }
        }
    }

    pub(super) fn count_down_letter(&mut self) {
        let Some(letter) = &mut self.letter else { return };
        match &mut letter.state {
            State::Waiting { ticks_left: 1 } => self.stop_waiting(),
            State::JustRan { ticks_left: 1 } => self.letter = None,
            State::Waiting { ticks_left } | State::JustRan { ticks_left } => *ticks_left -= 1,
            State::Ran => {}
        }
    }

    /// Runs the command of the letter that is waiting, if one is.
    pub(super) fn stop_waiting(&mut self) {
        if let Some((column, command)) = self.waiting_letter() {
            self.run_letter(column, command);
        }
    }

    fn on_column(&mut self, column: char, command: Option<Command>) {
        match command {
            Some(command @ (Command::Move(_) | Command::Quit)) => self.run_letter(column, command),
            Some(command)
                if self
                    .screen
                    .commands(&self.context)
                    .iter()
                    .any(|&(known, _)| known == command) =>
            {
                let state = State::Waiting { ticks_left: WAIT_TICKS };
                self.letter = Some(Letter { column, state, typed_at: None });
            }
            _ => self.open_prompt_with(&column.to_string()),
        }
    }

    fn run_letter(&mut self, column: char, command: Command) {
        let typed_at = match &self.screen {
            Screen::Review(view) => Some(view.bookmark()),
            _ => None,
        };
        self.on_command(command);
        let state = match self.size_to_type_in() {
            Some(Size::CLASSIC) => State::JustRan { ticks_left: LATE_TICKS },
            _ => State::Ran,
        };
        // In another puzzle, a late digit would be tried on a board that it was not meant for.
        let is_board_gone =
            command == Command::NewGame && !matches!(self.screen, Screen::Playing(_));
        self.letter = if is_board_gone { None } else { Some(Letter { column, state, typed_at }) };
    }

    fn can_resume(&self) -> bool {
        matches!(self.screen, Screen::Playing(_)) && self.controller().can_resume()
    }

    fn open_prompt_with(&mut self, text: &str) {
        self.on_command(Command::Prompt);
        self.edit_prompt(|prompt| prompt.insert(text));
    }

    /// The size of the board, if a cell can be typed now.
    fn size_to_type_in(&self) -> Option<Size> {
        let position = self.screen.position_to_move_in(&self.context)?;
        self.context.viewport.fits.then(|| position.size())
    }
}

fn is_column(letter: char, size: Size) -> bool {
    (0..size.columns).any(|column| Cell::new(column, 0).letter() == letter)
}
