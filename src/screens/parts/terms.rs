//! The buttons that lead to a game's rule set and handicap.

use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::palette::ACCENT;
use crate::ui::{Button, Look, Node, row};
use janggi_table::Table;

pub fn rule_set_label(table: &Table, words: &Words) -> String {
    words.with("rule-set-choice", &[("rules", table.game().rules().name())])
}

pub fn both_buttons(table: &Table, words: &Words) -> Node {
    let handicap = Button::new(words.get("handicap"), Dialog::Handicap).node().width(104.0);
    let handicap = if table.handicap().is_none() { handicap } else { handicap.border(2.0, ACCENT) };
    let rule_set = Button::new(rule_set_label(table, words), Dialog::RuleSet).look(Look::Menu);
    row([rule_set.node(), handicap])
}
