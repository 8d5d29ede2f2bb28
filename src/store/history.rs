//! Reading `games.jsonl`, which only ever grows.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom},
};

use super::{
    format::{self, HistoryLine, ReadError},
    recorded_game::RecordedGame,
};

/// In bytes, with its ending. The longest possible game, at vanishing, is under 800 KB.
const LONGEST_LINE: usize = 1024 * 1024;

#[derive(Default)]
pub struct History {
    /// Oldest first.
    pub games: Vec<RecordedGame>,
    pub damaged_lines: u64,
    /// Some of the damaged lines were over the limit.
    pub has_long_lines: bool,
    pub has_newer_lines: bool,
}

/// Reads a carriage return as a line feed, since an editor may end lines with either.
struct LineFeeds<R>(R);

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        for byte in &mut buffer[..length] {
            *byte = if *byte == b'\r' { b'\n' } else { *byte };
        }
        Ok(length)
    }
}

/// None for a blank line.
fn decode(line: &[u8]) -> Option<Result<RecordedGame, ReadError>> {
    (!format::trim(line).is_empty()).then(|| HistoryLine::decode(line))
}

/// Fails with [`ReadError::Damaged`] if the file is no history at all.
pub fn read(file: File) -> Result<History, ReadError> {
    let mut lines = BufReader::new(LineFeeds(file));
    let looks_like_history = begins_like_json(lines.fill_buf()?);
    let mut history = History::default();
    let mut line = Vec::new();
    while lines.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? > 0 {
        if line.len() == LONGEST_LINE && !line.ends_with(b"\n") {
            lines.skip_until(b'\n')?;
            history.has_long_lines = true;
        }
        match decode(&line) {
            Some(Ok(game)) => history.games.push(game),
            Some(Err(ReadError::Newer)) => history.has_newer_lines = true,
            Some(Err(_)) => history.damaged_lines += 1,
            None => {}
        }
        line.clear();
    }
    let has_games = !history.games.is_empty() || history.has_newer_lines;
    if looks_like_history || has_games { Ok(history) } else { Err(ReadError::Damaged) }
}

fn games(bytes: &[u8]) -> impl DoubleEndedIterator<Item = Result<RecordedGame, ReadError>> {
    bytes.split(|byte| b"\r\n".contains(byte)).filter_map(decode)
}

/// Whether the text is empty or starts with `{`. Such a file is a history even if no line of it
/// can be read, as when its only line was cut off.
fn begins_like_json(bytes: &[u8]) -> bool {
    format::trim(bytes).first().is_none_or(|&byte| byte == b'{')
}

/// How the file ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tail {
    #[default]
    WholeLine,
    MidLine,
}

/// Checks that a game may be appended. Reads only the file's two ends, unless both look wrong.
pub fn inspect(mut file: File) -> Result<Tail, ReadError> {
    const SAMPLE_SIZE: u64 = 8 * 1024;
    let mut head = Vec::new();
    (&file).take(SAMPLE_SIZE).read_to_end(&mut head)?;
    let mut tail = Vec::new();
    let tail_start = file.metadata()?.len().saturating_sub(SAMPLE_SIZE);
    file.seek(SeekFrom::Start(tail_start))?;
    // Twice the size, in case another process has appended since the length was read.
    (&file).take(2 * SAMPLE_SIZE).read_to_end(&mut tail)?;

    let is_newer = |game| matches!(game, Some(Err(ReadError::Newer)));
    if is_newer(games(&head).next()) || is_newer(games(&tail).next_back()) {
        return Err(ReadError::Newer);
    }
    if !begins_like_json(&head) && !games(&tail).any(|game| game.is_ok()) {
        file.rewind()?;
        // This fails with `Damaged` if no line at all is a game.
        read(file)?;
    }
    match tail.last() {
        None | Some(b'\n') => Ok(Tail::WholeLine),
        Some(_) => Ok(Tail::MidLine),
    }
}
