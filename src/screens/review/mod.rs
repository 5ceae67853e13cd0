//! Going over a record, or one of this device's games.

mod engine;
pub mod note;
mod teaching;
pub mod tools;

use super::editor::EditPosition;
use super::parts::explorer::{self, Explorer};
use super::parts::graph::graph;
use super::parts::move_list::{move_list, strip};
use super::parts::participants::Participants;
use super::parts::players::{self, Bar};
use super::parts::{actions, banner, stepping};
use crate::saved_games::{Saved, date_tag};
use crate::screens::prelude::*;
use crate::wording::{self, Banner, name_in_study};
use janggi_activity::{Command, Notice, Rematch, Study};
use janggi_records::tag;
use tools::{ChosenPane, OpenPane, Pane};

#[derive(Event, Clone)]
enum Press {
    PlayFromHere,
    TryAgain,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((tools::plugin, teaching::plugin, note::plugin)).add_observer(press);
    add_screen(app, Screen::Review, describe);
}

fn press(press: On<Press>, rules: Res<Rules>, settings: Res<UserSettings>, mut commands: Commands) {
    let game = rules.as_study().and_then(|study| match *press {
        Press::PlayFromHere => study.play_from_here(rules.bottom()),
        Press::TryAgain => study.try_again(settings.level),
    });
    if let Some(game) = game {
        commands.trigger(Go::board(game));
    }
}

/// For the tool row, and for More.
fn buttons(
    rules: &Rules,
    study: &Study,
    room: Option<&CurrentRoom>,
    participants: &Participants,
    layout: &Layout,
    words: &Words,
) -> [Vec<Button>; 2] {
    let rematch =
        room.and_then(|room| room.game.as_ref()?.rematch).filter(|_| !participants.is_shared());
    let play = match study.game_to_continue() {
        Some(id) => words.button("continue", Saved::Continue(id)).primary(),
        None if study.side_to_try_again().is_some() => {
            words.button("try-again", Press::TryAgain).primary()
        }
        None => {
            words.button("play-from-here", Press::PlayFromHere).enabled(rules.mover().is_some())
        }
    };
    let is_aside = study.branch().is_some() || study.lesson().is_some();
    let pressing = [
        is_aside.then(|| words.button("back-to-record", Command::Return).primary().arrows_step()),
        (rematch == Some(Rematch::Asked))
            .then(|| words.button("rematch-question", Go::Back).primary()),
        participants.first_button(words),
    ];
    let pressing: Vec<Button> = pressing.into_iter().flatten().collect();
    let mut lesser = Vec::new();
    // Next mistake comes first, so that it stays under the finger.
    let mut main = Vec::from_iter(teaching::next_mistake(study, words));
    if pressing.is_empty() {
        main.push(play)
    } else {
        lesser.push(play.look(Look::Plain))
    }
    main.extend(pressing);
    let [note, pen] = [tools::note_button, tools::pen_button].map(|button| button(study, words));
    let annotate = words.button("annotate", Dialog::Annotate);
    let analyse = words.button("analyse", Dialog::Analyse);
    main.extend(match layout.aside {
        _ if !study.may_edit() => vec![tools::side_line_button(study, words)],
        Some(_) => vec![pen, annotate],
        None if layout.is_tall() => vec![note, annotate],
        None => vec![annotate],
    });
    // Tabs lead to the rest of what Analyse has.
    main.push(if layout.is_tall() { tools::solve_button(study, words) } else { analyse });
    let [flip, pass] = actions::offers(rules, words);
    main.push(words.button("export", Dialog::Export));
    lesser.extend(flip);
    lesser.extend(study.can_undo().then(|| tools::undo_button(study, words)));
    lesser.extend(tools::restore_button(study, words));
    lesser.extend(participants.other_buttons(study, words));
    lesser.extend(teaching::lesser_buttons(study, words));
    lesser.push(words.button("details", Dialog::Details));
    lesser.push(words.button("edit-position", EditPosition).enabled(study.may_analyse()));
    lesser.extend((room.is_none() && study.may_analyse()).then(|| explorer::games_button(words)));
    // The room would only save its game again.
    let id = rules.id().filter(|_| room.is_none());
    lesser.extend(id.map(|id| words.button("delete", Dialog::Delete(id))));
    lesser.extend(pass.into_iter().chain(actions::last_buttons(rules, words)));
    [main, lesser]
}

