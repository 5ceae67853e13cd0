//! A line of moves as a looping GIF. All frames share one palette, and each holds only what changed.

use std::collections::{BTreeMap, HashMap};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use vello_cpu::kurbo::Rect;

use crate::art::Picture;
use crate::diagram::{Diagram, Painter, Placed};
use crate::options::Options;
use janggi_records::{Colour, Record, Shape};
use janggi_rules::{Move, Point, Position, Side};

/// It makes a GIF 720 by 744.
const UNIT: f64 = 0.75;
/// In hundredths of a second. Arrows take longer to read.
const PLAIN_DELAY: u16 = 100;
const ARROWS_DELAY: u16 = 200;
const LAST_DELAY: u16 = 400;
/// The palette's last entry, which leaves the pixel of the frame before.
const UNCHANGED: u8 = 255;
/// So many of the commonest colours are kept exactly, since they fill whole areas.
const EXACT_COLOURS: usize = 31;

type Pixel = [u8; 4];

pub fn gif(record: &Record, options: &Options) -> Result<Vec<u8>, EncodingError> {
    let mut painter = Painter::new(UNIT, options.style(), options.notation);
    let mut palette = Palette::of(&painter.rasterise(&sampler(), Side::Cho));
    let (width, height) = (painter.size().x as u16, painter.size().y as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.table())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let end = record.tree.nearest(&record.opens_at);
    let mut screen = Screen { width: width.into(), pixels: Vec::new() };
    screen.pixels.resize(screen.width * usize::from(height), UNCHANGED);
    let mut before = Vec::new();
    for node in record.tree.path(end) {
        let after = painter.lay_out(&Diagram::of(record, node), options.bottom(Side::Cho));
        let area = changed_area(&painter, &before, &after);
        let picture = painter.rasterise_area(&after, area);
        let (left, top) = (area.x0 as u16, area.y0 as u16);
        encoder.write_frame(&Frame {
            left,
            top,
            width: area.width() as u16,
            height: area.height() as u16,
            buffer: screen.update(&picture, [left, top], &mut palette).into(),
            dispose: DisposalMethod::Keep,
            transparent: (!before.is_empty()).then_some(UNCHANGED),
            delay: match record.tree.annotation(node).shapes[..] {
                _ if node == end => LAST_DELAY,
                [] => PLAIN_DELAY,
                _ => ARROWS_DELAY,
            },
            ..Frame::default()
        })?;
        before = after;
    }
    encoder.into_inner()
}

fn pixels(picture: &Picture) -> &[Pixel] {
    picture.rgba.as_chunks().0
}

/// Around the parts that came or went. It is never empty, since a frame cannot be.
fn changed_area(painter: &Painter, before: &[Placed], after: &[Placed]) -> Rect {
    let changed = before.iter().chain(after).filter(|it| before.contains(it) != after.contains(it));
    let area = changed.map(|&it| painter.bounds(it)).reduce(|one, other| one.union(other));
    area.unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0)).intersect(painter.size().to_size().to_rect())
}

/// What a viewer shows, as entries of the palette.
struct Screen {
    width: usize,
    pixels: Vec<u8>,
}

impl Screen {
    /// Takes over a picture from this corner on, and gives the frame that does the same.
    fn update(&mut self, picture: &Picture, corner: [u16; 2], palette: &mut Palette) -> Vec<u8> {
        let [left, top] = corner.map(usize::from);
        let mut frame = Vec::new();
        let rows = self.pixels.chunks_mut(self.width);
        for (new, shown) in pixels(picture).chunks(picture.size[0]).zip(rows).skip(top) {
            let mut shown = shown[left..].iter_mut();
            for run in new[left..].chunk_by(|one, other| one == other) {
                let entry = palette.entry(run[0]);
                for old in shown.by_ref().take(run.len()) {
                    frame.push(if *old == entry { UNCHANGED } else { entry });
                    *old = entry;
                }
            }
        }
        frame
    }
}

/// A board with every colour that a frame can have, to choose the palette from.
fn sampler() -> Diagram {
    let point =
        |file: usize, rank: usize| Point::new(file as i8, rank as i8).expect("on the board");
    let shapes = Colour::ALL.into_iter().enumerate().flat_map(|(index, colour)| {
        let from = point(2 * index, 9);
        [from, point(2 * index, 0)].map(|to| Shape { from, to, colour })
    });
    let mut diagram = Diagram::plain(Position::default(), &shapes.collect::<Vec<_>>());
    diagram.mark_last_move(Move { from: point(8, 4), to: point(8, 3) });
    diagram.mark_last_move(Move { from: point(7, 4), to: point(7, 2) });
    diagram.mark_check(point(4, 1), [point(7, 7)].into_iter(), false);
    diagram.mark_check(point(4, 8), [point(1, 2)].into_iter(), true);
    diagram
}

struct Palette {
    colours: Vec<Pixel>,
    nearest: HashMap<Pixel, u8>,
}

impl Palette {
    fn of(picture: &Picture) -> Palette {
        let mut counts = BTreeMap::<Pixel, usize>::new();
        for run in pixels(picture).chunk_by(|one, other| one == other) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        let mut by_count = Vec::from_iter(counts);
        by_count.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        // The quantiser follows how often a colour comes, and would spend itself on the wood.
        let evened = by_count.iter().flat_map(|&(pixel, count)| pixel.repeat(count.min(30)));
        let blends = usize::from(UNCHANGED) - EXACT_COLOURS;
        let blends = NeuQuant::new(1, blends, &evened.collect::<Vec<_>>()).color_map_rgba();
        let exact = by_count.iter().take(EXACT_COLOURS).map(|&(pixel, _)| pixel);
        let colours = exact.chain(blends.as_chunks().0.iter().copied()).collect();
        Palette { colours, nearest: HashMap::new() }
    }

    /// Red, green and blue for each of 256 entries.
    fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> = self.colours.iter().flat_map(|it| &it[..3]).copied().collect();
        table.resize(3 * 256, 0);
        table
    }

    fn entry(&mut self, pixel: Pixel) -> u8 {
        *self.nearest.entry(pixel).or_insert_with(|| {
            let distance = |other: &Pixel| -> u32 {
                (0..3)
                    .map(|channel| u32::from(pixel[channel].abs_diff(other[channel])).pow(2))
                    .sum()
            };
            let entries = self.colours.iter().zip(0..=u8::MAX);
            entries.min_by_key(|(colour, _)| distance(colour)).map_or(0, |(_, entry)| entry)
        })
    }
}
