//! Where lines end. egui would break Korean between any two syllables, and start a Chinese or
//! Japanese line with a comma.

use std::ops::Range;

const STARTS_NO_LINE: &str = ",.:;!?%)]}’”…·–/，。、．：；！？％）］｝」』】〉》・ー々〜～\
    ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ";
const ENDS_NO_LINE: &str = "([{‘“（［｛「『【〈《";
/// In ems. What is longer is a link or a quote, which may be cut anywhere.
const LONGEST_WORD: f32 = 11.0;

#[derive(Clone, Copy)]
pub struct Letter {
    pub character: char,
    /// The index of the span that it is in.
    pub span: usize,
    /// In ems.
    pub advance: f32,
    pub may_start_line: bool,
}

pub struct Line {
    pub letters: Range<usize>,
    pub width: f32,
    /// Whether it ends inside a word that would be better whole.
    pub cuts_a_word: bool,
}

/// Chinese and Japanese, which have no spaces. Hangul has them, and so is not among these.
fn is_unspaced(character: char) -> bool {
    matches!(u32::from(character), 0x3000..=0x30ff | 0x3400..=0x9fff | 0xf900..=0xfaff | 0xff00..=0xffef)
}

fn may_part(before: char, after: char) -> bool {
    !ENDS_NO_LINE.contains(before) && !STARTS_NO_LINE.contains(after)
}

/// Whether `next` may start a line, after the text `before`.
pub fn may_start_line(before: &[Letter], next: char) -> bool {
    let mut characters = before.iter().rev().map(|letter| letter.character);
    let is_spaced = characters.clone().next() == Some(' ');
    let Some(last) = characters.find(|&character| character != ' ') else { return false };
    if next == ' ' || !may_part(last, next) {
        false
    } else if last.is_ascii_digit() {
        // A room's code is two groups of digits, and a number stays with its counter, as in 3点.
        is_spaced && !next.is_ascii_digit()
    } else {
        is_spaced || is_unspaced(last) || is_unspaced(next) || last == '-'
    }
}

/// Fills each line as far as it goes. `sizes` has each span's font size.
pub fn lines(letters: &[Letter], sizes: &[f32], room: f32) -> Vec<Line> {
    let width_of = |letter: &Letter| letter.advance * sizes[letter.span];
    let line = |range: Range<usize>, cuts_a_word| {
        let spaces = letters[range.clone()].iter().rev().take_while(|it| it.character == ' ');
        let range = range.start..range.end - spaces.count();
        Line {
            width: letters[range.clone()].iter().map(width_of).sum(),
            letters: range,
            cuts_a_word,
        }
    };
    let mut lines = Vec::new();
    let (mut start, mut index, mut width) = (0, 0, 0.0);
    while let Some(letter) = letters.get(index) {
        width += width_of(letter);
        if letter.character == '\n' {
            lines.push(line(start..index, false));
            (start, width) = (index + 1, 0.0);
        } else if width > room && letter.character != ' ' && index > start {
            let between_words = (start + 1..=index).rfind(|&at| letters[at].may_start_line);
            let is_clean = |&at: &usize| may_part(letters[at - 1].character, letters[at].character);
            let end =
                between_words.or_else(|| (start + 1..=index).rfind(is_clean)).unwrap_or(index);
            lines.push(line(start..end, between_words.is_none() && is_in_word(letters, end)));
            (start, index, width) = (end, end, 0.0);
            continue;
        }
        index += 1;
    }
    lines.push(line(start..letters.len(), false));
    lines
}

fn is_in_word(letters: &[Letter], index: usize) -> bool {
    let is_joined = |letter: &&Letter| !letter.may_start_line && letter.character != '\n';
    let (before, after) = letters.split_at(index);
    let rest = before.iter().rev().take_while(is_joined).chain(after.iter().take_while(is_joined));
    rest.map(|letter| letter.advance).sum::<f32>() <= LONGEST_WORD
}
