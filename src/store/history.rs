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

type Decoded = Result<FinishedGame, ReadError>;

/// None for a blank line.
fn decode(line: &[u8]) -> Option<Decoded> {
    (!format::trim(line).is_empty()).then(|| FinishedLine::decode(line))
}

fn games(bytes: &[u8]) -> impl DoubleEndedIterator<Item = Decoded> {
    bytes.split(is_line_end).filter_map(decode)
}

/// Like [`games`], with where each line starts in the file, if `bytes` start at `offset`.
fn games_with_offsets(bytes: &[u8], offset: u64) -> Vec<(u64, Decoded)> {
    let mut games = Vec::new();
    let mut line_start = offset;
    for line in bytes.split(is_line_end) {
        games.extend(decode(line).map(|game| (line_start, game)));
        line_start += line.len() as u64 + 1;
    }
    games
}

/// The same, with half of the lines on a second thread: replaying them is most of the work.
fn games_in_parallel(bytes: &[u8], offset: u64) -> impl Iterator<Item = (u64, Decoded)> {
    let middle = bytes[..bytes.len() / 2].iter().rposition(is_line_end).unwrap_or(0);
    let (first_half, second_half) = bytes.split_at(middle);
    let mut earlier = Vec::new();
    let mut later = Vec::new();
    thread::scope(|scope| {
        scope.spawn(|| later = games_with_offsets(second_half, offset + middle as u64));
        earlier = games_with_offsets(first_half, offset);
    });
    earlier.into_iter().chain(later)
}

/// Passes each game to `visit` with its line's offset, oldest first. Of games with one id, only
/// the first counts. Fails with [`ReadError::Damaged`] if the file is no history at all.
pub fn read(
    mut file: impl Read,
    mut visit: impl FnMut(u64, FinishedGame),
) -> Result<Skipped, ReadError> {
    let mut block = Vec::new();
    let mut block_offset = 0;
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
            block_offset += block.len() as u64;
            block.clear();
            fill(&mut block, &mut file)?;
            continue;
        };
        let mut start = 0;
        if in_long_line {
            start = block.iter().position(is_line_end).unwrap_or(end);
            in_long_line = false;
        }
        for (offset, game) in games_in_parallel(&block[start..end], block_offset + start as u64) {
            is_history |= matches!(game, Ok(_) | Err(ReadError::Newer));
            match game {
                Ok(game) if seen_ids.insert(game.id) => visit(offset, game),
                Ok(_duplicate) => {}
                Err(ReadError::Newer) => skipped.newer += 1,
                Err(_) => skipped.damaged += 1,
            }
        }
        if is_last_block {
            return if is_history { Ok(skipped) } else { Err(ReadError::Damaged) };
        }
        block_offset += end as u64 + 1;
        block.drain(..=end);
        fill(&mut block, &mut file)?;
    }
}

/// The game whose line starts at `offset`.
pub fn read_at(file: File, offset: u64) -> Decoded {
    let block = block_at(file, offset)?;
    games(&block).next().unwrap_or(Err(ReadError::Damaged))
}

/// The games in the last block of the history.
pub fn latest(file: File) -> io::Result<Vec<FinishedGame>> {
    let start = file.metadata()?.len().saturating_sub(BLOCK_SIZE as u64);
    let block = block_at(file, start)?;
    Ok(games(&block).flatten().collect())
}

fn block_at(mut file: File, offset: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(offset))?;
    let mut block = Vec::new();
    fill(&mut block, &mut file)?;
    Ok(block)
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
        read(file, |_offset, _game| {})?;
    }
    match tail.last() {
        None | Some(b'\n') => Ok(Ending::WholeLine),
        Some(_) => Ok(Ending::MidLine),
    }
}
