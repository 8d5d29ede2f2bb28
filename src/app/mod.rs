//! The state machine: Menu → ChooseFirst → Playing → Result, and the screens beside that path.
//!
//! It is pure. [`App::update`] takes an [`Event`] and returns [`Effect`]s for the loop to run.

mod events;
mod jobs;
mod overlay;
mod prompting;
pub mod screen;
mod stray;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::{mem, time::Duration};

use jiff::civil::Date;

use jobs::{Jobs, Ticket};

use crate::{
    input::{Key, Target, keymap::Command},
    screens::{Context, GameResult, Menu, Play, PracticeView},
    session::{Action, EngineReply, Match, Reviews, Session, Start},
    store::Report,
    text::{self, Charset, Label, Locale, Message, Words},
    widgets::Viewport,
};

pub use events::{Effect, Event};
pub use jobs::Job;
pub use overlay::{Overlay, Page};
pub use screen::Screen;
pub use stray::StrayKey;

/// How often a spinner turns.
const TICK: Duration = Duration::from_millis(100);

pub struct App {
    screen: Screen,
    context: Context,
    /// Warnings about saved data or the engine, shown until a command that is not a move of
    /// the cursor.
    notices: Vec<Message>,
    jobs: Jobs,
    stray_key: Option<StrayKey>,
    /// Commands that wait for the ruling on a move, the oldest first.
    held: Vec<Command>,
    ticks: usize,
    has_asked_for_steps: bool,
}

impl App {
    /// Any job that the first screen needs starts with the first update, so send a tick at once.
    pub fn new(session: Session, locale: Locale, start: Start) -> Self {
        let mut context = Context {
            session,
            locale,
            prompt: None,
            copied: None,
            today: None,
            reviews: Reviews::default(),
            viewport: Viewport::default(),
            effects: Vec::new(),
        };
        let screen = match start {
            Start::Menu => Menu::main(&context),
            Start::Game(opponent) => Play::open(Action::Start(opponent), &mut context),
            Start::Imported(game, opponent) => Screen::import(game, opponent, &mut context),
            Start::Practice(topic) => PracticeView::open(topic, &mut context),
        };

        Self {
            screen,
            context,
            notices: Vec::new(),
            jobs: Jobs::default(),
            stray_key: None,
            held: Vec::new(),
            ticks: 0,
            has_asked_for_steps: false,
        }
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn session(&self) -> &Session {
        &self.context.session
    }

    pub fn game(&self) -> &Match {
        self.context.game()
    }

    pub fn words(&self) -> Words {
        let rules = self.screen.rules(&self.context);
        text::words(self.session().settings().language()).for_board(rules)
    }

    pub fn today(&self) -> Option<Date> {
        self.context.today
    }

    pub fn needs_date(&self) -> bool {
        matches!(self.screen, Screen::Menu(_))
    }

    pub fn charset(&self) -> Charset {
        self.context.locale.charset
    }

    pub fn copied(&self) -> Option<&str> {
        self.context.copied.as_deref()
    }

    pub fn notices(&self) -> &[Message] {
        &self.notices
    }

    /// Counts up while something is under way, to turn a spinner.
    pub fn ticks(&self) -> usize {
        self.ticks
    }

    /// How often [`Event::Tick`] is wanted. When it is not, the program is idle.
    pub fn tick_interval(&self) -> Option<Duration> {
        match &self.screen {
            // The result counts frames, to draw its line and to ignore a doubled Enter.
            Screen::Result(result) if result.ignores_enter() => Some(GameResult::FRAME),
            Screen::Practice(view) if view.is_playing_out() => Some(TICK),
            _ if self.jobs.is_busy() => Some(TICK),
            _ => None,
        }
    }

    /// The commands that work now, the most useful first, each with its word for the footer.
    /// `viewport` is that of the frame being drawn.
    pub fn key_hints(&self, viewport: Viewport) -> Vec<(Command, Label)> {
        if self.prompt().is_none() {
            return self.screen.key_hints(&self.context, viewport);
        }
        let enter = if self.is_typing_list() { Label::DoOpen } else { Label::DoPlace };
        vec![(Command::Back, Label::DoClose), (Command::Confirm, enter)]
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
        if self.session().needs_steps() && !self.has_asked_for_steps {
            self.has_asked_for_steps = true;
            self.context.effects.push(Effect::ReadStatistics);
        }
        // Every update ends here, so no screen can forget to save, or to start or cancel a job.
        let changes = self.context.session.take_changes();
        let mut effects: Vec<Effect> = changes.into_iter().map(Effect::Save).collect();
        effects.append(&mut self.context.effects);
        effects.extend(self.jobs.sync(self.screen.request(self.session())));
        effects
    }

    fn on_key(&mut self, key: Key) {
        if self.prompt().is_some() && self.context.viewport.fits {
            self.on_key_in_prompt(key);
        } else {
            self.on_key_outside_prompt(key);
        }
    }

    fn on_click(&mut self, target: Target) {
        self.stray_key = None;
        match target {
            Target::Command(command) => self.on_command(command),
            Target::HelpRow(command) => {
                // Back closes Help, so that the command reaches the screen underneath.
                self.on_command(Command::Back);
                self.on_command(command);
            }
            // A list is too much work to lose to a stray click.
            _ if self.is_typing_list() => {}
            _ => {
                self.close_prompt();
                self.context.copied = None;
                self.dismiss_notices();
                self.transition(|screen, context| screen.on_click(target, context));
            }
        }
    }

    fn on_report(&mut self, report: Report) {
        match report {
            Report::Warning(warning) => self.notices.push(Message::Store(warning, self.charset())),
            Report::Statistics(statistics) => {
                self.context.session.apply(Action::SetSteps(statistics.steps.clone()));
                self.screen.on_statistics(*statistics, &mut self.context);
            }
        }
    }

    fn on_tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        match &mut self.screen {
            Screen::Result(result) => result.tick(),
            Screen::Practice(view) => view.tick(),
            _ => {}
        }
        if self.jobs.is_analysing() {
            self.screen.add_thinking_time(TICK);
        }
    }

