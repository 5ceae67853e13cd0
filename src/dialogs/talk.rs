//! Choosing a nickname, and a phrase to say.

use bevy::prelude::*;

use super::sheet::Sheet;
use crate::dialog_queue::{Dialog, Dialogs};
use crate::locale::Words;
use crate::room::{CurrentRoom, Say};
use crate::settings::UserSettings;
use crate::ui::{Button, Drafts, Field, Look};
use crate::wording::phrase_id;
use janggi_online::{Nickname, Phrase};

const NAME: Field = Field::new("nickname");

#[derive(Event, Clone, Debug)]
enum Press {
    SaveName,
    Mute,
}

pub fn plugin(app: &mut App) {
    app.add_observer(fill_in).add_observer(press);
}

fn fill_in(dialog: On<Dialog>, settings: Res<UserSettings>, mut drafts: ResMut<Drafts>) {
    if *dialog == Dialog::Nickname {
        *drafts.edit(NAME) = settings.nickname.to_string();
    }
}

fn press(
    press: On<Press>,
    drafts: Res<Drafts>,
    mut settings: ResMut<UserSettings>,
    mut dialogs: ResMut<Dialogs>,
) {
    match *press {
        Press::Mute => settings.mute_phrases = !settings.mute_phrases,
        Press::SaveName => match Nickname::parse(drafts.get(NAME)) {
            Some(name) => {
                settings.nickname = name;
                dialogs.close();
            }
            None => dialogs.report("problem-long-name"),
        },
    }
}

pub fn nickname(words: &Words) -> Sheet {
    let save = Button::new(words.get("save"), Press::SaveName).look(Look::Primary);
    Sheet::new(words.get("your-name"))
        .detail(words.get("your-name-detail"))
        .focused_item(NAME.node(words.get("nickname"), Some(Press::SaveName.into())), true)
        .buttons([save.keeps_dialog()])
        .dismissed_by(words.get("cancel"))
}

pub fn phrases(room: Option<&CurrentRoom>, settings: &UserSettings, words: &Words) -> Sheet {
    let may_speak = room.is_some_and(|room| room.view.may_speak);
    let say = |phrase| Button::new(words.get(phrase_id(phrase)), Say(phrase)).enabled(may_speak);
    let mute = words.get(if settings.mute_phrases { "unmute-friend" } else { "mute-friend" });
    Sheet::new(words.get("say"))
        .buttons(Phrase::ALL.map(say))
        .buttons([Button::new(mute, Press::Mute).look(Look::Quiet).keeps_dialog()])
        .dismissed_by(words.get("close"))
}
