use std::path::Path;
use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent};

use crate::app::announce::Announcement;
use crate::app::art::Art;
use crate::app::audio::Sound;
use crate::app::board::{Frame, OnBoard, Place};
use crate::app::control::{Controls, Focus};
use crate::app::flow::Screen;
use crate::app::layout::Layout;
use crate::app::library::Opened;
use crate::app::locale::{Language, Words};
use crate::app::platform::Storage;
use crate::app::play::Rules;
use crate::app::settings::SystemLanguage;
use crate::rules::{Game, Move, Point, RuleSet};
use crate::table::Table;

pub struct Harness {
    pub app: App,
    window: Entity,
    _folder: Option<tempfile::TempDir>,
}

#[derive(Resource, Default)]
struct Heard(Vec<Sound>, Vec<String>);

pub fn point(text: &str) -> Point {
    text.parse().unwrap()
}

impl Harness {
    pub fn new() -> Harness {
        let folder = tempfile::tempdir().unwrap();
        let harness = Harness::launch(folder.path(), Language::English);
        Harness { _folder: Some(folder), ..harness }
    }

    pub fn launch(folder: &Path, system_language: Language) -> Harness {
        let mut app = App::new();
        let window = Window { resolution: (1100, 780).into(), ..default() };
        app.add_plugins((
            crate::app::assets::source,
            MinimalPlugins,
            crate::app::assets::asset_plugin(),
            InputPlugin,
            WindowPlugin { primary_window: Some(window), ..default() },
            bevy::render::sync_world::SyncWorldPlugin,
        ))
        .init_asset::<Image>()
        .init_asset::<Shader>()
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(16)))
        .insert_resource(Storage(Some(folder.to_owned())))
        .insert_resource(SystemLanguage(system_language))
        .add_plugins(crate::app::plugin)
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
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut harness = Harness { app, window, _folder: None };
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
        self.app.insert_resource(Screen::Table).insert_resource(Rules::on_one_device(table));
        self.settle();
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Game {
        self.get::<Rules>().game()
    }

    pub fn moves(&self) -> String {
        self.game().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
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
        panic!("it never happened: {:?}", self.get::<Controls>().texts);
    }

    /// As if the text had been pasted, or a file with it had been chosen.
    pub fn open(&mut self, text: impl AsRef<[u8]>) {
        self.app.world_mut().write_message(Opened(Ok(text.as_ref().into())));
        self.frames(3);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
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
        self.frames(2);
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

    pub fn click(&mut self, position: Vec2) {
        self.queue_click(position);
        self.frames(1);
    }

    /// A board point in logical pixels.
    pub fn spot(&self, text: &str) -> Vec2 {
        let ratio = self.app.world().get::<Window>(self.window).unwrap().scale_factor();
        self.get::<Frame>().pixel(point(text).into()) / ratio
    }

    pub fn tap(&mut self, text: &str) {
        self.click(self.spot(text));
    }

    pub fn play(&mut self, moves: &str) {
        for mv in moves.split(' ').map(|text| text.parse::<Move>().unwrap()) {
            self.tap(&mv.from.to_string());
            self.tap(&mv.to.to_string());
        }
    }

    pub fn can_press(&self, label: &str) -> bool {
        self.get::<Controls>()
            .placed
            .iter()
            .any(|placed| placed.label.lines().next() == Some(label))
    }

    pub fn centre_of(&self, label: &str) -> Vec2 {
        let controls = self.get::<Controls>();
        let Some(placed) =
            controls.placed.iter().find(|placed| placed.label.lines().next() == Some(label))
        else {
            panic!("no button {label:?} among {:?}", controls.texts);
        };
        let centre = placed.rect.center() * self.get::<Layout>().zoom;
        Vec2::new(centre.x, centre.y)
    }

    pub fn press(&mut self, label: &str) {
        self.click(self.centre_of(label));
        self.frames(1);
    }

    pub fn press_all(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.press(label));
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

    pub fn keys(&mut self, keys: &[Key]) {
        for key in keys {
            self.key_event(key.clone(), ButtonState::Pressed);
            self.key_event(key.clone(), ButtonState::Released);
            self.frames(1);
        }
    }

    /// The label of the control with the visible focus.
    pub fn focused(&self) -> Option<&str> {
        let (focus, controls) = (self.get::<Focus>(), self.get::<Controls>());
        let index = controls.index_of(focus.current(controls).filter(|_| focus.visible)?)?;
        controls.placed[index].label.lines().next()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.get::<Controls>().texts.iter().any(|(drawn, _)| drawn.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} in {:?}", self.get::<Controls>().texts);
    }

    /// Where the matching entities are drawn, sorted; `between` for one that is on no point.
    pub fn drawn(&mut self, wanted: impl Fn(Art) -> bool) -> String {
        let world = self.app.world_mut();
        let name = |place: Place| Point::all().find(|&point| place == point.into());
        let mut found: Vec<String> = (world.query::<(&Art, &Place)>().iter(world))
            .filter(|(art, _)| wanted(**art))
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
        let drawn: Vec<_> = (world.query::<(&Art, &Place)>().iter(world))
            .filter(|(art, _)| matches!(art, Art::Piece(_) | Art::Lifted(_)))
            .map(|(&art, &place)| (art, place))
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
