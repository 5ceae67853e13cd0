//! Where the header, the board and the panels go, from 320×568 to 4K.
//!
//! Rectangles are in egui points, which grow with large windows so that one design serves all.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::Step;
use super::art::BOARD_SIZE;
use super::flow::Screen;
use super::play::{Mode, Rules};

pub const BUTTON_HEIGHT: f32 = 44.0;
pub const LIST_ROW: f32 = 54.0;
const WIDEST_PAGE: f32 = 720.0;
const BOARD_ASPECT: f32 = BOARD_SIZE.x / BOARD_SIZE.y;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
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
    pub upright: bool,
}

impl Default for Layout {
    fn default() -> Layout {
        Layout::new(vec2(1100.0, 780.0), 1.0, false)
    }
}

impl Layout {
    fn new(logical: Vec2, scale_factor: f32, playing: bool) -> Layout {
        let upright = logical.x < logical.y * 1.1;
        let design = if upright { vec2(520.0, 900.0) } else { vec2(1200.0, 860.0) };
        let zoom = (logical / design).min_elem().max(1.0);
        let window = Rect::from_min_size(pos2(0.0, 0.0), logical / zoom);
        let roomy = window.size().min_elem() >= 520.0;
        let content = window.shrink(if roomy { 16.0 } else { 6.0 });
        let mut layout = Layout {
            zoom,
            pixels_per_point: zoom * scale_factor,
            window,
            content,
            gap: if window.height() >= 700.0 { 8.0 } else { 5.0 },
            header: content,
            board: content,
            panel: content,
            far_card: None,
            upright,
        };
        if upright {
            layout.stack(playing)
        } else {
            layout.side_by_side(roomy)
        }
        layout
    }

    /// For a list or a text that takes the whole window.
    pub fn page(&self) -> Rect {
        Rect::from_center_size(
            self.content.center(),
            self.content.size().min(vec2(WIDEST_PAGE, f32::INFINITY)),
        )
    }

    /// How many rows fit on a page, between its two rows of buttons.
    pub fn list_rows(&self) -> usize {
        (((self.content.height() - 2.0 * BUTTON_HEIGHT - self.gap) / (LIST_ROW + self.gap))
            as usize)
            .max(1)
    }

    fn stack(&mut self, playing: bool) {
        let gap = self.gap;
        let card = if self.content.height() >= 720.0 { 56.0 } else { 36.0 };
        let needed = if playing {
            2.0 * card + 2.0 * BUTTON_HEIGHT + 8.0 + 3.0 * gap
        } else {
            215.0 + 3.0 * gap
        };
        let spare = self.content.height() - BUTTON_HEIGHT - needed - 2.0 * gap;
        let board = fit_board(vec2(self.content.width(), spare));
        let width = board.x.max(420.0).min(self.content.width());
        let mut column =
            Rect::from_center_size(self.content.center(), vec2(width, self.content.height()));
        self.header = cut_top(&mut column, BUTTON_HEIGHT, gap);
        self.far_card = playing.then(|| cut_top(&mut column, card, gap));
        self.board = Rect::from_center_size(cut_top(&mut column, board.y, gap).center(), board);
        self.panel = column;
    }

    fn side_by_side(&mut self, roomy: bool) {
        let between = if roomy { 20.0 } else { 8.0 };
        let above = if roomy { BUTTON_HEIGHT + self.gap } else { 0.0 };
        let least_panel = if roomy { 300.0 } else { 250.0 };
        let board = fit_board(self.content.size() - vec2(least_panel + between, above));
        let panel_width =
            (self.content.width() - board.x - between).min(if roomy { 360.0 } else { 440.0 });
        let height = (board.y + above).max(self.content.height().min(560.0));
        let mut all = Rect::from_center_size(
            self.content.center(),
            vec2(board.x + between + panel_width, height),
        );
        if roomy {
            self.header = cut_top(&mut all, BUTTON_HEIGHT, self.gap);
        }
        self.board = Rect::from_center_size(cut_left(&mut all, board.x, between).center(), board);
        if !roomy {
            self.header = cut_top(&mut all, BUTTON_HEIGHT, self.gap);
        }
        self.panel = all;
    }
}

fn fit_board(space: Vec2) -> Vec2 {
    let width = space.x.min(space.y * BOARD_ASPECT).max(90.0);
    vec2(width, width / BOARD_ASPECT)
}

/// Takes a strip and a gap off the top of `area`, and returns the strip.
pub fn cut_top(area: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = area.with_max_y(area.top() + height);
    area.min.y += height + gap;
    strip
}

pub fn cut_bottom(area: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = area.with_min_y(area.bottom() - height);
    area.max.y -= height + gap;
    strip
}

pub fn cut_left(area: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = area.with_max_x(area.left() + width);
    area.min.x += width + gap;
    strip
}

pub fn cut_right(area: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = area.with_min_x(area.right() - width);
    area.max.x -= width + gap;
    strip
}

/// Equal cells, row by row.
pub fn grid(area: Rect, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (area.size() + Vec2::splat(gap)) / vec2(columns as f32, rows as f32);
    (0..columns * rows).map(move |index| {
        let offset = pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(area.min + offset, pitch - Vec2::splat(gap))
    })
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Update, measure.in_set(Step::Arrange));
}

pub fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    screen: Res<Screen>,
    rules: Res<Rules>,
    mut layout: ResMut<Layout>,
) {
    let playing = *screen == Screen::Table
        && rules.table().arranging().is_none()
        && rules.mode() != Mode::Review;
    // A minimised window has no size, and a sliver has no room for anything.
    let logical = vec2(window.width(), window.height()).max(Vec2::splat(280.0));
    layout.set_if_neq(Layout::new(logical, window.scale_factor(), playing));
}
