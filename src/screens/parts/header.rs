//! The title, Rules, sound and language. A mark takes the title's place while games are at risk.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use crate::dialog_queue::{Dialog, Risk};
use crate::locale::Words;
use crate::navigation::Screen;
use crate::palette::ACCENT;
use crate::phase::Show;
use crate::platform::{Announcement, Quirks, Saves};
use crate::room::{CurrentRoom, Friends};
use crate::screens::start::StartScreen;
use crate::settings::UserSettings;
use crate::ui::{
    BUTTON_HEIGHT, Button, Layout, Look, Node, SMALL, View, picture, row, strong, text,
};
use janggi_online::Status;
use janggi_store::Language;

const TITLE: f32 = 21.0;

#[derive(Event, Clone, Debug)]
struct ToggleSound;

pub fn plugin(app: &mut App) {
    // A list covers what is described before it.
    let over_list = describe_over_list.in_set(Show::Dialog);
    app.add_systems(Update, (find_risk.pipe(describe).in_set(Show::Header), over_list))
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

fn mark(risk: Risk, words: &Words) -> Node {
    let (id, look) = match risk {
        Risk::Erasure => ("may-be-erased", Look::Quiet),
        Risk::Unsaved | Risk::Seat => ("not-saved", Look::Danger),
    };
    let face = |colour| text(Align::Center, [strong(words.get(id), SMALL, colour)]);
    let button = Button::new(words.get(id), Dialog::AtRisk(risk)).look(look);
    button.with_face(face).padding(2.0, 0.0).least_width(BUTTON_HEIGHT + 14.0)
}

fn describe_over_list(layout: Res<Layout>, words: Res<Words>, mut view: ResMut<View>) {
    if let Some(rect) = layout.list_mark {
        view.show(rect, mark(Risk::Unsaved, &words));
    }
}

fn describe(
    In(risk): In<Option<Risk>>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    words: Res<Words>,
    settings: Res<UserSettings>,
    mut view: ResMut<View>,
) {
    if screen.is_list() {
        return;
    }
    let buttons = [
        Button::new(words.get("rules"), Dialog::Rules),
        Button::new(words.get(if settings.sound { "sound-on" } else { "sound-off" }), ToggleSound),
        Button::new(words.get("language-name"), Dialog::Language).look(Look::Menu),
    ];
    let padding = if layout.header.width() >= 420.0 { 14.0 } else { 8.0 };
    let buttons = buttons
        .map(|it| it.node().padding(padding, 0.0).natural_width().least_width(BUTTON_HEIGHT + 4.0));

    let name = words.get("title");
    let korean = words.in_language(Language::Korean, "title", &[]);
    let both = if name == korean { name.clone() } else { format!("{name} {korean}") };
    let titles =
        [strong(both, TITLE, ACCENT), strong(&name, TITLE, ACCENT), strong(name, 15.0, ACCENT)];
    let title = picture(move |surface, rect| {
        if let Some(title) = titles.iter().find(|title| surface.width(title) + 2.0 <= rect.width())
        {
            surface.text(rect.with_min_x(rect.left() + 2.0), Align::Min, title.clone());
        }
    });
    let title = risk.map_or(title, |risk| mark(risk, &words));
    view.show(layout.header, row([title].into_iter().chain(buttons)));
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
