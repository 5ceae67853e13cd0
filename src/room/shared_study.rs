//! Reviewing together: passing edits and steps between the study on the board and the room.

use std::sync::Arc;
use std::task::{Poll, ready};

use bevy::prelude::*;

use super::{CurrentRoom, Enter};
use crate::dialog_queue::Dialogs;
use crate::extra_fonts::ExtraFonts;
use crate::navigation::{Go, History, Screen};
use crate::phase::Think;
use crate::platform::Saves;
use crate::rules::{Change, Happened, Rules};
use crate::saved_games::record_to_export;
use crate::saves::WhenRead;
use crate::settings::UserSettings;
use janggi_activity::{Activity, FollowedStudy, RoomGame, Study};
use janggi_online::{Command, Nickname, RoomAction, SavedCopy, Seat, SharedStudyView, Token};
use janggi_records::{Record, tag};
use janggi_rules::{Move, Side};
use janggi_store::{StoredGame, study_id, study_name};

#[derive(Event, Clone, Debug)]
pub enum Together {
    /// Shares the game or the study that is on the board, in a new room if need be.
    Share,
    /// Goes to the study that is shared already.
    Join,
    /// Proposes one, or accepts the friend's.
    Rematch,
}

/// A shared study as it is on the board, for telling what the player did from what has come in.
pub struct Shown {
    pub id: Token,
    pub record: Arc<Record>,
    pub place: Vec<Move>,
    may_edit: bool,
}

impl Shown {
    /// With what must be put on the board. It is empty, so that the first `follow` is saved.
    pub fn begin(id: Token, record: &Record) -> (Shown, Activity) {
        let empty = Record { rules: record.rules, ..Record::new(record.start()) };
        let activity = Activity::study(&empty);
        (Shown { id, record: Arc::new(empty), place: Vec::new(), may_edit: true }, activity)
    }

    /// What brings the board up to date, unless it is.
    pub fn follow(
        &mut self,
        record: &Arc<Record>,
        place: &[Move],
        may_edit: bool,
    ) -> Option<Change> {
        let place = &place[..record.tree.ply(record.tree.nearest(place))];
        let is_same = self.record == *record && self.place == place && self.may_edit == may_edit;
        *self = Shown { id: self.id, record: record.clone(), place: place.to_vec(), may_edit };
        (!is_same).then(|| {
            let (record, place) = (Record::clone(record), Some(place.to_vec()));
            Change::Apply(janggi_activity::Command::FollowStudy(Box::new(FollowedStudy {
                record,
                place,
                may_edit,
            })))
        })
    }
}

pub fn plugin(app: &mut App) {
    let systems = (send, come_and_go, follow, keep_up).chain();
    // After a closing dialog has handed over its text, which must not be taken for a later one.
    app.add_observer(press).add_systems(PreUpdate, systems.in_set(Think::Save));
}

fn press(
    press: On<Together>,
    room: Option<Res<CurrentRoom>>,
    rules: Res<Rules>,
    settings: Res<UserSettings>,
    mut commands: Commands,
) {
    let Some(room) = room else {
        if matches!(*press, Together::Share) {
            commands.trigger(Enter::ForStudy(Box::new(record_to_export(&rules))));
        }
        return;
    };
    match *press {
        Together::Rematch => return room.act(RoomAction::Rematch),
        Together::Share => {
            let mut record = record_to_export(&rules);
            if let Some(game) = room.game.as_ref().filter(|it| rules.own_side() == Some(it.side)) {
                name_players(&mut record, game, &settings.nickname);
            }
            room.tell(Command::ShareStudy(record.into(), rules.shown().moves().to_vec()));
        }
        Together::Join => {}
    }
    commands.run_system_cached(open);
}

/// A shared study is nobody's own game, so it cannot say "You".
fn name_players(record: &mut Record, game: &RoomGame, own_name: &Nickname) {
    for (side, tag) in [(Side::Cho, tag::CHO), (Side::Han, tag::HAN)] {
        let name = if side == game.side { own_name } else { &game.friend };
        if let Some(name) = name.text().filter(|_| record.tag(tag).is_none()) {
            record.tags.push((tag.to_owned(), name.to_owned()));
        }
    }
}

fn digest(record: &Record) -> Token {
    Token::of_bytes(&janggi_records::pack(record))
}

/// The study's entry in My games. One in which the player has written alone since is left to them.
fn own_copy(room: &CurrentRoom, shared_study: &SharedStudyView, saves: &Saves) -> Poll<StoredGame> {
    let read = |id| saves.game(id).map(|it| it.ok().flatten().unwrap_or(saves.new_game(Some(id))));
    let earlier =
        shared_study.saved_copy.as_ref().and_then(|it| Some((study_id(&it.file)?, it.digest)));
    if let Some((id, shelved)) = earlier {
        let is_ours = |saved: &Record| digest(saved) == shelved || shared_study.includes(saved);
        let copy = ready!(read(id));
        if copy.notes.as_ref().is_none_or(is_ours) {
            return Poll::Ready(copy);
        }
    }
    read(shared_study.id.derive(&format!("{} {earlier:?}", room.view.seat_key)).0 as u64)
}

