//! The pages of a lesson or a puzzle that have no board.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line, widgets::StatefulWidget};

use super::{PracticeScreen, card::Card};
use crate::{
    input::{Command, Target},
    screens::{Context, Screen},
    session::{Topic, Verdict},
    text::Label,
    widgets::{AutoScrollbar, Drawn, TextPage, Theme, layout},
};

const MAX_WIDTH: u16 = 78;

impl PracticeScreen {
    /// A card, the end of a course, why there is no puzzle, or words that do not fit beside the board.
    pub(super) fn render_page(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        drawn: &mut Drawn,
        context: &Context,
    ) {
        let theme = &context.theme;
        let lines = self.page_lines(area.width.min(MAX_WIDTH) - AutoScrollbar::WIDTH, context);
        let scroll = self.scroll;
        let page = TextPage { lines, targets: Vec::new(), max_width: MAX_WIDTH, scroll, theme };
        page.render(area, buffer, drawn);
        drawn.record(area, Target::Command(Command::Confirm));
    }

    fn page_lines(&self, width: u16, context: &Context) -> Vec<Line<'static>> {
        let practice = &self.practice;
        let theme = &context.theme;
        let words = self.words(context);
        let centred = |text: &str, style: Style| {
            layout::wrap(text, width).into_iter().map(move |line| line.style(style).centered())
        };

        let mut lines = Vec::new();
        if let Topic::Passed(_) = practice.topic {
            lines.extend(trophy(width, theme));
            lines.push(Line::default());
        }
        let [_, title] = words.practice_title(practice);
        lines.extend(centred(&title, theme.title));
        if let Topic::Card(course, _) = practice.topic {
            lines.extend(centred(&words.card_legend(course), theme.faint));
            lines.extend(Card { course, theme, words }.lines(width));
            return lines;
        }

        lines.push(Line::default());
        let text = words.join(&words.introduction(practice));
        if let Topic::MissedWins(_) = practice.topic {
            lines.extend(centred(&context.with_spinner(&text), theme.plain));
            return lines;
        }
        lines.extend(centred(&text, theme.plain));
        lines.push(Line::default());
        let prompt = match words.offer(practice) {
            Some(offer) => words.name_and_value(&Command::Confirm.key_name(words), &offer),
            None => words.label(Label::GoOnOffer).into(),
        };
        lines.extend(centred(&prompt, theme.notice));
        lines
    }
}

fn trophy(width: u16, theme: &Theme) -> impl Iterator<Item = Line<'static>> {
    let picture = theme.glyphs.art.result(Verdict::Win, 1);
    let style = theme.results[Verdict::Win];
    // Its rows differ in width, so they are indented alike and not centred one by one.
    let indent = " ".repeat((width.saturating_sub(picture.size().width) / 2).into());
    picture.lines.into_iter().map(move |row| Line::styled(format!("{indent}{row}"), style))
}
