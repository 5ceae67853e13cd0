//! Suggesting the next step after three wins or losses in a row.

use crate::screens::prelude::*;
use crate::wording::about_level;
use janggi_activity::{Player, Players};
use janggi_engine::Level;
use janggi_store::Streak;
use janggi_table::Table;

/// Known only where it is shown: beside a finished game, and where a level is chosen.
#[derive(Resource, Default)]
pub struct LatestStreak(Option<Streak>);

impl LatestStreak {
    pub fn at(&self, level: Level) -> Option<Streak> {
        self.0.filter(|streak| streak.level == level)
    }
}

/// Starts a game like the one that has ended.
#[derive(Event, Clone)]
struct PlayAt(Level);

pub fn plugin(app: &mut App) {
    app.init_resource::<LatestStreak>()
        .add_observer(play_at)
        .add_systems(Update, look_up.in_set(Show::Prepare).run_if(resource_changed::<Rules>));
}

fn look_up(
    rules: Res<Rules>,
    history: Res<History>,
    saves: Res<Saves>,
    mut latest: ResMut<LatestStreak>,
) {
    let is_over = rules.as_play().is_some_and(|play| {
        play.players().opponent().level().is_some() && play.table().game().outcome().is_some()
    });
    latest.0 = if is_over || history.screen() == Screen::Computer { saves.streak() } else { None };
}

fn play_at(
    level: On<PlayAt>,
    rules: Res<Rules>,
    mut settings: ResMut<UserSettings>,
    mut commands: Commands,
) {
    let (Some(play), Some(own)) = (rules.as_play(), rules.own_side()) else { return };
    settings.level = level.0;
    let table = Table::with_handicap(play.table().game().rules(), play.table().handicap());
    let players =
        Players::against(Player::Computer(level.0), own).practising(play.players().formation);
    commands.trigger(Go::board(Activity::play(table, players)));
}

pub fn remark(streak: Streak, words: &Words) -> String {
    words.get(if streak.is_of_wins { "three-wins" } else { "three-losses" })
}

pub fn suggestion(streak: Streak, words: &Words) -> String {
    about_level("try-level", streak.suggested, words)
}

/// For a game that has ended.
pub fn button(streak: Streak, words: &Words) -> Button {
    Button::new("try-level", suggestion(streak, words), PlayAt(streak.suggested))
}
