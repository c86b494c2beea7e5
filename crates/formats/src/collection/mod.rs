//! Pencilmark's own files: one puzzle with its rules, and a collection of them.

mod file;
mod item;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::Deserialize;
use serde_json::Map;
use serde_json::value::RawValue;

pub use item::Item;

pub(super) const PUZZLE_FORMAT: &str = "pencilmark-puzzle";
pub(super) const COLLECTION_FORMAT: &str = "pencilmark-collection";

/// The version of both formats that is written.
pub(super) const VERSION: u64 = 3;

/// Puzzles to be written as a `puzzles.json` file, which a [`Reader`](super::Reader) reads back.
///
/// ```
/// use pencilmark::Puzzle;
/// use pencilmark::formats::{Collection, Item};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("puzzles.json");
/// let puzzle: Puzzle = "...34......41...".parse()?;
/// let collection = Collection::from_iter([Item::new(puzzle).with_label("Monday")]);
/// assert_eq!(collection.add_to(&path)?, 1);
/// assert_eq!(collection.add_to(&path)?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// Each item as a line of JSON.
    records: Vec<String>,
}

/// Why puzzles could not be added to a file. The file is as it was.
#[derive(Debug, thiserror::Error)]
pub enum CollectionError {
    /// The file holds something else, or is damaged.
    #[error("the file is not a puzzle collection: {0}")]
    NotACollection(String),
    /// A later release wrote it, in this version of the format.
    #[error("{}", too_new("file", *.0, VERSION))]
    Newer(u64),
    /// It could not be read or replaced.
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(super) fn too_new(what: &str, version: u64, newest: u64) -> String {
    format!(
        "the {what} has version {version}, and this Pencilmark reads up to version {newest}: \
         upgrade to open it"
    )
}

/// What the file at `path` is, if it is a collection or a saved game, even a damaged one.
pub fn stored_at(path: &Path) -> Option<&'static str> {
    /// Either names its format long before this.
    const START_BYTES: u64 = 1 << 20;
    // Opening anything but a regular file, such as a named pipe, could block.
    let file = path.is_file().then(|| File::open(path).ok())??;
    let (mut start, mut file) = (Vec::new(), crate::decoded(file).take(START_BYTES));
    // What comes before a failure is enough to go by.
    let _ = file.read_to_end(&mut start);
    let names = |format| memchr::memmem::find(&start, format!("{format:?}").as_bytes()).is_some();
    let kinds = [
        (COLLECTION_FORMAT, "collection"),
        (crate::GAME_FORMAT, "saved game"),
    ];
    kinds
        .into_iter()
        .find(|kind| names(kind.0))
        .map(|kind| kind.1)
}

impl Collection {
    /// Adds a puzzle at the end.
    pub fn push(&mut self, item: Item) {
        self.records.push(item.record(Map::new()));
    }

    /// Whether there are no puzzles.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// The text of a new file, with a line for each puzzle.
    pub fn to_json(&self) -> String {
        let head = format!(
            "{{\n  \"format\": \"{COLLECTION_FORMAT}\",\n  \"version\": {VERSION},\n  \"puzzles\": ["
        );
        self.between(&head, "]\n}\n")
    }

    /// Adds the puzzles to the collection at `path`, or starts one, and returns how many it then holds.
    ///
    /// Everything that was in the file stays, even keys that this release does not know. The file changes
    /// in one step, and programs that add at the same time take turns.
    ///
    /// # Errors
    /// If the file is something else, comes from a later release, or can't be written.
    pub fn add_to(&self, path: impl AsRef<Path>) -> Result<usize, CollectionError> {
        let file = file::Locked::open(path.as_ref())?;
        let mut old = file.read()?;
        if old.trim().is_empty() {
            old = Self::default().to_json();
        }
        let outline = Outline::of(&old)?;
        old.replace_range(
            outline.version_at..=outline.version_at,
            &VERSION.to_string(),
        );
        let (head, tail) = old.split_at(outline.end);
        file.replace(&self.between(head.trim_end(), tail))?;
        Ok(outline.count + self.records.len())
    }

    /// Tests whether [`add_to`](Self::add_to) would accept the file at `path`, and changes nothing.
    ///
    /// # Errors
    /// If the file is something else, comes from a later release, or is read-only.
    pub fn check_file(path: impl AsRef<Path>) -> Result<(), CollectionError> {
        let old = file::Locked::open(path.as_ref())?.read()?;
        if !old.trim().is_empty() {
            Outline::of(&old)?;
        }
        Ok(())
    }

    /// The records, between text that ends inside the list of puzzles and text that closes it.
    fn between(&self, head: &str, tail: &str) -> String {
        let mut text = head.to_owned();
        for record in &self.records {
            let comma = if text.ends_with('[') { "" } else { "," };
            text.extend([comma, "\n    ", record]);
        }
        text + "\n  " + tail
    }
}

/// What it takes to add to a collection's text and leave the rest as it is.
struct Outline {
    count: usize,
    /// The offset of the bracket that closes the list of puzzles.
    end: usize,
    /// The offset of the version's one digit.
    version_at: usize,
}

impl Outline {
    fn of(text: &str) -> Result<Self, CollectionError> {
        #[derive(Deserialize)]
        struct Keys<'a> {
            format: String,
            #[serde(borrow)]
            version: &'a RawValue,
            #[serde(borrow)]
            puzzles: Option<&'a RawValue>,
        }

        let refuse = |cause: &dyn ToString| CollectionError::NotACollection(cause.to_string());
        let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
        let json = text.trim_start_matches('\u{feff}');
        if !json.trim_start().starts_with('{') {
            return Err(refuse(&"it is not a JSON object"));
        }
        let keys: Keys<'_> = serde_json::from_str(json).map_err(|error| refuse(&error))?;
        if keys.format != COLLECTION_FORMAT {
            return Err(refuse(&format!("its format is {:?}", keys.format)));
        }
        let version = keys.version.get().parse();
        let version = version.map_err(|_| refuse(&"its version is not a whole number"))?;
        if version > VERSION {
            return Err(CollectionError::Newer(version));
        }
        let list = keys.puzzles.map_or("", RawValue::get);
        let puzzles: Vec<serde::de::IgnoredAny> =
            serde_json::from_str(list).map_err(|_| refuse(&"it has no list of puzzles"))?;
        Ok(Self {
            count: puzzles.len(),
            end: offset(list) + list.len() - 1,
            version_at: offset(keys.version.get()),
        })
    }
}

impl FromIterator<Item> for Collection {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let records = items.into_iter().map(|item| item.record(Map::new()));
        let records = records.collect();
        Self { records }
    }
}
