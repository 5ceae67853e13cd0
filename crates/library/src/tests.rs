use super::*;
use janggi_openings::{Counts, Formation, Tally, key};
use janggi_records::{Colour, Edit, Format, GameTree, Nag, Reader, Record, Shape, Verdict, tag};
use janggi_rules::{Arrangement, Move, Position, Side};

/// Of files with these names and texts, read back from their volumes.
fn catalog(files: &[(&str, &str)]) -> Catalog {
    let starts = &mut SharedStarts::default();
    let mut volumes = Vec::new();
    for (id, &(name, text)) in (0..).zip(files) {
        let entry =
            |record: Record| LibraryEntry::new(fingerprint(&record), &record, starts).into();
        let entries = Reader::new(text.into()).map(Result::unwrap).map(entry).collect();
        let origin = Origin { id, name: name.to_owned(), added: 9 - id };
        let (_, bytes) = Volume { origin, part: 0, is_last: true, entries }.encode();
        volumes.push(Volume::decode(&bytes, starts).unwrap());
    }
    Catalog::new(Vec::new(), volumes.iter())
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

/// As the frozen volume has it.
fn study() -> Record {
    let mut record = Record::new(Position::start(Arrangement::Left, Arrangement::Left));
    let Move { from, to } = moves("a1a4")[0];
    let edits = [
        Edit::Tag(tag::CHO.to_owned(), "Kim".to_owned()),
        Edit::Tag(tag::HAN.to_owned(), "이몽룡".to_owned()),
        Edit::Result(Some(Verdict::Won(Side::Han))),
        Edit::MainLine(moves("c1d3 a7a6 a4a5 a6a5")),
        Edit::Note(moves("c1d3"), "귀마".to_owned()),
        Edit::Nags(moves("c1d3"), vec![Nag(1)]),
        Edit::Shapes(moves("a4b4"), vec![Shape { from, to, colour: Colour::Green }]),
    ];
    record.edit(&edits).unwrap();
    record
}

#[test]
fn the_games_of_a_version_1_volume_are_known_again() {
    let frozen = include_bytes!("../../../tests/fixtures/volume-v1.games");
    let volume = Volume::decode(frozen, &mut SharedStarts::default()).unwrap();
    let (entry, record) = (&volume.entries[0], study());
    assert_eq!((entry.id, entry.record().unwrap()), (fingerprint(&record), study()));
    let mut vocabulary = Vocabulary::default();
    vocabulary.add("귀마", Facet::Formation(Side::Cho, Formation::Gwima));
    assert!(Query::new("귀마 KIM", &vocabulary).finds(entry));
    let side_line = record.start().play(moves("a4b4")[0]).unwrap();
    assert!([side_line, *record.end()].iter().all(|it| entry.has(&PositionQuery::new(it))));
}

#[test]
fn games_that_differ_in_anything_are_not_taken_for_each_other() {
    let game = study();
    let edits = [
        Edit::Tag(tag::DATE.to_owned(), "2026.01.02".to_owned()),
        Edit::Result(None),
        Edit::Add(moves("i4h4")),
        Edit::MainLine(moves("a4b4")),
        Edit::Note(moves("c1d3"), "귀마!".to_owned()),
        Edit::Nags(moves("c1d3"), Vec::new()),
        Edit::Shapes(moves("a4b4"), Vec::new()),
    ];
    for edit in edits {
        let mut other = game.clone();
        other.edit(std::slice::from_ref(&edit)).unwrap();
        assert_ne!(fingerprint(&other), fingerprint(&game), "{edit:?}");
    }
}

#[test]
fn games_are_found_as_people_type_names_scores_and_files() {
    let first =
        "[White \"김 철수\"]\n[Black \"Lee Han-sol\"]\n[Date \"2021.01.05\"]\n1. a4a5 0-1\n\n";
    let second = "[White \"Park\"]\n[Black \"Choi\"]\n[Round \"7\"]\n1. a4a5 1-0\n\n";
    let third = "[White \"Park\"]\n[Round \"10\"]\n1. a4a5 *\n\n";
    let catalog = catalog(&[
        ("Spring_Cup 2024.pgn", &[first, second].concat()),
        ("winter.gib", &[second, third].concat()),
    ]);
    let mut vocabulary = Vocabulary::default();
    vocabulary.add("1-0", Facet::Result(Verdict::Won(Side::Cho)));
    vocabulary.add("0-1", Facet::Result(Verdict::Won(Side::Han)));
    for (queries, expected) in [
        (
            &["1-0", "1–0", "Park – Choi", "Park vs Choi", "park vs. choi", "Park-Choi"][..],
            &[1][..],
        ),
        (&["Park 대 Choi", "park v choi", "spring park", "winter choi"], &[1]),
        (&["0-1", "김철수", "김 철수", "leehansol", "Han Sol", "김철수 — Lee", "2021-01"], &[0]),
        (&["10"], &[2]),
        (&["spring", "ring cup", "springcup", "cup_2024", "2024.pgn"], &[0, 1]),
        (&["wint", ".gib"], &[1, 2]),
        (&["철수lee", "winter 김"], &[]),
    ] {
        for typed in queries {
            assert_eq!(catalog.search(&Query::new(typed, &vocabulary))[2], expected, "{typed}");
        }
    }
    assert_eq!(catalog.search(&Query::new("cup 2024", &vocabulary))[1], [0]);
}

#[test]
fn every_word_and_phrase_of_a_query_must_fit() {
    let drawn = "[White \"Cho Han-sol\"]\n[Event \"귀마 study day\"]\n[Date \"2026.01.02\"]\n1. a4a5 1/2-1/2";
    let study = String::from_utf8(Format::Pgn.write(&study()).bytes).unwrap();
    let catalog = catalog(&[("a", &format!("{study}[White \"Player\"]\n1. a4b4 1-0\n\n{drawn}"))]);
    let mut vocabulary = Vocabulary::default();
    for (side, won, gwima) in [(Side::Cho, "Cho wins", "초 귀마"), (Side::Han, "한 승", "한 귀마")]
    {
        vocabulary.add(won, Facet::Result(Verdict::Won(side)));
        [gwima, "귀마"]
            .iter()
            .for_each(|it| vocabulary.add(it, Facet::Formation(side, Formation::Gwima)));
    }
    for (typed, expected) in [
        ("  ", &[0, 1, 2][..]),
        ("귀마", &[0, 2]),
        ("초귀마", &[0]),
        ("한 귀마", &[]),
        ("CHO WINS", &[1]),
        ("cho", &[2]),
        ("몽룡, 한승", &[0]),
        ("몽룡 cho wins", &[]),
        ("2026-01", &[2]),
        ("2026/01/02 sol", &[2]),
    ] {
        let query = Query::new(typed, &vocabulary);
        let found: Vec<usize> = (0..3).filter(|&it| query.finds(&catalog.games[it])).collect();
        assert_eq!(found, expected, "{typed}");
    }
}

#[test]
fn a_name_is_found_in_whichever_form_it_was_written_and_typed() {
    let decomposed = "\u{1100}\u{1175}\u{1107}\u{1169}";
    let catalog = catalog(&[("a", "[White \"\u{f9e1} 기보\"]\n1. a4a5 *")]);
    for typed in ["\u{f9e1}", "\u{674e}", decomposed] {
        assert!(Query::new(typed, &Vocabulary::default()).finds(&catalog.games[0]), "{typed}");
    }
}

fn mirrored(position: &Position) -> Position {
    let fen = position.to_string();
    let (board, turn) = fen.split_once(' ').unwrap();
    let ranks: Vec<String> = board.split('/').map(|rank| rank.chars().rev().collect()).collect();
    format!("{} {turn}", ranks.join("/")).parse().unwrap()
}

/// The first moves come from few, so that games share positions and their mirrors.
fn random_game(random: &mut fastrand::Rng) -> Record {
    let [cho, han] = [(); 2].map(|()| Arrangement::ALL[random.usize(..4)]);
    let mut record = Record::new(Position::start(cho, han));
    record.result =
        [None, Some(Verdict::Won(Side::Cho)), Some(Verdict::Won(Side::Han))][random.usize(..3)];
    for ply in 0..random.usize(..120) {
        let (position, mut choices) = (*record.end(), record.end().legal_moves());
        let is_edge_soldier =
            |mv: &Move| mv.from.file() % 8 == 0 && [3, 6].contains(&mv.from.rank());
        let captures: Vec<Move> =
            choices.iter().copied().filter(|it| position.piece_at(it.to).is_some()).collect();
        if ply < 2 {
            choices.retain(is_edge_soldier);
        } else if !captures.is_empty() && random.bool() {
            choices = captures;
        }
        let Some(mv) = random.choice(choices) else { break };
        record.push(mv).unwrap();
    }
    if let Some(mv) = random.choice(record.start().legal_moves()).filter(|_| random.bool()) {
        record.edit(&[Edit::Add(vec![mv])]).unwrap();
    }
    record
}

#[test]
fn positions_and_their_moves_are_found_as_by_comparing_every_board() {
    let mut random = fastrand::Rng::with_seed(13);
    let text: Vec<u8> =
        (0..60).flat_map(|_| Format::Pgn.write(&random_game(&mut random)).bytes).collect();
    let catalog = catalog(&[("a", str::from_utf8(&text).unwrap())]);
    let games: Vec<Record> = catalog.all().map(|entry| entry.record().unwrap()).collect();
    let boards = |game: &Record| {
        game.tree.subtree(GameTree::ROOT).map(|it| game.tree.position(it)).collect()
    };
    let boards: Vec<Vec<Position>> = games.iter().map(boards).collect();
    let early = boards.iter().flat_map(|it| it.iter().take(3).chain(it.last()));
    let mut shared = 0;
    for position in early.chain(boards.iter().flatten().step_by(23)) {
        for position in [*position, mirrored(position)] {
            let (target, mirror) = (PositionQuery::new(&position), mirrored(&position));
            let mut tally = Tally::new(&position);
            for ((entry, game), boards) in catalog.all().zip(&games).zip(&boards) {
                let first = boards.iter().find(|&&it| it == position || it == mirror);
                assert_eq!(entry.has(&target), first.is_some(), "{position}");
                if first.is_some() {
                    let node = game.tree.find(&target.place_in(&game.tree).unwrap()).unwrap();
                    assert_eq!(Some(&game.tree.position(node)), first);
                    if let Some((before, mv)) =
                        game.steps().find(|it| it.0 == position || it.0 == mirror)
                    {
                        let mv = if before == position { mv } else { key::mirror_move(mv) };
                        tally.add(
                            mv,
                            Counts::of_one(game.result.and_then(janggi_records::Verdict::winner)),
                        );
                    }
                }
            }
            shared += usize::from(tally.moves().len() > 1);
            assert_eq!(catalog.tally(&position).moves(), tally.moves(), "{position}");
        }
    }
    assert!(shared > 100);
}
