//! The browser: a canvas in the page of web/, local storage and fetched fonts.

mod mirror;
mod network;
mod page;
mod storage;
mod thinker;

use std::borrow::Cow;
use std::task::Poll;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use wasm_bindgen::closure::Closure;

use crate::app::announce::Announcement;
use crate::app::fonts::FontPair;
use crate::app::library::Export;
use crate::app::locale::{Language, Words};
use crate::app::redraw::{Playable, Waker};
use crate::app::settings::SystemReducesMotion;
use crate::online::ServerUrl;
pub use network::{Finder, PeerConnections, may_contact, own_venue, show_room, spawn};
pub use page::{can_share, flag_turn, is_hidden, system_languages};
pub use storage::{Claim, Storage};
pub use thinker::Thinker;

/// What the page's address asks for.
#[derive(Resource, Clone)]
pub struct Launch {
    pub server: Option<ServerUrl>,
    pub opening: Option<String>,
}

impl Default for Launch {
    fn default() -> Launch {
        Launch {
            server: network::server(),
            opening: Some(page::fragment()).filter(|text| text.contains('=')),
        }
    }
}

pub fn read_opening(fragment: &str) -> Result<Vec<u8>, &'static str> {
    Ok(fragment.into())
}

pub fn full_font() -> Poll<Option<Cow<'static, [u8]>>> {
    page::file("records.ttf")
        .transpose()
        .map_or(Poll::Pending, |font| Poll::Ready(font.ok().map(Cow::from)))
}

pub fn local_time(unix_time: u64) -> String {
    page::local_time(unix_time as f64)
}

/// What a game's link starts with.
pub fn link_base(_: Option<&ServerUrl>) -> String {
    page::site()
}

pub fn unix_time() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

/// Takes over the page's canvas, and returns while the game goes on.
pub fn run() -> AppExit {
    std::panic::set_hook(Box::new(|panic| page::panicked(&panic.to_string())));
    let window = Window {
        title: String::new(),
        canvas: Some("#game".to_owned()),
        // The page decides which keys the browser keeps.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    crate::app::assemble(&mut app, window);
    let waker = app.world().resource::<Waker>().clone();
    page::on_news(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.add_plugins(mirror::plugin)
        .add_systems(First, (follow_pixel_ratio, follow_motion))
        .add_systems(
            Last,
            (
                page::playable.run_if(resource_added::<Playable>),
                page::crashed.run_if(on_message::<AppExit>),
                tell_language.run_if(resource_exists_and_changed::<Words>),
                tell_title,
                announce,
                download,
            ),
        );
    app.run()
}

/// Only what the game uses, since a disabled plugin would still be downloaded.
pub fn engine() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<MinimalPlugins>()
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
        .add(bevy::sprite::SpritePlugin)
        .add(bevy::sprite_render::SpriteRenderPlugin)
}

/// A language's own fonts, or `None` if they could not be fetched.
pub fn font(language: Language) -> Poll<Option<FontPair>> {
    match ["regular", "bold"].map(|style| page::file(&format!("{}-{style}.ttf", language.code()))) {
        [Ok(Some(regular)), Ok(Some(bold))] => Poll::Ready(Some([regular.into(), bold.into()])),
        [Err(_), _] | [_, Err(_)] => Poll::Ready(None),
        _ => Poll::Pending,
    }
}

/// The page lowers the ratio for a huge canvas, which winit does not notice.
fn follow_pixel_ratio(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let ratio = page::pixel_ratio();
    if window.scale_factor() != ratio {
        window.resolution.set_scale_factor(ratio);
    }
}

fn follow_motion(mut system: ResMut<SystemReducesMotion>) {
    system.set_if_neq(SystemReducesMotion(page::reduces_motion()));
}

fn tell_language(words: Res<Words>) {
    page::speak(words.language.code());
}

fn tell_title(
    window: Single<&Window, (With<PrimaryWindow>, Changed<Window>)>,
    words: If<Res<Words>>,
) {
    if !window.title.is_empty() {
        let call = words.with("title-with-status", &[("status", &words.get("your-turn-call"))]);
        page::set_title(&window.title, &call);
    }
}

fn download(mut exports: MessageReader<Export>) {
    exports.read().for_each(|export| page::download(&export.name, &export.bytes));
}

fn announce(mut announcements: MessageReader<Announcement>) {
    announcements.read().for_each(|announcement| page::announce(&announcement.0));
}
