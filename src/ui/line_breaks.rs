//! Where lines end. egui would break Korean between any two syllables, and start a Chinese or
//! Japanese line with a comma.

use std::ops::Range;

use unicode_linebreak::{BreakClass, break_property, linebreaks};

/// These stand between spaces, and belong at the end of a line.
const SEPARATORS: [char; 3] = ['·', '–', '…'];
/// The letters that the last line of a Chinese or Japanese paragraph should have at least.
const SHORTEST_LAST_LINE: usize = 3;

#[derive(Clone, Copy)]
pub struct Letter {
    pub character: char,
    /// The index of the span that it is in.
    pub span: usize,
    /// In ems.
    pub advance: f32,
    pub may_start_line: bool,
}

pub struct TextLine {
    pub letters: Range<usize>,
    pub width: f32,
}

/// Marks where a line may start, by Unicode's rules as they are tailored for Korean with spaces.
pub fn mark_line_starts(letters: &mut [Letter]) {
    use BreakClass::*;
    let tailored = |letter: &Letter| match break_property(letter.character.into()) {
        HangulLvSyllable | HangulLvtSyllable | HangulLJamo | HangulVJamo | HangulTJamo => 'a',
        _ => letter.character,
    };
    let text: String = letters.iter().map(tailored).collect();
    let mut starts = linebreaks(&text).map(|(offset, _)| offset).peekable();
    let (mut previous, mut last_printed) = (' ', ' ');
    for (letter, (offset, next)) in letters.iter_mut().zip(text.char_indices()) {
        // A room's code is two groups of digits, and a number stays with its counter, as in 3点.
        let is_in_number =
            last_printed.is_ascii_digit() && (previous != ' ' || next.is_ascii_digit());
        // A figure in a list stays with its name, as in "mistakes 0 · blunders 1".
        let is_figure =
            previous == ' ' && last_printed.is_alphabetic() && next.is_ascii_digit() && {
                let rest =
                    text[offset..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '%');
                rest.is_empty() || rest.starts_with(" ·")
            };
        let is_held = is_in_number || is_figure || SEPARATORS.contains(&next);
        letter.may_start_line = starts.next_if_eq(&offset).is_some() && !is_held;
        previous = next;
        last_printed = if next == ' ' { last_printed } else { next };
    }
}

/// Whether a word that must be cut can be cut here, without parting a mark from its letter.
fn may_part(before: char, after: char) -> bool {
    after.is_alphanumeric() && break_property(before.into()) != BreakClass::OpenPunctuation
}

/// Fills each line as far as it goes. `sizes` has each span's font size.
pub fn lines(letters: &[Letter], sizes: &[f32], room: f32) -> Vec<TextLine> {
    let width_of = |letter: &Letter| letter.advance * sizes[letter.span];
    let line = |range: Range<usize>| {
        let spaces = letters[range.clone()].iter().rev().take_while(|it| it.character == ' ');
        let range = range.start..range.end - spaces.count();
        TextLine { width: letters[range.clone()].iter().map(width_of).sum(), letters: range }
    };
    let end_paragraph = |lines: &mut Vec<TextLine>, mut last: Range<usize>| {
        let is_wrapped = last.start > 0 && letters[last.start - 1].character != '\n';
        if let Some(before) = lines.last_mut().filter(|_| is_wrapped) {
            let first = before.letters.start;
            let fits = |start| line(first + start..last.end).width <= room;
            if let Some(start) = earlier_break(&letters[first..last.end], last.start - first, fits)
            {
                last.start = first + start;
                *before = line(first..last.start);
            }
        }
        lines.push(line(last));
    };
    let mut lines = Vec::new();
    let (mut start, mut index, mut width) = (0, 0, 0.0);
    while let Some(letter) = letters.get(index) {
        width += width_of(letter);
        if letter.character == '\n' {
            end_paragraph(&mut lines, start..index);
            (start, width) = (index + 1, 0.0);
        } else if width > room && letter.character != ' ' && index > start {
            let places = || (start + 1..=index).rev();
            let is_clean = |&at: &usize| may_part(letters[at - 1].character, letters[at].character);
            let end = (places().find(|&at| letters[at].may_start_line))
                .or_else(|| places().filter(is_clean).find(|&at| letters[at - 1].character == ' '))
                .or_else(|| places().find(is_clean))
                .unwrap_or(index);
            lines.push(line(start..end));
            (start, index, width) = (end, end, 0.0);
            continue;
        }
        index += 1;
    }
    end_paragraph(&mut lines, start..letters.len());
    lines
}

/// A better place than `now` to part a paragraph's last two lines, if the last would be a stub.
/// `fits` is whether a last line from there has room.
fn earlier_break(letters: &[Letter], now: usize, fits: impl Fn(usize) -> bool) -> Option<usize> {
    use BreakClass::{ConditionalJapaneseStarter, Ideographic};
    let count = |part: &[Letter]| part.iter().filter(|it| it.character.is_alphanumeric()).count();
    let is_stub = |start: usize| count(&letters[start..]) < SHORTEST_LAST_LINE;
    let is_kana_or_hanzi = |letter: &Letter| {
        let class = break_property(letter.character.into());
        letter.character.is_alphabetic()
            && matches!(class, Ideographic | ConditionalJapaneseStarter)
    };
    if !is_stub(now) || !letters.iter().any(is_kana_or_hanzi) {
        return None;
    }
    let mut best = None;
    for start in (1..now).rev().filter(|&start| letters[start].may_start_line) {
        // A lone letter on the line before would be no better.
        if !fits(start) || count(&letters[..start]) < 2 {
            break;
        }
        best = Some(start);
        if !is_stub(start) {
            break;
        }
    }
    best
}

/// Whether a line that ends here cuts a word that would be better whole.
#[cfg(test)]
pub fn cuts_a_word(letters: &[Letter], index: usize) -> bool {
    // In ems. What is longer is a link or a quote, which may be cut anywhere.
    const LONGEST_WORD: f32 = 11.0;
    if letters.get(index).is_none_or(|it| it.may_start_line || it.character.is_whitespace()) {
        return false;
    }
    let is_joined = |letter: &&Letter| !letter.may_start_line && letter.character != '\n';
    let (before, after) = letters.split_at(index);
    let rest = before.iter().rev().take_while(is_joined).chain(after.iter().take_while(is_joined));
    rest.map(|letter| letter.advance).sum::<f32>() <= LONGEST_WORD
}
