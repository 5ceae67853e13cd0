//! The toolkit. A screen describes itself as `Node`s in the `View`; taffy places them, egui paints
//! them, and what can be operated ends up in `Controls`.

mod button;
mod controls;
mod field;
mod flex;
pub mod icons;
mod layout;
mod line_breaks;
mod metrics;
mod node;
mod paint;
mod parts;
mod qr_code;
mod scroll;
mod surface;
mod text;
mod theme;

use bevy::asset::AssetEventSystems;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Rect};
use bevy_egui::{EguiContexts, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::action::UiAction;
use super::locale::Words;
use super::phase::Show;
use super::platform::Key;
pub use button::{Button, Look};
#[cfg(test)]
pub use controls::DrawnText;
pub use controls::{Armed, Control, ControlKey, Controls, Focus, Pressing};
pub use field::{Drafts, Field, IN_PAGE, selectable};
pub use layout::{BoardOnly, Layout, measure};
pub use metrics::{Metrics, Weight};
pub use node::*;
pub use parts::*;
pub use qr_code::qr_code;
pub use scroll::{Scrolls, scroll};
pub use surface::Surface;
pub use text::{BODY, SMALL, SMALLEST, Span, body, caption, excerpt, plain, strong, text};

/// The least size of anything that is tapped.
pub const TARGET: f32 = 44.0;
pub const GAP: f32 = 8.0;

/// What is to be painted. Every frame describes it afresh.
#[derive(Resource, Default)]
pub struct View {
    layers: Vec<(Rect, Node)>,
    /// The open dialog's box is the first child.
    dialog: Option<(Rect, Node)>,
    pub hides_board: bool,
    /// How far the dialog has yet to slide, from 1 to 0. It is negative from above.
    pub slide: f32,
    /// In the top bar.
    pub title: String,
    /// All of the tool row's buttons. More has those from `Controls::tools_shown` on.
    pub tools: Vec<Button>,
    /// What keys do on this screen. The wheel does what Page Up and Page Down do.
    pub shortcuts: Vec<(Key, UiAction)>,
    /// What Back does, unless it goes to the previous screen.
    pub back: Option<UiAction>,
    /// What the window's title says before the game's name.
    pub status: Option<String>,
    /// What a screen reader is told whenever it changes.
    pub news: String,
}

impl View {
    pub fn show(&mut self, rect: Rect, node: Node) {
        self.layers.push((rect, node));
    }

    /// Ahead of all else, for the keyboard and a screen reader.
    pub fn show_first(&mut self, rect: Rect, node: Node) {
        self.layers.insert(0, (rect, node));
    }

    /// In place of the board and all that is on it.
    pub fn show_page(&mut self, rect: Rect, node: Node) {
        (self.layers, self.hides_board) = (vec![(rect, node)], true);
    }

    /// `area` is a column that places the dialog's box, its only child, within `rect`.
    pub fn show_dialog(&mut self, rect: Rect, area: Node) {
        self.dialog = Some((rect, area));
    }
}

/// All that describing a screen takes. It has the methods of `Words`.
#[derive(SystemParam, Deref)]
pub struct Ui<'w> {
    #[deref]
    words: Res<'w, Words>,
    pub layout: Res<'w, Layout>,
    pub scrolls: Res<'w, Scrolls>,
    pub view: ResMut<'w, View>,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), scroll::plugin, theme::plugin))
        .init_resource::<View>()
        .insert_resource(Layout::new(egui::vec2(1100.0, 780.0), 1.0, 1.0, default()))
        .init_resource::<BoardOnly>()
        .init_resource::<Controls>()
        .init_resource::<Focus>()
        .init_resource::<Pressing>()
        .init_resource::<Drafts>()
        .init_resource::<Metrics>()
        // Else a new glyph or icon reaches the GPU a frame late, and at rest that frame never
        // comes.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .configure_sets(
            Update,
            (Show::Board, Show::Screen, Show::Dialog).run_if(resource_exists::<Words>),
        )
        .add_systems(
            Update,
            (clear, measure, style, drop_idle_events).chain().in_set(Show::Measure),
        )
        .add_systems(EguiPrimaryContextPass, paint::paint.run_if(resource_exists::<Words>));
}

fn clear(mut view: ResMut<View>) {
    *view = View::default();
}

fn style(mut contexts: EguiContexts, layout: Res<Layout>) -> Result {
    contexts.ctx_mut()?.options_mut(|options| {
        options.zoom_factor = layout.zoom;
        options.zoom_with_keyboard = false;
    });
    Ok(())
}

/// bevy_egui reports the modifiers every frame, and egui asks for another frame after any event.
fn drop_idle_events(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
        _ => true,
    });
}
