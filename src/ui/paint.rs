//! Paints the `View`, and lists its controls.

use std::cell::RefCell;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{
    Align, Color32, CursorIcon, LayerId, Painter, Rect, Stroke, StrokeKind, Vec2, pos2, vec2,
};

use super::controls::{Said, ScrollArea};
use super::flex::{self, Placed};
use super::node::{Content, Node};
use super::scroll::Scrolling;
use super::surface::{RADIUS, Textures};
use super::text::Text;
use super::{
    BODY, Button, Control, ControlKey, Controls, Drafts, Field, Focus, GAP, IN_PAGE, Layout, Look,
    Metrics, Pressing, SMALL, Scrolls, Surface, View, field, plain, strong,
};
use crate::action::UiAction;
use crate::art::Style;
use crate::extra_fonts::ExtraFonts;
use crate::locale::Words;
use crate::palette::{Theme, Tint};
use crate::platform::NodeRole;

struct Pass<'a> {
    surface: Surface<'a>,
    words: &'a Words,
    pressing: &'a Pressing,
    /// As of the last frame.
    focused: Option<ControlKey>,
    drafts: &'a mut Drafts,
    scrolls: &'a mut Scrolls,
    /// Set within what scrolls.
    area: Option<ScrollArea>,
    /// Set within a node whose texts a screen reader is told in another way.
    is_spoken_for: bool,
    /// What a button has to say, such as "Copied".
    tooltip: Option<(Rect, String)>,
}

pub fn paint(
    mut contexts: EguiContexts,
    mut view: ResMut<View>,
    (layout, words, pressing): (Res<Layout>, Res<Words>, Res<Pressing>),
    (style, theme): (Res<Style>, Res<Theme>),
    mut focus: ResMut<Focus>,
    mut controls: ResMut<Controls>,
    mut drafts: ResMut<Drafts>,
    mut scrolls: ResMut<Scrolls>,
    mut fonts: ResMut<ExtraFonts>,
    mut metrics: ResMut<Metrics>,
    mut textures: Local<Textures>,
) -> Result {
    textures.trim();
    let surface = Surface {
        painter: Painter::new(contexts.ctx_mut()?.clone(), LayerId::background(), layout.window),
        layout: &layout,
        style: *style,
        theme: *theme,
        controls: Controls::default(),
        is_inert: view.dialog.is_some(),
        pivot: None,
        ink: None,
        textures: &mut textures,
        metrics: RefCell::new(&mut metrics),
    };
    let focused = focus.current(&controls).map(|control| control.key);
    let mut pass = Pass {
        surface,
        words: &words,
        pressing: &pressing,
        focused,
        drafts: &mut drafts,
        scrolls: &mut scrolls,
        area: None,
        is_spoken_for: false,
        tooltip: None,
    };
    pass.view(&mut view);
    pass.tooltip();
    let Surface { painter, controls: painted, .. } = pass.surface;
    let has_refolded = painted.tools_shown != controls.tools_shown && painted.dialog.is_some();
    *controls = painted;
    focus.follow(&controls);
    let hidden = focus.take_arrival(&controls).filter(|it| it.visible() != it.rect);
    if let Some(Control { area: Some(area), rect, .. }) = hidden {
        scrolls.reveal(area.name, *rect, area.window);
    }
    let current = focus.current(&controls);
    // A field that has only now got the focus takes it from egui in the next frame.
    let has_new_field = current.is_some_and(|it| it.field.is_some() && Some(it.key) != focused);
    if has_refolded || hidden.is_some() || has_new_field {
        painter.ctx().request_repaint();
    }
    if let Some(control) = current.filter(|it| focus.visible && !it.is_board() && view.slide == 0.0)
    {
        let stroke = Stroke::new(2.5, theme.colour(Tint::Text));
        let painter = painter.with_clip_rect(control.visible().expand(3.0));
        painter.rect_stroke(control.rect, RADIUS, stroke, StrokeKind::Outside);
    }
    if let Some(field) = current.and_then(|control| control.field).filter(|_| !IN_PAGE) {
        fonts.want_for([&*drafts.edit(field)]);
    }
    Ok(())
}

