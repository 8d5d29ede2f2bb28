//! How wrong a network is: by cross-entropy, for both its value and its policy.

use std::{fmt, ops::AddAssign};

/// How much the policy's loss counts beside the value's.
const POLICY_WEIGHT: f32 = 0.2;

/// Sums over some samples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    squared_error: f32,
    values: f32,
    cross_entropy: f32,
    moves: f32,
}

impl Loss {
    /// Counts a value whose log-odds are `logit`, and returns that logit's slope.
    pub fn of_value(&mut self, logit: f32, target: f32) -> f32 {
        let error = 1.0 / (1.0 + (-logit).exp()) - target;
        self.squared_error += error * error;
        self.values += 1.0;
        error
    }

    /// Counts a policy in which the move at `best` was played, and turns `logits` into their slopes.
    pub fn of_policy(&mut self, logits: &mut [f32], best: usize) {
        let highest = logits.iter().copied().fold(f32::MIN, f32::max);
        for logit in logits.iter_mut() {
            *logit = (*logit - highest).max(-30.0).exp();
        }
        let total: f32 = logits.iter().sum();
        self.cross_entropy -= (logits[best] / total).ln();
        self.moves += 1.0;
        for (index, odds) in logits.iter_mut().enumerate() {
            *odds = POLICY_WEIGHT * (*odds / total - f32::from(index == best));
        }
    }
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.squared_error += other.squared_error;
        self.values += other.values;
        self.cross_entropy += other.cross_entropy;
        self.moves += other.moves;
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value = self.squared_error / self.values;
        let policy = self.cross_entropy / self.moves;
        write!(f, "value {value:.5}, policy {policy:.3}")
    }
}
