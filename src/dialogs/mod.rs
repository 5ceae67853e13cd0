//! What each dialog says and does. `dialog_queue` decides which is shown.

mod annotate;
mod backup;
mod editor;
mod export;
mod import;
mod notes;
mod opponent;
mod pages;
mod pictures;
mod questions;
mod room;
mod server;
mod sets;
mod settings;
mod sheet;
mod sheet_positions;
mod solve;
mod talk;
mod terms;
mod type_move;
mod web_view;

use std::mem::{Discriminant, discriminant};
use std::time::Duration;

use bevy::window::RequestRedraw;

use crate::library::GameLibrary;
use crate::platform::SystemReducesMotion;
use crate::screens::prelude::*;
use crate::screens::review::tools::ChosenPane;
use crate::sets::Sets;
use crate::wording::explain_problem;
#[cfg(test)]
pub use room::{AdmitWatchers, ShareSeat};
use sheet::Sheet;

const SLIDE: Duration = Duration::from_millis(180);
/// So that the frame which opens a sheet already shows it.
const HEAD_START: Duration = Duration::from_millis(30);

pub fn plugin(app: &mut App) {
    app.add_plugins((settings::plugin, terms::plugin, server::plugin, import::plugin))
        .add_plugins((export::plugin, type_move::plugin, room::plugin, talk::plugin))
        .add_plugins((notes::plugin, solve::plugin, editor::plugin, opponent::plugin))
        .add_plugins((pictures::plugin, sheet_positions::plugin, sets::plugin))
        .add_systems(Update, slide.pipe(describe).in_set(Show::Dialog));
}

