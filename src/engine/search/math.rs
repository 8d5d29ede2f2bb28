//! A logarithm that is the same on every machine. The standard library's comes
//! from the platform and may differ in the last bit, which is enough to change a search's answer.

use std::f64::consts::LN_2;

/// Good to about six digits. `x` must be at least 1.
pub const fn ln(x: u32) -> f64 {
    let whole = x.ilog2();
    let fraction = x as f64 / (1_u64 << whole) as f64;
    // The series of atanh, which converges fast between 1 and 2.
    let t = (fraction - 1.0) / (fraction + 1.0);
    let t2 = t * t;
    let series = 1.0 + t2 * (1.0 / 3.0 + t2 * (1.0 / 5.0 + t2 * (1.0 / 7.0 + t2 / 9.0)));
    whole as f64 * LN_2 + 2.0 * t * series
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_library() {
        for x in (1..5_000).chain([u32::MAX]) {
            assert!((ln(x) - f64::from(x).ln()).abs() < 1e-5, "{x}");
        }
    }
}
