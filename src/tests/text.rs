//! Where lines end, and which font a letter gets.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Galley, Rect, pos2, vec2};

use super::harness::Harness;
use crate::dialog_queue::Dialog;
use crate::phase::Show;
use crate::ui::Weight;
use crate::ui::{BODY, Controls, View, excerpt, plain, text};
use janggi_store::Language;

fn lines(galley: &Galley) -> Vec<String> {
    galley.rows.iter().map(|row| row.text()).collect()
}

/// The lines of a text in a box of each of these widths.
fn set(language: Language, words: &'static str, widths: &'static [f32]) -> Vec<Vec<String>> {
    let mut game = Harness::new().without_sprites();
    game.change_settings(|settings| settings.language = Some(language));
    let show = move |mut view: ResMut<View>| {
        for &width in widths {
            let rect = Rect::from_min_size(pos2(0.0, 0.0), vec2(width, 700.0));
            view.show(rect, text(Align::Min, [plain(words, BODY, Color32::WHITE)]));
        }
    };
    game.app.add_systems(Update, show.after(Show::Screen).before(Show::Dialog));
    game.frames(1);
    let drawn = game.get::<Controls>().drawn.iter().filter(|drawn| drawn.text == words);
    let all: Vec<_> = drawn.map(|drawn| lines(&drawn.galley)).collect();
    assert_eq!(all.len(), widths.len());
    all
}

#[test]
fn no_line_of_the_rules_starts_with_a_closing_mark_or_ends_with_an_opening_one() {
    let mut game = Harness::new().without_sprites();
    for language in [Language::Japanese, Language::Chinese] {
        game.change_settings(|settings| settings.language = Some(language));
        game.run(Dialog::Rules);
        let mut count = 0;
        for width in (320..500).step_by(9) {
            game.resize(width, 3000, 1.0);
            for line in game.get::<Controls>().drawn.iter().flat_map(|it| lines(&it.galley)) {
                assert!(
                    !line.starts_with(['，', '。', '、', '」', '）', '”', '：', 'ー', 'ッ']),
                    "{line}"
                );
                assert!(!line.ends_with(['「', '（', '“']), "{line}");
                count += 1;
            }
        }
        assert!(count > 1000, "{count}");
    }
}

#[test]
fn a_japanese_or_chinese_paragraph_does_not_end_on_a_line_of_one_or_two_letters() {
    // Each has ten full-width characters, and these boxes hold nine, eight and seven.
    const WIDTHS: [f32; 3] = [9.2 * BODY, 8.2 * BODY, 7.2 * BODY];
    for lines in set(Language::Japanese, "相手の駒を取ります。\n相手の駒を取ります。", &WIDTHS)
    {
        assert_eq!(lines, ["相手の駒を取", "ります。", "相手の駒を取", "ります。"]);
    }
    for lines in set(Language::Chinese, "将军时不能选择虚着。", &WIDTHS) {
        assert_eq!(lines, ["将军时不能选", "择虚着。"]);
    }
    // The line before is not emptied for it, and other languages are left alone.
    assert_eq!(set(Language::Chinese, "选择虚着", &[3.2 * BODY]), [["选择", "虚着"]]);
    assert_eq!(set(Language::Korean, "초 한 차 포 마", &[5.0 * BODY]), [["초 한 차 포", "마"]]);
}

#[test]
fn korean_breaks_between_words() {
    const SENTENCE: &str = "장군을 받았을 때는 쉴 수 없습니다.";
    for lines in set(Language::Korean, SENTENCE, &[75.0, 90.0, 110.0, 140.0, 200.0]) {
        assert!(lines.len() > 1);
        assert_eq!(lines.join(" "), SENTENCE);
    }
}

#[test]
fn a_figure_in_a_list_stays_with_its_name() {
    const WIDTHS: [f32; 4] = [160.0, 185.0, 200.0, 270.0];
    for lines in set(Language::English, "accuracy 85% · mistakes 0 · blunders 12", &WIDTHS) {
        assert!(lines.iter().all(|line| line.starts_with(char::is_alphabetic)), "{lines:?}");
    }
    // Where the two cannot share a line, neither is cut.
    assert_eq!(set(Language::English, "accuracy 85%", &[85.0]), [["accuracy", "85%"]]);
}

#[test]
fn a_room_code_stays_on_one_line_and_a_link_is_cut_anywhere() {
    for lines in set(Language::English, "Join room 1234 5678?", &[90.0, 100.0, 125.0, 150.0]) {
        assert_eq!(lines.last().map(|line| line.ends_with("1234 5678?")), Some(true), "{lines:?}");
    }
    const LINK: &str = "https://a.example/#game=AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
    let lines = set(Language::English, LINK, &[150.0]).remove(0);
    assert!(lines.len() >= 4 && lines.concat() == LINK, "{lines:?}");
}

#[test]
fn an_excerpt_fills_its_last_line_up_to_an_ellipsis() {
    let mut game = Harness::new().without_sprites();
    let show = |mut view: ResMut<View>| {
        let rect = Rect::from_min_size(pos2(0.0, 0.0), vec2(100.0, 24.0));
        view.show(rect, excerpt(plain("An incomprehensible move", BODY, Color32::WHITE)));
    };
    game.app.add_systems(Update, show.after(Show::Screen).before(Show::Dialog));
    game.frames(1);
    let drawn =
        game.get::<Controls>().drawn.iter().find(|it| it.text.starts_with("An in")).unwrap();
    assert!(drawn.rect.width() <= 101.0);
    let shown = drawn.galley.text();
    assert!(shown.starts_with("An inco") && shown.ends_with('…'), "{shown}");
}

#[test]
fn a_name_has_one_weight_though_the_bold_font_has_only_some_of_its_letters() {
    let mut game = Harness::new().without_sprites();
    game.change_settings(|settings| settings.language = Some(Language::Korean));
    game.open("[White \"곽경중\"]\n[Black \"이장기\"]\n1. b1c3 *");
    game.press("다음 수");
    let is_in_bold_font = |text: &str| {
        let drawn = game.get::<Controls>().drawn.iter().find(|it| it.text.contains(text)).unwrap();
        drawn.galley.job.sections.iter().any(|it| it.format.font_id.family == Weight::Bold.family())
    };
    assert!(!is_in_bold_font("곽경중") && !is_in_bold_font("02馬83"));
    assert!(is_in_bold_font("엔진"));
}
