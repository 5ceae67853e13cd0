//! A record as PGN.

use crate::algebraic::write as write_move;
use crate::results::result_name;
use crate::tags::FEN;
use crate::tags::{RESULT, ROSTER, RULE_SET, SET_UP, VARIANT};
use crate::writing::{Output, Written};
use crate::{Annotation, Format, GameTree, NodeId, Record, variant};
use janggi_rules::{Position, Side};

/// As in `123... Pa10xb10+`.
const WIDEST_MOVE: usize = 16;

/// What is still to be written. A list of these stands in for recursion, which deep side lines
/// would overflow.
enum Todo {
    /// A move, the side lines in its place, and all that follows it.
    Line(NodeId, Position),
    /// In brackets: a move and all that follows it.
    SideLine(NodeId, Position),
    /// In brackets: the main line's last move again, and what was tried after it.
    Beyond(Position),
    Close,
}

pub fn write(record: &Record) -> Written {
    let mut output = Output::new(Format::Pgn, record);
    write_tags(&mut output, record);
    output.new_line();
    let mut writer = Writer { output, tree: &record.tree, needs_number: true };
    writer.annotation(GameTree::ROOT);
    let first = record.tree.children(GameTree::ROOT).next();
    let mut steps = Vec::from_iter(first.map(|first| Todo::Line(first, record.start())));
    while let Some(step) = steps.pop() {
        writer.step(step, &mut steps);
    }
    writer.output.word(result_name(record.result));
    writer.output.finish()
}

fn write_tags(output: &mut Output, record: &Record) {
    for (name, unknown) in ROSTER {
        output.tag(name, record.tag(name).unwrap_or(unknown));
    }
    output.plain_tag(RESULT, result_name(record.result));
    output.plain_tag(VARIANT, variant::name(record.rules));
    output.plain_tag(FEN, &format!("{} - - 0 1", record.start()));
    output.plain_tag(SET_UP, "1");
    output.plain_tag(RULE_SET, record.rules.name());
    for (index, (name, value)) in record.tags.iter().enumerate() {
        if !output.is_plain_tag(record, index) || ROSTER.contains(&(name, value)) {
            output.wrapped_tag(record, index);
        } else if ROSTER.iter().all(|(known, _)| known != name) {
            output.tag(name, value);
        }
    }
}

struct Writer<'a> {
    output: Output,
    tree: &'a GameTree,
    /// Whether something stands between Cho's move and Han's.
    needs_number: bool,
}

impl Writer<'_> {
    fn step(&mut self, step: Todo, steps: &mut Vec<Todo>) {
        let tree = self.tree;
        let (node, before) = match step {
            Todo::Line(node, before) | Todo::SideLine(node, before) => (node, before),
            Todo::Beyond(before) => (tree.main_end(), before),
            Todo::Close => {
                self.output.bytes.push(b')');
                self.needs_number = true;
                return;
            }
        };
        let Some((parent, mv)) = tree.link(node) else { return };
        if !matches!(step, Todo::Line(..)) {
            self.output.space_for(WIDEST_MOVE + 1);
            self.output.bytes.push(b'(');
            self.needs_number = true;
            steps.push(Todo::Close);
        }
        let after = before.after(mv);
        self.number(node, before.turn());
        write_move(&mut self.output.bytes, &before, mv, &after);
        let is_repeat = matches!(step, Todo::Beyond(_));
        if !is_repeat {
            self.annotation(node);
        }
        steps.extend(tree.children(node).next().map(|next| {
            if node == tree.main_end() && !is_repeat {
                Todo::Beyond(before)
            } else {
                Todo::Line(next, after)
            }
        }));
        if matches!(step, Todo::Line(..)) {
            let first = steps.len();
            steps.extend(tree.children(parent).skip(1).map(|other| Todo::SideLine(other, before)));
            steps[first..].reverse();
        }
    }

    fn number(&mut self, node: NodeId, side: Side) {
        let is_numbered = std::mem::take(&mut self.needs_number) || side == Side::Cho;
        self.output.space_for(if is_numbered { WIDEST_MOVE } else { WIDEST_MOVE / 2 + 1 });
        if is_numbered {
            let offset = usize::from(self.tree.start().turn() == Side::Han);
            self.output.number((self.tree.ply(node) + offset).div_ceil(2));
            self.output.bytes.extend(if side == Side::Cho { &b". "[..] } else { b"... " });
        }
    }

    fn annotation(&mut self, node: NodeId) {
        let annotation = self.tree.annotation(node);
        if annotation != Annotation::NONE {
            annotation.nags.iter().for_each(|nag| self.output.word(&format!("${}", nag.0)));
            let commands = self.output.commands(annotation);
            self.output.comments(&annotation.comments, &commands);
            self.needs_number = true;
        }
    }
}
