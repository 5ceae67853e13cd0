use janggi_records::Record;

/// Whatever can be read must be written so that it reads back whole, and with no warning.
pub fn survives(bytes: &[u8], keeps_place: bool, write: impl Fn(&Record) -> Vec<u8>) {
    janggi_records::read(bytes, |game| {
        let Ok(mut record) = game else { return };
        record.warnings.clear();
        assert_eq!(janggi_records::unpack(&janggi_records::pack(&record)).as_ref(), Ok(&record));
        janggi_records::pychess_refusal(&record);
        let mut again = Vec::new();
        janggi_records::read(&write(&record), |game| again.push(game.unwrap()));
        if !keeps_place {
            record.opens_at.clear();
        }
        assert_eq!(Vec::from_iter(again.into_iter().map(in_order)), [in_order(record)]);
    });
}

/// Formats have their own order for tags, and list the circles before the arrows.
fn in_order(mut record: Record) -> Record {
    record.tags.sort();
    for node in Vec::from_iter(record.tree.annotations().map(|(node, _)| node)) {
        record.tree.annotate(node, |it| it.shapes.sort_by_key(|it| !it.is_circle())).unwrap();
    }
    record
}
