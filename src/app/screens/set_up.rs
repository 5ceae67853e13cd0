//! Choosing arrangements, and the rule set.

use bevy_egui::egui::{Align, Rect, vec2};

use super::kit::{BODY, Kit, Look, SMALL, plain, strong};
use super::{View, choices, game};
use crate::app::control::Control;
use crate::app::flow::Dialog;
use crate::app::layout::{BUTTON_HEIGHT, cut_bottom, cut_left, cut_right, cut_top, grid};
use crate::app::notice::{Notice, set_up_prompt, status_id};
use crate::app::palette::{MUTED, TEXT};
use crate::app::play::Mode;
use crate::online::Status;
use crate::rules::{Arrangement, Piece, Side};
use crate::table::Action;

const HEADING_HEIGHT: f32 = 46.0;
const TALLEST_CHOICE: f32 = 96.0;

pub fn draw(kit: &mut Kit, view: &View, side: Side) {
    let (words, gap, table) = (kit.words, kit.layout.gap, view.rules.table());
    let remote = view.rules.remote();
    let mut area = kit.layout.panel;
    area.set_height(
        area.height().min(HEADING_HEIGHT + 2.0 * (TALLEST_CHOICE + BUTTON_HEIGHT) + 4.0 * gap),
    );

    if let Some(remote) = remote.filter(|_| !view.rules.acts_for(side)) {
        return wait(kit, area, view, side, remote.status);
    }
    let handicap = choices::handicap_summary(table.handicap(), words);
    let hint = handicap.unwrap_or_else(|| match side {
        Side::Han => words.get("arrangement-hint"),
        Side::Cho => {
            words.with("han-chose", &[("arrangement", table.arrangement(Side::Han).name())])
        }
    });
    let extra =
        if table.handicap().is_none() { 0.0 } else { (area.height() - 205.0).clamp(0.0, 20.0) };
    let mut heading = cut_top(&mut area, HEADING_HEIGHT + extra, gap).shrink2(vec2(2.0, 0.0));
    let question = words.about("choose-arrangement", side);
    kit.text(cut_top(&mut heading, 26.0, 0.0), Align::Min, &[strong(&question, 18.0, TEXT)]);
    kit.text(heading, Align::Min, &[plain(&hint, SMALL, MUTED)]);

    let roomy = area.height() >= 2.0 * (66.0 + BUTTON_HEIGHT) + 3.0 * gap;
    let mut last_row = cut_bottom(&mut area, BUTTON_HEIGHT, gap);
    let back = cut_left(&mut last_row, if roomy { 96.0 } else { 56.0 }, gap);
    let (mut rule_set, ready) = if roomy {
        (cut_bottom(&mut area, BUTTON_HEIGHT, gap), last_row)
    } else {
        let ready = cut_right(&mut last_row, 78.0, gap);
        (last_row, ready)
    };

    for (cell, arrangement) in grid(area, 2, 2, gap).zip(Arrangement::ALL) {
        choice(kit, cell, side, arrangement, table.arrangement(side) == arrangement);
    }
    let rules = words.with("rule-set-choice", &[("rules", table.game().rules().name())]);
    match remote {
        Some(remote) => {
            let both = format!("{rules}\n{}", words.get(status_id(remote.status)));
            kit.text(rule_set, Align::Center, &[plain(&both, SMALL, MUTED)]);
        }
        None => {
            // Where there is no room, the rule set's dialog leads to it.
            let handicap = roomy.then(|| cut_right(&mut rule_set, 104.0, gap));
            kit.button(rule_set, Control::Open(Dialog::RuleSet), &rules, Look::Menu);
            handicap.into_iter().for_each(|cell| handicap_button(kit, cell, view));
        }
    }
    let (leave, onward) = match side {
        Side::Han => (Control::Home, "next"),
        Side::Cho => (Control::Do(Action::TakeBack), "start"),
    };
    let (leave, label, onward) = match view.rules.mode() {
        Mode::Online(_) => (Control::Open(Dialog::Leave), "leave", onward),
        Mode::Computer { .. } => (Control::PlayComputer, "back", "start"),
        _ => (leave, "back", onward),
    };
    kit.button(back, leave, &words.get(label), Look::Plain);
    kit.button(ready, Control::Do(Action::Ready), &words.get(onward), Look::Primary);
    kit.prefer(Control::Do(Action::Ready));
}

pub fn handicap_button(kit: &mut Kit, cell: Rect, view: &View) {
    kit.button(cell, Control::Open(Dialog::Handicap), &kit.words.get("handicap"), Look::Plain);
    if !view.rules.table().handicap().is_none() {
        kit.outline(cell);
    }
}

/// While the friend arranges, or has yet to reconnect.
fn wait(kit: &mut Kit, mut area: Rect, view: &View, side: Side, status: Status) {
    let (words, gap) = (kit.words, kit.layout.gap);
    area.set_height(area.height().min(220.0));
    let prompt = set_up_prompt(&view.rules, side, words);
    kit.text(cut_top(&mut area, HEADING_HEIGHT, gap), Align::Min, &[strong(&prompt, 18.0, TEXT)]);
    let leave = cut_bottom(&mut area, BUTTON_HEIGHT, gap);
    game::notice(kit, area, &Notice::of_status(status, words), None);
    kit.button(leave, Control::Open(Dialog::Leave), &words.get("leave-room"), Look::Plain);
    kit.prefer(Control::Open(Dialog::Rules));
}

fn choice(kit: &mut Kit, cell: Rect, side: Side, arrangement: Arrangement, chosen: bool) {
    let name = kit.words.with("arrangement", &[("arrangement", arrangement.name())]);
    let colour = kit.blank_button(
        cell,
        Control::Do(Action::Arrange(arrangement)),
        &name,
        Look::Choice(chosen),
    );
    let mut face = cell.shrink2(vec2(8.0, (cell.height() * 0.08).round()));
    let label_height = (face.height() * 0.42).min(26.0);
    kit.text(
        cut_bottom(&mut face, label_height, 0.0),
        Align::Center,
        &[plain(&name, BODY, colour)],
    );
    let width = (face.width() / 4.6).min(face.height() - 4.0).min(36.0);
    for (index, role) in (0u8..).zip(arrangement.roles()) {
        let offset = (f32::from(index) - 1.5) * width * 1.15;
        kit.piece(face.center() + vec2(offset, 0.0), Piece::new(side, role), width);
    }
}
