//! All that is kept on this device: its own games, studies and opened files, the newest first, and
//! after them the games of those files.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::collection::ListGames;
use super::editor::OpenEditor;
use super::parts::games::{self, GameWords};
use super::parts::list::{self, Pager};
use crate::action::UiAction;
use crate::dialog_queue::{Dialog, Risk};
use crate::library::{GameLibrary, LibraryAction};
use crate::locale::Words;
use crate::navigation::Screen;
use crate::palette::{ACCENT, MUTED, TEXT};
use crate::platform::{self, Quirks};
use crate::saved_games::{OpenGame, Saved};
use crate::ui::{
    BODY, Button, Drafts, Field, Layout, Look, Node, SMALL, View, excerpt, plain, row, strong, text,
};
use crate::wording::{self, kind_of_game};
use janggi_activity::GameState;
use janggi_library::{Catalog, ImportedFile, Query};
use janggi_rules::{Outcome, Side};
use janggi_store::{Removal, StoredGame};

const SEARCH: Field = Field::new("search-games");
/// From this width, the search field shares its row with the lesser buttons.
const WIDE: f32 = 540.0;

#[derive(Event, Clone, Debug)]
struct TurnPage(isize);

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
    /// It keeps its page while a game of the list is open.
    pager: Pager,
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

    fn find(&self, query: &Query, quirks: &Quirks) -> Vec<Row> {
        let (catalog, [saved, files, games]) = (&self.catalog, self.catalog.search(query));
        let saved = saved.into_iter().map(|it| (catalog.saved[it].saved, Row::Saved(it)));
        let files = files.into_iter().map(|index| (index, &catalog.files[index]));
        // One game stands for its file, unless the file is asked for.
        let files =
            files.filter(|(_, it)| it.games.len() > 1 || !it.is_complete || !query.is_empty());
        let mut dated: Vec<_> =
            saved.chain(files.map(|(index, it)| (it.added, Row::File(index)))).collect();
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
    app.init_resource::<MyGames>()
        .add_observer(|turn: On<TurnPage>, mut games: ResMut<MyGames>| games.pager.turn(turn.0))
        .add_systems(OnEnter(Screen::Start), forget);
    add_screen(app, Screen::MyGames, (search, describe).chain());
}

fn forget(mut games: ResMut<MyGames>, mut drafts: ResMut<Drafts>) {
    *games = default();
    drafts.edit(SEARCH).clear();
}

fn search(
    library: Res<GameLibrary>,
    drafts: Res<Drafts>,
    quirks: Res<Quirks>,
    layout: Res<Layout>,
    mut game_words: GameWords,
    mut games: ResMut<MyGames>,
) {
    let (typed, undoable) = (drafts.get(SEARCH), library.undoable());
    if games.typed != typed || games.undoable != undoable {
        (games.typed, games.undoable) = (typed.to_owned(), undoable);
        (games.rows, games.pager) = default();
    }
    if let Some(catalog) = library.catalog().filter(|it| !Arc::ptr_eq(it, &games.catalog)) {
        (games.catalog, games.rows) = (catalog, None);
    }
    if games.rows.is_none() || quirks.is_changed() {
        games.rows = Some(games.find(&game_words.query(typed), &quirks));
    }
    let is_stacked = games.has_games() && layout.page().width() < WIDE;
    let count = games.rows().len();
    games.pager.fit_under(if is_stacked { 3 } else { 2 }, count, &layout);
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
        let count =
            games.rows().iter().filter(|row| matches!(row, Row::Saved(_) | Row::Game(_))).count();
        view.news = words.with("search-found", &[("count", &count.to_string())]);
    }
    let open = Button::new(words.get("open"), Dialog::Import).look(Look::Primary).node();
    let heading = text(Align::Min, [strong(&view.news, 22.0, ACCENT)]);
    let mut top = vec![row([heading, open.width(130.0).default_focus(true)])];
    top.extend(tools(&games, &library, &layout, &words));

    let page = &games.rows()[games.pager.rows()];
    let first_game = page.iter().position(|row| !matches!(row, Row::Undo(_) | Row::Warning { .. }));
    let mut rows: Vec<Node> = (page.iter().enumerate())
        .map(|(index, it)| {
            entry(it, &games.catalog, &mut game_words, &words)
                .default_focus(Some(index) == first_game)
        })
        .collect();
    if games.rows().iter().all(|row| matches!(row, Row::Undo(_) | Row::Warning { .. })) {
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
    let export =
        games.has_games().then(|| Button::new(words.get("export-all"), LibraryAction::ExportAll));
    let backup = [
        Button::new(words.get("back-up"), LibraryAction::BackUp),
        Button::upload(words.get("restore"), words.get("backups")),
    ];
    let buttons = match library.progress() {
        Some(progress) => games::progress(progress, words),
        None => row([edit].into_iter().chain(export).chain(backup).map(Button::node)),
    };
    let field = games.has_games().then(|| SEARCH.node(words.get("search-games"), None));
    let rows = field.into_iter().chain([buttons]);
    if layout.page().width() < WIDE { rows.collect() } else { vec![row(rows)] }
}

fn entry(row: &Row, catalog: &Catalog, game_words: &mut GameWords, words: &Words) -> Node {
    let ([title, detail], colour, action) = match *row {
        Row::Undo(ref removal) => return undo(removal, game_words, words),
        Row::Warning { expires } => {
            let title = if expires { "games-expire" } else { "may-be-erased" };
            let lines = [title, "games-expire-detail"].map(|id| words.get(id));
            (lines, ACCENT, Dialog::AtRisk(Risk::Erasure).into())
        }
        Row::Saved(index) => {
            let saved = &catalog.saved[index];
            let own = saved.is_played.then(|| StoredGame::decode(saved.entry.id, &saved.bytes));
            let own = own
                .and_then(Result::ok)
                .and_then(|it| Some(describe_game(it.play.as_ref()?, &it, words)));
            let lines = own.unwrap_or_else(|| game_words.describe(&saved.entry, catalog));
            (lines, TEXT, Saved::Review(saved.entry.id).into())
        }
        Row::Game(index) => {
            let entry = &catalog.games[index];
            let open = OpenGame::of_entry(entry.clone(), Vec::new(), None);
            (
                game_words.describe(entry, catalog),
                TEXT,
                UiAction::named(&format!("open {}", entry.id), open),
            )
        }
        Row::File(index) => {
            let file = &catalog.files[index];
            game_words.fonts.want_for([&file.name]);
            (describe_file(file, words), ACCENT, ListGames::OfFile(file.id).into())
        }
    };
    list::entry([strong(title, BODY, colour), plain(detail, SMALL, MUTED)], action)
}

fn undo(removal: &Removal, game_words: &mut GameWords, words: &Words) -> Node {
    let news = match removal {
        Removal::Game(_) => words.get("game-deleted"),
        Removal::File(_, name) => {
            words.with("file-removed", &[("name", &wording::file_title(name, words))])
        }
    };
    game_words.fonts.want_for([&news]);
    let undo = Button::new(words.get("undo"), LibraryAction::Undo).look(Look::Primary);
    row([excerpt(plain(news, BODY, TEXT)), undo.node().width(110.0)]).height(list::ROW_HEIGHT)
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

fn describe_game(state: &GameState, stored: &StoredGame, words: &Words) -> [String; 2] {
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
    [
        format!("{result} · {}", wording::length(game.moves().len(), words)),
        details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
    ]
}
