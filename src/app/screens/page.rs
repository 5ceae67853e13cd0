//! A long text that scrolls, over the whole window.

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{Align, Rect, ScrollArea, Ui, Vec2, vec2};

use super::diagram::Diagram;
use super::kit::{BODY, Kit, Look, plain, strong};
use crate::app::control::Control;
use crate::app::layout::{BUTTON_HEIGHT, cut_left, cut_right, cut_top};
use crate::app::palette::{ACCENT, TEXT};

const DIAGRAM: f32 = 200.0;

/// Each section is a heading, a text and perhaps a diagram.
pub fn draw(
    kit: &mut Kit,
    title: &str,
    sections: impl Iterator<Item = (String, String, Option<Diagram>)>,
    scrolled: f32,
) {
    kit.unstretched(|kit| fill(kit, title, sections, scrolled));
}

fn fill(
    kit: &mut Kit,
    title: &str,
    sections: impl Iterator<Item = (String, String, Option<Diagram>)>,
    scrolled: f32,
) {
    let (layout, words) = (kit.layout, kit.words);
    let margin = layout.stretch.apply(layout.content).top() + layout.stretch.offset;
    let page =
        Rect::from_x_y_ranges(layout.page().x_range(), layout.window.shrink(margin).y_range());
    let mut inner = kit.dialog(page).shrink(if page.width() > 500.0 { 22.0 } else { 12.0 });
    let mut top = cut_top(&mut inner, BUTTON_HEIGHT * layout.text_scale.min(1.3), 8.0);
    let close = cut_right(&mut top, 96.0 * layout.text_scale.min(1.3), 8.0);
    kit.text(top, Align::Min, &[strong(title, 26.0, ACCENT)]);
    kit.button(close, Control::Close, &words.get("close"), Look::Plain);
    kit.prefer(Control::Close);

    let mut ui = kit.ui("page", inner);
    ui.spacing_mut().item_spacing.y = 20.0;
    ui.spacing_mut().scroll.dormant_handle_opacity = 0.6;
    ScrollArea::vertical().id_salt(title).auto_shrink(false).show(&mut ui, |ui| {
        if scrolled != 0.0 {
            ui.scroll_with_delta_animation(vec2(0.0, -scrolled), ScrollAnimation::none());
        }
        for (heading, text, diagram) in sections {
            section(kit, ui, &heading, &text, diagram);
        }
    });
}

fn section(kit: &mut Kit, ui: &mut Ui, heading: &str, text: &str, diagram: Option<Diagram>) {
    let heading = format!("{heading}\n");
    let spans = [strong(&heading, 19.0, ACCENT), plain(text, BODY, TEXT)];
    let width = ui.available_width() - 10.0;
    let beside = diagram.is_some() && width >= 2.2 * DIAGRAM;
    let text_height = kit.height(&spans, if beside { width - DIAGRAM - 18.0 } else { width });
    let height = match diagram {
        Some(_) if beside => text_height.max(DIAGRAM),
        Some(_) => text_height + 10.0 + DIAGRAM,
        None => text_height,
    };
    let (_, mut area) = ui.allocate_space(vec2(width, height));
    kit.say(ui.clip_rect(), &format!("{heading}{text}"));
    if !ui.is_rect_visible(area) {
        return;
    }
    kit.within(ui.painter(), |kit| {
        let (picture, words) = if beside {
            (cut_left(&mut area, DIAGRAM, 18.0), area)
        } else {
            let words = cut_top(&mut area, text_height, 10.0);
            (area, words)
        };
        kit.ornament(words, Align::Min, &spans);
        if let Some(diagram) = diagram {
            diagram.draw(kit, Rect::from_center_size(picture.center(), Vec2::splat(DIAGRAM)));
        }
    });
}
