//! Keys and values as text, one to a line: the backup file, and the journal of a closing page.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::storage::Bytes;
use janggi_library::Unreadable;

const TITLE: &str = "Janggi backup";
const VERSION: u32 = 1;
const END: &str = "end";

/// A key with its value, or with none for a removal.
pub type Entry = (String, Option<Bytes>);

/// Whether a file begins as a backup does. It need not be a sound one.
pub fn is_backup(bytes: &[u8]) -> bool {
    janggi_records::to_text(bytes[..bytes.len().min(100)].to_vec()).trim_start().starts_with(TITLE)
}

/// The last line has a checksum of the keys and values, so that no change goes unnoticed.
pub struct Writer(String, crc32fast::Hasher);

impl Writer {
    pub fn new() -> Writer {
        Writer(format!("{TITLE} {VERSION}\n"), crc32fast::Hasher::new())
    }

    pub fn push(&mut self, key: &str, value: Option<&Bytes>) {
        let start = self.0.len();
        self.0.push_str(key);
        if let Some(value) = value {
            self.0.push(' ');
            STANDARD.encode_string(value, &mut self.0);
        }
        self.1.update(&self.0.as_bytes()[start..]);
        self.0.push('\n');
    }

    pub fn finish(self) -> String {
        format!("{}{END} {:08x}\n", self.0, self.1.finalize())
    }
}

/// Gives an error last, if the text is not whole. Use nothing of it until then.
pub fn read(text: &str) -> impl Iterator<Item = Result<Entry, Unreadable>> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let version = lines.next().and_then(|line| line.strip_prefix(TITLE)?.trim().parse().ok());
    let mut sum = Some(crc32fast::Hasher::new());
    std::iter::from_fn(move || {
        let mut so_far = sum.take()?;
        let line = match (version, lines.next()) {
            (Some(VERSION), Some(line)) => line,
            _ if version > Some(VERSION) => return Some(Err(Unreadable::Newer)),
            _ => return Some(Err(Unreadable::Damaged)),
        };
        let (key, value) = line.split_once(' ').map_or((line, None), |it| (it.0, Some(it.1)));
        if key == END {
            let is_whole = value == Some(&format!("{:08x}", so_far.finalize()));
            return (!is_whole || lines.next().is_some()).then_some(Err(Unreadable::Damaged));
        }
        so_far.update(line.as_bytes());
        let value = value.map(|value| STANDARD.decode(value).map(Bytes::from)).transpose();
        sum = value.is_ok().then_some(so_far);
        Some(value.map(|value| (key.to_owned(), value)).or(Err(Unreadable::Damaged)))
    })
}
