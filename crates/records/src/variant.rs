//! Fairy-Stockfish's names for the nearest of our rule sets.

use janggi_rules::RuleSet;

pub const VARIANTS: [(&str, RuleSet); 4] = [
    ("janggi", RuleSet::Federation),
    ("janggitraditional", RuleSet::Traditional),
    ("janggimodern", RuleSet::Modern),
    ("janggicasual", RuleSet::NoBikjang),
];

/// For PGN's Variant tag.
pub fn name(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::NoBikjang => "janggicasual",
        RuleSet::Traditional => "janggitraditional",
        RuleSet::Modern => "janggimodern",
        _ => "Janggi",
    }
}

fn letters(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

pub fn is_janggi(name: &str) -> bool {
    let name = letters(name);
    ["janggi", "장기", "korean"].iter().any(|word| name.contains(word))
}

/// A variant's name or a rule set's own, however it is spaced and capitalised.
pub fn rules_named(name: &str) -> Option<RuleSet> {
    let kind = letters(name).replace("koreanchess", "").replace("장기", "").replace("janggi", "");
    let variant = VARIANTS.iter().find(|(known, _)| known["janggi".len()..] == kind);
    let own = || RuleSet::ALL.iter().copied().find(|rules| letters(rules.name()) == kind);
    variant.filter(|_| !kind.is_empty() || is_janggi(name)).map(|&(_, rules)| rules).or_else(own)
}
