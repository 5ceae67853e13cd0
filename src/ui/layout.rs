//! Where the top bar, the board and the panel go, from 320×568 to 4K. The board stays put whatever
//! the panel says.
//!
//! Rectangles are in egui points, which grow with large windows so that one design serves all.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::{GAP, TARGET};
use crate::art::BOARD_SIZE;
use crate::navigation::Screen;
use crate::rules::Rules;
use crate::settings::UserSettings;

const BOARD_ASPECT: f32 = BOARD_SIZE.x / BOARD_SIZE.y;
const SMALLEST_BOARD: f32 = 150.0;
/// A third column never makes the board narrower than this.
const LARGE_BOARD: f32 = 540.0;

/// Whether a review shows nothing but its board.
#[derive(Resource, Default, PartialEq)]
pub struct BoardOnly(pub bool);

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub text_scale: f32,
    /// Logical pixels to a point.
    pub zoom: f32,
    pub pixels_per_point: f32,
    pub window: Rect,
    pub upright: bool,
    /// From the panel or a page to the sides of an upright window.
    pub bleed: f32,
    pub top_bar: Rect,
    pub board: Rect,
    pub panel: Rect,
    /// A review's third column, left of the board.
    pub aside: Option<Rect>,
    /// When upright, the far player's bar sits above the board, not in the panel.
    pub far_bar: Option<Rect>,
    /// Then there is no top bar, the panel is one strip of buttons, and `aside` is for a question.
    pub is_board_only: bool,
}

fn area(left: f32, top: f32, width: f32, bottom: f32) -> Rect {
    Rect::from_x_y_ranges(left..=left + width, top..=bottom)
}

impl Layout {
    pub(super) fn new(logical: Vec2, scale_factor: f32, text_scale: f32, screen: Screen) -> Layout {
        let upright = logical.x < logical.y * 1.1;
        let design = if upright { vec2(520.0, 900.0) } else { vec2(1200.0, 860.0) };
        let zoom = (logical / design).min_elem().max(1.0);
        let window = Rect::from_min_size(pos2(0.0, 0.0), logical / zoom);
        let mut layout = Layout {
            text_scale,
            zoom,
            pixels_per_point: zoom * scale_factor,
            window,
            upright,
            bleed: 0.0,
            top_bar: window.with_max_y(if window.height() < 640.0 { TARGET } else { 52.0 }),
            board: window,
            panel: window,
            aside: None,
            far_bar: None,
            is_board_only: false,
        };
        if upright {
            layout.stack(screen)
        } else {
            layout.side_by_side(screen)
        }
        layout
    }

    /// Icons grow less than text, which needs the room more.
    pub fn icon_size(&self, size: f32) -> f32 {
        (size * self.text_scale.min(1.25)).round()
    }

    /// For a screen with no board. It is this wide at most, at 100%.
    pub fn page(&self, width: f32) -> Rect {
        let margin = if self.upright { self.bleed } else { 2.0 * GAP };
        let width = (width * self.text_scale).min(self.window.width() - 2.0 * margin);
        area(
            self.window.center().x - width / 2.0,
            self.top_bar.bottom(),
            width,
            self.panel.bottom(),
        )
    }

    /// Whether the panel has room for a list of moves beside all else.
    pub fn is_tall(&self) -> bool {
        self.aside.is_some() || self.panel.height() >= 260.0 + 200.0 * self.text_scale
    }

    /// Whether the panel is too low for margins around what it says, as on the smallest phone.
    pub fn has_low_panel(&self) -> bool {
        self.panel.height() < 200.0
    }

    /// Whether a player's bar has room for a line under the name.
    pub fn has_tall_bars(&self) -> bool {
        self.text_scale == 1.0 || self.window.height() >= 460.0 * self.text_scale
    }

    pub fn bar_height(&self) -> f32 {
        let text = if self.has_tall_bars() { 40.0 } else { 22.0 } * self.text_scale;
        (text + if self.window.height() < 640.0 { 4.0 } else { 12.0 }).max(TARGET)
    }

