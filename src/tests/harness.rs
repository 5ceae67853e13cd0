use std::path::Path;
use std::time::Duration;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_egui::{EguiPostUpdateSet, EguiRenderOutput};
use futures::FutureExt;

use super::fakes::{Engine, Lan};
use crate::action::IntoAction;
use crate::art::{Art, Drawn};
use crate::audio::Sound;
use crate::board::{BoardGeometry, OnBoard, Place};
use crate::dialog_queue::{Dialog, Dialogs};
use crate::library::GameLibrary;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::phase::Show;
use crate::platform::{
    self, Announcement, Background, CLOCK, Input, InputKind, Launch, Networking, Opened, Request,
    SaveFile, Saves, StorageChanged, SystemLanguage,
};
use crate::rules::Rules;
use crate::settings::UserSettings;
use crate::ui::{Control, ControlKey, Controls, Focus, Layout, Scrolls};
use janggi_activity::{Activity, Players};
use janggi_rules::{Game, Move, Point, RuleSet};
use janggi_store::memory::MemoryStorage;
use janggi_store::{Folder, Language, Settings, Store, TextSize};
use janggi_table::Table;

const FRAME: Duration = Duration::from_millis(16);

pub struct Harness {
    pub app: App,
    window: Entity,
    pub engine: Engine,
    pub lan: Lan,
    /// Unused if the window has real files.
    pub storage: MemoryStorage,
    /// How many commits there had been after the last frame. `None` for a window that hears of
    /// none but its own.
    pub commits: Option<usize>,
    has_real_files: bool,
    /// The point that the last click was on, if it was on the board.
    last_tapped: Option<String>,
    /// The file that was offered last.
    offered: Option<SaveFile>,
}

#[derive(Resource, Default)]
struct Heard(Vec<Sound>, Vec<String>);

pub fn point(text: &str) -> Point {
    text.parse().unwrap()
}

impl Harness {
    pub fn new() -> Harness {
        Harness::on(&MemoryStorage::default())
    }

    /// Another window, or another run, of the device that has this storage.
    pub fn on(storage: &MemoryStorage) -> Harness {
        Harness::with(storage, Launch::default())
    }

    pub fn with(storage: &MemoryStorage, launch: Launch) -> Harness {
        let store = Store::new(storage.clone(), CLOCK);
        Harness::start(store, storage.clone(), Language::English, launch)
    }

    /// With real files.
    pub fn launch(folder: &Path, system_language: Language) -> Harness {
        let store = Store::new(Folder(Some(folder.to_owned())), CLOCK);
        let game =
            Harness::start(store, MemoryStorage::default(), system_language, Launch::default());
        Harness { has_real_files: true, ..game }
    }

    fn start(
        store: Store,
        storage: MemoryStorage,
        system_language: Language,
        launch: Launch,
    ) -> Harness {
        let mut app = App::new();
        app.insert_resource(Saves(store)).insert_resource(launch);
        crate::resume::prepare(&mut app).now_or_never().unwrap();
        let lan = Lan::default();
        let window = Window { resolution: (1100, 780).into(), ..default() };
        app.add_plugins((
            crate::assets::source,
            MinimalPlugins,
            crate::assets::asset_plugin(),
            InputPlugin,
            bevy::state::app::StatesPlugin,
            WindowPlugin { primary_window: Some(window), ..default() },
            bevy::render::sync_world::SyncWorldPlugin,
        ))
        .init_asset::<Image>()
        .init_asset::<Shader>()
        .add_plugins((platform::plugin, platform::window_input));
        let engine = Engine::new(app.world().resource::<platform::Waker>().clone());
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Background(Box::new(engine.clone())))
            .insert_resource(Networking(Box::new(lan.clone())))
            .insert_resource(SystemLanguage(system_language))
            .add_plugins(crate::plugin)
            .init_resource::<Heard>()
            .add_systems(
                Last,
                |mut sounds: MessageReader<Sound>,
                 mut said: MessageReader<Announcement>,
                 mut heard: ResMut<Heard>| {
                    heard.0.extend(sounds.read());
                    heard.1.extend(said.read().map(|announcement| announcement.0.clone()));
                },
            );
        app.finish();
        // Each test has a thread already, and handing systems to others costs more than they do.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let commits = Some(storage.contents().commits);
        let mut harness = Harness {
            app,
            window,
            engine,
            lan,
            storage,
            commits,
            has_real_files: false,
            last_tapped: None,
            offered: None,
        };
        for _ in 0..5000 {
            if harness.app.world().contains_resource::<Words>() {
                harness.frames(2);
                return harness;
            }
            harness.frames(1);
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("the locales did not load");
    }

