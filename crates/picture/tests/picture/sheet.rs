use super::*;
use janggi_picture::{Error, MAX_POSITIONS, Notation};
use janggi_records::GameTree;

fn problem(text: &str, moves: usize) -> Record {
    let mut record = game(text);
    record.opens_at.truncate(moves);
    record
}

fn sheet(options: Options, records: &[Record]) -> String {
    String::from_utf8(make(Format::Html, options, records)).unwrap()
}

/// The text of each element of this name. The body is also well-formed XML.
fn texts(html: &str, name: &str) -> Vec<String> {
    let body = &html[html.find("<body>").unwrap()..html.find("</html>").unwrap()];
    let body = body.replacen("<body>", "<body xmlns:xlink=\"x\">", 1);
    let document = roxmltree::Document::parse(&body).unwrap();
    let elements = document.descendants().filter(|it| it.has_tag_name(name));
    let text = |element: roxmltree::Node| -> String {
        element.descendants().filter(|it| it.is_text()).filter_map(|it| it.text()).collect()
    };
    elements.map(|it| text(it).split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

const LESSON: &str = "1. a1a2 f10f9 2. a2d2 e9f10 {Find the mate.} 3. d2d10! {The guard is gone.} \
    (3. d2d9? {Too slow.} f9e9)";

#[test]
fn six_go_on_a_page_and_the_answers_come_last() {
    let records: Vec<_> = (0..7).map(|index| problem(LESSON, 3 + index % 2)).collect();
    let html = sheet(Options::default(), &records);
    let pages: Vec<_> = html.split("<section").skip(1).collect();
    assert_eq!(
        pages.iter().map(|it| it.matches("<figure>").count()).collect::<Vec<_>>(),
        [6, 1, 0]
    );
    assert_eq!(texts(&html, "figcaption")[5..], ["6 Cho to move", "7 Han to move"]);
    assert_eq!(texts(&html, "p")[..2], ["", "Find the mate."]);
    let answers = texts(&html, "div");
    assert_eq!(answers.len(), 7);
    assert_eq!(answers[1], "1. Rxd10# ! The guard is gone. (1. Rd9 ? Too slow. 2. Afe9)");
    assert!(pages[..2].iter().all(|page| !page.contains("guard") && !page.contains("d10")));
}

#[test]
fn it_is_black_and_white_and_needs_no_other_file() {
    let html = sheet(Options::default(), &[problem("{[%csl Ra7][%cal Ba7a6]} 1. c4c5", 0)]);
    let colours: Vec<_> = html.split("=\"#").skip(1).filter(|it| !it.starts_with('p')).collect();
    assert!(colours.len() > 50);
    assert!(colours.iter().all(|it| it.starts_with("000000") || it.starts_with("ffffff")));
    assert!(!["url(", "src=", "://", "<script", "<link"].iter().any(|it| html.contains(it)));
}

#[test]
fn only_arrows_and_circles_that_give_nothing_away_are_drawn() {
    let parts = |shapes: &str| {
        let record = problem(&format!("{{{shapes}}} 1. b1c3 a7a6"), 0);
        sheet(Options::default(), &[record]).matches("<use").count()
    };
    let plain = parts("");
    for telling in ["[%cal Gb1c3]", "[%cal Gh1g3]", "[%cal Ra7a6]", "[%csl Gb1]", "[%csl Gc3]"] {
        assert_eq!(parts(telling), plain, "{telling}");
    }
    for harmless in ["[%cal Ri7i6]", "[%csl Re7]"] {
        assert_eq!(parts(harmless), plain + 1, "{harmless}");
    }
}

#[test]
fn with_no_line_the_arrow_is_the_answer() {
    let html = sheet(Options::default(), &[game("1. a4a5 {[%cal Ga7b7]}"), game("1. a4a5")]);
    assert_eq!(texts(&html, "div"), ["a7→b7", "No answer is given."]);
}

#[test]
fn it_is_in_the_players_language_and_notation() {
    let mut record = problem("1. b1c3 e9e9", 0);
    record.tags.push(("Stipulation".into(), "#2".into()));
    let options =
        Options { language: "ja".into(), notation: Notation::Korean, ..Options::default() };
    let html = sheet(options, &[record]);
    assert!(html.contains("<html lang=\"ja\">"));
    assert_eq!(texts(&html, "figure"), ["1 楚の手番 3手詰"]);
    assert_eq!(texts(&html, "div"), ["1. 02馬83 2. パス"]);
}

#[test]
fn the_title_and_the_notes_stay_text() {
    let mut record = problem("1. a4a5", 0);
    let text = format!("{HOSTILE}\0\u{1b}\u{85}\u{ffff}");
    for node in [GameTree::ROOT, record.tree.main_end()] {
        record.tree.annotate(node, |it| it.comments.push(text.clone())).unwrap();
    }
    record.tags.push(("Stipulation".into(), format!("#{HOSTILE}")));
    let options = Options { title: text.clone(), language: text, ..Options::default() };
    let html = sheet(options, &[record]);
    assert_eq!(texts(&html, "h1"), [HOSTILE; 2]);
    assert_eq!(texts(&html, "p"), [HOSTILE]);
    assert_eq!(texts(&html, "div"), [format!("1. Pa5 {HOSTILE}")]);
    assert!(!html.contains("<script") && !html.contains("<img") && html.contains("lang=\"en\""));
}

#[test]
fn a_note_too_long_for_its_place_is_given_whole_with_the_answer() {
    let note = "장기 ".repeat(200) + "끝";
    let html = sheet(Options::default(), &[problem(&format!("{{{note}}} 1. a4a5"), 0)]);
    let question = &texts(&html, "p")[0];
    assert!(question.ends_with('…') && note.starts_with(question.trim_end_matches('…')));
    assert_eq!(texts(&html, "div"), [format!("{note} 1. Pa5")]);
}

#[test]
fn a_long_line_is_cut_and_too_many_positions_are_refused() {
    let html = sheet(Options::default(), &[problem(&"e2e2 e9e9 ".repeat(20), 0)]);
    assert!(texts(&html, "div")[0].ends_with("23. Pass 24. Pass …"));
    let records = vec![game("1. a4a5"); MAX_POSITIONS + 1];
    let job = Job { format: Format::Html, options: Options::default(), records };
    assert!(matches!(job.run(), Err(Error::TooManyPositions)));
}
