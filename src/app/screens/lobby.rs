//! In a room, waiting for the friend.

use bevy::prelude::*;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align, Color32, Mesh, Rect, Vec2, vec2};
use qrcode::{Color, QrCode};

use super::add_screen;
use super::parts::banner;
use crate::app::locale::Words;
use crate::app::navigation::{Go, Screen};
use crate::app::palette::{ACCENT, BACKGROUND, CARD, MUTED, TEXT};
use crate::app::platform;
use crate::app::room::CurrentRoom;
use crate::app::ui::{
    BODY, Button, Layout, Look, Node, SMALL, Surface, View, column, picture, plain, row,
    selectable, strong, text,
};
use crate::app::wording::Banner;
use crate::online::{Directions, Reach, RoomCode, Seat};

/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: usize = 3;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Lobby, describe);
}

fn describe(
    room: If<Res<CurrentRoom>>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let mut status = Banner::of_status(room.status, &words);
    view.news = status.lines();
    view.status = Some(format!("{} · {}", room.code.spaced(), status.lead));
    let is_host = room.seat == Seat::Host;
    if !is_host {
        status.lead = format!("{} · {}", room.code.spaced(), status.lead);
        // A guest who has met nobody has nothing to lose, and needs no question.
        view.back = Some(Go::Back.anyway().into());
    }
    let mut rows = vec![banner::card(status, None).grow_to(184.0)];
    let directions = room.directions.as_ref().filter(|_| is_host);
    if let Some(directions) = directions {
        let cover = picture(|surface, rect| {
            surface.painter.rect_filled(rect, 0.0, BACKGROUND);
        });
        // Large text narrows the board, and the invitation needs the width more than a board's shape.
        let place = if layout.upright {
            layout.board.union(layout.panel).x_range()
        } else {
            layout.board.x_range()
        };
        let place = Rect::from_x_y_ranges(place, layout.board.y_range());
        view.show(place.expand(2.0), cover);
        view.show(place, invitation(room.code, directions, place.height() >= 420.0, &words));

        let shared = directions.link.clone().unwrap_or_else(|| room.code.to_string());
        let label = words.get(if directions.link.is_some() { "copy-link" } else { "copy-code" });
        let copy =
            Button::copy(label, shared.clone()).look(Look::Primary).node().default_focus(true);
        let share =
            platform::can_share().then(|| Button::share(words.get("share"), shared.clone()).node());
        rows.extend([
            selectable(words.get("invitation"), shared),
            row([copy].into_iter().chain(share)),
        ]);
    }
    let leave = Button::new(words.get("leave-room"), Go::HOME.anyway());
    rows.push(leave.node().default_focus(directions.is_none()));
    view.show(layout.panel, column(rows));
}

/// The code and the QR code, in the board's place.
fn invitation(code: RoomCode, directions: &Directions, is_roomy: bool, words: &Words) -> Node {
    let qr = directions.link.as_ref().and_then(|link| QrCode::new(link).ok());
    let reach = match directions.reach {
        Reach::ThisDevice => "reach-this-device",
        Reach::ThisNetwork if qr.is_none() => "reach-this-network-by-code",
        Reach::ThisNetwork => "reach-this-network",
        Reach::Anywhere if qr.is_none() => "reach-anywhere-by-code",
        Reach::Anywhere => "reach-anywhere",
    };
    let heading = [
        plain(format!("{}\n", words.get("room-code")), SMALL, MUTED),
        strong(code.spaced(), if is_roomy { 54.0 } else { 34.0 }, ACCENT),
    ];
    let heading =
        text(Align::Center, heading).height(if is_roomy { 100.0 } else { 68.0 }).least_height(50.0);
    let note = text(Align::Center, [plain(words.get(reach), BODY, TEXT)]);
    let rows = match qr {
        Some(qr) => vec![
            heading,
            picture(move |surface, rect| draw_qr(surface, rect, &qr)).height(120.0).grow_to(456.0),
            note.height(if is_roomy { 56.0 } else { 34.0 }),
        ],
        None => vec![heading, note],
    };
    column(rows).gap(4.0).padding(8.0, 4.0).justify(Align::Center).fill(CARD)
}

/// On whole pixels, so that a camera sees sharp edges.
fn draw_qr(surface: &mut Surface, area: Rect, qr: &QrCode) {
    let (scale, width) = (surface.layout.pixels_per_point, qr.width());
    let modules = (width + 2 * QUIET_ZONE) as f32;
    let module = (area.size().min_elem() * scale / modules).floor().max(1.0) / scale;
    let corner = (area.center() - Vec2::splat(module * modules / 2.0)).round_to_pixels(scale);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(
        Rect::from_min_size(corner, Vec2::splat(module * modules)),
        Color32::WHITE,
    );
    for (index, colour) in qr.to_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let place =
                vec2((index % width + QUIET_ZONE) as f32, (index / width + QUIET_ZONE) as f32);
            let square = Rect::from_min_size(corner + place * module, Vec2::splat(module));
            mesh.add_colored_rect(square, Color32::BLACK);
        }
    }
    surface.painter.add(mesh);
}
