//! Describes the painted screen once, for the window's title, the page's DOM and AccessKit.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiPostUpdateSet;
use bevy_egui::egui::Rect;

use super::board::{BoardGeometry, Hand};
use super::locale::Words;
use super::palette::Theme;
use super::platform::{NodeRole, Outline, OutlineNode};
use super::rules::Board;
use super::ui::{ControlKey, Controls, Focus, Layout, View};
use super::wording::piece_name;
use janggi_rules::Point;

pub fn plugin(app: &mut App) {
    let systems = (title, describe).after(EguiPostUpdateSet::EndPass);
    app.add_systems(PostUpdate, systems.run_if(resource_exists::<Words>));
}

/// The title tells whose turn it is, or the result, to someone in another window.
fn title(
    view: Res<View>,
    words: Res<Words>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut outline: ResMut<Outline>,
) {
    let with_status = |status: &str| words.with("title-with-status", &[("status", status)]);
    let title = view.status.as_deref().map_or_else(|| words.get("title"), with_status);
    if window.title != title {
        window.title = title.clone();
    }
    outline.titles = [title, with_status(&words.get("your-turn-call"))];
    outline.language = words.language.code();
}

fn describe(
    controls: Res<Controls>,
    focus: Res<Focus>,
    layout: Res<Layout>,
    frame: Res<BoardGeometry>,
    board: Res<Board>,
    hand: Res<Hand>,
    (words, theme): (Res<Words>, Res<Theme>),
    mut outline: ResMut<Outline>,
) {
    if !outline.is_wanted {
        return;
    }
    let cells = frame.reading_order().filter(|_| controls.board().is_some());
    outline.cells = cells.map(|point| cell(point, &board, &hand, &words)).collect();
    outline.nodes = nodes(&controls, layout.zoom);
    outline.cursor = frame.reading_order().position(|point| point == hand.cursor).unwrap_or(0);
    outline.dialog = controls.dialog.and(controls.said.first()).map(|said| said.text.clone());
    outline.focus = focus.current(&controls).map(|control| control.key.0);
    outline.is_light = *theme == Theme::Light;
    outline.focus_visible = focus.visible;
    outline.text_zoom = layout.zoom * layout.text_scale;
}

fn nodes(controls: &Controls, zoom: f32) -> Vec<OutlineNode> {
    let in_pixels =
        |rect: Rect| [rect.left(), rect.top(), rect.width(), rect.height()].map(|it| it * zoom);
    let mut texts = controls.said.iter().enumerate().peekable();
    let mut nodes = Vec::new();
    for index in 0..=controls.list.len() {
        while let Some((number, said)) = texts.next_if(|(_, said)| said.after == index) {
            nodes.push(OutlineNode {
                key: ControlKey::of(("text", number)).0,
                role: NodeRole::Text,
                label: said.text.clone(),
                note: None,
                rect: in_pixels(said.rect),
                hidden: [0.0; 2],
            });
        }
        nodes.extend(controls.list.get(index).map(|control| {
            OutlineNode {
                key: control.key.0,
                role: control.role.clone(),
                label: control.label.clone(),
                note: control.note.clone(),
                rect: in_pixels(control.rect),
                hidden: [
                    control.visible().top() - control.rect.top(),
                    control.rect.bottom() - control.visible().bottom(),
                ]
                .map(|it| it * zoom),
            }
        }));
    }
    nodes
}

fn cell(point: Point, board: &Board, hand: &Hand, words: &Words) -> String {
    let state = match hand.picked {
        Some(from) if from == point => Some("said-picked"),
        Some(from) => board.destinations(from).any(|to| to == point).then_some("said-reachable"),
        None => None,
    };
    let parts = [
        Some(words.notation.point(point)),
        board.position.piece_at(point).map(|piece| piece_name(piece, words)),
        state.map(|id| words.get(id)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
