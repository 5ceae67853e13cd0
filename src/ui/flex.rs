//! Decides what fits across a tree of `Node`s, and has taffy give each its rectangle.

use bevy_egui::egui::{Align, Rect, Vec2, vec2};
use taffy::prelude::{auto, length, zero};
use taffy::{
    AlignItems, AvailableSpace, FlexDirection, JustifyContent, NodeId, Size, Style, TaffyTree,
    compute_leaf_layout,
};

use super::node::{Content, Node, Width};
use super::{Layout, Surface, TARGET};

/// All that taffy's errors are about is a node that is not in the tree.
const EXISTS: &str = "the node exists";

/// A node's rectangle within its parent's, and its children's in their order.
pub struct Placed {
    pub rect: Rect,
    pub children: Vec<Placed>,
}

impl Node {
    /// With no line break.
    pub fn natural_width(&self, surface: &Surface) -> f32 {
        self.needed_width(surface, false)
    }

    /// With no word cut, and nothing that is optional.
    pub fn least_width(&self, surface: &Surface) -> f32 {
        self.needed_width(surface, true)
    }

    fn needed_width(&self, surface: &Surface, is_least: bool) -> f32 {
        if let Width::Points(width) = self.flex.width {
            return width;
        }
        let kept = self.children.iter().filter(|it| !(is_least && it.flex.is_optional));
        let widths = kept.map(|child| child.needed_width(surface, is_least));
        let inner = match &self.content {
            Content::Text(text) if is_least => text.least_width(surface, false),
            Content::Text(_) | Content::Icon(..) => self.measure(surface, f32::INFINITY).x,
            _ if self.flex.is_row => widths.reduce(|a, b| a + self.flex.gap + b).unwrap_or(0.0),
            _ => widths.fold(0.0, f32::max),
        };
        let least = if matches!(self.content, Content::Button(_)) { TARGET } else { 0.0 };
        (inner + 2.0 * self.flex.padding.x).max(least)
    }

    fn measure(&self, surface: &Surface, width: f32) -> Vec2 {
        match &self.content {
            Content::Text(text) => text.size(surface, width),
            Content::Icon(_, size, _) => Vec2::splat(surface.layout.icon_size(*size)),
            Content::Field(..) | Content::Selectable(..) => {
                vec2(0.0, 28.0 * surface.layout.text_scale)
            }
            _ => Vec2::ZERO,
        }
    }

    /// Describes what is adaptive, and leaves out what is optional and has no room.
    fn fit(&mut self, width: f32, surface: &mut Surface) {
        let bleed = if self.flex.bleeds { surface.layout.bleed } else { 0.0 };
        let width = width + 2.0 * (bleed - self.flex.padding.x);
        self.content = match std::mem::take(&mut self.content) {
            Content::Adaptive(describe) => {
                self.children = vec![describe(width, surface).grow()];
                Content::Nothing
            }
            other => other,
        };
        if !self.flex.is_row {
            return self.children.iter_mut().for_each(|child| child.fit(width, surface));
        }
        let gap = self.flex.gap;
        let wanted = |node: &Node| match &node.content {
            Content::Text(text) => text.least_width(surface, true) + 2.0 * node.flex.padding.x,
            _ if node.flex.is_optional => node.natural_width(surface),
            _ => node.least_width(surface),
        };
        while let Some(last) = self.children.iter().rposition(|child| child.flex.is_optional)
            && self.children.iter().map(|it| wanted(it) + gap).sum::<f32>() - gap > width
        {
            self.children.remove(last);
        }
        let own = |it: &Node| (it.flex.width != Width::Share).then(|| it.natural_width(surface));
        let widths: Vec<Option<f32>> = self.children.iter().map(own).collect();
        let free = width + gap - widths.iter().map(|it| it.unwrap_or(0.0) + gap).sum::<f32>();
        let share = free.max(0.0) / widths.iter().filter(|it| it.is_none()).count().max(1) as f32;
        for (child, own) in self.children.iter_mut().zip(widths) {
            child.fit(own.unwrap_or(share).min(width), surface);
        }
    }
}

