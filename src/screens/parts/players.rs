//! The players' bars, and the panel of a game that they frame.

use bevy_egui::egui::pos2;

use super::move_list::{move_list, strip};
use super::thinking;
use crate::palette::PAPER;
use crate::screens::prelude::*;
use crate::wording::{delivery_id, friends_name, player_name, status_id};
use janggi_activity::{Play, Player};
use janggi_online::{Delivery, Status};

const CAPTIVE_WIDTH: f32 = 20.0;

/// What a bar says of its player.
pub struct Bar {
    pub name: Option<String>,
    /// Under the name, after its sign.
    pub status: Option<(Span, Option<Node>)>,
    /// A set phrase that they have just said.
    pub phrase: Option<String>,
}

pub fn quiet(status: String) -> Span {
    plain(status, SMALLEST, Tint::Muted)
}

pub fn stressed(status: String) -> Span {
    strong(status, SMALLEST, Tint::Accent)
}

impl Bar {
    /// `thinking` is how many of the computer's dots are lit.
    pub fn of(
        activity: &Activity,
        play: &Play,
        side: Side,
        thinking: Option<usize>,
        words: &Words,
    ) -> Bar {
        let (player, own) = (play.players()[side], play.players().own_side());
        let is_to_move = activity.mover() == Some(side) && activity.acts_for(side);
        let delivery = play.room().and_then(|room| room.delivery).filter(|_| own == Some(side));
        let ticks = |delivery: Delivery, tint| Some(icon(delivery_id(delivery), 14.0, tint));
        let status = match (delivery, play.room()) {
            (Some(unsent @ Delivery::NotSent(_)), _) => {
                let status = strong(words.get("not-sent"), SMALLEST, Tint::Warning);
                Some((status, ticks(unsent, Tint::Warning)))
            }
            _ if is_to_move => Some((
                stressed(words.get(if own.is_some() { "your-move" } else { "to-move" })),
                None,
            )),
            (Some(it), _) => Some((quiet(words.get(delivery_id(it))), ticks(it, Tint::Muted))),
            (None, Some(room)) if player == Player::Remote => Some(presence(room.status, words)),
            _ => thinking
                .filter(|_| activity.mover() == Some(side))
                .map(|lit| (quiet(words.get("short-thinking")), Some(thinking::dots(lit)))),
        };
        let name = match play.room() {
            _ if own == Some(side) => Some(words.get("you")),
            Some(room) => Some(friends_name(&room.friend, words)),
            None => player_name(player, words),
        };
        Bar { name, status, phrase: None }
    }

