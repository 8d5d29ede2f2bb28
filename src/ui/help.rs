//! The Help screen: this game's rules, and every key in the keymap.

use ratatui::{
    layout::{Rect, Size},
    text::{Line, Span},
};

use super::canvas::{self, Canvas};
use crate::{
    app::{Help, KEYMAP},
    text::{self, Label},
};

const WIDEST: u16 = 78;

pub fn draw(canvas: &mut Canvas, area: Rect, help: &Help) {
    let (words, theme) = (canvas.words, canvas.theme);
    let page_width = area.width.min(WIDEST);
    // The last two columns are for the scrollbar.
    let width = page_width - 2;
    let paragraph = |text: &str| canvas::wrapped(text, width).into_iter().map(Line::from);

    let title = format!("{}: {}", words.label(Label::Rules), words.game_name(help.rules));
    let mut lines = vec![Line::styled(title, theme.title)];
    lines.extend(paragraph(&words.game_rules(help.rules)));
    lines.extend([Line::default(), Line::styled(words.label(Label::Keys), theme.title)]);

    let key_width =
        KEYMAP.iter().map(|b| canvas::width(&b.key_names(words))).max().unwrap_or(0) + 2;
    for binding in KEYMAP {
        let mut keys = binding.key_names(words);
        for meaning in canvas::wrapped(words.label(binding.meaning), width - key_width) {
            let keys =
                Span::styled(text::pad(&std::mem::take(&mut keys), key_width.into()), theme.accent);
            lines.push(Line::from(vec![keys, meaning.into()]));
        }
    }
    lines.extend(paragraph(words.label(Label::MouseHelp)));

    let page = canvas::centre(area, Size::new(page_width, lines.len() as u16));
    canvas.scrolling(page, lines, help.scroll);
}
