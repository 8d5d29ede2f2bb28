//! Measuring, wrapping and escaping text for a terminal.

use std::{borrow::Cow, path::Path};

use textwrap::{Options, WordSplitter};

/// The characters that the terminal can be trusted to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

impl Charset {
    /// Makes untrusted text safe to print, by escaping whatever could control a terminal or is not in
    /// this charset.
    pub fn escape(self, text: &str) -> String {
        let mut escaped = String::new();
        for c in text.chars() {
            // `escape_debug` lengthens controls, invisible marks and unassigned code points. It also
            // escapes quotes and the backslash, so printable ASCII is let through first.
            let is_visible = matches!(c, ' '..='~') || c.escape_debug().len() == 1;
            if is_visible && (c.is_ascii() || self == Self::Unicode) {
                escaped.push(c);
            } else {
                escaped.extend(c.escape_default());
            }
        }
        escaped
    }

    pub fn escape_path(self, path: &Path) -> String {
        self.escape(&path.to_string_lossy())
    }

    /// The start of something that was typed, escaped, to quote back in a message.
    pub fn excerpt(self, text: &str) -> String {
        const MAX_CHARS: usize = 32;
        match text.char_indices().nth(MAX_CHARS) {
            Some((end, _)) => self.escape(&text[..end]) + "...",
            None => self.escape(text),
        }
    }
}

/// The ASCII form of a full-width character, which is what a Chinese input method types.
pub fn to_half_width(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    const IDEOGRAPHIC_SPACE: char = '\u{3000}';
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        IDEOGRAPHIC_SPACE => ' ',
        '、' => ',',
        '。' => '.',
        _ => c,
    }
}

/// The columns that `text` takes.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// `text` with enough spaces after it to fill `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Breaks `text` into lines of at most `columns`, where Unicode allows a break. A hyphen is no
/// place for one, as in Ctrl-U or a date.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Cow::into_owned).collect()
}

/// Respaces `text`: one space between a Chinese character and ASCII, and none between two Chinese
/// characters or beside Chinese punctuation. A side may be "X" or "黑棋", so a sentence that names
/// one can be spaced only once it is filled in.
pub(super) fn spaced(text: &str) -> String {
    let mut result = String::new();
    let mut follows_space = false;
    for c in text.chars() {
        if c == ' ' {
            follows_space = true;
            continue;
        }
        let needs_space = match result.chars().last() {
            Some(last) if last.is_ascii() && c.is_ascii() => follows_space,
            Some(last) => (is_han(last) && c.is_ascii()) || (last.is_ascii() && is_han(c)),
            None => false,
        };
        if needs_space {
            result.push(' ');
        }
        result.push(c);
        follows_space = false;
    }
    result
}

/// Whether `c` is a Chinese character, in Unicode's block of CJK Unified Ideographs.
fn is_han(c: char) -> bool {
    matches!(c, '\u{4e00}'..='\u{9fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_cannot_act_on_a_terminal() {
        let hostile = "\x1b[2J\u{9b}\u{202e}\0\x7f'棋\\";
        assert_eq!(Charset::Unicode.escape(hostile), r"\u{1b}[2J\u{9b}\u{202e}\u{0}\u{7f}'棋\");
        assert_eq!(Charset::Ascii.escape("棋 é"), r"\u{68cb} \u{e9}");
        assert_eq!(Charset::Unicode.excerpt(&"棋".repeat(99)), "棋".repeat(32) + "...");
    }

    #[test]
    fn letters_and_digits_get_one_space_and_chinese_gets_none() {
        let expected = "黑棋下 h8，X 在 3 步之内，约 58%。X a1";
        assert_eq!(spaced("黑棋 下h8，X在3步之内，约58%。X a1"), expected);
    }

    #[test]
    fn no_line_ends_at_a_hyphen() {
        assert_eq!(wrap("press Ctrl-U on 2026-12-25", 11), ["press", "Ctrl-U on", "2026-12-25"]);
    }

    #[test]
    fn chinese_wraps_within_every_width_and_starts_no_line_with_punctuation() {
        let text = "下在 b2，挡住 O 在第 2 行的连线。这是唯一能守和的一步，其他都会输。";
        for columns in 6..70 {
            let lines = wrap(text, columns);
            assert!(lines.iter().all(|line| width(line) <= columns), "{lines:?}");
            assert!(!lines.iter().any(|line| line.starts_with(['。', '，'])), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
