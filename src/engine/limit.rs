//! How much a search may do, and the budget that holds it to that.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// The most that the engine may spend on one position. A proven answer comes sooner.
#[derive(Clone, Debug)]
pub struct Limit {
    time: Option<Duration>,
    nodes: u64,
    stop: Option<Arc<AtomicBool>>,
}

impl Limit {
    /// The speed of a modest machine. A node is one position visited by a search.
    pub(super) const NODES_PER_SECOND: u64 = 500_000;

    /// Think for at most this long.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), nodes: u64::MAX, stop: None }
    }

    /// Visit at most this many positions, which gives the same answer on any machine.
    pub fn nodes(nodes: u64) -> Self {
        Self { time: None, nodes, stop: None }
    }

    /// Also end as soon as `stop` is set, with the best answer so far.
    #[must_use]
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// The work that a modest machine does in `time`. No clock is read, so the answer is the same on
    /// every machine, and a slow one takes longer.
    pub(crate) fn work(time: Duration) -> Self {
        Self::nodes((time.as_secs_f64() * Self::NODES_PER_SECOND as f64) as u64)
    }

    /// A limit of `nodes` with this one's stop flag, for answers that must not depend on the clock.
    pub(crate) fn only_nodes(&self, nodes: u64) -> Self {
        Self { time: None, nodes, stop: self.stop.clone() }
    }

    /// This limit with `factor` times the nodes.
    pub(crate) fn times(&self, factor: u64) -> Self {
        Self { nodes: self.nodes.saturating_mul(factor), ..self.clone() }
    }

    #[cfg(test)]
    pub(crate) fn has_clock(&self) -> bool {
        self.time.is_some()
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    pub(crate) fn start(&self) -> Budget<'_> {
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        Budget { limit: self, deadline, max_nodes: self.nodes, spent: 0 }
    }

    /// A budget of `max_nodes` that takes nothing from this limit but its stop flag.
    pub(crate) fn start_with_nodes(&self, max_nodes: u64) -> Budget<'_> {
        Budget { limit: self, deadline: None, max_nodes, spent: 0 }
    }
}

/// The limit was reached. Searches pass this up with `?`, so they never store half a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfBudget;

/// A running [`Limit`].
pub(crate) struct Budget<'a> {
    limit: &'a Limit,
    deadline: Option<Instant>,
    max_nodes: u64,
    spent: u64,
}

impl Budget<'_> {
    /// Reading the clock costs about as much as a node, so it is read once in this many nodes.
    const CLOCK_INTERVAL: u64 = 128;

    /// Counts one node.
    pub fn tick(&mut self) -> Result<(), OutOfBudget> {
        if self.spent.is_multiple_of(Self::CLOCK_INTERVAL) && self.is_spent() {
            return Err(OutOfBudget);
        }
        if self.spent >= self.max_nodes {
            return Err(OutOfBudget);
        }
        self.spent += 1;
        Ok(())
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.max_nodes
            || self.limit.is_stopped()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Runs `work` on at most `nodes` of what is left.
    pub fn capped<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer_max_nodes = self.max_nodes;
        self.max_nodes = outer_max_nodes.min(self.spent.saturating_add(nodes));
        let result = work(self);
        self.max_nodes = outer_max_nodes;
        result
    }

    /// Runs `work` on at most `percent` of the time and of the nodes that are left.
    pub fn share<T>(&mut self, percent: i32, work: impl FnOnce(&mut Self) -> T) -> T {
        let percent = percent.clamp(0, 100) as u32;
        let outer_deadline = self.deadline;
        let now = Instant::now();
        self.deadline = outer_deadline.map(|end| now + end.duration_since(now) / 100 * percent);
        let nodes_left = self.max_nodes - self.spent;
        let nodes = u128::from(nodes_left) * u128::from(percent) / 100;
        let result = self.capped(nodes as u64, work);
        self.deadline = outer_deadline;
        result
    }
}
