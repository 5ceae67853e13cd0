//! The steps of each job.

use super::worker::{Worker, export};
use super::{JobProgress, Library, LibraryJob, Update, import};

pub async fn run(job: LibraryJob, worker: &mut Worker, library: &Library) {
    let with_own_games = match job {
        LibraryJob::Refresh { with_own_games } => with_own_games,
        LibraryJob::Import(..) | LibraryJob::Export => {
            let is_export = matches!(job, LibraryJob::Export);
            library.report(JobProgress { is_export, games: 0, percent: 0 }).await;
            true
        }
        LibraryJob::DeleteGame(_) | LibraryJob::RemoveFile(_) => false,
    };
    worker.read_volumes(library).await;
    worker.read_saved(with_own_games, library).await;
    match job {
        LibraryJob::Refresh { .. } => {}
        LibraryJob::Import(number, files) => {
            let import = import::run(files, worker, library).await;
            worker.catalog(library);
            library.tell(Update::Imported(number, import));
        }
        LibraryJob::DeleteGame(id) => worker.delete_game(id, library).await,
        LibraryJob::RemoveFile(id) => worker.remove_file(id, library).await,
        LibraryJob::Export => export(&worker.catalog(library), library).await,
    }
    worker.catalog(library);
}
