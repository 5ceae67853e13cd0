//! A picture, an animation or a sheet: it is made when its dialog opens, and then sent on.

use std::mem::take;

use super::sheet::Sheet;
use crate::art::Style;
use crate::dialog_queue::MakeSheet;
use crate::platform::{Destination, MakePicture, NodeRole, PictureState, SystemAction};
use crate::rules::Board;
use crate::screens::parts::diagram;
use crate::screens::prelude::*;
use janggi_activity::{BoardView, Mark};
use janggi_picture::{Error, Format, Job, Options, art};
use janggi_records::{Colour, GameTree, Record, Shape};

/// Of the position that is shown, or as a GIF, of the line that it is on.
#[derive(Event, Clone)]
pub struct MakeOfBoard(pub Format);

#[derive(Event)]
struct Make(Format, String, Vec<Record>);

/// What the dialog is about.
#[derive(Resource)]
pub struct Subject {
    format: Format,
    /// Of a sheet's positions, or else of the moves.
    count: usize,
    preview: (Position, Side, Vec<Shape>),
}

pub fn plugin(app: &mut App) {
    app.add_observer(make_of_board)
        .add_observer(|mut sheet: On<MakeSheet>, mut commands: Commands| {
            let MakeSheet { title, records } = sheet.event_mut();
            commands.trigger(Make(Format::Html, take(title), take(records)));
        })
        .add_observer(make)
        .add_systems(Update, forget.in_set(Show::Prepare).run_if(resource_exists::<Subject>));
}

fn make_of_board(
    ask: On<MakeOfBoard>,
    mut commands: Commands,
    rules: Res<Rules>,
    board: Res<Board>,
) {
    let MakeOfBoard(format) = *ask;
    let game = if format == Format::Gif { rules.line() } else { rules.shown() };
    let mut record = Record { opens_at: game.moves().to_vec(), ..Record::from(game) };
    let whole = rules.record();
    let mut source = Some(GameTree::ROOT);
    for node in record.tree.path(record.tree.main_end()) {
        if let Some((_, mv)) = record.tree.link(node) {
            source = source.and_then(|parent| whole.tree.child(parent, mv));
        }
        let shapes = match source {
            _ if format != Format::Gif && node == record.tree.main_end() => shapes_on(&board),
            Some(source) => whole.tree.annotation(source).shapes.clone(),
            None => continue,
        };
        record.tree.annotate(node, |it| it.shapes = shapes.clone()).ok();
    }
    commands.trigger(Make(format, janggi_picture::title(&[whole]), vec![record]));
}

/// The players' own, and then the arrows of a hint or a mistake.
fn shapes_on(board: &BoardView) -> Vec<Shape> {
    let advice = board.marks.iter().filter_map(|&mark| match mark {
        Mark::Suggestion(Move { from, to }) => Some(Shape { from, to, colour: Colour::Green }),
        Mark::Warning(Move { from, to }) => Some(Shape { from, to, colour: Colour::Red }),
        _ => None,
    });
    board.shapes.iter().copied().chain(advice).take(janggi_records::MAX_SHAPES).collect()
}

fn make(
    mut ask: On<Make>,
    mut commands: Commands,
    (board, style, words): (Res<Board>, Res<Style>, Res<Words>),
    mut dialogs: ResMut<Dialogs>,
    mut state: ResMut<PictureState>,
    mut jobs: MessageWriter<MakePicture>,
) {
    let Make(format, title, records) = ask.event_mut();
    let (format, style) = (*format, art::Style::from(*style));
    let options = Options {
        pieces: style.set,
        finish: style.finish,
        notation: words.notation,
        flipped: format != Format::Html && board.bottom == Side::Han,
        language: words.language.code().to_owned(),
        title: take(title),
    };
    let job = Job { format, options, records: take(records) };
    match job.check() {
        Err(Error::TooManyMoves) => return dialogs.report("problem-long-animation"),
        Err(_) => return dialogs.report("problem-sheet-size"),
        Ok(()) => {}
    }
    let Record { tree, opens_at, .. } = &job.records[0];
    let node = tree.nearest(opens_at);
    commands.insert_resource(Subject {
        format,
        count: if format == Format::Html { job.records.len() } else { opens_at.len() },
        preview: (tree.position(node), board.bottom, tree.annotation(node).shapes.clone()),
    });
    *state = PictureState::Making;
    jobs.write(MakePicture(Some(job)));
    dialogs.open(Dialog::Picture);
}

fn forget(mut commands: Commands, dialogs: Res<Dialogs>, mut jobs: MessageWriter<MakePicture>) {
    if !dialogs.holds(&Dialog::Picture) {
        commands.remove_resource::<Subject>();
        jobs.write(MakePicture(None));
    }
}

pub fn sheet(subject: &Subject, state: PictureState, quirks: &Quirks, words: &Words) -> Sheet {
    let (format, count) = (subject.format, subject.count.to_string());
    let (title, detail) = match format {
        Format::Png | Format::Svg => ("picture", String::new()),
        Format::Gif => ("animation", words.with("animation-detail", &[("count", &count)])),
        Format::Html => ("sheet", words.with("sheet-detail", &[("count", &count)])),
    };
    let (position, bottom, shapes) = subject.preview.clone();
    let preview = diagram::annotated(position, bottom, shapes).height(150.0);
    let choice = |label: &str, other: Format| {
        let button = Button::new("picture-format", label.to_owned(), MakeOfBoard(other));
        button.keyed(other as u8).chosen(other == format).keeps_dialog().node()
    };
    let top = match format {
        Format::Png | Format::Svg => {
            let choices = column([choice("PNG", Format::Png), choice("SVG", Format::Svg)]);
            Some(row([preview, choices.centred().width(96.0)]))
        }
        Format::Gif => Some(preview),
        Format::Html => None,
    };
    let (status, tint) = match state {
        PictureState::Making => ("picture-making", Tint::Muted),
        PictureState::NotMade => ("picture-not-made", Tint::Bad),
        PictureState::Ready if quirks.is_web_view => ("picture-in-chat-app", Tint::Muted),
        PictureState::Ready => ("picture-ready", Tint::Muted),
        PictureState::Copied => ("copied", Tint::Good),
        PictureState::NotCopied => ("picture-not-copied", Tint::Bad),
        PictureState::Saved => ("picture-saved", Tint::Good),
        PictureState::Downloading => ("picture-downloading", Tint::Good),
        PictureState::NotShared => ("picture-not-shared", Tint::Bad),
    };
    let status = words.get(status);
    let can_copy = format == Format::Svg || format == Format::Png && platform::can_copy_image();
    let ways = [
        ("copy-picture", Destination::Clipboard, can_copy),
        ("save-picture", Destination::File, !quirks.is_web_view),
        ("share", Destination::Share, platform::can_share_file(format.extension())),
    ];
    let mut sheet = Sheet::new(words.get(title))
        .detail(detail)
        .items(top.into_iter().chain([text(Align::Min, [plain(&status, BODY, tint)])]))
        .announcing(status);
    for (id, destination, _) in ways.into_iter().filter(|&(.., is_possible)| is_possible) {
        let button = words.button(id, SystemAction::SendPicture(destination));
        let is_made = !matches!(state, PictureState::Making | PictureState::NotMade);
        let button = button.role(NodeRole::Picture(destination)).enabled(is_made);
        sheet = sheet.answer(button.keeps_dialog());
    }
    sheet
}
