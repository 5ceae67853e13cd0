//! Paints the `View`, and lists its controls. It changes nothing else, so a repeated pass is
//! harmless.

use std::cell::RefCell;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{
    Align, Color32, CursorIcon, LayerId, Painter, Rect, Stroke, StrokeKind, pos2, vec2,
};

use super::controls::Said;
use super::flex::{self, Placed};
use super::node::{Content, Node};
use super::surface::{Icons, RADIUS};
use super::text::Text;
use super::{
    Button, Control, ControlKey, Controls, Drafts, Field, Focus, IN_PAGE, Layout, Look, Metrics,
    Pressing, SMALL, Scroll, Surface, View, field, plain,
};
use crate::action::UiAction;
use crate::art::Style;
use crate::extra_fonts::ExtraFonts;
use crate::locale::Words;
use crate::palette::{ACCENT, TEXT};
use crate::platform::NodeRole;

struct Pass<'a> {
    surface: Surface<'a>,
    words: &'a Words,
    pressing: &'a Pressing,
    /// As of the last frame.
    focused: Option<ControlKey>,
    drafts: &'a mut Drafts,
    scroll: &'a mut f32,
    /// Set within a node whose texts a screen reader is told in another way.
    is_spoken_for: bool,
}

pub fn paint(
    mut contexts: EguiContexts,
    view: Res<View>,
    layout: Res<Layout>,
    words: Res<Words>,
    style: Res<Style>,
    pressing: Res<Pressing>,
    mut focus: ResMut<Focus>,
    mut controls: ResMut<Controls>,
    mut drafts: ResMut<Drafts>,
    mut scroll: ResMut<Scroll>,
    mut fonts: ResMut<ExtraFonts>,
    mut metrics: ResMut<Metrics>,
    mut icons: Local<Icons>,
) -> Result {
    icons.trim();
    let surface = Surface {
        painter: Painter::new(contexts.ctx_mut()?.clone(), LayerId::background(), layout.window),
        layout: &layout,
        style: *style,
        controls: Controls::default(),
        is_inert: view.dialog.is_some(),
        pivot: None,
        icons: &mut icons,
        metrics: RefCell::new(&mut metrics),
    };
    let focused = focus.current(&controls).map(|control| control.key);
    let mut pass = Pass {
        surface,
        words: &words,
        pressing: &pressing,
        focused,
        drafts: &mut drafts,
        scroll: &mut scroll.0,
        is_spoken_for: false,
    };
    pass.view(&view);
    let Surface { painter, controls: painted, .. } = pass.surface;
    *controls = painted;
    if controls.scroll.is_none() {
        scroll.0 = 0.0;
    }
    focus.follow(&controls);
    if let Some(control) = focus.current(&controls) {
        if focus.visible && !control.is_board() {
            let stroke = Stroke::new(2.5, Color32::WHITE);
            painter.rect_stroke(
                control.rect.expand(1.5),
                RADIUS + 1.5,
                stroke,
                StrokeKind::Outside,
            );
        }
        if let NodeRole::Field(draft)
        | NodeRole::Digits(draft)
        | NodeRole::Lines(draft)
        | NodeRole::Paragraphs(draft) = &control.role
            && !IN_PAGE
        {
            fonts.want_for([draft]);
        }
        // A field that has only now got the focus takes it from egui in the next frame.
        if control.field.is_some() && Some(control.key) != focused {
            painter.ctx().request_repaint();
        }
    }
    Ok(())
}

