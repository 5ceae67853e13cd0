//! The game's own widgets: cards, buttons, text that shrinks to fit, and small pieces.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{
    Align, Color32, ColorImage, Context, CursorIcon, FontFamily, FontId, Galley, LayerId, Painter,
    Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, UiBuilder, pos2,
    vec2,
};

use crate::app::art::{Art, diameter};
use crate::app::control::{Control, Controls, Drafts, Focus, Kind, Placed};
use crate::app::fonts;
use crate::app::input::Pointer;
use crate::app::layout::{Layout, cut_right};
use crate::app::locale::Words;
use crate::app::palette::{ACCENT, BACKGROUND, BUTTON, CARD, FAINT, HAN, TEXT};
use crate::rules::Piece;

pub const RADIUS: f32 = 10.0;
pub const BODY: f32 = 17.0;
pub const SMALL: f32 = 14.0;
const SMALLEST: f32 = 11.0;
const LINE_HEIGHT: f32 = 1.38;
/// In bytes; more than any excerpt shows.
const MAX_EXCERPT: usize = 2000;
/// Enough for every size on screen; passed only while a window is being resized.
const MAX_ICONS: usize = 200;

/// Pieces drawn so far, by their width in pixels.
#[derive(Default)]
pub struct Icons(HashMap<(Piece, u32), TextureHandle>);

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Primary,
    Danger,
    /// A row of a list.
    Quiet,
    /// Opens a list of choices.
    Menu,
    /// One of several choices, and whether it is the present one.
    Choice(bool),
    /// Looks disabled, but can be pressed to learn why.
    Barred,
    Disabled,
}

/// A run of text in one style.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub text: &'a str,
    pub size: f32,
    pub colour: Color32,
    pub bold: bool,
}

pub fn plain(text: &str, size: f32, colour: Color32) -> Span<'_> {
    Span { text, size, colour, bold: false }
}

pub fn strong(text: &str, size: f32, colour: Color32) -> Span<'_> {
    Span { text, size, colour, bold: true }
}

pub struct Kit<'a> {
    pub painter: Painter,
    pub layout: &'a Layout,
    pub words: &'a Words,
    pub controls: Controls,
    /// Set while drawing what lies under a dialog.
    pub inert: bool,
    pub drafts: &'a mut Drafts,
    pub focused: Option<Control>,
    pub copied: Option<Control>,
    /// How many of the game's buttons are on the panel, and so not under More.
    pub unfolded: usize,
    pointer: &'a Pointer,
    icons: &'a mut Icons,
}

