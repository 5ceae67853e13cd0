//! The rules from the command line.

fn main() -> std::process::ExitCode {
    janggi::cli::run()
}
