//! The screens that are open. Those below the top one keep their state, to be come back to.

use crate::screens::Screen;

pub(super) struct Stack {
    bottom: Box<dyn Screen>,
    above: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn new(screen: impl Screen) -> Self {
        Self { bottom: Box::new(screen), above: Vec::new() }
    }

    /// Closes every screen, and opens `screen`.
    pub fn replace(&mut self, screen: impl Screen) {
        *self = Self::new(screen);
    }

    pub fn push(&mut self, screen: impl Screen) {
        self.above.push(Box::new(screen));
    }

    pub fn pop(&mut self) {
        self.above.pop();
    }

    /// The screen that is drawn, and takes the keys.
    pub fn top(&self) -> &dyn Screen {
        self.above.last().unwrap_or(&self.bottom).as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.above.last_mut().unwrap_or(&mut self.bottom).as_mut()
    }

    /// The screen that the engine and the store work for: the top one, or the one that it covers.
    pub fn active(&self) -> &dyn Screen {
        let above = self.above.iter().rfind(|screen| !screen.is_overlay());
        above.unwrap_or(&self.bottom).as_ref()
    }

    pub fn active_mut(&mut self) -> &mut dyn Screen {
        let above = self.above.iter_mut().rfind(|screen| !screen.is_overlay());
        above.unwrap_or(&mut self.bottom).as_mut()
    }
}
