//! Taking a double click for one click.
//!
//! The first click often changes the screen, and the second would land on something else: it could
//! replace a saved game, show a puzzle's answer or quit.

use std::time::{Duration, Instant};

use crate::input::{Target, keymap::Command};

/// Two clicks that are further apart than this, in time or in columns, are two clicks.
const LONGEST_GAP: Duration = Duration::from_millis(400);
const WIDEST_SLIP: u16 = 1;

#[derive(Clone, Copy)]
pub struct Click {
    pub column: u16,
    pub row: u16,
    pub target: Target,
    pub at: Instant,
}

#[derive(Default)]
pub struct DoubleClickFilter {
    last_passed: Option<Click>,
}

impl DoubleClickFilter {
    pub fn passes(&mut self, click: Click) -> bool {
        let is_doubled = self.last_passed.is_some_and(|first| click.doubles(first));
        if !is_doubled {
            self.last_passed = Some(click);
        }
        !is_doubled
    }
}

impl Click {
    fn doubles(self, first: Self) -> bool {
        let is_soon = self.at - first.at <= LONGEST_GAP;
        let is_near = self.row == first.row && self.column.abs_diff(first.column) <= WIDEST_SLIP;
        // Arrows are there to be clicked again and again.
        let is_arrow = matches!(
            self.target,
            Target::Arrow(..) | Target::Command(Command::Move(_) | Command::Scroll(_))
        );
        is_soon && is_near && !(is_arrow && self.target == first.target)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Direction;

    #[test]
    fn only_a_quick_second_click_in_the_same_place_is_dropped() {
        let hint = Target::Command(Command::Hint);
        let arrow = Target::Arrow(4, Direction::Right);
        for (first, second, milliseconds, column, row, passes) in [
            (hint, hint, 150, 20, 5, false),
            (Target::Row(1), Target::Command(Command::Quit), 400, 21, 5, false),
            (Target::Row(1), arrow, 150, 20, 5, false),
            (arrow, arrow, 150, 20, 5, true),
            (hint, hint, 401, 20, 5, true),
            (hint, hint, 150, 22, 5, true),
            (Target::Row(1), Target::Row(2), 150, 20, 6, true),
        ] {
            let start = Instant::now();
            let mut filter = DoubleClickFilter::default();
            assert!(filter.passes(Click { column: 20, row: 5, target: first, at: start }));
            let at = start + Duration::from_millis(milliseconds);
            let click = Click { column, row, target: second, at };
            assert_eq!(
                filter.passes(click),
                passes,
                "{first:?}, {second:?} {milliseconds} ms later"
            );
        }
    }
}
