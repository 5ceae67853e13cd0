//! Setting up any position, and going on from it.

use super::parts::{actions, banner};
use super::set_up::rule_set_button;
use crate::rules::Happened;
use crate::screens::prelude::*;
use crate::wording::piece_name;
use janggi_activity::{Editor, EditorCommand, Tool};

/// With the board as it was last left.
#[derive(Event, Clone)]
pub struct OpenEditor;

/// With the position that is on the board.
#[derive(Event, Clone)]
pub struct EditPosition;

#[derive(Event, Clone)]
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

/// Each side's pieces, in as few rows as fit.
fn palette(editor: &Editor, words: &Words) -> Node {
    let button = |it: Piece| {
        let button =
            Button::new("piece", piece_name(it, words), EditorCommand::Use(Tool::Place(it)));
        button.chosen(editor.tool() == Tool::Place(it)).with_face(row([piece(it, 36.0)]).centred())
    };
    let sides = Side::ALL.map(|side| Role::ALL.map(|role| button(Piece::new(side, role))));
    let mut cells = sides.into_iter().flatten().collect::<Vec<_>>().into_iter();
    adaptive(move |width, _| {
        let columns = ((width / TARGET) as usize).clamp(1, Role::ALL.len());
        let rows = (0..cells.len().div_ceil(columns))
            .map(|_| row((0..columns).map(|_| cells.next().unwrap_or_default())).gap(0.0));
        column(rows).gap(2.0)
    })
}

fn tools(rules: &Rules, editor: &Editor, ui: &mut Ui) -> Node {
    let is_position = editor.game().is_ok();
    let is_open = editor.game().is_ok_and(|game| game.outcome().is_none());
    let main = vec![
        ui.button("study", Press::Study).primary().enabled(is_position),
        ui.button("play", Dialog::PlayFrom).enabled(is_open),
        ui.button("undo", EditorCommand::Undo).enabled(editor.can_undo()),
        ui.button("clear-board", EditorCommand::Clear),
    ];
    let mut lesser = vec![
        ui.button("solve", Press::Solve).enabled(is_open),
        ui.button("share", Dialog::Export).enabled(is_position),
        ui.button("starting-position", EditorCommand::StartingPosition),
        rule_set_button(rules.line().rules(), ui),
    ];
    lesser.extend(actions::offers(rules, ui).concat());
    lesser.extend(actions::last_buttons(rules, ui));
    tool_row(main, lesser, ui)
}

fn describe(rules: Res<Rules>, mut ui: Ui) {
    let Some(editor) = rules.as_editor() else { return };
    let status = Banner::of(&rules, &ui);
    ui.view.title = ui.get("edit-position");
    ui.view.status = Some(ui.view.title.clone());
    ui.view.news = status.lines();
    ui.view.shortcuts.push((Key::Undo, EditorCommand::Undo.into_action()));
    actions::use_board(&rules, &mut ui);

    let tool = |id, tool| ui.button(id, EditorCommand::Use(tool)).chosen(editor.tool() == tool);
    let turn = Button::new("turn", ui.about("turn", editor.setup().turn()), Press::OtherSide);
    let modes = [tool("tool-move", Tool::Move), tool("tool-remove", Tool::Remove), turn];
    // The status comes last, since its height changes with every piece that is placed.
    let rows =
        [palette(editor, &ui).bleed(), grid(3, modes.map(Button::small)), banner::card(status, [])];
    let content = column(rows).gap(GAP / 2.0).padding(ui.layout.bleed, GAP / 2.0);
    let content = scroll("editor", (), content).bleed().grow();
    let rows = [content, tools(&rules, editor, &mut ui)];
    ui.view.show(ui.layout.panel, column(rows).gap(0.0));
}
