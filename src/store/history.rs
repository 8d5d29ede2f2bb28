//! Reading `games.jsonl`, which only ever grows.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom},
};

use super::{
    Finished,
    format::{self, DecodeError, FinishedLine},
};
use crate::controller::GameId;

/// What a pass over the history skipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    pub damaged: u64,
    pub newer: u64,
}

fn games(bytes: &[u8]) -> impl DoubleEndedIterator<Item = Result<Finished, DecodeError>> {
    let lines = bytes.split(|byte| matches!(byte, b'\r' | b'\n'));
    lines.filter(|line| !format::trim(line).is_empty()).map(FinishedLine::decode)
}

/// Passes every game to `visit`, oldest first. [`DecodeError::Damaged`] if this is no history at all.
pub fn read(
    file: File,
    mut visit: impl FnMut(Finished),
) -> io::Result<Result<Skipped, DecodeError>> {
    let mut reader = BufReader::with_capacity(1 << 16, file);
    let mut is_history = begins_like_json(reader.fill_buf()?);
    let (mut line, mut skipped) = (Vec::new(), Skipped::default());
    while reader.read_until(b'\n', &mut line)? > 0 {
        for game in games(&line) {
            is_history |= !matches!(game, Err(DecodeError::Damaged));
            match game {
                Ok(game) => visit(game),
                Err(DecodeError::Damaged) => skipped.damaged += 1,
                Err(DecodeError::Newer) => skipped.newer += 1,
            }
        }
        line.clear();
    }
    Ok(if is_history { Ok(skipped) } else { Err(DecodeError::Damaged) })
}

/// Whether the game is in the history. Only lines that mention its id are decoded.
pub fn contains(file: File, id: GameId) -> io::Result<bool> {
    let (mut reader, mut line, name) = (BufReader::new(file), Vec::new(), format::id_text(id));
    while reader.read_until(b'\n', &mut line)? > 0 {
        let mentions_it = str::from_utf8(&line).is_ok_and(|text| text.contains(&name));
        if mentions_it && games(&line).flatten().any(|game| game.id == id) {
            return Ok(true);
        }
        line.clear();
    }
    Ok(false)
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

/// Checks that a game may be added. It reads only the file's two ends, unless they look wrong.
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
    if begins_like_json(&head) {
        return Ok(Ok(ending));
    }
    file.rewind()?;
    Ok(read(file, drop)?.map(|_| ending))
}
