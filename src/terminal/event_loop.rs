//! Wait, update, run the effects, draw.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use crossterm::{clipboard::CopyToClipboard, execute};
use jiff::{ZonedDateTime, civil::Date};

use super::{
    double_click::{Click, DoubleClickFilter},
    engine_thread::EngineThread,
    input,
    modes::{FullScreen, Mouse},
    queue::{EventQueue, LoopEvent},
};
use crate::{
    app::{App, Effect, Event},
    store::Store,
    widgets::Drawn,
};

#[cfg(unix)]
use super::job_control;

/// A terminal can vanish without a signal. When idle, the loop wakes this often to check for
/// that, and for midnight.
const HANGUP_CHECK: Duration = Duration::from_millis(500);
/// GNU screen cuts a control string at 768 bytes and prints the rest. Base64 adds a third.
const REPAINT_AFTER_COPY_OF: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// By a signal, or because the terminal went away.
    Interrupted,
}

struct EventLoop<'a> {
    app: App,
    terminal: FullScreen,
    engine_thread: EngineThread,
    store: &'a Store,
    /// Where the last frame put whatever can be clicked.
    drawn: Drawn,
    clicks: DoubleClickFilter,
    next_tick: Option<Instant>,
    /// The games that were copied, to be printed after quitting.
    copied: &'a mut Vec<String>,
    /// Set when the loop is to end.
    exit: Option<Exit>,
}

pub fn run(
    app: App,
    mouse: Mouse,
    store: &Store,
    events: &EventQueue,
    copied: &mut Vec<String>,
) -> Result<Exit> {
    let terminal = FullScreen::open(mouse).context("cannot set up the terminal")?;
    let mut event_loop = EventLoop {
        app,
        terminal,
        engine_thread: EngineThread::spawn(events.sender.clone()),
        store,
        drawn: Drawn::default(),
        clicks: DoubleClickFilter::default(),
        next_tick: None,
        copied,
        exit: None,
    };
    match event_loop.run(events) {
        Err(_) if terminal_is_gone() => Ok(Exit::Interrupted),
        result => result,
    }
}

fn terminal_is_gone() -> bool {
    !io::stdin().is_terminal() || !io::stdout().is_terminal()
}

impl EventLoop<'_> {
    fn run(&mut self, events: &EventQueue) -> Result<Exit> {
        // The first tick starts any job that the opening screen needs, and draws the first frame.
        self.handle(LoopEvent::Event(Event::Tick))?;
        // Keys wait in the terminal meanwhile, and starting a thread would delay that frame.
        input::listen(events.sender.clone());
        loop {
            if let Some(exit) = self.exit {
                return Ok(exit);
            }
            let event = self.wait(events);
            self.handle(event)?;
        }
    }

    /// Blocks until there is an event, or until a tick is due.
    fn wait(&mut self, events: &EventQueue) -> LoopEvent {
        self.next_tick = match self.app.tick_interval() {
            Some(interval) => self.next_tick.or(Some(Instant::now() + interval)),
            None => None,
        };
        loop {
            if let Some(today) = self.new_date() {
                return LoopEvent::Event(Event::Today(today));
            }
            let now = Instant::now();
            let timeout = match self.next_tick {
                Some(due) if due <= now => {
                    self.next_tick = None;
                    return LoopEvent::Event(Event::Tick);
                }
                Some(due) => due - now,
                None => HANGUP_CHECK,
            };
            if let Ok(event) = events.receiver.recv_timeout(timeout) {
                return event;
            }
            if terminal_is_gone() {
                return LoopEvent::Terminate;
            }
        }
    }

    /// Today's date, if the app needs it and has another. Finding the time zone takes a while, so
    /// this is done between frames and never delays one.
    fn new_date(&self) -> Option<Date> {
        if !self.app.needs_date() {
            return None;
        }
        let today = ZonedDateTime::now().date();
        (self.app.today() != Some(today)).then_some(today)
    }

    /// Acts on one event, and then draws unless nothing can have changed.
    fn handle(&mut self, event: LoopEvent) -> Result<()> {
        let handled = match event {
            LoopEvent::Event(Event::Paste(_)) if self.app.prompt().is_none() => return Ok(()),
            LoopEvent::Event(event) => self.update(event),
            LoopEvent::Click { column, row, at } => match self.drawn.target_at(column, row) {
                Some(target) if self.clicks.passes(Click { column, row, target, at }) => {
                    self.update(Event::Click(target))
                }
                _ => return Ok(()),
            },
            // The window may have changed and changed back, losing its contents on the way.
            LoopEvent::Resized => self.terminal.repaint(),
            #[cfg(unix)]
            LoopEvent::Suspend => job_control::suspend(&mut self.terminal),
            #[cfg(unix)]
            LoopEvent::Continued => job_control::resume(&mut self.terminal),
            LoopEvent::Terminate => {
                self.exit = Some(Exit::Interrupted);
                Ok(())
            }
            LoopEvent::Failed(error) => return Err(error),
        };
        handled.and_then(|()| self.draw()).context("cannot write to the terminal")
    }

    fn draw(&mut self) -> io::Result<()> {
        if self.exit.is_some() {
            return Ok(());
        }
        self.terminal.draw(|frame| self.drawn = self.app.draw(frame))?;
        self.update(Event::Drawn(self.drawn.viewport))
    }

    fn update(&mut self, event: Event) -> io::Result<()> {
        for effect in self.app.update(event) {
            self.perform(effect)?;
        }
        Ok(())
    }

    fn perform(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Think(job) => self.engine_thread.start(job),
            Effect::StopThinking => self.engine_thread.stop(),
            Effect::Save(change) => self.store.apply(change),
            Effect::ReadStatistics => self.store.read_statistics(),
            Effect::Copy(text) => {
                execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text))?;
                if text.len() > REPAINT_AFTER_COPY_OF {
                    self.terminal.repaint()?;
                }
                if !self.copied.contains(&text) {
                    self.copied.push(text);
                }
            }
            #[cfg(unix)]
            Effect::Suspend => job_control::signal_job(&mut self.terminal)?,
            Effect::Repaint => self.terminal.repaint()?,
            Effect::Quit => self.exit = Some(Exit::Quit),
        }
        Ok(())
    }
}
