//! How the computer opens: its arrangement, the book's moves, and the plan of each formation.

use fastrand::Rng;

use super::formation::OPENING_MOVES;
use super::key::mirror_move;
use super::{Book, Formation, Opening};
use janggi_rules::{Arrangement, Game, Move, POINTS, Point, Role, Side};

/// How often the collection's games start so, in halves, by Cho's arrangement and Han's. It is
/// written out since the page arranges without loading the collection.
pub(super) const STARTS: [[u32; 4]; 4] = [
    [2522, 710, 4938, 4938],
    [1418, 136, 1006, 1006],
    [5549, 641, 728, 8538],
    [5549, 641, 8538, 728],
];
/// The move of its own by which a side should stand in its formation.
pub const NAMED_BY: usize = 10;

/// One way to build a formation, from Cho's seat. Its mirror is another.
struct Recipe {
    formation: Formation,
    arrangement: Arrangement,
    /// In the usual order. The formation needs those with `!`.
    steps: &'static str,
}

/// The commoner first. All but the last follow the collection's most played lines.
const RECIPES: [Recipe; 5] = [
    Recipe {
        formation: Formation::Gwima,
        arrangement: Arrangement::Left,
        steps: "Nh1g3 Ch3e3 Nc1d3! Pa4b4 Pe4f4 Bg1e4 Ke2e1 Af1e2",
    },
    Recipe {
        formation: Formation::Wonangma,
        arrangement: Arrangement::Inner,
        steps: "Nh1g3! Ch3e3 Nb1c3! Pe4f4! Ng3e4! Cb3d3 Pc4c5 Ke2e1 Af1e2",
    },
    Recipe {
        formation: Formation::Yanggwima,
        arrangement: Arrangement::Outer,
        steps: "Nc1d3! Cb3e3 Pe4e5 Ng1f3! Pa4b4 Bb1d4 Ke2e1 Af1e2",
    },
    Recipe {
        formation: Formation::Myeonsang,
        arrangement: Arrangement::Right,
        steps: "Ng1f3! Cb3g3 Bh1e3! Pi4h4 Nb1c3 Ke2e1 Af1e2",
    },
    Recipe {
        formation: Formation::Yanggwisang,
        arrangement: Arrangement::Inner,
        steps: "Nh1g3! Ch3e3! Ke2e1! Ad1d2! Bc1f3! Af1f2! Bg1d3! Nb1c3 Pa4b4",
    },
];

fn mirrored(arrangement: Arrangement) -> Arrangement {
    match arrangement {
        Arrangement::Left => Arrangement::Right,
        Arrangement::Right => Arrangement::Left,
        Arrangement::Inner | Arrangement::Outer => arrangement,
    }
}

impl Recipe {
    /// Whether it fits an arrangement as it stands, and in its mirror.
    fn wings(&self, arrangement: Arrangement) -> impl Iterator<Item = bool> + use<> {
        let wings = [(false, self.arrangement), (true, mirrored(self.arrangement))];
        wings.into_iter().filter(move |wing| wing.1 == arrangement).map(|wing| wing.0)
    }

    fn steps(&self, side: Side, is_mirrored: bool) -> impl Iterator<Item = BookStep> {
        let seated = move |point: Point| match side {
            Side::Cho => point,
            Side::Han => Point::from_index(POINTS - 1 - point.index()),
        };
        self.steps.split(' ').filter_map(move |word| {
            let role = Role::ALL["KRCNBAP".find(&word[..1])?];
            let mv: Move = word[1..].trim_end_matches('!').parse().ok()?;
            let mv = if is_mirrored { mirror_move(mv) } else { mv };
            let mv = Move { from: seated(mv.from), to: seated(mv.to) };
            Some(BookStep { role, mv, is_needed: word.ends_with('!') })
        })
    }
}

#[derive(Clone, Copy)]
struct BookStep {
    role: Role,
    mv: Move,
    is_needed: bool,
}

