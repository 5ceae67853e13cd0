//! The rules from the command line.

fn main() -> std::process::ExitCode {
    janggi_cli::run()
}
