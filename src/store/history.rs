//! Reading `games.jsonl`, which only ever grows, in bounded memory.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    thread,
};

use super::{
    format::{self, FinishedLine, ReadError},
    statistics::FinishedGame,
};

/// How much of the file is in memory at once, and so the limit for a line. The longest possible
/// game, at vanishing, is under 800 KB.
const BLOCK_SIZE: usize = 1024 * 1024;

/// How many lines a pass over the history skipped, and why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    pub damaged: u64,
    /// Some of the damaged lines were over the limit.
    pub too_long: bool,
    pub newer: u64,
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// Decodes each line that is not blank.
fn games(bytes: &[u8]) -> impl DoubleEndedIterator<Item = Result<FinishedGame, ReadError>> {
    bytes.split(is_line_end).filter(|line| !format::trim(line).is_empty()).map(FinishedLine::decode)
}

/// Like [`games`], with half of the lines on a second thread: replaying them is most of the work.
fn games_in_parallel(bytes: &[u8]) -> impl Iterator<Item = Result<FinishedGame, ReadError>> {
    let middle = bytes[..bytes.len() / 2].iter().rposition(is_line_end).unwrap_or(0);
    let (first_half, second_half) = bytes.split_at(middle);
    let mut earlier = Vec::new();
    let mut later = Vec::new();
    thread::scope(|scope| {
        scope.spawn(|| later.extend(games(second_half)));
        earlier.extend(games(first_half));
    });
    earlier.into_iter().chain(later)
}

/// Passes each game to `visit`, oldest first. Of games with one id, only the first counts.
/// Fails with [`ReadError::Damaged`] if the file is no history at all.
pub fn read(
    mut file: impl Read,
    mut visit: impl FnMut(FinishedGame),
) -> Result<Skipped, ReadError> {
    let mut block = Vec::new();
    fill(&mut block, &mut file)?;
    let mut is_history = begins_like_json(&block);
    let mut seen_ids = HashSet::new();
    let mut skipped = Skipped::default();
    // The block starts in the middle of a line that is over the limit.
    let mut in_long_line = false;
    loop {
        let is_last_block = block.len() < BLOCK_SIZE;
        let end_of_whole_lines =
            if is_last_block { Some(block.len()) } else { block.iter().rposition(is_line_end) };
        let Some(end) = end_of_whole_lines else {
            if !in_long_line {
                skipped.damaged += 1;
                skipped.too_long = true;
                in_long_line = true;
            }
            block.clear();
            fill(&mut block, &mut file)?;
            continue;
        };
        let mut start = 0;
        if in_long_line {
            start = block.iter().position(is_line_end).unwrap_or(end);
            in_long_line = false;
        }
        for game in games_in_parallel(&block[start..end]) {
            is_history |= matches!(game, Ok(_) | Err(ReadError::Newer));
            match game {
                Ok(game) if seen_ids.insert(game.id) => visit(game),
                Ok(_duplicate) => {}
                Err(ReadError::Newer) => skipped.newer += 1,
                Err(_) => skipped.damaged += 1,
            }
        }
        if is_last_block {
            return if is_history { Ok(skipped) } else { Err(ReadError::Damaged) };
        }
        block.drain(..=end);
        fill(&mut block, &mut file)?;
    }
}

/// Adds to `block` until it is full or the file ends.
fn fill(block: &mut Vec<u8>, file: &mut impl Read) -> io::Result<usize> {
    let room = BLOCK_SIZE - block.len();
    file.take(room as u64).read_to_end(block)
}

/// Whether the text is empty or starts with `{`. Such a file is a history even if no line of it
/// can be read, as when its only line was cut off.
fn begins_like_json(bytes: &[u8]) -> bool {
    format::trim(bytes).first().is_none_or(|&byte| byte == b'{')
}

/// How the history ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    WholeLine,
    MidLine,
}

/// Checks that a game may be appended. Reads only the file's two ends, unless both look wrong.
pub fn inspect(mut file: File) -> Result<Ending, ReadError> {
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
        read(file, |_game| {})?;
    }
    match tail.last() {
        None | Some(b'\n') => Ok(Ending::WholeLine),
        Some(_) => Ok(Ending::MidLine),
    }
}
