//! The rule set and the handicap.

use super::sheet::Sheet;
use crate::screens::parts::setting::setting;
use crate::screens::prelude::*;
use janggi_rules::RuleSet;
use janggi_table::{Action, Handicap};

#[derive(Event, Clone)]
enum Press {
    RuleSet(RuleSet),
    Giver,
    First,
    /// By its place in `Handicap::ROLES`.
    Count(usize),
}

pub fn plugin(app: &mut App) {
    app.add_observer(press);
}

fn chosen_handicap(activity: &Activity) -> Handicap {
    activity.as_play().map(|play| play.table().handicap()).unwrap_or_default()
}

fn press(press: On<Press>, rules: Res<Rules>, mut commands: Commands) {
    let arranging = rules.as_play().and_then(|play| play.table().arranging());
    let Some(side) = arranging.or(rules.as_editor().map(|it| it.setup().turn())) else { return };
    let mut handicap = chosen_handicap(&rules);
    let action = match *press {
        Press::RuleSet(rule_set) => Action::ChooseRules(rule_set),
        Press::Giver => {
            Action::ChooseHandicap(Handicap { giver: handicap.giver.opponent(), ..handicap })
        }
        Press::First => {
            Action::ChooseHandicap(Handicap { first: handicap.first.opponent(), ..handicap })
        }
        Press::Count(index) => {
            handicap.counts[index] = (handicap.counts[index] + 1) % 3;
            Action::ChooseHandicap(handicap)
        }
    };
    commands.trigger(Change::Apply(Command::Act(side, action)));
}

pub fn rule_set(activity: &Activity, words: &Words) -> Sheet {
    let choices = RuleSet::ALL.iter().map(|&rule_set| {
        let [name, summary] = ["rule-set", "rule-set-summary"]
            .map(|id| words.with(id, &[("rules", rule_set.name())]));
        let is_chosen = rule_set == activity.line().rules();
        let face =
            column([text(Align::Min, [strong(&name, BODY, Tint::Text)]), caption(summary.clone())]);
        let button =
            Button::new("rule-set", format!("{name}\n{summary}"), Press::RuleSet(rule_set));
        button
            .chosen(is_chosen)
            .with_face(face.gap(0.0).padding(12.0, 8.0))
            .default_focus(is_chosen)
    });
    let handicap = activity.as_play().map(|_| words.button("handicap", Dialog::Handicap));
    Sheet::new(words.get("rule-set-heading")).items(choices).focused().menu(handicap)
}

pub fn handicap(activity: &Activity, words: &Words) -> Sheet {
    const COUNTS: [&str; 4] =
        ["handicap-chariot", "handicap-cannon", "handicap-horse", "handicap-elephant"];
    let handicap = chosen_handicap(activity);
    let side = |id, side: Side, press: Press| setting(id, words.about("side", side), press, words);
    let (giver, giver_face) = side("handicap-giver", handicap.giver, Press::Giver);
    let (first, first_face) = side("handicap-first", handicap.first, Press::First);
    let why = words.get("handicap-first-unavailable");
    let first_face =
        column([first_face.least_height(0.0), caption(why.clone()).padding(12.0, 2.0)]).gap(0.0);
    let first = if handicap.is_none() { first.barred(why) } else { first };
    let counts = COUNTS.into_iter().enumerate().map(|(index, id)| {
        let (button, face) =
            setting(id, handicap.counts[index].to_string(), Press::Count(index), words);
        button.repeats().with_face(face)
    });
    let counts: Vec<_> = counts.collect();
    let columns =
        adaptive(|_, surface| grid(if surface.layout.text_scale > 1.25 { 1 } else { 2 }, counts));
    Sheet::new(words.get("handicap"))
        .detail(words.get("handicap-detail"))
        .items([columns, giver.with_face(giver_face), first.with_face(first_face)])
        .dismissed_by("done")
}
