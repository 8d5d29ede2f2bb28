//! Hints and analysis for the position on the screen.

use std::time::Duration;

use ratatui::layout::Rect;

use super::context::Context;
use crate::{
    coach::{
        facts::annotations::Annotations,
        hint::{Hint, findings::Findings, overview::Overview},
    },
    engine::{Analysis, Position},
    session::{EngineRequest, Sides},
    text::{Comment, Label},
    widgets::{Aside, Board, GameView, board_geometry},
};

/// The seconds for each search after the first. Each goes deeper than the last, and with the first
/// they take half a minute.
const DEEPER_SECONDS: [u64; 6] = [2, 3, 4, 5, 7, 8];

#[derive(Default)]
pub struct Coach {
    /// A hint was asked for in this position.
    pub wants_hint: bool,
    /// Analysis is switched on. It stays on from move to move.
    pub wants_analysis: bool,
    /// None until the engine has analysed this position.
    findings: Option<Findings>,
    /// How many searches have been made of this position.
    searches: usize,
    /// How long those searches have taken, to the nearest tick.
    pub thought_for: Duration,
}

impl Coach {
    pub fn is_on(&self) -> bool {
        self.wants_hint || self.wants_analysis
    }

    pub fn is_waiting(&self) -> bool {
        self.is_on() && self.findings.is_none()
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.analysed().filter(|_| self.wants_hint)
    }

    /// The best move of the latest search, whether or not it is shown.
    pub fn analysed(&self) -> Option<&Hint> {
        self.findings.as_ref()?.hint.as_ref()
    }

    /// The analysis of a small board, which has room for every move's value.
    pub fn values(&self) -> Option<&Analysis> {
        let findings = self.findings.as_ref()?;
        let is_small_board = findings.overview.is_none();
        (self.wants_analysis && is_small_board).then_some(&findings.analysis)
    }

    /// The analysis of a large board.
    fn overview(&self) -> Option<&Overview> {
        if !self.wants_analysis {
            return None;
        }
        self.findings.as_ref()?.overview.as_ref()
    }

    pub fn toggle_analysis(&mut self) {
        self.wants_analysis = !self.wants_analysis;
        // A large board cannot show both, so the analysis replaces the hint.
        if self.overview().is_some() {
            self.wants_hint = false;
        }
    }

    pub fn request(&self, position: &Position) -> Option<EngineRequest> {
        self.is_waiting().then(|| EngineRequest::Analysis(position.clone()))
    }

    /// Whether the analysis is to be shown, and a further search could improve it.
    pub fn can_go_deeper(&self) -> bool {
        let is_final = self.findings.as_ref().is_some_and(Findings::is_final);
        self.wants_analysis && !is_final && self.searches <= DEEPER_SECONDS.len()
    }

    pub fn deeper_request(&self, position: &Position) -> Option<EngineRequest> {
        let &seconds = DEEPER_SECONDS.get(self.searches.checked_sub(1)?)?;
        let time = Duration::from_secs(seconds);
        self.can_go_deeper().then(|| EngineRequest::DeeperAnalysis(position.clone(), time))
    }

    pub fn receive(&mut self, findings: Findings) {
        self.searches += 1;
        self.findings = Some(findings);
    }

    pub fn on_new_position(&mut self) {
        *self = Self { wants_analysis: self.wants_analysis, ..Self::default() };
    }

    /// Shows the hint or the analysis, if either is on, in place of any other aside.
    pub fn show<'a>(
        &'a self,
        view: &mut GameView<'a>,
        sides: Sides,
        area: Rect,
        context: &Context,
    ) {
        let Board { position, words, .. } = view.board;
        if !self.is_on() {
            return;
        }
        let title = if self.wants_hint { Label::Hint } else { Label::Analysis };
        view.board.analysis = self.values();
        let mut comment = None;
        if let Some(hint) = self.hint() {
            comment = Some(words.hint(hint));
            view.board.annotations = hint.annotations();
        } else if let Some(overview) = self.overview() {
            comment = Some(words.overview(overview, sides));
            view.board.annotations = overview.annotations();
        } else if self.is_waiting() {
            let thinking = context.with_spinner(words.label(Label::CoachThinking));
            comment = Some(Comment::without_verdict(vec![thinking.into()]));
        } else {
            view.board.annotations = Annotations::default();
        }

        // Cells too small for words show symbols, which need a legend.
        if view.board.analysis.is_some()
            && !view.board.has_room_for_words(&board_geometry(position, area))
        {
            comment.get_or_insert_default().notes.push(words.label(Label::Legend).into());
        }
        view.panel.aside = match comment {
            Some(comment) => Aside::Required { title, comment },
            None => {
                let notes = vec![words.label(Label::CountLegend).into()];
                Aside::Optional { title, comment: Comment { notes, ..Comment::default() } }
            }
        };
    }
}
