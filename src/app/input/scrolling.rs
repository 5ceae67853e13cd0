//! With large text a screen can be taller than the window, and then it scrolls.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::app::control::{Control, Controls, Focus};
use crate::app::flow::Screen;
use crate::app::layout::Layout;

const MARGIN: f32 = 8.0;

#[derive(Resource, Default)]
pub struct PageScroll {
    /// In points from the top.
    pub offset: f32,
    /// Where the screen stood before the open dialog moved it.
    under_dialog: Option<f32>,
    /// The focused control that was last brought into view, and at what size of text.
    revealed: Option<(Control, f32)>,
}

pub fn settle(
    controls: Res<Controls>,
    focus: Res<Focus>,
    layout: Res<Layout>,
    screen: Res<Screen>,
    mut scroll: ResMut<PageScroll>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let drawn_at = layout.stretch.offset;
    match (controls.dialog, scroll.under_dialog) {
        _ if screen.is_changed() => *scroll = default(),
        (Some(dialog), None) => {
            scroll.under_dialog = Some(scroll.offset);
            scroll.offset = drawn_at + dialog.top() - MARGIN;
        }
        (None, Some(before)) => (scroll.offset, scroll.under_dialog) = (before, None),
        _ => {}
    }
    let focused = focus.current(&controls).filter(|_| focus.visible);
    let wanted = focused.map(|control| (control, layout.text_scale));
    if std::mem::replace(&mut scroll.revealed, wanted) != wanted
        && let Some(index) = focused.and_then(|control| controls.index_of(control))
    {
        let rect = controls.placed[index].rect.expand(MARGIN);
        let least = drawn_at + rect.bottom() - layout.window.height();
        scroll.offset = scroll.offset.max(least).min(drawn_at + rect.top());
    }
    scroll.offset = scroll.offset.min(controls.overflow).max(0.0).round();
    // What was drawn with large text is known only a frame later.
    if scroll.offset != drawn_at || layout.is_changed() && layout.text_scale > 1.0 {
        redraw.write(RequestRedraw);
    }
}
