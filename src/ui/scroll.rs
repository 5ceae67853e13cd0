//! What scrolls, by dragging, the wheel and the keys. A long list describes only the rows in view.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Rect;

use super::node::{Content, Node};
use super::{ControlKey, Layout, TARGET, column};
use crate::navigation::Screen;
use crate::phase::Show;

/// In seconds: how long a flung list takes to lose most of its speed.
const GLIDE: f32 = 0.3;
/// In points a second. A slower list has stopped.
const SLOWEST: f32 = 60.0;
/// Beyond each end of the window, for the keyboard and a screen reader to step to.
const SPARE_ROWS: usize = 2;

pub(super) struct Scrolling {
    pub name: &'static str,
    /// When it changes, the content is another, and starts at its top.
    key: ControlKey,
    rows: Option<Rows>,
}

/// The part of a list that is described.
#[derive(Clone)]
pub struct Rows {
    pub range: Range<usize>,
    name: &'static str,
    key: ControlKey,
    count: usize,
    height: f32,
    gap: f32,
    /// The row that is brought into view whenever it is another.
    current: Option<usize>,
}

#[derive(Default)]
struct State {
    key: ControlKey,
    /// An `f32` would move a list of a million rows in jumps.
    offset: f64,
    speed: f32,
    /// Of the window onto it.
    height: f32,
    current: Option<usize>,
}

/// Each keeps its place until the start screen is shown, so a list does while its rows are opened.
#[derive(Resource, Default)]
pub struct Scrolls(HashMap<&'static str, State>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Scrolls>()
        .add_systems(OnEnter(Screen::Start), |mut scrolls: ResMut<Scrolls>| scrolls.0.clear())
        .add_systems(Update, glide.in_set(Show::Prepare));
}

fn glide(
    time: Res<Time<Real>>,
    mut all: ResMut<Scrolls>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let kept = (-time.delta_secs() / GLIDE).exp();
    for state in all.0.values_mut().filter(|state| state.speed.abs() > SLOWEST) {
        state.offset += f64::from(state.speed * GLIDE * (1.0 - kept));
        state.speed *= kept;
        redraw.write(RequestRedraw);
    }
}

/// As tall as its content where there is room.
pub fn scroll(name: &'static str, key: impl Hash, content: Node) -> Node {
    let scrolling = Scrolling { name, key: ControlKey::of(key), rows: None };
    Node { content: Content::Scroll(scrolling), ..column([content.grow()]) }
}

impl Node {
    pub(super) fn holds_scroll(&self) -> bool {
        matches!(self.content, Content::Scroll(_)) || self.children.iter().any(Node::holds_scroll)
    }
}

impl Rows {
    /// Takes the room that is left, given the rows of `range`.
    pub fn list(self, rows: impl IntoIterator<Item = Node>) -> Node {
        let rows = column(rows.into_iter().map(|row| row.height(self.height))).gap(self.gap);
        let scrolling = Scrolling { name: self.name, key: self.key, rows: Some(self) };
        Node { content: Content::Scroll(scrolling), ..column([rows]) }.grow().least_height(TARGET)
    }
}

impl Scrolls {
    /// Which of `count` rows to describe. Each is `height` high, with `gap` between them.
    pub fn rows(
        &self,
        (name, key): (&'static str, impl Hash),
        (count, current): (usize, Option<usize>),
        [height, gap]: [f32; 2],
        layout: &Layout,
    ) -> Rows {
        let (key, pitch) = (ControlKey::of(key), height + gap);
        let state = self.0.get(name).filter(|state| state.key == key);
        let shown = (state.map_or(layout.window.height(), |it| it.height) / pitch) as usize + 1;
        let top = state.map_or(0, |state| (state.offset / f64::from(pitch)) as usize);
        let range = match current.filter(|_| state.is_none_or(|state| state.current != current)) {
            Some(current) => current.saturating_sub(shown)..current + shown,
            None => top.min(count.saturating_sub(shown))..top + shown,
        };
        let end = count.min(range.end + SPARE_ROWS);
        let range = range.start.saturating_sub(SPARE_ROWS).min(end)..end;
        Rows { range, name, key, count, height, gap, current }
    }

    pub fn forget(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// Down by so many points, and on at `speed`. Returns whether it was still gliding.
    pub fn push(&mut self, name: &str, by: f32, speed: f32) -> bool {
        let Some(state) = self.0.get_mut(name) else { return false };
        state.offset = (state.offset + f64::from(by)).clamp(0.0, 1e12);
        std::mem::replace(&mut state.speed, speed).abs() > 4.0 * SLOWEST
    }

    /// Brings a rectangle into its window, with its top if both ends do not fit.
    pub fn reveal(&mut self, name: &str, rect: Rect, window: Rect) {
        let by = (rect.bottom() - window.bottom()).max(0.0).min(rect.top() - window.top());
        self.push(name, by, 0.0);
    }

    /// For painting, given the heights of the window and of what was described.
    pub(super) fn settle(&mut self, scrolling: &Scrolling, window: f32, content: f32) -> Settled {
        let state = self.0.entry(scrolling.name).or_default();
        if state.key != scrolling.key {
            *state = State { key: scrolling.key, ..default() };
        }
        let (before, has_resized) = (state.offset, state.height != window);
        let (window, mut whole, mut first) = (f64::from(window), f64::from(content), 0.0);
        if let Some(rows) = &scrolling.rows {
            let top = |row: usize| row as f64 * f64::from(rows.height + rows.gap);
            (whole, first) = (top(rows.count) - f64::from(rows.gap), top(rows.range.start));
            if let Some(row) = rows.current.filter(|_| state.current != rows.current || has_resized)
            {
                // With the rows beside it, where there is room.
                let margin = top(1).min((window - top(1)) / 2.0);
                state.offset = before.max(top(row + 1) + margin - window).min(top(row) - margin);
            }
            state.current = rows.current;
        }
        state.offset = state.offset.min(whole - window).max(0.0);
        let has_moved = state.offset != before;
        state.speed = if has_moved { 0.0 } else { state.speed };
        state.height = window as f32;
        let share = |length: f64| (length / whole) as f32;
        Settled {
            shift: (first - state.offset).round() as f32,
            shown: (whole > window + 0.5)
                .then(|| share(state.offset)..share(state.offset + window)),
            may_lack_rows: scrolling.rows.is_some() && (has_moved || has_resized),
        }
    }
}

pub(super) struct Settled {
    /// From the window's top to the top of what was described.
    pub shift: f32,
    /// The part in view, from 0 to 1, unless that is all of it.
    pub shown: Option<Range<f32>>,
    pub may_lack_rows: bool,
}
