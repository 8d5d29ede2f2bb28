//! How wrong a network is: by cross-entropy, for both its value and its policy.

use std::{fmt, ops::AddAssign};

/// How much the policy's loss counts beside the value's.
const POLICY_WEIGHT: f32 = 0.2;

/// Sums over some samples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    value_loss: f32,
    values: f32,
    policy_loss: f32,
    moves: f32,
}

impl Loss {
    /// Counts a value whose log-odds are `logit`, and returns that logit's slope.
    pub fn of_value(&mut self, logit: f32, target: f32) -> f32 {
        let chance = 1.0 / (1.0 + (-logit).exp());
        self.value_loss += (1.0 - target) * logit - chance.ln();
        self.values += 1.0;
        chance - target
    }

    /// Counts a policy in which the move at `best` was played, and returns each logit's slope.
    pub fn of_policy(&mut self, logits: &[f32], best: usize) -> Vec<f32> {
        let highest = logits.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps the odds from being subnormal numbers, which are slow.
        let odds: Vec<_> = logits.iter().map(|logit| (logit - highest).max(-30.0).exp()).collect();
        let total: f32 = odds.iter().sum();
        self.policy_loss -= (odds[best] / total).ln();
        self.moves += 1.0;
        let slope = |index: usize| POLICY_WEIGHT * (odds[index] / total - f32::from(index == best));
        (0..odds.len()).map(slope).collect()
    }

    /// What the slopes are slopes of.
    #[cfg(test)]
    pub fn total(self) -> f32 {
        self.value_loss + POLICY_WEIGHT * self.policy_loss
    }
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.value_loss += other.value_loss;
        self.values += other.values;
        self.policy_loss += other.policy_loss;
        self.moves += other.moves;
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value = self.value_loss / self.values;
        let policy = self.policy_loss / self.moves;
        write!(f, "value {value:.4}, policy {policy:.3}")
    }
}
