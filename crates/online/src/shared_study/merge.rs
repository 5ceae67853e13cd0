//! Making an edit in a record that the friend has changed meanwhile, so that no text is lost.

use serde::{Deserialize, Serialize};

use super::compare::{common_nodes, new_lines};
use super::forms::{self, Arrow, EditForm};
use crate::Token;
use janggi_records::{Annotation, Cause, Edit, GameTree, Record, Shape};
use janggi_rules::Move;

/// An edit, with what its author saw in the place that it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amendment {
    pub edit: EditForm,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seen: Option<Seen>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Seen {
    Text(String),
    Shapes(Vec<Arrow>),
    /// A digest of each note in a line that is deleted.
    Notes(Vec<Token>),
}

/// Why an amendment changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApplyError {
    /// The line has a note that the one who deleted it had not seen.
    LineKept,
    Refused(Cause),
}

fn annotation<'a>(tree: &'a GameTree, line: &[Move]) -> &'a Annotation {
    tree.find(line).map_or(Annotation::NONE, |node| tree.annotation(node))
}

fn note_digests(tree: &GameTree, line: &[Move]) -> Vec<Token> {
    let nodes = tree.find(line).into_iter().flat_map(|top| tree.subtree(top));
    let notes = nodes.map(|node| tree.annotation(node).note()).filter(|note| !note.is_empty());
    let mut digests: Vec<Token> = notes.map(|note| Token(0).derive(&note)).collect();
    digests.sort();
    digests
}

/// The text when someone changes `seen` into `written`, while the friend has made it `present`.
fn merge_text(present: &str, seen: &str, written: &str, joint: &str) -> String {
    let written = written.trim();
    if present == seen || written.contains(present) {
        return written.to_owned();
    }
    // An earlier merge left the author's own text in one piece, and the author wrote on.
    let padded = format!("{joint}{present}{joint}");
    if let Some(at) = padded.rfind(&format!("{joint}{seen}{joint}")).filter(|_| !seen.is_empty()) {
        let (before, after) = (&padded[..at], &padded[at + seen.len() + 2 * joint.len()..]);
        let before = before.strip_prefix(joint).unwrap_or(before);
        let parts = [before, written, after.strip_suffix(joint).unwrap_or(after)];
        return parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(joint);
    }
    // What both began with is not repeated.
    let added = written.strip_prefix(seen).filter(|_| present.starts_with(seen));
    let added = added.filter(|it| it.starts_with(char::is_whitespace)).unwrap_or(written).trim();
    if present.contains(added) { present.to_owned() } else { format!("{present}{joint}{added}") }
}

/// Keeps the shapes that the author had not seen, unless one is drawn between the same points.
fn merge_shapes(present: &[Shape], seen: &[Shape], drawn: &[Shape]) -> Vec<Shape> {
    let own = drawn.iter().filter(|shape| present.contains(shape) || !seen.contains(shape));
    let own: Vec<Shape> = own.copied().collect();
    let is_covered =
        |shape: &Shape| own.iter().any(|it| (it.from, it.to) == (shape.from, shape.to));
    let others = present.iter().filter(|shape| !seen.contains(shape) && !is_covered(shape));
    others.chain(&own).copied().collect()
}

impl Amendment {
    /// `shown` is the record on the author's screen, before the edit.
    pub fn new(edit: &Edit, shown: &Record) -> Amendment {
        let tree = &shown.tree;
        let seen = match edit {
            Edit::Note(line, _) => Some(Seen::Text(annotation(tree, line).note())),
            Edit::Tag(name, _) => Some(Seen::Text(shown.tag(name).unwrap_or_default().to_owned())),
            Edit::Shapes(line, _) => {
                Some(Seen::Shapes(forms::arrows(&annotation(tree, line).shapes)))
            }
            Edit::Delete(line) => Some(Seen::Notes(note_digests(tree, line))),
            Edit::Add(_)
            | Edit::Restore(..)
            | Edit::Rank(..)
            | Edit::MainLine(_)
            | Edit::Nags(..)
            | Edit::Result(_) => None,
        };
        Amendment { edit: edit.into(), seen }
    }