    pub fn node(self, activity: &Activity, side: Side, ui: &Ui) -> Node {
        let (position, side_name) = (activity.shown().position(), ui.about("side", side));
        let points = position.points(side).to_string();
        let captives = captured_from(position, side.opponent());
        let names: Vec<String> = captives.iter().map(|&it| ui.about_piece("role", it)).collect();
        let status = self.status.as_ref().map(|(status, _)| status.text.clone());
        let who = [Some(side_name.clone()), self.name.clone(), status, self.phrase.clone()];
        let spoken = [
            Some(who.into_iter().flatten().collect::<Vec<_>>().join(" ")),
            Some(ui.with("said-points", &[("points", &points)])),
            (!names.is_empty()).then(|| ui.with("said-captured", &[("pieces", &names.join(", "))])),
        ];

        let has_two_lines = ui.layout.has_tall_bars();
        let is_to_move = activity.mover() == Some(side);
        let is_stressed = self.status.as_ref().is_some_and(|(status, _)| status.bold || is_to_move);
        let mut status = self.status;
        if let Some((status, _)) = status.as_mut().filter(|_| !has_two_lines && self.name.is_none())
        {
            status.text = format!("{side_name} {}", status.text);
        }
        let name = excerpt(strong(self.name.unwrap_or(side_name), BODY, Tint::Text));
        let status = status.map(|(it, sign)| row(sign.into_iter().chain([excerpt(it)])).gap(4.0));
        // One line has room for the more pressing of the two.
        let name = (has_two_lines || !is_stressed).then_some(name);
        let status = status.filter(|_| has_two_lines || is_stressed);
        let unit = has_two_lines.then(|| quiet(format!("\n{}", ui.get("points"))));
        let points =
            text(Align::Max, [strong(points, BODY + 1.0, Tint::Text)].into_iter().chain(unit));
        let mut cells = vec![piece(Piece::new(side, Role::General), 36.0)];
        match self.phrase {
            Some(phrase) if ui.layout.text_scale > 1.0 => cells.push(excerpt(stressed(phrase))),
            phrase => cells.extend([
                column(name.into_iter().chain(status)).gap(0.0).centred(),
                phrase.map_or_else(
                    || tray(captives, &ui.layout).optional(),
                    |it| pill(it, PAPER.into()),
                ),
            ]),
        }
        cells.push(points.width(44.0 * ui.layout.text_scale));
        let bar = row(cells).padding(ui.layout.bleed.max(12.0), 0.0).height(ui.layout.bar_height());
        let bar = bar.bleed().spoken(spoken.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        match is_to_move {
            true => bar.fill(Tint::Current).stripe(Tint::Accent),
            false if ui.layout.upright => bar,
            false => bar.fill(Tint::Card),
        }
    }
}

/// A full dot for a friend who is here, and a ring for one who is not.
fn presence(status: Status, words: &Words) -> (Span, Option<Node>) {
    let dot = Node::default().width(9.0).height(9.0);
    let dot =
        if status == Status::Connected { dot.fill(Tint::Good) } else { dot.border(Tint::Muted) };
    let id = match status {
        Status::Connected => "presence-here",
        Status::Away | Status::Left => "presence-away",
        other => status_id(other),
    };
    (quiet(words.get(id)), Some(dot))
}

/// The pieces overlap when there are many.
fn tray(captives: Vec<Piece>, layout: &Layout) -> Node {
    let most = 0.27 * layout.panel.width();
    let width = (captives.len() as f32 * CAPTIVE_WIDTH).min(most);
    let pitch = (width - CAPTIVE_WIDTH) / (captives.len() as f32 - 1.0).max(1.0);
    let draw = picture(move |surface, rect| {
        for (index, &piece) in captives.iter().enumerate().rev() {
            let x = rect.left() + CAPTIVE_WIDTH / 2.0 + index as f32 * pitch;
            surface.piece(pos2(x, rect.center().y), piece, CAPTIVE_WIDTH);
        }
    });
    draw.width(width)
}

fn captured_from(position: &Position, side: Side) -> Vec<Piece> {
    let missing = |piece: Piece| {
        std::iter::repeat_n(piece, (piece.role.starting_count() - position.count(piece)) as usize)
    };
    Role::ALL.into_iter().flat_map(|role| missing(Piece::new(side, role))).collect()
}

/// Around the board, or beside it.
pub struct Panel {
    pub far: Node,
    /// Left out where something else needs the room. Beside the board, the far one then is too.
    pub near: Option<Node>,
    pub news: Vec<Node>,
    /// How much of the news goes ahead of the latest moves, or `None` to leave those out.
    pub moves_after: Option<usize>,
    pub foot: Node,
}

impl Panel {
    pub fn show(mut self, activity: &Activity, ui: &mut Ui) {
        let moves = ui.layout.is_tall().then(|| move_list(activity, ui));
        let strip = strip(activity, Command::ShowMoves.into_action(), ui)
            .filter(|_| moves.is_none() && self.moves_after.is_some());
        let place = self.moves_after.unwrap_or(0);
        let has_room = ui.layout.upright && !ui.layout.has_low_panel();
        let padding = if has_room && (place > 0 || strip.is_none()) { 6.0 } else { 0.0 };
        self.news.splice(place..place, strip);
        let has_news = !self.news.is_empty() || moves.is_none();
        let news = scroll("news", &ui.view.news, column(self.news).gap(4.0).padding(0.0, padding));
        let news = has_news.then(|| if moves.is_some() { news } else { news.grow() });
        let rows = match ui.layout.far_bar {
            Some(rect) => {
                ui.view.show(rect, column([self.far]));
                [self.near, news, moves, None]
            }
            None => [self.near.as_ref().map(|_| self.far), moves, news, self.near],
        };
        let gap = if ui.layout.upright { 0.0 } else { GAP / 2.0 };
        let gap = if ui.layout.is_tall() { GAP } else { gap };
        ui.view
            .show(ui.layout.panel, column(rows.into_iter().flatten().chain([self.foot])).gap(gap));
    }
}
