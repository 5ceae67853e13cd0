//! A line of moves as a looping GIF. All frames share one palette, and each holds only what changed.

use std::collections::{BTreeMap, HashMap};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::art::Picture;
use crate::diagram::{Diagram, Painter};
use crate::job::Options;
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
    let mut shown = None;
    for node in record.tree.path(end) {
        let picture = painter.rasterise(&Diagram::of(record, node), options.bottom(Side::Cho));
        let delay = match record.tree.annotation(node).shapes[..] {
            _ if node == end => LAST_DELAY,
            [] => PLAIN_DELAY,
            _ => ARROWS_DELAY,
        };
        encoder.write_frame(&Frame { delay, ..changes(shown.as_ref(), &picture, &mut palette) })?;
        shown = Some(picture);
    }
    encoder.into_inner()
}

fn pixels(picture: &Picture) -> &[Pixel] {
    picture.rgba.as_chunks().0
}

/// The smallest rectangle around what differs.
fn changes(before: Option<&Picture>, after: &Picture, palette: &mut Palette) -> Frame<'static> {
    let ([width, height], new) = (after.size, pixels(after));
    let old = before.map(pixels);
    let differs = |index: usize| old.is_none_or(|old| old[index] != new[index]);
    let (mut left, mut top, mut right, mut bottom) = (width - 1, height - 1, 0, 0);
    for index in (0..new.len()).filter(|&index| differs(index)) {
        let (x, y) = (index % width, index / width);
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
    }
    // A frame cannot be empty.
    let (left, top) = (left.min(right), top.min(bottom));
    let indices = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * width + x));
    let entry = |index| if differs(index) { palette.entry(new[index]) } else { UNCHANGED };
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        buffer: indices.map(entry).collect(),
        dispose: DisposalMethod::Keep,
        transparent: old.map(|_| UNCHANGED),
        ..Frame::default()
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
