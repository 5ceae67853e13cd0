//! What nodes are painted on.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use bevy_egui::egui::emath::{GuiRounding, Rot2};
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{
    Align, Color32, ColorImage, FontId, Galley, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind,
    TextureHandle, TextureOptions, pos2,
};

use super::metrics::{Measured, Metrics, Weight};
use super::text::Text;
use super::{Controls, Layout, Span};
use crate::action::IntoAction;
use crate::art::{self, Art, Picture, Stamp, Style, diameter};
use crate::palette::{Theme, Tint};
use janggi_rules::Piece;

pub(super) const RADIUS: f32 = 12.0;
const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
/// Enough for every size on screen; passed only while a window is being resized.
const MAX_TEXTURES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Drawing {
    Piece(Piece, Style),
    Stamp(Stamp),
}

/// What has been drawn so far, by its width in pixels.
#[derive(Default)]
pub struct Textures(HashMap<(Drawing, u32), TextureHandle>);

impl Textures {
    pub fn trim(&mut self) {
        if self.0.len() > MAX_TEXTURES {
            self.0.clear();
        }
    }
}

pub struct Surface<'a> {
    pub painter: Painter,
    pub layout: &'a Layout,
    pub style: Style,
    pub(super) theme: Theme,
    pub(super) controls: Controls,
    /// Set while painting what lies under a dialog.
    pub(super) is_inert: bool,
    /// Set while painting upside down: the middle of what is turned.
    pub(super) pivot: Option<Pos2>,
    /// Set while painting on a button that gives all its words one colour.
    pub(super) ink: Option<Tint>,
    pub(super) textures: &'a mut Textures,
    pub(super) metrics: RefCell<&'a mut Metrics>,
}

impl Surface<'_> {
    pub fn colour(&self, tint: Tint) -> Color32 {
        self.theme.colour(tint)
    }

    /// For words and icons. In high contrast none of them is muted.
    pub(super) fn ink(&self, tint: Tint) -> Color32 {
        let is_muted = tint == Tint::Muted && self.style.high_contrast;
        self.colour(self.ink.unwrap_or(if is_muted { Tint::Text } else { tint }))
    }

    fn turned(&self, at: Pos2) -> Pos2 {
        self.pivot.map_or(at, |pivot| pivot + (pivot - at))
    }

    /// With round corners, unless it reaches both sides of the window.
    pub fn card(&self, rect: Rect, fill: impl Into<Tint>) {
        let radius = if rect.width() + 1.0 >= self.layout.window.width() { 0.0 } else { RADIUS };
        let rect = Rect::from_center_size(self.turned(rect.center()), rect.size());
        self.painter.rect_filled(rect, radius, self.colour(fill.into()));
    }

    pub(super) fn border(&self, rect: Rect, width: f32, tint: Tint) {
        let stroke = Stroke::new(width, self.colour(tint));
        self.painter.rect_stroke(rect, RADIUS, stroke, StrokeKind::Inside);
    }

    /// One line in a picture, no wider than its rectangle. A screen reader is not told it.
    pub fn text(&mut self, rect: Rect, align: Align, mut span: Span) {
        while self.width(&span) > rect.width() && span.size > 4.0 {
            span.size -= 0.5;
        }
        Text::new(align, [span]).draw(self, rect);
    }

    /// How wide a text is on one line.
    pub fn width(&self, span: &Span) -> f32 {
        Text::new(Align::Min, [span.clone()]).size(self, f32::INFINITY).x
    }

    pub(super) fn measure(&self, spans: &[Span]) -> Arc<Measured> {
        self.metrics.borrow_mut().of(spans, self.painter.ctx())
    }

    pub(super) fn galley(&self, at: Pos2, galley: Arc<Galley>) {
        let angle = if self.pivot.is_some() { std::f32::consts::PI } else { 0.0 };
        let shape = TextShape::new(self.turned(at), galley, self.colour(Tint::Text));
        self.painter.add(shape.with_angle(angle));
    }

    pub(super) fn icon(&self, centre: Pos2, glyph: char, size: f32, tint: Tint) {
        let font = FontId::new(self.layout.icon_size(size), Weight::icons());
        let galley = self.painter.layout_no_wrap(glyph.into(), font, self.ink(tint));
        self.galley(centre - galley.size() / 2.0, galley);
    }

    /// Makes a tap there do what a control also does.
    pub fn spot<M>(&mut self, rect: Rect, action: impl IntoAction<M>) {
        if !self.is_inert {
            let rect = rect.intersect(self.painter.clip_rect());
            self.controls.spots.push((rect, action.into_action()));
        }
    }

    fn texture(&mut self, drawing: Drawing, width: f32) -> TextureHandle {
        let pixels = (width * self.layout.pixels_per_point).round().max(1.0);
        let texture = self.textures.0.entry((drawing, pixels as u32)).or_insert_with(|| {
            let Picture { size, rgba } = match drawing {
                Drawing::Piece(piece, style) => {
                    Art::Piece(piece).paint(pixels / diameter(piece.role) as f32, style)
                }
                Drawing::Stamp(stamp) => art::stamp(stamp, pixels),
            };
            let image = ColorImage::from_rgba_unmultiplied(size, &rgba);
            self.painter.ctx().load_texture("drawing", image, TextureOptions::LINEAR)
        });
        texture.clone()
    }

    /// A piece this many points wide.
    pub fn piece(&mut self, centre: Pos2, piece: Piece, width: f32) {
        let scale = self.layout.pixels_per_point;
        let style = Style { turned: self.pivot.map(|_| piece.side), ..self.style };
        let texture = self.texture(Drawing::Piece(piece, style), width);
        let centre = self.turned(centre).round_to_pixels(scale);
        let rect = Rect::from_center_size(centre, texture.size_vec2() / scale);
        self.painter.image(texture.id(), rect, WHOLE, Color32::WHITE);
    }

    /// A little askew, and over the edges of what scrolls. It is sharpest at `width`.
    pub fn stamp(&mut self, rect: Rect, stamp: Stamp, width: f32, opacity: f32) {
        let mut mesh = Mesh::with_texture(self.texture(Drawing::Stamp(stamp), width).id());
        mesh.add_rect_with_uv(rect, WHOLE, Color32::WHITE.gamma_multiply(opacity));
        mesh.rotate(Rot2::from_angle(-0.13), rect.center());
        let mut painter = self.painter.clone();
        if !self.painter.clip_rect().contains(rect.center()) {
            painter.set_clip_rect(self.layout.window);
        }
        painter.add(mesh);
    }
}
