//! Keeps the command-line programs small when `cargo install` builds them together with the game.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |name: &str, value: &str| std::env::var(name).is_ok_and(|found| found == value);
    // Rust links with lld on this target, which keeps 3 MB of exception tables for the code that it drops.
    if is("TARGET", "x86_64-unknown-linux-gnu")
        && is("HOST", "x86_64-unknown-linux-gnu")
        && is("PROFILE", "release")
    {
        for program in ["janggi-cli", "janggi-server"] {
            println!("cargo::rustc-link-arg-bin={program}=-fuse-ld=bfd");
        }
    }
}
