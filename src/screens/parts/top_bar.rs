//! Back, the title, Rules, sound and language. A mark takes the title's place while games are at
//! risk.

use crate::dialog_queue::Risk;
use crate::platform::Announcement;
use crate::room::Friends;
use crate::screens::prelude::*;
use crate::screens::start::StartScreen;
use janggi_online::Status;
use janggi_store::Language;

#[derive(Event, Clone)]
struct ToggleSound;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, find_risk.pipe(describe).in_set(Show::Dialog))
        .add_systems(Update, announce.in_set(Show::Prepare))
        .add_observer(|_: On<ToggleSound>, mut settings: ResMut<UserSettings>| {
            settings.sound = !settings.sound
        });
}

/// Erasure matters most where a game is left waiting: on the start screen, or for an absent friend.
fn find_risk(
    screen: Res<State<Screen>>,
    (saves, quirks): (Res<Saves>, Res<Quirks>),
    (start, friends): (Res<StartScreen>, Res<Friends>),
    room: Option<Res<CurrentRoom>>,
) -> Option<Risk> {
    let is_game_waiting = match room {
        Some(room) => {
            room.has_live_game() && matches!(room.view.status, Status::Away | Status::Left)
        }
        None => **screen == Screen::Start && (start.unfinished.is_some() || !friends.is_empty()),
    };
    let erasure = (quirks.may_erase() && is_game_waiting).then_some(Risk::Erasure);
    saves.is_failing().then_some(Risk::Unsaved).or(erasure)
}

pub fn risk_button(risk: Risk, words: &Words) -> Button {
    let (id, look) = match risk {
        Risk::Erasure => ("may-be-erased", Look::Card),
        Risk::Unsaved | Risk::Seat => ("not-saved", Look::Danger),
    };
    words.button(id, Dialog::AtRisk(risk)).look(look)
}

fn mark(risk: Risk, words: &Words) -> Node {
    let button = risk_button(risk, words);
    first_that_fits([
        row([button.clone().small().natural().padding(10.0, 0.0)]),
        row([button.icon_only().natural()]),
    ])
}

fn describe(
    In(risk): In<Option<Risk>>,
    screen: Res<State<Screen>>,
    settings: Res<UserSettings>,
    mut ui: Ui,
) {
    if ui.layout.is_board_only {
        return;
    }
    let (lead, title) = if **screen == Screen::Start {
        let (name, korean) = (ui.get("title"), ui.in_language(Language::Korean, "title", &[]));
        let both = if name == korean { korean } else { format!("{name} {korean}") };
        let size = if ui.layout.text_scale > 1.25 { BODY } else { 22.0 };
        let names = [both, name].map(|it| text(Align::Min, [strong(it, size, Tint::Accent)]));
        (Node::default().width(12.0), first_that_fits(names.into_iter().chain([Node::default()])))
    } else {
        let back = ui.button("back", ui.view.back.clone().unwrap_or_else(|| Go::Back.into()));
        let title = excerpt(strong(&ui.view.title, BODY, Tint::Text)).padding(2.0, 0.0);
        // A few large letters would say nothing.
        let is_cut = ui.layout.text_scale <= 1.25;
        (
            back.icon_only().natural(),
            if is_cut { title } else { first_that_fits([title, Node::default()]) },
        )
    };
    let sound = ui.button(if settings.sound { "sound-on" } else { "sound-off" }, ToggleSound);
    let code = plain(ui.language.code().to_uppercase(), SMALLEST, Tint::Text);
    let code = text(Align::Min, [code]).natural();
    let language = row([icon("language", 22.0, Tint::Text), code]).gap(2.0).padding(6.0, 0.0);
    let buttons = [
        ui.button("rules", Dialog::Rules).icon_only(),
        sound.named("sound").icon_only(),
        Button::new("language", ui.get("language-name"), Dialog::Language)
            .look(Look::Bare)
            .with_face(language),
    ];
    let title = risk.map_or(title.spoken(ui.view.title.clone()), |risk| mark(risk, &ui));
    let cells = [lead, title].into_iter().chain(buttons.map(Node::natural));
    ui.view
        .show_first(ui.layout.top_bar, column([row(cells).gap(0.0)]).centred().padding(4.0, 0.0));
}

/// The mark takes no focus, so a screen reader would miss it.
fn announce(
    saves: Res<Saves>,
    words: If<Res<Words>>,
    mut was_failing: Local<bool>,
    mut announcements: MessageWriter<Announcement>,
) {
    let is_failing = saves.is_failing();
    if std::mem::replace(&mut *was_failing, is_failing) != is_failing {
        announcements.write(Announcement(words.get(if is_failing {
            "not-saved"
        } else {
            "saved"
        })));
    }
}
