//! Reading a move list from a file.

use std::{fs::File, io::Read, path::Path};

use crate::{
    notation::list::LONGEST_LIST,
    text::{Charset, InputError, Message},
};

pub fn read(path: &Path, charset: Charset) -> Result<String, Message> {
    let (name, mut bytes) = (charset.escape(&path.to_string_lossy()), Vec::new());
    let read = File::open(path)
        .and_then(|file| file.take(LONGEST_LIST as u64 + 1).read_to_end(&mut bytes));
    match read {
        Err(error) => {
            Err(InputError::Unreadable { path: name, cause: charset.escape(&error.to_string()) })
        }
        Ok(length) if length > LONGEST_LIST => Err(InputError::ListTooLong),
        Ok(_) => String::from_utf8(bytes).map_err(|_| InputError::FileNotUtf8(name)),
    }
    .map_err(Message::Refused)
}
