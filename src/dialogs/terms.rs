//! The rule set and the handicap.

use bevy::prelude::*;

use super::sheet::Sheet;
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::rules::{Change, Rules};
use crate::ui::{Button, Look};
use janggi_activity::{Activity, Command};
use janggi_rules::{RuleSet, Side};
use janggi_table::{Action, Handicap};

#[derive(Event, Clone, Debug)]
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
    let mut sheet = Sheet::new(words.get("rule-set-heading"));
    for &rule_set in RuleSet::ALL {
        let [name, summary] = ["rule-set", "rule-set-summary"]
            .map(|id| words.with(id, &[("rules", rule_set.name())]));
        let is_chosen = rule_set == activity.line().rules();
        let button = Button::new(format!("{name}\n{summary}"), Press::RuleSet(rule_set));
        sheet = sheet.focused_item(button.look(Look::Choice(is_chosen)).node(), is_chosen);
    }
    sheet.buttons([Button::new(words.get("handicap"), Dialog::Handicap).look(Look::Quiet)])
}

pub fn handicap(activity: &Activity, words: &Words) -> Sheet {
    let handicap = chosen_handicap(activity);
    let button = |name: &str, value: String, press: Press| {
        let label = words.with("setting", &[("name", &words.get(name)), ("value", &value)]);
        Button::new(label, press).keeps_dialog()
    };
    let side = |side: Side| words.about("side", side);
    let mut first = button("handicap-first", side(handicap.first), Press::First);
    if handicap.is_none() {
        first = first.barred(words.get("handicap-first-unavailable"));
    }
    let counts = Handicap::ROLES.into_iter().enumerate().map(|(index, role)| {
        let name = format!("handicap-{}", role.name());
        button(&name, handicap.counts[index].to_string(), Press::Count(index)).repeats()
    });
    Sheet::new(words.get("handicap"))
        .detail(words.get("handicap-detail"))
        .buttons([button("handicap-giver", side(handicap.giver), Press::Giver), first])
        .buttons(counts)
        .dismissed_by(words.get("done"))
        .in_two_columns()
}
