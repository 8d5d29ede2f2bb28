//! Sets that are kept as the bits of a number.

use std::iter;

/// The indices of the bits that are set, lowest first.
pub fn each(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = set.into();
    iter::from_fn(move || {
        if rest == 0 {
            return None;
        }
        let lowest = rest.trailing_zeros() as usize;
        rest &= rest - 1; // Clears the lowest bit that is set.
        Some(lowest)
    })
}
