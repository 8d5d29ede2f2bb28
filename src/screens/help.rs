//! The Help screen: this game's rules, and the keys that work on the screen below.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::StatefulWidget,
};

use super::{Screen, context::Context, transition::Transition};
use crate::{
    engine::Rules,
    input::{Command, Direction, KeyHint, Target},
    text::{self, Label},
    widgets::{AutoScrollbar, Drawn, TextPage, Viewport, layout},
};

const MAX_WIDTH: u16 = 78;
/// Between the keys and what they do.
const GAP: usize = 2;

pub struct Help {
    /// The game of the screen below.
    rules: Rules,
    /// What works on the screen below.
    commands: Vec<KeyHint>,
    scroll: usize,
}

impl Help {
    pub fn new(rules: Rules, commands: Vec<KeyHint>) -> Self {
        Self { rules, commands, scroll: 0 }
    }
}

impl Screen for Help {
    fn on_command(&mut self, command: Command, context: &mut Context) -> Transition {
        match command {
            Command::Back | Command::Confirm | Command::Help => return Transition::Back,
            Command::Move(direction) => self.scroll_by(direction.sign(), context.viewport),
            _ => {}
        }
        Transition::Stay
    }

    fn scroll_by(&mut self, lines: isize, viewport: Viewport) {
        self.scroll = viewport.scrolled(self.scroll, lines);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn rules(&self, _: &Context) -> Rules {
        self.rules
    }

    fn footer(&self, _: &Context, viewport: Viewport) -> Vec<KeyHint> {
        let mut hints = vec![(Command::Back, Label::DoBack)];
        if viewport.scroll_limit > 0 {
            hints.push((Command::Scroll(Direction::Down), Label::DoScroll));
        }
        hints
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context) {
        let theme = &context.theme;
        let words = self.words(context);
        let width = area.width.min(MAX_WIDTH) - AutoScrollbar::WIDTH;
        let title = words.name_and_value(words.label(Label::Rules), &words.game_name(self.rules));
        let mut lines = vec![Line::styled(title, theme.title)];
        lines.extend(layout::wrap(&words.game_rules(self.rules), width));
        lines.extend([Line::default(), Line::styled(words.label(Label::Keys), theme.title)]);

        let key_widths =
            self.commands.iter().map(|(command, _)| text::width(&command.key_names(words)));
        let keys_width = key_widths.max().unwrap_or(0) + GAP;
        // One target for each line. The lines so far cannot be clicked.
        let mut targets = vec![None; lines.len()];
        // Help and a review are closed by the keys that open them, which needs no line.
        let only_closes =
            |row| matches!(row, (Command::Help, _) | (Command::Review, Label::DoBack));
        for (command, word) in self.commands.iter().copied().filter(|&row| !only_closes(row)) {
            let keys = Span::styled(text::pad(&command.key_names(words), keys_width), theme.title);
            for line in layout::wrap_after(keys, words.label(explanation(word)), width) {
                lines.push(line);
                targets.push(click_target(command));
            }
        }

        let page = TextPage { lines, targets, max_width: MAX_WIDTH, scroll: self.scroll, theme };
        page.render(area, buffer, drawn);
    }
}

/// A longer form of the footer's `word`, where it needs one.
fn explanation(word: Label) -> Label {
    match word {
        Label::DoPlace => Label::PlaceHelp,
        Label::DoType => Label::PromptHelp,
        Label::DoLevel => Label::LevelHelp,
        Label::DoAnalysis => Label::AnalysisHelp,
        Label::DoStudy | Label::DoReview => Label::ReviewHelp,
        Label::DoTry => Label::TryHelp,
        Label::DoShow => Label::ShowHelp,
        Label::DoStep => Label::StepHelp,
        Label::DoPlayOn => Label::PlayOnHelp,
        Label::DoNewGame => Label::NewGameHelp,
        Label::DoCopy => Label::CopyHelp,
        Label::DoMenu => Label::MenuHelp,
        Label::DoQuit => Label::QuitHelp,
        _ => word,
    }
}

/// A line that stands for several directions or digits cannot be clicked.
fn click_target(command: Command) -> Option<Target> {
    match command {
        Command::Move(_) | Command::Digit(_) | Command::Jump(_) | Command::Scroll(_) => None,
        _ => Some(Target::HelpRow(command)),
    }
}
