//! The one owner of entering and leaving the full screen.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste},
    execute,
    style::{Attribute, SetAttribute},
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{Frame, Terminal, backend::CrosstermBackend};

/// Buttons only. crossterm's `EnableMouseCapture` also asks for every motion of the pointer.
#[cfg(unix)]
const ENABLE_MOUSE: crossterm::style::Print<&str> =
    crossterm::style::Print("\x1b[?1000h\x1b[?1006h");
#[cfg(not(unix))]
const ENABLE_MOUSE: crossterm::event::EnableMouseCapture = crossterm::event::EnableMouseCapture;

/// Enough for a whole frame to go out in one write, and so without flicker.
const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Captured,
    Ignored,
}

/// The terminal in full-screen mode. Dropping it gives the terminal back.
pub struct FullScreen {
    /// Never dropped: on a dead terminal its drop would call `eprintln!`, which aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: Mouse,
    is_entered: bool,
}

impl FullScreen {
    pub fn open(mouse: Mouse) -> io::Result<Self> {
        let output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout());
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?);
        let mut screen = Self { terminal, mouse, is_entered: false };
        screen.enter()?;
        Ok(screen)
    }

    pub fn enter(&mut self) -> io::Result<()> {
        self.is_entered = true;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide, EnableBracketedPaste)?;
        if self.mouse == Mouse::Captured {
            execute!(io::stdout(), ENABLE_MOUSE)?;
        }
        self.repaint()
    }

    pub fn leave(&mut self) {
        if self.is_entered {
            self.is_entered = false;
            leave(self.mouse);
        }
    }

    /// Makes the next frame start from a blank screen.
    pub fn repaint(&mut self) -> io::Result<()> {
        if !self.is_entered {
            return Ok(());
        }
        // `Terminal::clear` asks for the cursor position, and the input thread would take the reply.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if self.is_entered {
            self.terminal.draw(render)?;
        }
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Every step is tried even if one fails: the terminal may be gone, or only partly entered.
pub fn leave(mouse: Mouse) {
    if mouse == Mouse::Captured {
        let _ = execute!(io::stdout(), DisableMouseCapture);
    }
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    // GNU screen has no alternate screen by default, so the last frame would stay.
    let _ = execute!(io::stdout(), SetAttribute(Attribute::Reset), Clear(ClearType::All));
    let _ = execute!(io::stdout(), MoveTo(0, 0), LeaveAlternateScreen, Show);
    let _ = terminal::disable_raw_mode();
}
