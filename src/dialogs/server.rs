//! Choosing the server for online rooms.

use super::sheet::Sheet;
use crate::screens::prelude::*;
use janggi_online::ServerUrl;

const ADDRESS: Field = Field::new("server");

#[derive(Event, Clone)]
struct Save;

pub fn plugin(app: &mut App) {
    app.add_observer(fill_in).add_observer(save);
}

fn fill_in(dialog: On<Dialog>, settings: Res<UserSettings>, mut drafts: ResMut<Drafts>) {
    if *dialog == Dialog::Server {
        *drafts.edit(ADDRESS) = settings.server().map(ServerUrl::to_string).unwrap_or_default();
    }
}

/// After a mistake the dialog stays, with what was typed.
fn save(
    _: On<Save>,
    drafts: Res<Drafts>,
    mut settings: ResMut<UserSettings>,
    mut dialogs: ResMut<Dialogs>,
) {
    let typed = drafts.get(ADDRESS).trim();
    let server = ServerUrl::parse(typed);
    if server.is_none() && !typed.is_empty() {
        return dialogs.report("problem-bad-server");
    }
    settings.server = server;
    dialogs.close();
}

pub fn sheet(words: &Words) -> Sheet {
    Sheet::new(words.get("server"))
        .detail(words.get("server-detail"))
        .field(ADDRESS.node(words.get("server-address"), Some(Save.into())))
        .answer(words.button("save", Save).primary().keeps_dialog())
        .dismissed_by("cancel")
}
