//! The sequential probability ratio test (SPRT), which stops a match once its result is clear.
//!
//! Games are counted in pairs that share an opening, so that a lopsided opening adds no noise.

use std::{fmt, str::FromStr};

use anyhow::{Result, ensure};

use super::log::Tally;

/// The log-likelihood ratio at which a hypothesis is accepted, with 5% of errors each way.
const DECISIVE_LLR: f64 = 2.944;
/// With fewer pairs than this, their variance cannot be trusted.
const MIN_PAIRS: u32 = 16;

/// The points of both games of a pair, in half points: from 0 for two losses to 4 for two wins.
#[derive(Clone, Copy)]
pub struct HalfPoints(u8);

impl HalfPoints {
    pub fn new(count: u8) -> Result<Self> {
        ensure!(count <= 4, "two games cannot give {count} half points");
        Ok(Self(count))
    }

    pub fn wins_less_losses(self) -> f64 {
        f64::from(self.0) - 2.0
    }
}

impl fmt::Display for HalfPoints {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for HalfPoints {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.parse()?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The new player gains the Elo that was asked for, rather than nothing.
    Better,
    NotBetter,
}

#[derive(Clone, Debug)]
pub struct Sprt {
    /// The gain that the test tells apart from none.
    elo: f64,
    /// How many pairs ended with each number of half points.
    pairs: [u32; 5],
}

impl Sprt {
    pub fn new(elo: f64) -> Self {
        Self { elo, pairs: [0; 5] }
    }

    fn count(&self) -> u32 {
        self.pairs.iter().sum()
    }

    /// The mean, over the pairs, of a function of a pair's score from 0 to 1.
    fn mean_of(&self, function: impl Fn(f64) -> f64) -> f64 {
        let scores = [0.0, 0.25, 0.5, 0.75, 1.0];
        let weighted =
            scores.iter().zip(self.pairs).map(|(&score, n)| function(score) * f64::from(n));
        weighted.sum::<f64>() / f64::from(self.count())
    }

    fn score(&self) -> f64 {
        self.mean_of(|score| score)
    }

    /// The variance of [`Self::score`].
    fn variance(&self) -> f64 {
        let mean = self.score();
        self.mean_of(|score| (score - mean).powi(2)) / f64::from(self.count())
    }

    /// How much likelier the scores are with the gain than without, if they are normal.
    fn llr(&self) -> f64 {
        let even = 0.5;
        let with_gain = 1.0 / (1.0 + 10_f64.powf(-self.elo / 400.0));
        (with_gain - even) * (2.0 * self.score() - even - with_gain) / (2.0 * self.variance())
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.llr() {
            _ if self.count() < MIN_PAIRS => None,
            DECISIVE_LLR.. => Some(Verdict::Better),
            llr if llr <= -DECISIVE_LLR => Some(Verdict::NotBetter),
            _ => None,
        }
    }
}

impl Tally for Sprt {
    type Outcome = HalfPoints;

    /// A verdict is final, so the pairs that were still being played do not count.
    fn add(&mut self, HalfPoints(half_points): HalfPoints) {
        if self.verdict().is_none() {
            self.pairs[usize::from(half_points)] += 1;
        }
    }

    /// The score, the Elo with its 95% interval, and how far the test has got.
    fn summary(&self) -> String {
        let elo = |score: f64| 400.0 * (score / (1.0 - score)).log10();
        let score = self.score();
        let margin = 1.96 * self.variance().sqrt();
        format!(
            "{:.1}% of {} games, {:+.0} Elo ({:+.0} to {:+.0}), LLR {:.2} of ±{DECISIVE_LLR:.2}",
            100.0 * score,
            2 * self.count(),
            elo(score),
            elo(score - margin),
            elo(score + margin),
            self.llr(),
        )
    }

    fn is_decided(&self) -> bool {
        self.verdict().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Random;

    /// How many of 200 matches are judged better, if each game is won with this chance.
    fn judged_better(win_percent: u32) -> usize {
        let mut random = Random::from_seed(1);
        let mut play_match = || {
            let mut sprt = Sprt::new(35.0);
            while sprt.verdict().is_none() {
                let wins: u8 = (0..2).map(|_| u8::from(random.below(100) < win_percent)).sum();
                sprt.add(HalfPoints(2 * wins));
            }
            sprt.verdict()
        };
        (0..200).filter(|_| play_match() == Some(Verdict::Better)).count()
    }

    #[test]
    fn about_one_verdict_in_twenty_is_wrong_either_way() {
        // A score of 55% is 35 Elo.
        assert!((3..=20).contains(&judged_better(50)));
        assert!((180..=197).contains(&judged_better(55)));
    }

    #[test]
    fn later_pairs_do_not_undo_a_verdict() {
        let mut sprt = Sprt::new(35.0);
        for half_points in [[3, 4]; 20].concat().into_iter().chain([0; 100]) {
            sprt.add(HalfPoints(half_points));
        }
        assert_eq!(sprt.verdict(), Some(Verdict::Better));
    }
}