impl Pass<'_> {
    fn view(&mut self, view: &mut View) {
        let window = self.surface.layout.window;
        if view.hides_board {
            self.surface.card(window, Tint::Background);
        }
        for (rect, node) in &mut view.layers {
            let placed = flex::place(node, *rect, &mut self.surface);
            self.node(node, &placed, Vec2::ZERO);
        }
        let Some((rect, area)) = &mut view.dialog else {
            self.surface.controls.shortcuts = view.shortcuts.clone();
            self.surface.controls.back = view.back.clone();
            return;
        };
        let placed = flex::place(area, *rect, &mut self.surface);
        let dialog =
            placed.children.first().map_or(*rect, |it| it.rect.translate(rect.min.to_vec2()));
        let shade = Color32::from_black_alpha((130.0 * (1.0 - view.slide.abs())) as u8);
        let mut first = self.surface.painter.rect_filled(window, 0.0, shade);
        (self.surface.is_inert, self.surface.controls.dialog) = (false, Some(dialog));
        // Its corners are round, except at the window's top and bottom.
        let beyond = |gap: f32| if gap < 1.0 { 2.0 * RADIUS } else { 0.0 };
        let mut ground = dialog.with_min_y(dialog.top() - beyond(dialog.top()));
        ground.max.y += beyond(window.bottom() - dialog.bottom());
        self.surface.painter.rect_filled(
            ground,
            1.5 * RADIUS,
            self.surface.colour(Tint::Background),
        );
        self.node(area, &placed, Vec2::ZERO);
        // Only the drawing slides. Its buttons work at once, where they will be.
        first.0 += 1;
        let shift =
            TSTransform::from_translation(vec2(0.0, view.slide * dialog.height().min(240.0)));
        self.surface.painter.ctx().graphics_mut(|layers| {
            let shapes = layers.entry(LayerId::background());
            shapes.transform_range(first, shapes.next_idx(), shift);
        });
    }

    /// `corner` is its parent's.
    fn node(&mut self, node: &Node, placed: &Placed, corner: Vec2) {
        let rect = placed.rect.translate(corner);
        let outer = (self.surface.pivot, self.surface.ink, self.is_spoken_for, self.area);
        let clip = self.surface.painter.clip_rect();
        if node.is_upside_down {
            self.surface.pivot = Some(rect.center());
        }
        if let Some(fill) = node.fill {
            self.surface.card(rect, fill);
        }
        if let Some(stripe) = node.stripe {
            self.surface.painter.set_clip_rect(clip.intersect(rect.with_max_x(rect.left() + 4.0)));
            self.surface.card(rect, stripe);
            self.surface.painter.set_clip_rect(clip);
        }
        if let Some(text) = &node.spoken {
            self.say(rect, text);
            self.is_spoken_for = true;
        }
        if let Some(action) = &node.spot {
            self.surface.spot(rect, action.clone());
        }
        if node.takes_wheel && !self.surface.is_inert {
            self.surface.controls.wheel.push(rect);
        }
        if let Some(control) = self.content(node, rect).filter(|_| !self.surface.is_inert) {
            if node.has_default_focus {
                self.surface.controls.default = Some(control.key);
            }
            self.surface.controls.list.push(control);
        }
        let mut corner = rect.min.to_vec2();
        if let (Content::Scroll(scrolling), [content]) = (&node.content, &placed.children[..]) {
            corner.y += self.scroll(scrolling, rect, content.rect.height());
        }
        for (child, placed) in node.children.iter().zip(&placed.children) {
            self.node(child, placed, corner);
        }
        self.surface.painter.set_clip_rect(clip);
        if let Some(border) = node.border {
            self.surface.border(rect, 2.0, border);
        }
        (self.surface.pivot, self.surface.ink, self.is_spoken_for, self.area) = outer;
    }

    /// Paints what is the node's own, and returns the control that it is, if any.
    fn content(&mut self, node: &Node, rect: Rect) -> Option<Control> {
        let inner = rect.shrink2(node.flex.padding);
        let is_visible = self.surface.painter.clip_rect().intersects(rect);
        match &node.content {
            Content::Text(text) => {
                self.say(rect, &text.whole());
                text.draw(&mut self.surface, inner);
            }
            &Content::Icon(glyph, size, tint) if is_visible => {
                self.surface.icon(rect.center(), glyph, size, tint);
            }
            Content::Picture(draw) if is_visible => draw(&mut self.surface, inner),
            Content::Button(button) => return self.button(button, rect),
            Content::Field(field, hint, submit) => {
                return Some(self.field((*field, node.key), hint, submit, rect));
            }
            Content::Selectable(label, text) if IN_PAGE && !self.surface.is_inert => {
                let role = NodeRole::Selectable(text.clone());
                return Some(self.control(("selectable", node.key), rect, role, label));
            }
            Content::Selectable(_, text) => {
                self.say(rect, text);
                let text = Text::new(Align::Center, [plain(text, SMALL, Tint::Text)]);
                Text { is_excerpt: true, ..text }
                    .draw(&mut self.surface, rect.shrink2(vec2(GAP, 2.0)));
            }
            Content::Board(label) => {
                let control = self.control(("board", node.key), rect, NodeRole::Board, label);
                return Some(Control { key: Controls::board_key(), ..control });
            }
            _ => {}
        }
        None
    }

    fn control(
        &self,
        (id, key): (&'static str, ControlKey),
        rect: Rect,
        role: NodeRole,
        label: &str,
    ) -> Control {
        let (key, label, area) = (self.surface.controls.key_for(id, key), label.into(), self.area);
        let (note, prompt, action, field, manner) = default();
        Control { id, key, rect, area, role, label, note, prompt, action, field, manner }
    }

    fn say(&mut self, rect: Rect, text: &str) {
        let controls = &mut self.surface.controls;
        if !self.surface.is_inert && !self.is_spoken_for && !text.trim().is_empty() {
            // What has scrolled away is still read, from where it would appear.
            let away = self.area.map(|area| area.window).filter(|it| !it.contains_rect(rect));
            let (text, after) = (text.trim().to_owned(), controls.list.len());
            controls.said.push(Said { text, rect: away.unwrap_or(rect), after });
        }
    }

    fn button(&mut self, button: &Button, rect: Rect) -> Option<Control> {
        let mut control =
            self.control((button.id, button.key), rect, button.role.clone(), &button.label);
        let is_usable = button.is_enabled && !self.surface.is_inert;
        let is_armed = is_usable && self.pressing.armed.is_some_and(|it| it.key == control.key);
        if let Some([label, prompt]) = button.confirmation.clone().filter(|_| is_armed) {
            self.tooltip = Some((rect, prompt.clone()));
            (control.label, control.prompt) = (label, Some(prompt));
        } else if matches!(button.role, NodeRole::Copy(_))
            && is_usable
            && self.pressing.last_pressed == Some(control.key)
        {
            control.label = self.words.get("copied");
            self.tooltip = Some((rect, control.label.clone()));
        }
        let (fill, ink) = button.tints(is_armed);
        if let Some(fill) = fill {
            self.surface.card(rect, fill);
        }
        let is_hovered = self.pressing.hover.is_some_and(|at| control.visible().contains(at));
        let is_held = self.pressing.held == Some(control.key);
        if is_usable && (is_held || is_hovered) {
            let strength = if is_held { 0.2 } else { 0.07 };
            self.surface.card(rect, self.surface.colour(Tint::Text).gamma_multiply(strength));
            self.surface.painter.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if matches!(button.look, Look::Featured | Look::Choice(true)) {
            self.surface.border(rect, 2.0, Tint::Accent);
        } else if fill.is_some() && self.surface.style.high_contrast {
            self.surface.border(rect, 1.0, Tint::Muted);
        }
        (self.surface.ink, self.is_spoken_for) = (ink, true);
        let (note, action) = (button.note.clone(), Some(button.action.clone()));
        is_usable.then_some(Control { note, action, manner: button.manner, ..control })
    }

    /// Above its button, or else below it.
    fn tooltip(&mut self) {
        let Some((button, words)) = self.tooltip.take() else { return };
        let window = self.surface.layout.window.shrink(GAP);
        let text = Text::new(Align::Center, [strong(words, BODY, Tint::Background)]);
        let size = text.size(&self.surface, window.width() - 24.0) + vec2(24.0, 12.0);
        let left = (button.center().x - size.x / 2.0).min(window.right() - size.x).max(GAP);
        let above = button.top() - size.y - GAP / 2.0;
        let top = if above >= 0.0 { above } else { button.bottom() + GAP / 2.0 };
        let rect = Rect::from_min_size(pos2(left, top), size);
        self.surface.card(rect, Tint::Text);
        // It lies over other things on purpose.
        self.surface.is_inert = true;
        text.draw(&mut self.surface, rect.shrink2(vec2(12.0, 6.0)));
    }

    fn field(
        &mut self,
        (field, key): (Field, ControlKey),
        hint: &str,
        submit: &Option<UiAction>,
        rect: Rect,
    ) -> Control {
        let role = match field {
            Field { takes_records: true, .. } => NodeRole::Lines,
            Field { takes_digits: true, .. } => NodeRole::Digits,
            Field { takes_paragraphs: true, .. } => NodeRole::Paragraphs,
            Field { .. } => NodeRole::Field,
        };
        let role = role(self.drafts.get(field).to_owned());
        let mut control = self.control((field.name, key), rect, role, hint);
        let has_focus = self.focused == Some(control.key) && !self.surface.is_inert;
        self.surface.border(rect, 1.0, if has_focus { Tint::Accent } else { Tint::Faint });
        if !IN_PAGE || self.surface.is_inert {
            let draft = self.drafts.edit(field);
            field::draw(&mut self.surface, rect, (field, control.key), hint, draft, has_focus);
        }
        control.manner.keeps_dialog = true;
        Control { action: submit.clone(), field: Some(field), ..control }
    }

    /// Paints the bar, and clips what follows. Returns how far down the content lies.
    fn scroll(&mut self, scrolling: &Scrolling, window: Rect, height: f32) -> f32 {
        let settled = self.scrolls.settle(scrolling, window.height(), height);
        if settled.may_lack_rows {
            self.surface.painter.ctx().request_repaint();
        }
        if let Some(shown) = settled.shown {
            let y = |share: f32| window.top() + share * (window.height() - 2.0 * GAP);
            let bar = y(shown.start)..=y(shown.end) + 2.0 * GAP;
            let bar = Rect::from_x_y_ranges(window.right() + 1.0..=window.right() + 4.0, bar);
            self.surface.card(bar, Tint::Faint);
            self.area = Some(ScrollArea { name: scrolling.name, window });
            self.surface.controls.areas.extend(self.area.filter(|_| !self.surface.is_inert));
            self.surface.painter.shrink_clip_rect(window.expand2(vec2(1.0, 0.0)));
        }
        settled.shift
    }
}
