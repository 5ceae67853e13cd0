//! All that is kept on this device: its own games, studies, sets and opened files, the newest first, and
//! after them the games of those files.

use std::cmp::Reverse;
use std::sync::Arc;

use super::collection::ListGames;
use super::editor::OpenEditor;
use super::parts::diagram::thumbnail;
use super::parts::games::{self, GameWords, Listing};
use super::parts::page;
use crate::dialog_queue::Risk;
use crate::library::{GameLibrary, LibraryAction};
use crate::saved_games::{OpenGame, Saved};
use crate::screens::prelude::*;
use crate::sets::{SetAction, Sets};
use crate::wording::{kind_of_game, player_name};
use janggi_activity::GameState;
use janggi_library::{Catalog, ImportedFile, Query};
use janggi_rules::Outcome;
use janggi_store::{Removal, StoredGame};

const SEARCH: Field = Field::new("search-games");

/// Those with a number are that item of the catalog.
#[derive(Clone)]
enum Row {
    /// What was removed last.
    Undo(Removal),
    /// The browser may erase its games, or is sure to after a week away.
    Warning {
        expires: bool,
    },
    Saved(usize),
    /// With its id, its name and its size.
    Set(u64, String, String),
    File(usize),
    Game(usize),
}

#[derive(Resource, Default)]
struct MyGames {
    catalog: Arc<Catalog>,
    typed: String,
    undoable: Option<Removal>,
    /// `None` once they are out of date.
    rows: Option<Vec<Row>>,
}

impl MyGames {
    fn has_games(&self) -> bool {
        self.catalog.all().next().is_some()
    }

    fn is_searching(&self) -> bool {
        !self.typed.trim().is_empty()
    }

    fn rows(&self) -> &[Row] {
        self.rows.as_deref().unwrap_or_default()
    }