impl Pass<'_> {
    fn view(&mut self, view: &View) {
        for (rect, node) in &view.layers {
            self.node(node, &flex::place(node, *rect, &self.surface));
        }
        let Some((rect, area)) = &view.dialog else {
            self.surface.controls.shortcuts = view.shortcuts.clone();
            self.surface.controls.back = view.back.clone();
            return;
        };
        let placed = flex::place(area, *rect, &self.surface);
        let window = self.surface.layout.window;
        self.surface.painter.rect_filled(window, 0.0, Color32::from_black_alpha(110));
        self.surface.is_inert = false;
        self.surface.controls.dialog = placed.children.first().map(|dialog| dialog.rect);
        self.node(area, &placed);
    }

    fn node(&mut self, node: &Node, placed: &Placed) {
        let (rect, outer) = (placed.rect, (self.surface.pivot, self.is_spoken_for));
        if node.is_upside_down {
            self.surface.pivot = Some(rect.center());
        }
        if let Some(fill) = node.fill {
            self.surface.card(rect, fill);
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
        for (child, placed) in node.children.iter().zip(&placed.children) {
            if matches!(node.content, Content::Scroll) {
                self.scrolled(child, rect, placed.rect.height());
            } else {
                self.node(child, placed);
            }
        }
        if let Some(border) = node.border {
            self.surface.border(rect, border);
        }
        (self.surface.pivot, self.is_spoken_for) = outer;
    }

    /// Paints what is the node's own, and returns the control that it is, if any.
    fn content(&mut self, node: &Node, rect: Rect) -> Option<Control> {
        let inner = rect.shrink2(node.flex.padding);
        let is_visible = self.surface.painter.clip_rect().intersects(rect);
        match &node.content {
            Content::Nothing | Content::Scroll => {}
            Content::Text(text) => {
                self.say(rect, &text.whole());
                if is_visible {
                    text.draw(&mut self.surface, inner);
                }
            }
            Content::Picture(draw) => {
                if is_visible {
                    draw(&mut self.surface, inner);
                }
            }
            Content::Sized(describe) => {
                let node = describe(inner.size());
                self.node(&node, &flex::place(&node, inner, &self.surface));
            }
            Content::Button(button) => return self.button(button, rect, node.children.is_empty()),
            Content::Field(field, hint, submit) => {
                return Some(self.field(*field, hint, submit, rect));
            }
            Content::Selectable(label, text) if IN_PAGE && !self.surface.is_inert => {
                let key = self.surface.controls.key_for("selectable");
                return Some(Control::new(key, rect, NodeRole::Selectable(text.clone()), label));
            }
            Content::Selectable(_, text) => {
                self.say(rect, text);
                let text = Text::new(Align::Center, [plain(text, SMALL, TEXT)]);
                let excerpt = Text { is_excerpt: true, ..text };
                excerpt.draw(&mut self.surface, rect.shrink2(vec2(8.0, 2.0)));
            }
            Content::Board(label) => {
                return Some(Control::new(Controls::board_key(), rect, NodeRole::Board, label));
            }
        }
        None
    }

    fn say(&mut self, rect: Rect, text: &str) {
        let controls = &mut self.surface.controls;
        if !self.surface.is_inert && !self.is_spoken_for && !text.trim().is_empty() {
            // What has scrolled away is still read, from where it would appear.
            let rect = controls.scroll.unwrap_or(rect);
            controls.said.push(Said {
                text: text.trim().to_owned(),
                rect,
                after: controls.list.len(),
            });
        }
    }

    fn button(&mut self, button: &Button, rect: Rect, has_label: bool) -> Option<Control> {
        let key = self.surface.controls.key_for(button.action.name());
        let mut shown = button.clone();
        if let Some(confirmation) = &button.confirmation
            && self.pressing.armed.is_some_and(|armed| armed.key == key)
        {
            shown.label = confirmation.clone();
            shown.note = Some(self.words.get("tap-again"));
            shown.look = Look::Danger;
        } else if matches!(button.role, NodeRole::Copy(_))
            && self.pressing.last_pressed == Some(key)
        {
            shown.label = self.words.get("copied");
        }
        let is_usable = button.look != Look::Disabled && !self.surface.is_inert;
        let mut fill = shown.look.colours().0;
        if is_usable && self.pressing.held == Some(key) {
            fill = fill.lerp_to_gamma(Color32::BLACK, 0.2);
        } else if is_usable
            && button.look != Look::Barred
            && self.pressing.hover.is_some_and(|at| rect.contains(at))
        {
            fill = fill.lerp_to_gamma(Color32::WHITE, 0.08);
            self.surface.painter.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        self.surface.card(rect, fill);
        if button.look == Look::Choice(true) {
            self.surface.border(rect, Stroke::new(2.0, ACCENT));
        }
        if has_label {
            shown.draw_label(&mut self.surface, rect);
        }
        self.is_spoken_for = true;
        let control = Control::new(key, rect, shown.role, &shown.label);
        let (note, action, manner) = (shown.note, Some(shown.action), shown.manner);
        is_usable.then_some(Control { note, action, manner, ..control })
    }

    fn field(
        &mut self,
        field: Field,
        hint: &str,
        submit: &Option<UiAction>,
        rect: Rect,
    ) -> Control {
        let key = self.surface.controls.key_for(field.name);
        let draft = self.drafts.edit(field);
        if !IN_PAGE || self.surface.is_inert {
            let has_focus = self.focused == Some(key) && !self.surface.is_inert;
            field::draw(&mut self.surface, rect, field, hint, draft, has_focus);
        }
        let role = match field {
            Field { takes_records: true, .. } => NodeRole::Lines,
            Field { takes_digits: true, .. } => NodeRole::Digits,
            Field { takes_paragraphs: true, .. } => NodeRole::Paragraphs,
            Field { .. } => NodeRole::Field,
        };
        let mut control = Control::new(key, rect, role(draft.clone()), hint);
        control.manner.keeps_dialog = true;
        Control { action: submit.clone(), field: Some(field), ..control }
    }

    fn scrolled(&mut self, content: &Node, window: Rect, height: f32) {
        *self.scroll = self.scroll.min(height - window.height()).max(0.0).round();
        self.surface.controls.scroll = Some(window);
        let outer = self.surface.painter.clone();
        self.surface.painter = outer.with_clip_rect(window);
        let top_left = window.min - vec2(0.0, *self.scroll);
        let rect = Rect::from_min_size(top_left, vec2(window.width(), height));
        self.node(content, &flex::place(content, rect, &self.surface));
        self.surface.painter = outer;
        if height > window.height() {
            let share = window.height() / height;
            let corner = pos2(window.right() + 3.0, window.top() + *self.scroll * share);
            let bar = Rect::from_min_size(corner, vec2(4.0, window.height() * share));
            self.surface.painter.rect_filled(bar, 2.0, ACCENT);
        }
    }
}
