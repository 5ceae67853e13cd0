//! Some of the library's games: those just opened, those of one file, or those with a position.

use std::sync::Arc;

use super::parts::games::{self, GameWords, Listing};
use super::parts::page;
use crate::library::{GameLibrary, Imported};
use crate::opening::Importing;
use crate::saved_games::OpenGame;
use crate::screens::prelude::*;
use crate::wording::explain_problem;
use janggi_library::{Catalog, LibraryEntry, PositionQuery};
use janggi_store::{Finding, Import, ImportedGame};

const SEARCH: Field = Field::new("search");

#[derive(Event, Clone)]
pub enum ListGames {
    OfFile(u64),
    /// The one on the board, or its mirror. Back returns to the board.
    WithPosition,
}

/// By its place among all the games.
#[derive(Event, Clone)]
struct Open(usize);

enum Subject {
    Importing(u32),
    /// With how many games were new, whether it was stopped, and the file if there was only one.
    Imported {
        added: usize,
        was_stopped: bool,
        file: Option<u64>,
    },
    File(u64),
    Position(Position),
}

#[derive(Resource)]
struct Collection {
    subject: Subject,
    games: Vec<ImportedGame>,
    /// Of the games that are broken, and of those with warnings.
    trouble: [usize; 2],
    catalog: Arc<Catalog>,
    /// What `matches` answers, unless they are out of date.
    typed: Option<String>,
    /// The indices of the games that it finds. Those with a problem come first.
    matches: Vec<usize>,
}

impl Collection {
    fn new(subject: Subject) -> Collection {
        let (games, matches, catalog) = default();
        Collection { subject, games, trouble: [0; 2], catalog, typed: None, matches }
    }

    fn file(&self) -> Option<u64> {
        let id = match self.subject {
            Subject::File(id) | Subject::Imported { file: Some(id), .. } => id,
            _ => return None,
        };
        self.catalog.files.iter().any(|file| file.id == id).then_some(id)
    }

