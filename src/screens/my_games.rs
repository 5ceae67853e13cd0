//! All that is kept on this device: its own games, studies and opened files, the newest first, and
//! after them the games of those files.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::collection::ListGames;
use super::editor::OpenEditor;
use super::parts::games::{self, GameWords};
use super::parts::list::{self, Pager};
use crate::action::UiAction;
use crate::dialog_queue::{Dialog, Dialogs};
use crate::library::{ExportAll, GameLibrary};
use crate::locale::Words;
use crate::navigation::Screen;
use crate::palette::{ACCENT, MUTED, TEXT};
use crate::phase::Show;
use crate::platform::{self, InstallPlace, Quirks, Saves, StorageChanged};
use crate::saved_games::Saved;
use crate::studies::OpenEntry;
use crate::ui::{
    BODY, Button, Drafts, Field, Layout, Look, Node, SMALL, View, plain, row, strong, text,
};
use crate::wording::{self, kind_of_game};
use janggi_library::{Catalog, Home, ImportedFile, LibraryEntry, LibraryJob, Query};
use janggi_rules::{Outcome, Side};
use janggi_store::{StoredGame, game_began, study_name};

const SEARCH: Field = Field::new("search-games");
/// From this width, the search field shares its row with the lesser buttons.
const WIDE: f32 = 540.0;

#[derive(Event, Clone, Debug)]
struct TurnPage(isize);

/// Those with a number are that item of the catalog.
#[derive(Clone)]
enum Row {
    /// The browser erases its games.
    Warning(InstallPlace),
    Own(String),
    Study(usize),
    File(usize),
    Game(usize),
}

#[derive(Resource, Default)]
struct MyGames {
    /// Of the own games, the newest first.
    names: Vec<String>,
    /// Only those that have been on screen are read. Each with whether it has notes.
    own_games: HashMap<String, (StoredGame, bool)>,
    catalog: Arc<Catalog>,
    typed: String,
    has_asked_for_own_games: bool,
    /// `None` once they are out of date.
    rows: Option<Vec<Row>>,
    /// It keeps its page while a game of the list is open.
    pager: Pager,
}

impl MyGames {
    fn has_games(&self) -> bool {
        !(self.names.is_empty() && self.catalog.studies.is_empty() && self.catalog.games.is_empty())
    }

    fn is_searching(&self) -> bool {
        !self.typed.trim().is_empty()
    }

    fn rows(&self) -> &[Row] {
        self.rows.as_deref().unwrap_or_default()
    }

    fn find(&self, query: &Query, quirks: &Quirks) -> Vec<Row> {
        let Catalog { own_games, studies, files, games } = &*self.catalog;
        let own: Vec<&String> = if query.is_empty() {
            self.names.iter().collect()
        } else {
            let found = own_games.iter().flatten().filter(|game| query.finds(&game.entry));
            found.filter_map(|game| game.entry.home.own_game()).collect()
        };
        let own = own.into_iter().map(|name| (game_began(name), Row::Own(name.clone())));
        let studies = studies.iter().enumerate().filter(|(_, it)| query.finds(&it.entry));
        // One game stands for its file, unless the file is asked for.
        let is_listed = |file: &ImportedFile| match query.is_empty() {
            true => file.games.len() > 1 || !file.is_complete,
            false => query.finds_name(&file.name),
        };
        let files = files.iter().enumerate().filter(|(_, file)| is_listed(file));
        let mut dated: Vec<(u64, Row)> = own
            .chain(studies.map(|(index, study)| (study.saved, Row::Study(index))))
            .chain(files.map(|(index, file)| (file.added, Row::File(index))))
            .collect();
        dated.sort_by_key(|&(time, _)| Reverse(time));
        let warning = quirks.erases_unless_in.filter(|_| query.is_empty()).map(Row::Warning);
        let games = (0..games.len()).filter(|&index| query.finds(&games[index])).map(Row::Game);
        warning.into_iter().chain(dated.into_iter().map(|(_, row)| row)).chain(games).collect()
    }
}

pub fn plugin(app: &mut App) {
    let is_stale = on_message::<StorageChanged>.and_then(in_state(Screen::MyGames));
    app.init_resource::<MyGames>()
        .add_observer(|turn: On<TurnPage>, mut games: ResMut<MyGames>| games.pager.turn(turn.0))
        .add_systems(OnEnter(Screen::MyGames), list_names)
        .add_systems(OnEnter(Screen::Start), forget)
        .add_systems(Update, list_names.in_set(Show::Prepare).run_if(is_stale));
    add_screen(app, Screen::MyGames, (search, read_page, describe).chain());
}

fn forget(mut games: ResMut<MyGames>, mut drafts: ResMut<Drafts>) {
    *games = default();
    drafts.edit(SEARCH).clear();
}

fn list_names(saves: Res<Saves>, mut games: ResMut<MyGames>) {
    games.names = saves.game_names();
    games.own_games.clear();
    games.rows = None;
}

fn search(
    library: Res<GameLibrary>,
    drafts: Res<Drafts>,
    quirks: Res<Quirks>,
    mut game_words: GameWords,
    mut games: ResMut<MyGames>,
) {
    if games.typed != drafts.get(SEARCH) {
        (games.typed, games.rows, games.pager) = (drafts.get(SEARCH).to_owned(), None, default());
    }
    if games.is_searching() && !std::mem::replace(&mut games.has_asked_for_own_games, true) {
        library.ask(LibraryJob::Refresh { with_own_games: true });
    }
    if let Some(catalog) = library.catalog().filter(|it| !Arc::ptr_eq(it, &games.catalog)) {
        (games.catalog, games.rows) = (catalog, None);
    }
    if games.rows.is_none() {
        games.rows = Some(games.find(&game_words.query(&games.typed), &quirks));
    }
}

