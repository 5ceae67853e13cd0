//! Hands the outline of the screen to AccessKit, and passes on what a screen reader asks.

use std::time::Duration;

use accesskit::{Action, ActionData, Live, Node, NodeId, Rect, Role, Tree, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};
use bevy::winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers};

use crate::platform::{
    self, Announcement, Input, InputKind, Outline, OutlineNode, Playable, ReadInput, Request, Waker,
};

/// The outline's keys are the ids below the first of these.
const CELLS: u64 = 1 << 40;
const ROWS: u64 = 2 << 40;
const NEWS: NodeId = NodeId(3 << 40);
const WINDOW: NodeId = NodeId(4 << 40);
const COLUMNS: usize = 9;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_systems(PreUpdate, read_requests.in_set(ReadInput))
        .add_systems(Update, watch.run_if(resource_added::<Playable>))
        .add_systems(Last, publish);
}

/// A screen reader's arrival and its requests do not wake a resting window, so a thread does.
fn watch(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
) {
    let (requested, waker) = (requested.clone(), waker.clone());
    let queues: Vec<_> = handlers.values().cloned().collect();
    std::thread::spawn(move || {
        while !requested.get() {
            std::thread::sleep(Duration::from_millis(500));
        }
        waker.wake();
        loop {
            std::thread::sleep(Duration::from_millis(30));
            if queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty())) {
                waker.wake();
            }
        }
    });
}

fn read_requests(
    mut requests: MessageReader<ActionRequest>,
    requested: Res<AccessibilityRequested>,
    time: Res<Time<Real>>,
    mut outline: ResMut<Outline>,
    mut inputs: MessageWriter<Input>,
) {
    outline.is_wanted = requested.get();
    for request in requests.read() {
        let NodeId(id) = request.target_node;
        let (key, cell) = (id as u32, (CELLS..ROWS).contains(&id).then(|| (id - CELLS) as usize));
        let request = match (request.action, cell, &request.data) {
            (Action::Click, Some(cell), _) => Request::Tap(cell),
            (Action::Focus, Some(cell), _) => Request::Visit(cell),
            (Action::Click, ..) => Request::Press(key),
            (Action::Focus, ..) => Request::Focus(key, true),
            (Action::SetValue, _, Some(ActionData::Value(text))) => {
                Request::Edit(key, text.to_string())
            }
            _ => continue,
        };
        inputs.write(Input { time: time.elapsed(), kind: InputKind::Request(request) });
    }
}

fn publish(
    outline: Res<Outline>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut requests: MessageReader<ActionRequest>,
    mut announcements: MessageReader<Announcement>,
    mut news: Local<String>,
    mut redraw: MessageWriter<RequestRedraw>,
    _: NonSendMarker,
) {
    // Requests are collected after `read_requests` has run.
    redraw.write_batch(requests.read().last().map(|_| RequestRedraw));
    let said: Vec<&str> =
        announcements.read().map(|announcement| announcement.0.as_str()).collect();
    if !said.is_empty() {
        *news = said.join("\n");
    }
    let (entity, window) = *window;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity).filter(|_| outline.is_wanted) {
            adapter.update_if_active(|| tree(&outline, window, &news));
        }
    });
}

fn tree(screen: &Outline, window: &Window, news: &str) -> TreeUpdate {
    let mut nodes = Vec::new();
    let mut root = Node::new(Role::Window);
    root.set_label(window.title.as_str());
    let mut focus = WINDOW;
    for part in &screen.nodes {
        let id = NodeId(part.key.into());
        let mut node = convert(part, window.scale_factor());
        let is_board = part.role == platform::NodeRole::Board;
        if is_board {
            add_cells(&mut node, &screen.cells, &mut nodes);
        }
        if screen.focus == Some(part.key) {
            focus = if is_board { NodeId(CELLS + screen.cursor as u64) } else { id };
        }
        root.push_child(id);
        nodes.push((id, node));
    }
    let mut live = Node::new(Role::Status);
    live.set_live(Live::Polite);
    live.set_label(screen.dialog.as_deref().unwrap_or(news));
    root.push_child(NEWS);
    nodes.extend([(NEWS, live), (WINDOW, root)]);
    TreeUpdate { nodes, tree: Some(Tree::new(WINDOW)), tree_id: TreeId::ROOT, focus }
}

fn operable(role: Role, label: &str) -> Node {
    let mut node = Node::new(role);
    node.set_label(label);
    node.add_action(Action::Focus);
    node.add_action(Action::Click);
    node
}

fn convert(part: &OutlineNode, scale: f32) -> Node {
    let mut node;
    match &part.role {
        platform::NodeRole::Text => {
            node = Node::new(Role::Label);
            node.set_value(part.label.as_str());
        }
        platform::NodeRole::Board => {
            node = Node::new(Role::Grid);
            node.set_label(part.label.as_str());
        }
        platform::NodeRole::Field(text)
        | platform::NodeRole::Digits(text)
        | platform::NodeRole::Lines(text) => {
            node = operable(Role::TextInput, &part.label);
            node.set_value(text.as_str());
            node.add_action(Action::SetValue);
        }
        platform::NodeRole::Paragraphs(text) => {
            node = operable(Role::MultilineTextInput, &part.label);
            node.set_value(text.as_str());
            node.add_action(Action::SetValue);
        }
        &platform::NodeRole::Choice(chosen) => {
            node = operable(Role::Button, &part.label);
            node.set_toggled(chosen.into());
        }
        _ => node = operable(Role::Button, &part.label),
    }
    if let Some(note) = &part.note {
        node.set_description(note.as_str());
    }
    let [left, top, width, height] = part.rect.map(|pixels| f64::from(pixels * scale));
    node.set_bounds(Rect::new(left, top, left + width, top + height));
    node
}

fn add_cells(grid: &mut Node, labels: &[String], nodes: &mut Vec<(NodeId, Node)>) {
    let board = grid.bounds().unwrap_or_default();
    let (width, height) =
        (board.width() / COLUMNS as f64, board.height() / (labels.len() / COLUMNS) as f64);
    for (row_index, labels) in labels.chunks(COLUMNS).enumerate() {
        let mut row = Node::new(Role::Row);
        for (column, label) in labels.iter().enumerate() {
            let (id, mut cell) = (
                NodeId(CELLS + (row_index * COLUMNS + column) as u64),
                operable(Role::Cell, label),
            );
            let (left, top) =
                (board.x0 + column as f64 * width, board.y0 + row_index as f64 * height);
            cell.set_bounds(Rect::new(left, top, left + width, top + height));
            row.push_child(id);
            nodes.push((id, cell));
        }
        grid.push_child(NodeId(ROWS + row_index as u64));
        nodes.push((NodeId(ROWS + row_index as u64), row));
    }
}
