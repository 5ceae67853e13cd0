use fastrand::Rng;
use janggi_records::{Edit, Nag, Record, Verdict, pack, unpack};
use janggi_rules::Move;

use super::random::{AWKWARD, random_node, random_shapes, random_study, random_text};

/// A line of the tree, which may go on with moves that it lacks, and may end in a wrong one.
fn random_line(record: &Record, rng: &mut Rng) -> Vec<Move> {
    let tree = &record.tree;
    let node = match rng.u8(..6) {
        0 => tree.main_end(),
        1 => tree.nearest(&record.moves()[..rng.usize(..=record.moves().len().min(1))]),
        _ => random_node(tree, rng),
    };
    let (mut line, mut position) = (tree.moves(node), tree.position(node));
    for _ in 0..rng.usize(..6).saturating_sub(3) {
        if let Some(mv) = rng.choice(position.legal_moves()) {
            position = position.play(mv).unwrap();
            line.push(mv);
        }
    }
    line.extend((rng.u8(..40) == 0).then(|| "a1i10".parse::<Move>().unwrap()));
    line
}

/// `earlier` are edits that undid others, which a friend may send late.
fn random_edit(record: &Record, earlier: &[Edit], rng: &mut Rng) -> Edit {
    let line = random_line(record, rng);
    let text = if rng.bool() { random_text(rng, AWKWARD) } else { String::new() };
    match rng.u8(..11) {
        0 => Edit::Delete(line),
        1 => Edit::Rank(line, rng.usize(..3)),
        2 => Edit::MainLine(line),
        3 => Edit::Note(line, text),
        4 => Edit::Nags(line, (0..rng.usize(..3)).map(|_| Nag(rng.u8(..))).collect()),
        5 => Edit::Shapes(line, random_shapes(rng)),
        6 => Edit::Tag(["Event", "White", "Site"][rng.usize(..3)].to_owned(), text),
        7 => Edit::Result(rng.bool().then_some(Verdict::Drawn)),
        8 | 9 if !earlier.is_empty() => earlier[rng.usize(..earlier.len())].clone(),
        _ => Edit::Add(line),
    }
}

/// As the player sees it: tags have no order, and a move's comments are one note.
fn seen(record: &Record) -> Record {
    let mut record = super::sorted(record.clone());
    record.tags.retain(|(_, value)| !value.is_empty());
    for node in Vec::from_iter(record.tree.annotations().map(|(node, _)| node)) {
        let note = Some(record.tree.annotation(node).note().trim().to_owned());
        record
            .tree
            .annotate(node, |it| it.comments = Vec::from_iter(note.filter(|it| !it.is_empty())))
            .unwrap();
    }
    record
}

#[test]
fn edits_are_undone_and_redone_exactly_and_a_refused_one_changes_nothing() {
    let (mut made, mut refused) = (0, 0);
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut record = random_study(rng, AWKWARD);
        let mut earlier = Vec::new();
        for _ in 0..30 {
            let edits =
                Vec::from_iter((0..rng.usize(1..3)).map(|_| random_edit(&record, &earlier, rng)));
            let before = record.clone();
            let Ok(undo) = record.edit(&edits) else {
                assert_eq!(record, before);
                refused += 1;
                continue;
            };
            made += 1;
            let mut undone = record.clone();
            let redo = undone.edit(&undo).unwrap();
            assert!(seen(&undone) == seen(&before), "seed {seed}: {edits:?} undone by {undo:?}");
            undone.edit(&redo).unwrap();
            assert!(seen(&undone) == seen(&record), "seed {seed}: {undo:?} redone by {redo:?}");
            assert_eq!(unpack(&pack(&record)).as_ref(), Ok(&record), "seed {seed}");
            earlier.extend(undo);
        }
    }
    assert!(made > 5000 && refused > 50, "{made} {refused}");
}
