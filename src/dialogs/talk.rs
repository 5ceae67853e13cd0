//! Choosing one's own name or the friend's, and a phrase to say.

use super::sheet::Sheet;
use crate::room::Say;
use crate::screens::prelude::*;
use crate::wording::phrase_id;
use janggi_online::{Command, Nickname, Phrase};

const NAME: Field = Field::new("nickname");

/// The friend's if that is being asked for, and else the player's own.
#[derive(Event, Clone)]
struct SaveName;

#[derive(Event, Clone)]
struct Mute;

pub fn plugin(app: &mut App) {
    let mute = |_: On<Mute>, mut settings: ResMut<UserSettings>| settings.mute_phrases ^= true;
    app.add_observer(fill_in).add_observer(save).add_observer(mute);
}

fn fill_in(
    dialog: On<Dialog>,
    room: Option<Res<CurrentRoom>>,
    settings: Res<UserSettings>,
    mut drafts: ResMut<Drafts>,
) {
    match (dialog.event(), room) {
        (Dialog::Nickname, _) => *drafts.edit(NAME) = settings.nickname.to_string(),
        (Dialog::FriendsName, Some(room)) => *drafts.edit(NAME) = room.view.friend.to_string(),
        _ => {}
    }
}

fn save(
    _: On<SaveName>,
    drafts: Res<Drafts>,
    room: Option<Res<CurrentRoom>>,
    mut settings: ResMut<UserSettings>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(name) = Nickname::parse(drafts.get(NAME)) else {
        return dialogs.report("problem-long-name");
    };
    match room.filter(|_| dialogs.front() == Some(&Dialog::FriendsName)) {
        Some(room) => room.tell(Command::NameFriend(name)),
        None => settings.nickname = name,
    }
    dialogs.close();
}

pub fn name([title, detail]: [&str; 2], words: &Words) -> Sheet {
    let save = words.button("save", SaveName).primary();
    Sheet::new(words.get(title))
        .detail(words.get(detail))
        .field(NAME.node(words.get("nickname"), Some(SaveName.into())))
        .answer(save.keeps_dialog())
        .dismissed_by("cancel")
}

pub fn phrases(room: Option<&CurrentRoom>, settings: &UserSettings, words: &Words) -> Sheet {
    let may_speak = room.is_some_and(|room| room.view.may_speak);
    let say = |phrase| words.button(phrase_id(phrase), Say(phrase)).enabled(may_speak);
    let mute = if settings.mute_phrases { "unmute-friend" } else { "mute-friend" };
    Sheet::new(words.get("say"))
        .menu(Phrase::ALL.map(say))
        .menu([words.button(mute, Mute).named("mute").keeps_dialog()])
}
