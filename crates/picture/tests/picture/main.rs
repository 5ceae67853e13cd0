//! Each kind of file, read back with a decoder or a parser.

mod animation;
mod sheet;
mod still;

use janggi_picture::{Format, Job, Options};
use janggi_records::{Reader, Record};
use janggi_rules::Point;

const HOSTILE: &str =
    "</title><script>alert(1)</script> <img src=x onerror='a'> \"q\" &amp; ]]> <!--";

/// A PGN game, which opens at its end.
fn game(text: &str) -> Record {
    let record = Reader::new(format!("[Event \"x\"]\n{text}").into()).next().unwrap().unwrap();
    Record { opens_at: record.moves().to_vec(), ..record }
}

fn make(format: Format, options: Options, records: &[Record]) -> Vec<u8> {
    let job = Job { format, options, records: records.to_vec() };
    // As the browser's worker gets it.
    Job::from_bytes(&job.to_bytes()).unwrap().run().unwrap()
}

#[derive(Clone, PartialEq)]
struct Image {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    /// This many board units right of a point and below it, with Cho at the bottom.
    fn near(&self, point: &str, [right, down]: [i32; 2]) -> [u8; 4] {
        let point: Point = point.parse().unwrap();
        let x = 96 + 100 * i32::from(point.file()) + right;
        let y = 68 + 92 * i32::from(9 - point.rank()) + down;
        let [x, y] = [x, y].map(|units| units as usize * self.width / 960);
        self.pixels[y * self.width + x]
    }

    /// How many pixels of the piece there are in this ink.
    fn ink(&self, point: &str, ink: [u8; 3]) -> usize {
        let around = (-20..20).flat_map(|x| (-20..20).map(move |y| [x, y]));
        around.filter(|&offset| is_close(self.near(point, offset), ink)).count()
    }
}

fn is_close(pixel: [u8; 4], colour: [u8; 3]) -> bool {
    (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) < 32)
}

const CHO: [u8; 3] = [0x0b, 0x5c, 0x73];
const HAN: [u8; 3] = [0xb3, 0x26, 0x1e];
const GREEN: [u8; 3] = [0x13, 0x8a, 0x2e];

#[test]
fn a_job_that_is_cut_short_or_has_no_record_is_refused() {
    let job =
        Job { format: Format::Png, options: Options::default(), records: vec![game("1. a4a5")] };
    let bytes = job.to_bytes();
    assert!((0..bytes.len()).all(|length| Job::from_bytes(&bytes[..length]).is_none()));
    assert!(Job { records: Vec::new(), ..job }.run().is_err());
}
