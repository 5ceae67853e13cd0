//! One change to a record, and what undoes it.

use super::{Annotation, Cause, GameTree, Nag, NodeId, Record, Shape, Verdict};
use janggi_rules::Move;

/// In characters.
pub const MAX_TAG: usize = 200;
/// So that a file of nothing but tags costs no more than any other.
pub(super) const MAX_TAGS: usize = 100;

/// A place is named by the moves that lead to it, so an edit also fits a record that someone else
/// has changed meanwhile. Whatever says something about a deleted move brings the move back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds whatever the tree lacks of this line.
    Add(Vec<Move>),
    /// Removes the last of these moves, and all that follows it.
    Delete(Vec<Move>),
    /// Puts deleted moves back after this place.
    Restore(Vec<Move>, Vec<DeletedMove>),
    /// Gives a side line this place among its siblings.
    Rank(Vec<Move>, usize),
    MainLine(Vec<Move>),
    Note(Vec<Move>, String),
    Nags(Vec<Move>, Vec<Nag>),
    Shapes(Vec<Move>, Vec<Shape>),
    /// A name and a value. An empty value removes the tag.
    Tag(String, String),
    Result(Option<Verdict>),
}

/// In a list of these, each comes before its children.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeletedMove {
    /// How many deleted moves lead to it.
    pub depth: usize,
    pub mv: Move,
    pub annotation: Annotation,
}

impl Record {
    /// Makes all of the edits or none. Returns those that undo them, in order.
    pub fn edit(&mut self, edits: &[Edit]) -> Result<Vec<Edit>, Cause> {
        let mut changed = self.clone();
        let mut undo = Vec::new();
        for edit in edits {
            undo.splice(..0, changed.apply(edit)?);
        }
        *self = changed;
        Ok(undo)
    }

    fn apply(&mut self, edit: &Edit) -> Result<Vec<Edit>, Cause> {
        let tree = &mut self.tree;
        match edit {
            Edit::Add(line) => at_end_of(tree, line, |_, _| Ok(Vec::new())),
            Edit::Delete(line) => Ok(delete(tree, line)),
            Edit::Restore(line, moves) => {
                at_end_of(tree, line, |tree, node| restore(tree, node, moves))
            }
            Edit::Rank(line, rank) => {
                let Some(node) = tree.find(line) else { return Ok(Vec::new()) };
                let old = tree.rank(node);
                tree.set_rank(node, *rank);
                Ok(vec![Edit::Rank(line.clone(), old)])
            }
            Edit::MainLine(line) => at_end_of(tree, line, |tree, node| {
                let mut undo = vec![Edit::MainLine(tree.main_line().to_vec())];
                let moved = tree.path(node).into_iter().filter(|&step| tree.rank(step) > 0);
                undo.extend(moved.map(|step| Edit::Rank(tree.moves(step), tree.rank(step))));
                tree.set_main_line(node);
                Ok(undo)
            }),
            Edit::Note(line, note) => at_end_of(tree, line, |tree, node| {
                let old = tree.annotation(node).note();
                let note = Some(note.trim().to_owned()).filter(|note| !note.is_empty());
                tree.annotate(node, |it| it.comments = Vec::from_iter(note))?;
                Ok(vec![Edit::Note(line.clone(), old)])
            }),
            Edit::Nags(line, nags) => at_end_of(tree, line, |tree, node| {
                let old = tree.annotation(node).nags.clone();
                tree.annotate(node, |it| it.nags = nags.clone())?;
                Ok(vec![Edit::Nags(line.clone(), old)])
            }),
            Edit::Shapes(line, shapes) => at_end_of(tree, line, |tree, node| {
                let old = tree.annotation(node).shapes.clone();
                // PGN lists the circles apart from the arrows.
                let mut shapes = shapes.clone();
                shapes.sort_by_key(|shape| !shape.is_circle());
                tree.annotate(node, |it| it.shapes = shapes)?;
                Ok(vec![Edit::Shapes(line.clone(), old)])
            }),
            Edit::Tag(name, value) => {
                let old = self.tag(name).unwrap_or_default().to_owned();
                self.set_tag(name, value.trim())?;
                Ok(vec![Edit::Tag(name.clone(), old)])
            }
            Edit::Result(result) => {
                Ok(vec![Edit::Result(std::mem::replace(&mut self.result, *result))])
            }
        }
    }

    fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        let known = self.tags.iter().position(|(key, _)| key == name);
        let is_too_long = [name, value].iter().any(|text| text.chars().count() > MAX_TAG);
        match known {
            _ if is_too_long => return Err(Cause::TagTooLong),
            Some(index) if value.is_empty() => drop(self.tags.remove(index)),
            Some(index) => self.tags[index].1 = value.to_owned(),
            None if value.is_empty() => {}
            None if self.tags.len() >= MAX_TAGS => return Err(Cause::TooManyTags),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
        Ok(())
    }
}

/// Adds what is missing of a line and changes its last node. Returns what undoes both.
fn at_end_of(
    tree: &mut GameTree,
    line: &[Move],
    change: impl FnOnce(&mut GameTree, NodeId) -> Result<Vec<Edit>, Cause>,
) -> Result<Vec<Edit>, Cause> {
    let mut node = tree.nearest(line);
    let (known, mut position) = (tree.ply(node), tree.position(node));
    for &mv in &line[known..] {
        node = tree.play(node, &position, mv)?;
        position = position.after(mv);
    }
    let mut undo = change(tree, node)?;
    undo.extend(line.get(..=known).map(|first_new| Edit::Delete(first_new.to_vec())));
    Ok(undo)
}

fn delete(tree: &mut GameTree, line: &[Move]) -> Vec<Edit> {
    let Some((top, (_, before))) = tree.find(line).zip(line.split_last()) else {
        return Vec::new();
    };
    let deleted = tree.subtree(top).filter_map(|node| {
        let (depth, annotation) = (tree.ply(node) - line.len(), tree.annotation(node).clone());
        Some(DeletedMove { depth, mv: tree.link(node)?.1, annotation })
    });
    let mut undo = vec![Edit::Restore(before.to_vec(), deleted.collect())];
    undo.push(match tree.branch(top) {
        Some(_) => Edit::Rank(line.to_vec(), tree.rank(top)),
        None => Edit::MainLine(tree.main_line().to_vec()),
    });
    tree.delete(top);
    undo
}

fn restore(tree: &mut GameTree, parent: NodeId, moves: &[DeletedMove]) -> Result<Vec<Edit>, Cause> {
    // With whether each node is new.
    let mut way = vec![(parent, tree.position(parent), false)];
    let mut undo = Vec::new();
    for DeletedMove { depth, mv, annotation } in moves {
        let &(from, before, follows_new) = way.get(*depth).ok_or(Cause::Unreadable)?;
        let is_new = tree.child(from, *mv).is_none();
        let node = tree.play(from, &before, *mv)?;
        if is_new && !follows_new {
            undo.push(Edit::Delete(tree.moves(node)));
        }
        if annotation != Annotation::NONE {
            let mut restored = annotation.clone();
            // Someone has played the move again meanwhile. No edit could put its commands back.
            if !is_new {
                let (line, old) = (tree.moves(node), tree.annotation(node));
                restored.commands.clone_from(&old.commands);
                undo.extend([
                    Edit::Note(line.clone(), old.note()),
                    Edit::Nags(line.clone(), old.nags.clone()),
                    Edit::Shapes(line, old.shapes.clone()),
                ]);
            }
            tree.annotate(node, |it| *it = restored)?;
        }
        way.truncate(depth + 1);
        way.push((node, before.after(*mv), is_new));
    }
    undo.reverse();
    Ok(undo)
}
