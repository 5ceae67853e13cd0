//! A whole record in few bytes, for storing and sending. docs/records.md gives the layout.

mod bytes;
mod moves;

use std::iter::successors;

use super::{Annotation, Cause, Colour, GameTree, Nag, NodeId, Record, Shape, Verdict};
use super::{MAX_MOVES, MAX_NOTE, MAX_SHAPES};
pub(super) use bytes::{ByteReader, ByteWriter};
use janggi_rules::{Arrangement, Position, RuleSet, Side};

const VERSION: u8 = 1;
/// In place of the arrangements: a FEN follows, after its length.
const FREE_START: u8 = 0xff;
const RULE_SETS: [RuleSet; 4] =
    [RuleSet::Federation, RuleSet::NoBikjang, RuleSet::Traditional, RuleSet::Modern];
const RESULTS: [Option<Verdict>; 4] =
    [None, Some(Verdict::Won(Side::Cho)), Some(Verdict::Won(Side::Han)), Some(Verdict::Drawn)];
/// Above what a record may have, so that one which was stored is never refused.
const MAX_PACKED_TAGS: usize = 1000;
/// Tags that go by their place in this list. The empty name says that one is spelled out.
#[rustfmt::skip]
const NAMES: [&str; 14] = [
    "", "Event", "Site", "Date", "Round", "White", "Black", "TimeControl", "ResultText",
    "Stipulation", "WhiteTimeUsed", "BlackTimeUsed", "StatedPlyCount", "Annotator",
];

/// All of a record but its warnings.
pub fn pack(record: &Record) -> Vec<u8> {
    let mut sink = ByteWriter(Vec::with_capacity(record.tree.move_count() + 200));
    sink.byte(VERSION);
    write_body(&mut sink, record);
    sink.0
}

/// Any bytes are safe to give it. Every move is judged again.
pub fn unpack(bytes: &[u8]) -> Result<Record, Cause> {
    match bytes {
        [VERSION, body @ ..] => read_body(body).ok_or(Cause::DamagedRecord),
        [] | [0, ..] => Err(Cause::DamagedRecord),
        _ => Err(Cause::NewerRecord),
    }
}

pub(super) fn index_of<T: PartialEq>(list: &[T], item: T) -> u8 {
    list.iter().position(|other| *other == item).unwrap_or_default() as u8
}

/// The rule set, the result and the start.
pub(super) fn write_head(sink: &mut ByteWriter, record: &Record) {
    sink.byte(index_of(&RULE_SETS, record.rules) << 2 | index_of(&RESULTS, record.result));
    match record.start().arrangements() {
        Some([cho, han]) => {
            sink.byte(index_of(&Arrangement::ALL, cho) << 2 | index_of(&Arrangement::ALL, han))
        }
        None => {
            sink.byte(FREE_START);
            sink.text(&record.start().to_string());
        }
    }
}

pub(super) fn read_head(source: &mut ByteReader) -> Option<Record> {
    let (flags, start) = (source.byte()?, source.byte()?);
    let mut record = Record::new(if start == FREE_START {
        source.text()?.parse().ok()?
    } else {
        let cho = *Arrangement::ALL.get(usize::from(start >> 2))?;
        Position::start(cho, Arrangement::ALL[usize::from(start & 3)])
    });
    record.rules = *RULE_SETS.get(usize::from(flags >> 2))?;
    record.result = RESULTS[usize::from(flags & 3)];
    Some(record)
}

pub(super) fn write_body(sink: &mut ByteWriter, record: &Record) {
    write_head(sink, record);
    sink.list(&record.tags, |sink, (name, value)| {
        let known = index_of(&NAMES, name);
        sink.byte(known);
        if known == 0 {
            sink.text(name);
        }
        sink.text(value);
    });
    let tree = &record.tree;
    let order = write_lines(sink, tree);
    let noted = order.iter().map(|&node| tree.annotation(node)).enumerate();
    let noted: Vec<_> = noted.filter(|(_, annotation)| *annotation != Annotation::NONE).collect();
    sink.list(&noted, |sink, &(index, annotation)| {
        sink.number(index);
        sink.list(&annotation.comments, |sink, comment| sink.text(comment));
        sink.list(&annotation.nags, |sink, nag| sink.byte(nag.0));
        sink.list(&annotation.shapes, |sink, shape| {
            sink.points(shape.from, shape.to);
            sink.byte(index_of(&Colour::ALL, shape.colour));
        });
        sink.list(&annotation.commands, |sink, command| sink.text(command));
    });
    let opening = tree.nearest(&record.opens_at);
    sink.number(order.iter().position(|&node| node == opening).unwrap_or_default());
    sink.list(&record.opens_at[tree.ply(opening)..], |sink, mv| sink.points(mv.from, mv.to));
}

