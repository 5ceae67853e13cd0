//! A record as PGN.

use crate::algebraic::write as write_move;
use crate::results::result_name;
use crate::tags::FEN;
use crate::tags::{RESULT, ROSTER, RULE_SET, SET_UP, VARIANT};
use crate::writing::{Page, Written};
use crate::{Annotation, Format, GameTree, NodeId, Record, variant};
use janggi_rules::{Position, Side};

/// As in `123... Pa10xb10+`.
const WIDEST_MOVE: usize = 16;

/// What is still to be written. A list of these stands in for recursion, which deep side lines
/// would overflow.
enum Step {
    /// A move, the side lines in its place, and all that follows it.
    Line(NodeId, Position),
    /// In brackets: a move and all that follows it.
    SideLine(NodeId, Position),
    /// In brackets: the main line's last move again, and what was tried after it.
    Beyond(Position),
    Close,
}

pub fn write(record: &Record) -> Written {
    let mut page = Page::new(Format::Pgn, record);
    write_tags(&mut page, record);
    page.new_line();
    let mut writer = Writer { page, tree: &record.tree, needs_number: true };
    writer.annotation(GameTree::ROOT);
    let first = record.tree.children(GameTree::ROOT).next();
    let mut steps = Vec::from_iter(first.map(|first| Step::Line(first, record.start())));
    while let Some(step) = steps.pop() {
        writer.step(step, &mut steps);
    }
    writer.page.word(result_name(record.result));
    writer.page.finish()
}

fn write_tags(page: &mut Page, record: &Record) {
    for (name, unknown) in ROSTER {
        page.tag(name, record.tag(name).unwrap_or(unknown));
    }
    page.plain_tag(RESULT, result_name(record.result));
    page.plain_tag(VARIANT, variant::name(record.rules));
    page.plain_tag(FEN, &format!("{} - - 0 1", record.start()));
    page.plain_tag(SET_UP, "1");
    page.plain_tag(RULE_SET, record.rules.name());
    for (index, (name, value)) in record.tags.iter().enumerate() {
        if !page.is_plain_tag(record, index) || ROSTER.contains(&(name, value)) {
            page.wrapped_tag(record, index);
        } else if ROSTER.iter().all(|(known, _)| known != name) {
            page.tag(name, value);
        }
    }
}

struct Writer<'a> {
    page: Page,
    tree: &'a GameTree,
    /// Whether something stands between Cho's move and Han's.
    needs_number: bool,
}

impl Writer<'_> {
    fn step(&mut self, step: Step, steps: &mut Vec<Step>) {
        let tree = self.tree;
        let (node, before) = match step {
            Step::Line(node, before) | Step::SideLine(node, before) => (node, before),
            Step::Beyond(before) => (tree.main_end(), before),
            Step::Close => {
                self.page.bytes.push(b')');
                self.needs_number = true;
                return;
            }
        };
        let Some((parent, mv)) = tree.link(node) else { return };
        if !matches!(step, Step::Line(..)) {
            self.page.space_for(WIDEST_MOVE + 1);
            self.page.bytes.push(b'(');
            self.needs_number = true;
            steps.push(Step::Close);
        }
        let after = before.after(mv);
        self.number(node, before.turn());
        write_move(&mut self.page.bytes, &before, mv, &after);
        let is_repeat = matches!(step, Step::Beyond(_));
        if !is_repeat {
            self.annotation(node);
        }
        steps.extend(tree.children(node).next().map(|next| {
            if node == tree.main_end() && !is_repeat {
                Step::Beyond(before)
            } else {
                Step::Line(next, after)
            }
        }));
        if matches!(step, Step::Line(..)) {
            let first = steps.len();
            steps.extend(tree.children(parent).skip(1).map(|other| Step::SideLine(other, before)));
            steps[first..].reverse();
        }
    }

    fn number(&mut self, node: NodeId, side: Side) {
        let is_numbered = std::mem::take(&mut self.needs_number) || side == Side::Cho;
        self.page.space_for(if is_numbered { WIDEST_MOVE } else { WIDEST_MOVE / 2 + 1 });
        if is_numbered {
            let offset = usize::from(self.tree.start().turn() == Side::Han);
            self.page.number((self.tree.ply(node) + offset).div_ceil(2));
            self.page.bytes.extend(if side == Side::Cho { &b". "[..] } else { b"... " });
        }
    }

    fn annotation(&mut self, node: NodeId) {
        let annotation = self.tree.annotation(node);
        if annotation != Annotation::NONE {
            annotation.nags.iter().for_each(|nag| self.page.word(&format!("${}", nag.0)));
            let commands = self.page.commands(annotation);
            self.page.comments(&annotation.comments, &commands);
            self.needs_number = true;
        }
    }
}
