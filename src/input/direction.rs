//! The four ways that the arrow keys point.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// 1 for down and right, which lead forwards in a list or through a game, and -1 otherwise.
    pub fn sign(self) -> isize {
        match self {
            Self::Up | Self::Left => -1,
            Self::Down | Self::Right => 1,
        }
    }

    /// Columns to the right and rows down.
    pub fn offset(self) -> (i8, i8) {
        let step = self.sign() as i8;
        if self.is_vertical() { (0, step) } else { (step, 0) }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The index next to `index` in a list of `length`, wrapping around.
    pub fn wrap(self, index: usize, length: usize) -> usize {
        (index + length).saturating_add_signed(self.sign()) % length.max(1)
    }

    /// The item next to `current`, wrapping around. The first item if `current` is not there.
    pub fn cycle<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let next = match items.iter().position(|&item| item == current) {
            Some(index) => self.wrap(index, items.len()),
            None => 0,
        };
        items.get(next).copied().unwrap_or(current)
    }
}
