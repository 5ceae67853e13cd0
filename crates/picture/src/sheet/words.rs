//! A sheet's own words. The game never shows them, so they are no part of its download.

use crate::options::Notation;
use janggi_records::{algebraic, hangul, korean};
use janggi_rules::{Move, Point, Position};

const LOCALES: [(&str, &str); 4] = [
    ("en", include_str!("../../../../locales/en/sheet.ftl")),
    ("ko", include_str!("../../../../locales/ko/sheet.ftl")),
    ("ja", include_str!("../../../../locales/ja/sheet.ftl")),
    ("zh", include_str!("../../../../locales/zh/sheet.ftl")),
];

pub struct Words {
    pub language: &'static str,
    /// Each message is one line, so no more of Fluent is needed.
    messages: &'static str,
    notation: Notation,
}

impl Words {
    pub fn new(language: &str, notation: Notation) -> Words {
        let known = LOCALES.into_iter().find(|&(code, _)| code == language);
        let (language, messages) = known.unwrap_or(LOCALES[0]);
        Words { language, messages, notation }
    }

    pub fn get(&self, id: &str) -> &'static str {
        let text = self.messages.lines().find_map(|it| it.strip_prefix(id)?.strip_prefix(" = "));
        debug_assert!(text.is_some(), "no message {id}");
        text.unwrap_or_default()
    }

    pub fn turn(&self, position: &Position) -> &'static str {
        self.get(&format!("{}-to-move", position.turn().name()))
    }

    /// What a Stipulation tag asks for.
    pub fn task(&self, stipulation: &str) -> Option<String> {
        let text = stipulation.trim().strip_prefix('#')?;
        let by_checks = text.strip_suffix(" checks");
        let moves = u32::from(by_checks.unwrap_or(text).parse::<u8>().ok().filter(|&it| it > 0)?);
        let task = self.get(if by_checks.is_some() { "mate-by-checks" } else { "mate" });
        let task = task.replace("{ $count }", &moves.to_string());
        Some(task.replace("{ $plies }", &(2 * moves - 1).to_string()))
    }

    pub fn notation(&self, before: &Position, mv: Move) -> String {
        let korean = match self.notation {
            Notation::Algebraic if !mv.is_pass() => return algebraic(before, mv),
            Notation::Hangul => hangul(before, mv),
            Notation::Korean | Notation::Algebraic => korean(before, mv),
        };
        match korean {
            None => self.get("pass").to_owned(),
            Some(text) if before.after(mv).in_check() => format!("{text} {}", self.get("check")),
            Some(text) => text,
        }
    }

    pub fn point(&self, point: Point) -> String {
        self.notation.point(point)
    }
}

#[cfg(test)]
mod tests {
    use super::LOCALES;

    #[test]
    fn every_language_has_every_message() {
        let ids = |messages: &'static str| -> Vec<_> {
            messages.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect()
        };
        for (language, messages) in LOCALES {
            assert_eq!(ids(messages), ids(LOCALES[0].1), "{language}");
        }
    }
}