fn open(
    mut room: If<ResMut<CurrentRoom>>,
    rules: Res<Rules>,
    saves: Res<Saves>,
    mut when_read: ResMut<WhenRead>,
    mut commands: Commands,
) {
    if !room.is_current() {
        return when_read.trigger(Together::Join);
    }
    let Some(shared_study) = room.view.shared_study.clone() else { return };
    let Poll::Ready(StoredGame { id, .. }) = own_copy(&room, &shared_study, &saves) else {
        return when_read.trigger(Together::Join);
    };
    let (mut shown, activity) = Shown::begin(shared_study.id, &shared_study.record);
    room.tell(Command::SetSavedCopy(SavedCopy {
        file: study_name(id),
        digest: digest(&shared_study.record),
    }));
    room.tell(Command::OpenStudy(true));
    commands.trigger(Go::Shared(Box::new(activity.facing(rules.bottom()).kept_as(id))));
    if let Some(change) =
        shown.follow(&shared_study.record, &shared_study.place, shared_study.may_edit)
    {
        commands.trigger(change);
    }
    room.shown = Some(shown);
    room.is_copy_saved = false;
}

/// A player who has been in the review keeps what the friend writes after they have gone back.
fn keep_up(mut room: If<ResMut<CurrentRoom>>, history: Res<History>, saves: Res<Saves>) {
    let Some(shared_study) =
        room.view.shared_study.clone().filter(|_| !history.holds_shared() && room.is_current())
    else {
        return;
    };
    let is_behind = |it: &Shown| it.id == shared_study.id && it.record != shared_study.record;
    if room.shown.as_ref().is_some_and(is_behind)
        && let Poll::Ready(mut copy) = own_copy(&room, &shared_study, &saves)
    {
        saves.save_notes(&mut copy, &shared_study.record);
        let (file, digest) = (study_name(copy.id), digest(&shared_study.record));
        room.tell(Command::SetSavedCopy(SavedCopy { file, digest }));
        room.shown.iter_mut().for_each(|shown| shown.record = shared_study.record.clone());
    }
}

fn shared_study<'a>(rules: &'a Rules, history: &History) -> Option<&'a Study> {
    rules.as_study().filter(|_| history.shows_shared())
}

fn send(
    mut happened: MessageReader<Happened>,
    room: Option<ResMut<CurrentRoom>>,
    rules: Res<Rules>,
    history: Res<History>,
) {
    let Some(mut room) = room else { return happened.clear() };
    let CurrentRoom { room, shown, view, is_copy_saved, .. } = &mut *room;
    let id = view.shared_study.as_ref().map(|shared_study| shared_study.id);
    let shown = shown.as_mut().filter(|shown| Some(shown.id) == id);
    let Some((study, shown)) = shared_study(&rules, &history).zip(shown) else {
        return happened.clear();
    };
    for event in happened.read() {
        if let janggi_activity::Event::Edited(edits) = &**event {
            room.tell(Command::EditStudy(edits.clone(), shown.record.clone()));
            // One that does not fit is put right when the room answers.
            Arc::make_mut(&mut shown.record).edit(edits).ok();
            *is_copy_saved = false;
        }
    }
    if study.place() != shown.place {
        shown.place = study.place().to_vec();
        room.tell(Command::LookInStudy(shown.place.clone()));
    }
}

/// Opens the review when the friend begins it or the game starts again in it, and notes when the
/// player has gone back.
fn come_and_go(
    room: If<Res<CurrentRoom>>,
    history: Res<History>,
    dialogs: Res<Dialogs>,
    mut commands: Commands,
) {
    let shown = room.shown.as_ref().map(|shown| shown.id);
    let Some(shared_study) =
        room.view.shared_study.as_ref().filter(|_| history.is_in_room() && room.is_current())
    else {
        return;
    };
    let is_idle = matches!(history.screen(), Screen::Game | Screen::Lobby) && dialogs.count() == 0;
    let is_invited =
        shared_study.is_friend_here || room.view.is_for_study && room.view.seat == Seat::Guest;
    let must_open = match shared_study.is_open {
        // The friend has shared another.
        _ if history.shows_shared() => shown != Some(shared_study.id),
        None => is_idle && is_invited,
        Some(true) if shown.is_none() => matches!(history.screen(), Screen::Game | Screen::Lobby),
        Some(true) if !history.holds_shared() => return room.tell(Command::OpenStudy(false)),
        Some(_) => false,
    };
    if must_open {
        commands.run_system_cached(open);
    }
}

fn follow(
    mut room: If<ResMut<CurrentRoom>>,
    rules: Res<Rules>,
    history: Res<History>,
    dialogs: Res<Dialogs>,
    mut fonts: ResMut<ExtraFonts>,
    mut commands: Commands,
) {
    // Until then the view lacks the player's last edits and steps.
    if !room.is_current() {
        return;
    }
    let CurrentRoom { room, shown, view, is_copy_saved, .. } = &mut **room;
    let Some((_, shown)) = shared_study(&rules, &history).zip(shown.as_mut()) else { return };
    let Some(shared_study) =
        view.shared_study.as_ref().filter(|shared_study| shared_study.id == shown.id)
    else {
        return;
    };
    // A dialog is about the move and the text that it was opened with.
    if dialogs.count() == 0 {
        *is_copy_saved &= shown.record == shared_study.record;
        if let Some(change) =
            shown.follow(&shared_study.record, &shared_study.place, shared_study.may_edit)
        {
            commands.trigger(change);
        }
    }
    if !std::mem::replace(is_copy_saved, true) {
        fonts.want_for_record(&shown.record);
        let file = rules.id().map(study_name).unwrap_or_default();
        let saved_copy = SavedCopy { file, digest: digest(&shown.record) };
        if shared_study.saved_copy.as_ref() != Some(&saved_copy) {
            room.tell(Command::SetSavedCopy(saved_copy));
        }
    }
}
