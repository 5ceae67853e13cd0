//! Where the header, the board and the panel go, from 320×568 to 4K. The window never scrolls, and
//! the board stays put whatever the panel says.
//!
//! Rectangles are in egui points, which grow with large windows so that one design serves all.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};
use taffy::prelude::{auto, length};
use taffy::{AlignItems, FlexDirection, Size, Style};

use super::BUTTON_HEIGHT;
use super::flex::{Placed, Tree};
use super::node::Content;
use crate::art::BOARD_SIZE;
use crate::navigation::Screen;
use crate::platform::Saves;
use crate::settings::UserSettings;

const WIDEST_PAGE: f32 = 720.0;
const BOARD_ASPECT: f32 = BOARD_SIZE.x / BOARD_SIZE.y;
const SMALLEST_BOARD: f32 = 90.0;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub text_scale: f32,
    /// How much taller than at 100% a row would like to be. Its margins do not grow.
    pub row_scale: f32,
    /// Logical pixels to a point.
    pub zoom: f32,
    pub pixels_per_point: f32,
    pub window: Rect,
    /// The window without its margins.
    pub content: Rect,
    pub gap: f32,
    pub header: Rect,
    pub board: Rect,
    pub panel: Rect,
    /// When upright, the far player's card sits above the board, not in the panel.
    pub far_card: Option<Rect>,
    /// A list has no header, so while something is not saved the mark has this row above it.
    pub list_mark: Option<Rect>,
    pub upright: bool,
}

impl Default for Layout {
    fn default() -> Layout {
        Layout::new(vec2(1100.0, 780.0), 1.0, 1.0, Screen::Start)
    }
}

/// A box that would like one length, and can do with another. `shrink` is how readily it gives way.
fn flexible(wanted: f32, least: f32, shrink: f32) -> Style {
    Style {
        flex_basis: length(wanted),
        flex_shrink: shrink,
        min_size: Size { width: auto(), height: length(least) },
        ..default()
    }
}

fn solve(tree: Tree<&Content>, root: taffy::NodeId, rect: Rect) -> Placed {
    tree.solve(root, rect, &|_, _| Vec2::ZERO)
}

/// The largest board in the middle of a space.
fn fit_board(space: Rect) -> Rect {
    let width = space.width().min(space.height() * BOARD_ASPECT).max(SMALLEST_BOARD);
    Rect::from_center_size(space.center(), vec2(width, width / BOARD_ASPECT))
}

impl Layout {
    fn new(logical: Vec2, scale_factor: f32, text_scale: f32, screen: Screen) -> Layout {
        let upright = logical.x < logical.y * 1.1;
        let design = if upright { vec2(520.0, 900.0) } else { vec2(1200.0, 860.0) };
        let zoom = (logical / design).min_elem().max(1.0);
        let window = Rect::from_min_size(pos2(0.0, 0.0), logical / zoom);
        let roomy = window.size().min_elem() >= 520.0;
        let content = window.shrink(if roomy { 16.0 } else { 6.0 });
        let mut layout = Layout {
            text_scale,
            row_scale: 1.0 + 0.6 * (text_scale - 1.0),
            zoom,
            pixels_per_point: zoom * scale_factor,
            window,
            content,
            gap: if window.height() >= 700.0 { 8.0 } else { 5.0 },
            header: content,
            board: content,
            panel: content,
            far_card: None,
            list_mark: None,
            upright,
        };
        if upright {
            layout.stack(screen)
        } else {
            layout.side_by_side(roomy)
        }
        layout
    }

    /// For a list or a text that takes the whole window.
    pub fn over_board(&self) -> Rect {
        // Large text narrows the board, and what covers it needs the width more than its shape.
        let wide = if self.upright { self.board.union(self.panel) } else { self.board };
        Rect::from_x_y_ranges(wide.x_range(), self.board.y_range())
    }

    pub fn page(&self) -> Rect {
        let size = vec2(self.content.width().min(WIDEST_PAGE), self.content.height());
        Rect::from_center_size(self.content.center(), size)
    }

    /// The panel's height in rows of the usual size, for a screen to choose how much to show.
    pub fn room(&self) -> f32 {
        self.panel.height() / self.row_scale
    }

    /// The height of a player's card in an upright window, at 100%.
    pub fn upright_card(&self) -> f32 {
        if self.content.height() >= 720.0 { 56.0 } else { 36.0 }
    }

    fn column(&self) -> Style {
        Style { flex_direction: FlexDirection::Column, gap: length(self.gap), ..default() }
    }