    /// Past the set-up, by its buttons.
    pub fn started() -> Harness {
        let mut harness = Harness::new();
        harness.press_all(&["On one device", "Next", "Start"]);
        harness
    }

    pub fn at(fen: &str) -> Harness {
        let mut harness = Harness::new();
        harness.sit_at(Table::playing(Game::new(RuleSet::Federation, fen.parse().unwrap())));
        harness
    }

    pub fn sit_at(&mut self, table: Table) {
        self.run(Go::board(Activity::play(table, Players::ONE_DEVICE)));
        self.settle();
    }

    /// For tests of many screens and sizes, which would spend their time painting pieces.
    pub fn without_sprites(mut self) -> Harness {
        self.app.configure_sets(Update, Show::Sprites.run_if(|| false));
        let drop_textures =
            |mut output: Single<&mut EguiRenderOutput>| output.textures_delta.clear();
        let is_between = drop_textures.after(EguiPostUpdateSet::ProcessOutput);
        self.app.add_systems(PostUpdate, is_between.before(EguiPostUpdateSet::PostProcessOutput));
        self
    }

    /// Does what a button would, whether or not one offers it.
    pub fn run<M>(&mut self, action: impl IntoAction<M>) {
        action.into_action().apply(self.app.world_mut());
        self.app.world_mut().flush();
        self.frames(2);
    }

