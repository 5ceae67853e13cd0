//! The list of courses, and the panel beside a lesson or a puzzle.

use bevy_egui::egui::{Align, vec2};

use super::actions::{self, Offer};
use super::kit::{BODY, Kit, Look, SMALL, plain, strong};
use super::{View, game};
use crate::app::control::Control;
use crate::app::layout::{BUTTON_HEIGHT, cut_bottom, cut_top, grid};
use crate::app::locale::Words;
use crate::app::notice::{Notice, course_name};
use crate::app::palette::{ACCENT, CARD, TEXT};
use crate::engine::Level;
use crate::learn::{Course, Exercise};
use crate::rules::Side;

pub fn menu(kit: &mut Kit, view: &View) {
    let (words, gap) = (kit.words, kit.layout.gap);
    let mut area = kit.layout.panel;
    if area.height() >= 340.0 {
        area.set_height(340.0);
        kit.text(
            cut_top(&mut area, 40.0, gap),
            Align::Min,
            &[strong(&words.get("learn"), 22.0, ACCENT)],
        );
    }
    kit.button(
        cut_bottom(&mut area, BUTTON_HEIGHT, gap),
        Control::Home,
        &words.get("back"),
        Look::Plain,
    );
    let height = (area.height() - 2.0 * gap) / 3.0;
    let first_row = cut_top(&mut area, height, gap);
    for (cell, course) in [first_row].into_iter().chain(grid(area, 2, 2, gap)).zip(Course::all()) {
        let Some(place) = view.progress.place_in(course) else { continue };
        let all = course.exercises();
        let solved = all.iter().filter(|&&exercise| view.progress.has_solved(exercise)).count();
        let [done, count] = [solved, all.len()].map(|number| number.to_string());
        let name = format!("{}\n", course_name(course, words));
        let tally = words.with("solved-count", &[("done", &done), ("count", &count)]);
        let is_due = course == Course::Tutorial && solved < all.len();
        let look = if is_due { Look::Primary } else { Look::Plain };
        let colour =
            kit.blank_button(cell, Control::Attempt(place), &format!("{name}{tally}"), look);
        let spans = [strong(&name, BODY, colour), plain(&tally, SMALL, colour)];
        kit.text(cell.shrink(3.0), Align::Center, &spans);
        if course == Course::Tutorial {
            kit.prefer(Control::Attempt(place));
        }
    }
}

pub fn exercise(kit: &mut Kit, view: &View, exercise: Exercise) {
    let (mut area, gap) = (kit.layout.panel, kit.layout.gap);
    area.set_height(area.height().min(440.0));
    let rows = if area.height() >= 290.0 { 2 } else { 1 };
    let buttons = cut_bottom(&mut area, rows as f32 * (BUTTON_HEIGHT + gap) - gap, gap);
    let task = Notice::of_task(exercise, kit.words);
    let news = Notice::current(&view.rules, &view.remark, kit.words);
    let height = if area.height() >= 240.0 { 76.0 } else { 50.0 };
    let note = cut_bottom(&mut area, height, gap);
    kit.card(area, CARD);
    let title = format!("{}\n", task.lead);
    let spans = [strong(&title, 19.0, ACCENT), plain(&task.detail, BODY, TEXT)];
    kit.text(area.shrink2(vec2(12.0, 4.0)), Align::Min, &spans);
    game::notice(kit, note, &news, None);
    actions::draw(kit, buttons, rows, view);
    if exercise.is_solved(view.rules.game()) {
        kit.prefer(onward(exercise).0);
    }
}

/// The tutorial ends in a game.
fn onward(exercise: Exercise) -> (Control, &'static str) {
    match (exercise.next(), exercise.course()) {
        (Some(next), _) => (Control::Attempt(next), "next"),
        (None, Course::Tutorial) => (Control::Challenge(Side::Cho, Level::WEAKEST), "first-game"),
        (None, _) => (Control::Learn, "finish"),
    }
}

pub fn offers(view: &View, exercise: Exercise, words: &Words) -> Vec<Offer> {
    let offer = |control, id, look| Offer::new(control, words.get(id), look);
    let (game, (next, label)) = (view.rules.game(), onward(exercise));
    let back = offer(Control::Learn, "back", Look::Plain);
    let (next, back) =
        (offer(next, label, Look::Primary), (next != Control::Learn).then_some(back));
    if exercise.is_solved(game) {
        let again = offer(Control::Attempt(exercise), "again", Look::Plain);
        return [next].into_iter().chain(back).chain([again]).collect();
    }
    let look =
        if view.rules.acts_for(game.position().turn()) { Look::Plain } else { Look::Disabled };
    let skip = Offer { look: Look::Plain, label: words.get("skip"), ..next };
    let mut offers: Vec<Offer> =
        [offer(Control::Hint, "hint", look)].into_iter().chain(back).collect();
    offers.extend([skip, offer(Control::Pass, "pass", look)]);
    if exercise.course() == Course::Tutorial && exercise.accepts(game, game.position().pass()) {
        offers.rotate_right(1);
    }
    offers
}
