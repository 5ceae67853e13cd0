//! Writing a note, and a study's details. What is typed goes into the study as it is typed, so
//! there is nothing to save and no way of closing that loses it.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::sheet::{Placement, Sheet};
use crate::action::UiAction;
use crate::dialog_queue::{Dialog, Dialogs};
use crate::extra_fonts::ExtraFonts;
use crate::locale::Words;
use crate::palette::MUTED;
use crate::phase::Think;
use crate::platform::Waker;
use crate::room::CurrentRoom;
use crate::rules::{Change, Rules};
use crate::ui::{BUTTON_HEIGHT, Button, Drafts, Field, SMALL, plain, row, text};
use crate::wording::{self, Banner, move_in_study};
use janggi_activity::{Activity, Command, Notice, Study, StudyCommand};
use janggi_records::{Verdict, tag};
use janggi_rules::{Move, Side};

const NOTE: Field = Field { takes_paragraphs: true, ..Field::new("note") };
/// Each tag's name is its field's too.
const DETAILS: [(&str, &str); 4] = [
    (tag::CHO, "tag-cho"),
    (tag::HAN, "tag-han"),
    (tag::EVENT, "tag-event"),
    (tag::DATE, "tag-date"),
];
const RESULTS: [Option<Verdict>; 4] =
    [None, Some(Verdict::Won(Side::Cho)), Some(Verdict::Won(Side::Han)), Some(Verdict::Drawn)];
/// In a room, where every change travels to the friend.
const TYPING_PAUSE: Duration = Duration::from_secs(1);

/// Present while one of these dialogs is open.
#[derive(Resource)]
struct Writing {
    dialog: Dialog,
    /// Each with what the study was last given.
    fields: Vec<(Field, String)>,
    /// When what has been typed since is handed over.
    due: Option<Duration>,
}

pub fn plugin(app: &mut App) {
    app.add_observer(fill_in).add_systems(PreUpdate, hand_over.in_set(Think::React));
}

fn fill_in(
    dialog: On<Dialog>,
    rules: Res<Rules>,
    mut drafts: ResMut<Drafts>,
    mut commands: Commands,
) {
    let Some(record) = rules.as_study().map(Study::record) else { return };
    let fields = match dialog.event() {
        Dialog::Note(place) => {
            vec![(NOTE, record.tree.annotation(record.tree.nearest(place)).note())]
        }
        Dialog::EditDetails => {
            let value = |name| record.tag(name).unwrap_or_default().to_owned();
            DETAILS.map(|(name, _)| (Field::new(name), value(name))).into()
        }
        _ => return,
    };
    for (field, text) in &fields {
        drafts.edit(*field).clone_from(text);
    }
    commands.insert_resource(Writing { dialog: dialog.event().clone(), fields, due: None });
}

fn hand_over(
    mut writing: If<ResMut<Writing>>,
    (drafts, dialogs): (Res<Drafts>, Res<Dialogs>),
    room: Option<Res<CurrentRoom>>,
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut fonts: ResMut<ExtraFonts>,
    mut commands: Commands,
) {
    let Writing { dialog, fields, due } = &mut **writing;
    let is_open = dialogs.holds(dialog);
    if !is_open {
        commands.remove_resource::<Writing>();
    }
    if fields.iter().all(|(field, given)| drafts.get(*field) == given) {
        return;
    }
    let wait = || {
        waker.wake_after(TYPING_PAUSE);
        time.elapsed() + TYPING_PAUSE
    };
    if is_open && room.is_some() && time.elapsed() < *due.get_or_insert_with(wait) {
        return;
    }
    *due = None;
    for (field, given) in fields.iter_mut().filter(|(field, given)| drafts.get(*field) != given) {
        *given = drafts.get(*field).to_owned();
        fonts.want_for([&*given]);
        commands.trigger(Change::Apply(Command::Study(match dialog {
            Dialog::Note(place) => StudyCommand::Note(place.clone(), given.clone()),
            _ => StudyCommand::Tag(field.name, given.clone()),
        })));
    }
}

/// Why the last of what was typed is not in the study, if it is not.
fn refusal(activity: &Activity, words: &Words) -> String {
    let is_refused = matches!(activity.notice(), Notice::EditRefused(_));
    if is_refused { Banner::of(activity, words).lines() } else { String::new() }
}

pub fn note(activity: &Activity, study: &Study, place: &[Move], words: &Words) -> Sheet {
    let field = NOTE.node(words.get("note"), None).height(170.0).least_height(2.0 * BUTTON_HEIGHT);
    Sheet::new(move_in_study(study, place, words))
        .detail(refusal(activity, words))
        .focused_item(field, true)
        .dismissed_by(words.get("done"))
        .placed(Placement::AboveKeyboard)
}

pub fn details(activity: &Activity, study: &Study, words: &Words) -> Sheet {
    let mut sheet = Sheet::new(words.get("edit-details")).detail(refusal(activity, words));
    for (name, id) in DETAILS {
        let label = text(Align::Min, [plain(words.get(id), SMALL, MUTED)]).width(52.0).silent();
        let field = Field::new(name).node(words.get(id), None).default_focus(name == tag::CHO);
        sheet = sheet.focused_item(row([label, field]), true);
    }
    let result = study.record().result;
    let next = RESULTS.into_iter().cycle().skip_while(|&it| it != result).nth(1).flatten();
    let value = result.map_or_else(|| words.get("unfinished"), |it| wording::result(it, words));
    let label = words.with("setting", &[("name", &words.get("tag-result")), ("value", &value)]);
    let action = Change::Apply(Command::Study(StudyCommand::Result(next)));
    sheet
        .buttons([Button::new(label, UiAction::named("result", action)).keeps_dialog()])
        .dismissed_by(words.get("done"))
        .placed(Placement::AboveKeyboard)
}
