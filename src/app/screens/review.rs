//! The panel for stepping through moves: of a record, or of a game that is still being played.

use bevy_egui::egui::{Color32, Rect, Shape, Stroke, vec2};

use super::actions::{self, Offer};
use super::kit::{BODY, Kit, Look, SMALL, plain, strong};
use super::{View, game, graph, lists, move_list, page};
use crate::app::control::Control;
use crate::app::flow::Dialog;
use crate::app::layout::{BUTTON_HEIGHT, cut_bottom, cut_top, grid};
use crate::app::library::Review;
use crate::app::locale::Words;
use crate::app::notice::Notice;
use crate::app::palette::{MUTED, TEXT};
use crate::app::replay::Leap;
use crate::records::{Record, tag};

const LEAST_GRAPH: f32 = 32.0;
const TAGS: [(&str, &str); 8] = [
    (tag::CHO, "tag-cho"),
    (tag::HAN, "tag-han"),
    (tag::EVENT, "tag-event"),
    (tag::ROUND, "tag-round"),
    (tag::DATE, "tag-date"),
    (tag::SITE, "tag-site"),
    (tag::TIME_CONTROL, "tag-time-control"),
    (tag::RESULT_TEXT, "tag-result"),
];

/// In a live game, between the players' cards.
pub fn look_back(kit: &mut Kit, mut area: Rect, view: &View) {
    let gap = kit.layout.gap;
    let present = cut_bottom(&mut area, BUTTON_HEIGHT, gap);
    let arrows = cut_bottom(&mut area, BUTTON_HEIGHT, gap);
    let has_list = area.height() >= 40.0 + gap + move_list::LEAST_HEIGHT;
    let mark = if has_list { cut_bottom(&mut area, 40.0, gap) } else { area };
    if has_list {
        move_list::draw(kit, area, view, None);
    }
    game::notice(kit, mark, &Notice::current(&view.rules, &view.remark, kit.words), None);
    leaps(kit, arrows);
    kit.button(present, Control::Present, &kit.words.get("back-to-game"), Look::Primary);
    kit.prefer(Control::Present);
}

pub fn draw(kit: &mut Kit, view: &View, review: &Review) {
    let (mut area, gap) = (kit.layout.panel, kit.layout.gap);
    let rows = if area.height() >= 480.0 { 2 } else { 1 };
    let buttons = cut_bottom(&mut area, rows as f32 * (BUTTON_HEIGHT + gap) - gap, gap);
    let arrows = cut_bottom(&mut area, BUTTON_HEIGHT, gap);
    let comment = comment(view, review);
    let is_tall = area.height() >= 300.0;
    if is_tall || comment.is_none() && area.height() >= 200.0 {
        let [title, detail] = lists::describe_record(&review.record, kit.words);
        let spans = [strong(&title, BODY - 1.0, TEXT), plain(&detail, SMALL, MUTED)];
        lists::row(kit, cut_top(&mut area, 52.0, gap), Control::Open(Dialog::Details), spans);
    }
    let note = cut_bottom(
        &mut area,
        if is_tall {
            84.0
        } else if comment.is_some() {
            62.0
        } else {
            BUTTON_HEIGHT
        },
        gap,
    );
    if let Some(analysis) = review.analysis.as_ref().filter(|_| area.height() >= LEAST_GRAPH) {
        let spare = area.height() - gap - move_list::LEAST_HEIGHT;
        let height = if spare < LEAST_GRAPH {
            area.height()
        } else {
            (spare * 0.4).clamp(LEAST_GRAPH, 96.0)
        };
        graph::draw(kit, cut_top(&mut area, height, gap), &view.rules, analysis);
    }
    if area.height() >= move_list::LEAST_HEIGHT {
        move_list::draw(kit, area, view, None);
    }
    match comment {
        None if let Some(fault) = review.fault_shown(&view.rules) => {
            game::notice(kit, note, &Notice::of_fault(&view.rules, fault, kit.words), None)
        }
        Some(text) => {
            kit.blank_button(note, Control::Open(Dialog::Details), &text, Look::Quiet);
            kit.excerpt(note.shrink2(vec2(12.0, 2.0)), plain(&text, SMALL + 1.0, TEXT));
        }
        None => {
            game::notice(kit, note, &Notice::current(&view.rules, &view.remark, kit.words), None)
        }
    }
    leaps(kit, arrows);
    actions::draw(kit, buttons, rows, view);
    kit.prefer(Control::Leap(Leap::Forward));
}