/// The main line, then each side line after the number of the node that it leaves. Returns the
/// nodes in the order that numbers them.
fn write_lines(sink: &mut ByteWriter, tree: &GameTree) -> Vec<NodeId> {
    let mut order = vec![GameTree::ROOT];
    let mut positions = vec![tree.start()];
    let mut write =
        |sink: &mut ByteWriter, order: &mut Vec<NodeId>, from: usize, line: &[NodeId]| {
            let mut position = positions[from];
            sink.number(line.len());
            for (_, mv) in line.iter().filter_map(|&node| tree.link(node)) {
                sink.byte(moves::code(&position, mv));
                position = position.after(mv);
                positions.push(position);
            }
            order.extend(line);
        };
    write(sink, &mut order, 0, &tree.path(tree.main_end())[1..]);
    let mut index = 0;
    while let Some(&node) = order.get(index) {
        for first in tree.children(node).skip((node != tree.main_end()).into()) {
            let line: Vec<_> = successors(Some(first), |&it| tree.children(it).next()).collect();
            sink.number(index + 1);
            write(sink, &mut order, index, &line);
        }
        index += 1;
    }
    sink.number(0);
    order
}

pub(super) fn read_body(bytes: &[u8]) -> Option<Record> {
    let source = &mut ByteReader(bytes);
    let mut record = read_head(source)?;
    record.tags = source.list(MAX_PACKED_TAGS, |source| {
        let name = match *NAMES.get(usize::from(source.byte()?))? {
            "" => source.text()?,
            known => known.to_owned(),
        };
        Some((name, source.text()?))
    })?;
    let order = read_lines(source, &mut record.tree)?;
    source.list(order.len(), |source| {
        let node = *order.get(source.number()?)?;
        let annotation = Annotation {
            comments: source.list(MAX_NOTE, ByteReader::text)?,
            nags: source.list(MAX_SHAPES, |source| source.byte().map(Nag))?,
            shapes: source.list(MAX_SHAPES, |source| {
                let (ends, colour) = (source.points()?, usize::from(source.byte()?));
                Some(Shape { from: ends.from, to: ends.to, colour: *Colour::ALL.get(colour)? })
            })?,
            commands: source.list(MAX_SHAPES, ByteReader::text)?,
        };
        record.tree.annotate(node, |it| *it = annotation).ok()
    })?;
    record.opens_at = record.tree.moves(*order.get(source.number()?)?);
    record.opens_at.extend(source.list(MAX_MOVES, ByteReader::points)?);
    source.0.is_empty().then_some(record)
}

fn read_lines(source: &mut ByteReader, tree: &mut GameTree) -> Option<Vec<NodeId>> {
    let main = source.bytes()?;
    let mut order = Vec::with_capacity(main.len().min(MAX_MOVES) + 1);
    order.push(GameTree::ROOT);
    for &code in main {
        tree.push(moves::decode(tree.end(), code)?).ok()?;
        order.push(tree.main_end());
    }
    // Most games have no side line, and need none of these.
    let mut positions = Vec::new();
    while let Some(from) = source.number()?.checked_sub(1) {
        if positions.is_empty() {
            positions.push(tree.start());
            for (index, &mv) in tree.main_line().iter().enumerate() {
                positions.push(positions[index].after(mv));
            }
        }
        let (mut node, mut position) = (*order.get(from)?, positions[from]);
        for &code in source.bytes()? {
            let mv = moves::decode(&position, code)?;
            node = tree.play(node, &position, mv).ok()?;
            // A move that is given twice would let few bytes take much memory.
            (tree.move_count() == order.len()).then_some(())?;
            position = position.after(mv);
            order.push(node);
            positions.push(position);
        }
    }
    Some(order)
}