    fn stack(&mut self, screen: Screen) {
        let (width, height) = self.window.size().into();
        self.bleed = if width < 360.0 { 12.0 } else { 16.0 };
        let mut top = self.top_bar.bottom();
        let least_panel = match screen {
            Screen::Review | Screen::Editor => (0.42 * height).min(330.0),
            Screen::Exercise | Screen::Challenge | Screen::Drill => 225.0,
            // A menu's hidden board has a game's size, so that the pieces are ready for it.
            _ => {
                top += self.bar_height();
                let bar = Rect::from_x_y_ranges(0.0..=width, self.top_bar.bottom()..=top);
                self.far_bar = Some(bar.shrink2(vec2(self.bleed, 0.0)));
                TARGET + 130.0
            }
        };
        let room = height - top - least_panel * (0.65 + 0.35 * self.text_scale);
        let board = (width - GAP).min(room * BOARD_ASPECT).max(SMALLEST_BOARD);
        self.board = area((width - board) / 2.0, top, board, top + board / BOARD_ASPECT);
        self.panel = area(self.bleed, self.board.bottom().ceil(), width - 2.0 * self.bleed, height);
    }

    /// The board stays in the middle for as long as that leaves room for the rest.
    fn give_all_to_board(&mut self, has_question: bool) {
        let (width, height) = self.window.size().into();
        let text = if has_question { self.text_scale.min(1.4) } else { 0.0 };
        let rest = if self.upright {
            vec2(0.0, TARGET + 120.0 * text)
        } else {
            vec2(TARGET + 210.0 * text, 0.0)
        };
        let room = self.window.size() - rest;
        let board = room.x.min(room.y * BOARD_ASPECT).floor();
        let size = vec2(board, board / BOARD_ASPECT);
        let mut corner = ((self.window.size() - size) / 2.0).min(room - size);
        if has_question {
            corner[usize::from(self.upright)] /= 8.0;
        }
        self.board = Rect::from_min_size(corner.floor().to_pos2(), size);
        let aside = if self.upright {
            self.panel = area(self.bleed, height - TARGET, width - 2.0 * self.bleed, height);
            self.panel.with_min_y(self.board.bottom()).with_max_y(self.panel.top())
        } else {
            self.panel = area(width - TARGET, 0.0, TARGET, height);
            self.panel.with_min_x(self.board.right() + GAP).with_max_x(self.panel.left())
        };
        self.aside = has_question.then(|| aside.shrink2(vec2(0.0, GAP)));
        self.is_board_only = true;
    }

    /// In a low window the board has all the height, and the top bar sits on the panel.
    fn side_by_side(&mut self, screen: Screen) {
        let (width, height) = self.window.size().into();
        let is_low = height < 520.0;
        let (margin, between) = if is_low { (GAP / 2.0, 10.0) } else { (2.0 * GAP, 2.0 * GAP) };
        let (top, bottom) = (if is_low { margin } else { self.top_bar.bottom() }, height - margin);
        let (inner, widening) = (width - 2.0 * margin - between, self.text_scale.min(1.4));
        let mut panel = (350.0 * widening).min(0.52 * inner);
        let aside = 270.0 * widening + margin;
        let has_aside = screen == Screen::Review && !is_low && inner - panel - aside >= LARGE_BOARD;
        let mut aside = if has_aside { aside } else { 0.0 };
        let board = (inner - panel - aside).min((bottom - top) * BOARD_ASPECT).max(SMALLEST_BOARD);
        let spare = (inner - panel - aside - board).clamp(0.0, 60.0);
        *(if has_aside { &mut aside } else { &mut panel }) += spare;

        let left = (width - aside - board - between - panel) / 2.0;
        let board_top = (top + bottom - board / BOARD_ASPECT) / 2.0;
        self.aside = has_aside.then(|| area(left, top, aside - margin, bottom));
        self.board = area(left + aside, board_top, board, board_top + board / BOARD_ASPECT);
        self.panel = area(self.board.right() + between, self.top_bar.bottom(), panel, bottom);
        if is_low && screen.has_board() {
            self.top_bar = area(self.panel.left(), 0.0, panel, self.top_bar.bottom());
        }
    }
}

pub fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    screen: Res<State<Screen>>,
    settings: Res<UserSettings>,
    (board_only, rules): (Res<BoardOnly>, Res<Rules>),
    mut layout: ResMut<Layout>,
) {
    // A minimised window has no size, and a sliver has no room for anything.
    let logical = vec2(window.width(), window.height()).max(Vec2::splat(280.0));
    let text_scale = f32::from(settings.text_size.percent()) / 100.0;
    let mut now = Layout::new(logical, window.scale_factor(), text_scale, **screen);
    if let Some(study) = rules.as_study().filter(|_| board_only.0) {
        now.give_all_to_board(study.guess_stage().is_some());
    }
    layout.set_if_neq(now);
}
