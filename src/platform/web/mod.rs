//! The browser: a canvas in the page of web/, IndexedDB and fetched fonts.

mod bridge;
mod engine_worker;
mod flat_pipeline;
mod network;
mod page;
mod storage;

use std::borrow::Cow;
use std::task::Poll;

use bevy::app::PluginGroupBuilder;
use bevy::input::{gestures, keyboard, mouse};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use wasm_bindgen::closure::Closure;

use super::network::RealNetwork;
use super::{
    Background, CLOCK, ExtraFont, FontPair, Networking, Playable, Saves, SystemIsLight,
    SystemLanguage, SystemReducesMotion, Vibration, Waker,
};
use janggi_online::ServerUrl;
use janggi_store::{Language, OpenedFile, Store};
pub(super) use network::{
    Finder, PeerConnections, accepted_ice, may_contact, open_web_socket, own_venue, post, spawn,
};
pub use page::{can_copy_image, can_share, can_share_file, wake_speaker};
pub(super) use page::{flag_turn, is_hidden, visibility_change};

/// What the page's address asks for.
#[derive(Resource, Clone)]
pub struct Launch {
    pub server: Option<ServerUrl>,
    pub opening: Option<String>,
    /// Empty unless the page was reloaded.
    pub place: String,
}

pub const FILE_TOO_LARGE: &str = "problem-file-too-large";

pub fn read_opening(fragment: &str) -> OpenedFile {
    OpenedFile { name: String::new(), bytes: Ok(fragment.into()) }
}

pub fn extra_font(font: ExtraFont) -> Poll<Option<Cow<'static, [u8]>>> {
    let name = match font {
        ExtraFont::Records => "records.ttf",
        ExtraFont::Names => "names.ttf",
        ExtraFont::Emoji => "emoji.ttf",
    };
    fetch(name)
}

/// `None` if it could not be fetched. The next call tries again.
pub fn sound(name: &str) -> Poll<Option<Cow<'static, [u8]>>> {
    fetch(&format!("{name}.wav"))
}

/// `None` if they could not be fetched. The next call tries again.
pub fn openings() -> Poll<Option<Cow<'static, [u8]>>> {
    fetch("openings.tsv")
}

/// The same.
pub fn puzzles() -> Poll<Option<Cow<'static, [u8]>>> {
    fetch("puzzles.tsv")
}

/// Those of a language that is not compiled in, or `None` if they could not be fetched.
pub fn messages(language: Language) -> Poll<Option<Cow<'static, [u8]>>> {
    fetch(&format!("{}.txt", language.code()))
}

fn fetch(name: &str) -> Poll<Option<Cow<'static, [u8]>>> {
    page::file(name).transpose().map_or(Poll::Pending, |file| Poll::Ready(file.ok().map(Cow::from)))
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

/// The real engine, network and input.
pub fn services(app: &mut App) {
    let launch = app.world().resource::<Launch>().clone();
    let waker = app.world().resource::<Waker>().clone();
    let network = RealNetwork { launch, waker: waker.clone() };
    page::on_news(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.insert_resource(Background(Box::new(engine_worker::team())))
        .insert_resource(Networking(Box::new(network)))
        .insert_resource(SystemLanguage(Language::preferred(page::system_languages())))
        .add_plugins(bridge::plugin)
        .add_systems(First, (follow_pixel_ratio, follow_motion, follow_colour_scheme))
        .add_systems(First, page::playable.run_if(resource_added::<Playable>))
        .add_systems(Last, vibrate)
        .add_systems(Last, page::crashed.run_if(on_message::<AppExit>));
}

pub fn run(game: impl Future<Output = AppExit> + 'static) -> AppExit {
    wasm_bindgen_futures::spawn_local(async { _ = game.await });
    AppExit::Success
}

/// Reads the page's address, opens the store, and returns those of Bevy's plugins that the game
/// uses, since a disabled one would still be downloaded.
pub fn start(app: &mut App) -> PluginGroupBuilder {
    std::panic::set_hook(Box::new(|panic| page::panicked(&panic.to_string())));
    let opening = Some(page::fragment()).filter(|text| text.contains('='));
    let store = Store::new(storage::IndexedDb, CLOCK);
    let journalled = store.clone();
    let journal = move |found: Option<String>| journalled.journal(found.as_deref());
    page::on_leaving(Closure::<dyn Fn(_) -> _>::new(journal).into_js_value());
    app.insert_resource(Launch { server: network::server(), opening, place: page::take_place() })
        .insert_resource(Saves(store));
    let window = Window {
        title: String::new(),
        // Else the first frame is drawn for a desktop's size, and then all of it again.
        resolution: (page::canvas_width(), page::canvas_height()).into(),
        canvas: Some("#game".to_owned()),
        // The page decides which keys the browser keeps.
        prevent_default_event_handling: false,
        ..default()
    };
    PluginGroupBuilder::start::<MinimalPlugins>()
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(input_messages)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::camera::CameraPlugin)
        .add(flat_pipeline::plugin)
        .add(bevy::state::app::StatesPlugin)
}

/// What winit and egui need of `InputPlugin`. The game takes its input from the page.
fn input_messages(app: &mut App) {
    app.add_message::<keyboard::KeyboardInput>()
        .add_message::<keyboard::KeyboardFocusLost>()
        .add_message::<mouse::MouseWheel>()
        .add_message::<gestures::PinchGesture>()
        .add_message::<TouchInput>();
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

fn follow_colour_scheme(mut system: ResMut<SystemIsLight>) {
    system.set_if_neq(SystemIsLight(page::prefers_light()));
}

fn vibrate(mut vibrations: MessageReader<Vibration>) {
    for vibration in vibrations.read() {
        page::vibrate(vibration.0);
    }
}
