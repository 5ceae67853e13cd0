//! Where the header, the board and the panels go, from 320×568 to 4K.
//!
//! Rectangles are in egui points, which grow with large windows so that one design serves all.
//! For large text the panels are laid out as usual, then stretched downward and scrolled.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::Step;
use super::art::BOARD_SIZE;
use super::flow::Screen;
use super::input::PageScroll;
use super::play::Rules;
use super::settings::Settings;

pub const BUTTON_HEIGHT: f32 = 44.0;
pub const LIST_ROW: f32 = 54.0;
const WIDEST_PAGE: f32 = 720.0;
/// The height that every screen fits in, when the panel is beside the board.
const LEAST_SIDEWAYS: f32 = 308.0;
const BOARD_ASPECT: f32 = BOARD_SIZE.x / BOARD_SIZE.y;

/// From where the panels are laid out to where they are on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub scale: f32,
    pub offset: f32,
}

impl Stretch {
    pub const NONE: Stretch = Stretch { scale: 1.0, offset: 0.0 };

    pub fn apply(self, rect: Rect) -> Rect {
        let [top, bottom] = [rect.top(), rect.bottom()].map(|y| y * self.scale - self.offset);
        Rect::from_x_y_ranges(rect.x_range(), top..=bottom)
    }
}

/// `window` and `board` are as on screen. The other rectangles are before the stretch.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub text_scale: f32,
    pub stretch: Stretch,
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
        Layout::new(vec2(1100.0, 780.0), 1.0, Stretch::NONE, false)
    }
}

impl Layout {
    fn new(logical: Vec2, scale_factor: f32, stretch: Stretch, playing: bool) -> Layout {
        let upright = logical.x < logical.y * 1.1;
        let design = if upright { vec2(520.0, 900.0) } else { vec2(1200.0, 860.0) };
        let zoom = (logical / design).min_elem().max(1.0);
        let window = Rect::from_min_size(pos2(0.0, 0.0), logical / zoom);
        let roomy = window.size().min_elem() >= 520.0;
        let content = window.shrink(if roomy { 16.0 } else { 6.0 });
        let mut layout = Layout {
            text_scale: stretch.scale,
            stretch,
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

    /// Makes the content as tall as the stretched window allows, but no less than this.
    fn shrink_content(&mut self, least: f32) {
        let margin = self.content.top() / self.text_scale;
        let height = (self.content.height() / self.text_scale).max(least);
        self.content = Rect::from_x_y_ranges(self.content.x_range(), margin..=margin + height);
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
        let width = board.x.max(420.0 * self.text_scale).min(self.content.width());
        let board_height = board.y / self.text_scale;
        self.shrink_content(BUTTON_HEIGHT + needed + 2.0 * gap + board_height);
        let mut column =
            Rect::from_center_size(self.content.center(), vec2(width, self.content.height()));
        self.header = cut_top(&mut column, BUTTON_HEIGHT, gap);
        self.far_card = playing.then(|| cut_top(&mut column, card, gap));
        let strip = self.stretch.apply(cut_top(&mut column, board_height, gap));
        self.board = Rect::from_center_size(strip.center(), board);
        self.panel = column;
    }

    fn side_by_side(&mut self, roomy: bool) {
        let middle = self.content.center().y;
        let widening = self.text_scale.min(if roomy { 1.5 } else { 1.2 });
        // The board stays put, so a header that scrolls cannot lie above it.
        let (least_panel, widest_panel) = if roomy { (300.0, 360.0) } else { (250.0, 440.0) };
        let roomy = roomy && self.text_scale == 1.0;
        let between = if roomy { 20.0 } else { 8.0 };
        let above = if roomy { BUTTON_HEIGHT + self.gap } else { 0.0 };
        let board = fit_board(self.content.size() - vec2(least_panel * widening + between, above));
        let panel_width = (self.content.width() - board.x - between).min(widest_panel * widening);
        self.shrink_content(self.content.height().min(LEAST_SIDEWAYS));
        let height = (board.y + above).max(560.0).min(self.content.height());
        let mut all = Rect::from_center_size(
            self.content.center(),
            vec2(board.x + between + panel_width, height),
        );
        if roomy {
            self.header = cut_top(&mut all, BUTTON_HEIGHT, self.gap);
        }
        let centre = pos2(cut_left(&mut all, board.x, between).center().x, middle + above / 2.0);
        self.board = Rect::from_center_size(centre, board);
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
    settings: Res<Settings>,
    scroll: Res<PageScroll>,
    mut layout: ResMut<Layout>,
) {
    let playing =
        *screen == Screen::Table && rules.table().arranging().is_none() && rules.has_players();
    // A minimised window has no size, and a sliver has no room for anything.
    let logical = vec2(window.width(), window.height()).max(Vec2::splat(280.0));
    let stretch =
        Stretch { scale: f32::from(settings.text_percent()) / 100.0, offset: scroll.offset };
    layout.set_if_neq(Layout::new(logical, window.scale_factor(), stretch, playing));
}
