use std::task::Poll;
use std::time::Duration;

use bevy_egui::EguiContext;
use skrifa::{FontRef, MetadataProvider};

use super::harness::Harness;
use crate::extra_fonts::ExtraFonts;
use crate::platform::{self, ExtraFont};

fn fetched_for(text: &str) -> Vec<ExtraFont> {
    let (mut fonts, mut fetched) = (ExtraFonts::default(), Vec::new());
    for _ in 0..2 {
        fonts.want_for([&text.to_owned()]);
        fonts.load_wanted(Duration::ZERO, |font| {
            fetched.push(font);
            platform::extra_font(font)
        });
    }
    fetched
}

#[test]
fn a_font_is_fetched_once_and_only_for_a_character_that_needs_it() {
    use ExtraFont::*;
    assert_eq!(fetched_for("Kim"), []);
    assert_eq!(fetched_for("할아버지 金哲洙 ひろし José ★"), [Records]);
    assert_eq!(fetched_for("张伟"), [Records, Names]);
    assert_eq!(fetched_for("Kim 👍🏽"), [Emoji]);
    assert_eq!(fetched_for("สมชาย"), [Records]);
}

#[test]
fn a_failed_download_is_reported_once_and_tried_again_later() {
    let mut fonts = ExtraFonts::default();
    let (mut tries, mut reports) = (Vec::new(), Vec::new());
    for second in 0..100 {
        fonts.want_for([&"할아버지".to_owned()]);
        let is_news = fonts.load_wanted(Duration::from_secs(second), |font| {
            tries.push(second);
            if second < 60 { Poll::Ready(None) } else { platform::extra_font(font) }
        });
        reports.extend(is_news.then_some(second));
    }
    assert_eq!((tries, reports, fonts.loaded().count()), (vec![0, 30, 60], vec![0], 1));
}

#[test]
fn a_friends_name_can_be_drawn_whatever_the_players_own_language() {
    let mut game = Harness::new();
    let friend = game.online();
    let plain = ["할아버지", "ひろし 桜沢 渡辺・ユウキー", "张伟 刘晓东", "陳雅婷 黃", "Nguyễn"];
    let emoji = ("❤\u{fe0f}👍🏽🐯", "❤👍🐯");
    for (name, drawn) in plain.map(|name| (name, name)).into_iter().chain([emoji]) {
        friend.rename(name);
        game.let_network_run();
        game.expect(drawn);
        let world = game.app.world_mut();
        let mut egui = world.query::<&mut EguiContext>().single_mut(world).unwrap();
        let fonts = egui.get_mut().fonts(|fonts| fonts.definitions().font_data.clone());
        let maps: Vec<_> =
            fonts.values().map(|data| FontRef::new(&data.font).unwrap().charmap()).collect();
        let is_missing = |&c: &char| maps.iter().all(|map| map.map(c).is_none());
        assert_eq!(drawn.chars().filter(is_missing).collect::<String>(), "");
    }
}
