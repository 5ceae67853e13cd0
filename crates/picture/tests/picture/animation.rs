use super::*;
use janggi_picture::{Error, MAX_ANIMATED_MOVES};
use janggi_records::{Colour, Shape};
use janggi_rules::Position;

/// What a viewer shows after each frame, and for how long.
fn watch(bytes: &[u8], mut shown: impl FnMut(&Image, u16)) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (720, 744));
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let mut screen = Image { width: 720, pixels: vec![[0; 4]; 720 * 744] };
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            if pixel[3] > 0 {
                screen.pixels[(top + index / width) * 720 + left + index % width] = *pixel;
            }
        }
        shown(&screen, frame.delay);
    }
}

fn frames(record: Record) -> Vec<(Image, u16)> {
    let mut frames = Vec::new();
    let bytes = make(Format::Gif, Options::default(), &[record]);
    watch(&bytes, |image, delay| frames.push((image.clone(), delay)));
    frames
}

#[test]
fn each_move_is_a_frame_with_its_own_arrows_and_the_last_stays_longest() {
    let frames = frames(game("1. b1c3 {[%cal Gh1h6]} a7a6 2. a4a5"));
    assert_eq!(frames.iter().map(|it| it.1).collect::<Vec<_>>(), [100, 200, 100, 400]);
    let each = |test: fn(&Image) -> bool| frames.iter().map(|it| test(&it.0)).collect::<Vec<_>>();
    assert_eq!(each(|it| it.ink("b1", CHO) > 100), [true, false, false, false]);
    assert_eq!(each(|it| it.ink("a6", HAN) > 100), [false, false, true, true]);
    assert_eq!(each(|it| is_close(it.near("h5", [5, 30]), GREEN)), [false, true, false, false]);
    assert_eq!(frames[3].0.near("d5", [50, 46]), [0xe4, 0xbb, 0x78, 0xff]);
}

#[test]
fn nothing_of_earlier_frames_is_left_behind() {
    let record = game("1. b1c3 {[%cal Gh1h6]} a7a6 2. a4a5 a6a5 3. a1a5 e9e9");
    let mut before = record.start();
    record.moves()[..5].iter().for_each(|&mv| before = before.after(mv));
    let mut short = Record { opens_at: record.moves()[5..].to_vec(), ..Record::new(before) };
    short.push(record.moves()[5]).unwrap();
    assert!(frames(record).pop() == frames(short).pop());
}

#[test]
fn a_side_line_is_followed_and_no_moves_are_one_frame() {
    let mut record = game("1. a4a5 (1. i4i5 i7i6) a7a6");
    record.opens_at = ["i4i5", "i7i6"].map(|it| it.parse().unwrap()).to_vec();
    let last = frames(record.clone()).pop().unwrap().0;
    assert!(last.ink("i6", HAN) > 100 && last.ink("a5", CHO) == 0);
    record.opens_at.clear();
    assert_eq!(frames(record).len(), 1);
}

#[test]
fn a_hundred_moves_with_an_arrow_on_each_are_under_two_megabytes() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut record = Record::new(Position::default());
    for colour in Colour::ALL.into_iter().cycle().take(100) {
        let mv = random.choice(record.end().legal_moves()).unwrap();
        record.push(mv).unwrap();
        let [from, to] = [(); 2].map(|()| Point::from_index(random.usize(..90)));
        let end = record.tree.main_end();
        record.tree.annotate(end, |it| it.shapes.push(Shape { from, to, colour })).unwrap();
        record.opens_at.push(mv);
    }
    let (bytes, mut count) = (make(Format::Gif, Options::default(), &[record]), 0);
    watch(&bytes, |_, _| count += 1);
    println!("{} bytes", bytes.len());
    assert!(count == 101 && bytes.len() < 2_000_000, "{count} {}", bytes.len());
}

#[test]
fn too_many_moves_are_refused() {
    let mut record = Record::new(Position::default());
    for _ in 0..=MAX_ANIMATED_MOVES {
        record.opens_at.push(record.end().pass());
        record.push(record.end().pass()).unwrap();
    }
    let mut job = Job { format: Format::Gif, options: Options::default(), records: vec![record] };
    assert!(matches!(job.run(), Err(Error::TooManyMoves)));
    job.records[0].opens_at.pop();
    assert!(job.check().is_ok());
}
