//! One position, as PNG or SVG.

use crate::art::Picture;
use crate::diagram::{Diagram, Painter};
use crate::options::Options;
use crate::svg;
use janggi_records::Record;
use janggi_rules::Side;

/// It makes a PNG 1200 by 1240.
const UNIT: f64 = 1.25;

fn opening(record: &Record) -> Diagram {
    Diagram::of(record, record.tree.nearest(&record.opens_at))
}

/// What a PNG of the record holds, for a clipboard.
pub fn pixels(record: &Record, options: &Options) -> Picture {
    let mut painter = Painter::new(UNIT, options.style(), options.notation).with_grain();
    let mut picture = painter.rasterise(&opening(record), options.bottom(Side::Cho));
    // Stretching the grain leaves some of it all but opaque.
    picture.rgba.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = u8::MAX);
    picture
}

pub fn png(record: &Record, options: &Options) -> Result<Vec<u8>, png::EncodingError> {
    let Picture { size, rgba } = pixels(record, options);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size[0] as u32, size[1] as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    let rgb = rgba.as_chunks().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]);
    writer.write_image_data(&rgb.collect::<Vec<u8>>())?;
    writer.finish()?;
    Ok(bytes)
}

pub fn svg(record: &Record, options: &Options) -> String {
    let mut painter = Painter::new(1.0, options.style(), options.notation);
    let diagram = opening(record);
    let board = svg::uses(&painter.lay_out(&diagram, options.bottom(Side::Cho)));
    let (width, height) = painter.size().into();
    let title = svg::escaped(if options.title.is_empty() { "Janggi" } else { &options.title });
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\">\n\
         <title>{title}</title>\n<desc>{}</desc>\n{}{board}</svg>\n",
        diagram.position,
        svg::definitions(&painter.parts),
    )
}
