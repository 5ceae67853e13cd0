//! A game's moves and side lines, with what is said about each.

use std::collections::BTreeMap;
use std::iter::successors;

use super::Cause;
use super::annotation::{Annotation, MAX_NOTE, MAX_SHAPES};
use janggi_rules::{Move, Position};

/// In one line. The longest real game has 432.
pub const MAX_MOVES: usize = 2000;
/// In all lines together.
pub const MAX_TREE_MOVES: usize = 10_000;
/// In characters, for all of a game's notes together.
pub const MAX_TEXT: usize = 300_000;

/// A position in one `GameTree`. It lasts until a line is deleted; the moves that lead to it last
/// for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u16);

/// Children are chained, so that reading a game allocates nothing for each move.
#[derive(Clone, Copy, Debug)]
struct TreeNode {
    /// The node before, and the move from it. The root has none.
    link: Option<(NodeId, Move)>,
    ply: u16,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// Every line obeys the movement and check rules, but may go on past any ending.
///
/// The main line follows first children, and is empty only if the tree is. It may stop short of a
/// leaf: moves that are tried after the game's last are a side line.
#[derive(Clone, Debug)]
pub struct GameTree {
    start: Position,
    nodes: Vec<TreeNode>,
    annotations: BTreeMap<NodeId, Annotation>,
    text_length: usize,
    main: Vec<Move>,
    main_end: NodeId,
    end: Position,
}

impl GameTree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(start: Position) -> GameTree {
        GameTree {
            start,
            nodes: vec![TreeNode { link: None, ply: 0, first_child: None, next_sibling: None }],
            annotations: BTreeMap::new(),
            text_length: 0,
            main: Vec::new(),
            main_end: GameTree::ROOT,
            end: start,
        }
    }

    fn node(&self, node: NodeId) -> &TreeNode {
        &self.nodes[usize::from(node.0)]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut TreeNode {
        &mut self.nodes[usize::from(node.0)]
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn main_line(&self) -> &[Move] {
        &self.main
    }

    pub fn main_end(&self) -> NodeId {
        self.main_end
    }

    /// The position after the main line.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// In all lines together.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Whether it has no side line, and nothing is said about any move.
    pub fn is_plain(&self) -> bool {
        self.move_count() == self.main.len() && self.annotations.is_empty()
    }

    /// The node before, and the move from it.
    pub fn link(&self, node: NodeId) -> Option<(NodeId, Move)> {
        self.node(node).link
    }

    /// How many moves lead to a node.
    pub fn ply(&self, node: NodeId) -> usize {
        self.node(node).ply.into()
    }

    /// The first continues the node's own line.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(node).first_child, |&child| self.node(child).next_sibling)
    }

    /// A node's place among its parent's children.
    pub fn rank(&self, node: NodeId) -> usize {
        let rank = |(parent, _)| self.children(parent).position(|child| child == node);
        self.link(node).and_then(rank).unwrap_or(0)
    }

    pub fn child(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        self.children(node).find(|&child| self.link(child) == Some((node, mv)))
    }

    /// The node that these moves lead to.
    pub fn find(&self, moves: &[Move]) -> Option<NodeId> {
        moves.iter().try_fold(GameTree::ROOT, |node, &mv| self.child(node, mv))
    }

    /// The last node on the way of these moves that the tree has.
    pub fn nearest(&self, moves: &[Move]) -> NodeId {
        let known = moves.iter().scan(GameTree::ROOT, |node, &mv| {
            *node = self.child(*node, mv)?;
            Some(*node)
        });
        known.last().unwrap_or(GameTree::ROOT)
    }

    /// The root, then each node on the way to this one.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(node), |&it| Some(self.link(it)?.0)).collect();
        path.reverse();
        path
    }

    /// The moves that lead to a node.
    pub fn moves(&self, node: NodeId) -> Vec<Move> {
        self.path(node).into_iter().filter_map(|node| Some(self.link(node)?.1)).collect()
    }

    /// Replays the way to the node.
    pub fn position(&self, node: NodeId) -> Position {
        self.moves(node).into_iter().fold(self.start, |position, mv| position.after(mv))
    }