pub fn place(node: &mut Node, rect: Rect, surface: &mut Surface) -> Placed {
    node.fit(rect.width(), surface);
    let mut tree = TaffyTree::new();
    let root = add(&mut tree, node, None, surface.layout);
    let size = Size { width: length(rect.width()), height: length(rect.height()) };
    tree.set_style(root, Style { size, ..style(node, None, surface.layout) }).expect(EXISTS);
    let space = Size { width: AvailableSpace::MaxContent, height: AvailableSpace::MaxContent };
    let solved = tree.compute_layout_with_measure(root, space, |input, _, leaf, style| {
        let measure = |_, space: Size<AvailableSpace>| {
            let width = space.width.into_option().unwrap_or(f32::INFINITY);
            let size = leaf.map_or(Vec2::ZERO, |leaf| leaf.measure(surface, width));
            Size { width: size.x, height: size.y }
        };
        compute_leaf_layout(input, style, |_, _| 0.0, measure)
    });
    solved.expect(EXISTS);
    Placed { rect, ..placed(&tree, root) }
}

fn placed(tree: &TaffyTree<&Node>, node: NodeId) -> Placed {
    let taffy::Layout { location, size, .. } = tree.layout(node).expect(EXISTS);
    let children = tree.children(node).expect(EXISTS);
    Placed {
        rect: Rect::from_min_size([location.x, location.y].into(), vec2(size.width, size.height)),
        children: children.into_iter().map(|child| placed(tree, child)).collect(),
    }
}

fn add<'a>(
    tree: &mut TaffyTree<&'a Node>,
    node: &'a Node,
    parent: Option<&Node>,
    layout: &Layout,
) -> NodeId {
    let children: Vec<NodeId> =
        node.children.iter().map(|child| add(tree, child, Some(node), layout)).collect();
    let style = style(node, parent, layout);
    match children[..] {
        [] => tree.new_leaf_with_context(style, node).expect(EXISTS),
        _ => tree.new_with_children(style, &children).expect(EXISTS),
    }
}

fn style(node: &Node, parent: Option<&Node>, layout: &Layout) -> Style {
    let flex = &node.flex;
    let [x, y] = [flex.padding.x, flex.padding.y].map(length);
    let side = length(if flex.bleeds { -layout.bleed } else { 0.0 });
    let least_width = if matches!(node.content, Content::Button(_)) { TARGET } else { 0.0 };
    let mut style = Style {
        flex_direction: if flex.is_row { FlexDirection::Row } else { FlexDirection::Column },
        gap: length(flex.gap),
        padding: taffy::Rect { left: x, right: x, top: y, bottom: y },
        margin: taffy::Rect { left: side, right: side, top: zero(), bottom: zero() },
        justify_content: match flex.justify {
            None | Some(Align::Min) => JustifyContent::START,
            Some(Align::Center) => JustifyContent::CENTER,
            Some(Align::Max) => JustifyContent::END,
        },
        min_size: Size { width: length(least_width), height: length(flex.least_height) },
        max_size: Size { width: auto(), height: flex.most_height.map_or(auto(), length) },
        flex_shrink: 0.0,
        ..Style::default()
    };
    let Some(parent) = parent else { return style };
    if parent.flex.is_row {
        style.align_self = flex.most_height.map(|_| AlignItems::CENTER);
        match flex.width {
            Width::Share => (style.flex_basis, style.flex_grow) = (zero(), 1.0),
            Width::Points(width) => style.size.width = length(width),
            Width::Natural if matches!(node.content, Content::Icon(..)) => {}
            Width::Natural => style.flex_shrink = 1.0,
        }
    } else {
        style.flex_grow = flex.grows.into();
        // Only what scrolls can do with less than it holds.
        if node.holds_scroll() {
            style.flex_shrink = 1.0;
            style.flex_basis = if flex.grows && flex.least_height > 0.0 { zero() } else { auto() };
        }
    }
    style
}
