//! The editor's choices: a piece to place, and whom to play from the position.

use bevy::prelude::*;

use super::sheet::Sheet;
use crate::locale::Words;
use crate::navigation::Go;
use crate::room::Enter;
use crate::rules::Rules;
use crate::screens::editor::palette;
use crate::settings::UserSettings;
use crate::ui::{Button, Look};
use crate::wording::about_level;
use janggi_activity::{Activity, Editor, Player, Players};
use janggi_engine::Level;
use janggi_online::{StartPosition, Terms};
use janggi_rules::Side;
use janggi_table::Table;

#[derive(Event, Clone, Debug)]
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
            let players = Players::against(Player::Computer(settings.level), own);
            commands.trigger(Go::board(play(players)));
        }
        Press::NextLevel => {
            let next = Level::numbered().find(|&level| level > settings.level);
            settings.level = next.unwrap_or(Level::WEAKEST);
        }
    }
}

pub fn pieces(editor: &Editor, words: &Words) -> Sheet {
    Sheet::new(words.get("choose-piece"))
        .item(palette(editor, 4, words))
        .dismissed_by(words.get("close"))
}

pub fn play_from(settings: &UserSettings, words: &Words) -> Sheet {
    let computer = |side| Button::new(words.about("play-computer-as", side), Press::Computer(side));
    let level = about_level("computer-level", settings.level, words);
    let level = Button::new(level, Press::NextLevel).look(Look::Quiet).keeps_dialog().repeats();
    Sheet::new(words.get("play-from-here"))
        .buttons([
            Button::new(words.get("one-device"), Press::OneDevice),
            Button::new(words.get("play-online"), Press::Online),
        ])
        .buttons(Side::ALL.map(computer))
        .buttons([level])
        .dismissed_by(words.get("cancel"))
}