fn by_weight<T: Copy>(choices: &[(T, u32)], random: &mut Rng) -> Option<T> {
    let total: u32 = choices.iter().map(|choice| choice.1).sum();
    let mut left = random.u32(..total.max(1));
    choices.iter().find_map(|&(choice, weight)| match left.checked_sub(weight) {
        Some(rest) => {
            left = rest;
            None
        }
        None => Some(choice),
    })
}

/// As players choose, among those that allow the formation. Cho has seen `hans`.
pub fn arrangement(
    hans: Option<Arrangement>,
    formation: Option<Formation>,
    seed: u64,
) -> Arrangement {
    let allows = |own: &Arrangement| {
        let fits = |recipe: &Recipe| recipe.wings(*own).next().is_some();
        RECIPES.iter().any(|it| formation.is_none_or(|wanted| wanted == it.formation) && fits(it))
    };
    let games = |own: Arrangement| match hans {
        Some(hans) => STARTS[own as usize][hans as usize],
        None => STARTS.iter().map(|row| row[own as usize]).sum(),
    };
    let choices =
        Vec::from_iter(Arrangement::ALL.into_iter().filter(allows).map(|it| (it, games(it))));
    by_weight(&choices, &mut Rng::with_seed(seed)).unwrap_or_default()
}

/// What the side to move still has to do to build its formation.
pub struct Plan {
    /// Those that can be made now, the first to be preferred.
    pub moves: Vec<Move>,
    /// Whether it stands in the formation already, so that these only round it off.
    pub is_named: bool,
    /// Whether no move is to spare.
    pub is_urgent: bool,
}

impl Plan {
    /// For the wanted formation if the arrangement allows it, and else for its usual one, on the
    /// wing that is further along. There is none once the opening is over.
    pub fn of(game: &Game, wanted: Option<Formation>) -> Option<Plan> {
        let side = game.position().turn();
        let opening = Opening::of(&game.positions()[0], game.moves());
        let arrangement = opening.arrangements[side as usize]?;
        let made: Vec<Move> = game.moves().iter().rev().skip(1).step_by(2).copied().collect();
        if made.len() >= OPENING_MOVES {
            return None;
        }
        let ways = RECIPES.iter().flat_map(|recipe| {
            let steps = move |is_mirrored| Vec::from_iter(recipe.steps(side, is_mirrored));
            recipe.wings(arrangement).map(move |wing| (recipe.formation, steps(wing)))
        });
        let named = opening.formations[side as usize];
        let (formation, mut steps) = ways.min_by_key(|&(formation, ref steps)| {
            let is_rare = matches!(formation, Formation::Myeonsang | Formation::Yanggwisang);
            let left_out = made.iter().filter(|&&mv| steps.iter().all(|it| it.mv != mv)).count();
            (Some(formation) != wanted, Some(formation) != named, is_rare, left_out)
        })?;
        let stands_ready = |step: &BookStep| {
            game.position().piece_at(step.mv.from).is_some_and(|it| it.role == step.role)
        };
        steps.retain(|step| !made.contains(&step.mv));
        let is_named = named >= Some(formation);
        let needed = steps.iter().filter(|step| step.is_needed).count();
        let is_urgent = !is_named && made.len() + needed + 2 >= NAMED_BY;
        steps.retain(|step| stands_ready(step) && game.legal_moves().contains(&step.mv));
        steps.sort_by_key(|step| is_urgent && !step.is_needed);
        Some(Plan { moves: steps.iter().map(|step| step.mv).collect(), is_named, is_urgent })
    }
}

/// One of the book's moves that `is_wanted`, each as often as players choose it.
pub fn book_move(
    book: &Book,
    game: &Game,
    is_wanted: impl Fn(Move) -> bool,
    seed: u64,
) -> Option<Move> {
    let tally = book.tally(game.position());
    let mut choices = Vec::new();
    for (mv, counts) in tally.moves() {
        // In a symmetric position, a row stands for a move and its mirror.
        choices.extend([mv, tally.mirror_of(mv).unwrap_or(mv)].map(|mv| (mv, counts.games)));
    }
    choices.retain(|&(mv, _)| is_wanted(mv) && game.legal_moves().contains(&mv));
    by_weight(&choices, &mut Rng::with_seed(seed))
}
