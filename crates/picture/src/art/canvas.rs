//! What is drawn on, its way to pixels, and glyph outlines from skrifa.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};
use vello_cpu::kurbo::{Affine, BezPath, Shape, Stroke, Vec2};
use vello_cpu::{PaintType, Pixmap, RenderContext, Resources};

const CURVE_TOLERANCE: f64 = 0.05;

/// sRGB pixels with straight alpha.
pub struct Picture {
    pub size: [usize; 2],
    pub rgba: Vec<u8>,
}

/// A path that is filled, or else stroked.
pub struct Figure {
    pub path: BezPath,
    pub stroke: Option<Stroke>,
    pub paint: PaintType,
}

/// Figures in painting order. vello_cpu makes pixels of them, and `svg.rs` writes them out.
pub struct Canvas {
    /// In whole pixels.
    pub size: Vec2,
    /// From the figures' units to pixels.
    pub view: Affine,
    pub figures: Vec<Figure>,
}

impl Canvas {
    /// A canvas in pixels, from its top left corner.
    pub fn new(width: f64, height: f64) -> Canvas {
        let size = Vec2::new(width.max(1.0), height.max(1.0));
        Canvas { size, view: Affine::IDENTITY, figures: Vec::new() }
    }

    /// A canvas in board units, from its centre, which lies between four pixels.
    pub fn centred(half_width: f64, half_height: f64, unit: f64) -> Canvas {
        let (x, y) = ((half_width * unit).ceil() + 1.0, (half_height * unit).ceil() + 1.0);
        let view = Affine::scale(unit).then_translate((x, y).into());
        Canvas { view, ..Canvas::new(2.0 * x, 2.0 * y) }
    }

    pub fn fill(&mut self, shape: &impl Shape, paint: impl Into<PaintType>) {
        self.add(shape.to_path(CURVE_TOLERANCE), None, paint.into());
    }

    pub fn stroke(&mut self, shape: &impl Shape, stroke: Stroke, paint: impl Into<PaintType>) {
        self.add(shape.to_path(CURVE_TOLERANCE), Some(stroke), paint.into());
    }

    fn add(&mut self, path: BezPath, stroke: Option<Stroke>, paint: PaintType) {
        self.figures.push(Figure { path, stroke, paint });
    }

    pub fn rasterise(&self) -> Picture {
        rasterise(self.size, &[(self, Vec2::ZERO)])
    }
}

/// Paints canvases over each other, each with its top left corner at a pixel.
pub fn rasterise(size: Vec2, canvases: &[(&Canvas, Vec2)]) -> Picture {
    let (width, height) = (size.x as u16, size.y as u16);
    let mut context = RenderContext::new(width, height);
    for &(canvas, corner) in canvases {
        context.set_transform(canvas.view.then_translate(corner));
        for Figure { path, stroke, paint } in &canvas.figures {
            context.set_paint(paint.clone());
            if let Some(stroke) = stroke {
                context.set_stroke(stroke.clone());
                context.stroke_path(path);
            } else {
                context.fill_path(path);
            }
        }
    }
    let mut pixmap = Pixmap::new(width, height);
    context.flush();
    context.render(&mut pixmap, &mut Resources::new());
    let rgba = bytemuck::cast_vec(pixmap.take_unpremultiplied());
    Picture { size: [width.into(), height.into()], rgba }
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
