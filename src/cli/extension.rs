//! In every command, the extension of `--output` picks the format unless `--format` does.

use std::path::Path;

use super::options::RunArgs;
use anyhow::{Result, ensure};
use clap::ValueEnum;

/// Each extension that promises a kind of file, with the formats that keep the promise, the best first.
/// Besides these, any format's own name is an extension.
const KNOWN: &[(&[&str], &[&str])] = &[
    (&["json"], &["collection", "json"]),
    (&["jsonl", "ndjson"], &["json"]),
    (&["html", "htm"], &["html"]),
    (&["xml", "opensudoku"], &["opensudoku"]),
    (&["csv", "tsv", "xls", "xlsx", "ods"], &[]),
    (&["sdk", "sdm", "sdx", "ss", "ipuz", "iss"], &[]),
    (&["svg", "png", "jpg", "jpeg", "gif", "webp"], &[]),
    (&["pdf", "ps", "eps", "doc", "docx", "odt", "rtf"], &[]),
    (&["yaml", "yml", "toml", "gz", "zip"], &[]),
];

impl RunArgs {
    /// The format that is `given`, or else the one that `--output` calls for, or else the first.
    pub(crate) fn format<F: ValueEnum>(&self, command: &str, given: Option<F>) -> Result<F> {
        if let Some(format) = given {
            return Ok(format);
        }
        let values = Vec::from_iter(F::value_variants().iter().flat_map(F::to_possible_value));
        let names = Vec::from_iter(values.iter().map(|value| value.get_name()));
        Ok(F::value_variants()[self.implied(command, &names)?.unwrap_or(0)].clone())
    }

    /// The place among the `offered` formats of the one that `--output` calls for.
    pub(crate) fn implied(&self, command: &str, offered: &[&str]) -> Result<Option<usize>> {
        let path = self.output.as_deref().unwrap_or(Path::new(""));
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let extension = extension.to_lowercase();
        let known = KNOWN.iter().find(|(own, _)| own.contains(&&*extension));
        let fitting = known.into_iter().flat_map(|(_, formats)| *formats).copied();
        let place_of = |format| offered.iter().position(|&own| own == format);
        let place = fitting.chain([extension.as_str()]).find_map(place_of);
        ensure!(
            place.is_some() || known.is_none(),
            "{command} can't write .{extension} files: change the name, or give --format one of {}",
            offered.join(", ")
        );
        Ok(place)
    }
}