impl<'a> Kit<'a> {
    pub fn new(
        context: &Context,
        layout: &'a Layout,
        words: &'a Words,
        pointer: &'a Pointer,
        icons: &'a mut Icons,
        drafts: &'a mut Drafts,
    ) -> Kit<'a> {
        if icons.0.len() > MAX_ICONS {
            icons.0.clear();
        }
        let painter = Painter::new(context.clone(), LayerId::background(), layout.window);
        Kit {
            painter,
            layout,
            words,
            controls: Controls::default(),
            inert: false,
            drafts,
            focused: None,
            copied: None,
            unfolded: 0,
            pointer,
            icons,
        }
    }

    /// Draws the focus ring over everything, and hands back the controls that were placed.
    pub fn finish(self, focus: &Focus) -> Controls {
        let focused = focus
            .current(&self.controls)
            .filter(|&control| focus.visible && control != Control::Board);
        if let Some(index) = focused.and_then(|control| self.controls.index_of(control)) {
            let ring = self.controls.placed[index].rect.expand(1.5);
            self.painter.rect_stroke(
                ring,
                RADIUS + 1.5,
                Stroke::new(2.5, Color32::WHITE),
                StrokeKind::Outside,
            );
        }
        self.controls
    }

    /// An egui `Ui` over a rectangle, for the widgets that are egui's own.
    pub fn ui(&self, id: &'static str, rect: Rect) -> Ui {
        let builder = UiBuilder::new().layer_id(self.painter.layer_id()).max_rect(rect);
        let mut ui = Ui::new(self.painter.ctx().clone(), id.into(), builder);
        ui.set_clip_rect(rect);
        if self.inert {
            ui.disable();
        }
        ui
    }

    /// Draws with another painter, such as a scroll area's clipped one.
    pub fn within(&mut self, painter: &Painter, draw: impl FnOnce(&mut Kit)) {
        let outer = std::mem::replace(&mut self.painter, painter.clone());
        draw(self);
        self.painter = outer;
    }

    pub fn card(&self, rect: Rect, fill: Color32) {
        self.painter.rect_filled(rect, RADIUS, fill);
    }

    pub fn border(&self, rect: Rect, colour: Color32) {
        self.painter.rect_stroke(rect, RADIUS, Stroke::new(1.0, colour), StrokeKind::Inside);
    }

    pub fn outline(&self, rect: Rect) {
        self.painter.rect_stroke(rect, RADIUS, Stroke::new(2.0, ACCENT), StrokeKind::Inside);
    }

    pub fn place(&mut self, rect: Rect, control: Control, label: &str, kind: Kind) {
        if !self.inert {
            self.controls.placed.push(Placed { control, rect, label: label.to_owned(), kind });
        }
    }

    pub fn spot(&mut self, rect: Rect, control: Control) {
        self.controls.spots.extend((!self.inert).then_some((rect, control)));
    }

    /// Says more exactly what the control that was just placed is.
    pub fn recast(&mut self, kind: Kind) {
        if let Some(placed) = self.controls.placed.last_mut().filter(|_| !self.inert) {
            placed.kind = kind;
        }
    }

    /// Gives a control the focus until the player moves it.
    pub fn prefer(&mut self, control: Control) {
        if !self.inert {
            self.controls.default = Some(control);
        }
    }

    pub fn button(&mut self, mut rect: Rect, control: Control, label: &str, look: Look) {
        let colour = self.blank_button(rect, control, label, look);
        rect = rect.shrink2(vec2(6.0, 2.0));
        if look == Look::Menu {
            let room = rect.width() - self.width(plain(label, BODY, colour)) - 14.0;
            rect = rect.shrink2(vec2(room.max(0.0) / 2.0 - 1.0, 0.0));
            let tip = cut_right(&mut rect, 11.0, 2.0).center() + vec2(0.0, 4.0);
            let corners = vec![tip + vec2(-4.0, -6.0), tip + vec2(4.0, -6.0), tip];
            self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        }
        let bold = matches!(look, Look::Primary | Look::Danger);
        self.text(rect, Align::Center, &[Span { text: label, size: BODY, colour, bold }]);
    }

    /// A button whose face the caller draws, in the colour returned.
    pub fn blank_button(
        &mut self,
        rect: Rect,
        control: Control,
        label: &str,
        look: Look,
    ) -> Color32 {
        let (mut fill, colour) = match look {
            Look::Plain | Look::Menu | Look::Choice(_) => (BUTTON, TEXT),
            Look::Quiet => (CARD, TEXT),
            Look::Primary => (ACCENT, BACKGROUND),
            Look::Danger => (HAN, Color32::WHITE),
            Look::Barred | Look::Disabled => (CARD, FAINT),
        };
        if look != Look::Disabled && !self.inert {
            let kind =
                if let Look::Choice(chosen) = look { Kind::Choice(chosen) } else { Kind::Button };
            self.place(rect, control, label, kind);
            if self.pointer.held() == Some(control) {
                fill = fill.lerp_to_gamma(Color32::BLACK, 0.2);
            } else if look != Look::Barred && self.pointer.hover.is_some_and(|at| rect.contains(at))
            {
                fill = fill.lerp_to_gamma(Color32::WHITE, 0.08);
                self.painter.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        self.card(rect, fill);
        if look == Look::Choice(true) {
            self.outline(rect);
        }
        colour
    }

    /// Text centred vertically, wrapped, and made smaller where that is the only way to fit.
    pub fn text(&mut self, rect: Rect, align: Align, spans: &[Span]) {
        let largest = spans.iter().map(|span| span.size).fold(SMALLEST, f32::max);
        let mut size = largest;
        let (galley, _fits) = loop {
            let galley = self.galley(spans, size / largest, rect.width(), align);
            let fits = galley.size().y <= rect.height() + 1.0 && !breaks_a_word(&galley);
            if fits || size <= SMALLEST {
                break (galley, fits);
            }
            size -= 1.0;
        };
        #[cfg(test)]
        self.controls.texts.push((galley.text().to_owned(), _fits));
        let x = rect.left() + rect.width() * align.to_factor();
        // Noto Sans CJK leaves more room above its letters than below.
        let y = rect.center().y - galley.size().y / 2.0 - size * 0.08;
        self.painter.galley(pos2(x, y), galley, TEXT);
    }

    /// Text that only repeats what is said elsewhere.
    pub fn ornament(&mut self, rect: Rect, align: Align, spans: &[Span]) {
        self.text(rect, align, spans);
    }

    /// Someone else's text, of any length: cut short where the room ends.
    pub fn excerpt(&mut self, rect: Rect, span: Span) {
        let end = span.text.floor_char_boundary(MAX_EXCERPT);
        let mut job =
            job(&[Span { text: &span.text[..end], ..span }], 1.0, rect.width(), Align::Min);
        job.wrap.max_rows = ((rect.height() / (span.size * LINE_HEIGHT).round()) as usize).max(1);
        job.wrap.break_anywhere = job.wrap.max_rows == 1;
        let galley = self.painter.layout_job(job);
        #[cfg(test)]
        self.controls.texts.push((galley.text().to_owned(), true));
        let y = rect.center().y - galley.size().y / 2.0 - span.size * 0.08;
        self.painter.galley(pos2(rect.left(), y), galley, TEXT);
    }

    pub fn width(&self, span: Span) -> f32 {
        self.galley(&[span], 1.0, f32::INFINITY, Align::Min).size().x.ceil()
    }

    pub fn height(&self, spans: &[Span], width: f32) -> f32 {
        self.galley(spans, 1.0, width, Align::Min).size().y.ceil()
    }

    fn galley(&self, spans: &[Span], scale: f32, width: f32, align: Align) -> Arc<Galley> {
        self.painter.layout_job(job(spans, scale, width, align))
    }

    /// A piece this many points wide.
    pub fn piece(&mut self, centre: Pos2, piece: Piece, width: f32) {
        let scale = self.layout.pixels_per_point;
        let pixels = (width * scale).round().max(1.0);
        let texture = self.icons.0.entry((piece, pixels as u32)).or_insert_with(|| {
            let picture = Art::Piece(piece).paint(pixels / diameter(piece.role) as f32);
            let image = ColorImage::from_rgba_unmultiplied(picture.size, &picture.rgba);
            self.painter.ctx().load_texture(piece.role.name(), image, TextureOptions::LINEAR)
        });
        let rect =
            Rect::from_center_size(centre.round_to_pixels(scale), texture.size_vec2() / scale);
        self.painter.image(
            texture.id(),
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
    }
}

fn job(spans: &[Span], scale: f32, width: f32, align: Align) -> LayoutJob {
    let mut job = LayoutJob { halign: align, ..LayoutJob::default() };
    job.wrap.max_width = width.max(1.0);
    for span in spans {
        let family = if span.bold { fonts::bold() } else { FontFamily::Proportional };
        let font = FontId::new((span.size * scale).round().max(SMALLEST), family);
        let line_height = Some((font.size * LINE_HEIGHT).round());
        job.append(
            span.text,
            0.0,
            TextFormat { line_height, valign: Align::Max, ..TextFormat::simple(font, span.colour) },
        );
    }
    job
}

/// Whether a line ends inside a Latin word or a number.
fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|pair| {
        let edges = [pair[0].glyphs.last(), pair[1].glyphs.first()];
        !pair[0].ends_with_newline
            && edges
                .iter()
                .all(|glyph| glyph.is_some_and(|glyph| glyph.chr.is_ascii_alphanumeric()))
    })
}
