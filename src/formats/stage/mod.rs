//! Stage files: TOML text to a valid `Stage`, and back. `docs/stages.md` describes the format.

mod builtin;
mod error;
mod parts;
mod reader;
mod reference;
#[cfg(test)]
mod tests;
mod value;
mod version;
mod writer;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use toml::de::DeTable;

pub(crate) use builtin::{BUILT_IN, BuiltIn};
use error::Mistake;
pub(crate) use error::StageError;
pub(crate) use reference::{StageRef, of_day};
pub(crate) use writer::write;

use super::{code, encoding};
use crate::game::{Stage, Throw};

pub(crate) const MAX_BYTES: usize = 1 << 20;

/// Reads a stage from a file's bytes. `file_name` is only for the error.
pub(crate) fn read(bytes: &[u8], file_name: &str) -> Result<Stage, StageError> {
    parse(bytes, file_name, |document, _| reader::stage(document))
}

/// The text of a stage file with `solution` set to these throws. All else, comments included, is kept.
pub(crate) fn with_solution(bytes: &[u8], file_name: &str, throws: &[Throw]) -> Result<String, StageError> {
    let list = writer::throws(throws);
    let text = parse(bytes, file_name, |document, text| {
        reader::stage(document)?;
        if let Some(old) = document.get("solution").map(|old| old.span()) {
            return Ok(format!("{}{list}{}", &text[..old.start], &text[old.end..]));
        }
        // Only a line beside `format` is sure to be outside every table.
        let format_end = document.get("format").map_or(0, |format| format.span().end);
        let (head, tail) = text.split_at(text[format_end..].find('\n').map_or(text.len(), |end| format_end + end));
        Ok(format!("{head}\nsolution = {list}{tail}"))
    })?;
    Ok(if bytes.contains(&b'\r') { text.replace('\n', "\r\n") } else { text })
}

fn parse<T>(
    bytes: &[u8],
    file_name: &str,
    interpret: impl FnOnce(&DeTable, &str) -> Result<T, Mistake>,
) -> Result<T, StageError> {
    if bytes.len() > MAX_BYTES {
        return Err(StageError::in_file(file_name, "the file is larger than 1 MiB; is it the right one?"));
    }
    let text = encoding::decode(bytes).map_err(|error| StageError {
        line: Some(error.line),
        ..StageError::in_file(
            file_name,
            "this is not UTF-8 text, or UTF-16 with a byte order mark; save the file as UTF-8",
        )
    })?;
    let document = DeTable::parse(&text).map_err(|error| {
        if code::is_in(&text) && !text.contains("[glass]") {
            StageError::in_file(file_name, "this holds a code, not a stage file; give the code or its link instead")
        } else {
            Mistake::in_syntax(&error, &text).locate(file_name, &text)
        }
    })?;
    interpret(document.get_ref(), &text).map_err(|mistake| mistake.locate(file_name, &text))
}

/// Reads a stage file, and no more of it than a stage can be long.
pub(crate) fn load(path: &Path) -> Result<Stage, StageError> {
    let file_name = path.display().to_string();
    if path.is_dir() {
        return Err(StageError::in_file(&file_name, "this is a folder; name a stage file in it"));
    }
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => read(&bytes, &file_name),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(StageError::in_file(&file_name, "there is no such file; check the path"))
        }
        Err(error) => Err(StageError::in_file(&file_name, &format!("the file cannot be read: {error}"))),
    }
}
