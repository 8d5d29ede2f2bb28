//! Functions that give the same result on every machine. The standard library's come from the
//! platform and may differ in the last bit, which is enough to change a search's answer. For the
//! same reason, a more exact `ln` would change the games and the puzzles that seeds give.

use std::f64::consts::LN_2;

/// The natural logarithm, to about six digits. `x` must be at least 1.
pub const fn ln(x: u32) -> f64 {
    // x = mantissa × 2^exponent, with the mantissa between 1 and 2.
    let exponent = x.ilog2();
    let mantissa = x as f64 / (1_u64 << exponent) as f64;
    // ln(mantissa) = 2 atanh(t) = 2 (t + t³/3 + t⁵/5 + …)
    let t = (mantissa - 1.0) / (mantissa + 1.0);
    let t2 = t * t;
    let series = 1.0 + t2 * (1.0 / 3.0 + t2 * (1.0 / 5.0 + t2 * (1.0 / 7.0 + t2 / 9.0)));
    exponent as f64 * LN_2 + 2.0 * t * series
}

/// e to the power of `x`, which is limited to 16 either way. It is close for a small `x`.
pub fn exp(x: f64) -> f64 {
    // (1 + x / 4096)^4096, by twelve squarings.
    let mut power = 1.0 + x.clamp(-16.0, 16.0) / 4096.0;
    for _ in 0..12 {
        power *= power;
    }
    power
}

/// The chance for which `logit` is the log-odds, to about three digits.
pub fn sigmoid(logit: f64) -> f64 {
    let odds = exp(logit);
    odds / (1.0 + odds)
}

/// The log-odds of `chance`, which is limited to between 0.1% and 99.9%.
pub fn logit(chance: f64) -> f64 {
    const WHOLE: u32 = 100_000;
    let parts = (chance.clamp(0.001, 0.999) * f64::from(WHOLE)) as u32;
    ln(parts) - ln(WHOLE - parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_agree_with_the_standard_library() {
        for x in (1..5_000).chain([u32::MAX]) {
            assert!((ln(x) - f64::from(x).ln()).abs() < 1e-5, "{x}");
        }
        for logit in (-200..200).map(|tenths| f64::from(tenths) / 10.0) {
            assert!((sigmoid(logit) - 1.0 / (1.0 + (-logit).exp())).abs() < 1e-3, "{logit}");
        }
        for chance in (1..100).map(|percent| f64::from(percent) / 100.0) {
            assert!((logit(chance) - (chance / (1.0 - chance)).ln()).abs() < 1e-2, "{chance}");
        }
    }
}