    fn stack(&mut self, screen: Screen) {
        let (gap, scale, card) = (self.gap, self.row_scale, self.upright_card());
        let panel = match screen {
            Screen::Game | Screen::Watch => card + 2.0 * BUTTON_HEIGHT + 8.0 + 2.0 * gap,
            // A smaller board leaves room for three rows of moves, or for the arrangements' names.
            Screen::Review | Screen::SetUp | Screen::Editor if self.content.height() >= 600.0 => {
                270.0 + 4.0 * gap
            }
            Screen::SetUp | Screen::Editor => 246.0 + 4.0 * gap,
            _ => 215.0 + 3.0 * gap,
        };
        // Large text takes room from a board beside a menu more readily than from one in play, or
        // the invitation in its place.
        let is_needed = matches!(
            screen,
            Screen::Game
                | Screen::Watch
                | Screen::Review
                | Screen::Exercise
                | Screen::Challenge
                | Screen::Editor
                | Screen::Lobby
        );
        let board_shrink = if is_needed { 1.0 } else { 6.0 };
        let mut tree = Tree::new();
        let mut rows = vec![flexible(BUTTON_HEIGHT * scale, BUTTON_HEIGHT, 12.0)];
        let has_cards = matches!(screen, Screen::Game | Screen::Watch);
        rows.extend(has_cards.then(|| flexible(card * scale, card, 12.0)));
        // The card that welcomes a guest lies over the board.
        let least_board = if screen == Screen::SetUp { 172.0 } else { SMALLEST_BOARD };
        rows.push(flexible(self.content.width() / BOARD_ASPECT, least_board, board_shrink));
        rows.push(Style { flex_grow: 1.0, ..flexible(panel * self.text_scale, panel, 2.0) });
        let rows: Vec<_> = rows.into_iter().map(|style| tree.add(style, &[])).collect();
        let root = tree.add(self.column(), &rows);
        let placed = solve(tree, root, self.content).children;
        let [header, between @ .., board, panel] = &placed[..] else { return };
        self.board = fit_board(board.rect);
        let width = self.board.width().max(420.0 * self.text_scale).min(self.content.width());
        let narrowed = |row: &Placed| {
            Rect::from_center_size(row.rect.center(), vec2(width, row.rect.height()))
        };
        self.header = narrowed(header);
        self.far_card = between.first().map(narrowed);
        self.panel = narrowed(panel);
    }

    /// With room, the header spans both; else it sits on the panel.
    fn side_by_side(&mut self, roomy: bool) {
        let widening = self.text_scale.min(if roomy { 1.5 } else { 1.2 });
        let (least_panel, widest_panel) = if roomy { (300.0, 360.0) } else { (250.0, 440.0) };
        let (least_panel, widest_panel) = (least_panel * widening, widest_panel * widening);
        let between = if roomy { 20.0 } else { 8.0 };
        let header = BUTTON_HEIGHT * if roomy { self.row_scale } else { 1.0 };
        let above = if roomy { header + self.gap } else { 0.0 };
        let space = self.content.size() - vec2(least_panel + between, above);
        let board = fit_board(Rect::from_min_size(pos2(0.0, 0.0), space)).size();
        let width = self.content.width().min(board.x + between + widest_panel);
        let height = self.content.height().min((board.y + above).max(560.0 * self.row_scale));

        let mut tree = Tree::new();
        let growing = Style { flex_grow: 1.0, ..default() };
        let header = tree.add(flexible(header, header, 0.0), &[]);
        let panel = tree.add(growing.clone(), &[]);
        let in_side = if roomy { vec![panel] } else { vec![header, panel] };
        let side = tree.add(Style { flex_grow: 1.0, ..self.column() }, &in_side);
        let size = Size { width: length(board.x), height: length(board.y) };
        let board =
            tree.add(Style { size, align_self: Some(AlignItems::CENTER), ..default() }, &[]);
        let body = tree.add(Style { gap: length(between), ..growing }, &[board, side]);
        let in_root = if roomy { vec![header, body] } else { vec![body] };
        let root = tree.add(self.column(), &in_root);
        let whole = Rect::from_center_size(self.content.center(), vec2(width, height));
        let placed = solve(tree, root, whole).children;
        let body = &placed[placed.len() - 1].children;
        let side = &body[1].children;
        self.header = if roomy { placed[0].rect } else { side[0].rect };
        self.board = fit_board(body[0].rect);
        self.panel = side[side.len() - 1].rect;
    }
}

pub fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    screen: Res<State<Screen>>,
    settings: Res<UserSettings>,
    saves: Res<Saves>,
    mut layout: ResMut<Layout>,
) {
    // A minimised window has no size, and a sliver has no room for anything.
    let logical = vec2(window.width(), window.height()).max(Vec2::splat(280.0));
    let text_scale = f32::from(settings.text_size.percent()) / 100.0;
    let mut new = Layout::new(logical, window.scale_factor(), text_scale, **screen);
    if screen.is_list() && saves.is_failing() {
        new.list_mark = Some(new.page().with_max_y(new.content.top() + BUTTON_HEIGHT));
        new.content.min.y += BUTTON_HEIGHT + new.gap;
    }
    layout.set_if_neq(new);
}
