//! Keys that mean nothing at a board, such as those of a cell's name typed with no prompt.

/// The last key, which was ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrayKey {
    Letter,
    Digit,
    Enter,
}
