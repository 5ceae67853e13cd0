//! Marks and side lines, which .gib lacks, as commands inside its comments.
//!
//! `[%line 3. 79졸78 4. 12마33]` goes back to before move 3 on the way that was last taken, and makes
//! these moves. The commands after it are about the last of them.

use super::words::{GibWord, Numbering, words};
use crate::builder::{Builder, LineEnd, OpenLine};
use crate::comment::{LINE, NAG, NOTE, name_and_rest};
use crate::escape::unescape;
use crate::notation::{PASS, hangul};
use crate::writing::Output;
use crate::{Annotation, Cause, GameTree, Nag, NodeId, Problem};
use janggi_rules::Position;

const MOVES_IN_A_ROW: usize = 6;

/// Reads a comment that follows the main line's last move so far.
pub fn read(builder: &mut Builder, main: &OpenLine, comment: &str) -> Result<(), Problem> {
    let mut way = Vec::new();
    // None after a broken line, whose notes must not go to another move.
    let mut subject = Some(main.at.node);
    for command in builder.note(main.at.node, comment) {
        match (name_and_rest(command), subject) {
            ((LINE, moves), _) => {
                if way.is_empty() {
                    way = vec![main.before, main.at];
                    way.dedup_by_key(|place| place.node);
                }
                subject = match read_line(builder, &mut way, moves) {
                    Ok(node) => Some(node),
                    Err(problem) => builder.cut_side_line(problem).map(|()| None)?,
                };
            }
            (_, None) => {}
            ((NOTE, text), Some(node)) => {
                builder.annotation(node).comments.push(unescape(text).into())
            }
            ((NAG, numbers), Some(node)) => {
                for number in numbers.split_whitespace() {
                    match number.parse() {
                        Ok(number) => builder.annotation(node).nags.push(Nag(number)),
                        Err(_) => builder.warn(node, command, Cause::Unused),
                    }
                }
            }
            (_, Some(node)) => builder.command(node, command, 1),
        }
    }
    Ok(())
}

fn read_line(
    builder: &mut Builder,
    way: &mut Vec<LineEnd>,
    moves: &str,
) -> Result<NodeId, Problem> {
    let first_ply = builder.record.tree.ply(way[0].node);
    let index = match words(moves).next() {
        Some((GibWord::Number(number), _)) => number.checked_sub(first_ply + 1),
        _ => None,
    };
    let index = index.filter(|&index| index < way.len());
    let index = index.ok_or_else(|| Problem::at(first_ply + 1, moves, Cause::Unreadable))?;
    way.truncate(index + 1);
    let mut line = OpenLine::side(way[index]);
    for (word, text) in words(moves) {
        let mv = match word {
            GibWord::Number(_) => continue,
            GibWord::Move(from, _, to) => Numbering::Usual.join(from, to),
            GibWord::Pass => Ok(line.at.position.pass()),
            GibWord::Aside | GibWord::Other => Err(Cause::Unreadable),
        };
        builder.play(&mut line, mv, text)?;
        way.push(line.at);
    }
    Ok(line.at.node)
}

/// For the marks, the shapes and other programs' commands.
pub fn commands(output: &mut Output, annotation: &Annotation) -> Vec<String> {
    let numbers: String = annotation.nags.iter().map(|nag| format!(" {}", nag.0)).collect();
    let nags = (!numbers.is_empty()).then(|| format!("{NAG}{numbers}"));
    nags.into_iter().chain(output.commands(annotation)).collect()
}

/// Adds the commands for a side line and all inside it. `before` is where its first move is made.
pub fn side_line(
    output: &mut Output,
    tree: &GameTree,
    top: NodeId,
    before: Position,
    all: &mut Vec<String>,
) {
    let mut way = vec![before];
    // How many moves the last command has, if it may take more.
    let mut open = None;
    for node in tree.subtree(top) {
        let Some((_, mv)) = tree.link(node) else { continue };
        let depth = tree.ply(node) - tree.ply(top);
        let count = open.filter(|_| depth + 1 == way.len()).unwrap_or(0);
        way.truncate(depth + 1);
        let text = hangul(&way[depth], mv);
        let text = format!("{}. {}", tree.ply(node), text.as_deref().unwrap_or(PASS));
        way.push(way[depth].after(mv));
        match all.last_mut().filter(|_| count > 0) {
            Some(line) => {
                line.extend([if count % MOVES_IN_A_ROW == 0 { "\n" } else { " " }, &text])
            }
            None => all.push(format!("{LINE} {text}")),
        }
        let annotation = tree.annotation(node);
        all.extend(
            annotation
                .comments
                .iter()
                .map(|text| format!("{NOTE} {}", output.command_text(text, true))),
        );
        all.extend(commands(output, annotation));
        open = (annotation == Annotation::NONE).then_some(count + 1);
    }
}
