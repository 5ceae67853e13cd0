//! Serves the game to browsers.

fn main() -> std::process::ExitCode {
    janggi_server::run()
}