    fn on_command(&mut self, command: Command) {
        match command {
            _ if self.must_wait_for_ruling(command) => self.held.push(command),
            Command::Quit => self.context.effects.push(Effect::Quit),
            #[cfg(unix)]
            Command::Suspend => self.context.effects.push(Effect::Suspend),
            Command::Repaint => self.context.effects.push(Effect::Repaint),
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

    fn pass_to_screen(&mut self, command: Command) {
        self.transition(|screen, context| screen.on_command(command, context));
    }

    fn on_reply(&mut self, ticket: Ticket, reply: Option<EngineReply>) {
        if !self.jobs.is_running(ticket) {
            return;
        }
        match reply {
            Some(reply) => self.take_in(reply),
            None => {
                self.jobs.fail();
                self.notices.push(Message::EngineGaveUp);
            }
        }
        for command in mem::take(&mut self.held) {
            self.on_command(command);
        }
    }

    fn take_in(&mut self, reply: EngineReply) {
        self.jobs.finish();
        if let EngineReply::Review(review) = &reply {
            self.context.reviews.keep(review);
        }
        self.transition(|screen, context| screen.on_reply(reply, context));
        self.settle_prompt();
    }

    /// A job that failed is tried again once its notice has been seen.
    fn dismiss_notices(&mut self) {
        self.notices.clear();
        self.jobs.allow_retry();
    }

    /// Hands the screen over by value, so that it can give its data to the next one.
    fn transition(&mut self, step: impl FnOnce(Screen, &mut Context) -> Screen) {
        // Any screen without data will do, since it is never seen.
        let placeholder = Screen::ReadingGames;
        let screen = mem::replace(&mut self.screen, placeholder);
        self.screen = step(screen, &mut self.context);
    }
}
