use std::collections::{BTreeMap, BTreeSet};
use std::task::Poll;

use fluent_syntax::ast::Entry;
use skrifa::{FontRef, MetadataProvider};

use super::harness::Harness;
use crate::{assets, extra_fonts, platform};
use janggi_store::Language;

fn source(language: Language) -> String {
    [assets::COMMON_MESSAGES[language as usize], assets::MESSAGES[language as usize]].concat()
}

/// Each message's id, with the variants that it selects between.
pub fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let source = source(language);
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap();
    let described = resource.body.into_iter().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let selects =
            message.value.into_iter().flat_map(|pattern| pattern.elements).flat_map(|element| {
                match element {
                    fluent_syntax::ast::PatternElement::Placeable {
                        expression: fluent_syntax::ast::Expression::Select { variants, .. },
                    } => variants,
                    _ => Vec::new(),
                }
            });
        Some((
            message.id.name.to_owned(),
            selects.map(|variant| format!("{:?}", variant.key)).collect(),
        ))
    });
    described.collect()
}

#[test]
fn every_locale_has_every_message_and_variant() {
    let english = messages(Language::English);
    assert!(english.len() > 80);
    for language in Language::ALL {
        let mut own = messages(language);
        // A language may tell cases apart where English has one wording.
        for (id, variants) in &mut own {
            variants.retain(|_| english.get(id).is_some_and(|wanted| !wanted.is_empty()));
        }
        assert_eq!(own, english, "{language:?}");
    }
}

#[test]
fn no_message_is_given_twice() {
    for language in Language::ALL {
        let resource = fluent::FluentResource::try_new(source(language)).unwrap();
        assert_eq!(fluent::FluentBundle::default().add_resource(resource), Ok(()));
    }
}

#[test]
fn every_file_of_messages_is_compiled_in() {
    for language in Language::ALL {
        for file in std::fs::read_dir(format!("locales/{}", language.code())).unwrap() {
            let path = file.unwrap().path();
            let is_elsewhere = path.ends_with("page.ftl") || path.ends_with("sheet.ftl");
            let text = std::fs::read_to_string(&path).unwrap();
            assert_eq!(source(language).contains(&text), !is_elsewhere, "{path:?}");
        }
    }
}

#[test]
fn the_fonts_have_every_character_of_their_locale() {
    for language in Language::ALL {
        let Poll::Ready(own) = platform::font(language) else { panic!("not compiled in") };
        for (weight, common) in
            [assets::COMMON_REGULAR, assets::COMMON_BOLD].into_iter().enumerate()
        {
            let chain =
                [Some(common), Some(assets::COMMON_HANJA), own.as_ref().map(|pair| &*pair[weight])];
            let maps: Vec<_> = chain
                .into_iter()
                .flatten()
                .map(|font| FontRef::new(font).unwrap().charmap())
                .collect();
            // Sentences that are never bold are left out of the bold fonts.
            let is_plain = |line: &str| {
                let id = line.split(' ').next().unwrap();
                let is_lessons = id.ends_with("-text") || id.ends_with(char::is_numeric);
                let kinds = "allows misses flaw wins purpose task cause refused";
                id.starts_with("lesson-") && is_lessons
                    || kinds.split(' ').any(|it| id.starts_with(&format!("{it}-")))
            };
            let source = source(language);
            let text: String = source.lines().filter(|it| weight == 0 || !is_plain(it)).collect();
            let text = text + "한국어 장기 日本語 中文 將車包馬象士卒兵";
            let missing: String = text
                .chars()
                .filter(|&c| c != '\n' && maps.iter().all(|map| map.map(c).is_none()))
                .collect();
            assert_eq!(missing, "", "{language:?}: rebuild the fonts, as docs/development.md says");
        }
    }
}

#[test]
fn the_language_switches_in_mid_game() {
    let mut game = Harness::started();
    game.play("a4a5");
    for (from, to, turn) in [
        ("English", "한국어", "한 차례"),
        ("한국어", "日本語", "漢 手番"),
        ("日本語", "中文", "汉 走棋"),
        ("中文", "English", "Han to move"),
    ] {
        game.press_all(&[from, to]);
        game.expect(turn);
    }
    assert_eq!(game.moves(), "a4a5");
}

#[test]
fn the_systems_first_known_language_is_preferred() {
    let preferred = |tags: &[&str]| Language::preferred(tags.iter().map(|&tag| tag.to_owned()));
    assert_eq!(preferred(&["fr-FR", "zh-Hant-TW", "en"]), Language::Chinese);
    assert_eq!(preferred(&["ko_KR.UTF-8"]), Language::Korean);
    assert_eq!(preferred(&["kok-IN", "C"]), Language::English);
}

#[test]
fn the_records_font_has_every_hangul_and_every_hanja_of_korean_files() {
    let Poll::Ready(Some(font)) = platform::extra_font(platform::ExtraFont::Records) else {
        panic!("not compiled in")
    };
    let maps = [&*font, assets::COMMON_HANJA].map(|font| FontRef::new(font).unwrap().charmap());
    let codes: Vec<u8> =
        (0xca..=0xfd).flat_map(|lead| (0xa1..=0xfe).flat_map(move |trail| [lead, trail])).collect();
    let hanja = encoding_rs::EUC_KR.decode(&codes).0;
    assert_eq!(hanja.chars().count(), 4888);
    let missing: String = ('가'..='힣')
        .chain(extra_fonts::drawable(&hanja).chars())
        .filter(|&c| maps.iter().all(|map| map.map(c).is_none()))
        .collect();
    assert_eq!(missing, "");
}
