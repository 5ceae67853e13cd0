//! The game.

fn main() -> bevy::app::AppExit {
    janggi::app::run()
}
