use super::*;
use janggi_activity::learn::Course;
use janggi_openings::Formation;
use serde_json::Value;

fn settings_of(text: &str) -> Settings {
    opened(&[("settings.json", text)]).0.settings()
}

#[test]
fn every_frozen_form_of_the_settings_opens() {
    assert_eq!(settings_of(fixture!("settings-v1.json")).language, Some(Language::Japanese));
    let step = settings_of(fixture!("settings-v1-step.json"));
    assert_eq!((step.level.to_string(), step.formation), ("8+".into(), Some(Formation::Myeonsang)));
    let optional = settings_of(fixture!("settings-v1-optional.json"));
    assert_eq!((optional.notation, optional.piece_tips), (Some(Notation::Hangul), false));
    assert!(settings_of(fixture!("settings-v2-welcomed.json")).was_welcomed);
    let appearance = settings_of(fixture!("settings-v2-appearance.json")).appearance;
    assert_eq!(appearance, Some(crate::Appearance::Light));
    let latest = settings_of(fixture!("settings-v2.json"));
    let frozen: Value = serde_json::from_str(fixture!("settings-v2.json")).unwrap();
    assert_eq!(serde_json::to_value(latest).unwrap(), frozen);
}

#[test]
fn any_setting_may_be_missing_or_null() {
    let mut chosen = Settings::default();
    (chosen.sound, chosen.side) = (false, Side::Han);
    let Value::Object(whole) = serde_json::to_value(&chosen).unwrap() else { panic!() };
    for name in whole.keys() {
        let (mut missing, mut null) = (whole.clone(), whole.clone());
        missing.remove(name);
        null[name] = Value::Null;
        for file in [missing, null] {
            let settings = settings_of(&serde_json::to_string(&file).unwrap());
            assert_eq!(settings.sound, name == "sound");
            assert_eq!(settings.side == Side::Cho, name == "side");
        }
    }
}

#[test]
fn a_changed_setting_leaves_the_others_of_an_earlier_version_as_they_were() {
    let (store, storage) = opened(&[("settings.json", fixture!("settings-v1-optional.json"))]);
    for notation in Notation::ALL.map(Some).into_iter().chain([None]) {
        let (before, mut now) = (store.settings(), store.settings());
        now.notation = notation;
        store.change_settings(&before, &now);
        assert_eq!(window(&storage).settings(), now);
    }
}

#[test]
fn two_windows_keep_each_others_settings_and_progress() {
    let storage = MemoryStorage::default();
    let windows = [window(&storage), window(&storage)];
    let [mut quiet, mut korean] = [(); 2].map(|()| Settings::default());
    (quiet.sound, korean.language) = (false, Some(Language::Korean));
    let lessons = Course::Tutorial.lessons();
    for ((store, settings), lesson) in windows.iter().zip([quiet, korean]).zip(&*lessons) {
        store.change_settings(&Settings::default(), &settings);
        store.note_try(lesson, true);
    }
    let (settings, progress) = (window(&storage).settings(), window(&storage).progress());
    assert_eq!((settings.sound, settings.language), (false, Some(Language::Korean)));
    assert_eq!(progress.place_in(&lessons), 2);
}

#[test]
fn an_impossible_server_in_version_1_costs_no_other_setting() {
    let settings = settings_of(r#"{"version":1,"sound":false,"server":"http://999.1.1.1/"}"#);
    assert_eq!((settings.sound, settings.server), (false, None));
}

#[test]
fn settings_that_are_damaged_or_newer_are_set_aside() {
    for text in ["{\"vers", "[]", r#"{"version":3}"#, r#"{"version":1,"level":99}"#] {
        let (store, storage) = opened(&[("settings.json", text)]);
        assert_eq!(
            (store.settings(), told(&store)),
            (Settings::default(), vec![Notice::SetAside(Kind::Settings)])
        );
        assert_eq!(storage.text("settings.json.unreadable-1").unwrap(), text);
    }
}

#[test]
fn the_frozen_editor_opens_and_is_written_the_same_although_it_is_no_position() {
    let (rules, setup) = opened(&[("editor.json", fixture!("editor-v1.json"))]).0.editor().unwrap();
    assert!(rules == RuleSet::NoBikjang && setup.position().is_err());
    let (store, storage) = opened(&[]);
    store.save_editor(rules, setup);
    assert_eq!(storage.text("editor.json").unwrap(), fixture!("editor-v1.json").trim());
}
