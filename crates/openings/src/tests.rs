use super::Formation::*;
use super::*;
use janggi_rules::Arrangement::{self, *};
use janggi_rules::{Move, Point, Position};

const TSV: &str = include_str!("../../../assets/openings.tsv");

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn played(start: Position, moves: &[Move]) -> Opening {
    moves.iter().fold(start, |position, &mv| position.play(mv).unwrap());
    Opening::of(&start, moves)
}

/// Checks Cho's moves, their mirror, and both as Han would make them. The other side passes.
#[track_caller]
fn expect(arrangement: Arrangement, line: &str, formation: Option<Formation>) {
    let mirrored = match arrangement {
        Left => Right,
        Right => Left,
        symmetric => symmetric,
    };
    let mirror_line = moves(line).into_iter().map(key::mirror_move).collect();
    for (arrangement, line) in [(arrangement, moves(line)), (mirrored, mirror_line)] {
        let [cho_pass, han_pass] = moves("e2e2 e9e9")[..] else { unreachable!() };
        let turned = |point: Point| Point::new(8 - point.file(), 9 - point.rank()).unwrap();
        let as_han = |mv: &Move| [cho_pass, Move { from: turned(mv.from), to: turned(mv.to) }];
        let by_cho: Vec<Move> = line.iter().flat_map(|&mv| [mv, han_pass]).collect();
        let by_han: Vec<Move> = line.iter().flat_map(as_han).collect();
        let start = Position::start(arrangement, arrangement);
        assert_eq!(played(start, &by_cho).formations, [formation, None], "{line:?}");
        assert_eq!(played(start, &by_han).formations, [None, formation], "{line:?}");
    }
}

#[test]
fn each_formation_is_named_for_either_side_and_mirrored() {
    expect(Left, "c1d3 b3e3", Some(Gwima));
    expect(Inner, "b1c3 h1g3 e4d4 c3e4", Some(Wonangma));
    expect(Outer, "c1d3 g1f3", Some(Yanggwima));
    expect(Left, "c1d3 b1e3", Some(Myeonsang));
    expect(Outer, "c1d3 b1e3 g1f3", Some(Myeonsang));
    expect(Inner, "d1d2 f1f2 e2e1 c1f3 g1d3", Some(Yanggwisang));
}

#[test]
fn a_formation_needs_its_arrangement_its_own_pieces_and_to_come_early() {
    expect(Outer, "c1d3", None);
    expect(Inner, "b1c3 h1g3", None);
    // The outer horse, on the corner that the inner one would take.
    expect(Left, "h1g3 e4f4 g3e4 c4b4 e4c5 c5d3", None);
    let waits = "e2e2 ".repeat(11);
    expect(Left, &format!("{waits} c1d3"), Some(Gwima));
    expect(Left, &format!("{waits} e2e2 c1d3"), None);
    // It keeps its name when the horse goes on.
    expect(Left, "c1d3 d3e5", Some(Gwima));
    let ending = "3k5/9/9/9/9/9/9/9/9/1B2K4 w".parse().unwrap();
    assert_eq!(played(ending, &moves("b1e3")).formations, [None; 2]);
}

#[test]
fn two_gwima_are_paired_by_the_wings_of_their_outer_elephants() {
    let across: Position =
        "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w".parse().unwrap();
    assert_eq!(played(across, &moves("c1d3 g10f8")).pairing(), Some(Pairing::Matsang));
    assert_eq!(played(across, &moves("c1d3 a7a6")).pairing(), None);
    let same_wing = Position::start(Left, Right);
    assert_eq!(played(same_wing, &moves("c1d3 c10d8")).pairing(), Some(Pairing::Eotsang));
}

#[test]
fn every_row_of_the_book_is_found_from_its_position_and_from_the_mirror() {
    let book = Book::parse(TSV.as_bytes()).unwrap();
    for row in TSV.lines().skip(1) {
        let [fen, mv, games, cho, han] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let [games, cho, han] = [games, cho, han].map(|count| count.parse().unwrap());
        let (board, turn) = fen.split_once(' ').unwrap();
        let ranks: Vec<String> = board.split('/').map(|it| it.chars().rev().collect()).collect();
        let mirror = format!("{} {turn}", ranks.join("/"));
        let mv: Move = mv.parse().unwrap();
        for (fen, mv) in [(fen, mv), (&mirror, key::mirror_move(mv))] {
            let position: Position = fen.parse().unwrap();
            position.play(mv).unwrap();
            let tally = book.tally(&position);
            let mut found = tally.moves();
            found.retain(|&(listed, _)| listed == mv || tally.mirror_of(listed) == Some(mv));
            assert_eq!(found.len(), 1, "{row}");
            assert_eq!(found[0].1, Counts { games, won: [cho, han] }, "{row}");
        }
    }
}

#[test]
fn a_move_stands_for_its_mirror_only_in_a_symmetric_position() {
    let [left, right, centre] = moves("a4b4 i4h4 e4e5")[..] else { unreachable!() };
    for (arrangement, rows) in [(Inner, 2), (Left, 3)] {
        let mut tally = Tally::new(&Position::start(arrangement, Inner));
        [centre, left, right].into_iter().for_each(|mv| tally.add(mv, Counts::of_one(None)));
        assert_eq!(tally.moves().len(), rows);
        assert_eq!(tally.mirror_of(left), (rows == 2).then_some(right));
        assert_eq!(tally.mirror_of(centre), None);
    }
}

#[test]
fn a_damaged_book_is_refused() {
    for text in ["", "<html>\n<body>", &TSV[..1000], &TSV.replacen("7930", "7", 1)] {
        assert!(Book::parse(text.as_bytes()).is_none());
    }
}

#[test]
fn the_computers_table_of_arrangements_is_the_collections() {
    for (cho, han) in
        Arrangement::ALL.into_iter().flat_map(|cho| Arrangement::ALL.map(|han| (cho, han)))
    {
        let start = Position::start(cho, han);
        let games: u32 = Book::built_in().tally(&start).moves().iter().map(|it| it.1.games).sum();
        // A start that has a mirror shares its games with it.
        let halves = if key::of(&start) == key::of_mirror(&start) { 2 * games } else { games };
        assert_eq!(repertoire::STARTS[cho as usize][han as usize], halves, "{cho:?} {han:?}");
    }
}
