//! The steps of each job.

use super::worker::{Worker, export};
use super::{Job, Library, Progress, Update, import};

pub async fn run(job: Job, worker: &mut Worker, library: &Library) {
    let with_own_games = match job {
        Job::Refresh { with_own_games } => with_own_games,
        Job::Import(..) | Job::Export => {
            let is_export = matches!(job, Job::Export);
            library.report(Progress { is_export, games: 0, percent: 0 }).await;
            true
        }
        Job::DeleteGame(_) | Job::RemoveFile(_) => false,
    };
    worker.read_volumes(library).await;
    worker.read_saved(with_own_games, library).await;
    match job {
        Job::Refresh { .. } => {}
        Job::Import(number, files) => {
            let import = import::run(files, worker, library).await;
            worker.catalog(library);
            library.tell(Update::Imported(number, import));
        }
        Job::DeleteGame(id) => worker.delete_game(id, library).await,
        Job::RemoveFile(id) => worker.remove_file(id, library).await,
        Job::Export => export(&worker.catalog(library), library).await,
    }
    worker.catalog(library);
}
