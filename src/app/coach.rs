//! Hints and analysis for the position on the screen.

use crate::{
    controller::EngineRequest,
    engine::{Analysis, Hint, Overview, Position},
};

#[derive(Default)]
pub struct Coach {
    /// A hint was asked for in this position.
    pub wants_hint: bool,
    /// Analysis is switched on. It stays on from move to move.
    pub wants_analysis: bool,
    /// About this position, once the engine has answered.
    findings: Option<Findings>,
}

struct Findings {
    analysis: Analysis,
    overview: Option<Overview>,
    hint: Option<Hint>,
}

impl Coach {
    pub fn is_on(&self) -> bool {
        self.wants_hint || self.wants_analysis
    }

    pub fn is_waiting(&self) -> bool {
        self.is_on() && self.findings.is_none()
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.findings.as_ref().filter(|_| self.wants_hint)?.hint.as_ref()
    }

    /// The analysis of a small board, which has room for every move's value.
    pub fn values(&self) -> Option<&Analysis> {
        let findings =
            self.findings.as_ref().filter(|it| self.wants_analysis && it.overview.is_none());
        findings.map(|it| &it.analysis)
    }

    /// The analysis of a large board.
    pub fn overview(&self) -> Option<&Overview> {
        self.findings.as_ref().filter(|_| self.wants_analysis)?.overview.as_ref()
    }

    pub(super) fn toggle_analysis(&mut self) {
        self.wants_analysis = !self.wants_analysis;
        // A large board can show only one of the two, so the later one has it.
        self.wants_hint &= self.overview().is_none();
    }

    pub(super) fn request(&self, position: &Position) -> Option<EngineRequest> {
        self.is_waiting().then(|| EngineRequest::Analysis(position.clone()))
    }

    pub(super) fn receive(&mut self, analysis: Analysis, position: &Position) {
        let (overview, hint) =
            (Overview::of(position, &analysis), Hint::from_analysis(position, &analysis));
        self.findings = Some(Findings { analysis, overview, hint });
    }

    pub(super) fn on_new_position(&mut self) {
        (self.findings, self.wants_hint) = (None, false);
    }
}
