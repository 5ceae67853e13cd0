use janggi::records::{self, Record};

/// Whatever can be read must be written so that it reads back as the same game.
pub fn survives(bytes: &[u8], write: impl Fn(&Record) -> Vec<u8>) {
    records::read(bytes, |game| {
        let Ok(record) = game else { return };
        let mut again = Vec::new();
        records::read(&write(&record), |game| again.push(game.unwrap()));
        let essence = |record: &Record| (record.start(), record.moves().to_vec(), record.rules);
        assert_eq!(again.iter().map(essence).collect::<Vec<_>>(), [essence(&record)]);
    });
}
