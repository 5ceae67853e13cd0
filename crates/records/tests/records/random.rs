//! Seeded games and studies.

use fastrand::Rng;
use janggi_records::{Annotation, Colour, GameTree, Nag, NodeId, Record, Shape, Verdict};
use janggi_rules::{Arrangement, Point, Position, RuleSet, Side};

pub fn wander(mut record: Record, length: usize, rng: &mut Rng) -> Record {
    for _ in 0..length {
        if let Some(mv) = rng.choice(record.end().legal_moves()) {
            record.push(mv).unwrap();
        }
    }
    record
}

/// Random moves pay no heed to our endings.
pub fn random_game(rng: &mut Rng) -> Record {
    let mut start =
        Position::start(Arrangement::ALL[rng.usize(..4)], Arrangement::ALL[rng.usize(..4)]);
    if rng.bool() {
        start = *wander(Record::new(start), rng.usize(..150), rng).end();
    }
    let mut record = wander(Record::new(start), rng.usize(..450), rng);
    record.rules = *rng.choice(RuleSet::ALL).unwrap();
    record.result =
        [None, Some(Verdict::Drawn), Some(Verdict::Won(Side::Cho)), Some(Verdict::Won(Side::Han))]
            [rng.usize(..4)];
    record
}

/// Pieces of text that mean something in one format or another.
#[rustfmt::skip]
pub const AWKWARD: &[&str] = &[
    "똠", "金", "a\\b", "\\", "\"q\"", "“", "1. 79졸78", "(", ")", ";", "[참고]", "1-0", "{", "}", "[", "]",
    "[%cal Ga1a2]", "[%clk 0:01:00]", "[%", "%", "$1", "\n", "\n\n", "\r", "\t", " ", "  ", "😀", "é",
    "汉", "\n[대회명 \"나\"]\n", "\n[Event \"x\"]\n", "\n%", "&#123;", "&", "#", "\u{1112}\u{1161}",
    "\0", "\u{1a}", "\u{feff}", "\u{fffd}", "\u{f902}", "[%janggi ", "상차림: 마상상마", "#game=", "\"]", "?",
];

pub fn random_text(rng: &mut Rng, pieces: &[&str]) -> String {
    (0..rng.usize(1..6)).map(|_| pieces[rng.usize(..pieces.len())]).collect()
}

pub fn random_node(tree: &GameTree, rng: &mut Rng) -> NodeId {
    tree.subtree(GameTree::ROOT).nth(rng.usize(..=tree.move_count())).unwrap()
}

/// Circles come first, as they do after an edit.
pub fn random_shapes(rng: &mut Rng) -> Vec<Shape> {
    let point = |rng: &mut Rng| Point::new(rng.i8(0..9), rng.i8(0..10)).unwrap();
    let mut shapes = Vec::from_iter((0..rng.usize(..4)).map(|_| {
        let (from, colour) = (point(rng), Colour::ALL[rng.usize(..4)]);
        Shape { from, to: if rng.bool() { from } else { point(rng) }, colour }
    }));
    shapes.sort_by_key(|shape| !shape.is_circle());
    shapes
}

/// A game with side lines, some past its last move, and with all that can be said about a move.
pub fn random_study(rng: &mut Rng, pieces: &[&str]) -> Record {
    let game = random_game(rng);
    let mut record = Record { tree: GameTree::new(game.start()), ..game };
    record = wander(record, rng.usize(..40), rng);
    let tree = &mut record.tree;
    for _ in 0..rng.usize(..12) {
        let mut node = if rng.u8(..5) == 0 { tree.main_end() } else { random_node(tree, rng) };
        for _ in 0..rng.usize(1..6) {
            let position = tree.position(node);
            if let Some(mv) = rng.choice(position.legal_moves()) {
                node = tree.play(node, &position, mv).unwrap();
            }
        }
    }
    for _ in 0..rng.usize(..8) {
        let node = if rng.u8(..5) == 0 { tree.main_end() } else { random_node(tree, rng) };
        let commands = ["clk 0:04:31", "eval -0.25", "emt 0:00:03"];
        let annotation = Annotation {
            comments: (0..rng.usize(..3)).map(|_| random_text(rng, pieces)).collect(),
            nags: (0..rng.usize(..3))
                .map(|_| Nag(if rng.bool() { rng.u8(1..7) } else { rng.u8(..) }))
                .collect(),
            shapes: random_shapes(rng),
            commands: (0..rng.usize(..3)).map(|_| commands[rng.usize(..3)].to_owned()).collect(),
        };
        tree.annotate(node, |it| *it = annotation).unwrap();
    }
    for name in ["Event", "White", "Date", "Annotator", "해설자"] {
        let value = random_text(rng, pieces).trim().to_owned();
        record.tags.extend(rng.bool().then(|| (name.to_owned(), value)));
    }
    record
}
