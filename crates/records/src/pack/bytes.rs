//! The small parts of a packed record: numbers, texts, lists and points.

use janggi_rules::{Move, Point};

#[derive(Default)]
pub struct ByteWriter(pub Vec<u8>);

impl ByteWriter {
    pub fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    /// As a varint.
    pub fn number(&mut self, number: usize) {
        self.0 = postcard::to_extend(&number, std::mem::take(&mut self.0)).expect("a vector grows");
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len());
        self.0.extend(text.as_bytes());
    }

    pub fn points(&mut self, from: Point, to: Point) {
        self.0.extend([from, to].map(|point| point.index() as u8));
    }

    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut ByteWriter, &T)) {
        self.number(items.len());
        items.iter().for_each(|item| write(self, item));
    }
}

pub struct ByteReader<'a>(pub &'a [u8]);

impl<'a> ByteReader<'a> {
    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn number(&mut self) -> Option<usize> {
        let number: u32;
        (number, self.0) = postcard::take_from_bytes(self.0).ok()?;
        // Far above any limit, and low enough that sums of them cannot overflow in a browser.
        (number < 1 << 28).then_some(number as usize)
    }

    /// As many as the number before them says.
    pub fn bytes(&mut self) -> Option<&'a [u8]> {
        let length = self.number()?;
        self.0.split_off(..length)
    }

    pub fn text(&mut self) -> Option<String> {
        str::from_utf8(self.bytes()?).ok().map(str::to_owned)
    }

    pub fn points(&mut self) -> Option<Move> {
        let mut point = || self.byte().and_then(|it| Point::new((it % 9) as i8, (it / 9) as i8));
        Some(Move { from: point()?, to: point()? })
    }

    /// Memory is taken for what is there, whatever the count claims.
    pub fn list<T>(
        &mut self,
        most: usize,
        mut read: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        (0..self.number().filter(|&count| count <= most)?).map(|_| read(self)).collect()
    }
}
