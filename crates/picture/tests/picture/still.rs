use std::io::Cursor;

use super::*;
use janggi_picture::Notation;
use janggi_picture::art::{Finish, PieceSet};

fn png(options: Options, record: Record) -> Image {
    let bytes = make(Format::Png, options, &[record]);
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut rgb).unwrap();
    assert_eq!((info.width, info.height), (1200, 1240));
    let pixels = rgb.as_chunks().0.iter().map(|&[red, green, blue]| [red, green, blue, u8::MAX]);
    Image { width: 1200, pixels: pixels.collect() }
}

#[test]
fn a_png_has_the_pieces_the_last_move_and_the_arrows() {
    let image = png(Options::default(), game("1. b1c3 {[%cal Gh1h6][%csl Ga7]}"));
    assert!(image.ink("c3", CHO) > 150 && image.ink("b10", HAN) > 150);
    assert_eq!(image.ink("b1", CHO), 0);
    assert!(is_close(image.near("b1", [8, -8]), [0xff, 0xf6, 0xd0]), "where it came from");
    assert!(is_close(image.near("h5", [5, 30]), GREEN), "the arrow");
    assert!(is_close(image.near("a7", [33, 33]), GREEN), "the circle");
}

#[test]
fn it_shows_where_the_record_opens_from_either_side() {
    let mut record = game("1. a4a5 a7a6");
    record.opens_at.pop();
    let image = png(Options::default(), record.clone());
    assert!(image.ink("a5", CHO) > 150 && image.ink("a7", HAN) > 150);
    let flipped = png(Options { flipped: true, ..Options::default() }, record);
    assert!(flipped.ink("i6", CHO) > 150 && flipped.ink("i4", HAN) > 150);
}

#[test]
fn it_may_open_after_moves_that_the_tree_lacks() {
    let played = game("1. i4i5 i7i6");
    let tried = Record { opens_at: played.opens_at.clone(), ..game("1. a4a5") };
    let [played, tried] = [played, tried].map(|it| make(Format::Svg, Options::default(), &[it]));
    assert!(played == tried);
}

#[test]
fn check_glows() {
    let glow = |moves| png(Options::default(), game(moves)).near("f10", [20, -60]);
    assert!(glow("1. a1a2 f10f9 2. a2d2 e9f10")[1] > 160);
    assert!(glow("1. a1a2 f10f9 2. a2d2 e9f10 3. d2d10")[1] < 110);
}

#[test]
fn every_choice_gives_another_picture() {
    let usual = Options::default;
    let sets = [PieceSet::Traditional, PieceSet::Hanja, PieceSet::Hangul, PieceSet::Pictures];
    let choices = sets.map(|pieces| Options { pieces, ..usual() }).into_iter().chain([
        Options { finish: Finish::HighContrast, ..usual() },
        Options { notation: Notation::Korean, ..usual() },
    ]);
    let files: std::collections::HashSet<_> =
        choices.map(|options| make(Format::Svg, options, &[game("1. a4a5")])).collect();
    assert_eq!(files.len(), 6);
}

#[test]
fn an_svg_is_well_formed_and_its_title_stays_text() {
    let title = format!("{HOSTILE}\0\u{1}\u{1b}\u{7f}\u{ffff}\u{fffe} 金");
    let record = game("1. a1a2 f10f9 2. a2d2 e9f10 3. d2d10 {[%cal Rd10f10]}");
    let bytes = make(Format::Svg, Options { title, ..Options::default() }, &[record]);
    let document = roxmltree::Document::parse(str::from_utf8(&bytes).unwrap()).unwrap();
    let elements: Vec<_> = document.descendants().filter(|it| it.is_element()).collect();
    assert_eq!(elements[1].text(), Some(&*format!("{HOSTILE} 金")));
    let known = "svg title desc defs g path use linearGradient radialGradient stop";
    let ids: Vec<_> = elements.iter().filter_map(|it| it.attribute("id")).collect();
    for element in &elements {
        assert!(known.split(' ').any(|name| element.has_tag_name(name)), "{element:?}");
        for attribute in element.attributes() {
            let link = attribute.value().strip_prefix("url(#").map(|it| it.trim_end_matches(')'));
            let link =
                link.or(attribute.value().strip_prefix("#p").map(|_| &attribute.value()[1..]));
            assert!(link.is_none_or(|id| ids.contains(&id)), "{attribute:?}");
        }
    }
    // The ground, the lines, 2 palaces, 19 coordinates, 31 pieces, 3 marks of the move, 3 of mate
    // and the arrow.
    assert_eq!(elements.iter().filter(|it| it.has_tag_name("use")).count(), 61);
}