    fn find(&self, query: &Query, sets: &Sets, quirks: &Quirks, words: &Words) -> Vec<Row> {
        let (catalog, [saved, files, games]) = (&self.catalog, self.catalog.search(query));
        let saved = saved.into_iter().map(|it| (catalog.saved[it].saved, Row::Saved(it)));
        let files = files.into_iter().map(|index| (index, &catalog.files[index]));
        // One game stands for its file, unless the file is asked for.
        let files =
            files.filter(|(_, it)| it.games.len() > 1 || !it.is_complete || !query.is_empty());
        let mut dated: Vec<_> =
            saved.chain(files.map(|(index, it)| (it.added, Row::File(index)))).collect();
        for set in sets.all.iter().filter(|set| query.finds_name(set.name())) {
            let row = Row::Set(set.id, set.name().clone(), wording::size_of_set(set, words));
            dated.insert(0, (set.saved, row));
        }
        dated.sort_by_key(|&(time, _)| Reverse(time));
        let warning = Row::Warning { expires: quirks.erases_unless_in.is_some() };
        let warning = Some(warning).filter(|_| quirks.may_erase() && query.is_empty());
        let notes = self.undoable.clone().map(Row::Undo).into_iter().chain(warning);
        notes
            .chain(dated.into_iter().map(|(_, row)| row))
            .chain(games.into_iter().map(Row::Game))
            .collect()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<MyGames>().add_systems(OnEnter(Screen::Start), forget);
    add_screen(app, Screen::MyGames, (search, describe).chain());
}

fn forget(mut games: ResMut<MyGames>, mut drafts: ResMut<Drafts>) {
    *games = default();
    drafts.edit(SEARCH).clear();
}

fn search(
    library: Res<GameLibrary>,
    drafts: Res<Drafts>,
    (sets, quirks, words): (Res<Sets>, Res<Quirks>, Res<Words>),
    mut game_words: GameWords,
    mut games: ResMut<MyGames>,
) {
    let (typed, undoable) = (drafts.get(SEARCH), library.undoable());
    if games.typed != typed || games.undoable != undoable {
        (games.typed, games.undoable) = (typed.to_owned(), undoable);
        games.rows = None;
    }
    if let Some(catalog) = library.catalog().filter(|it| !Arc::ptr_eq(it, &games.catalog)) {
        (games.catalog, games.rows) = (catalog, None);
    }
    if games.rows.is_none() || quirks.is_changed() || sets.is_changed() || words.is_changed() {
        games.rows = Some(games.find(&game_words.query(typed), &sets, &quirks, &words));
    }
}

fn describe(games: Res<MyGames>, library: Res<GameLibrary>, mut game_words: GameWords, mut ui: Ui) {
    ui.view.title = ui.get("my-games");
    ui.view.news = ui.view.title.clone();
    if games.is_searching() {
        let count =
            games.rows().iter().filter(|row| matches!(row, Row::Saved(_) | Row::Game(_))).count();
        ui.view.news = ui.with("search-found", &[("count", &count.to_string())]);
        ui.view.title = ui.view.news.clone();
    }
    let tools = match library.progress() {
        Some(progress) => games::progress(progress, &ui),
        None => tools(&games, &mut ui),
    };
    let field = games.has_games().then(|| SEARCH.node(ui.get("search-games"), None));
    let is_game = |row: &Row| !matches!(row, Row::Undo(_) | Row::Warning { .. });
    let first_game = games.rows().iter().position(is_game);
    let key = ("my games", (&games.typed, games.undoable.is_some()));
    let rows =
        ui.scrolls.rows(key, (games.rows().len(), None), games::row_size(&ui.layout), &ui.layout);
    let entries = rows.range.clone().map(|index| {
        let entry = entry(&games.rows()[index], index, &games.catalog, &mut game_words, &ui);
        entry.default_focus(Some(index) == first_game)
    });
    let list = match first_game {
        Some(_) => rows.list(entries),
        None => {
            let message = ui.get(match games.is_searching() {
                _ if library.is_busy() => "library-loading",
                true => "no-match",
                false => "no-games",
            });
            games::placeholder(entries.collect(), message)
        }
    };
    // A low window has no room for the tabs, and Back leads to them.
    let has_tabs = ui.layout.window.height() >= 400.0 * ui.layout.text_scale;
    let tabs = has_tabs.then(|| page::tab_bar(Screen::MyGames, &ui));
    let rows = [Some(tools), field, Some(list), tabs];
    ui.view.show_page(ui.layout.page(page::NARROW), column(rows).gap(GAP));
}

fn tools(games: &MyGames, ui: &mut Ui) -> Node {
    let buttons = [
        Some(ui.button("open", Dialog::Import).look(if games.has_games() {
            Look::Plain
        } else {
            Look::Primary
        })),
        Some(ui.button("edit-position", OpenEditor)),
        games.has_games().then(|| ui.button("export-all", LibraryAction::ExportAll)),
        Some(ui.button("back-up", LibraryAction::BackUp)),
        Some(ui.upload_button("restore", "backups")),
    ];
    tool_row(buttons.into_iter().flatten().collect(), Vec::new(), ui)
}

fn entry(
    row: &Row,
    key: usize,
    catalog: &Catalog,
    game_words: &mut GameWords,
    words: &Words,
) -> Node {
    let (listing, action): (Listing, UiAction) = match *row {
        Row::Undo(ref removal) => return undo(removal, game_words, words),
        Row::Warning { expires } => {
            let title = words.get(if expires { "games-expire" } else { "may-be-erased" });
            let listing =
                Listing::of_icon("may-be-erased", title, words.get("games-expire-detail"));
            return listing.node(key, Tint::Warning, Dialog::AtRisk(Risk::Erasure), words);
        }
        Row::Saved(index) => {
            let saved = &catalog.saved[index];
            let own = saved.is_played.then(|| StoredGame::decode(saved.entry.id, &saved.bytes));
            let own = own
                .and_then(Result::ok)
                .and_then(|it| Some(describe_game(it.play.as_ref()?, &it, words)));
            let listing = own.unwrap_or_else(|| game_words.describe(&saved.entry, catalog));
            (listing, Saved::Review(saved.entry.id).into())
        }
        Row::Game(index) => {
            let entry = &catalog.games[index];
            let open = OpenGame::of_entry(entry.clone(), Vec::new(), None);
            (game_words.describe(entry, catalog), open.into())
        }
        Row::Set(id, ref name, ref size) => {
            (Listing::of_icon("set", name.clone(), size.clone()), SetAction::Show(id).into())
        }
        Row::File(index) => {
            let file = &catalog.files[index];
            game_words.fonts.want_for([&file.name]);
            (describe_file(file, words), ListGames::OfFile(file.id).into())
        }
    };
    listing.node(key, Tint::Text, action, words)
}

fn undo(removal: &Removal, game_words: &mut GameWords, words: &Words) -> Node {
    let news = match removal {
        Removal::Game(_) => words.get("game-deleted"),
        Removal::File(_, name) => {
            words.with("file-removed", &[("name", &wording::file_title(name, words))])
        }
    };
    game_words.fonts.want_for([&news]);
    let undo = column([words.button("undo", LibraryAction::Undo).primary().node()]);
    row([excerpt(plain(news, BODY, Tint::Text)), undo.centred().natural()])
}

fn describe_file(file: &ImportedFile, words: &Words) -> Listing {
    let size = words.with("file-detail", &[("count", &file.games.len().to_string())]);
    let state = if file.is_complete {
        platform::local_time(file.added)
    } else {
        words.get("file-incomplete")
    };
    Listing::of_icon("file", wording::file_title(&file.name, words), format!("{size} · {state}"))
}

fn describe_game(state: &GameState, stored: &StoredGame, words: &Words) -> Listing {
    let (game, players) = (state.table.game(), state.players);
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
        stored.notes.as_ref().map(|_| words.get("has-notes")),
    ];
    let cho = players.own_side().map(|own| match own {
        Side::Cho => words.get("you"),
        Side::Han => player_name(players.opponent(), words).unwrap_or_else(|| words.get("friend")),
    });
    Listing {
        title: format!("{result} · {}", wording::length(game.moves().len(), words)),
        detail: details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        cho,
        picture: thumbnail(*game.position(), state.bottom),
    }
}
