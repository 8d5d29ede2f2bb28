//! Telling the keys of a cell's name from commands, while no prompt is open.
//!
//! `d` changes the level, and also begins `d4`. Such a letter waits a moment for its digit.

use super::{App, Command, Key, Screen, keymap};
use crate::engine::{Cell, Size};

/// How long a letter waits, in ticks of a tenth of a second.
const WAIT_TICKS: u8 = 6;

/// The last key, if it was a column's letter that a digit may follow.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    column: char,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Waiting {
        ticks_left: u8,
    },
    /// Its command has run, and stands. A late digit still names a cell in its column.
    Ran,
    /// It has started a new game, and the game that a late digit is meant for is still saved.
    LeftGame,
}

impl Letter {
    fn is_waiting(self) -> bool {
        matches!(self.state, State::Waiting { .. })
    }

    /// On 3×3 a digit is a whole move, so it belongs to the letter only if that is still waiting.
    fn takes(self, digit: char, size: Size) -> bool {
        if size == Size::CLASSIC {
            self.is_waiting() && matches!(digit, '1'..='3')
        } else {
            digit.is_ascii_digit()
        }
    }
}

impl App {
    /// The letter that is waiting for its digit.
    pub fn waiting_letter(&self) -> Option<char> {
        self.letter.filter(|letter| letter.is_waiting()).map(|letter| letter.column)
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
            self.open_prompt_with(&format!("{}{digit}", letter.column));
            self.edit_prompt(|prompt| prompt.is_for_old_game = letter.state == State::LeftGame);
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
        if let Some(Letter { state: State::Waiting { ticks_left }, .. }) = &mut self.letter {
            *ticks_left -= 1;
            if *ticks_left == 0 {
                self.stop_waiting();
            }
        }
    }

    /// Runs the command of the letter that is waiting, if one is.
    pub(super) fn stop_waiting(&mut self) {
        if let Some(column) = self.waiting_letter()
            && let Some(command) = keymap::command_for(Key::Char(column))
        {
            self.run_letter(column, command);
        }
    }

    fn on_column(&mut self, column: char, command: Option<Command>) {
        match command {
            Some(command @ (Command::Move(_) | Command::Quit)) => self.run_letter(column, command),
            Some(command) if self.screen.acts_on(command) => {
                let state = State::Waiting { ticks_left: WAIT_TICKS };
                self.letter = Some(Letter { column, state });
            }
            _ => self.open_prompt_with(&column.to_string()),
        }
    }

    fn run_letter(&mut self, column: char, command: Command) {
        let was_playing = matches!(self.screen, Screen::Playing(_));
        let old_id = self.game().record().id;
        self.on_command(command);

        let saved = self.controller().unfinished_for(self.game().rules());
        let is_old_game_saved = was_playing && saved.is_some_and(|game| game.record().id == old_id);
        self.letter = match command {
            Command::NewGame if is_old_game_saved => {
                Some(Letter { column, state: State::LeftGame })
            }
            // The board that the cell was meant for is gone.
            Command::NewGame => None,
            _ => Some(Letter { column, state: State::Ran }),
        };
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