fn read_page(
    saves: Res<Saves>,
    layout: Res<Layout>,
    mut games: ResMut<MyGames>,
    mut dialogs: ResMut<Dialogs>,
) {
    loop {
        let is_stacked = games.has_games() && layout.page().width() < WIDE;
        let MyGames { names, own_games, rows: Some(rows), pager, .. } = &mut *games else { return };
        pager.fit_under(if is_stacked { 3 } else { 2 }, rows.len(), &layout);
        let unread = pager.rows().find_map(|index| match &rows[index] {
            Row::Own(name) if !own_games.contains_key(name) => Some((index, name.clone())),
            _ => None,
        });
        let Some((index, name)) = unread else { return };
        let game = saves.game(&name).inspect_err(|_| dialogs.report("problem-game-unreadable"));
        if let Ok(Some(game)) = game {
            let has_notes = saves.revision(&study_name(&Home::OwnGame(name.clone()))).is_some();
            own_games.insert(name, (game, has_notes));
        } else {
            rows.remove(index);
            names.retain(|other| *other != name);
        }
    }
}

fn describe(
    games: Res<MyGames>,
    library: Res<GameLibrary>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut game_words: GameWords,
    mut view: ResMut<View>,
) {
    view.news = words.get("my-games");
    if games.is_searching() {
        let count = games.rows().iter().filter(|row| !matches!(row, Row::File(_))).count();
        view.news = words.with("search-found", &[("count", &count.to_string())]);
    }
    let open = Button::new(words.get("open"), Dialog::Import).look(Look::Primary).node();
    let heading = text(Align::Min, [strong(&view.news, 22.0, ACCENT)]);
    let mut top = vec![row([heading, open.width(130.0).default_focus(true)])];
    top.extend(tools(&games, &library, &layout, &words));

    let page = games.rows()[games.pager.rows()].iter().enumerate();
    let first_game =
        usize::from(matches!(games.rows().get(games.pager.rows().start), Some(Row::Warning(_))));
    let mut rows: Vec<Node> = page
        .map(|(index, it)| {
            entry(it, &games, &mut game_words, &words).default_focus(index == first_game)
        })
        .collect();
    if rows.is_empty() {
        rows.push(games::placeholder(words.get(match games.is_searching() {
            _ if library.is_busy() => "library-loading",
            true => "no-match",
            false => "no-games",
        })));
    }
    list::show(top, rows, &games.pager, |by| TurnPage(by).into(), &layout, &words, &mut view);
}

/// The rows between the heading and the list.
fn tools(games: &MyGames, library: &GameLibrary, layout: &Layout, words: &Words) -> Vec<Node> {
    let edit = Button::new(words.get("edit-position"), OpenEditor);
    let export = games.has_games().then(|| Button::new(words.get("export-all"), ExportAll));
    let buttons = match library.progress() {
        Some(progress) => games::progress(progress, words),
        None => row([edit].into_iter().chain(export).map(Button::node)),
    };
    let field = games.has_games().then(|| SEARCH.node(words.get("search-games"), None));
    let rows = field.into_iter().chain([buttons]);
    if layout.page().width() < WIDE { rows.collect() } else { vec![row(rows)] }
}

fn entry(row: &Row, games: &MyGames, game_words: &mut GameWords, words: &Words) -> Node {
    let mut of_library = |entry: &Arc<LibraryEntry>| {
        let name = format!("open {:?}", entry.home);
        let open = OpenEntry { entry: entry.clone(), warnings: Vec::new(), position: None };
        (game_words.describe(entry), TEXT, UiAction::named(&name, open))
    };
    let ([title, detail], colour, action) = match row {
        Row::Warning(place) => {
            let lines = ["games-expire", "games-expire-detail"].map(|id| words.get(id));
            (lines, ACCENT, Dialog::KeepGames(*place).into())
        }
        Row::Own(name) => {
            let (game, has_notes) = &games.own_games[name];
            (describe_game(game, *has_notes, words), TEXT, Saved::Review(name.clone()).into())
        }
        &Row::Study(index) => of_library(&games.catalog.studies[index].entry),
        &Row::Game(index) => of_library(&games.catalog.games[index]),
        &Row::File(index) => {
            let file = &games.catalog.files[index];
            game_words.fonts.want_for([&file.name]);
            (describe_file(file, words), ACCENT, ListGames::OfFile(file.id).into())
        }
    };
    list::entry([strong(title, BODY, colour), plain(detail, SMALL, MUTED)], action)
}

fn describe_file(file: &ImportedFile, words: &Words) -> [String; 2] {
    let size = words.with("file-detail", &[("count", &file.games.len().to_string())]);
    let state = if file.is_complete {
        platform::local_time(file.added)
    } else {
        words.get("file-incomplete")
    };
    [wording::file_title(&file.name, words), format!("{size} · {state}")]
}

fn describe_game(stored: &StoredGame, has_notes: bool, words: &Words) -> [String; 2] {
    let (game, players) = (stored.state.table.game(), stored.state.players);
    let result = match (game.outcome(), players.own_side()) {
        (None, _) => words.get("unfinished"),
        (Some(Outcome { winner: Some(winner), .. }), Some(own)) => {
            words.get(if winner == own { "you-won" } else { "you-lost" })
        }
        (Some(outcome), _) => wording::outcome(outcome, words),
    };
    let details = [
        Some(platform::local_time(stored.saved)),
        Some(kind_of_game(players.opponent(), players.own_side().unwrap_or(Side::Cho), words)),
        wording::formations(&game.positions()[0], game.moves(), words),
        has_notes.then(|| words.get("has-notes")),
    ];
    [
        format!("{result} · {}", wording::length(game.moves().len(), words)),
        details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
    ]
}
