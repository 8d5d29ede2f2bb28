//! The loop's pure half. [`App::update`] takes an [`Event`] and returns [`Effect`]s for the loop
//! to run, and [`App::draw`] makes the frame.
//!
//! [`App::follow`] is the state machine:
//!
//! ```text
//!          PlayChosen               FirstChosen             GameEnded
//!   Menu ─────────────► ChooseFirst ───────────► Playing ──────────────► Result
//!    ▲                       │                    │   ▲                   │  │
//!    │                       │                    │   └───────────────────┘  │
//!    │                       │                    │  PlayAgain, ResultUndone │
//!    └───────────────────────┴────────────────────┴──────────────────────────┘
//!                                Menu, by Esc
//! ```
//!
//! A screen that is pushed leaves the one below as it was, to come back to. The app itself
//! pushes Help and the import page, which any screen can have over it.

mod events;
mod jobs;
mod key_hints;
mod prompting;
mod requests;
mod stack;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod window;

use std::time::Duration;

use jiff::civil::Date;
use ratatui::{Frame, widgets::StatefulWidget};

use jobs::Jobs;
use stack::Stack;

use crate::{
    engine::{Position, Size},
    input::{Command, Key, StrayKey, Target, keymap},
    menu_rows::MenuKind,
    screens::{
        ChooseFirst, Context, GameResult, Help, Menu, Playing, PracticeScreen, ReviewScreen,
        SizeEditor, TICK, Transition, YourGames,
    },
    session::{Action, Opponent, Session, Start},
    text::{Locale, Message, Words},
    widgets::{Drawn, Theme, TooSmall, Viewport},
};

pub use events::{Effect, Event, Job};

pub struct App {
    screens: Stack,
    context: Context,
    /// Warnings about saved data or the engine, shown until a command that is not a move of
    /// the cursor.
    notices: Vec<Message>,
    jobs: Jobs,
    /// Commands that wait for the ruling on a move, the oldest first.
    held: Vec<Command>,
    is_reading_statistics: bool,
    /// What the present update has asked for so far.
    effects: Vec<Effect>,
}

impl App {
    /// Any job that the first screen needs starts with the first update, so send a tick at once.
    pub fn new(session: Session, locale: Locale, theme: Theme, start: Start) -> Self {
        let context = Context::new(session, locale, theme);
        let mut app = Self {
            screens: Stack::new(Menu::new(MenuKind::Main, &context)),
            context,
            notices: Vec::new(),
            jobs: Jobs::default(),
            held: Vec::new(),
            is_reading_statistics: false,
            effects: Vec::new(),
        };
        app.follow(match start {
            Start::Menu => Transition::Stay,
            Start::Game(opponent) => Transition::Game(Action::Start(opponent)),
            Start::Imported(game, opponent) => Transition::Import(game, opponent),
            Start::Practice(topic) => Transition::Practice(topic),
        });
        app
    }

