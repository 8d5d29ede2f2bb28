//! Reading a move list from a file.

use std::{fs::File, io::Read, path::Path};

use crate::{
    notation::list::LONGEST_LIST,
    text::{Charset, InputError, Message},
};

pub fn read(path: &Path, charset: Charset) -> Result<String, Message> {
    read_text(path, charset).map_err(Message::Refused)
}

fn read_text(path: &Path, charset: Charset) -> Result<String, InputError> {
    let name = charset.escape_path(path);
    let mut bytes = Vec::new();
    // One byte over the limit is enough to tell that the file is too long.
    let max_bytes = LONGEST_LIST as u64 + 1;
    let read = File::open(path).and_then(|file| file.take(max_bytes).read_to_end(&mut bytes));
    if let Err(error) = read {
        let cause = charset.escape(&error.to_string());
        return Err(InputError::Unreadable { path: name, cause });
    }
    if bytes.len() > LONGEST_LIST {
        return Err(InputError::ListTooLong);
    }
    String::from_utf8(bytes).map_err(|_| InputError::FileNotUtf8(name))
}