    /// As if the device had never been used.
    pub fn wipe_storage(&mut self) {
        self.storage.contents().write_error = None;
        self.get::<Saves>().retry();
        self.storage.contents().values.clear();
        self.get::<Saves>().refresh();
        self.app.world_mut().remove_resource::<GameLibrary>();
        self.app.init_resource::<GameLibrary>().insert_resource(Dialogs::default());
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut::<UserSettings>());
        self.frames(2);
    }

    pub fn use_large_text(&mut self) {
        self.change_settings(|settings| settings.text_size = TextSize::Double);
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.get::<Dialogs>().front()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Game {
        let rules = self.get::<Rules>();
        rules.as_study().map_or(rules.line(), |study| study.main())
    }

    pub fn moves(&self) -> String {
        self.game().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            if self.commits.is_some_and(|seen| seen != self.storage.contents().commits) {
                self.app.world_mut().write_message(StorageChanged);
            }
            self.app.update();
            self.lan.take_commands();
            let mut files = self.app.world_mut().resource_mut::<Messages<SaveFile>>();
            self.offered = files.drain().last().or(self.offered.take());
            self.commits = self.commits.map(|_| self.storage.contents().commits);
            // With real files its jobs take a thread.
            while self.get::<GameLibrary>().is_busy() && self.has_real_files {
                std::thread::yield_now();
            }
        }
    }

    /// Lets time pass in one frame.
    pub fn wait(&mut self, milliseconds: u64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            milliseconds,
        )));
        self.frames(1);
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// As the browser's page would send it.
    pub fn input(&mut self, kind: InputKind) {
        let time = self.get::<Time<Real>>().elapsed();
        self.app.world_mut().write_message(Input { time, kind });
        self.frames(2);
    }

    pub fn back(&mut self) {
        self.input(InputKind::Back);
    }

    pub fn paste(&mut self, text: &str) {
        self.input(InputKind::Paste(text.to_owned()));
    }

    /// Puts a text into the field with this hint.
    pub fn fill(&mut self, hint: &str, text: &str) {
        self.input(InputKind::Request(Request::Edit(self.control(hint).key.0, text.to_owned())));
    }

    /// Long enough for any glide to end.
    pub fn settle(&mut self) {
        self.frames(14);
    }

    /// Runs frames while the engine's thread works. The limit only turns a hang into a failure.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Harness) -> bool) {
        for _ in 0..20_000 {
            if is_done(self) {
                return;
            }
            self.frames(1);
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("it never happened: {:?}", self.texts());
    }

    /// As if the text had been pasted, or a file with it had been chosen.
    pub fn open(&mut self, text: impl AsRef<[u8]>) {
        self.app.world_mut().write_message(Opened(Ok(text.as_ref().into())));
        self.frames(3);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.wait(360);
        self.mouse_to(from);
        self.mouse(ButtonState::Pressed);
        self.mouse_to(to);
        self.mouse(ButtonState::Released);
        self.frames(2);
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor(ratio);
        window.resolution.set(width as f32, height as f32);
        self.frames(1);
    }

    fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn mouse_to(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, on: &str) {
        let position = self.spot(on);
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.frames(1);
    }

    /// Queues a click without running a frame.
    pub fn queue_click(&mut self, position: Vec2) {
        self.mouse_to(position);
        self.mouse(ButtonState::Pressed);
        self.mouse(ButtonState::Released);
    }

    /// Without a pause before it.
    pub fn click_quickly(&mut self, position: Vec2) {
        self.last_tapped = None;
        self.queue_click(position);
        self.frames(1);
    }

    /// Long enough after the last not to be a double tap.
    pub fn click(&mut self, position: Vec2) {
        self.wait(360);
        self.click_quickly(position);
    }

    /// Two taps on one spot, 150 ms apart.
    pub fn double_tap(&mut self, position: Vec2) {
        self.click(position);
        self.wait(150);
        self.click_quickly(position);
        self.frames(1);
    }

    /// A board point in logical pixels.
    pub fn spot(&self, text: &str) -> Vec2 {
        let ratio = self.app.world().get::<Window>(self.window).unwrap().scale_factor();
        self.get::<BoardGeometry>().pixel(point(text).into()) / ratio
    }

    /// Taps on different points follow each other at once.
    pub fn tap(&mut self, text: &str) {
        if self.last_tapped.as_ref().is_none_or(|last| last == text) {
            self.wait(360);
        }
        self.click_quickly(self.spot(text));
        self.last_tapped = Some(text.to_owned());
    }

    pub fn play(&mut self, moves: &str) {
        for mv in moves.split(' ').map(|text| text.parse::<Move>().unwrap()) {
            self.tap(&mv.from.to_string());
            self.tap(&mv.to.to_string());
        }
    }

    fn find(&self, label: &str) -> Option<&Control> {
        self.get::<Controls>().list.iter().find(|it| it.label.lines().next() == Some(label))
    }

    pub fn can_press(&self, label: &str) -> bool {
        self.find(label).is_some()
    }

    #[track_caller]
    pub fn control(&self, label: &str) -> &Control {
        let Some(control) = self.find(label) else {
            panic!("no button {label:?} among {:?}", self.texts());
        };
        control
    }

    /// In logical pixels.
    pub fn centre(&self, control: &Control) -> Vec2 {
        let centre = control.visible().center() * self.get::<Layout>().zoom;
        Vec2::new(centre.x, centre.y)
    }

    #[track_caller]
    pub fn centre_of(&self, label: &str) -> Vec2 {
        self.centre(self.control(label))
    }

    /// Scrolls a control into view, and returns where it then is.
    pub fn reveal(&mut self, key: ControlKey) -> Vec2 {
        let control = self.get::<Controls>().get(key).unwrap().clone();
        if let Some(area) = control.area.filter(|_| control.visible() != control.rect) {
            self.app.world_mut().resource_mut::<Scrolls>().reveal(
                area.name,
                control.rect,
                area.window,
            );
            self.frames(2);
        }
        self.centre(self.get::<Controls>().get(key).unwrap())
    }

    /// Presses a button that may be folded into More.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        if !self.can_press(label) {
            self.press("More");
        }
        self.press(label);
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let spot = self.reveal(self.control(label).key);
        self.click(spot);
        self.frames(1);
    }

    /// Presses a button that offers a file, which a job's thread may do a frame sooner or later.
    #[track_caller]
    pub fn saved_by(&mut self, label: &str) -> SaveFile {
        self.offered = None;
        self.press(label);
        self.frames(1);
        self.offered.take().expect("no file was offered")
    }

    #[track_caller]
    pub fn press_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    pub fn key_event(&mut self, logical_key: Key, state: ButtonState) {
        let key_code = if logical_key == Key::Tab { KeyCode::Tab } else { KeyCode::F24 };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        });
    }

    /// Enter and Space wait until they cannot be taken for a key that is struck twice.
    pub fn keys(&mut self, keys: &[Key]) {
        for key in keys {
            if matches!(key, Key::Enter | Key::Space) {
                self.wait(360);
            }
            self.keys_quickly(std::slice::from_ref(key));
        }
    }

    pub fn keys_quickly(&mut self, keys: &[Key]) {
        for key in keys {
            self.key_event(key.clone(), ButtonState::Pressed);
            self.key_event(key.clone(), ButtonState::Released);
            self.frames(1);
        }
    }

    /// The label of the control with the visible focus.
    pub fn focused(&self) -> Option<&str> {
        let (focus, controls) = (self.get::<Focus>(), self.get::<Controls>());
        focus.current(controls).filter(|_| focus.visible)?.label.lines().next()
    }

    pub fn texts(&self) -> Vec<&str> {
        self.get::<Controls>().drawn.iter().map(|drawn| drawn.text.as_str()).collect()
    }

    /// In view, in one text or in several that follow each other.
    pub fn shows(&self, text: &str) -> bool {
        self.texts().join(" ").replace('\n', " ").contains(&text.replace('\n', " "))
    }

    /// Whether a screen reader finds this on the screen.
    pub fn reads(&self, text: &str) -> bool {
        self.get::<Controls>().said.iter().any(|said| said.text.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} in {:?}", self.texts());
    }

    /// Where the matching entities are drawn, sorted; `between` for one that is on no point.
    pub fn drawn(&mut self, wanted: impl Fn(Art) -> bool) -> String {
        let world = self.app.world_mut();
        let name = |place: Place| Point::all().find(|&point| place == point.into());
        let mut found: Vec<String> = (world.query::<(&Drawn, &Place)>().iter(world))
            .filter(|(art, _)| wanted(art.0))
            .map(|(_, &place)| name(place).map_or("between".to_owned(), |point| point.to_string()))
            .collect();
        found.sort();
        found.join(" ")
    }

    pub fn piece_entity(&mut self, on: &str) -> (Entity, Place) {
        let world = self.app.world_mut();
        let mut pieces = world.query::<(Entity, &OnBoard, &Place)>();
        let (entity, _, &place) =
            pieces.iter(world).find(|(_, stands, _)| stands.point == point(on)).unwrap();
        (entity, place)
    }

    /// Asserts that the piece entities, at rest, are exactly the position.
    #[track_caller]
    pub fn expect_pieces_in_place(&mut self) {
        self.settle();
        let expected: Vec<_> = self
            .game()
            .position()
            .pieces()
            .map(|(point, piece)| (Art::Piece(piece), Place::from(point)))
            .collect();
        let world = self.app.world_mut();
        let drawn: Vec<_> = (world.query::<(&Drawn, &Place)>().iter(world))
            .filter(|(art, _)| matches!(art.0, Art::Piece(_) | Art::Lifted(_)))
            .map(|(art, &place)| (art.0, place))
            .collect();
        assert_eq!(drawn.len(), expected.len());
        assert!(expected.iter().all(|piece| drawn.contains(piece)), "{drawn:?}");
    }

    pub fn announced(&mut self) -> Vec<String> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().1)
    }

    pub fn sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }
}
