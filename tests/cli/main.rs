//! `janggi-cli`, run as a program. Nothing here reads a clock.

mod convert;
mod picture;
mod referee;
mod reports;
mod review;
mod uci;
mod winboard;

use std::io::{Seek, Write};
use std::process::{Command, Output};

const PROGRAM: &str = env!("CARGO_BIN_EXE_janggi-cli");

fn run(command: &mut Command, input: &[u8]) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap()
}

fn cli(arguments: &[&str], input: &[u8]) -> Output {
    run(Command::new(PROGRAM).args(arguments), input)
}

/// With so many megabytes of address space.
#[cfg(target_os = "linux")]
fn confined(megabytes: usize, arguments: &[&str], input: &[u8]) -> Output {
    let script = format!("ulimit -v {} && exec \"$@\"", megabytes * 1024);
    run(Command::new("sh").args(["-c", &script, "sh", PROGRAM]).args(arguments), input)
}

/// What it says as an engine.
fn answers(commands: &str) -> String {
    let output = cli(&[], commands.as_bytes());
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
