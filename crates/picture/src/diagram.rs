//! A whole board, put together from the parts that the game shows as sprites.

use std::collections::HashMap;
use std::sync::Arc;

use vello_cpu::kurbo::{Affine, Rect, Vec2};
use vello_cpu::peniko::ImageSampler;
use vello_cpu::{Image, ImageSource, Pixmap};

use crate::art::canvas::{Canvas, rasterise};
use crate::art::colours::{PAPER, WHITE, WOOD, colour};
use crate::art::{self, Art, Finish, Picture, Style, in_units, shapes};
use crate::options::Notation;
use janggi_records::{Colour, NodeId, Record, Shape};
use janggi_rules::{Move, Point, Position, Side};

/// In board units. Like the cell, these are whole pixels at every quarter of a pixel to a unit.
const SIZE: Vec2 = Vec2::new(960.0, 992.0);
const FIRST_POINT: Vec2 = Vec2::new(96.0, 68.0);
/// The middle of the ranks' names, and the foot of the files'.
const NAMES: Vec2 = Vec2::new(20.0, 980.0);

/// What is on one board.
pub struct Diagram {
    pub position: Position,
    /// Each lies midway between two points, which may be the same.
    marks: Vec<(Mark, [Point; 2])>,
}

enum Mark {
    Art(Art),
    Beam,
    Shape(Colour),
}

impl Diagram {
    /// Only the pieces, and these arrows and circles.
    pub fn plain(position: Position, shapes: &[Shape]) -> Diagram {
        let marks = shapes.iter().map(|it| (Mark::Shape(it.colour), [it.from, it.to])).collect();
        Diagram { position, marks }
    }

    /// A node as the game shows it.
    pub fn of(record: &Record, node: NodeId) -> Diagram {
        let position = record.tree.position(node);
        let mut diagram = Diagram::plain(position, &record.tree.annotation(node).shapes);
        if let Some((_, mv)) = record.tree.link(node) {
            diagram.mark_last_move(mv);
        }
        if position.in_check() {
            let general = position.general(position.turn());
            diagram.mark_check(general, position.checkers(), position.legal_moves().is_empty());
        }
        if record.rules.bikjang(&position) {
            let [cho, han] = Side::ALL.map(|side| position.general(side));
            diagram.marks.push((Mark::Art(Art::Standoff(han.rank() - cho.rank())), [cho, han]));
        }
        diagram
    }

    pub fn mark_last_move(&mut self, mv: Move) {
        let marks = self.position.role_at(mv.to).map(|role| art::last_move(mv, role));
        self.marks.extend(marks.into_iter().flatten().map(|(art, at)| (Mark::Art(art), [at; 2])));
    }

    pub fn mark_check(&mut self, general: Point, by: impl Iterator<Item = Point>, is_mate: bool) {
        self.marks.push((Mark::Art(Art::Glow), [general; 2]));
        self.marks.extend(is_mate.then_some((Mark::Art(Art::MateStar), [general; 2])));
        self.marks.extend(by.map(|attacker| (Mark::Beam, [attacker, general])));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Ground,
    Lines,
    Art(Art),
    Shape([i8; 2], Colour),
}

impl Part {
    fn layer(self) -> f32 {
        match self {
            Part::Ground => 0.0,
            Part::Lines => Art::Palace([0, 0]).layer(),
            Part::Art(art) => art.layer(),
            Part::Shape(..) => f32::MAX,
        }
    }
}

/// A part's number among the `Painter`'s, and the pixel of its top left corner.
pub type Placed = (usize, Vec2);

/// Lays diagrams out at one size, and draws each of their parts only once.
pub struct Painter {
    /// Pixels to a board unit.
    unit: f64,
    style: Style,
    notation: Notation,
    has_grain: bool,
    numbers: HashMap<Part, usize>,
    pub parts: Vec<Canvas>,
}

impl Painter {
    pub fn new(unit: f64, style: Style, notation: Notation) -> Painter {
        let (numbers, parts) = Default::default();
        Painter { unit, style, notation, has_grain: false, numbers, parts }
    }

    /// The grain is pixels, so an SVG goes without. In a GIF it would use up the colours.
    pub fn with_grain(self) -> Painter {
        Painter { has_grain: self.style.finish == Finish::Wood, ..self }
    }

    /// In pixels.
    pub fn size(&self) -> Vec2 {
        (SIZE * self.unit).round()
    }

    pub fn rasterise(&mut self, diagram: &Diagram, bottom: Side) -> Picture {
        let placed = self.lay_out(diagram, bottom);
        self.rasterise_area(&placed, self.size().to_size().to_rect())
    }

    /// Only this area of the picture is right, and the picture ends where the area does. It is not
    /// moved to the corner, since edges would then be rounded differently.
    pub fn rasterise_area(&self, placed: &[Placed], area: Rect) -> Picture {
        let within = placed.iter().filter(|&&it| self.bounds(it).overlaps(area));
        let canvases: Vec<_> = within.map(|&(part, at)| (&self.parts[part], at)).collect();
        rasterise(Vec2::new(area.x1, area.y1), &canvases)
    }

