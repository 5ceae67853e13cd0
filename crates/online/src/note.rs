//! All that friends can say to each other: a nickname and a set phrase.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One line of plain text, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Nickname(String);

impl Nickname {
    /// In characters.
    pub const LIMIT: usize = 16;

    /// `None` if it is too long.
    pub fn parse(text: &str) -> Option<Nickname> {
        let line = one_line(text);
        (line.chars().count() <= Nickname::LIMIT).then_some(Nickname(line))
    }

    /// `None` if it is empty.
    pub fn text(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|text| !text.is_empty())
    }
}

/// Without what is invisible, or would turn the text beside it around.
fn one_line(text: &str) -> String {
    let is_unseen = |c: char| {
        matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(c, '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}')
            || c.is_control() && !c.is_whitespace()
    };
    text.replace(is_unseen, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// From a peer or a file, where one that is too long is cut.
impl From<String> for Nickname {
    fn from(text: String) -> Nickname {
        Nickname(one_line(&one_line(&text).chars().take(Nickname::LIMIT).collect::<String>()))
    }
}

impl fmt::Display for Nickname {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Sent as its number, so that each side reads it in its own language. Add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Hello,
    GoodMove,
    OneMoment,
    Oops,
    Thanks,
    Later,
    GoodGame,
    Goodbye,
}

impl Phrase {
    pub const ALL: [Phrase; 8] = [
        Phrase::Hello,
        Phrase::GoodMove,
        Phrase::OneMoment,
        Phrase::Oops,
        Phrase::Thanks,
        Phrase::Later,
        Phrase::GoodGame,
        Phrase::Goodbye,
    ];
}

/// What a player last said. Every sync message repeats it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// Grows with each change, so that a late or doubled sync message says nothing twice.
    pub serial: u32,
    pub name: Nickname,
    phrase: Option<usize>,
}

impl Note {
    pub fn rename(&mut self, name: &Nickname) {
        if self.name != *name {
            *self =
                Note { serial: self.serial.saturating_add(1), name: name.clone(), phrase: None };
        }
    }

    pub fn say(&mut self, phrase: Phrase) {
        self.serial = self.serial.saturating_add(1);
        self.phrase = Some(phrase as usize);
    }

    /// `None` also for one that this version does not know.
    pub fn phrase(&self) -> Option<Phrase> {
        Phrase::ALL.get(self.phrase?).copied()
    }
}
