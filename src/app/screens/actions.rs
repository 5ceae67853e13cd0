//! The game's buttons. Where rows are short, the lesser ones fold into a menu.

use bevy_egui::egui::{Align, Rect, vec2};

use super::kit::{Kit, Look, SMALL, plain};
use super::{View, field, learn, review};
use crate::app::control::{Control, Kind};
use crate::app::flow::Dialog;
use crate::app::layout::grid;
use crate::app::locale::Words;
use crate::app::palette::MUTED;
use crate::app::play::Mode;
use crate::rules::RuleSet;
use crate::table::Action;

pub struct Offer {
    pub control: Control,
    pub label: String,
    pub look: Look,
    /// Unless it is an ordinary button.
    pub kind: Option<Kind>,
}

impl Offer {
    pub fn new(control: Control, label: String, look: Look) -> Offer {
        Offer { control, label, look, kind: None }
    }
}

/// Every button for the game as it stands, the most needed first.
pub fn all(view: &View, words: &Words) -> Vec<Offer> {
    let offer = |(control, id)| Offer::new(control, words.get(id), Look::Plain);
    let mut offers = match view.review() {
        Some(record) => review::offers(view, record, words),
        None if let Mode::Exercise(exercise) = view.rules.mode() => {
            learn::offers(view, exercise, words)
        }
        None => {
            let extras = [(Control::Moves, "moves"), (Control::Open(Dialog::Export), "export")];
            let home = view.rules.remote().is_none().then_some((Control::Home, "home"));
            for_play(view, words)
                .into_iter()
                .chain(extras.into_iter().chain(home).map(offer))
                .collect()
        }
    };
    offers
        .extend(view.rules.mover().map(|_| offer((Control::Open(Dialog::TypeMove), "type-move"))));
    offers.push(offer((Control::Open(Dialog::Settings), "settings")));
    offers
}

fn for_play(view: &View, words: &Words) -> Vec<Offer> {
    let (rules, table, game) = (&view.rules, view.rules.table(), view.rules.game());
    let offer = |control, id, look| Offer::new(control, words.get(id), look);
    let only_if = |condition, look| if condition { look } else { Look::Disabled };
    let remote = rules.remote();
    let may_act = remote.is_none_or(|remote| remote.may_act);
    let take_back = offer(
        Control::Do(Action::TakeBack),
        "take-back",
        only_if(rules.can_take_back(), Look::Plain),
    );
    let flip = offer(Control::Flip, "flip", Look::Plain);
    let answers = |accept, decline| {
        [
            offer(accept, "accept", only_if(may_act, Look::Primary)),
            offer(decline, "decline", only_if(may_act, Look::Plain)),
        ]
    };
    if game.outcome().is_some() {
        let Some(remote) = remote else {
            return vec![
                offer(Control::NewGame, "new-game", Look::Primary),
                offer(Control::Review, "review", Look::Plain),
                take_back,
                flip,
            ];
        };
        let mut offers = match remote.rematch_proposer {
            Some(side) if side != remote.side => {
                answers(Control::Rematch(true), Control::Rematch(false)).into()
            }
            proposer => vec![offer(
                Control::Rematch(true),
                "rematch",
                only_if(may_act && proposer.is_none(), Look::Primary),
            )],
        };
        offers.extend([offer(Control::Home, "leave-room", Look::Plain), flip]);
        return offers;
    }
    let pass = if game.position().in_check() { Look::Barred } else { Look::Plain };
    let pass = offer(Control::Pass, "pass", only_if(rules.acts_for(game.position().turn()), pass));
    let mut offers = Vec::new();
    if table.proposer().is_some_and(|side| rules.own_side() != Some(side)) {
        offers.extend(answers(Control::Do(Action::Accept), Control::Do(Action::Decline)));
        offers.push(pass);
    } else {
        offers.push(pass);
        offers.extend(remote.is_none().then_some(take_back));
        if let Mode::Computer { player, .. } = rules.mode() {
            offers.push(offer(
                Control::Hint,
                "hint",
                only_if(table.mover() == Some(player), Look::Plain),
            ));
        }
        let propose = if game.rules() == RuleSet::Traditional { "propose-draw" } else { "propose" };
        let look = if game.both_passed() { Look::Primary } else { Look::Plain };
        offers.push(offer(
            Control::Do(Action::Propose),
            propose,
            only_if(may_act && table.proposer().is_none(), look),
        ));
    }
    let (exit, label) = if remote.is_some() {
        (Dialog::Leave, "leave-room")
    } else {
        (Dialog::NewGame, "new-game")
    };
    let resign = offer(Control::Open(Dialog::Resign), "resign", only_if(may_act, Look::Plain));
    offers.extend([resign, flip, offer(Control::Open(exit), label, Look::Plain)]);
    offers
}

pub fn draw(kit: &mut Kit, area: Rect, rows: usize, view: &View) {
    let mut offers = all(view, kit.words);
    let columns = if rows == 1 || rows == 2 && area.width() >= 360.0 { 3 } else { 2 };
    if offers.len() > rows * columns {
        offers.truncate(rows * columns - 1);
        kit.unfolded = offers.len();
        offers.push(Offer::new(Control::Open(Dialog::More), kit.words.get("more"), Look::Menu));
    }
    for (cell, offer) in grid(area, columns, rows, kit.layout.gap).zip(offers) {
        button(kit, cell, &offer);
    }
}

pub fn button(kit: &mut Kit, cell: Rect, offer: &Offer) {
    if let Control::Edit(edited) = offer.control {
        return field::input(kit, cell, edited, &offer.label);
    } else if offer.look != Look::Barred {
        let label =
            if matches!(offer.kind, Some(Kind::Copy(_))) && kit.copied == Some(offer.control) {
                &kit.words.get("copied")
            } else {
                &offer.label
            };
        kit.button(cell, offer.control, label, offer.look);
        return offer.kind.iter().for_each(|kind| kit.recast(kind.clone()));
    }
    let colour = kit.blank_button(cell, offer.control, &offer.label, offer.look);
    let why = format!("\n{}", kit.words.get("pass-unavailable"));
    kit.text(
        cell.shrink2(vec2(2.0, 0.0)),
        Align::Center,
        &[plain(&offer.label, SMALL, colour), plain(&why, 12.0, MUTED)],
    );
}
