//! Creating or joining a room.

use bevy::prelude::*;
use bevy_egui::egui::Align;
use futures::channel::oneshot;

use super::add_screen;
use super::parts::{back_button, terms, welcome};
use crate::dialog_queue::{Dialog, Dialogs};
use crate::locale::Words;
use crate::navigation::Screen;
use crate::palette::{MUTED, TEXT};
use crate::platform::Networking;
use crate::room::{Enter, Watch};
use crate::rules::Rules;
use crate::settings::UserSettings;
use crate::ui::{
    Button, Drafts, Field, Layout, Look, SMALL, View, column, plain, row, strong, text,
};
use crate::wording::handicap_summary;
use janggi_online::{Invitation, LookupError, ServerUrl, Terms, WatchLink};

const CODE: Field = Field { takes_digits: true, ..Field::new("code") };

#[derive(Event, Clone, Debug)]
struct Join;

/// Asks the server about a room that nobody has, so that the menu can say if it is of no use.
#[derive(Resource, Default)]
struct Probe {
    server: Option<ServerUrl>,
    awaited: Option<oneshot::Receiver<Option<LookupError>>>,
    error: Option<LookupError>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Probe>()
        .add_observer(join)
        .add_systems(OnExit(Screen::Online), |mut probe: ResMut<Probe>| *probe = default());
    add_screen(app, Screen::Online, (probe, describe).chain());
}

fn join(_: On<Join>, drafts: Res<Drafts>, mut dialogs: ResMut<Dialogs>, mut commands: Commands) {
    match (Invitation::parse(drafts.get(CODE)), WatchLink::parse(drafts.get(CODE))) {
        (Some(invitation), _) => commands.trigger(Enter::Join(invitation)),
        (None, Some(Ok(link))) => commands.trigger(Watch::Begin(link)),
        (None, Some(Err(_))) => dialogs.report("problem-bad-watch-link"),
        (None, None) => dialogs.report("problem-bad-code"),
    }
}

fn probe(settings: Res<UserSettings>, network: Res<Networking>, mut probe: ResMut<Probe>) {
    if probe.server.as_ref() != settings.server() {
        let server = settings.server().cloned();
        *probe = Probe { awaited: server.clone().map(|it| network.probe(it)), server, error: None };
    }
    if let Some(Ok(Some(error))) = probe.awaited.as_mut().map(oneshot::Receiver::try_recv) {
        probe.error = error;
    }
}

fn describe(
    probe: Res<Probe>,
    rules: Res<Rules>,
    (settings, drafts): (Res<UserSettings>, Res<Drafts>),
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Some(table) = rules.as_play().map(|play| play.table()) else { return };
    let problem = probe.error.map(|error| {
        words.get(match error {
            LookupError::NoServer => "status-no-server-detail",
            LookupError::UpdateHere => "status-update-here-detail",
            LookupError::UpdateThere => "status-update-there-detail",
            LookupError::UpdateServer => "status-update-server-detail",
            LookupError::Busy => "status-busy-detail",
            LookupError::Unreachable | LookupError::NotNearby => "server-silent",
        })
    });
    view.news = problem.clone().unwrap_or_else(|| words.get("play-online"));
    let handicap = handicap_summary(table.handicap(), &words).map(|summary| {
        format!("{} {summary}", words.about("first-mover", table.game().position().turn()))
    });
    let hint = problem.or(handicap).unwrap_or_else(|| words.get("online-hint"));
    let heading = format!("{}\n", words.get("play-online"));
    let heading = (layout.room() >= 270.0).then(|| strong(heading, 19.0, TEXT));
    let heading = text(Align::Min, heading.into_iter().chain([plain(hint, SMALL, MUTED)]));

    let handicap = Some(table.handicap()).filter(|handicap| !handicap.is_none());
    let create = Enter::Create(Terms { rules: table.game().rules(), handicap, start: None });
    let create = Button::new(words.get("create-room"), create).look(Look::Primary);
    let code = CODE.node(words.get("code-or-link"), Some(Join.into()));
    let server = settings.fixed_server.is_none().then(|| {
        let id = if settings.server.is_some() { "server-chosen" } else { "server-none" };
        Button::new(words.get(id), Dialog::Server).look(Look::Menu).node()
    });
    let name = Button::new(words.get("your-name"), Dialog::Nickname).node();
    let rows = [
        heading.height(34.0).grow_to(100.0),
        terms::both_buttons(table, &words),
        create.node().default_focus(true),
        row([code, Button::new(words.get("join"), Join).node().width(88.0)]),
        row([back_button(&words), name].into_iter().chain(server)),
    ];
    welcome::show(None, (&settings, &drafts), &layout, &words, &mut view);
    view.show(layout.panel, column(rows));
}
