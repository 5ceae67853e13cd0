//! Choosing arrangements, and the terms. For a guest who has just come it is the invitation.

use super::game::mode;
use super::parts::page::{self, footer, sections};
use super::parts::room::{remedy, room_button, title, while_away};
use super::parts::{banner, diagram, welcome};
use crate::screens::prelude::*;
use crate::wording::{
    about_arrangement, handicap_summary, invitation_lead, roles_seen_from, score, status_id,
    watcher_count,
};
use janggi_activity::RoomGame;
use janggi_online::{Nickname, Seat, Status};
use janggi_rules::{Arrangement, RuleSet};
use janggi_table::{Action, Table};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::SetUp, describe);
}

fn describe(
    rules: Res<Rules>,
    room: Option<Res<CurrentRoom>>,
    (push, settings, drafts): (Res<Push>, Res<UserSettings>, Res<Drafts>),
    mut ui: Ui,
) {
    let Some(play) = rules.as_play() else { return };
    let Some(side) = play.table().arranging() else { return };
    let is_own = rules.own_side().is_none_or(|own| own == side);
    let prompt = ui.about(if is_own { "choose-arrangement" } else { "friend-arranging" }, side);
    let facts = facts(play.table(), side, is_own, rules.bottom(), &ui);
    ui.view.news = format!("{facts}\n{prompt}");
    let trouble = room.as_ref().and_then(|room| room.trouble(&ui));
    ui.view.status = Some(title(prompt.clone(), rules.acts_for(side), trouble));
    ui.view.title = mode(play, &ui);
    let watchers = room.as_ref().and_then(|room| watcher_count(room.view.watchers, &ui));
    let remedy = room.as_ref().and_then(|room| remedy(room, &ui));
    let is_choosing = rules.acts_for(side) && remedy.is_none();
    // A host was welcomed on the way to the room.
    let is_new =
        |room: &&CurrentRoom| room.view.status == Status::Invited || !settings.was_welcomed;
    let invited =
        room.as_deref().filter(|it| is_choosing && it.view.seat == Seat::Guest).filter(is_new);
    let prompt = match invited {
        Some(_) => text(Align::Min, [strong(prompt, SMALL, Tint::Text)]),
        None => heading(prompt),
    };
    let mut rows = vec![column([prompt, caption(facts)]).gap(2.0)];
    let foot = if is_choosing {
        let cells = Arrangement::ALL.map(|it| choice(play.table(), side, it, rules.bottom(), &ui));
        rows.push(grid(2, cells));
        rows.extend(invited.and_then(|_| welcome::help(&settings, &ui)));
        rows.push(match play.room() {
            Some(game) => fixed_terms(game, watchers, &ui),
            None => terms(play.table(), &ui),
        });
        ui.view.back =
            play.can_take_back().then(|| Command::Act(side, Action::TakeBack).into_action());
        let id = if play.is_last_to_arrange(side) { "start" } else { "next" };
        ui.button(id, Command::Act(side, Action::Ready)).primary().node().default_focus(true)
    } else if let Some((room, game)) = room.as_deref().zip(play.room()) {
        let mut news = Banner::of_room(game, &ui);
        let buttons = while_away(room, &push, &mut news, &ui);
        rows.push(banner::card(news, buttons));
        rows.extend(watchers.map(caption));
        let leave = ui.button("leave-room", Go::HOME).node().default_focus(true);
        grid(2, [leave, remedy.unwrap_or_else(|| room_button(room, &ui)).node()])
    } else {
        Node::default()
    };
    let (content, foot) = (column(rows).gap(10.0), footer([foot]));
    if let Some(room) = invited {
        ui.view.title = ui.get("invitation");
        let name = welcome::name_field(&settings, &drafts, &ui);
        let lead = invitation(&room.view.friend, side, ui.about("invited-line", side), &ui);
        let first = column([lead].into_iter().chain(name)).centred();
        page::show_two(Screen::SetUp, [first, content], foot, &mut ui);
    } else if ui.layout.is_tall() && !ui.layout.upright {
        ui.view.show(ui.layout.panel, page::scrolling(Screen::SetUp, content, foot, &ui.layout));
    } else {
        let has_room = ui.layout.window.height() >= 640.0 * ui.layout.text_scale;
        let board = diagram::position(*play.table().game().position(), rules.bottom());
        let board = has_room.then(|| board.least_height(150.0).grow_to(ui.layout.panel.width()));
        let content = sections(board.into_iter().chain([content]));
        page::show(Screen::SetUp, content, foot, &mut ui);
    }
}

/// Under the general of the host, who plays against `own`.
pub fn invitation(host: &Nickname, own: Side, line: String, words: &Words) -> Node {
    let general = row([piece(Piece::new(own.opponent(), Role::General), 52.0)]).centred();
    let lead = text(Align::Center, [strong(invitation_lead(host, words), 22.0, Tint::Text)]);
    column([general, lead, caption(line).centred()]).gap(2.0)
}

/// What Han chose, who moves first, and what is given up.
fn facts(table: &Table, side: Side, is_own: bool, bottom: Side, words: &Words) -> String {
    let handicap = handicap_summary(table.handicap(), words);
    let hint = if bottom == side { "arrangement-hint" } else { "arrangement-hint-across" };
    let opening = match side {
        Side::Han => (is_own && handicap.is_none()).then(|| words.get(hint)),
        Side::Cho => {
            Some(about_arrangement("han-chose", Side::Han, table.arrangement(Side::Han), words))
        }
    };
    let first = words.about("first-mover", table.game().position().turn());
    [opening, Some(first), handicap].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn rule_set_button(rules: RuleSet, words: &Words) -> Button {
    let label = words.with("rule-set-choice", &[("rules", rules.name())]);
    Button::new("rule-set-choice", label, Dialog::RuleSet)
}

/// The buttons that lead to the rule set and the handicap.
pub fn terms(table: &Table, words: &Words) -> Node {
    let look = if table.handicap().is_none() { Look::Card } else { Look::Choice(true) };
    let rule_set = rule_set_button(table.game().rules(), words).look(Look::Card);
    grid(2, [rule_set.small(), words.button("handicap", Dialog::Handicap).look(look).small()])
}

fn fixed_terms(game: &RoomGame, watchers: Option<String>, words: &Words) -> Node {
    let news = match game.status {
        Status::Connected | Status::Away if game.wins != [0; 2] => Some(score(game, words)),
        Status::Invited => None,
        status => Some(words.get(status_id(status))),
    };
    let rule_set = words.with("rule-set-choice", &[("rules", game.table.game().rules().name())]);
    let facts: Vec<String> = [Some(rule_set), news, watchers].into_iter().flatten().collect();
    row([
        caption(facts.join(" · ")),
        words.button("leave", Go::HOME).look(Look::Card).small().padding(12.0, 0.0).natural(),
    ])
}

/// Its pieces are in the order in which the board shows them.
fn choice(
    table: &Table,
    side: Side,
    arrangement: Arrangement,
    bottom: Side,
    words: &Words,
) -> Node {
    let label = about_arrangement("arrangement-label", side, arrangement, words);
    let roles = roles_seen_from(bottom, side, arrangement);
    let pieces = row(roles.map(|role| piece(Piece::new(side, role), 30.0))).gap(2.0).centred();
    let face = column([pieces, text(Align::Center, [plain(&label, SMALL, Tint::Text)])]);
    Button::new("arrangement", label, Command::Act(side, Action::Arrange(arrangement)))
        .chosen(table.arrangement(side) == arrangement)
        .with_face(face.gap(4.0).padding(4.0, 8.0))
}
