//! Reading `games.jsonl`, which only ever grows, in bounded memory.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    thread,
};

use super::{
    format::{self, DecodeError, FinishedLine},
    statistics::Finished,
};

/// No game is this long: the longest, at vanishing, is under 800 KB.
const LONGEST_LINE: usize = 1 << 20;

/// What a pass over the history skipped.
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

fn games(bytes: &[u8]) -> impl DoubleEndedIterator<Item = Result<Finished, DecodeError>> {
    bytes.split(is_line_end).filter(|line| !format::trim(line).is_empty()).map(FinishedLine::decode)
}

/// The same, with half of the lines on a second thread: replaying them is most of the work.
fn games_in_parallel(bytes: &[u8]) -> impl Iterator<Item = Result<Finished, DecodeError>> {
    let middle = bytes[..bytes.len() / 2].iter().rposition(is_line_end).unwrap_or(0);
    let (first, second) = bytes.split_at(middle);
    let mut later = Vec::new();
    let earlier = thread::scope(|scope| {
        scope.spawn(|| later.extend(games(second)));
        Vec::from_iter(games(first))
    });
    earlier.into_iter().chain(later)
}

/// Passes each game to `visit`, oldest first. Of games with one id, only the first counts.
/// [`DecodeError::Damaged`] if this is no history at all.
pub fn read(
    mut file: impl Read,
    mut visit: impl FnMut(Finished),
) -> io::Result<Result<Skipped, DecodeError>> {
    let (mut block, mut seen, mut skipped) = (Vec::new(), HashSet::new(), Skipped::default());
    let (mut is_history, mut in_long_line) = (None, false);
    loop {
        let room = LONGEST_LINE - block.len();
        let is_last = (&mut file).take(room as u64).read_to_end(&mut block)? < room;
        is_history.get_or_insert_with(|| begins_like_json(&block));
        let end = if is_last { Some(block.len()) } else { block.iter().rposition(is_line_end) };
        let Some(end) = end else {
            skipped.damaged += u64::from(!in_long_line);
            (skipped.too_long, in_long_line) = (true, true);
            block.clear();
            continue;
        };
        let start =
            if in_long_line { block.iter().position(is_line_end).unwrap_or(end) } else { 0 };
        in_long_line = false;
        for game in games_in_parallel(&block[start..end]) {
            if !matches!(game, Err(DecodeError::Damaged)) {
                is_history = Some(true);
            }
            match game {
                Ok(game) if seen.insert(game.id) => visit(game),
                Ok(_) => {}
                Err(DecodeError::Damaged) => skipped.damaged += 1,
                Err(DecodeError::Newer) => skipped.newer += 1,
            }
        }
        if is_last {
            return Ok(if is_history == Some(true) {
                Ok(skipped)
            } else {
                Err(DecodeError::Damaged)
            });
        }
        block.drain(..=end);
    }
}

/// True of an empty file too. A lone cut-off line is a damaged line, not a damaged file.
fn begins_like_json(bytes: &[u8]) -> bool {
    format::trim(bytes).first().is_none_or(|&byte| byte == b'{')
}

/// How the history ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tail {
    #[default]
    Whole,
    MidLine,
}

/// Checks that a game may be added. It reads only the file's two ends, unless both look wrong.
pub fn inspect(mut file: File) -> io::Result<Result<Tail, DecodeError>> {
    const SAMPLE: u64 = 8 << 10;
    let (mut head, mut tail) = (Vec::new(), Vec::new());
    (&file).take(SAMPLE).read_to_end(&mut head)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(SAMPLE)))?;
    (&file).take(2 * SAMPLE).read_to_end(&mut tail)?;

    if [games(&head).next(), games(&tail).next_back()].contains(&Some(Err(DecodeError::Newer))) {
        return Ok(Err(DecodeError::Newer));
    }
    let ending = if tail.last().is_none_or(|&b| b == b'\n') { Tail::Whole } else { Tail::MidLine };
    if begins_like_json(&head) || games(&tail).any(|game| game.is_ok()) {
        return Ok(Ok(ending));
    }
    file.rewind()?;
    Ok(read(file, drop)?.map(|_| ending))
}
