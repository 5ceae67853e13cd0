//! Writing a note, and a study's details. What is typed goes into the study as it is typed, so
//! there is nothing to save. Closing asks first if the study could not take some of it.

use std::time::Duration;

use super::sheet::{Placement, Sheet};
use crate::extra_fonts::ExtraFonts;
use crate::platform::Waker;
use crate::screens::prelude::*;
use crate::screens::review::note::NOTE;
use crate::wording::{explain_cause, move_in_study};
use janggi_records::{Cause, Edit, Verdict, tag};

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
const TYPING_PAUSE: Duration = Duration::from_millis(500);

/// Present while one of these dialogs is open.
#[derive(Resource)]
pub struct Writing {
    dialog: Dialog,
    /// Each with what the study was last given, and why it refused that, if it did.
    fields: Vec<(Field, String, Option<Cause>)>,
    /// Whether the dialog has been closed, and the player asked about a refused text.
    has_asked: bool,
    /// When what has been typed since is handed over.
    due: Option<Duration>,
}

impl Writing {
    fn refusal(&self) -> Option<Cause> {
        self.fields.iter().find_map(|&(.., refusal)| refusal)
    }
}

/// Opens the dialog again, with what was typed in it.
#[derive(Event, Clone)]
struct GoOnWriting(Dialog);

pub fn plugin(app: &mut App) {
    app.add_observer(fill_in)
        .add_observer(|it: On<GoOnWriting>, mut dialogs: ResMut<Dialogs>| {
            dialogs.open(it.0.clone())
        })
        .add_systems(PreUpdate, (hand_over, close).chain().in_set(Think::React));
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
    let fields = fields.into_iter().map(|(field, text)| (field, text, None)).collect();
    let dialog = dialog.event().clone();
    commands.insert_resource(Writing { dialog, fields, has_asked: false, due: None });
    commands.trigger(Change::Apply(Command::Study(StudyCommand::BeginTyping)));
}

fn hand_over(
    mut writing: If<ResMut<Writing>>,
    (drafts, dialogs): (Res<Drafts>, Res<Dialogs>),
    (rules, room): (Res<Rules>, Option<Res<CurrentRoom>>),
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut fonts: ResMut<ExtraFonts>,
    mut commands: Commands,
) {
    let Writing { dialog, fields, due, .. } = &mut **writing;
    if fields.iter().all(|(field, given, _)| drafts.get(*field) == given) {
        return;
    }
    let wait = || {
        waker.wake_after(TYPING_PAUSE);
        time.elapsed() + TYPING_PAUSE
    };
    if dialogs.holds(dialog) && room.is_some() && time.elapsed() < *due.get_or_insert_with(wait) {
        return;
    }
    *due = None;
    for (field, given, refusal) in fields.iter_mut().filter(|it| drafts.get(it.0) != it.1) {
        *given = drafts.get(*field).to_owned();
        fonts.want_for([&*given]);
        let (command, edit) = match (&*dialog, given.clone()) {
            (Dialog::Note(place), text) => {
                (StudyCommand::Note(place.clone(), text.clone()), Edit::Note(place.clone(), text))
            }
            (_, text) => {
                (StudyCommand::Tag(field.name, text.clone()), Edit::Tag(field.name.into(), text))
            }
        };
        *refusal = rules.as_study().and_then(|study| study.record().clone().edit(&[edit]).err());
        commands.trigger(Change::Apply(Command::Study(command)));
    }
}

fn close(mut writing: If<ResMut<Writing>>, mut dialogs: ResMut<Dialogs>, mut commands: Commands) {
    let question = writing.refusal().map(|it| Dialog::NotKept(writing.dialog.clone().into(), it));
    if dialogs.holds(&writing.dialog) {
        writing.has_asked = false;
    } else if let Some(question) = question.filter(|it| !writing.has_asked || dialogs.holds(it)) {
        writing.has_asked = true;
        dialogs.open(question);
    } else {
        commands.remove_resource::<Writing>();
    }
}

/// Why some of what is typed is not in the study, if it is not.
fn refusal(writing: Option<&Writing>, words: &Words) -> String {
    let explain = |cause| format!("{}\n{}", words.get("not-kept"), explain_cause(cause, words));
    writing.and_then(Writing::refusal).map(explain).unwrap_or_default()
}

pub fn not_kept(dialog: &Dialog, cause: Cause, words: &Words) -> Sheet {
    let go_on = words.button("shorten", GoOnWriting(dialog.clone()));
    Sheet::new(words.get("not-kept"))
        .detail(explain_cause(cause, words))
        .focused_answer(go_on)
        .dismissed_by("discard")
}

pub fn note(writing: Option<&Writing>, study: &Study, place: &[Move], words: &Words) -> Sheet {
    let field = NOTE.node(words.get("note"), None).least_height(150.0);
    Sheet::new(move_in_study(study, place, words))
        .detail(refusal(writing, words))
        .field(field)
        .dismissed_by("done")
}

pub fn details(writing: Option<&Writing>, study: &Study, words: &Words) -> Sheet {
    let fields = DETAILS.map(|(name, id)| {
        let field = Field::new(name).node(words.get(id), None).default_focus(name == tag::CHO);
        column([caption(words.get(id)).silent(), field]).gap(2.0)
    });
    let result = study.record().result;
    let next = RESULTS.into_iter().cycle().skip_while(|&it| it != result).nth(1).flatten();
    let value = result.map_or_else(|| words.get("unfinished"), |it| wording::result(it, words));
    let label = words.with("setting", &[("name", &words.get("tag-result")), ("value", &value)]);
    Sheet::new(words.get("edit-details"))
        .detail(refusal(writing, words))
        .items([grid(2, fields)])
        .focused()
        .menu([Button::new("result", label, StudyCommand::Result(next)).keeps_dialog()])
        .dismissed_by("done")
        .placed(Placement::Top)
}
