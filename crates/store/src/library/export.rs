//! Writing everything to one file: PGN for other programs, or a backup.

use super::worker::{GAMES_AT_A_TIME, Worker};
use super::{Failure, JobKind, JobProgress, Library, Update};
use crate::backup::Writer;
use crate::formats::Kind;
use crate::storage::ROOT;
use janggi_records::{Format, Written};

/// `None` if it is stopped.
pub async fn pgn(library: &Library) -> Option<Update> {
    let catalog = library.catalog()?;
    let total = catalog.all().count();
    let mut file = Written { bytes: Vec::new(), lost: Vec::new() };
    for (games, entry) in catalog.all().enumerate() {
        let progress =
            JobProgress { kind: JobKind::Export, games, percent: (100 * games / total) as u8 };
        if games % GAMES_AT_A_TIME == 0 && !library.report(progress).await {
            return None;
        }
        match entry.record().map(|record| Format::Pgn.write(&record)) {
            Ok(written) => {
                file.bytes.extend(written.bytes);
                if file.lost.is_empty() {
                    file.lost = written.lost;
                }
            }
            Err(_) => library.tell(Update::Failed(Failure::Unreadable)),
        }
    }
    Some(Update::Exported(file))
}

/// It has what this window shows, whether or not that could be stored. `None` if it is stopped.
pub async fn backup(worker: &Worker, library: &Library) -> Option<Update> {
    let (store, mut writer) = (&library.store, Writer::new());
    for key in store.keys(ROOT) {
        let is_wanted = !matches!(Kind::of(&key), None | Some(Kind::Recent | Kind::Bookkeeping));
        if let Some(value) = store.get(&key).filter(|_| is_wanted) {
            writer.push(&key, Some(&value));
        }
    }
    let in_volumes: usize = worker.volumes.values().map(|volume| volume.entries.len()).sum();
    let (total, mut games) = (worker.saved.len() + in_volumes, 0);
    let mut report = async |more: usize| {
        games += more;
        let percent = (100 * games / total.max(1)) as u8;
        library.report(JobProgress { kind: JobKind::BackUp, games, percent }).await.then_some(())
    };
    for (key, game) in &worker.saved {
        writer.push(key, Some(&game.bytes));
        report(1).await?;
    }
    for (key, volume) in &worker.volumes {
        writer.push(key, Some(&volume.encode().1.into()));
        report(volume.entries.len()).await?;
    }
    if worker.is_incomplete || !store.has_read_root() {
        library.tell(Update::Failed(Failure::BackupIncomplete));
    }
    Some(Update::BackedUp(writer.finish()))
}
