use std::fs;

use super::harness::Harness;
use janggi_store::Language;

#[test]
fn the_language_follows_the_system_until_chosen_and_both_settings_are_remembered() {
    let folder = tempfile::tempdir().unwrap();
    Harness::launch(folder.path(), Language::Korean).press("소리 켜짐");
    Harness::launch(folder.path(), Language::Chinese).press_all(&["中文", "English"]);
    let mut game = Harness::launch(folder.path(), Language::Korean);
    game.press_all(&["On one device", "Next", "Start", "Pass"]);
    assert_eq!(game.sounds(), []);
    game.press_all(&["Sound off", "Pass"]);
    assert_eq!(game.sounds().len(), 1);
}

#[test]
fn version_1_settings_open() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("settings.json"),
        include_str!("../../tests/fixtures/settings-v1.json"),
    )
    .unwrap();
    assert!(Harness::launch(folder.path(), Language::English).can_press("音なし"));
}

#[test]
fn damaged_or_newer_settings_are_reported_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let contents: [&[u8]; 3] = [b"{\"vers", b"\xff\xfe", br#"{"version":99,"sound":true}"#];
    for (number, content) in (1..).zip(contents) {
        fs::write(folder.path().join("settings.json"), content).unwrap();
        let mut game = Harness::launch(folder.path(), Language::English);
        game.expect("could not be read");
        game.press_all(&["Close", "Sound on"]);
        assert_eq!(
            fs::read(folder.path().join(format!("settings.json.unreadable-{number}"))).unwrap(),
            content
        );
    }
}

#[test]
fn settings_that_cannot_be_saved_are_marked_and_still_apply() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut game = Harness::launch(not_a_folder.path(), Language::English);
    game.press_all(&["Sound on", "Sound off", "Sound on"]);
    assert!(game.can_press("Not saved") && game.can_press("Sound off"));
}

#[test]
fn a_setting_changed_in_one_window_undoes_none_of_anothers() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] =
        [(); 2].map(|()| Harness::launch(folder.path(), Language::English));
    first.press("Sound on");
    second.press_all(&["English", "한국어"]);
    assert!(second.can_press("소리 꺼짐"));
    assert!(Harness::launch(folder.path(), Language::English).can_press("소리 꺼짐"));
}
