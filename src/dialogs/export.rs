//! Saving or copying what is on the board, or all the games.

use super::pictures::MakeOfBoard;
use super::sheet::Sheet;
use super::sheet_positions::Choose;
use crate::platform::SaveFile;
use crate::saved_games::record_to_export;
use crate::screens::prelude::*;
use crate::wording::explain_problem;
use janggi_records::{Format, LONG_LINK};

#[derive(Event, Clone)]
struct SaveAs(Format);

pub fn plugin(app: &mut App) {
    app.add_observer(save);
}

fn save(
    save: On<SaveAs>,
    rules: Res<Rules>,
    mut files: MessageWriter<SaveFile>,
    mut dialogs: ResMut<Dialogs>,
) {
    let SaveAs(format) = *save;
    let written = format.write(&record_to_export(&rules));
    files.write(SaveFile::new("janggi", format.extension(), written.bytes));
    if let Some(&first) = written.lost.first() {
        dialogs.open(Dialog::Unwritable(first));
    }
}

pub fn sheet(
    activity: &Activity,
    settings: &UserSettings,
    quirks: &Quirks,
    words: &Words,
) -> Sheet {
    let whole = activity.record();
    let link = platform::link_base(settings.server()) + &janggi_records::link_fragment(&whole);
    let refusal = janggi_records::pychess_refusal(&whole).map(|it| explain_problem(&it, words));
    let long_link = (link.len() > LONG_LINK).then(|| words.get("long-link"));
    let warnings: Vec<String> = refusal.into_iter().chain(long_link).collect();
    let fen = format!("{} - - 0 1", activity.shown().position());
    let record = if quirks.is_web_view {
        let pgn = Format::Pgn.write(&record_to_export(activity)).bytes;
        copy_or_share(&String::from_utf8_lossy(&pgn), words)
    } else {
        vec![
            words.button("save-gib", SaveAs(Format::Gib)),
            words.button("save-pgn", SaveAs(Format::Pgn)),
        ]
    };
    let buttons = [words.copy_button("copy-link", link), words.copy_button("copy-fen", fen)];
    let has_moves = !activity.line().moves().is_empty();
    let pictures = [
        Some(words.button("picture", MakeOfBoard(janggi_picture::Format::Png))),
        has_moves.then(|| words.button("animation", MakeOfBoard(janggi_picture::Format::Gif))),
        activity.as_study().map(|_| words.button("sheet", Choose::Begin)),
    ];
    Sheet::new(words.get("export"))
        .detail(warnings.join("\n"))
        .menu(record)
        .menu(buttons)
        .menu(pictures.into_iter().flatten())
}

/// In place of a download.
fn copy_or_share(pgn: &str, words: &Words) -> Vec<Button> {
    let copy = words.copy_button("copy-pgn", pgn.to_owned());
    let share = platform::can_share().then(|| words.share_button("share-pgn", pgn.to_owned()));
    [copy].into_iter().chain(share).collect()
}

pub fn copy_games(pgn: &str, words: &Words) -> Sheet {
    Sheet::new(words.get("export-all"))
        .detail(words.get("no-downloads"))
        .menu(copy_or_share(pgn, words))
}

pub fn unwritable(first: char, words: &Words) -> String {
    let name =
        if first.is_ascii() { first.to_string() } else { format!("U+{:04X}", u32::from(first)) };
    words.with("unwritable", &[("character", &name)])
}
