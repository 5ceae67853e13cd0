//! Named sets: the stored ones, the one that is open, and what can be done to them.

use std::task::Poll;

use bevy::prelude::*;

use super::dialog_queue::{Dialog, Dialogs, MakeSheet, SetDialog, SetPart};
use super::extra_fonts::ExtraFonts;
use super::navigation::{Go, History, Screen};
use super::phase::Think;
use super::platform::{self, SaveFile, Saves};
use super::rules::{Change, Rules};
use super::saved_games::{OpenGame, record_to_export};
use super::saves::{self, SavesChanged, WhenRead};
use super::settings::UserSettings;
use super::ui::{Drafts, Field};
use janggi_activity::{Activity, Command};
use janggi_library::StudySet;
use janggi_records::{Format, GameTree, MAX_TAG, Record};

pub const NAME: Field = Field::new("set-name");

#[derive(Resource)]
pub struct Sets {
    pub all: Vec<StudySet>,
    /// The id of the set that was shown last, and the key of its item that was opened last.
    pub place: (u64, u64),
}

/// Those with no id are about the set that is open.
#[derive(Event, Clone, Copy, Debug)]
pub enum SetAction {
    /// By its id.
    Show(u64),
    /// Of the study on the board, to the set with this id.
    Add(SetPart, u64),
    /// Takes the name that is typed: for a new set with this in it, or else for the open one.
    Name(Option<SetPart>),
    /// Each by the item's key.
    Open(u64),
    Remove(u64),
    /// By the item's index.
    SwapWithNext(usize),
    Share,
    Save,
    /// To be printed.
    Sheet,
    Delete,
}

impl FromWorld for Sets {
    fn from_world(world: &mut World) -> Sets {
        Sets { all: world.resource::<Saves>().sets(), place: (0, 0) }
    }
}

impl Sets {
    fn get(&self, id: u64) -> Option<&StudySet> {
        self.all.iter().find(|set| set.id == id)
    }

    /// `None` once it has been deleted.
    pub fn open(&self) -> Option<&StudySet> {
        self.get(self.place.0)
    }

    /// The open set and the index of its item, if that is what is on the board.
    pub fn shown(&self, activity: &Activity, history: &History) -> Option<(&StudySet, usize)> {
        let set = self.open().filter(|_| history.holds(Screen::Set))?;
        let index = set.index_of(self.place.1)?;
        (activity.id() == Some(set.items()[index].game)).then_some((set, index))
    }
}

pub fn plugin(app: &mut App) {
    let follow = read.run_if(on_message::<SavesChanged>).after(saves::hear);
    app.init_resource::<Sets>()
        .add_observer(act)
        .add_systems(PreUpdate, follow.in_set(Think::CatchUp));
}

pub fn read(saves: Res<Saves>, mut sets: ResMut<Sets>, mut fonts: ResMut<ExtraFonts>) {
    sets.all = saves.sets();
    fonts.want_for(sets.all.iter().map(StudySet::name));
}

/// `None` if it is no study, or has no move to guess.
pub fn record_of(part: SetPart, activity: &Activity) -> Option<Record> {
    let (study, whole) = (activity.as_study()?, record_to_export(activity));
    match part {
        SetPart::Study => Some(whole),
        SetPart::Guess => Some(Record { opens_at: study.first_question()?, ..whole }.into_guess()),
        SetPart::Position => {
            let mut tree = GameTree::new(*activity.shown().position());
            let said = study.annotation().clone();
            tree.annotate(GameTree::ROOT, |it| {
                (it.comments, it.shapes) = (said.comments, said.shapes)
            })
            .ok()?;
            Some(Record { rules: whole.rules, tree, ..Record::new(whole.start()) })
        }
    }
}

fn act(
    action: On<SetAction>,
    (saves, rules, settings): (Res<Saves>, Res<Rules>, Res<UserSettings>),
    (drafts, mut when_read): (Res<Drafts>, ResMut<WhenRead>),
    mut sets: ResMut<Sets>,
    mut dialogs: ResMut<Dialogs>,
    mut files: MessageWriter<SaveFile>,
    mut commands: Commands,
) {
    let action = *action;
    let name = drafts.get(NAME).replace(char::is_control, " ");
    let name = name.trim();
    let set = match action {
        SetAction::Name(_) if name.is_empty() => return dialogs.report("problem-set-unnamed"),
        SetAction::Name(_) if name.chars().count() > MAX_TAG => {
            return dialogs.report("cause-tag-too-long");
        }
        SetAction::Name(Some(_)) => Some(saves.new_set(name)),
        SetAction::Show(id) | SetAction::Add(_, id) => sets.get(id).cloned(),
        _ => sets.open().cloned(),
    };
    dialogs.withdraw(|dialog| matches!(dialog, Dialog::Set(SetDialog::Name(_))));
    let Some(mut set) = set else { return dialogs.report("problem-set-deleted") };
    match action {
        SetAction::Show(id) => {
            sets.place.0 = id;
            commands.trigger(Go::Over(Screen::Set));
        }
        SetAction::Add(part, _) | SetAction::Name(Some(part)) => {
            let Some(record) = record_of(part, &rules) else { return };
            // The set follows what is written in the study later, so both must know it by one id.
            let follows =
                part != SetPart::Position && rules.as_study().is_some_and(|it| it.may_edit());
            let (id, game) = (set.id, saves.new_game(rules.id().filter(|_| follows)).id);
            if !saves.add_to_set(set, game, &record) {
                return dialogs.report("problem-set-full");
            } else if follows {
                commands.trigger(Change::Apply(Command::SavedAs(game)));
            }
            dialogs.open(Dialog::Set(SetDialog::Added(id)));
        }
        SetAction::Name(None) => {
            set.rename(name);
            saves.save_set(set);
        }
        SetAction::Open(key) => {
            let Some(item) = set.items().into_iter().find(|item| item.key == key) else { return };
            sets.place.1 = key;
            commands.trigger(OpenGame::of_item(item));
        }
        SetAction::Remove(key) => {
            set.remove(key);
            saves.save_set(set);
        }
        SetAction::SwapWithNext(index) => {
            set.swap_with_next(index);
            saves.save_set(set);
        }
        SetAction::Share | SetAction::Save | SetAction::Sheet => {
            let Poll::Ready(records) = saves.current_records(&set) else {
                return when_read.trigger(action);
            };
            if matches!(action, SetAction::Sheet) {
                return commands
                    .trigger(MakeSheet { title: records.name, records: records.records });
            } else if !records.is_within_limits() {
                return dialogs.report("problem-set-full");
            }
            let pgn = records.pgn();
            if matches!(action, SetAction::Save) {
                files.write(SaveFile::new("janggi-set", Format::Pgn.extension(), pgn.bytes));
                pgn.lost.first().into_iter().for_each(|&it| dialogs.open(Dialog::Unwritable(it)));
            } else {
                let base = platform::link_base(settings.server());
                let link = records.link_fragment().map(|fragment| base + &fragment);
                let pgn = String::from_utf8_lossy(&pgn.bytes).into_owned();
                dialogs.open(Dialog::Set(SetDialog::Share { link, pgn }));
            }
        }
        SetAction::Delete => {
            saves.delete_set(set.id);
            commands.trigger(Go::Back);
            commands.trigger(Go::To(Screen::MyGames));
        }
    }
    commands.run_system_cached(read);
}
