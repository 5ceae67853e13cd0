//! The menus of a study: what can be done to the move that is shown, and its marks.

use super::sheet::Sheet;
use crate::screens::prelude::*;
use crate::screens::review::tools::{self, Pane};
use crate::wording::{mark_name, move_in_study};
use janggi_records::Nag;

pub fn menu(study: &Study, words: &Words) -> Sheet {
    let (is_move, is_side_line) = (!study.place().is_empty(), study.branch().is_some());
    let edit = |label, command: StudyCommand, is_possible: bool| {
        words.button(label, command).enabled(is_possible && study.may_edit())
    };
    let buttons = [
        tools::note_button(study, words),
        words.button("mark", Dialog::Marks).enabled(is_move && study.may_edit()),
        tools::pen_button(study, words),
        tools::side_line_button(study, words),
        edit("promote", StudyCommand::Promote, is_side_line),
        edit("make-main-line", StudyCommand::MakeMainLine, is_side_line),
        edit("delete-from-here", StudyCommand::DeleteFromHere, is_move),
        words.button("edit-details", Dialog::EditDetails).enabled(study.may_edit()),
        tools::undo_button(study, words),
        edit("redo", StudyCommand::Redo, study.can_redo()),
    ];
    Sheet::new(move_in_study(study, study.place(), words))
        .menu(buttons)
        .menu(tools::restore_button(study, words))
}

pub fn marks(study: &Study, words: &Words) -> Sheet {
    let button = |nag: Nag| {
        let label = format!("{} {}", nag.symbol()?, mark_name(nag, words)?);
        let button = Button::new("nag", label, StudyCommand::Mark(nag));
        Some(button.chosen(study.annotation().nags.contains(&nag)))
    };
    Sheet::new(move_in_study(study, study.place(), words))
        .menu(Nag::OF_MOVE.into_iter().chain(Nag::OF_POSITION).filter_map(button))
}

pub fn analysis_menu(study: &Study, pane: Option<Pane>, words: &Words) -> Sheet {
    let why_not = if study.may_analyse() { String::new() } else { words.get("no-help-while-live") };
    Sheet::new(words.get("analyse"))
        .detail(why_not)
        .menu(tools::pane_buttons(study, pane, words))
        .menu([tools::solve_button(study, words)])
}
