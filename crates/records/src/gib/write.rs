//! A record as .gib.

use std::sync::LazyLock;

use super::extras;
use crate::charset::encode_korean;
use crate::korean_board;
use crate::notation::{HANGUL, PASS, digits, symbol};
use crate::results::{plain_result, verdict};
use crate::tags::{
    BOARD, BY_FILES, KOREAN_RESULT, KOREAN_RULE_SET, MOVE_COUNT, by_files, korean_name,
};
use crate::writing::{Output, Written};
use crate::{Format, GameTree, NodeId, Record};
use janggi_rules::{Move, Position, RuleSet, Side};

/// As in `123. 79졸78병장군`, in bytes.
const WIDEST_MOVE: usize = 17;

/// In CP949, so that no move has to be encoded.
static PIECES: LazyLock<[[u8; 2]; 8]> = LazyLock::new(|| HANGUL.map(encoded));
static CHECK: LazyLock<[[u8; 2]; 2]> = LazyLock::new(|| ['장', '군'].map(encoded));

fn encoded(hangul: char) -> [u8; 2] {
    let bytes = encode_korean(&hangul.to_string()).and_then(|bytes| bytes.try_into().ok());
    bytes.expect("CP949 has every hangul, in two bytes")
}

pub fn write(record: &Record) -> Written {
    let mut output = Output::new(Format::Gib, record);
    write_tags(&mut output, record);
    output.new_line();
    let tree = &record.tree;
    let (mut node, mut position) = (GameTree::ROOT, record.start());
    write_comments(&mut output, tree, node, &position, &position);
    for (index, &mv) in record.moves().iter().enumerate() {
        let after = position.after(mv);
        output.space_for(WIDEST_MOVE);
        output.number(index + 1);
        output.bytes.extend(b". ");
        write_move(&mut output, &position, mv, &after);
        if !tree.is_plain() {
            node = tree.child(node, mv).unwrap_or(node);
            write_comments(&mut output, tree, node, &position, &after);
        }
        position = after;
    }
    output.finish()
}

fn write_tags(output: &mut Output, record: &Record) {
    let count = record.moves().len().to_string();
    let implied_result = record.result.map(plain_result);
    let (mut has_count, mut own_words) = (false, None);
    for (index, (name, value)) in record.tags.iter().enumerate() {
        let name = korean_name(name);
        // What would be read as something else, or taken for what we add, goes in a wrapper.
        let is_plain = output.is_plain_tag(record, index)
            && match name {
                MOVE_COUNT => *value != count,
                KOREAN_RESULT => {
                    verdict(value) == record.result && implied_result.as_ref() != Some(value)
                }
                _ => true,
            };
        has_count |= is_plain && name == MOVE_COUNT;
        match name {
            _ if !is_plain => output.wrapped_tag(record, index),
            KOREAN_RESULT => own_words = Some(value),
            _ => output.tag(name, value),
        }
    }
    match record.start().arrangements() {
        Some(both) => {
            for (side, arrangement) in Side::ALL.into_iter().zip(both) {
                let text = String::from_iter(
                    by_files(side, arrangement).map(|role| HANGUL[role as usize]),
                );
                output.plain_tag(BY_FILES[side as usize][0], &text);
            }
        }
        None => output.plain_tag(BOARD, &korean_board::write(&record.start())),
    }
    if record.rules != RuleSet::default() {
        output.plain_tag(KOREAN_RULE_SET, record.rules.name());
    }
    if !has_count {
        output.plain_tag(MOVE_COUNT, &count);
    }
    if let Some(text) = own_words.or(implied_result.as_ref()) {
        output.tag(KOREAN_RESULT, text);
    }
}

fn write_move(output: &mut Output, before: &Position, mv: Move, after: &Position) {
    let Some(piece) = before.piece_at(mv.from).filter(|_| !mv.is_pass()) else {
        return output.text(PASS);
    };
    output.bytes.extend([digits(mv.from), symbol(*PIECES, piece), digits(mv.to)].as_flattened());
    if let Some(taken) = before.piece_at(mv.to) {
        output.bytes.extend(symbol(*PIECES, taken));
    }
    if after.in_check() {
        output.bytes.extend(CHECK.as_flattened());
    }
}

/// With the side lines in place of this move, and those after it if it is the last.
fn write_comments(
    output: &mut Output,
    tree: &GameTree,
    node: NodeId,
    before: &Position,
    after: &Position,
) {
    let annotation = tree.annotation(node);
    let mut commands = extras::commands(output, annotation);
    for beyond in tree.children(node).filter(|_| node == tree.main_end()) {
        extras::side_line(output, tree, beyond, *after, &mut commands);
    }
    for other in tree.link(node).into_iter().flat_map(|(parent, _)| tree.children(parent).skip(1)) {
        extras::side_line(output, tree, other, *before, &mut commands);
    }
    output.comments(&annotation.comments, &commands);
}
