//! The question before a seat is taken inside a chat app, where it would stay.

use super::sheet::Sheet;
use crate::platform::{NodeRole, SystemAction};
use crate::screens::prelude::*;
use janggi_online::{Invitation, ServerUrl};

pub fn sheet(invitation: &Invitation, settings: &UserSettings, words: &Words) -> Sheet {
    let site = ServerUrl::parse(&platform::link_base(settings.server()));
    let link = site
        .zip(settings.server())
        .map(|(site, server)| Invitation::link(invitation.code, &site, server));
    let key = invitation.key.and_then(Result::ok).map(|key| key.to_string());
    let link = link.unwrap_or_default() + &key.unwrap_or_default();
    let open = words.button("open-in-browser", SystemAction::OpenInBrowser);
    let open = open.role(NodeRole::Browse(link.clone())).keeps_dialog();
    let stay = words.button("play-here", Enter::InWebView(invitation.clone()));
    Sheet::new(words.get("ask-open-in-browser"))
        .detail(words.get("ask-open-in-browser-detail"))
        .menu([words.copy_button("copy-link", link), stay])
        .focused_answer(open)
        .dismissed_by(None)
}
