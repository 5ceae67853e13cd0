//! A record with side lines: its moves as a tree.

use super::record::MAX_MOVES;
use super::{Cause, Record, Verdict};
use crate::rules::{Move, Position, RuleSet};

/// A position in one `GameTree`, as reached by one sequence of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(usize);

#[derive(Clone, Debug, PartialEq, Eq)]
struct TreeNode {
    /// The node before, and the move from it. The root has none.
    link: Option<(NodeId, Move)>,
    /// The first continues this node's own line.
    children: Vec<NodeId>,
    position: Position,
    comments: Vec<String>,
}

/// Every line obeys the movement and check rules. The main line is the game as it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTree {
    pub rules: RuleSet,
    pub result: Option<Verdict>,
    pub tags: Vec<(String, String)>,
    nodes: Vec<TreeNode>,
    /// Moves that were added after this node are a side line, although they are its first children.
    main_end: NodeId,
}

impl GameTree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn position(&self, node: NodeId) -> &Position {
        &self.nodes[node.0].position
    }

    pub fn comments(&self, node: NodeId) -> &[String] {
        &self.nodes[node.0].comments
    }

    pub fn main_end(&self) -> NodeId {
        self.main_end
    }

    /// The root, then each node on the way to this one.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let parent = |node: &NodeId| Some(self.nodes[node.0].link?.0);
        let mut path: Vec<NodeId> = std::iter::successors(Some(node), parent).collect();
        path.reverse();
        path
    }

    /// The moves that lead to a node.
    pub fn moves(&self, node: NodeId) -> Vec<Move> {
        self.path(node).into_iter().filter_map(|node| Some(self.nodes[node.0].link?.1)).collect()
    }

    /// After how many of the main line's moves the way to a node leaves it, if it does.
    pub fn branch(&self, node: NodeId) -> Option<usize> {
        let (path, main) = (self.path(node), self.path(self.main_end));
        let shared = path.iter().zip(&main).take_while(|(a, b)| a == b).count();
        (shared < path.len()).then(|| shared - 1)
    }

    /// The last node of the line that this one is on.
    pub fn line_end(&self, mut node: NodeId) -> NodeId {
        if self.branch(node).is_none() {
            return self.main_end;
        }
        while let Some(&child) = self.nodes[node.0].children.first() {
            node = child;
        }
        node
    }

    /// The node after a move, which is added unless the tree has it already.
    pub fn play(&mut self, from: NodeId, mv: Move) -> Result<NodeId, Cause> {
        let link = Some((from, mv));
        let mut children = self.nodes[from.0].children.iter().copied();
        if let Some(known) = children.find(|child| self.nodes[child.0].link == link) {
            return Ok(known);
        }
        if self.path(from).len() > MAX_MOVES {
            return Err(Cause::TooLong);
        }
        let position = self.position(from).play(mv).map_err(Cause::Refused)?;
        Ok(self.attach(link, position))
    }

    /// The game without its side lines.
    pub fn main_line(&self) -> Record {
        let mut record = Record::new(*self.position(GameTree::ROOT));
        record.rules = self.rules;
        record.result = self.result;
        record.tags = self.tags.clone();
        for (ply, node) in self.path(self.main_end).into_iter().enumerate() {
            if let Some((_, mv)) = self.nodes[node.0].link {
                record.push(mv).expect("a tree holds only moves that a record accepts");
            }
            record.comments.extend(self.comments(node).iter().map(|text| (ply, text.clone())));
        }
        record
    }

    fn attach(&mut self, link: Option<(NodeId, Move)>, position: Position) -> NodeId {
        let node = NodeId(self.nodes.len());
        self.nodes.push(TreeNode { link, children: Vec::new(), position, comments: Vec::new() });
        if let Some((parent, _)) = link {
            self.nodes[parent.0].children.push(node);
        }
        node
    }
}

impl From<&Record> for GameTree {
    fn from(record: &Record) -> GameTree {
        let mut tree = GameTree {
            rules: record.rules,
            result: record.result,
            tags: record.tags.clone(),
            nodes: Vec::new(),
            main_end: GameTree::ROOT,
        };
        tree.attach(None, record.start());
        for (before, mv) in record.steps() {
            tree.main_end = tree.attach(Some((tree.main_end, mv)), before.after(mv));
        }
        // So far the nodes are the main line, in order.
        for (ply, text) in &record.comments {
            tree.nodes[tree.main_end.0.min(*ply)].comments.push(text.clone());
        }
        tree
    }
}
