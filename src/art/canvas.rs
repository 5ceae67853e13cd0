//! A thin layer over vello_cpu, and glyph outlines from skrifa.

use bevy_egui::egui::Color32;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Shape, Stroke};
use vello_cpu::{PaintType, Pixmap, RenderContext, Resources};

const CURVE_TOLERANCE: f64 = 0.05;

/// sRGB pixels with straight alpha.
pub struct Picture {
    pub size: [usize; 2],
    pub rgba: Vec<u8>,
}

pub struct Canvas(pub RenderContext);

impl Canvas {
    /// A canvas in pixels, from its top left corner.
    pub fn new(width: f64, height: f64) -> Canvas {
        Canvas(RenderContext::new(width.max(1.0) as u16, height.max(1.0) as u16))
    }

    /// A canvas in board units, from its centre, which lies between four pixels.
    pub fn centred(half_width: f64, half_height: f64, unit: f64) -> Canvas {
        let (x, y) = ((half_width * unit).ceil() + 1.0, (half_height * unit).ceil() + 1.0);
        let mut canvas = Canvas::new(2.0 * x, 2.0 * y);
        canvas.0.set_transform(Affine::scale(unit).then_translate((x, y).into()));
        canvas
    }

    pub fn fill(&mut self, shape: &impl Shape, paint: impl Into<PaintType>) {
        self.0.set_paint(paint);
        self.0.fill_path(&shape.to_path(CURVE_TOLERANCE));
    }

    pub fn stroke(&mut self, shape: &impl Shape, stroke: Stroke, paint: impl Into<PaintType>) {
        self.0.set_paint(paint);
        self.0.set_stroke(stroke);
        self.0.stroke_path(&shape.to_path(CURVE_TOLERANCE));
    }

    pub fn finish(mut self) -> Picture {
        let mut pixmap = Pixmap::new(self.0.width(), self.0.height());
        self.0.flush();
        self.0.render(&mut pixmap, &mut Resources::new());
        let size = [pixmap.width().into(), pixmap.height().into()];
        Picture { size, rgba: bytemuck::cast_vec(pixmap.take_unpremultiplied()) }
    }
}

pub fn colour(colour: Color32, alpha: f32) -> AlphaColor<Srgb> {
    AlphaColor::from_rgb8(colour.r(), colour.g(), colour.b()).with_alpha(alpha)
}

pub fn polyline(points: impl IntoIterator<Item = (f64, f64)>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() { path.move_to(point) } else { path.line_to(point) }
    }
    path
}

/// A regular octagon with a flat top, this wide across its sides.
pub fn octagon(width: f64) -> BezPath {
    let (far, near) = (width / 2.0, width / 2.0 * (std::f64::consts::SQRT_2 - 1.0));
    let half = [(near, -far), (far, -near), (far, near), (near, far)];
    let mut path = polyline(half.into_iter().chain(half.map(|(x, y)| (-x, -y))));
    path.close_path();
    path
}

/// The outline of a few characters, `size` to the em, from the start of their baseline.
pub fn writing(font: &[u8], text: &str, size: f64) -> BezPath {
    let size = Size::new(size as f32);
    let mut line = BezPath::new();
    let mut start = 0.0;
    for character in text.chars() {
        let mut pen = Pen(BezPath::new());
        let advance = FontRef::new(font).ok().and_then(|font| {
            let id = font.charmap().map(character)?;
            let settings = DrawSettings::unhinted(size, LocationRef::default());
            font.outline_glyphs().get(id)?.draw(settings, &mut pen).ok()?;
            font.glyph_metrics(size, LocationRef::default()).advance_width(id)
        });
        debug_assert!(advance.is_some(), "no glyph for {character}");
        line.extend(Affine::FLIP_Y.then_translate((start, 0.0).into()) * pen.0);
        start += f64::from(advance.unwrap_or_default());
    }
    line
}

/// A character's outline, centred on the origin, with its longer side `extent` long.
pub fn glyph(font: &[u8], character: char, extent: f64) -> BezPath {
    let outline = writing(font, character.encode_utf8(&mut [0; 4]), 1000.0);
    let bounds = outline.bounding_box();
    let scale = extent / bounds.width().max(bounds.height()).max(1.0);
    Affine::translate(-bounds.center().to_vec2()).then_scale(scale) * outline
}

struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to((ax, ay), (bx, by), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
