//! Setting up any position, and going on from it.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::parts::{actions, banner};
use crate::action::{IntoAction, UiAction};
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::phase::Think;
use crate::platform::{Key, Saves};
use crate::rules::{Happened, Rules};
use crate::ui::{
    BUTTON_HEIGHT, Button, Layout, Look, Node, SMALL, View, column, grid, piece, plain, row, text,
};
use crate::wording::{Banner, piece_name};
use janggi_activity::{Activity, Editor, EditorCommand, Tool};
use janggi_rules::{Piece, Position, Role, Side};

const STATUS_HEIGHT: f32 = 50.0;
const PALETTE_GAP: f32 = 2.0;

/// With the board as it was last left.
#[derive(Event, Clone, Debug)]
pub struct OpenEditor;

/// With the position that is on the board.
#[derive(Event, Clone, Debug)]
pub struct EditPosition;

#[derive(Event, Clone, Debug)]
enum Press {
    Study,
    Solve,
    OtherSide,
}

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(|_: On<EditPosition>, rules: Res<Rules>, mut commands: Commands| {
            let editor = Activity::editor(rules.shown().rules(), rules.board().position);
            commands.trigger(Go::board(editor.facing(rules.bottom())));
        })
        .add_observer(press)
        .add_systems(PreUpdate, save.in_set(Think::Save));
    add_screen(app, Screen::Editor, describe);
}

fn open(_: On<OpenEditor>, saves: Res<Saves>, mut commands: Commands) {
    let (rules, setup) = saves.editor().unwrap_or((default(), Position::default().into()));
    commands.trigger(Go::board(Activity::editor(rules, setup)));
}

fn save(mut happened: MessageReader<Happened>, rules: Res<Rules>, saves: Res<Saves>) {
    let has_changed =
        happened.read().filter(|it| matches!(***it, janggi_activity::Event::SetUp)).count() > 0;
    if let Some(editor) = rules.as_editor().filter(|_| has_changed) {
        saves.save_editor(rules.line().rules(), editor.setup());
    }
}

fn press(press: On<Press>, rules: Res<Rules>, mut commands: Commands) {
    let Some(editor) = rules.as_editor() else { return };
    let study = || Go::board(Activity::study(&rules.record()).facing(rules.bottom()));
    match *press {
        Press::Study => commands.trigger(study()),
        Press::Solve => {
            commands.trigger(study());
            commands.trigger(Dialog::Solve);
        }
        Press::OtherSide => {
            commands.queue(EditorCommand::Turn(editor.setup().turn().opponent()).into_action());
        }
    }
}

fn tool_button(editor: &Editor, tool: Tool, words: &Words) -> Node {
    let button = |label| {
        Button::new(label, EditorCommand::Use(tool)).look(Look::Choice(editor.tool() == tool))
    };
    let worded = |id| {
        let face = |colour| text(Align::Center, [plain(words.get(id), SMALL, colour)]);
        button(words.get(id)).with_face(face)
    };
    let node = match tool {
        Tool::Move => worded("tool-move"),
        Tool::Remove => worded("tool-remove"),
        Tool::Place(it) => button(piece_name(it, words)).with_face(|_| piece(it, 40.0)),
    };
    node.padding(0.0, 3.0)
}

/// Cho's pieces and then Han's, each followed by one of the other two tools.
pub fn palette(editor: &Editor, columns: usize, words: &Words) -> Node {
    let tools = [(Side::Cho, Tool::Move), (Side::Han, Tool::Remove)].into_iter().flat_map(
        |(side, last)| {
            Role::ALL.map(|role| Tool::Place(Piece::new(side, role))).into_iter().chain([last])
        },
    );
    let rows = grid(columns, tools.map(|tool| tool_button(editor, tool, words)));
    column(rows.into_iter().map(|row| row.gap(PALETTE_GAP))).gap(PALETTE_GAP)
}

/// For a panel with no room for the palette.
fn tool_row(editor: &Editor, words: &Words) -> Node {
    let choose = Button::new(words.get("choose-piece"), Dialog::Pieces);
    let choose = match editor.tool() {
        Tool::Place(it) => choose.look(Look::Choice(true)).with_face(|_| piece(it, 40.0)),
        Tool::Move | Tool::Remove => choose.look(Look::Menu).node(),
    };
    row([choose, tool_button(editor, Tool::Move, words), tool_button(editor, Tool::Remove, words)])
}

fn buttons(rules: &Rules, editor: &Editor, words: &Words) -> Vec<Button> {
    let onward = |label, action: UiAction| Button::new(words.get(label), action);
    let is_position = editor.game().is_ok();
    let is_open = editor.game().is_ok_and(|game| game.outcome().is_none());
    let rule_set = words.with("rule-set-choice", &[("rules", rules.line().rules().name())]);
    let mut buttons = vec![
        Button::new(words.get("back"), Go::Back),
        onward("study", Press::Study.into()).look(Look::Primary).enabled(is_position),
        Button::new(words.about("turn", editor.setup().turn()), Press::OtherSide),
        onward("play", Dialog::PlayFrom.into()).enabled(is_open),
        onward("clear-board", EditorCommand::Clear.into_action()),
        onward("undo", EditorCommand::Undo.into_action()).enabled(editor.can_undo()),
        onward("solve", Press::Solve.into()).enabled(is_open),
        onward("share", Dialog::Export.into()).enabled(is_position),
        onward("starting-position", EditorCommand::StartingPosition.into_action()),
    ];
    let later = vec![Button::new(rule_set, Dialog::RuleSet)];
    buttons.extend(actions::with_offers(rules, later, words));
    buttons
}

fn describe(rules: Res<Rules>, layout: Res<Layout>, words: Res<Words>, mut view: ResMut<View>) {
    let Some(editor) = rules.as_editor() else { return };
    let status = Banner::of(&rules, &words);
    view.status = Some(words.get("edit-position"));
    view.news = status.lines();
    view.shortcuts.push((Key::Undo, EditorCommand::Undo.into_action()));
    actions::use_board(&rules, &layout, &words, &mut view);

    let pitch = BUTTON_HEIGHT + layout.gap;
    let columns = if layout.panel.width() >= 8.0 * (BUTTON_HEIGHT + PALETTE_GAP) { 8 } else { 4 };
    let palette_height = (16 / columns) as f32 * (BUTTON_HEIGHT + PALETTE_GAP) + layout.gap;
    let room = layout.room() - STATUS_HEIGHT;
    let (tools, room) = if room >= palette_height + 2.0 * pitch {
        (palette(editor, columns, &words), room - palette_height)
    } else {
        (tool_row(editor, &words), room - pitch)
    };
    let rows = ((room / pitch) as usize).clamp(1, 6);
    let buttons =
        actions::fold(buttons(&rules, editor, &words), rows, false, &layout, &words, &mut view);
    let status = banner::card(status, None).grow_to(84.0);
    view.show(layout.panel, column([status, tools].into_iter().chain(buttons)));
}
