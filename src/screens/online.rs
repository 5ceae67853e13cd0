//! Creating or joining a room.

use futures::channel::oneshot;

use super::parts::page::{self, sections};
use super::parts::{banner, welcome};
use super::set_up::terms;
use crate::platform::Networking;
use crate::room::Watch;
use crate::screens::prelude::*;
use crate::wording::handicap_summary;
use janggi_online::{Invitation, LookupError, ServerUrl, Terms, WatchLink};

const CODE: Field = Field { takes_digits: true, ..Field::new("code") };

#[derive(Event, Clone)]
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
    mut ui: Ui,
) {
    let Some(table) = rules.as_play().map(|play| play.table()) else { return };
    let problem = probe.error.map(|error| {
        ui.get(match error {
            LookupError::NoServer => "status-no-server-detail",
            LookupError::UpdateHere => "status-update-here-detail",
            LookupError::UpdateThere => "status-update-there-detail",
            LookupError::UpdateServer => "status-update-server-detail",
            LookupError::Busy => "status-busy-detail",
            LookupError::Unreachable | LookupError::NotNearby => "server-silent",
        })
    });
    ui.view.news = problem.clone().unwrap_or_else(|| ui.get("play-online"));
    let handicap = handicap_summary(table.handicap(), &ui).map(|summary| {
        format!("{} {summary}", ui.about("first-mover", table.game().position().turn()))
    });
    ui.view.title = ui.get("play-online");
    let problem = problem.map(|detail| Banner { tone: Tone::Caution, lead: String::new(), detail });
    let hint = caption(handicap.unwrap_or_else(|| ui.get("online-hint")));

    let handicap = Some(table.handicap()).filter(|handicap| !handicap.is_none());
    let create = Enter::Create(Terms { rules: table.game().rules(), handicap, start: None });
    let create = ui.button("create-room", create).primary().node().default_focus(true);
    let code = CODE.node(ui.get("code-or-link"), Some(Join.into()));
    let join = ui.button("join", Join).node().padding(20.0, 0.0).natural();
    let server = settings.fixed_server.is_none().then(|| {
        let id = if settings.server.is_some() { "server-chosen" } else { "server-none" };
        ui.button(id, Dialog::Server).named("server")
    });
    let name_field = welcome::name_field(&settings, &drafts, &ui);
    let name = name_field.is_none().then(|| ui.button("your-name", Dialog::Nickname));
    let lesser: Vec<Node> = name.into_iter().chain(server).map(Button::item).collect();
    let rows = [
        problem.map(|problem| banner::card(problem, [])),
        name_field,
        Some(section(ui.get("invite-heading"), [hint, terms(table, &ui), create])),
        Some(section(ui.get("join-heading"), [row([code, join])])),
        (!lesser.is_empty()).then(|| grid(lesser.len(), lesser)),
    ];
    page::show(Screen::Online, sections(rows), Node::default(), &mut ui);
}
