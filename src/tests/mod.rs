//! The app without a window: real pointer and key events in, entities and drawn text out.

mod access;
mod announcements;
mod backups;
mod board;
mod buttons;
mod class_scenes;
mod computer;
mod extra_fonts;
mod fakes;
mod friends;
mod guessing;
mod harness;
mod hosting;
mod keeping;
mod keyboard;
mod languages;
mod layout;
mod learning;
mod library;
mod look;
mod my_games;
mod navigation;
mod online;
mod online_scenes;
mod pictures;
mod practice;
mod reloading;
mod review;
mod scenes;
mod screens;
mod scrolling;
mod sets;
mod settings;
mod study_scenes;
mod studying;
mod taps;
mod teaching_scenes;
mod text;
mod together;
mod undoing;
mod vibration;
mod walk;
mod watching;
mod wording;

/// From the start with inner elephants: Cho mates.
const MATE: &str = "a1a2 f10f9 a2d2 e9f10 d2d10";
/// Cho's chariot can take a soldier, or check from a9.
const SKIRMISH: &str = "3a5/4k4/9/9/9/R2p5/9/9/9/5K3 w";
/// Cho's general can step to e1 and face Han's. Han leads by 5.5.
const NEAR_BIKJANG: &str = "4k4/9/9/p7p/9/9/9/9/9/3K5 w";