    pub fn bounds(&self, (part, corner): Placed) -> Rect {
        self.parts[part].size.to_size().to_rect() + corner
    }

    /// In painting order.
    pub fn lay_out(&mut self, diagram: &Diagram, bottom: Side) -> Vec<Placed> {
        let on_screen = |point: Point| match bottom {
            Side::Cho => [point.file(), 9 - point.rank()],
            Side::Han => [8 - point.file(), point.rank()],
        };
        let unit = self.unit;
        let at = |point: Point| (FIRST_POINT + in_units(on_screen(point))) * unit;
        let mut centres = vec![(Part::Ground, self.size() / 2.0), (Part::Lines, self.size() / 2.0)];
        for ends in art::PALACES {
            let area = self.ruled(ends, false);
            let size = [area.width() as u32, area.height() as u32];
            centres.push((Part::Art(Art::Palace(size)), area.center().to_vec2()));
        }
        let in_digits = self.notation.counts_in_digits();
        // A sheet's boards are small.
        let height = (unit * if self.style.finish == Finish::Print { 27.0 } else { 22.0 }).round();
        let name = |text| Part::Art(Art::Coordinate(text, height as u16));
        for point in Point::all() {
            if point.file() == 0 {
                let text = art::rank_name(point.rank() as u8, in_digits);
                centres.push((name(text), Vec2::new(NAMES.x * unit, at(point).y)));
            }
            if point.rank() == 0 {
                let text = name(art::file_name(point.file() as u8, in_digits));
                let number = self.number(text);
                let middle = NAMES.y * unit - self.parts[number].size.y / 2.0;
                centres.push((text, Vec2::new(at(point).x, middle)));
            }
        }
        let pieces = diagram.position.pieces();
        centres.extend(pieces.map(|(point, piece)| (Part::Art(Art::Piece(piece)), at(point))));
        for (mark, [from, to]) in &diagram.marks {
            let span = [0, 1].map(|axis| on_screen(*to)[axis] - on_screen(*from)[axis]);
            let part = match *mark {
                Mark::Art(art) => Part::Art(art),
                Mark::Beam => Part::Art(Art::Beam(span)),
                Mark::Shape(colour) => Part::Shape(span, colour),
            };
            centres.push((part, at(*from).lerp(at(*to), 0.5)));
        }
        centres.sort_by(|(one, _), (other, _)| one.layer().total_cmp(&other.layer()));
        let place = |(part, centre): (Part, Vec2)| {
            let number = self.number(part);
            (number, (centre - self.parts[number].size / 2.0).round())
        };
        centres.into_iter().map(place).collect()
    }

    fn number(&mut self, part: Part) -> usize {
        if let Some(&number) = self.numbers.get(&part) {
            return number;
        }
        self.numbers.insert(part, self.parts.len());
        self.parts.push(match part {
            Part::Ground => self.ground(),
            Part::Lines => self.lines(),
            Part::Art(art) => art.draw(self.unit, self.style),
            Part::Shape(span, colour) => shapes::draw(span, colour, self.style, self.unit),
        });
        self.parts.len() - 1
    }

    fn ground(&self) -> Canvas {
        let size = self.size();
        let mut canvas = Canvas::new(size.x, size.y);
        if self.has_grain {
            let Picture { size: grain, rgba } = art::wood();
            let [width, height] = grain.map(|side| side as u16);
            let pixels = Pixmap::from_parts(bytemuck::pod_collect_to_vec(&rgba), width, height);
            let image = ImageSource::Pixmap(Arc::new(pixels));
            let area = Rect::new(0.0, 0.0, width.into(), height.into());
            canvas.view = Affine::scale_non_uniform(size.x / area.x1, size.y / area.y1);
            canvas.fill(&area, Image { image, sampler: ImageSampler::default() });
        } else {
            let plain = match self.style.finish {
                Finish::Wood => WOOD,
                Finish::HighContrast => PAPER,
                Finish::Print => WHITE,
            };
            canvas.fill(&size.to_size().to_rect(), colour(plain, 1.0));
        }
        canvas
    }

    fn lines(&self) -> Canvas {
        let mut canvas = Canvas::new(self.size().x, self.size().y);
        for (ends, is_border) in art::lines() {
            canvas.fill(&self.ruled(ends, is_border), colour(self.style.ink(), 1.0));
        }
        canvas
    }

    /// The whole pixels that lines cover, between two crossings and around them.
    fn ruled(&self, ends: [(u8, u8); 2], is_border: bool) -> Rect {
        let widths = art::line_widths(self.style, self.unit as f32);
        let width = f64::from(widths[usize::from(is_border)]);
        let [from, to] = ends.map(|(column, row)| {
            let crossing = (FIRST_POINT + in_units([column as i8, row as i8])) * self.unit;
            crossing.round() - Vec2::splat((width / 2.0).floor())
        });
        Rect::from_points(from.to_point(), (to + Vec2::splat(width)).to_point())
    }
}
