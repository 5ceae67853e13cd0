//! The note on the move that is shown, edited in place in a wide window.

use crate::extra_fonts::ExtraFonts;
use crate::screens::prelude::*;
use janggi_records::Edit;

/// The dialog's field.
pub const NOTE: Field = Field { takes_paragraphs: true, ..Field::new("note") };
const FIELD: Field = Field { takes_paragraphs: true, ..Field::new("note in place") };

/// What the field was last filled with, or has handed to the study.
#[derive(Resource, Default)]
struct Shown {
    place: Vec<Move>,
    text: String,
    /// One run of typing is one step of Undo.
    is_typing: bool,
}

pub fn plugin(app: &mut App) {
    // Ahead of the input, which may step to another move.
    app.init_resource::<Shown>()
        .add_systems(PreUpdate, hand_over.in_set(Think::CatchUp))
        .add_systems(Update, fill_in.in_set(Show::Prepare));
}

pub fn field(study: &Study, words: &Words) -> Node {
    FIELD.node(words.get("note"), None).keyed(study.place()).least_height(110.0).grow()
}

fn hand_over(
    (rules, drafts): (Res<Rules>, Res<Drafts>),
    mut shown: ResMut<Shown>,
    mut fonts: ResMut<ExtraFonts>,
    mut commands: Commands,
) {
    let Some(study) = rules.as_study().filter(|_| drafts.get(FIELD) != shown.text) else { return };
    shown.text = drafts.get(FIELD).to_owned();
    fonts.want_for([&shown.text]);
    let (place, text) = (shown.place.clone(), shown.text.clone());
    if study.record().clone().edit(&[Edit::Note(place.clone(), text.clone())]).is_err() {
        // The dialog says why, and holds on to the text until the player has decided.
        commands.trigger(Dialog::Note(place));
        return commands
            .queue(|world: &mut World| *world.resource_mut::<Drafts>().edit(NOTE) = text);
    }
    if !std::mem::replace(&mut shown.is_typing, true) {
        commands.trigger(Change::Apply(Command::Study(StudyCommand::BeginTyping)));
    }
    commands.trigger(Change::Apply(Command::Study(StudyCommand::Note(place, text))));
}

fn fill_in(
    rules: Res<Rules>,
    (focus, controls): (Res<Focus>, Res<Controls>),
    mut shown: ResMut<Shown>,
    mut drafts: ResMut<Drafts>,
) {
    let Some(study) = rules.as_study() else { return };
    let has_focus = focus.current(&controls).is_some_and(|control| control.field == Some(FIELD));
    // The study trims what it is given, so a space that was just typed is only in the field.
    let note = study.annotation().note();
    let is_same = has_focus && note.split_whitespace().eq(shown.text.split_whitespace());
    if study.place() != shown.place || drafts.get(FIELD) == shown.text && !is_same {
        drafts.edit(FIELD).clone_from(&note);
        *shown = Shown { place: study.place().to_vec(), text: note, is_typing: false };
    }
}
