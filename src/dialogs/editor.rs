//! Whom to play from the editor's position.

use super::sheet::Sheet;
use crate::screens::prelude::*;
use crate::wording::about_level;
use janggi_activity::{Editor, Player, Players};
use janggi_engine::Level;
use janggi_online::{StartPosition, Terms};
use janggi_table::Table;

#[derive(Event, Clone)]
enum Press {
    OneDevice,
    Online,
    /// With the player's side.
    Computer(Side),
    NextLevel,
}

pub fn plugin(app: &mut App) {
    app.add_observer(press);
}

fn press(
    press: On<Press>,
    rules: Res<Rules>,
    mut settings: ResMut<UserSettings>,
    mut commands: Commands,
) {
    let Some(Ok(game)) = rules.as_editor().map(Editor::game) else { return };
    let play = |players| Activity::play(Table::playing(game.clone()), players);
    match *press {
        Press::OneDevice => {
            commands.trigger(Go::board(play(Players::ONE_DEVICE).facing(rules.bottom())));
        }
        Press::Online => {
            let start = Some(StartPosition(*game.position()));
            commands.trigger(Enter::Create(Terms { rules: game.rules(), handicap: None, start }));
        }
        Press::Computer(own) => {
            let players = Players::against(Player::Computer(settings.level), own).retrying(true);
            commands.trigger(Go::board(play(players)));
        }
        Press::NextLevel => {
            let next = Level::numbered().find(|&level| level > settings.level);
            settings.level = next.unwrap_or(Level::WEAKEST);
        }
    }
}

pub fn play_from(settings: &UserSettings, words: &Words) -> Sheet {
    let computer = |side| {
        Button::new("play-computer", words.about("play-computer-as", side), Press::Computer(side))
    };
    let level = about_level("computer-level", settings.level, words);
    let level = Button::new("options", level, Press::NextLevel).keeps_dialog().repeats();
    Sheet::new(words.get("play-from-here"))
        .menu([
            words.button("one-device", Press::OneDevice),
            words.button("play-online", Press::Online),
        ])
        .menu(Side::ALL.map(computer))
        .menu([level])
        .dismissed_by("cancel")
}