    fn follow(&mut self, catalog: Arc<Catalog>) {
        let listed = |file: Arc<str>, entries: &mut dyn Iterator<Item = &Arc<LibraryEntry>>| {
            let finding = |entry: &Arc<LibraryEntry>| Finding::Game(entry.clone(), Vec::new());
            let game = |(entry, number)| ImportedGame {
                file: file.clone(),
                number,
                finding: finding(entry),
            };
            entries.zip(1..).map(game).collect()
        };
        match self.subject {
            Subject::Importing(_) | Subject::Imported { .. } => {}
            Subject::File(id) => {
                let file = catalog.files.iter().find(|file| file.id == id);
                let games =
                    file.map(|file| listed(file.name.as_str().into(), &mut file.games.iter()));
                (self.games, self.typed) = (games.unwrap_or_default(), None);
            }
            Subject::Position(position) => {
                let target = PositionQuery::new(&position);
                self.games = listed(default(), &mut catalog.all().filter(|it| it.has(&target)));
                self.typed = None;
            }
        }
        self.catalog = catalog;
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(list_games)
        .add_observer(await_import)
        .add_observer(list_import)
        .add_observer(open)
        .add_systems(PreUpdate, forget.in_set(Think::Save));
    add_screen(app, Screen::Collection, (search, describe).chain());
}

fn show(subject: Subject, go: Go, drafts: &mut Drafts, commands: &mut Commands) {
    drafts.edit(SEARCH).clear();
    commands.insert_resource(Collection::new(subject));
    commands.queue(|world: &mut World| world.resource_mut::<Scrolls>().forget("collection"));
    commands.trigger(go);
}

fn list_games(
    list: On<ListGames>,
    rules: Res<Rules>,
    mut drafts: ResMut<Drafts>,
    mut commands: Commands,
) {
    let subject = match *list {
        ListGames::OfFile(id) => Subject::File(id),
        ListGames::WithPosition => Subject::Position(*rules.shown().position()),
    };
    show(subject, Go::Over(Screen::Collection), &mut drafts, &mut commands);
}

fn await_import(importing: On<Importing>, mut drafts: ResMut<Drafts>, mut commands: Commands) {
    let go = Go::To(Screen::Collection).anyway();
    show(Subject::Importing(importing.0), go, &mut drafts, &mut commands);
}

fn list_import(
    mut imported: On<Imported>,
    collection: Option<ResMut<Collection>>,
    mut commands: Commands,
) {
    let Imported(number, import) = imported.event_mut();
    let Import { games, added, was_stopped, file } = std::mem::take(import);
    let count = |is_counted: fn(&Finding) -> bool| {
        games.iter().filter(|it| is_counted(&it.finding)).count()
    };
    let broken = count(|finding| !matches!(finding, Finding::Game(..)));
    let doubtful = count(Finding::has_problem) - broken;
    match collection
        .filter(|it| matches!(it.subject, Subject::Importing(awaited) if awaited == *number))
    {
        Some(mut collection) => {
            let subject = Subject::Imported { added, was_stopped, file };
            *collection =
                Collection { games, trouble: [broken, doubtful], ..Collection::new(subject) };
        }
        // The player has gone elsewhere, and would not see them listed.
        None if games.len() > 1 && broken + doubtful > 0 => {
            commands.trigger(Dialog::Problem("problem-import-incomplete"));
        }
        None => {}
    }
}

/// Lets go of what no screen shows any more.
fn forget(history: Res<History>, mut commands: Commands) {
    if history.is_changed() && !history.holds(Screen::Collection) {
        commands.remove_resource::<Collection>();
    }
}

fn open(open: On<Open>, collection: If<Res<Collection>>, mut commands: Commands) {
    let position = if let Subject::Position(it) = collection.subject { Some(it) } else { None };
    match collection.games.get(open.0).map(|game| game.finding.clone()) {
        Some(Finding::Game(entry, warnings)) => {
            commands.trigger(OpenGame::of_entry(entry, warnings, position))
        }
        Some(Finding::Broken(problem)) => commands.trigger(Dialog::BrokenGame(problem)),
        Some(Finding::NoGames(id)) => commands.trigger(Dialog::Problem(id)),
        None => {}
    }
}

/// A number also finds the game that has it in its file.
fn search(
    mut collection: If<ResMut<Collection>>,
    library: Res<GameLibrary>,
    drafts: Res<Drafts>,
    mut game_words: GameWords,
) {
    if let Some(catalog) = library.catalog().filter(|it| !Arc::ptr_eq(it, &collection.catalog)) {
        collection.follow(catalog);
    }
    let Collection { games, typed, matches, .. } = &mut **collection;
    let now = drafts.get(SEARCH);
    if typed.as_deref() != Some(now) {
        let (query, number) = (game_words.query(now), now.trim().parse());
        let is_match = |game: &ImportedGame| match &game.finding {
            _ if query.is_empty() || number == Ok(game.number) => true,
            Finding::Game(entry, _) => query.finds(entry),
            Finding::Broken(_) | Finding::NoGames(_) => false,
        };
        let found = (0..games.len()).filter(|&index| is_match(&games[index]));
        let (doubtful, sound): (Vec<_>, Vec<_>) =
            found.partition(|&it| games[it].finding.has_problem());
        *matches = [doubtful, sound].concat();
        *typed = Some(now.to_owned());
    }
}

fn describe(
    collection: If<Res<Collection>>,
    library: Res<GameLibrary>,
    mut game_words: GameWords,
    mut ui: Ui,
) {
    let mut top = vec![heading(&collection, &library, &mut game_words, &mut ui)];
    let Collection { subject, games, matches, typed, .. } = &**collection;
    let has_files =
        games.first().zip(games.last()).is_some_and(|(a, b)| !Arc::ptr_eq(&a.file, &b.file));
    let size = games::row_size(&ui.layout);
    let rows = ui.scrolls.rows(("collection", typed), (matches.len(), None), size, &ui.layout);
    if !matches!(subject, Subject::Importing(_)) {
        let id = if has_files || matches!(subject, Subject::Position(_)) {
            "search-among"
        } else {
            "search"
        };
        let hint = ui.with(id, &[("count", &games.len().to_string())]);
        top.push(SEARCH.node(hint, None).default_focus(matches.is_empty()));
    }
    top.push(if matches.is_empty() {
        let id = if library.is_busy() { "library-loading" } else { "no-match" };
        games::placeholder(Vec::new(), ui.get(id))
    } else {
        rows.clone().list(matches[rows.range].iter().map(|&index| {
            let game = &games[index];
            let tint = if game.finding.has_problem() { Tint::Warning } else { Tint::Text };
            let listing = describe_game(game, has_files, &collection, &mut game_words, &ui);
            listing.node(index, tint, Open(index), &ui).default_focus(index == matches[0])
        }))
    });
    ui.view.title = ui.get("game-records");
    ui.view.show_page(ui.layout.page(page::NARROW), column(top));
}

fn heading(
    collection: &Collection,
    library: &GameLibrary,
    game_words: &mut GameWords,
    ui: &mut Ui,
) -> Node {
    let title = match collection.subject {
        Subject::Importing(_) => {
            ui.view.news = ui.get("library-loading");
            let progress = library.progress().map(|progress| games::progress(progress, ui));
            return progress.unwrap_or_default();
        }
        Subject::Imported { added, was_stopped, .. } => {
            let [broken, doubtful] = collection.trouble;
            let known = collection.games.len() - added - broken;
            let counts =
                [("new", added), ("known", known), ("broken", broken), ("doubtful", doubtful)];
            let counts = counts.into_iter().filter(|&(_, count)| count > 0).map(|(kind, count)| {
                ui.with(&format!("imported-{kind}"), &[("count", &count.to_string())])
            });
            let stopped = was_stopped.then(|| ui.get("imported-stopped"));
            ui.view.news = stopped.into_iter().chain(counts).collect::<Vec<_>>().join(" · ");
            caption(ui.view.news.clone())
        }
        Subject::File(_) => {
            let name = collection.games.first().map(|game| wording::file_title(&game.file, ui));
            ui.view.news = name.unwrap_or_else(|| ui.get("game-records"));
            game_words.fonts.want_for([&ui.view.news]);
            excerpt(strong(&ui.view.news, BODY, Tint::Text))
        }
        Subject::Position(_) => {
            ui.view.news = ui.get("games-with-position");
            caption(ui.view.news.clone())
        }
    };
    let remove = collection.file().map(|id| ui.button("remove-file", Dialog::RemoveFile(id)));
    let heading = row([title].into_iter().chain(remove.map(|it| it.tool().natural())));
    scroll("heading", (), heading)
}

fn describe_game(
    game: &ImportedGame,
    names_file: bool,
    collection: &Collection,
    game_words: &mut GameWords,
    words: &Words,
) -> Listing {
    let file = wording::file_title(&game.file, words);
    game_words.fonts.want_for([&file]);
    let mut listing = match &game.finding {
        Finding::NoGames(id) => return Listing::of_icon("not-saved", file, words.get(id)),
        Finding::Broken(problem) => {
            game_words.fonts.want_for([&problem.quote]);
            Listing::of_icon("not-saved", words.get("broken-game"), explain_problem(problem, words))
        }
        Finding::Game(entry, warnings) => {
            // It may have been changed since it was imported.
            let catalog = &collection.catalog;
            let changed = catalog.saved.iter().map(|it| &it.entry).find(|it| it.id == entry.id);
            let listing = game_words.describe(changed.unwrap_or(entry), catalog);
            game_words.fonts.want_for(warnings.first().map(|warning| &warning.quote));
            let warning = warnings.first().map(|warning| explain_problem(warning, words));
            Listing { detail: warning.unwrap_or(listing.detail), ..listing }
        }
    };
    if names_file && game.finding.has_problem() {
        listing.detail = format!("{file} · {}", listing.detail);
    }
    Listing { title: format!("{}. {}", game.number, listing.title), ..listing }
}