fn name(study: &Study, side: Side, words: &Words) -> Option<String> {
    let is_own = study.own().is_some_and(|own| own.state.players.own_side() == Some(side));
    name_in_study(study, side, words).or(is_own.then(|| words.get("you")))
}

/// Who played, and when.
fn title(study: &Study, words: &Words) -> Node {
    let record = study.record();
    let [title, detail] = match study.own() {
        Some(own) => {
            let [cho, han] = Side::ALL
                .map(|it| name(study, it, words).unwrap_or_else(|| words.about("side", it)));
            let length = wording::length(study.main().moves().len(), words);
            let date = record.tag(tag::DATE).map_or_else(|| date_tag(own.saved).1, str::to_owned);
            let formations = wording::formations(&record.start(), record.moves(), words);
            let details =
                [Some(length), formations, Some(date), record.tag(tag::EVENT).map(str::to_owned)];
            [
                format!("{cho} – {han}"),
                details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            ]
        }
        None => wording::describe_record(record, None, words),
    };
    let button =
        Button::new("title", format!("{title}\n{detail}"), Dialog::Details).look(Look::Card);
    let lines = [strong(title, BODY, Tint::Text), plain(detail, SMALL, Tint::Muted)].map(excerpt);
    button.with_face(column(lines).gap(0.0).padding(12.0, 8.0))
}

fn bar(rules: &Rules, study: &Study, side: Side, layout: &Layout, words: &Words) -> Node {
    let analysis = study.analysis().filter(|it| it.is_complete(study.main()));
    let accuracy = analysis.and_then(|it| it.performance(study.main(), side).accuracy);
    let status =
        accuracy.map(|it| (players::quiet(format!("{} {it}%", words.get("accuracy"))), None));
    Bar { name: name(study, side, words), status, phrase: None }.node(rules, side, layout, words)
}

/// The result and the move's number, and then the verdict on that move if there is one.
fn status(rules: &Rules, study: &Study, words: &Words, view: &mut View) -> (Node, Option<Node>) {
    let mut banner = Banner::of(rules, words);
    let place = wording::place_in_game(rules.shown(), rules.line(), words);
    let is_at_end = study.branch().is_none() && rules.shown().moves() == study.main().moves();
    let unfinished = || study.own().map(|_| words.get("unfinished"));
    // It is the main line's, and would be taken for a side line's.
    let result = wording::result_of_study(study, words).or_else(unfinished);
    let result = result.filter(|_| study.branch().is_none());
    if rules.notice() == Notice::Points {
        if let Some(outcome) = study.outcome().filter(|_| is_at_end) {
            banner.detail = format!("{} {}", wording::reason(outcome, words), banner.detail);
        }
        let result = result.as_ref().filter(|_| is_at_end).map(|result| format!("{result} · "));
        view.news = format!("{}{place} · {}", result.unwrap_or_default(), banner.detail);
    } else {
        view.news = banner.lines();
    }
    let summary = if study.shows_summary() { wording::summary(study, words) } else { Vec::new() };
    for line in wording::spoken_annotation(study.annotation(), words).into_iter().chain(summary) {
        view.news += &format!("\n{line}");
    }
    let changed = study.is_changed().then(|| words.get("changed"));
    let place = changed.map_or(place.clone(), |changed| format!("{place} · {changed}"));
    let spans = match result {
        Some(result) => {
            [strong(result, SMALL, Tint::Text), plain(format!(" · {place}"), SMALL, Tint::Muted)]
        }
        None => [plain("", SMALL, Tint::Text), plain(place, SMALL, Tint::Muted)],
    };
    let verdict = match rules.notice() {
        Notice::Points if is_at_end => Some(caption(banner.detail)),
        Notice::Points => None,
        _ => Some(banner::card(banner, teaching::demonstrations(study, words))),
    };
    (text(Align::Min, spans), verdict)
}

/// Whole, however long. A tap on it edits it.
fn comment(study: &Study, words: &Words) -> Option<Node> {
    let comment = study.comment()?;
    let face = column([body(comment.clone())]).padding(12.0, 8.0).centred();
    Some(match study.may_edit() {
        true => {
            let button = Button::new("comment", comment, Dialog::Note(study.place().to_vec()));
            button.note(words.get("note")).look(Look::Card).with_face(face)
        }
        false => face.fill(Tint::Card),
    })
}

