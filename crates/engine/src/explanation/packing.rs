//! What an answer says of a move, as a list of numbers. Deriving serde for all of these types would
//! add far more to the page's first load.

use super::{Comparison, Explanation, Fault, Flaw, Gain, Purpose, Reason};
use janggi_rules::{Ending, Move, Piece, Point, Role, Side};

type Numbers<'a> = std::slice::Iter<'a, u32>;

pub(crate) trait Packed: Sized {
    fn put(&self, numbers: &mut Vec<u32>);
    fn take(numbers: &mut Numbers) -> Option<Self>;

    fn packed(&self) -> Vec<u32> {
        let mut numbers = Vec::new();
        self.put(&mut numbers);
        numbers
    }
}

macro_rules! pack_numbers {
    ($($name:ty: $to:expr, $from:expr;)*) => {$(
        impl Packed for $name {
            fn put(&self, numbers: &mut Vec<u32>) {
                let to: fn(Self) -> u32 = $to;
                numbers.push(to(*self));
            }

            fn take(numbers: &mut Numbers) -> Option<Self> {
                numbers.next().copied().and_then($from)
            }
        }
    )*};
}

macro_rules! pack_structs {
    ($($name:ident { $($field:ident),* })*) => {$(
        impl Packed for $name {
            fn put(&self, numbers: &mut Vec<u32>) {
                $(self.$field.put(numbers);)*
            }

            fn take(numbers: &mut Numbers) -> Option<Self> {
                Some($name { $($field: Packed::take(numbers)?),* })
            }
        }
    )*};
}

macro_rules! pack_enum {
    ($name:ident: $($variant:ident $(($inner:ident))? $({ $($field:ident),* })?),*) => {
        const _: () = {
            enum Tag { $($variant),* }

            impl Packed for $name {
                fn put(&self, numbers: &mut Vec<u32>) {
                    match self {$(
                        $name::$variant $(($inner))? $({ $($field),* })? => {
                            numbers.push(Tag::$variant as u32);
                            $($inner.put(numbers);)?
                            $($($field.put(numbers);)*)?
                        }
                    )*}
                }

                fn take(numbers: &mut Numbers) -> Option<Self> {
                    let tag = *numbers.next()?;
                    $(if tag == Tag::$variant as u32 {
                        $(let $inner = Packed::take(numbers)?;)?
                        $($(let $field = Packed::take(numbers)?;)*)?
                        return Some($name::$variant $(($inner))? $({ $($field),* })?);
                    })*
                    None
                }
            }
        };
    };
}

const WINS: [Ending; 4] = [Ending::Checkmate, Ending::Bikjang, Ending::Passes, Ending::Limit];
const FAULTS: [Option<Fault>; 3] = [None, Some(Fault::Mistake), Some(Fault::Blunder)];

pack_numbers! {
    u32: |it| it, Some;
    i32: |it| it as u32, |it| Some(it as i32);
    f32: f32::to_bits, |it| Some(f32::from_bits(it));
    bool: u32::from, |it| Some(it != 0);
    Side: |it| it as u32, |it| Side::ALL.get(it as usize).copied();
    Role: |it| it as u32, |it| Role::ALL.get(it as usize).copied();
    Point: |it| it.index() as u32, |it| Point::all().nth(it as usize);
    Ending: |it| it as u32, |it| WINS.into_iter().find(|&ending| ending as u32 == it);
    Option<Fault>: |it| it.map_or(0, |it| it as u32 + 1), |it| FAULTS.get(it as usize).copied();
}

impl Packed for Vec<Move> {
    fn put(&self, numbers: &mut Vec<u32>) {
        numbers.push(self.len() as u32);
        self.iter().for_each(|mv| mv.put(numbers));
    }

    fn take(numbers: &mut Numbers) -> Option<Self> {
        (0..*numbers.next()?).map(|_| Move::take(numbers)).collect()
    }
}

pack_structs! {
    Piece { side, role }
    Move { from, to }
    Explanation { reason, refutation, better, thrown_away }
    Comparison { fault, is_nearly_best, explanation, cost }
}

pack_enum! {
    Reason: Allows(gain), Misses(gain), Flaw(flaw), Neglects(purpose), Weakens, Playable
}

pack_enum! {
    Gain: Win { winner, ending, moves }, Capture { by, taken, at, moves, is_trade },
    Fork { by, taken, other }, DoubleAttack { by, taken, other }, Pin { by, taken, at, behind },
    Skewer { by, taken, front }, Trap { by, taken, at }
}

pack_enum! {
    Flaw: Blocks { piece, at }, NoScreen { at }, ShutIn { at }, OpensFile { at }, GeneralOut,
    LoneSoldier { piece, at }, Retreats { piece }, Idles, Exchanges { piece, taken },
    MateThreat { by }, Check { by }, Attack { by, piece, at }, Invasion { by, at }
}

pack_enum! {
    Purpose: Wins(gain), StopsMate, AnswersCheck, AnswersBikjang, Saves { piece, at },
    Takes { taken, at }, ThreatensMate, Checks, Attacks { target, at }, Develops { piece },
    Frees { piece, at }, Screens { at }, OpensFile { at }, CentresCannon, JoinsSoldiers { piece },
    Shelters, Activates { piece }, Waits, Improves
}
