//! How moves, edits and whole records are written for a peer. These forms are frozen, while the
//! types of `records` may change.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use janggi_records::{
    Annotation, Colour, DeletedMove, Edit, MAX_MOVES, Nag, Record, Shape, Verdict,
};
use janggi_rules::{Move, Side};

/// The moves that lead to a place, with spaces between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MovePath(pub Vec<Move>);

impl From<MovePath> for String {
    fn from(line: MovePath) -> String {
        line.0.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for MovePath {
    type Error = &'static str;

    fn try_from(text: String) -> Result<MovePath, Self::Error> {
        let moves: Result<Vec<Move>, _> = text.split_terminator(' ').map(str::parse).collect();
        moves
            .ok()
            .filter(|moves| moves.len() <= MAX_MOVES)
            .map(MovePath)
            .ok_or("not a line of moves")
    }
}

/// A colour's letter and two points: `Gb1c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Arrow(pub Shape);

const COLOURS: [(Colour, &str); 4] =
    [(Colour::Green, "G"), (Colour::Red, "R"), (Colour::Blue, "B"), (Colour::Yellow, "Y")];

impl From<Arrow> for String {
    fn from(Arrow(Shape { from, to, colour }): Arrow) -> String {
        let letter = COLOURS.iter().find(|it| it.0 == colour).map_or("G", |it| it.1);
        format!("{letter}{from}{to}")
    }
}

impl TryFrom<String> for Arrow {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Arrow, Self::Error> {
        let read = |(colour, letter): (Colour, &str)| {
            let Move { from, to } = text.strip_prefix(letter)?.parse().ok()?;
            Some(Arrow(Shape { from, to, colour }))
        };
        COLOURS.into_iter().find_map(read).ok_or("not an arrow")
    }
}

pub fn arrows(shapes: &[Shape]) -> Vec<Arrow> {
    shapes.iter().copied().map(Arrow).collect()
}

pub fn shapes(arrows: &[Arrow]) -> Vec<Shape> {
    arrows.iter().map(|arrow| arrow.0).collect()
}

fn numbers(nags: &[Nag]) -> Vec<u8> {
    nags.iter().map(|nag| nag.0).collect()
}

fn nags(numbers: &[u8]) -> Vec<Nag> {
    numbers.iter().copied().map(Nag).collect()
}

/// One move of a deleted line: its depth, the move, its comments, marks, shapes and commands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twig(usize, MovePath, Vec<String>, Vec<u8>, Vec<Arrow>, Vec<String>);

impl Twig {
    fn new(DeletedMove { depth, mv, annotation }: &DeletedMove) -> Twig {
        let Annotation { comments, nags, shapes, commands } = annotation;
        let (comments, commands) = (comments.clone(), commands.clone());
        Twig(*depth, MovePath(vec![*mv]), comments, numbers(nags), arrows(shapes), commands)
    }

    fn read(&self) -> Option<DeletedMove> {
        let Twig(depth, MovePath(moves), comments, marks, arrows, commands) = self;
        let (comments, commands) = (comments.clone(), commands.clone());
        let annotation =
            Annotation { comments, nags: nags(marks), shapes: shapes(arrows), commands };
        Some(DeletedMove { depth: *depth, mv: *moves.first()?, annotation })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    Cho,
    Han,
    Draw,
    Unknown,
}

const WINNERS: [(Winner, Option<Verdict>); 4] = [
    (Winner::Cho, Some(Verdict::Won(Side::Cho))),
    (Winner::Han, Some(Verdict::Won(Side::Han))),
    (Winner::Draw, Some(Verdict::Drawn)),
    (Winner::Unknown, None),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EditForm {
    Add(MovePath),
    Delete(MovePath),
    Restore(MovePath, Vec<Twig>),
    Rank(MovePath, usize),
    MainLine(MovePath),
    Note(MovePath, String),
    Marks(MovePath, Vec<u8>),
    Shapes(MovePath, Vec<Arrow>),
    Tag(String, String),
    Result(Winner),
}

impl From<&Edit> for EditForm {
    fn from(edit: &Edit) -> EditForm {
        let line = |moves: &[Move]| MovePath(moves.to_vec());
        match edit {
            Edit::Add(moves) => EditForm::Add(line(moves)),
            Edit::Delete(moves) => EditForm::Delete(line(moves)),
            Edit::Restore(moves, deleted) => {
                EditForm::Restore(line(moves), deleted.iter().map(Twig::new).collect())
            }
            Edit::Rank(moves, rank) => EditForm::Rank(line(moves), *rank),
            Edit::MainLine(moves) => EditForm::MainLine(line(moves)),
            Edit::Note(moves, text) => EditForm::Note(line(moves), text.clone()),
            Edit::Nags(moves, nags) => EditForm::Marks(line(moves), numbers(nags)),
            Edit::Shapes(moves, shapes) => EditForm::Shapes(line(moves), arrows(shapes)),
            Edit::Tag(name, value) => EditForm::Tag(name.clone(), value.clone()),
            Edit::Result(result) => {
                let winner = WINNERS.iter().find(|it| it.1 == *result);
                EditForm::Result(winner.map_or(Winner::Unknown, |it| it.0))
            }
        }
    }
}

impl From<&EditForm> for Edit {
    fn from(form: &EditForm) -> Edit {
        match form.clone() {
            EditForm::Add(line) => Edit::Add(line.0),
            EditForm::Delete(line) => Edit::Delete(line.0),
            EditForm::Restore(line, twigs) => {
                Edit::Restore(line.0, twigs.iter().filter_map(Twig::read).collect())
            }
            EditForm::Rank(line, rank) => Edit::Rank(line.0, rank),
            EditForm::MainLine(line) => Edit::MainLine(line.0),
            EditForm::Note(line, text) => Edit::Note(line.0, text),
            EditForm::Marks(line, numbers) => Edit::Nags(line.0, nags(&numbers)),
            EditForm::Shapes(line, arrows) => Edit::Shapes(line.0, shapes(&arrows)),
            EditForm::Tag(name, value) => Edit::Tag(name, value),
            EditForm::Result(winner) => {
                Edit::Result(WINNERS.iter().find(|it| it.0 == winner).and_then(|it| it.1))
            }
        }
    }
}

/// A whole record: `janggi_records::pack`, in base64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Packed(pub Arc<Record>);

impl From<Packed> for String {
    fn from(packed: Packed) -> String {
        STANDARD.encode(janggi_records::pack(&packed.0))
    }
}

impl TryFrom<String> for Packed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Packed, Self::Error> {
        let record =
            STANDARD.decode(text).ok().and_then(|bytes| janggi_records::unpack(&bytes).ok());
        record.map(|record| Packed(Arc::new(record))).ok_or("not a packed record")
    }
}
