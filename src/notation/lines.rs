//! Reading lines of any length and any bytes, in bounded memory.

use std::io::{self, BufRead, Read};

use crate::text::{InputError, to_half_width};

/// In bytes, not counting the line's ending.
const LONGEST: usize = 64 * 1024;
const CRLF: &[u8] = b"\r\n";
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads the next line and normalises it, or returns `None` at the end of input. After an
/// `InputError`, reading can go on with the next line.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Result<String, InputError>>> {
    let mut bytes = Vec::new();
    let max_bytes = (LONGEST + CRLF.len()) as u64;
    input.take(max_bytes).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    let line = bytes.strip_suffix(CRLF).or(bytes.strip_suffix(b"\n")).unwrap_or(&bytes);
    if line.len() > LONGEST {
        if !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        return Ok(Some(Err(InputError::TooLong)));
    }
    Ok(Some(str::from_utf8(line).map(normalise).map_err(|_| InputError::NotUtf8)))
}

/// Drops byte order marks, turns full-width characters into ASCII, and trims white space.
pub fn normalise(text: &str) -> String {
    let narrowed: String =
        text.chars().filter(|&c| c != BYTE_ORDER_MARK).map(to_half_width).collect();
    narrowed.trim().into()
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    fn read_all(mut input: impl BufRead) -> Vec<Result<String, InputError>> {
        iter::from_fn(|| read(&mut input).unwrap()).collect()
    }

    #[test]
    fn lines_come_back_clean_however_they_were_typed() {
        let input =
            ["\u{feff} ｃ２ \r\n\n".as_bytes(), b"\xff\n", "（２，３）".as_bytes()].concat();
        let expected =
            [Ok("c2".into()), Ok(String::new()), Err(InputError::NotUtf8), Ok("(2,3)".into())];
        assert_eq!(read_all(&input[..]), expected);
    }

    #[test]
    fn the_limit_is_exact_and_the_next_line_survives() {
        for ending in ["\n", "\r\n"] {
            for (length, fits) in [(LONGEST, true), (LONGEST + 1, false), (50 * LONGEST, false)] {
                let lines = read_all(format!("{}{ending}a1", "x".repeat(length)).as_bytes());
                let first = if fits { Ok("x".repeat(length)) } else { Err(InputError::TooLong) };
                assert_eq!(lines, [first, Ok("a1".into())]);
            }
        }
    }
}
