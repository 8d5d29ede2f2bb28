//! Sets that are kept as the bits of a number.

use std::iter;

/// The members of `set`, lowest first.
pub fn each(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    iter::from_fn(move || {
        let bit = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        bit
    })
}
