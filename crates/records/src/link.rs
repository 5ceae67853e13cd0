//! Whole records in a link's fragment. Version 1 holds a plain game, version 2 any other, and
//! version 3 several.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use sha2::{Digest, Sha256};

use super::edit::MAX_TAGS;
use super::pack::{ByteReader, ByteWriter, index_of, read_body, read_head, write_body, write_head};
use super::{Cause, MAX_SET_RECORDS, Problem, Record};
use janggi_rules::{Move, Position};

pub const MARK: &str = "#game=";
/// In characters. Some chat apps cut a message here.
pub const LONG_LINK: usize = 2000;
const PLAIN: u8 = 1;
const WHOLE: u8 = 2;
const SEVERAL: u8 = 3;
/// How a link holds its packed records. Version 3 has only the second so far.
const STORED: u8 = 0;
const DEFLATED: u8 = 1;
/// Of the packed records, in bytes. The most text that a record may have takes 1.2 MB.
const LARGEST: usize = 2_000_000;

/// Sorted, so that links do not depend on the generator's order.
fn choices(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.sort_unstable();
    moves
}

/// Chat apps cut links short, and a shorter list of moves would still be a game.
fn checksum(bytes: &[u8]) -> [u8; 3] {
    let digest = Sha256::digest(bytes);
    [digest[0], digest[1], digest[2]]
}

/// `#game=…`, in the oldest version that holds all of the record.
pub fn write(record: &Record) -> String {
    let mut sink = ByteWriter::default();
    let bytes = if record.tree.is_plain() && record.tags.is_empty() && record.opens_at.is_empty() {
        sink.byte(PLAIN);
        write_head(&mut sink, record);
        sink.0.extend(record.steps().map(|(position, mv)| index_of(&choices(&position), mv)));
        sink.0
    } else {
        write_body(&mut sink, record);
        let deflated = compress_to_vec(&sink.0, 6);
        let (form, body) =
            if deflated.len() < sink.0.len() { (DEFLATED, deflated) } else { (STORED, sink.0) };
        [&[WHOLE, form], &body[..]].concat()
    };
    with_checksum(bytes)
}

/// `None` if they are more than a link may hold.
pub fn write_several(records: &[Record]) -> Option<String> {
    let mut sink = ByteWriter::default();
    sink.list(records, |sink, record| {
        let mut body = ByteWriter::default();
        write_body(&mut body, record);
        sink.number(body.0.len());
        sink.0.extend(body.0);
    });
    let deflate = || [&[SEVERAL, DEFLATED], &compress_to_vec(&sink.0, 6)[..]].concat();
    (sink.0.len() <= LARGEST).then(deflate).map(with_checksum)
}

fn with_checksum(mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(&bytes));
    format!("{MARK}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Cuts what follows `MARK` at the first character that cannot belong to the link.
pub fn split(text: &str) -> (&str, &str) {
    let is_foreign = |c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_';
    text.split_at(text.find(is_foreign).unwrap_or(text.len()))
}

/// Gives at least one record.
pub fn read(code: &str) -> Result<Vec<Record>, Problem> {
    let bytes = URL_SAFE_NO_PAD.decode(code).unwrap_or_default();
    let checked = bytes.split_last_chunk().filter(|(content, sum)| checksum(content) == **sum);
    let refused = |cause| Problem::of_start(code, cause);
    let inflate = |body| match decompress_to_vec_with_limit(body, LARGEST) {
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(refused(Cause::LargeLink)),
        body => body.map_err(|_| refused(Cause::DamagedLink)),
    };
    let one = |record: Option<Record>| record.map(|record| vec![record]);
    let records = match checked.map(|(content, _)| content) {
        _ if bytes.first().is_some_and(|&version| version > SEVERAL) => {
            return Err(refused(Cause::NewerLink));
        }
        Some([PLAIN, game @ ..]) => one(read_plain(game)),
        Some([WHOLE, STORED, body @ ..]) if body.len() > LARGEST => {
            return Err(refused(Cause::LargeLink));
        }
        Some([WHOLE, STORED, body @ ..]) => one(read_body(body)),
        Some([WHOLE, DEFLATED, body @ ..]) => one(read_body(&inflate(body)?)),
        Some([SEVERAL, DEFLATED, body @ ..]) => read_several(&inflate(body)?),
        Some([SEVERAL, _, ..]) => return Err(refused(Cause::NewerLink)),
        _ => None,
    };
    let is_sound = |all: &Vec<Record>| all.iter().all(|record| record.tags.len() <= MAX_TAGS);
    records.filter(is_sound).ok_or_else(|| refused(Cause::DamagedLink))
}

fn read_several(bytes: &[u8]) -> Option<Vec<Record>> {
    let mut source = ByteReader(bytes);
    let records = source.list(MAX_SET_RECORDS, |source| read_body(source.bytes()?))?;
    (source.0.is_empty() && !records.is_empty()).then_some(records)
}

fn read_plain(bytes: &[u8]) -> Option<Record> {
    let mut source = ByteReader(bytes);
    let mut record = read_head(&mut source)?;
    for &index in source.0 {
        record.push(*choices(record.end()).get(usize::from(index))?).ok()?;
    }
    Some(record)
}
