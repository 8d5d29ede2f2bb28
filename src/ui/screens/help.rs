//! The Help screen: this game's rules, and every key in the keymap.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::{Line, Span},
    widgets::{Paragraph, StatefulWidget, Widget},
};

use crate::{
    app::{Command, KEYMAP, Overlay, Target},
    text::{self, Label, Words},
    ui::{drawn::Drawn, layout, theme::Theme, widgets::AutoScrollbar},
};

const WIDEST: u16 = 78;

pub struct HelpScreen<'a> {
    pub help: &'a Overlay,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for HelpScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { help, theme, words } = self;
        let width = area.width.min(WIDEST) - AutoScrollbar::WIDTH;
        let title = words.pair(words.label(Label::Rules), &words.game_name(help.rules));
        let mut lines = vec![Line::styled(title, theme.title)];
        lines.extend(layout::wrap(&words.game_rules(help.rules), width));
        lines.extend([Line::default(), Line::styled(words.label(Label::Keys), theme.title)]);

        let key_width =
            KEYMAP.iter().map(|it| text::width(&it.key_names(words))).max().unwrap_or(0) + 2;
        let mut targets = vec![None; lines.len()];
        for binding in KEYMAP {
            let mut keys = binding.key_names(words);
            for meaning in text::wrap(words.label(binding.meaning), usize::from(width) - key_width)
            {
                lines.push(Span::styled(text::pad(&keys, key_width), theme.title) + meaning.into());
                keys.clear();
            }
            // A line with one key stands for one command, and so can be clicked.
            targets.resize(
                lines.len(),
                if let &[(_, command)] = binding.keys { Some(command) } else { None },
            );
        }
        lines.extend(layout::wrap(words.label(Label::MouseHelp), width));

        let page = layout::centre(area, Size::new(WIDEST, lines.len() as u16));
        drawn.viewport.scroll_limit = lines.len() - usize::from(page.height);
        let offset = help.scroll.min(drawn.viewport.scroll_limit);
        AutoScrollbar { lines: lines.len(), offset, theme }.render(page, buffer);
        for (row, command) in page.rows().zip(targets.into_iter().skip(offset)) {
            match command {
                Some(Command::Back | Command::Help) => {
                    drawn.record(row, Target::Command(Command::Back))
                }
                Some(command) => drawn.record(row, Target::HelpRow(command)),
                None => {}
            }
        }
        Paragraph::new(lines).scroll((offset as u16, 0)).render(page, buffer);
    }
}
