//! What nodes are painted on.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{
    Align, Color32, ColorImage, Galley, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle,
    TextureOptions, pos2,
};

use super::metrics::{Measured, Metrics};
use super::text::Text;
use super::{Controls, Layout, Span};
use crate::action::IntoAction;
use crate::art::{Art, Style, diameter};
use crate::palette::TEXT;
use janggi_rules::Piece;

pub(super) const RADIUS: f32 = 10.0;
/// Enough for every size on screen; passed only while a window is being resized.
const MAX_ICONS: usize = 200;

/// Pieces drawn so far, by their width in pixels.
#[derive(Default)]
pub struct Icons(HashMap<(Piece, u32, Style), TextureHandle>);

impl Icons {
    pub fn trim(&mut self) {
        if self.0.len() > MAX_ICONS {
            self.0.clear();
        }
    }
}

pub struct Surface<'a> {
    pub painter: Painter,
    pub layout: &'a Layout,
    pub style: Style,
    pub(super) controls: Controls,
    /// Set while painting what lies under a dialog.
    pub(super) is_inert: bool,
    /// Set while painting upside down: the middle of what is turned.
    pub(super) pivot: Option<Pos2>,
    pub(super) icons: &'a mut Icons,
    pub(super) metrics: RefCell<&'a mut Metrics>,
}

impl Surface<'_> {
    fn turned(&self, at: Pos2) -> Pos2 {
        self.pivot.map_or(at, |pivot| pivot + (pivot - at))
    }

    pub fn card(&self, rect: Rect, fill: Color32) {
        let rect = Rect::from_center_size(self.turned(rect.center()), rect.size());
        self.painter.rect_filled(rect, RADIUS, fill);
    }

    pub(super) fn border(&self, rect: Rect, stroke: Stroke) {
        let rect = Rect::from_center_size(self.turned(rect.center()), rect.size());
        self.painter.rect_stroke(rect, RADIUS, stroke, StrokeKind::Inside);
    }

    /// Text that a screen reader is not told.
    pub fn text(&mut self, rect: Rect, align: Align, span: Span) {
        Text::new(align, [span]).draw(self, rect);
    }

    /// How wide a text is at full size, on one line.
    pub fn width(&self, span: &Span) -> f32 {
        Text::new(Align::Min, [span.clone()]).size(self, f32::INFINITY).x
    }

    pub(super) fn measure(&self, spans: &[Span]) -> Arc<Measured> {
        self.metrics.borrow_mut().of(spans, self.painter.ctx())
    }

    pub(super) fn galley(&self, at: Pos2, galley: Arc<Galley>) {
        let angle = if self.pivot.is_some() { std::f32::consts::PI } else { 0.0 };
        self.painter.add(TextShape::new(self.turned(at), galley, TEXT).with_angle(angle));
    }

    /// Makes a tap there do what a control also does.
    pub fn spot<M>(&mut self, rect: Rect, action: impl IntoAction<M>) {
        if !self.is_inert {
            self.controls.spots.push((rect, action.into_action()));
        }
    }

    /// A piece this many points wide.
    pub fn piece(&mut self, centre: Pos2, piece: Piece, width: f32) {
        let scale = self.layout.pixels_per_point;
        let pixels = (width * scale).round().max(1.0);
        let centre = self.turned(centre).round_to_pixels(scale);
        let style = Style { turned: self.pivot.map(|_| piece.side), ..self.style };
        let texture = self.icons.0.entry((piece, pixels as u32, style)).or_insert_with(|| {
            let picture = Art::Piece(piece).paint(pixels / diameter(piece.role) as f32, style);
            let image = ColorImage::from_rgba_unmultiplied(picture.size, &picture.rgba);
            self.painter.ctx().load_texture(piece.role.name(), image, TextureOptions::LINEAR)
        });
        let rect = Rect::from_center_size(centre, texture.size_vec2() / scale);
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        self.painter.image(texture.id(), rect, whole, Color32::WHITE);
    }
}