    /// A node and all that follows it, each before its children.
    pub fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(top), move |&node| {
            let way_up = successors(Some(node), |&it| Some(self.link(it)?.0));
            let mut below_top = way_up.take_while(|&it| it != top);
            self.node(node)
                .first_child
                .or_else(|| below_top.find_map(|it| self.node(it).next_sibling))
        })
    }

    /// After how many of the main line's moves the way to a node leaves it, if it does.
    pub fn branch(&self, node: NodeId) -> Option<usize> {
        let moves = self.moves(node);
        let shared = moves.iter().zip(&self.main).take_while(|(a, b)| a == b).count();
        (shared < moves.len()).then_some(shared)
    }

    /// The last node of the line that this one is on.
    pub fn line_end(&self, node: NodeId) -> NodeId {
        if self.branch(node).is_none() { self.main_end } else { self.leaf(node) }
    }

    fn leaf(&self, node: NodeId) -> NodeId {
        successors(Some(node), |&it| self.node(it).first_child).last().unwrap_or(node)
    }

    pub fn annotation(&self, node: NodeId) -> &Annotation {
        self.annotations.get(&node).unwrap_or(Annotation::NONE)
    }

    /// Those that are not empty, in no useful order.
    pub fn annotations(&self) -> impl Iterator<Item = (NodeId, &Annotation)> {
        self.annotations.iter().map(|(&node, annotation)| (node, annotation))
    }

    /// Changes nothing if the outcome would be past a limit.
    pub fn annotate(
        &mut self,
        node: NodeId,
        change: impl FnOnce(&mut Annotation),
    ) -> Result<(), Cause> {
        let mut new = self.annotation(node).clone();
        let others = self.text_length - new.text_length();
        change(&mut new);
        let length = new.text_length();
        if length > MAX_NOTE || new.comments.len() > MAX_NOTE {
            return Err(Cause::NoteTooLong);
        } else if others + length > MAX_TEXT {
            return Err(Cause::TooMuchText);
        } else if new.shapes.len().max(new.nags.len()).max(new.commands.len()) > MAX_SHAPES {
            return Err(Cause::TooManyShapes);
        }
        self.text_length = others + length;
        if new == *Annotation::NONE {
            self.annotations.remove(&node);
        } else {
            self.annotations.insert(node, new);
        }
        Ok(())
    }

    /// Lengthens the main line.
    pub fn push(&mut self, mv: Move) -> Result<(), Cause> {
        if self.main.len() == MAX_MOVES || self.move_count() == MAX_TREE_MOVES {
            // Past a limit, nothing may change.
            self.end.play(mv).map_err(Cause::Refused)?;
            self.child_or_new(self.main_end, mv)?;
        }
        self.end.follow(mv).map_err(Cause::Refused)?;
        let node = self.child_or_new(self.main_end, mv)?;
        if self.node(self.main_end).first_child != Some(node) {
            self.place(node, 0);
        }
        self.main.push(mv);
        self.main_end = node;
        Ok(())
    }

    /// The node after a move, which is added as a side line unless the tree has it, or is empty.
    /// `before` is the position at `from`.
    pub fn play(&mut self, from: NodeId, before: &Position, mv: Move) -> Result<NodeId, Cause> {
        if self.main.is_empty() {
            return self.push(mv).map(|()| self.main_end);
        }
        before.play(mv).map_err(Cause::Refused)?;
        self.child_or_new(from, mv)
    }

    fn child_or_new(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, Cause> {
        if let Some(known) = self.child(parent, mv) {
            return Ok(known);
        } else if self.ply(parent) == MAX_MOVES {
            return Err(Cause::TooLong);
        } else if self.move_count() == MAX_TREE_MOVES {
            return Err(Cause::TooManyMoves);
        }
        let node = NodeId(self.nodes.len() as u16);
        match self.children(parent).last() {
            Some(last) => self.node_mut(last).next_sibling = Some(node),
            None => self.node_mut(parent).first_child = Some(node),
        }
        let (link, ply) = (Some((parent, mv)), self.node(parent).ply + 1);
        self.nodes.push(TreeNode { link, ply, first_child: None, next_sibling: None });
        Ok(node)
    }

    fn place(&mut self, node: NodeId, rank: usize) {
        let Some((parent, _)) = self.link(node) else { return };
        let mut children: Vec<NodeId> = self.children(parent).filter(|&it| it != node).collect();
        children.insert(rank.min(children.len()), node);
        self.node_mut(parent).first_child = children.first().copied();
        for (index, &child) in children.iter().enumerate() {
            self.node_mut(child).next_sibling = children.get(index + 1).copied();
        }
    }

    /// Moves a side line among its siblings. It cannot displace the main line.
    pub fn set_rank(&mut self, node: NodeId, rank: usize) {
        if let Some(branch) = self.branch(node) {
            let rivals_main = branch + 1 == self.ply(node) && branch < self.main.len();
            self.place(node, rank.max(rivals_main.into()));
        }
    }

    /// Makes the way to a node the main line. For the root, that is the first line there is.
    pub fn set_main_line(&mut self, node: NodeId) {
        let node = if node == GameTree::ROOT { self.leaf(node) } else { node };
        for step in self.path(node) {
            self.place(step, 0);
        }
        (self.main, self.main_end, self.end) = (self.moves(node), node, self.position(node));
    }

    /// Removes a move and all that follows it. Every `NodeId` but the root's is void afterwards.
    pub fn delete(&mut self, top: NodeId) {
        let mut rest = GameTree::new(self.start);
        let mut copies = vec![None; self.nodes.len()];
        for node in self.subtree(GameTree::ROOT) {
            let copy = match self.link(node) {
                None => Some(GameTree::ROOT),
                Some(_) if node == top => None,
                Some((parent, mv)) => copies[usize::from(parent.0)]
                    .and_then(|parent| rest.child_or_new(parent, mv).ok()),
            };
            copies[usize::from(node.0)] = copy;
            if let Some((copy, annotation)) = copy.zip(self.annotations.get(&node)) {
                rest.text_length += annotation.text_length();
                rest.annotations.insert(copy, annotation.clone());
            }
        }
        rest.set_main_line(rest.nearest(&self.main));
        *self = rest;
    }
}

/// Trees are equal whatever order their moves were added in.
impl PartialEq for GameTree {
    fn eq(&self, other: &GameTree) -> bool {
        fn content(tree: &GameTree) -> impl Iterator<Item = (usize, Option<Move>, &Annotation)> {
            tree.subtree(GameTree::ROOT).map(|node| {
                (tree.ply(node), tree.link(node).map(|(_, mv)| mv), tree.annotation(node))
            })
        }
        (self.start, &self.main) == (other.start, &other.main) && content(self).eq(content(other))
    }
}

impl Eq for GameTree {}
