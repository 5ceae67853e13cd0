//! The edits that lead from one record to another.

use std::iter::from_fn;

use janggi_records::{DeletedMove, Edit, GameTree, NodeId, Record};

/// The nodes that both trees have, each before its children.
pub fn common_nodes(a: &GameTree, b: &GameTree) -> impl Iterator<Item = (NodeId, NodeId)> {
    let mut waiting = vec![(GameTree::ROOT, GameTree::ROOT)];
    from_fn(move || {
        let (in_a, in_b) = waiting.pop()?;
        let in_both = |child| Some((child, b.child(in_b, a.link(child)?.1)?));
        waiting.extend(a.children(in_a).filter_map(in_both));
        Some((in_a, in_b))
    })
}

/// The first nodes of the lines that only `a` has.
fn extra_nodes(a: &GameTree, b: &GameTree) -> impl Iterator<Item = NodeId> {
    common_nodes(a, b).flat_map(move |(in_a, in_b)| {
        let is_extra =
            move |&child: &NodeId| a.link(child).is_some_and(|(_, mv)| b.child(in_b, mv).is_none());
        a.children(in_a).filter(is_extra)
    })
}

/// What adds the lines that `old` lacks, with all that is said in them.
pub fn new_lines(old: &GameTree, new: &GameTree) -> impl Iterator<Item = Edit> {
    extra_nodes(new, old).filter_map(|top| {
        let moves = new.subtree(top).filter_map(|node| {
            let (depth, annotation) = (new.ply(node) - new.ply(top), new.annotation(node).clone());
            Some(DeletedMove { depth, mv: new.link(node)?.1, annotation })
        });
        Some(Edit::Restore(new.moves(new.link(top)?.0), moves.collect()))
    })
}

/// `None` if it takes more than `limit` edits, or if none would do it.
pub fn difference(old: &Record, new: &Record, limit: usize) -> Option<Vec<Edit>> {
    let tree = &new.tree;
    let deletions = extra_nodes(&old.tree, tree).map(|node| Edit::Delete(old.tree.moves(node)));
    let remarks = common_nodes(&old.tree, tree).flat_map(|(in_old, node)| {
        let (was, is) = (old.tree.annotation(in_old), tree.annotation(node));
        [
            (was.comments != is.comments).then(|| Edit::Note(tree.moves(node), is.note())),
            (was.nags != is.nags).then(|| Edit::Nags(tree.moves(node), is.nags.clone())),
            (was.shapes != is.shapes).then(|| Edit::Shapes(tree.moves(node), is.shapes.clone())),
        ]
    });
    let tags = old.tags.iter().chain(&new.tags).filter(|(name, _)| old.tag(name) != new.tag(name));
    let tags = tags.map(|(name, _)| Edit::Tag(name.clone(), new.tag(name).unwrap_or("").into()));
    let mut edits: Vec<Edit> = (deletions.chain(new_lines(&old.tree, tree)))
        .chain(remarks.flatten())
        .chain(tags)
        .chain((old.result != new.result).then_some(Edit::Result(new.result)))
        .take(limit + 1)
        .collect();
    let mut trial = old.clone();
    trial.edit(Some(&edits).filter(|edits| edits.len() <= limit)?).ok()?;

    // The order of the lines is put right once they are all there.
    let mut order = Vec::new();
    if trial.moves() != new.moves() {
        order.push(Edit::MainLine(new.moves().to_vec()));
    }
    for (in_trial, node) in common_nodes(&trial.tree, tree) {
        let last_move = |tree: &GameTree, child| Some(tree.link(child)?.1);
        let present = trial.tree.children(in_trial).map(|child| last_move(&trial.tree, child));
        if !present.eq(tree.children(node).map(|child| last_move(tree, child))) {
            let ranks = tree.children(node).enumerate();
            order.extend(ranks.map(|(rank, child)| Edit::Rank(tree.moves(child), rank)));
        }
        if edits.len() + order.len() > limit {
            return None;
        }
    }
    trial.edit(&order).ok()?;
    edits.append(&mut order);
    (trial == *new).then_some(edits)
}
