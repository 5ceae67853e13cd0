//! A link as a QR code.

use std::sync::Arc;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, Id, Mesh, Rect, Vec2, vec2};
use qrcode::{Color, QrCode};

use super::{Node, Surface, picture};

/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: usize = 3;
/// In bytes. No QR code holds more.
const LONGEST_LINK: usize = 2331;

/// `None` if the link is too long for one.
pub fn qr_code(link: &str) -> Option<Node> {
    let link = Some(link.to_owned()).filter(|link| link.len() <= LONGEST_LINK)?;
    Some(picture(move |surface, rect| {
        // Encoding takes longer than all the rest of a frame.
        let encode = || QrCode::new(&link).ok().map(Arc::new);
        let context = surface.painter.ctx();
        let kept =
            context.data_mut(|it| it.get_temp_mut_or_insert_with(Id::new(&link), encode).clone());
        if let Some(qr) = kept {
            draw(surface, rect, &qr);
        }
    }))
}

/// On whole pixels, so that a camera sees sharp edges.
fn draw(surface: &mut Surface, area: Rect, qr: &QrCode) {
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
