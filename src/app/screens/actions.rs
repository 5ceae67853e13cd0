//! The game's buttons. Where rows are short, the lesser ones fold into a menu.

use bevy_egui::egui::{Align, Rect, vec2};

use super::View;
use super::kit::{Kit, Look, SMALL, plain};
use crate::app::control::Control;
use crate::app::flow::Dialog;
use crate::app::layout::grid;
use crate::app::locale::Words;
use crate::app::palette::MUTED;
use crate::rules::RuleSet;
use crate::table::Action;

pub struct Offer {
    pub control: Control,
    pub label: String,
    pub look: Look,
}

impl Offer {
    pub fn new(control: Control, label: String, look: Look) -> Offer {
        Offer { control, label, look }
    }
}

/// Every button for the game as it stands, the most needed first.
pub fn all(view: &View, words: &Words) -> Vec<Offer> {
    let (table, game) = (view.rules.table(), view.rules.game());
    let offer = |control, id, look| Offer::new(control, words.get(id), look);
    let enabled = |condition| if condition { Look::Plain } else { Look::Disabled };
    let take_back =
        offer(Control::Do(Action::TakeBack), "take-back", enabled(game.can_take_back()));
    let flip = offer(Control::Flip, "flip", Look::Plain);
    if game.outcome().is_some() {
        return vec![offer(Control::NewGame, "new-game", Look::Primary), take_back, flip];
    }
    let pass = offer(
        Control::Pass,
        "pass",
        if game.position().in_check() { Look::Barred } else { Look::Plain },
    );
    let resign = offer(Control::Open(Dialog::Resign), "resign", Look::Plain);
    let new_game = offer(Control::Open(Dialog::NewGame), "new-game", Look::Plain);
    if table.proposer().is_some() {
        let accept = offer(Control::Do(Action::Accept), "accept", Look::Primary);
        return vec![
            accept,
            offer(Control::Do(Action::Decline), "decline", Look::Plain),
            pass,
            resign,
            flip,
            new_game,
        ];
    }
    let propose = if game.rules() == RuleSet::Traditional { "propose-draw" } else { "propose" };
    let propose = offer(
        Control::Do(Action::Propose),
        propose,
        if game.both_passed() { Look::Primary } else { Look::Plain },
    );
    vec![pass, take_back, propose, resign, flip, new_game]
}

pub fn draw(kit: &mut Kit, area: Rect, rows: usize, view: &View) {
    let mut offers = all(view, kit.words);
    let columns = if rows == 1 || rows == 2 && area.width() >= 360.0 { 3 } else { 2 };
    if offers.len() > rows * columns {
        offers.truncate(rows * columns - 1);
        offers.push(Offer::new(Control::Open(Dialog::More), kit.words.get("more"), Look::Menu));
    }
    for (cell, offer) in grid(area, columns, rows, kit.layout.gap).zip(offers) {
        button(kit, cell, &offer);
    }
}

pub fn button(kit: &mut Kit, cell: Rect, offer: &Offer) {
    if offer.look != Look::Barred {
        return kit.button(cell, offer.control, &offer.label, offer.look);
    }
    let colour = kit.blank_button(cell, offer.control, &offer.label, offer.look);
    let why = format!("\n{}", kit.words.get("pass-unavailable"));
    kit.text(
        cell.shrink2(vec2(2.0, 0.0)),
        Align::Center,
        &[plain(&offer.label, SMALL, colour), plain(&why, 12.0, MUTED)],
    );
}
