//! Creating or joining a room, and waiting in it.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align, Color32, Mesh, Rect, Vec2, vec2};
use qrcode::{Color, QrCode};

use super::actions::{self, Offer};
use super::kit::{BODY, Kit, Look, SMALL, plain, strong};
use super::{View, choices, field, game, set_up};
use crate::app::control::{Control, Field, Kind};
use crate::app::flow::Dialog;
use crate::app::layout::{BUTTON_HEIGHT, cut_bottom, cut_left, cut_right, cut_top, grid};
use crate::app::notice::Notice;
use crate::app::online::{Directions, Room};
use crate::app::palette::{ACCENT, BACKGROUND, CARD, MUTED, TEXT};
use crate::app::platform;
use crate::online::{Reach, Seat};

/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: usize = 3;

pub fn menu(kit: &mut Kit, view: &View) {
    let (words, gap) = (kit.words, kit.layout.gap);
    let mut area = kit.layout.panel;
    let rows = 4.0 * (BUTTON_HEIGHT + gap);
    let heading_height = (area.height() - rows).min(100.0);
    area.set_height(heading_height + rows);
    let heading = format!("{}\n", words.get("play-online"));
    let handicap = choices::handicap_summary(view.rules.table().handicap(), words);
    let problem = view.lobby.server_problem.map(|id| words.get(id));
    let hint = problem.or(handicap).unwrap_or_else(|| words.get("online-hint"));
    let spans = [strong(&heading, 19.0, TEXT), plain(&hint, SMALL, MUTED)];
    let shown = if heading_height >= 70.0 { &spans[..] } else { &spans[1..] };
    kit.text(cut_top(&mut area, heading_height, gap), Align::Min, shown);

    let mut row = || cut_top(&mut area, BUTTON_HEIGHT, gap);
    let rules = words.with("rule-set-choice", &[("rules", view.rules.game().rules().name())]);
    let mut terms = row();
    let handicap = cut_right(&mut terms, 104.0, gap);
    kit.button(terms, Control::Open(Dialog::RuleSet), &rules, Look::Menu);
    set_up::handicap_button(kit, handicap, view);
    kit.button(row(), Control::CreateRoom, &words.get("create-room"), Look::Primary);
    kit.prefer(Control::CreateRoom);
    let mut joining = row();
    let join = cut_right(&mut joining, 88.0, gap);
    field::input(kit, joining, Field::Code, &words.get("code-or-link"));
    kit.button(join, Control::Submit(Field::Code), &words.get("join"), Look::Plain);
    let mut last = row();
    kit.button(cut_left(&mut last, 96.0, gap), Control::Home, &words.get("back"), Look::Plain);
    if view.launch.server.is_none() {
        let id = if view.settings.server.is_some() { "server-chosen" } else { "server-none" };
        kit.button(last, Control::Open(Dialog::Server), &words.get(id), Look::Menu);
    }
}

pub fn lobby(kit: &mut Kit, view: &View, room: &Room) {
    let (words, gap) = (kit.words, kit.layout.gap);
    let directions = view.lobby.directions.as_ref().filter(|_| room.seat == Seat::Host);
    let mut area = kit.layout.panel;
    area.set_height(area.height().min(340.0));
    let leave = cut_bottom(&mut area, BUTTON_HEIGHT, gap);
    let mut notice = Notice::of_status(view.lobby.status, words);
    kit.prefer(Control::Home);
    if let Some(directions) = directions {
        let code = room.code.to_string();
        let text = directions.link.as_ref().unwrap_or(&code);
        let buttons = cut_bottom(&mut area, BUTTON_HEIGHT, gap);
        kit.unstretched(|kit| invitation(kit, room, directions));
        field::selectable(
            kit,
            cut_bottom(&mut area, BUTTON_HEIGHT, gap),
            &words.get("invitation"),
            text,
        );
        let mut cells = grid(buttons, 1 + usize::from(platform::can_share()), 1, gap);
        let copy = if directions.link.is_some() { "copy-link" } else { "copy-code" };
        if let Some(cell) = cells.next() {
            let kind = Some(Kind::Copy(text.clone()));
            actions::button(
                kit,
                cell,
                &Offer { kind, ..Offer::new(Control::Copy, words.get(copy), Look::Primary) },
            );
            kit.prefer(Control::Copy);
        }
        if let Some(cell) = cells.next() {
            kit.button(cell, Control::Share, &words.get("share"), Look::Plain);
            kit.recast(Kind::Share(text.clone()));
        }
    } else if room.seat == Seat::Guest {
        notice.lead = format!("{} · {}", room.code.spaced(), notice.lead);
    }
    game::notice(kit, area, &notice, None);
    kit.button(leave, Control::Home, &words.get("leave-room"), Look::Plain);
}

/// The code and the QR code, in the board's place.
fn invitation(kit: &mut Kit, room: &Room, directions: &Directions) {
    let board = kit.layout.board;
    kit.painter.rect_filled(board.expand(2.0), 0.0, BACKGROUND);
    kit.card(board, CARD);
    let qr = directions.link.as_ref().and_then(|link| QrCode::new(link).ok());
    let height = if qr.is_some() { 620.0 } else { 230.0 };
    let mut area = Rect::from_center_size(
        board.center(),
        (board.size() - Vec2::splat(16.0)).min(vec2(460.0, height)),
    );
    let roomy = board.height() >= 420.0;
    let label = format!("{}\n", kit.words.get("room-code"));
    let code = room.code.spaced();
    let heading =
        [plain(&label, SMALL, MUTED), strong(&code, if roomy { 54.0 } else { 34.0 }, ACCENT)];
    kit.text(cut_top(&mut area, if roomy { 100.0 } else { 68.0 }, 4.0), Align::Center, &heading);
    let reach = match directions.reach {
        Reach::ThisDevice => "reach-this-device",
        Reach::ThisNetwork if qr.is_none() => "reach-this-network-by-code",
        Reach::ThisNetwork => "reach-this-network",
        Reach::Anywhere if qr.is_none() => "reach-anywhere-by-code",
        Reach::Anywhere => "reach-anywhere",
    };
    let note = if qr.is_some() {
        cut_bottom(&mut area, if roomy { 56.0 } else { 34.0 }, 4.0)
    } else {
        area
    };
    kit.text(note, Align::Center, &[plain(&kit.words.get(reach), BODY, TEXT)]);
    if let Some(qr) = qr {
        draw_qr(kit, area, &qr);
    }
}

/// On whole pixels, so that a camera sees sharp edges.
fn draw_qr(kit: &mut Kit, area: Rect, qr: &QrCode) {
    let (scale, width) = (kit.layout.pixels_per_point, qr.width());
    let modules = (width + 2 * QUIET_ZONE) as f32;
    let module = (area.size().min_elem() * scale / modules).floor().max(1.0) / scale;
    let corner = (area.center() - Vec2::splat(module * modules / 2.0)).round_to_pixels(scale);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(
        Rect::from_min_size(corner, Vec2::splat(module * modules)),
        Color32::WHITE,
    );
    for (index, _) in
        qr.to_colors().iter().enumerate().filter(|(_, colour)| **colour == Color::Dark)
    {
        let place = vec2((index % width + QUIET_ZONE) as f32, (index / width + QUIET_ZONE) as f32);
        mesh.add_colored_rect(
            Rect::from_min_size(corner + place * module, Vec2::splat(module)),
            Color32::BLACK,
        );
    }
    kit.painter.add(mesh);
}
