//! Handing a study out: as a link to guess, or in a named set. And arranging and sharing a set.

use super::sheet::Sheet;
use crate::dialog_queue::{SetDialog, SetPart};
use crate::screens::prelude::*;
use crate::sets::{NAME, SetAction, Sets, record_of};
use janggi_library::StudySet;
use janggi_records::{LONG_LINK, Record, link_fragment};

pub fn plugin(app: &mut App) {
    app.add_observer(fill_in);
}

fn fill_in(dialog: On<Dialog>, sets: Res<Sets>, mut drafts: ResMut<Drafts>) {
    if let Dialog::Set(SetDialog::Name(part)) = dialog.event() {
        let renamed = sets.open().filter(|_| part.is_none());
        *drafts.edit(NAME) = renamed.map(StudySet::name).cloned().unwrap_or_default();
    }
}

pub fn sheet(
    dialog: &SetDialog,
    sets: &Sets,
    activity: &Activity,
    (settings, quirks): (&UserSettings, &Quirks),
    words: &Words,
) -> Sheet {
    let titled = |id| Sheet::new(words.get(id));
    let warning = |link: &Option<String>| match link {
        Some(link) if link.len() > LONG_LINK => words.get("long-link"),
        _ => String::new(),
    };
    let copy = |id, link: &Option<String>| {
        words.copy_button(id, link.clone().unwrap_or_default()).enabled(link.is_some())
    };
    match *dialog {
        SetDialog::HandOut => {
            let guess = record_of(SetPart::Guess, activity).filter(Record::can_be_handed_out);
            let link = guess.map(|it| platform::link_base(settings.server()) + &link_fragment(&it));
            let next = if sets.all.is_empty() {
                |it| SetDialog::Name(Some(it))
            } else {
                SetDialog::Choose
            };
            let add = |id, part| words.button(id, Dialog::Set(next(part)));
            titled("hand-out").detail(warning(&link)).menu([
                copy("copy-guess-link", &link),
                add("add-study-to-set", SetPart::Study),
                add("add-guess-to-set", SetPart::Guess).enabled(link.is_some()),
                add("add-position-to-set", SetPart::Position),
            ])
        }
        SetDialog::Choose(part) => {
            let new = words.button("new-set", Dialog::Set(SetDialog::Name(Some(part))));
            let others = sets.all.iter().map(|set| {
                let button = Button::new("set", set.name().clone(), SetAction::Add(part, set.id));
                let size = wording::size_of_set(set, words);
                let lines =
                    [strong(set.name(), BODY, Tint::Text), plain(&size, SMALL, Tint::Muted)];
                let face = column(lines.map(excerpt)).gap(0.0).padding(12.0, 8.0);
                button.keyed(set.id).note(size).look(Look::Card).with_face(face)
            });
            titled("choose-set").items([new.item()]).items(others).dismissed_by("cancel")
        }
        SetDialog::Name(part) => titled(if part.is_some() { "new-set" } else { "rename-set" })
            .field(NAME.node(words.get("name-of-set"), Some(SetAction::Name(part).into())))
            .answer(words.button("save", SetAction::Name(part)).primary().keeps_dialog())
            .dismissed_by("cancel"),
        SetDialog::Added(id) => titled("added-to-set")
            .announcing(words.get("added-to-set"))
            .answer(words.button("open-set", SetAction::Show(id))),
        SetDialog::Item(key) => {
            let place = sets.open().and_then(|set| Some((set.index_of(key)?, set.items().len())));
            let Some((index, count)) = place else { return titled("problem-set-deleted") };
            let swap = |id, first: Option<usize>| {
                let button = words.button(id, SetAction::SwapWithNext(first.unwrap_or(count)));
                button.enabled(first.is_some_and(|it| it + 1 < count)).keeps_dialog()
            };
            let question = words.get("ask-remove-from-set");
            let prompt = words.with("said-armed", &[("action", &question)]);
            let remove = words.button("remove-from-set", SetAction::Remove(key));
            let title = format!("{} {} / {count}", words.get("study"), index + 1);
            Sheet::new(title.clone()).announcing(title).dismissed_by("done").menu([
                swap("move-up", index.checked_sub(1)),
                swap("move-down", Some(index)),
                remove.asks_twice(question, prompt),
            ])
        }
        SetDialog::Share { ref link, ref pgn } => {
            let file = if quirks.is_web_view {
                words.copy_button("copy-pgn", pgn.clone())
            } else {
                words.button("save-pgn", SetAction::Save)
            };
            let detail = if link.is_some() { warning(link) } else { words.get("long-set-link") };
            titled("export").detail(detail).menu([file, copy("copy-link", link)])
        }
        SetDialog::Delete => titled("ask-delete-set")
            .detail(words.get("ask-delete-set-detail"))
            .answer(words.button("delete", SetAction::Delete).look(Look::Danger))
            .dismissed_by("cancel"),
    }
}
