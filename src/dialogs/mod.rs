//! What each dialog says and does. `dialog_queue` decides which is shown.

mod annotate;
mod backup;
mod editor;
mod export;
mod import;
mod notes;
mod opponent;
mod page;
mod pages;
mod questions;
mod room;
mod server;
mod settings;
mod sheet;
mod solve;
mod talk;
mod terms;
mod type_move;
mod web_view;

use bevy::prelude::*;

use super::dialog_queue::{Dialog, Dialogs};
use super::library::GameLibrary;
use super::locale::Words;
use super::phase::Show;
use super::platform::{Push, Quirks, Saves};
use super::room::CurrentRoom;
use super::rules::Rules;
use super::screens::review::tools::{IsExploring, Pane};
use super::settings::UserSettings;
use super::ui::{self, Layout, View};
use super::wording::explain_problem;
use janggi_activity::Study;
#[cfg(test)]
pub use room::{AdmitWatchers, ShareSeat};
use sheet::Sheet;

pub fn plugin(app: &mut App) {
    app.add_plugins((settings::plugin, terms::plugin, server::plugin, import::plugin))
        .add_plugins((export::plugin, type_move::plugin, room::plugin, talk::plugin))
        .add_plugins((notes::plugin, solve::plugin, editor::plugin, opponent::plugin))
        .add_systems(Update, describe.in_set(Show::Dialog));
}

fn describe(
    dialogs: Res<Dialogs>,
    rules: Res<Rules>,
    settings: Res<UserSettings>,
    room: Option<Res<CurrentRoom>>,
    (quirks, push): (Res<Quirks>, Res<Push>),
    (saves, library): (Res<Saves>, Res<GameLibrary>),
    writing: Option<Res<notes::Writing>>,
    is_exploring: Res<IsExploring>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Some(dialog) = dialogs.front() else { return };
    let (words, room, writing) = (&*words, room.as_deref(), writing.as_deref());
    let message = |title, detail| {
        Sheet::new(words.get(title)).detail(detail).dismissed_by(words.get("close"))
    };
    // Dialogs close with their screen, so these find what they are about.
    let nothing = || message("problem", String::new());
    let in_study = |sheet: &dyn Fn(&Study) -> Sheet| rules.as_study().map_or_else(nothing, sheet);
    let in_room = |sheet: &dyn Fn(&CurrentRoom) -> Sheet| room.map_or_else(nothing, sheet);
    let sheet = match dialog {
        Dialog::Rules => return pages::rules(words).show(&layout, words, &mut view),
        Dialog::Details => return pages::details(&rules, words).show(&layout, words, &mut view),
        Dialog::Language => settings::language(words),
        Dialog::Settings => settings::settings(&settings, words),
        Dialog::More => message("more", String::new()).buttons(view.folded.clone()),
        Dialog::RuleSet => terms::rule_set(&rules, words),
        Dialog::Handicap => terms::handicap(&rules, words),
        Dialog::Opponent => opponent::sheet(&settings, words),
        Dialog::Server => server::sheet(words),
        Dialog::Import => import::sheet(&quirks, words),
        Dialog::Export => export::sheet(&rules, &settings, &quirks, words),
        Dialog::AtRisk(risk) => backup::at_risk(*risk, &saves, &quirks, room, words),
        Dialog::CopyGames(text) if janggi_store::is_backup(text.as_bytes()) => {
            backup::copy(text, words)
        }
        Dialog::CopyGames(pgn) => export::copy_games(pgn, words),
        Dialog::BackedUp => {
            view.news = ["backup-detail", "backup-is-private"].map(|id| words.get(id)).join(" ");
            message("back-up", view.news.clone())
        }
        Dialog::Restored(restored) => {
            view.news = backup::restored(*restored, &saves, words);
            message("restore", view.news.clone())
        }
        Dialog::TypeMove => type_move::sheet(words),
        Dialog::Annotate => in_study(&|study| annotate::menu(study, words)),
        Dialog::Note(place) => in_study(&|study| notes::note(writing, study, place, words)),
        Dialog::Marks => in_study(&|study| annotate::marks(study, words)),
        Dialog::EditDetails => in_study(&|study| notes::details(writing, study, words)),
        Dialog::NotKept(dialog, cause) => notes::not_kept(dialog, *cause, words),
        Dialog::Analyse => {
            in_study(&|study| annotate::analysis_menu(study, Pane::of(study, &is_exploring), words))
        }
        Dialog::Solve => rules
            .as_study()
            .map_or_else(nothing, |study| solve::sheet(&rules, study, &settings, words, &mut view)),
        Dialog::Pieces => rules.as_editor().map_or_else(nothing, |it| editor::pieces(it, words)),
        Dialog::PlayFrom => editor::play_from(&settings, words),
        Dialog::Delete(id) => questions::delete(*id, words),
        Dialog::Question(question) => questions::about_game(*question, &rules, words),
        Dialog::LeaveRoom(then) => questions::leave_room(room, &quirks, then, words),
        Dialog::Room => in_room(&|room| room::menu(room, &push, words)),
        Dialog::Nickname => talk::name(["your-name", "your-name-detail"], words),
        Dialog::FriendsName => talk::name(["friends-name", "friends-name-detail"], words),
        Dialog::RemoveFriend => in_room(&|room| questions::remove_friend(room, words)),
        Dialog::WebView(invitation) => web_view::sheet(invitation, &settings, words),
        Dialog::Phrases => talk::phrases(room, &settings, words),
        Dialog::OtherDevice => match room.and_then(room::seat_link) {
            Some(link) => return room::show_other_device(&link, &layout, words, &mut view),
            None => message("other-device", words.get("link-awaits-server")),
        },
        Dialog::WatchLink => match room.and_then(room::watch_link) {
            Some(link) => return room::show_watch_link(&link, room, &layout, words, &mut view),
            None => message("watch-link", words.get("link-awaits-server")),
        },
        Dialog::MissedRequest => {
            view.news = words.get("missed-request-detail");
            message("missed-request", view.news.clone())
        }
        Dialog::SeatRequest(request) => {
            view.news = words.get("ask-give-seat");
            // The window may be behind another.
            view.status = Some(view.news.clone());
            in_room(&|room| room::seat_request(request, room.view.awaits_guest, words))
        }
        Dialog::OwnRoom(invitation) => room::own_room(invitation, words),
        Dialog::Replace(code, then) => questions::replace(*code, then, &rules, room, words),
        Dialog::BrokenGame(problem) => message("broken-game", explain_problem(problem, words)),
        Dialog::Warnings(all) => {
            return import::warnings(all, words).show(&layout, words, &mut view);
        }
        Dialog::RemoveFile(id) => {
            questions::remove_file(*id, &library.catalog().unwrap_or_default(), words)
        }
        Dialog::Unwritable(first) => message("export", export::unwritable(*first, words)),
        #[cfg(not(target_arch = "wasm32"))]
        Dialog::SavedToDownloads => message("export", words.get("saved-to-downloads")),
        Dialog::CopyByHand(text) => message("problem", words.get("problem-no-clipboard"))
            .item(ui::selectable(words.get("text-to-copy"), text.clone())),
        Dialog::Problem(id) => {
            view.news = words.get(id);
            message("problem", words.get(id))
        }
    };
    sheet.show(&layout, &mut view);
}
