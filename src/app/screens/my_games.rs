//! The games that are kept on this device.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::parts::list::{self, Pager};
use crate::app::dialog_queue::{Dialog, Dialogs};
use crate::app::locale::Words;
use crate::app::navigation::Screen;
use crate::app::palette::{ACCENT, MUTED, TEXT};
use crate::app::phase::Show;
use crate::app::platform::{self, InstallPlace, Quirks, Saves, StorageChanged};
use crate::app::saved_games::{ExportAll, Saved};
use crate::app::ui::{BODY, Button, Layout, Look, Node, SMALL, View, plain, row, strong, text};
use crate::app::wording::{self, kind_of_game};
use crate::rules::{Outcome, Side};
use crate::store::StoredGame;

#[derive(Event, Clone, Debug)]
struct Turn(isize);

#[derive(Resource, Default)]
struct MyGames {
    /// The newest first.
    names: Vec<String>,
    /// It keeps its page while a game of the list is open.
    pager: Pager,
    /// Only the page on screen is read.
    shown: Vec<StoredGame>,
}

/// Beside the games, the list has one row about keeping them: a warning before them where the
/// browser erases them, and otherwise Export all after them.
impl MyGames {
    fn row_count(&self, quirks: &Quirks) -> usize {
        self.names.len() + usize::from(quirks.erases_unless_in.is_some() || !self.names.is_empty())
    }

    /// Those of `names` that are on this page.
    fn page(&self, quirks: &Quirks) -> Range<usize> {
        let (rows, before) = (self.pager.rows(), usize::from(quirks.erases_unless_in.is_some()));
        rows.start.saturating_sub(before)..rows.end.saturating_sub(before).min(self.names.len())
    }
}

pub fn plugin(app: &mut App) {
    let is_stale = on_message::<StorageChanged>.and_then(in_state(Screen::MyGames));
    app.init_resource::<MyGames>()
        .add_observer(|turn: On<Turn>, mut games: ResMut<MyGames>| games.pager.turn(turn.0))
        .add_systems(OnEnter(Screen::MyGames), list_names)
        .add_systems(OnEnter(Screen::Start), |mut games: ResMut<MyGames>| *games = default())
        .add_systems(Update, list_names.in_set(Show::Prepare).run_if(is_stale));
    add_screen(app, Screen::MyGames, (read_page, describe).chain());
}

fn list_names(saves: Res<Saves>, mut games: ResMut<MyGames>) {
    games.names = saves.game_names();
    games.shown.clear();
}

fn read_page(
    saves: Res<Saves>,
    layout: Res<Layout>,
    quirks: Res<Quirks>,
    mut games: ResMut<MyGames>,
    mut dialogs: ResMut<Dialogs>,
) {
    loop {
        let count = games.row_count(&quirks);
        games.pager.fit(count, &layout);
        let range = games.page(&quirks);
        let MyGames { names, shown, .. } = &mut *games;
        let page = &names[range.clone()];
        let kept = shown.iter().zip(page).take_while(|(game, name)| game.name == **name).count();
        shown.truncate(kept);
        let Some(name) = page.get(kept) else { return };
        let game = saves.game(name).unwrap_or_else(|_| {
            dialogs.report("problem-game-unreadable");
            None
        });
        match game {
            Some(game) => shown.push(game),
            None => {
                names.remove(range.start + kept);
            }
        }
    }
}

fn describe(
    games: Res<MyGames>,
    layout: Res<Layout>,
    quirks: Res<Quirks>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    view.news = words.get("my-games");
    let open = Button::new(words.get("open"), Dialog::Import).look(Look::Primary).node();
    let heading = text(Align::Min, [strong(&view.news, 22.0, ACCENT)]);
    let top = row([heading, open.width(130.0).default_focus(true)]);
    let entries = games.shown.iter().enumerate().map(|(index, stored)| {
        let [title, detail] = describe_game(stored, &words);
        let spans = [strong(title, BODY, TEXT), plain(detail, SMALL, MUTED)];
        list::entry(spans, Saved::Review(stored.name.clone())).default_focus(index == 0)
    });
    let mut rows: Vec<_> = entries.collect();
    if rows.len() < games.pager.rows().len() {
        match quirks.erases_unless_in {
            Some(place) => rows.insert(0, warning(place, &words)),
            None => rows.push(Button::new(words.get("export-all"), ExportAll).node()),
        }
    }
    if rows.is_empty() {
        rows.push(text(Align::Center, [plain(words.get("no-games"), BODY, MUTED)]).grow());
    }
    list::show(top, rows, &games.pager, |by| Turn(by).into(), &layout, &words, &mut view);
}

fn warning(place: InstallPlace, words: &Words) -> Node {
    let spans = [
        strong(words.get("games-expire"), BODY, ACCENT),
        plain(words.get("games-expire-detail"), SMALL, TEXT),
    ];
    list::entry(spans, Dialog::KeepGames(place))
}

fn describe_game(stored: &StoredGame, words: &Words) -> [String; 2] {
    let (game, players) = (stored.state.table.game(), stored.state.players);
    let result = match (game.outcome(), players.own_side()) {
        (None, _) => words.get("unfinished"),
        (Some(Outcome { winner: Some(winner), .. }), Some(own)) => {
            words.get(if winner == own { "you-won" } else { "you-lost" })
        }
        (Some(outcome), _) => wording::outcome(outcome, words),
    };
    let kind = kind_of_game(players.opponent(), players.own_side().unwrap_or(Side::Cho), words);
    [
        format!("{result} · {}", wording::length(game.moves().len(), words)),
        format!("{} · {kind}", platform::local_time(stored.saved)),
    ]
}