/// How far the dialog in front has yet to come in, from 1 to 0.
fn slide(
    (dialogs, time): (Res<Dialogs>, Res<Time<Real>>),
    (settings, system): (Res<UserSettings>, Res<SystemReducesMotion>),
    mut scrolls: ResMut<Scrolls>,
    mut shown: Local<(Option<Discriminant<Dialog>>, Duration)>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> f32 {
    let front = dialogs.front().map(discriminant);
    if shown.0 != front {
        *shown = (front, time.elapsed());
        scrolls.forget(sheet::SCROLL);
    }
    let done = (time.elapsed() - shown.1 + HEAD_START).div_duration_f32(SLIDE);
    if front.is_none() || done >= 1.0 || settings.reduces_motion(&system) {
        return 0.0;
    }
    redraw.write(RequestRedraw);
    (1.0 - done).powi(3)
}

fn describe(
    In(slide): In<f32>,
    dialogs: Res<Dialogs>,
    rules: Res<Rules>,
    settings: Res<UserSettings>,
    room: Option<Res<CurrentRoom>>,
    (quirks, push): (Res<Quirks>, Res<Push>),
    (saves, library, sets): (Res<Saves>, Res<GameLibrary>, Res<Sets>),
    writing: Option<Res<notes::Writing>>,
    (pane, controls): (Res<ChosenPane>, Res<Controls>),
    (subject, picture): (Option<Res<pictures::Subject>>, Res<platform::PictureState>),
    positions: Option<Res<sheet_positions::Positions>>,
    mut ui: Ui,
) {
    let Some(dialog) = dialogs.front() else { return };
    let (words, room, writing) = (&*ui, room.as_deref(), writing.as_deref());
    let message = |title, detail| Sheet::new(words.get(title)).detail(detail);
    let news = |title, detail: String| message(title, detail.clone()).announcing(detail);
    // Dialogs close with their screen, so these find what they are about.
    let nothing = || message("problem", String::new());
    let in_study = |sheet: &dyn Fn(&Study) -> Sheet| rules.as_study().map_or_else(nothing, sheet);
    let in_room = |sheet: &dyn Fn(&CurrentRoom) -> Sheet| room.map_or_else(nothing, sheet);
    let sheet = match dialog {
        Dialog::Rules => pages::rules(&ui),
        Dialog::Details => in_study(&|study| pages::details(study, words)),
        Dialog::Language => settings::language(words),
        Dialog::Settings => settings::settings(&settings, words),
        Dialog::More => message("more", String::new())
            .menu(ui.view.tools.iter().skip(controls.tools_shown).cloned()),
        Dialog::RuleSet => terms::rule_set(&rules, words),
        Dialog::Handicap => terms::handicap(&rules, words),
        Dialog::Opponent => opponent::sheet(&settings, words),
        Dialog::Server => server::sheet(words),
        Dialog::Import => import::sheet(&quirks, words),
        Dialog::Export => export::sheet(&rules, &settings, &quirks, words),
        Dialog::Picture => {
            subject.map_or_else(nothing, |it| pictures::sheet(&it, *picture, &quirks, words))
        }
        Dialog::SheetPositions => {
            positions.map_or_else(nothing, |it| sheet_positions::sheet(&it, words))
        }
        Dialog::AtRisk(risk) => backup::at_risk(*risk, &saves, &quirks, room, words),
        Dialog::CopyGames(text) if janggi_store::is_backup(text.as_bytes()) => {
            backup::copy(text, words)
        }
        Dialog::CopyGames(pgn) => export::copy_games(pgn, words),
        Dialog::BackedUp => news(
            "back-up",
            ["backup-detail", "backup-is-private"].map(|id| words.get(id)).join(" "),
        ),
        Dialog::Restored(it) => news("restore", backup::restored(*it, &saves, words)),
        Dialog::TypeMove => type_move::sheet(words),
        Dialog::Annotate => in_study(&|study| annotate::menu(study, words)),
        Dialog::Note(place) => in_study(&|study| notes::note(writing, study, place, words)),
        Dialog::Marks => in_study(&|study| annotate::marks(study, words)),
        Dialog::EditDetails => in_study(&|study| notes::details(writing, study, words)),
        Dialog::Set(it) => sets::sheet(it, &sets, &rules, (&settings, &quirks), words),
        Dialog::NotKept(dialog, cause) => notes::not_kept(dialog, *cause, words),
        Dialog::Analyse => in_study(&|study| annotate::analysis_menu(study, pane.of(study), words)),
        Dialog::Solve => in_study(&|study| solve::sheet(&rules, study, &settings, &ui)),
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
            Some(link) => room::other_device(link, words),
            None => message("other-device", words.get("link-awaits-server")),
        },
        Dialog::WatchLink => match room.and_then(room::watch_link) {
            Some(link) => room::watchers(link, room, words),
            None => message("watch-link", words.get("link-awaits-server")),
        },
        Dialog::MissedRequest => news("missed-request", words.get("missed-request-detail")),
        Dialog::SeatRequest(request) => {
            in_room(&|room| room::seat_request(request, room.view.awaits_guest, words))
        }
        Dialog::OwnRoom(invitation) => room::own_room(invitation, words),
        Dialog::Replace(code, then) => questions::replace(*code, then, &rules, room, words),
        Dialog::BrokenGame(problem) => message("broken-game", explain_problem(problem, words)),
        Dialog::Warnings(all) => import::warnings(all, words),
        Dialog::RemoveFile(id) => {
            questions::remove_file(*id, &library.catalog().unwrap_or_default(), words)
        }
        Dialog::Unwritable(first) => message("export", export::unwritable(*first, words)),
        #[cfg(not(target_arch = "wasm32"))]
        Dialog::SavedToDownloads => message("export", words.get("saved-to-downloads")),
        Dialog::CopyByHand(text) => message("problem", words.get("copy-by-hand"))
            .items([selectable(words.get("text-to-copy"), text.clone())]),
        Dialog::Problem(id) => news("problem", words.get(id)),
    };
    // The window may be behind another.
    if matches!(dialog, Dialog::SeatRequest(_)) {
        ui.view.status = Some(ui.get("ask-give-seat"));
    }
    sheet.show(slide, &mut ui);
}
