//! Hands a tree of `Node`s to taffy, and gives each its rectangle.

use bevy_egui::egui::{Align, Rect, Vec2, vec2};
use taffy::prelude::{auto, length, zero};
use taffy::{
    AvailableSpace, FlexDirection, JustifyContent, NodeId, Size, Style, TaffyTree,
    compute_leaf_layout,
};

use super::node::{Content, Node, Width};
use super::{Layout, Surface};

/// A node's rectangle, and its children's in their order.
pub struct Placed {
    pub rect: Rect,
    pub children: Vec<Placed>,
}

/// A taffy tree whose nodes are known to exist, which is all that taffy's errors are about.
pub struct Tree<Leaf>(TaffyTree<Leaf>);

impl<Leaf> Tree<Leaf> {
    pub fn new() -> Tree<Leaf> {
        Tree(TaffyTree::new())
    }

    pub fn add(&mut self, style: Style, children: &[NodeId]) -> NodeId {
        self.0.new_with_children(style, children).expect("the children exist")
    }

    /// Makes the root fill `rect`. `measure` gives a leaf's size within a width.
    pub fn solve(
        mut self,
        root: NodeId,
        rect: Rect,
        measure: &dyn Fn(&Leaf, f32) -> Vec2,
    ) -> Placed {
        let size = Size { width: length(rect.width()), height: length(rect.height()) };
        let style = self.0.style(root).expect("the root exists").clone();
        let style = Style { size, min_size: zero(), max_size: auto(), ..style };
        self.0.set_style(root, style).expect("the root exists");
        let space = Size { width: AvailableSpace::MaxContent, height: AvailableSpace::MaxContent };
        let solved = self.0.compute_layout_with_measure(root, space, |input, _, leaf, style| {
            compute_leaf_layout(
                input,
                style,
                |_, _| 0.0,
                |_, space| {
                    let width = space.width.into_option().unwrap_or(f32::INFINITY);
                    let size = leaf.map_or(Vec2::ZERO, |leaf| measure(leaf, width));
                    Size { width: size.x, height: size.y }
                },
            )
        });
        solved.expect("the root exists");
        self.placed(root, rect.min.to_vec2())
    }

    fn placed(&self, node: NodeId, parent: Vec2) -> Placed {
        let taffy::Layout { location, size, .. } = self.0.layout(node).expect("the node exists");
        let corner = parent + vec2(location.x, location.y);
        let children = self.0.children(node).expect("the node exists");
        Placed {
            rect: Rect::from_min_size(corner.to_pos2(), vec2(size.width, size.height)),
            children: children.into_iter().map(|child| self.placed(child, corner)).collect(),
        }
    }
}

pub fn place(node: &Node, rect: Rect, surface: &Surface) -> Placed {
    let mut tree = Tree::new();
    let root = add(&mut tree, node, None, surface.layout);
    tree.solve(root, rect, &|content: &&Content, width| match content {
        Content::Text(text) => text.size(surface, width),
        Content::Button(button) => button.label_size(surface),
        _ => Vec2::ZERO,
    })
}

fn add<'a>(
    tree: &mut Tree<&'a Content>,
    node: &'a Node,
    parent: Option<&Node>,
    layout: &Layout,
) -> NodeId {
    let children: Vec<NodeId> =
        node.children.iter().map(|child| add(tree, child, Some(node), layout)).collect();
    let id = tree.add(style(node, parent, layout), &children);
    if children.is_empty() {
        tree.0.set_node_context(id, Some(&node.content)).expect("the node exists");
    }
    id
}

fn style(node: &Node, parent: Option<&Node>, layout: &Layout) -> Style {
    let flex = &node.flex;
    let [x, y] = [flex.padding.x, flex.padding.y].map(length);
    let mut style = Style {
        flex_direction: if flex.is_row { FlexDirection::Row } else { FlexDirection::Column },
        gap: length(flex.gap.unwrap_or(layout.gap)),
        padding: taffy::Rect { left: x, right: x, top: y, bottom: y },
        justify_content: match flex.justify {
            None | Some(Align::Min) => JustifyContent::START,
            Some(Align::Center) => JustifyContent::CENTER,
            Some(Align::Max) => JustifyContent::END,
        },
        min_size: zero(),
        ..Style::default()
    };
    let scale = if flex.ignores_text_size { 1.0 } else { layout.row_scale };
    let Some(parent) = parent else { return style };
    if parent.flex.is_row {
        match flex.width {
            Width::Share => {
                style.flex_basis = zero();
                style.flex_grow = 1.0;
            }
            Width::Points(width) => style.size.width = length(width * scale.min(1.4)),
            Width::Natural => {}
        }
        style.min_size.width = length(flex.least_width);
    } else if matches!(parent.content, Content::Scroll) {
        style.flex_shrink = 0.0;
    } else {
        let least = least_height(node, layout);
        style.min_size.height = length(least);
        style.max_size.height = flex.most_height.map_or(auto(), |most| length(most * scale));
        style.flex_grow = flex.grow;
        style.flex_basis = match flex.height {
            Some(height) => length(height * scale),
            None if matches!(node.content, Content::Scroll) => zero(),
            None => auto(),
        };
        // Boxes of a set height have room to spare around their text, so they give way first.
        style.flex_shrink = if flex.height.is_some() { 3.0 } else { 1.0 };
    }
    style
}

/// Flexbox alone would never make a box smaller than its text at full size.
fn least_height(node: &Node, layout: &Layout) -> f32 {
    let flex = &node.flex;
    if let Some(least) = flex.least_height.or(flex.height) {
        return least;
    }
    let heights = node.children.iter().map(|child| least_height(child, layout));
    let content = match &node.content {
        Content::Text(text) => text.least_height(),
        Content::Scroll => 0.0,
        _ if flex.is_row => heights.fold(0.0, f32::max),
        _ => {
            let gaps = node.children.len().saturating_sub(1) as f32;
            heights.sum::<f32>() + gaps * flex.gap.unwrap_or(layout.gap)
        }
    };
    content + 2.0 * flex.padding.y
}
