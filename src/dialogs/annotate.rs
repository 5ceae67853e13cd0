//! The menus of a study: what can be done to the move that is shown, and its marks.

use super::sheet::Sheet;
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::screens::review::tools::{self, Pane};
use crate::ui::{Button, Look};
use crate::wording::{mark_name, move_in_study};
use janggi_activity::{Study, StudyCommand};
use janggi_records::Nag;

pub fn menu(study: &Study, words: &Words) -> Sheet {
    let (is_move, is_side_line) = (!study.place().is_empty(), study.branch().is_some());
    let edit = |label, command: StudyCommand, is_possible: bool| {
        Button::new(words.get(label), command).enabled(is_possible && study.may_edit())
    };
    let buttons = [
        tools::note_button(study, words),
        Button::new(words.get("mark"), Dialog::Marks).enabled(is_move && study.may_edit()),
        tools::pen_button(study, words),
        tools::side_line_button(study, words),
        edit("promote", StudyCommand::Promote, is_side_line),
        edit("make-main-line", StudyCommand::MakeMainLine, is_side_line),
        edit("delete-from-here", StudyCommand::DeleteFromHere, is_move),
        Button::new(words.get("edit-details"), Dialog::EditDetails).enabled(study.may_edit()),
        tools::undo_button(study, words),
        edit("redo", StudyCommand::Redo, study.can_redo()),
    ];
    Sheet::new(move_in_study(study, study.place(), words))
        .buttons(buttons)
        .buttons(tools::restore_button(study, words))
        .dismissed_by(words.get("close"))
}

pub fn marks(study: &Study, words: &Words) -> Sheet {
    let button = |nag: Nag| {
        let label = format!("{} {}", nag.symbol()?, mark_name(nag, words)?);
        let look = Look::Choice(study.annotation().nags.contains(&nag));
        Some(Button::new(label, StudyCommand::Mark(nag)).look(look))
    };
    Sheet::new(move_in_study(study, study.place(), words))
        .buttons(Nag::OF_MOVE.into_iter().chain(Nag::OF_POSITION).filter_map(button))
        .dismissed_by(words.get("close"))
}

/// For a panel with no room for these buttons.
pub fn analysis_menu(study: &Study, pane: Pane, words: &Words) -> Sheet {
    let why_not = if study.may_analyse() { String::new() } else { words.get("no-help-while-live") };
    Sheet::new(words.get("analyse"))
        .detail(why_not)
        .buttons(tools::analysis_buttons(study, pane, words))
        .dismissed_by(words.get("close"))
}
