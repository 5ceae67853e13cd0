//! Choosing a move: ever deeper searches until the options or the caller say stop.

use super::line::Line;
use super::node::{Node, Ply};
use super::options::SearchOptions;
use super::score::{BEYOND, Score, WIN, is_proved};
use super::search::{MAX_PLY, MateHunt, Search, root_reduction};
use janggi_rules::Game;

const FIRST_WINDOW: Score = 25;
/// The depth from which the hunt for mates runs too.
const FIRST_HUNT: u32 = 4;
/// It leaves room for extensions and captures.
pub(super) const DEEPEST: u32 = MAX_PLY as u32 - 20;

/// Iterative deepening, on one thread.
pub(super) fn iterate(
    mut search: Search,
    game: &Game,
    mut steps: Vec<Ply>,
    count: usize,
    go_on: &mut dyn FnMut(&[Line]) -> bool,
) -> Vec<Line> {
    let (root, options) = (Node::of_game(game), search.options);
    let unsearched = |step: &Ply| Line { moves: vec![step.mv], score: 0, depth: 0, nodes: 0 };
    let mut lines: Vec<Line> = steps.iter().take(count.max(1)).map(unsearched).collect();
    let (hunts, mut hunt) = (options.prune && options.oversight == 0, MateHunt::default());
    for depth in 1..=options.depth.clamp(1, DEEPEST) {
        search.root_depth = depth as i32;
        let mut deeper = lines.clone();
        for (index, line) in deeper.iter_mut().enumerate() {
            deepen(&mut search, options, &root, &mut steps[index..], depth, line);
            if hunts && index == 0 && depth >= FIRST_HUNT {
                search.hunt(&mut hunt, &root, &mut steps, line);
            }
        }
        // Of several lines, those from an unfinished depth could begin with the same move.
        if !search.stopped || lines.len() == 1 {
            lines = deeper;
            lines.sort_by_key(|line| -line.score);
            let rank = |step: &Ply| lines.iter().position(|line| line.moves[0] == step.mv);
            steps[..lines.len()].sort_by_key(rank);
        }
        for line in &mut lines {
            line.nodes = search.all_nodes();
        }
        search.may_stop = true;
        let settled = options.depth == u32::MAX
            && lines.iter().all(|line| is_settled(line.score, depth))
            && (!hunts || lines[0].score < 0 || hunt.has_ruled_out_better(lines[0].score));
        if search.stopped || !go_on(&lines) || settled {
            break;
        }
    }
    lines
}

/// Pruning may hide a quicker win, so a proved one is searched well past its end.
pub(super) fn is_settled(score: Score, depth: u32) -> bool {
    (WIN - score.abs()) * 2 + 6 < depth as i32
}

/// Searches to one depth, in a window around the line's score that widens until it holds the new
/// one.
fn deepen(
    search: &mut Search,
    options: &SearchOptions,
    root: &Node,
    steps: &mut [Ply],
    depth: u32,
    line: &mut Line,
) {
    if line.score > 0 && is_proved(line.score) && options.prune && line.moves[0] == steps[0].mv {
        // A win stands once it is proved, so only a quicker one is of interest.
        line.depth = depth;
        try_all(search, options, root, steps, depth, (line.score, BEYOND), line);
        return;
    }
    let mut width = if depth < 5 || is_proved(line.score) { 2 * BEYOND } else { FIRST_WINDOW };
    let mut centre = line.score;
    while !search.stopped {
        let window = ((centre - width).max(-BEYOND), (centre + width).min(BEYOND));
        centre = try_all(search, options, root, steps, depth, window, line);
        if window.0 < centre && centre < window.1 {
            break;
        } else if centre > 0 && is_proved(centre) && options.prune {
            // A wider window might prune its way past the win, so this only fills in the line.
            try_all(search, options, root, steps, depth, (centre - 1, BEYOND), line);
            break;
        }
        width *= 2;
    }
}

/// Searches each first move, keeps the best at the front and in `line`, and returns its score.
fn try_all(
    search: &mut Search,
    options: &SearchOptions,
    root: &Node,
    steps: &mut [Ply],
    depth: u32,
    (mut alpha, beta): (Score, Score),
    line: &mut Line,
) -> Score {
    let mut best = -BEYOND;
    for index in 0..steps.len() {
        let step = steps[index];
        let child = root.after(search.rules, step);
        let shift = |score: Score, by: Score| if is_proved(score) { score } else { score + by };
        let bias = options.bias(step.mv);
        let (floor, ceiling) = (shift(alpha, -bias), shift(beta, -bias));
        let next = depth as i32 - 1;
        let late =
            options.prune && index >= 2 && next >= 2 && step.victim.is_none() && !child.is_forced();
        let mut score = BEYOND;
        if late {
            let reduction = root_reduction(depth as i32, index as i32);
            score = search.descend(step, &child, 0, next - reduction, (floor, floor + 1), true);
        }
        if index > 0 && score > floor {
            score = search.descend(step, &child, 0, next, (floor, floor + 1), true);
        }
        if score > floor {
            score = search.descend(step, &child, 0, next, (floor, ceiling), false);
        }
        if search.stopped {
            break;
        }
        let biased = shift(score, bias);
        best = best.max(biased);
        if biased > alpha {
            alpha = biased;
            search.extend_line(0, step.mv);
            *line = Line { moves: search.frames[0].best_line.clone(), score, depth, nodes: 0 };
            steps[..=index].rotate_right(1);
        }
        if biased >= beta {
            break;
        }
    }
    best
}
