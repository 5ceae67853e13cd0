//! Choosing which of a study's positions go on a sheet.

use super::sheet::{Placement, Sheet};
use crate::dialog_queue::MakeSheet;
use crate::screens::prelude::*;
use crate::wording::move_in_study;
use janggi_records::{GameTree, Nag, NodeId, Record};

/// Twenty pages. Every row is laid out in every frame.
const MOST_LISTED: usize = 120;
/// The characters of a note that its row shows.
const EXCERPT: usize = 60;

#[derive(Event, Clone)]
pub enum Choose {
    Begin,
    Toggle(usize),
    All(bool),
    Finish,
}

#[derive(Resource)]
pub struct Positions {
    /// As it was when the list was made, since a friend may be editing it.
    record: Record,
    listed: Vec<Listed>,
    has_more: bool,
}

struct Listed {
    node: NodeId,
    label: String,
    note: String,
    is_chosen: bool,
}

pub fn plugin(app: &mut App) {
    app.add_observer(choose);
}

fn choose(
    choice: On<Choose>,
    mut commands: Commands,
    (rules, words): (Res<Rules>, Res<Words>),
    positions: Option<ResMut<Positions>>,
) {
    match (choice.event(), positions, rules.as_study()) {
        (Choose::Begin, _, Some(study)) => {
            commands.insert_resource(list(study, &words));
            commands.trigger(Dialog::SheetPositions);
        }
        (&Choose::Toggle(index), Some(mut positions), _) => {
            positions.listed[index].is_chosen ^= true;
        }
        (&Choose::All(is_chosen), Some(mut positions), _) => {
            positions.listed.iter_mut().for_each(|it| it.is_chosen = is_chosen);
        }
        (Choose::Finish, Some(positions), _) => {
            let Positions { record, listed, .. } = &*positions;
            let chosen = listed.iter().filter(|it| it.is_chosen);
            let at =
                |it: &Listed| Record { opens_at: record.tree.moves(it.node), ..record.clone() };
            let title = janggi_picture::title(std::slice::from_ref(record));
            commands.trigger(MakeSheet { title, records: chosen.map(at).collect() });
            commands.remove_resource::<Positions>();
        }
        _ => {}
    }
}

/// A good move is the answer to the position before it. Other marks ask what comes after.
fn is_question(tree: &GameTree, node: NodeId) -> bool {
    let is_good = |nag: &Nag| Nag::OF_MOVE[..2].contains(nag);
    let said = tree.annotation(node);
    !said.comments.is_empty()
        || !said.shapes.is_empty()
        || !said.nags.iter().all(is_good)
        || tree.children(node).any(|next| tree.annotation(next).nags.iter().any(is_good))
}

fn list(study: &Study, words: &Words) -> Positions {
    let (tree, mut count) = (&study.record().tree, 0);
    let nodes = tree.subtree(GameTree::ROOT).filter(|&node| {
        let is_other = node != study.node() && is_question(tree, node);
        count += usize::from(is_other);
        node == study.node() || is_other && count < MOST_LISTED
    });
    let row = |node| {
        let whole = tree.annotation(node).note();
        let flat = whole.chars().map(|it| if it.is_control() { ' ' } else { it });
        let more = whole.chars().nth(EXCERPT).map(|_| '…');
        Listed {
            node,
            label: move_in_study(study, &tree.moves(node), words),
            note: flat.take(EXCERPT).chain(more).collect(),
            is_chosen: node == study.node(),
        }
    };
    let listed = nodes.map(row).collect();
    Positions { record: study.record().clone(), listed, has_more: count >= MOST_LISTED }
}

pub fn sheet(positions: &Positions, words: &Words) -> Sheet {
    let rows = positions.listed.iter().enumerate().map(|(index, it)| {
        let button = Button::new("sheet-position", it.label.clone(), Choose::Toggle(index));
        let button = if it.note.is_empty() { button } else { button.note(it.note.clone()) };
        button.keyed(index).chosen(it.is_chosen).keeps_dialog().item()
    });
    let count = positions.listed.iter().filter(|it| it.is_chosen).count();
    let has_all = count == positions.listed.len();
    let all = words.button("choose-all", Choose::All(!has_all)).chosen(has_all).keeps_dialog();
    let all = (positions.listed.len() > 1).then(|| all.item());
    let more = positions.has_more.then(|| caption(words.get("sheet-list-is-cut")));
    let label = words.with("make-sheet", &[("count", &count.to_string())]);
    Sheet::new(words.get("sheet"))
        .placed(Placement::Page)
        .detail(words.get("sheet-choose"))
        .items(all.into_iter().chain(rows).chain(more))
        .answer(Button::new("make-sheet", label, Choose::Finish).primary().enabled(count > 0))
}
