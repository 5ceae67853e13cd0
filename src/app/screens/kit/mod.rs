//! The game's own widgets: cards, buttons, text that shrinks to fit, and small pieces.

mod button;
mod text;

use std::collections::HashMap;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{
    Color32, ColorImage, Context, LayerId, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, UiBuilder, pos2, vec2,
};

use crate::app::art::{Art, Style, diameter};
use crate::app::control::{Control, Controls, Drafts, Focus, Kind, Placed, Said};
use crate::app::input::Pointer;
use crate::app::layout::{Layout, Stretch};
use crate::app::locale::Words;
use crate::app::palette::{ACCENT, BACKGROUND, FAINT};
use crate::rules::Piece;
pub use button::Look;
pub use text::{Span, plain, strong};

pub const RADIUS: f32 = 10.0;
pub const BODY: f32 = 17.0;
pub const SMALL: f32 = 14.0;
/// Enough for every size on screen; passed only while a window is being resized.
const MAX_ICONS: usize = 200;

/// Pieces drawn so far, by their width in pixels.
#[derive(Default)]
pub struct Icons(HashMap<(Piece, u32, Style), TextureHandle>);

pub struct Kit<'a> {
    pub painter: Painter,
    pub layout: &'a Layout,
    pub words: &'a Words,
    pub controls: Controls,
    /// Set while drawing what lies under a dialog.
    pub inert: bool,
    pub drafts: &'a mut Drafts,
    pub focused: Option<Control>,
    pub copied: Option<Control>,
    /// How many of the game's buttons are on the panel, and so not under More.
    pub unfolded: usize,
    pub style: Style,
    stretch: Stretch,
    /// Set while drawing upside down: the middle of what is turned, on screen.
    pivot: Option<Pos2>,
    pointer: &'a Pointer,
    icons: &'a mut Icons,
}