    /// A setback leaves the record as it was.
    pub fn apply(&self, record: &mut Record) -> Result<(), ApplyError> {
        let tree = &record.tree;
        let text = if let Some(Seen::Text(text)) = &self.seen { text.as_str() } else { "" };
        let edit = match Edit::from(&self.edit) {
            Edit::Note(line, written) => {
                let merged = merge_text(&annotation(tree, &line).note(), text, &written, "\n");
                Edit::Note(line, merged)
            }
            Edit::Tag(name, written) => {
                let present = record.tag(&name).unwrap_or_default();
                let merged = merge_text(present, text, &written, " / ");
                Edit::Tag(name, merged)
            }
            Edit::Shapes(line, drawn) => {
                let seen = if let Some(Seen::Shapes(seen)) = &self.seen { &seen[..] } else { &[] };
                let present = &annotation(tree, &line).shapes;
                let merged = merge_shapes(present, &forms::shapes(seen), &drawn);
                Edit::Shapes(line, merged)
            }
            Edit::Delete(line) => {
                let seen = if let Some(Seen::Notes(seen)) = &self.seen { &seen[..] } else { &[] };
                if note_digests(tree, &line).iter().any(|it| seen.binary_search(it).is_err()) {
                    return Err(ApplyError::LineKept);
                }
                Edit::Delete(line)
            }
            restore @ Edit::Restore(..) => return self::restore(record, restore),
            edit => edit,
        };
        record.edit(&[edit]).map(drop).map_err(ApplyError::Refused)
    }
}

/// The moves may have come back already, with notes that must not be written over.
fn restore(record: &mut Record, edit: Edit) -> Result<(), ApplyError> {
    let mut restored = record.clone();
    restored.edit(&[edit]).map_err(ApplyError::Refused)?;
    let (old, new) = (&record.tree, &restored.tree);
    let rescue = |(in_old, node)| {
        let [was, is] = [old.annotation(in_old), new.annotation(node)];
        let merged = || merge_text(&was.note(), "", &is.note(), "\n");
        (!was.comments.is_empty() && was.comments != is.comments)
            .then(|| Edit::Note(new.moves(node), merged()))
    };
    let notes: Vec<Edit> = common_nodes(old, new).filter_map(rescue).collect();
    restored.edit(&notes).map_err(ApplyError::Refused)?;
    *record = restored;
    Ok(())
}

/// What gives `target` the lines, notes, marks, shapes and tags that only `source` has.
pub fn additions(target: &Record, source: &Record) -> Vec<Amendment> {
    let tree = &source.tree;
    let mut edits: Vec<Edit> = new_lines(&target.tree, tree).collect();
    for (in_target, node) in common_nodes(&target.tree, tree) {
        let (has, offered) = (target.tree.annotation(in_target), tree.annotation(node));
        if !has.note().contains(offered.note().trim()) {
            edits.push(Edit::Note(tree.moves(node), offered.note()));
        }
        if has.nags.is_empty() && !offered.nags.is_empty() {
            edits.push(Edit::Nags(tree.moves(node), offered.nags.clone()));
        }
        if offered.shapes.iter().any(|shape| !has.shapes.contains(shape)) {
            edits.push(Edit::Shapes(tree.moves(node), offered.shapes.clone()));
        }
    }
    let is_missing = |(name, value): &&(String, String)| {
        !target.tag(name).unwrap_or_default().contains(value.trim())
    };
    let tags = source.tags.iter().filter(is_missing);
    edits.extend(tags.map(|(name, value)| Edit::Tag(name.clone(), value.clone())));
    edits.iter().map(|edit| Amendment { edit: edit.into(), seen: None }).collect()
}
