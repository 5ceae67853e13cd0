//! A whole record in a link's fragment. Version 1 holds a plain game, and version 2 all the rest.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use sha2::{Digest, Sha256};

use super::edit::MAX_TAGS;
use super::pack::{ByteReader, ByteWriter, index_of, read_body, read_head, write_body, write_head};
use super::{Cause, Problem, Record};
use janggi_rules::{Move, Position};

pub const MARK: &str = "#game=";
const PLAIN: u8 = 1;
const WHOLE: u8 = 2;
/// How a version 2 link holds its packed record.
const STORED: u8 = 0;
const DEFLATED: u8 = 1;
/// Of a packed record, in bytes. The most text that a record may have takes 1.2 MB.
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
    let mut bytes =
        if record.tree.is_plain() && record.tags.is_empty() && record.opens_at.is_empty() {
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
    bytes.extend(checksum(&bytes));
    format!("{MARK}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Cuts what follows `MARK` at the first character that cannot belong to the link.
pub fn split(text: &str) -> (&str, &str) {
    let is_foreign = |c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_';
    text.split_at(text.find(is_foreign).unwrap_or(text.len()))
}

pub fn read(code: &str) -> Result<Record, Problem> {
    let bytes = URL_SAFE_NO_PAD.decode(code).unwrap_or_default();
    let checked = bytes.split_last_chunk().filter(|(content, sum)| checksum(content) == **sum);
    let refused = |cause| Problem::of_start(code, cause);
    let record = match checked.map(|(content, _)| content) {
        _ if bytes.first().is_some_and(|&version| version > WHOLE) => {
            return Err(refused(Cause::NewerLink));
        }
        Some([PLAIN, game @ ..]) => read_plain(game),
        Some([WHOLE, STORED, body @ ..]) if body.len() > LARGEST => {
            return Err(refused(Cause::LargeLink));
        }
        Some([WHOLE, STORED, body @ ..]) => read_body(body),
        Some([WHOLE, DEFLATED, body @ ..]) => match decompress_to_vec_with_limit(body, LARGEST) {
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {
                return Err(refused(Cause::LargeLink));
            }
            body => body.ok().and_then(|body| read_body(&body)),
        },
        _ => None,
    };
    record.filter(|record| record.tags.len() <= MAX_TAGS).ok_or_else(|| refused(Cause::DamagedLink))
}

fn read_plain(bytes: &[u8]) -> Option<Record> {
    let mut source = ByteReader(bytes);
    let mut record = read_head(&mut source)?;
    for &index in source.0 {
        record.push(*choices(record.end()).get(usize::from(index))?).ok()?;
    }
    Some(record)
}