impl<'a> Kit<'a> {
    pub fn new(
        context: &Context,
        layout: &'a Layout,
        words: &'a Words,
        pointer: &'a Pointer,
        icons: &'a mut Icons,
        drafts: &'a mut Drafts,
    ) -> Kit<'a> {
        if icons.0.len() > MAX_ICONS {
            icons.0.clear();
        }
        let painter = Painter::new(context.clone(), LayerId::background(), layout.window);
        Kit {
            painter,
            layout,
            words,
            controls: Controls {
                overflow: overflow(layout, layout.stretch.apply(layout.content)),
                ..Controls::default()
            },
            inert: false,
            drafts,
            focused: None,
            copied: None,
            unfolded: 0,
            style: Style::default(),
            stretch: layout.stretch,
            pivot: None,
            pointer,
            icons,
        }
    }

    /// Draws the focus ring over everything, and hands back the controls that were placed.
    pub fn finish(self, focus: &Focus) -> Controls {
        let focused = focus
            .current(&self.controls)
            .filter(|&control| focus.visible && control != Control::Board);
        if let Some(index) = focused.and_then(|control| self.controls.index_of(control)) {
            let ring = self.controls.placed[index].rect.expand(1.5);
            self.painter.rect_stroke(
                ring,
                RADIUS + 1.5,
                Stroke::new(2.5, Color32::WHITE),
                StrokeKind::Outside,
            );
        }
        let (window, overflow) = (self.layout.window, self.controls.overflow);
        if overflow > 0.0 {
            let share = window.height() / (window.height() + overflow);
            let corner = pos2(window.right() - 5.0, self.layout.stretch.offset * share);
            self.painter.rect_filled(
                Rect::from_min_size(corner, vec2(4.0, window.height() * share)),
                2.0,
                ACCENT,
            );
        }
        self.controls
    }

    /// Where a rectangle of the layout is drawn.
    pub fn on_screen(&self, rect: Rect) -> Rect {
        let rect = self.stretch.apply(rect);
        self.pivot.map_or(rect, |pivot| rect.translate(2.0 * (pivot - rect.center())))
    }

    /// Draws in the window's own coordinates, which large text neither stretches nor scrolls.
    pub fn unstretched(&mut self, draw: impl FnOnce(&mut Kit)) {
        let outer = std::mem::replace(&mut self.stretch, Stretch::NONE);
        draw(self);
        self.stretch = outer;
    }

    /// Draws what lies in a rectangle upside down, or as usual.
    pub fn turned(&mut self, rect: Rect, upside_down: bool, draw: impl FnOnce(&mut Kit)) {
        self.pivot = upside_down.then(|| self.on_screen(rect).center());
        draw(self);
        self.pivot = None;
    }

    /// Draws a dialog's background, and makes everything outside it close it.
    pub fn dialog(&mut self, rect: Rect) -> Rect {
        let shown = self.on_screen(rect);
        self.painter.rect(
            shown,
            RADIUS + 4.0,
            BACKGROUND,
            Stroke::new(1.0, FAINT),
            StrokeKind::Inside,
        );
        self.controls.dialog = Some(shown);
        let scrolls = self.stretch == self.layout.stretch;
        self.controls.overflow =
            if scrolls { self.controls.overflow.max(overflow(self.layout, shown)) } else { 0.0 };
        rect
    }

    /// An egui `Ui` over a rectangle, for the widgets that are egui's own.
    pub fn ui(&self, id: &'static str, rect: Rect) -> Ui {
        let rect = self.on_screen(rect);
        let builder = UiBuilder::new().layer_id(self.painter.layer_id()).max_rect(rect);
        let mut ui = Ui::new(self.painter.ctx().clone(), id.into(), builder);
        ui.set_clip_rect(rect);
        if self.inert {
            ui.disable();
        }
        ui
    }

    /// Draws with another painter, such as a scroll area's clipped one.
    pub fn within(&mut self, painter: &Painter, draw: impl FnOnce(&mut Kit)) {
        let outer = std::mem::replace(&mut self.painter, painter.clone());
        draw(self);
        self.painter = outer;
    }

    pub fn card(&self, rect: Rect, fill: Color32) {
        self.painter.rect_filled(self.on_screen(rect), RADIUS, fill);
    }

    pub fn border(&self, rect: Rect, colour: Color32) {
        self.painter.rect_stroke(
            self.on_screen(rect),
            RADIUS,
            Stroke::new(1.0, colour),
            StrokeKind::Inside,
        );
    }

    pub fn outline(&self, rect: Rect) {
        self.painter.rect_stroke(
            self.on_screen(rect),
            RADIUS,
            Stroke::new(2.0, ACCENT),
            StrokeKind::Inside,
        );
    }

    pub fn place(&mut self, rect: Rect, control: Control, label: &str, kind: Kind) {
        if !self.inert {
            let rect = self.on_screen(rect);
            self.controls.placed.push(Placed { control, rect, label: label.to_owned(), kind });
        }
    }

    pub fn spot(&mut self, rect: Rect, control: Control) {
        let rect = self.on_screen(rect);
        self.controls.spots.extend((!self.inert).then_some((rect, control)));
    }

    /// Gives a screen reader a text, unless it is the face of the control just placed.
    pub fn say(&mut self, rect: Rect, text: &str) {
        let (rect, placed) = (self.on_screen(rect), &self.controls.placed);
        let is_face = placed
            .last()
            .is_some_and(|it| it.kind != Kind::Board && it.rect.contains(rect.center()));
        if !self.inert && !is_face && !text.trim().is_empty() {
            self.controls.said.push(Said {
                text: text.trim().to_owned(),
                rect,
                after: placed.len(),
            });
        }
    }

    /// Says more exactly what the control that was just placed is.
    pub fn recast(&mut self, kind: Kind) {
        if let Some(placed) = self.controls.placed.last_mut().filter(|_| !self.inert) {
            placed.kind = kind;
        }
    }

    /// Gives a control the focus until the player moves it.
    pub fn prefer(&mut self, control: Control) {
        if !self.inert {
            self.controls.default = Some(control);
        }
    }

    /// A piece this many points wide.
    pub fn piece(&mut self, centre: Pos2, piece: Piece, width: f32) {
        let scale = self.layout.pixels_per_point;
        let pixels = (width * scale).round().max(1.0);
        let centre = self.on_screen(Rect::from_pos(centre)).center();
        let style = Style { turned: self.pivot.map(|_| piece.side), ..self.style };
        let texture = self.icons.0.entry((piece, pixels as u32, style)).or_insert_with(|| {
            let picture = Art::Piece(piece).paint(pixels / diameter(piece.role) as f32, style);
            let image = ColorImage::from_rgba_unmultiplied(picture.size, &picture.rgba);
            self.painter.ctx().load_texture(piece.role.name(), image, TextureOptions::LINEAR)
        });
        let rect =
            Rect::from_center_size(centre.round_to_pixels(scale), texture.size_vec2() / scale);
        self.painter.image(
            texture.id(),
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
    }
}

/// How far the screen must scroll to show the bottom of something that is drawn here.
fn overflow(layout: &Layout, shown: Rect) -> f32 {
    let beyond = shown.bottom() + layout.stretch.offset - layout.window.bottom();
    if beyond > 0.0 { beyond + 6.0 } else { 0.0 }
}
