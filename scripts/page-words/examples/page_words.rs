//! Prints the title and the `[page]` table of each language's file, by tag, as JSON that may stand inside a page.
//!
//! Usage: page_words assets/text/*.toml

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::Table;

fn main() -> Result<(), Box<dyn Error>> {
    let mut languages = BTreeMap::new();
    for path in env::args_os().skip(1).map(PathBuf::from) {
        let tag = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        languages.insert(tag, page_words(&path).map_err(|error| format!("{}: {error}", path.display()))?);
    }
    // A `</script>` in a sentence would end the element that holds them.
    println!("{}", serde_json::to_string(&languages)?.replace('<', r"\u003c"));
    Ok(())
}

fn page_words(path: &Path) -> Result<Table, Box<dyn Error>> {
    let mut file: Table = fs::read_to_string(path)?.parse()?;
    let mut words: Table = file.remove("page").ok_or("there is no [page]")?.try_into()?;
    words.extend(file.remove_entry("title"));
    Ok(words)
}