    fn follow(&mut self, transition: Transition) {
        let Self { screens, context, .. } = self;
        match transition {
            Transition::Stay => {}

            // The four states.
            Transition::PlayChosen => screens.replace(ChooseFirst::new(context)),
            Transition::FirstChosen(first) => {
                screens.replace(Playing::open(Action::Start(Opponent::Computer(first)), context));
            }
            Transition::GameEnded(outcome) => screens.push(GameResult::new(outcome, context)),
            Transition::PlayAgain => screens.replace(Playing::open(Action::Rematch, context)),
            Transition::ResultUndone => {
                screens.pop();
                self.pass_to_screen(Command::Undo);
            }
            Transition::Menu(kind) => screens.replace(Menu::new(kind, context)),

            // The other ways to a menu or a game.
            Transition::MenuAt(kind, row) => screens.replace(Menu::at(kind, Some(row), context)),
            Transition::Game(action) => screens.replace(Playing::open(action, context)),
            Transition::Import(game, opponent) if game.outcome().is_none() => {
                screens.replace(Playing::open(Action::Import(game.into(), opponent), context));
            }

            // The screens beside that path.
            Transition::Import(finished, opponent) => {
                screens.replace(Menu::new(MenuKind::Main, context));
                screens.push(ReviewScreen::of_import(&finished, opponent, context));
            }
            Transition::Review => screens.push(ReviewScreen::of_board(context)),
            Transition::ReviewOf(game) => screens.push(ReviewScreen::of_history(game, context)),
            Transition::Practice(topic) => screens.replace(PracticeScreen::open(topic, context)),
            Transition::SizeEditor => screens.push(SizeEditor::new(context)),
            Transition::YourGames => screens.push(YourGames::loading()),
            Transition::Back => screens.pop(),
            Transition::Quit => self.effects.push(Effect::Quit),
        }
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Key(key) => self.on_key(key),
            Event::Paste(text) => self.edit_prompt(|prompt| prompt.paste(&text)),
            Event::Click(target) => self.on_click(target),
            Event::Drawn(viewport) => self.context.viewport = viewport,
            Event::Tick => self.on_tick(),
            Event::Reply { ticket, reply } => self.on_reply(ticket, reply),
            Event::Store(report) => self.on_report(report),
            Event::Today(date) => self.context.today = Some(date),
        }
        // A stray key is answered by how to move, which is no help where no move can be made.
        if self.position_to_move_in().is_none() {
            self.context.stray_key = None;
        }
        self.take_effects()
    }

    pub fn draw(&self, frame: &mut Frame) -> Drawn {
        let area = frame.area();
        let buffer = frame.buffer_mut();
        let mut drawn = Drawn::default();
        let needed = self.space_needed();
        if area.width < needed.width || area.height < needed.height {
            TooSmall { needed, words: self.words() }.render(area, buffer, &mut drawn);
        } else {
            let window = self.divide(area, needed);
            self.screens.top().render(window.screen, buffer, &mut drawn, &self.context);
            self.render_footer(&window, buffer, &mut drawn);
            window.render_warnings(&self.context.theme, buffer);
        }
        window::work_around_terminal_quirks(buffer);
        drawn
    }

    /// How often [`Event::Tick`] is wanted. When it is not, the program is idle.
    pub fn tick_interval(&self) -> Option<Duration> {
        let for_spinner = self.jobs.is_busy().then_some(TICK);
        self.screens.top().tick_interval().or(for_spinner)
    }

    /// Only the menu shows the date, and finding it takes longer than a frame.
    pub fn needs_date(&self) -> bool {
        self.screens.top().is::<Menu>()
    }

    pub fn today(&self) -> Option<Date> {
        self.context.today
    }

    /// Every update ends here, so no screen can forget to save, or to start or cancel a job.
    fn take_effects(&mut self) -> Vec<Effect> {
        let changes = self.context.session.take_changes();
        let mut effects: Vec<Effect> = changes.into_iter().map(Effect::Save).collect();
        effects.append(&mut self.effects);
        let needs_statistics =
            self.context.session.needs_steps() || self.screens.active().needs_statistics();
        if needs_statistics && !self.is_reading_statistics {
            self.is_reading_statistics = true;
            effects.push(Effect::ReadStatistics);
        }
        effects.extend(self.jobs.sync(self.request()));
        effects
    }

    fn on_key(&mut self, key: Key) {
        if self.prompt().is_some() && self.context.viewport.fits {
            return self.on_key_in_prompt(key);
        }
        let command = keymap::command_for(key);
        let stray_key = self.as_stray_key(key, command);
        // A letter's screen may have more to say, such as why it has no hints.
        if let Some(command) = command
            && matches!(stray_key, None | Some(StrayKey::Letter))
        {
            self.on_command(command);
        }
        self.context.stray_key = stray_key;
    }

    /// None if `key` has a meaning here, which is `command`. Of a cell's name that is typed with no
    /// prompt, neither the digit nor the Enter after it may become a move.
    fn as_stray_key(&self, key: Key, command: Option<Command>) -> Option<StrayKey> {
        let size = self.position_to_move_in()?.size();
        let last = self.context.stray_key;
        match (key, command) {
            (_, Some(Command::Confirm)) => {
                (last == Some(StrayKey::Digit)).then_some(StrayKey::Enter)
            }
            (Key::Char(c), _) if c.is_numeric() => {
                let is_move = command.is_some() && size == Size::CLASSIC;
                let follows_letter = last == Some(StrayKey::Letter);
                (!is_move || follows_letter).then_some(StrayKey::Digit)
            }
            (Key::Char(_), _) => {
                let hints = self.all_hints();
                let works =
                    |command: Command| hints.iter().any(|(other, _)| other.is_like(command));
                if command.is_some_and(works) { None } else { Some(StrayKey::Letter) }
            }
            // Backspace may be correcting the name.
            (_, None) => last,
            (_, Some(_)) => None,
        }
    }

    fn on_command(&mut self, command: Command) {
        match command {
            _ if self.must_wait_for_ruling(command) => self.held.push(command),
            Command::Quit => self.effects.push(Effect::Quit),
            #[cfg(unix)]
            Command::Suspend => self.effects.push(Effect::Suspend),
            Command::Repaint => self.effects.push(Effect::Repaint),
            // While the window is too small only Back works, as it may lead to a screen that fits.
            _ if !self.context.viewport.fits && command != Command::Back => {}
            _ => {
                self.context.copied = None;
                if !matches!(command, Command::Move(_)) {
                    self.dismiss_notices();
                }
                if self.prompt().is_some() {
                    self.on_command_in_prompt(command);
                } else {
                    self.pass_to_screen(command);
                }
            }
        }
    }

    /// Leaving a lesson or a puzzle would cancel the ruling on its last move, and with it the
    /// credit for solving it. Later commands wait too, to keep their order.
    fn must_wait_for_ruling(&self, command: Command) -> bool {
        let leaves = match command {
            Command::Quit | Command::NewGame | Command::Browse(_) => true,
            Command::Back => self.prompt().is_none(),
            _ => false,
        };
        self.jobs.is_ruling() && (leaves || !self.held.is_empty())
    }

    /// Some commands mean the same on every screen. The rest are the screen's own.
    fn pass_to_screen(&mut self, command: Command) {
        let viewport = self.context.viewport;
        let is_overlay = self.screens.top().is_overlay();
        let screen = self.screens.top_mut();
        match command {
            Command::Scroll(direction) => {
                screen.scroll_by(direction.sign() * viewport.page, viewport)
            }
            Command::Nudge(direction) => {
                screen.scroll_by(direction.sign() * Viewport::NOTCH, viewport)
            }
            Command::Help if !is_overlay => {
                let help = Help::new(screen.rules(&self.context), self.all_hints());
                self.screens.push(help);
            }
            Command::Prompt if !is_overlay => self.open_prompt(),
            Command::Copy => {
                self.context.copied = screen.text_to_copy(&self.context);
                self.effects.extend(self.context.copied.clone().map(Effect::Copy));
            }
            _ => {
                let transition = screen.on_command(command, &mut self.context);
                self.follow(transition);
            }
        }
    }

    fn on_click(&mut self, target: Target) {
        self.context.stray_key = None;
        match target {
            Target::Command(command) => self.on_command(command),
            Target::HelpRow(command) => {
                // Back closes Help, so that the command reaches the screen below.
                self.on_command(Command::Back);
                self.on_command(command);
            }
            // A list is too much work to lose to a stray click.
            _ if self.is_typing_list() => {}
            _ => {
                self.close_prompt();
                self.context.copied = None;
                self.dismiss_notices();
                let transition = self.screens.top_mut().on_click(target, &mut self.context);
                self.follow(transition);
            }
        }
    }

    fn on_tick(&mut self) {
        self.context.ticks = self.context.ticks.wrapping_add(1);
        self.screens.active_mut().on_tick(&self.context);
    }

    /// A job that failed is tried again once its notice has been seen.
    fn dismiss_notices(&mut self) {
        self.notices.clear();
        self.jobs.allow_retry();
    }

    fn position_to_move_in(&self) -> Option<&Position> {
        self.screens.top().position_to_move_in(&self.context)
    }

    fn words(&self) -> Words {
        self.screens.top().words(&self.context)
    }
}