/// The record's words on the position that is shown.
fn comment(view: &View, review: &Review) -> Option<String> {
    let ply = view.rules.shown().moves().len();
    let here = review
        .record
        .comments
        .iter()
        .filter(|(before, _)| *before == ply && view.rules.branch().is_none());
    Some(here.map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n"))
        .filter(|text| !text.is_empty())
}

pub fn offers(view: &View, review: &Review, words: &Words) -> Vec<Offer> {
    let offer = |control, id, look| Offer::new(control, words.get(id), look);
    let rules = &view.rules;
    let is_at_end =
        rules.branch().is_none() && rules.shown().moves().len() == rules.game().moves().len();
    let onward = match &review.stored {
        Some(stored) if stored.can_continue() && is_at_end => {
            offer(Control::Continue, "continue", Look::Primary)
        }
        _ if review.fault_shown(rules).is_some() => {
            offer(Control::TryAgain, "try-again", Look::Primary)
        }
        _ => offer(
            Control::PlayFromHere,
            "play-from-here",
            if rules.shown().outcome().is_some() { Look::Disabled } else { Look::Plain },
        ),
    };
    let back = match rules.branch() {
        Some(_) => offer(Control::Present, "back-to-record", Look::Primary),
        None => offer(Control::CloseReview, "back", Look::Plain),
    };
    let mut offers = vec![
        back,
        onward,
        offer(Control::Open(Dialog::Export), "export", Look::Plain),
        offer(Control::Flip, "flip", Look::Plain),
    ];
    offers.push(offer(Control::Open(Dialog::Details), "details", Look::Plain));
    offers.extend(
        review
            .stored
            .is_some()
            .then(|| offer(Control::Open(Dialog::Delete), "delete", Look::Plain)),
    );
    offers
}

/// The whole comment, and every tag.
pub fn details(kit: &mut Kit, view: &View, review: &Review, scrolled: f32) {
    let words = kit.words;
    let Record { tags, rules, .. } = &review.record;
    let comment = comment(view, review).map(|text| (words.get("comment"), text));
    let tags = tags.iter().map(|(name, value)| {
        let known = TAGS.iter().find(|(known, _)| known == name);
        (known.map_or_else(|| name.clone(), |(_, id)| words.get(id)), value.clone())
    });
    let rule_set =
        (words.get("rule-set-heading"), words.with("rule-set", &[("rules", rules.name())]));
    let sections = comment
        .into_iter()
        .chain(tags)
        .chain([rule_set])
        .map(|(heading, text)| (heading, text, None));
    page::draw(kit, &words.get("details"), sections, scrolled);
}

fn leaps(kit: &mut Kit, row: Rect) {
    let buttons = [
        (Leap::First, "first-move", -1.0),
        (Leap::Back, "previous-move", -1.0),
        (Leap::Forward, "next-move", 1.0),
        (Leap::Last, "last-move", 1.0),
    ];
    for (cell, (leap, id, direction)) in grid(row, 4, 1, kit.layout.gap).zip(buttons) {
        let colour = kit.blank_button(cell, Control::Leap(leap), &kit.words.get(id), Look::Plain);
        arrow(kit, cell, direction, matches!(leap, Leap::First | Leap::Last), colour);
    }
}

/// A triangle pointing left (-1) or right (1), with a bar if it goes all the way.
pub fn arrow(kit: &Kit, cell: Rect, direction: f32, to_the_end: bool, colour: Color32) {
    let at = |x: f32, y: f32| {
        kit.on_screen(cell).center() + vec2(x, y) * direction * kit.layout.text_scale
    };
    kit.painter.add(Shape::convex_polygon(
        vec![at(-6.0, -8.0), at(7.0, 0.0), at(-6.0, 8.0)],
        colour,
        Stroke::NONE,
    ));
    if to_the_end {
        kit.painter.line_segment([at(8.5, -8.0), at(8.5, 8.0)], Stroke::new(2.5, colour));
    }
}
