//! The panel beside or around a game.

use bevy_egui::egui::{Align, Rect, vec2};

use super::kit::{BODY, Kit, SMALL, plain, strong};
use super::{View, actions, learn, move_list, players, review};
use crate::app::control::{Control, Kind};
use crate::app::layout::{BUTTON_HEIGHT, cut_bottom, cut_right, cut_top};
use crate::app::notice::{Notice, Tone};
use crate::app::palette::{ACCENT, ALARM, BACKGROUND, CARD, CAUTION, MUTED, TEXT};
use crate::app::play::Mode;
use crate::rules::{MOVE_LIMIT, Side};

const LEAST_NOTICE: f32 = 50.0;
const FULL_NOTICE: f32 = 72.0;
const LEAST_MOVE_LIST: f32 = 90.0;

pub fn draw(kit: &mut Kit, view: &View) {
    let (layout, gap) = (kit.layout, kit.layout.gap);
    kit.unstretched(|kit| {
        kit.place(layout.board, Control::Board, &kit.words.get("board"), Kind::Board)
    });
    kit.prefer(Control::Board);

    if let Some(record) = view.review() {
        return review::draw(kit, view, record);
    } else if let Mode::Exercise(exercise) = view.rules.mode() {
        return learn::exercise(kit, view, exercise);
    }
    let mut area = layout.panel;
    let card_height = match layout.far_card {
        Some(card) => card.height(),
        None if area.height() >= 560.0 => 72.0,
        None if area.height() >= 440.0 => 56.0,
        None => 36.0,
    };
    let far_card = layout.far_card.unwrap_or_else(|| cut_top(&mut area, card_height, gap));
    let near = if view.flipped.0 { Side::Han } else { Side::Cho };
    let current = Notice::current(&view.rules, &view.remark, kit.words);
    // The notice is upside down for a player across the device, so their card repeats its gist.
    let is_across = view.style.turned.is_some();
    let news = Some(current.lead.as_str()).filter(|lead| is_across && !lead.is_empty());
    kit.turned(far_card, is_across, |kit| {
        players::card(kit, far_card, &view.rules, near.opponent(), news)
    });
    if view.rules.is_looking() {
        return review::look_back(kit, area, view);
    }
    let spare_rows = (area.height() - card_height - LEAST_NOTICE - gap) / (BUTTON_HEIGHT + gap);
    let rows = (spare_rows as usize).clamp(1, if area.height() >= 560.0 { 4 } else { 3 });
    let buttons = cut_bottom(&mut area, rows as f32 * (BUTTON_HEIGHT + gap) - gap, gap);
    let near_card = if layout.upright {
        cut_top(&mut area, card_height, gap)
    } else {
        cut_bottom(&mut area, card_height, gap)
    };

    players::card(kit, near_card, &view.rules, near, None);

    let played = view.rules.game().moves().len().to_string();
    let count =
        kit.words.with("move-count", &[("count", &played), ("limit", &MOVE_LIMIT.to_string())]);
    if area.height() >= FULL_NOTICE + gap + LEAST_MOVE_LIST {
        notice(kit, cut_bottom(&mut area, FULL_NOTICE, gap), &current, None);
        move_list::draw(kit, area, view, Some(&count));
    } else {
        notice(kit, area, &current, Some(&count));
    }
    actions::draw(kit, buttons, rows, view);
}

pub fn notice(kit: &mut Kit, rect: Rect, notice: &Notice, count: Option<&str>) {
    let (fill, colour, aside) = match notice.tone {
        Tone::Plain => (CARD, TEXT, MUTED),
        Tone::Caution => (CAUTION, TEXT, TEXT),
        Tone::Alarm => (ALARM, TEXT, TEXT),
        Tone::Result => (ACCENT, BACKGROUND, BACKGROUND),
    };
    kit.card(rect, fill);
    let mut inner = rect.shrink2(vec2(if rect.width() > 320.0 { 14.0 } else { 8.0 }, 2.0));
    // A long notice needs the room more than the count does.
    if let Some(count) = count.filter(|_| notice.tone != Tone::Caution) {
        kit.text(
            cut_right(&mut inner, 58.0 * kit.layout.text_scale.min(1.4), 4.0),
            Align::Max,
            &[plain(count, SMALL - 2.0, aside)],
        );
    }
    let (lead_size, separator) = match notice.tone {
        _ if notice.lead.is_empty() => (BODY, ""),
        Tone::Result if notice.detail.is_empty() => (22.0, ""),
        Tone::Result => (22.0, "\n"),
        _ if notice.lead.ends_with(['!', '！', '.', '。']) => (BODY, " "),
        _ if count.is_none() && rect.height() >= 70.0 => (BODY, "\n"),
        _ => (BODY, " · "),
    };
    let lead = format!("{}{separator}", notice.lead);
    kit.text(
        inner,
        Align::Min,
        &[strong(&lead, lead_size, colour), plain(&notice.detail, BODY, colour)],
    );
}
