//! Reading lines of any length and any bytes, in bounded memory.

use std::io::{self, BufRead, Read};

use crate::text::{InputError, narrow};

const LONGEST: usize = 64 * 1024;

/// The next line, normalised, or why it is of no use. None at the end of input.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Result<String, InputError>>> {
    let mut bytes = Vec::new();
    let ending = b"\r\n";
    if input.take((LONGEST + ending.len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(ending).or(bytes.strip_suffix(b"\n")).unwrap_or(&bytes);
    if line.len() > LONGEST {
        if !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        return Ok(Some(Err(InputError::TooLong)));
    }
    Ok(Some(str::from_utf8(line).map(normalise).map_err(|_| InputError::NotUtf8)))
}

/// Without byte order marks, full-width forms or white space at the ends.
pub fn normalise(text: &str) -> String {
    let narrowed: String = text.chars().filter(|&c| c != '\u{feff}').map(narrow).collect();
    narrowed.trim().into()
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    fn all(mut input: impl BufRead) -> Vec<Result<String, InputError>> {
        iter::from_fn(|| read(&mut input).unwrap()).collect()
    }

    #[test]
    fn lines_come_back_clean_however_they_were_typed() {
        let input =
            ["\u{feff} ｃ２ \r\n\n".as_bytes(), b"\xff\n", "（２，３）".as_bytes()].concat();
        let expected =
            [Ok("c2".into()), Ok(String::new()), Err(InputError::NotUtf8), Ok("(2,3)".into())];
        assert_eq!(all(&input[..]), expected);
    }

    #[test]
    fn the_limit_is_exact_and_the_next_line_survives() {
        for ending in ["\n", "\r\n"] {
            for (length, fits) in [(LONGEST, true), (LONGEST + 1, false), (50 * LONGEST, false)] {
                let lines = all(format!("{}{ending}a1", "x".repeat(length)).as_bytes());
                let first = if fits { Ok("x".repeat(length)) } else { Err(InputError::TooLong) };
                assert_eq!(lines, [first, Ok("a1".into())]);
            }
        }
    }
}