fn describe(
    rules: Res<Rules>,
    room: Option<Res<CurrentRoom>>,
    participants: Participants,
    (chosen, scrolls): (Res<ChosenPane>, Res<Scrolls>),
    mut explorer: Explorer,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Some(study) = rules.as_study() else { return };
    let (others, news) = participants.news(&words).unzip();
    view.title = words.get("review");
    view.status = Some(news.map_or(view.title.clone(), |news| format!("{} · {news}", view.title)));
    view.show(layout.window, Node::default().takes_wheel());
    actions::use_board(&rules, &layout, &words, &mut view);
    stepping::bind_keys(&mut view);
    tools::bind_keys(study, &mut view);

    let is_roomy = layout.is_tall();
    let pane = chosen.of(study).or(is_roomy.then_some(Pane::Moves));
    let (heading, verdict) = status(&rules, study, &words, &mut view);
    let summary = study.shows_summary().then(|| teaching::summary(study, &words));
    let shown = study.branch().unwrap_or(rules.shown().moves().len());
    let graph =
        study.analysis().filter(|_| study.has_study()).map(|it| graph(study.main(), it, shown));
    let said = |rows: Vec<Option<Node>>| {
        let rows = column(rows.into_iter().flatten()).gap(6.0);
        scroll("review", (study.place(), study.shows_summary()), rows)
    };
    let (title, comment) = (Some(title(study, &words)), comment(study, &words));
    let mut rows = Vec::new();
    if let Some(aside) = layout.aside {
        let [far, near] = [rules.bottom().opponent(), rules.bottom()]
            .map(|it| Some(bar(&rules, study, it, &layout, &words)));
        // In a room the dialog paces what is typed, since each change travels to the friend.
        let note = if study.may_edit() && room.is_none() {
            Some(note::field(study, &words))
        } else {
            comment
        };
        let all =
            said(vec![others, far, near, title, graph, Some(heading), verdict, summary, note]);
        view.show(aside, column([all.grow()]));
    } else if is_roomy {
        let top = vec![others, Some(heading), verdict, comment, summary, graph, title];
        rows.push(said(top).height(0.36 * layout.panel.height()));
    } else if pane.is_none() {
        let moves = strip(&rules, OpenPane(Some(Pane::Moves)), &words);
        rows.push(
            said(vec![others, Some(heading), verdict, comment, summary, moves, graph, title])
                .grow(),
        );
    }
    if let Some(pane) = pane {
        let close =
            (!is_roomy).then(|| words.button("close", OpenPane(None)).icon_only().natural());
        let tabs = tabs(tools::pane_buttons(study, Some(pane), &words));
        // Where even the tabs would leave no room, Analyse has them.
        let has_tabs = layout.panel.height() >= 260.0 * layout.text_scale;
        let lines =
            (pane == Pane::Engine).then(|| engine::pane(&rules, study.lines(), &layout, &words));
        let content = match (pane, lines) {
            (Pane::Explorer, _) => vec![explorer.node()],
            (_, Some(lines)) if !is_roomy => vec![scroll("engine", (), lines).grow()],
            (_, lines) => {
                let lines = lines.map(|lines| scroll("engine", (), lines));
                lines.into_iter().chain([move_list(&rules, &scrolls, &layout, &words)]).collect()
            }
        };
        if has_tabs || is_roomy {
            rows.push(row([tabs].into_iter().chain(close)));
            rows.extend(content);
        } else {
            let close = close.map(|close| column([close]).natural());
            rows.push(row([column(content)].into_iter().chain(close)).grow().least_height(44.0));
        }
    }
    rows.push(stepping::buttons(&words));
    rows.push(if study.holds_pen() {
        tools::pen_row(study, &words)
    } else {
        let [main, lesser] =
            buttons(&rules, study, room.as_deref(), &participants, &layout, &words);
        tool_row(main, lesser, &words, &mut view)
    });
    let panel =
        layout.panel.with_min_y(layout.panel.top() + if layout.upright { 6.0 } else { 0.0 });
    view.show(panel, column(rows).gap(if is_roomy { GAP } else { GAP / 2.0 }));
}
