//! A player's card: name, whose turn, captured pieces and points.

use bevy_egui::egui::{Align, pos2};

use super::thinking;
use crate::locale::Words;
use crate::palette::{ACCENT, CARD, MUTED, TEXT};
use crate::ui::{BODY, Layout, Node, SMALL, column, picture, piece, plain, row, strong, text};
use crate::wording::{delivery_id, player_name, status_id};
use janggi_activity::{Activity, Play, Player};
use janggi_online::{Delivery, Status};
use janggi_rules::{Piece, Position, Role, Side};

const CAPTIVE_WIDTH: f32 = 19.0;

/// What takes the place of the player's status.
pub enum Remark {
    /// That it is the turn of this player, who is at this device.
    Turn(String),
    News(String),
    /// A set phrase.
    Said(String),
    /// With how many dots are lit. The status stays.
    Thinking(usize),
}

fn status(play: &Play, side: Side, words: &Words) -> Option<String> {
    let player = play.players()[side];
    if play.players().own_side() == Some(side) {
        let has_ended = play.table().mover().is_none();
        Some(words.get(match play.room().and_then(|room| Some((room.delivery?, room.status))) {
            Some((unsent @ Delivery::NotSent(_), _)) => delivery_id(unsent),
            Some((Delivery::Delivered, Status::Connected)) if has_ended => "you",
            Some((delivery, _)) => delivery_id(delivery),
            None => "you",
        }))
    } else if player == Player::Local {
        None
    } else {
        player_name(player, words).or_else(|| {
            let room = play.room()?;
            Some(
                room.friend.text().map_or_else(|| words.get(status_id(room.status)), str::to_owned),
            )
        })
    }
}

/// At 100%, for the room that the panel has.
pub fn card_height(layout: &Layout) -> f32 {
    match layout.room() {
        _ if layout.upright => layout.upright_card(),
        560.0.. => 72.0,
        440.0.. => 56.0,
        _ => 36.0,
    }
}

/// `height` is at 100%.
pub fn card(
    activity: &Activity,
    side: Side,
    height: f32,
    remark: Option<Remark>,
    words: &Words,
) -> Node {
    let position = activity.shown().position();
    let is_to_move = activity.mover() == Some(side);
    let has_two_lines = height >= 50.0;
    let name = words.about("side", side);
    let is_said = matches!(remark, Some(Remark::Said(_)));
    let is_stressed = is_said || matches!(remark, Some(Remark::Turn(_)));
    let (status, dots) = match remark {
        Some(Remark::Turn(text) | Remark::News(text) | Remark::Said(text)) => (Some(text), None),
        Some(Remark::Thinking(lit)) => (None, Some(thinking::dots(lit))),
        None => (None, None),
    };
    let status = status.or_else(|| self::status(activity.as_play()?, side, words));
    let status = status.map(|status| format!(" {status}")).unwrap_or_default();
    let points = position.points(side).to_string();
    let captives = captured_from(position, side.opponent());

    let mut spoken =
        format!("{name}{status}\n{}", words.with("said-points", &[("points", &points)]));
    let status =
        if is_stressed { strong(status, BODY, ACCENT) } else { plain(status, SMALL, MUTED) };
    let label = text(Align::Min, [plain(name, BODY, TEXT), status]);
    let middle = if captives.is_empty() || is_said {
        label
    } else {
        let names: Vec<String> = captives.iter().map(|&it| words.about_piece("role", it)).collect();
        spoken = spoken + "\n" + &words.with("said-captured", &[("pieces", &names.join(", "))]);
        if has_two_lines {
            column([label.height(24.0), tray(captives).height(24.0).unscaled()])
                .gap(0.0)
                .justify(Align::Center)
        } else {
            let tray = tray(captives).least_width(CAPTIVE_WIDTH);
            row([label.natural_width(), tray]).gap(6.0)
        }
    };
    let points = strong(points, if has_two_lines { 25.0 } else { 20.0 }, TEXT);
    let general = piece(Piece::new(side, Role::General), (height * 0.66).min(40.0));
    let points = text(Align::Max, [points]).width(if has_two_lines { 54.0 } else { 44.0 });
    let card = row([general, middle].into_iter().chain(dots).chain([points]));
    let card = card.gap(8.0).padding(if has_two_lines { 14.0 } else { 8.0 }, 0.0);
    let card = card.height(height).fill(CARD).spoken(spoken);
    if is_to_move { card.border(2.0, ACCENT) } else { card }
}

/// The pieces overlap when the tray is full.
fn tray(captives: Vec<Piece>) -> Node {
    picture(move |surface, rect| {
        let pitch = (rect.width() - CAPTIVE_WIDTH) / (captives.len() as f32 - 1.0).max(1.0);
        let pitch = pitch.clamp(0.0, CAPTIVE_WIDTH + 3.0);
        for (index, &piece) in captives.iter().enumerate().rev() {
            let x = rect.left() + CAPTIVE_WIDTH / 2.0 + index as f32 * pitch;
            surface.piece(pos2(x, rect.center().y), piece, CAPTIVE_WIDTH);
        }
    })
}

fn captured_from(position: &Position, side: Side) -> Vec<Piece> {
    let missing = |piece: Piece| {
        std::iter::repeat_n(piece, (piece.role.starting_count() - position.count(piece)) as usize)
    };
    Role::ALL.into_iter().flat_map(|role| missing(Piece::new(side, role))).collect()
}
