//! Wait, update, run the effects, draw.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use crossterm::{clipboard::CopyToClipboard, execute};
use jiff::ZonedDateTime;

#[cfg(unix)]
use super::job_control;
use super::{
    engine_thread::EngineThread,
    events::{EventQueue, LoopEvent},
    input,
    modes::{FullScreen, Mouse},
};
use crate::{
    app::{App, Effect, Event},
    store::Store,
    ui::{self, Drawn, Theme},
};

/// A terminal can vanish without a signal. When idle, the loop wakes this often to check.
const HANGUP_CHECK: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// By a signal, or because the terminal went away.
    Interrupted,
}

struct Loop<'a> {
    app: App,
    theme: &'a Theme,
    screen: FullScreen,
    engine_thread: EngineThread,

    store: &'a Store,
    drawn: Drawn,
    next_tick: Option<Instant>,
    copied: &'a mut Vec<String>,
}

pub fn run(
    app: App,
    theme: &Theme,
    mouse: Mouse,
    store: &Store,
    events: &EventQueue,
    copied: &mut Vec<String>,
) -> Result<Exit> {
    let screen = FullScreen::open(mouse).context("cannot set up the terminal")?;
    input::listen(events.sender.clone());
    let engine_thread = EngineThread::spawn(events.sender.clone());
    let mut event_loop = Loop {
        app,
        theme,
        screen,
        engine_thread,
        store,
        drawn: Drawn::default(),
        next_tick: None,
        copied,
    };

    let mut loop_event = Some(LoopEvent::Event(Event::Tick));
    while let Some(reason) = loop_event {
        match event_loop.turn(reason) {
            Ok(Some(exit)) => return Ok(exit),
            Ok(None) => loop_event = event_loop.wait(events),
            Err(_) if terminal_is_gone() => break,
            Err(error) => return Err(error),
        }
    }
    Ok(Exit::Interrupted)
}

fn terminal_is_gone() -> bool {
    !io::stdin().is_terminal() || !io::stdout().is_terminal()
}

impl Loop<'_> {
    /// None if the terminal has gone away.
    fn wait(&mut self, events: &EventQueue) -> Option<LoopEvent> {
        self.next_tick =
            self.app.tick_interval().map(|it| self.next_tick.unwrap_or(Instant::now() + it));
        loop {
            if self.next_tick.take_if(|due| *due <= Instant::now()).is_some() {
                return Some(LoopEvent::Event(Event::Tick));
            }
            let timeout =
                self.next_tick.map_or(HANGUP_CHECK, |due| due.duration_since(Instant::now()));
            match events.receiver.recv_timeout(timeout) {
                Ok(loop_event) => return Some(loop_event),
                Err(_) if terminal_is_gone() => return None,
                Err(_) => {}
            }
        }
    }

    fn turn(&mut self, loop_event: LoopEvent) -> Result<Option<Exit>> {
        let exit = match loop_event {
            // Outside the prompt a paste is ignored, so it costs no frame either.
            LoopEvent::Event(Event::Paste(_)) if self.app.prompt().is_none() => return Ok(None),
            LoopEvent::Event(event) => self.update(event),
            LoopEvent::Click { column, row } => match self.drawn.target_at(column, row) {
                Some(target) => self.update(Event::Click(target)),
                None => return Ok(None),
            },
            // The window may have changed and changed back, losing its contents on the way.
            LoopEvent::Resized => self.screen.repaint().map(|()| None),
            #[cfg(unix)]
            LoopEvent::Suspend => job_control::suspend(&mut self.screen).map(|()| None),
            #[cfg(unix)]
            LoopEvent::Continued => job_control::resume(&mut self.screen).map(|()| None),
            #[cfg(unix)]
            LoopEvent::Terminate => return Ok(Some(Exit::Interrupted)),
            LoopEvent::Failed(error) => return Err(error),
        };
        let exit = exit.and_then(|exit| if exit.is_some() { Ok(exit) } else { self.draw() });
        exit.context("cannot write to the terminal")
    }

    fn draw(&mut self) -> io::Result<Option<Exit>> {
        self.screen.draw(|frame| self.drawn = ui::draw(frame, &self.app, self.theme))?;
        self.update(Event::Drawn(self.drawn.viewport))
    }

    fn update(&mut self, event: Event) -> io::Result<Option<Exit>> {
        for effect in self.app.update(event) {
            match effect {
                Effect::Think(job) => self.engine_thread.start(job),
                Effect::StopThinking => self.engine_thread.stop(),
                Effect::Save(change) => self.store.apply(change),
                Effect::ReadDate => _ = self.update(Event::Today(ZonedDateTime::now().date()))?,
                Effect::ReadStatistics => self.store.read_statistics(),
                #[cfg(unix)]
                Effect::Suspend => job_control::signal_job(&mut self.screen)?,

                Effect::Copy(text) => {
                    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text))?;
                    self.copied.extend((!self.copied.contains(&text)).then_some(text));
                }
                Effect::Repaint => self.screen.repaint()?,
                Effect::Quit => return Ok(Some(Exit::Quit)),
            }
        }
        Ok(None)
    }
}
