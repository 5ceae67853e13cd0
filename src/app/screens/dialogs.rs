//! Questions and menus. They sit over the panel where they can, so the board stays in view.

use bevy_egui::egui::{Align, Color32, Rect, pos2, vec2};

use super::actions::{self, Offer};
use super::kit::{BODY, Kit, Look, plain, strong};
use super::{View, choices, review, rules_page};
use crate::app::announce::describe;
use crate::app::control::{Control, Field, Kind};
use crate::app::flow::Dialog;
use crate::app::layout::{BUTTON_HEIGHT, cut_top, grid};
use crate::app::locale::Language;
use crate::app::notice::winner_name;
use crate::app::palette::{MUTED, TEXT};
use crate::app::reasons::explain_problem;
use crate::app::{library, platform};
use crate::records::{self, Format};
use crate::rules::RuleSet;
use crate::table::Action;

const PADDING: f32 = 14.0;

struct Sheet {
    title: String,
    detail: String,
    offers: Vec<Offer>,
}

pub fn draw(kit: &mut Kit, view: &View, dialog: Dialog, scrolled: f32) {
    kit.painter.rect_filled(kit.layout.window, 0.0, Color32::from_black_alpha(110));
    let Some(sheet) = sheet(view, dialog, kit) else {
        return match view.review().filter(|_| dialog == Dialog::Details) {
            Some(record) => review::details(kit, view, record, scrolled),
            None => rules_page::draw(kit, scrolled),
        };
    };
    let (layout, gap) = (kit.layout, kit.layout.gap);
    let detail =
        if sheet.detail.is_empty() { String::new() } else { format!("\n{}", sheet.detail) };
    let heading = [strong(&sheet.title, 19.0, TEXT), plain(&detail, BODY - 1.0, MUTED)];
    let measure = |columns: usize| {
        let width = layout
            .panel
            .width()
            .clamp(300.0, 420.0 * layout.text_scale)
            .max(180.0 * columns as f32)
            .min(layout.content.width());
        let (rows, heading_height) =
            (sheet.offers.len().div_ceil(columns), kit.height(&heading, width - 2.0 * PADDING));
        (
            columns,
            rows,
            heading_height,
            vec2(width, heading_height + rows as f32 * (BUTTON_HEIGHT + gap) - gap + 3.0 * PADDING),
        )
    };
    let fitting = (if sheet.offers.len() > 8 || dialog == Dialog::Handicap { 2 } else { 1 }..3)
        .map(measure)
        .find(|(.., size)| size.y <= layout.content.height());
    // Large text needs the width, and scrolls instead.
    let (columns, rows, heading_height, size) =
        if layout.text_scale > 1.25 { measure(1) } else { fitting.unwrap_or_else(|| measure(3)) };
    let width = size.x;

    let left = if layout.upright {
        layout.panel.center().x - width / 2.0
    } else {
        (layout.panel.right() - width).max(layout.content.left())
    };
    let top = if dialog == Dialog::Language {
        layout.header.bottom() + gap
    } else {
        layout.panel.bottom() - size.y
    };
    let top = top.min(layout.content.bottom() - size.y).max(layout.content.top());
    let mut inner = kit.dialog(Rect::from_min_size(pos2(left, top), size)).shrink(PADDING);
    kit.text(cut_top(&mut inner, heading_height, PADDING), Align::Min, &heading);
    kit.prefer(Control::Close);
    for (cell, offer) in grid(inner, columns, rows, gap).zip(&sheet.offers) {
        actions::button(kit, cell, offer);
        let is_confirmation = matches!(dialog, Dialog::Confirm(_)) && offer.look == Look::Primary;
        if is_confirmation
            || offer.look == Look::Choice(true)
            || matches!(offer.control, Control::Edit(_))
        {
            kit.prefer(offer.control);
        }
    }
}

fn sheet(view: &View, dialog: Dialog, kit: &Kit) -> Option<Sheet> {
    let (game, words) = (view.rules.game(), kit.words);
    let offer = |control, id, look| Offer::new(control, words.get(id), look);
    let (title, detail, mut offers, dismiss) = match dialog {
        Dialog::Rules | Dialog::Details => return None,
        Dialog::Language => {
            let choice = |language| {
                let name = words.in_language(language, "language-name", &[]);
                Offer::new(Control::Speak(language), name, Look::Choice(language == words.language))
            };
            ("language", String::new(), Language::ALL.map(choice).into(), None)
        }
        Dialog::RuleSet => {
            let choice = |&rules: &RuleSet| {
                let [name, summary] = ["rule-set", "rule-set-summary"]
                    .map(|id| words.with(id, &[("rules", rules.name())]));
                let look = Look::Choice(rules == game.rules());
                Offer::new(
                    Control::Do(Action::ChooseRules(rules)),
                    format!("{name}\n{summary}"),
                    look,
                )
            };
            let handicap = offer(Control::Open(Dialog::Handicap), "handicap", Look::Quiet);
            (
                "rule-set-heading",
                String::new(),
                RuleSet::ALL.iter().map(choice).chain([handicap]).collect(),
                None,
            )
        }
        Dialog::More => (
            "more",
            String::new(),
            actions::all(view, words).into_iter().skip(kit.unfolded).collect(),
            Some("close"),
        ),
        Dialog::Resign => {
            let turn = game.position().turn();
            let resign = |side| {
                Offer::new(Control::Resign(side), words.about("resign-as", side), Look::Danger)
            };
            (
                "ask-resign",
                words.get("ask-resign-detail"),
                [turn, turn.opponent()]
                    .into_iter()
                    .filter(|&side| view.rules.acts_for(side))
                    .map(resign)
                    .collect(),
                Some("cancel"),
            )
        }
        Dialog::NewGame => {
            let confirm = offer(Control::NewGame, "new-game", Look::Danger);
            ("ask-new-game", words.get("ask-new-game-detail"), vec![confirm], Some("cancel"))
        }
        Dialog::Leave => {
            let code = view.room.as_ref().map(|room| room.code.spaced()).unwrap_or_default();
            let confirm = offer(Control::Home, "leave-room", Look::Danger);
            (
                "ask-leave",
                words.with("ask-leave-detail", &[("code", &code)]),
                vec![confirm],
                Some("cancel"),
            )
        }
        Dialog::Server => {
            let address = offer(Control::Edit(Field::Server), "server-address", Look::Plain);
            let save = offer(Control::Submit(Field::Server), "save", Look::Primary);
            ("server", words.get("server-detail"), vec![address, save], Some("cancel"))
        }
        Dialog::Import => {
            let choose = Offer {
                kind: Some(Kind::Upload),
                ..offer(Control::ChooseFile, "choose-file", Look::Primary)
            };
            (
                "open",
                words.get("open-detail"),
                vec![choose, offer(Control::Edit(Field::Record), "paste-here", Look::Plain)],
                Some("cancel"),
            )
        }
        Dialog::Export => {
            let record = library::record_on_board(&view.rules, view.review());
            let base =
                platform::link_base(view.launch.server.as_ref().or(view.settings.server.as_ref()));
            let copy = |control, id, text| Offer {
                kind: Some(Kind::Copy(text)),
                ..offer(control, id, Look::Plain)
            };
            let offers = vec![
                offer(Control::Export(Format::Gib), "save-gib", Look::Plain),
                offer(Control::Export(Format::Pgn), "save-pgn", Look::Plain),
                copy(Control::CopyLink, "copy-link", base + &records::link_fragment(&record)),
                copy(
                    Control::CopyFen,
                    "copy-fen",
                    format!("{} - - 0 1", view.rules.shown().position()),
                ),
            ];
            ("export", String::new(), offers, Some("close"))
        }
        Dialog::Delete => (
            "ask-delete",
            words.get("ask-delete-detail"),
            vec![offer(Control::Delete, "delete", Look::Danger)],
            Some("cancel"),
        ),
        Dialog::Settings => {
            ("settings", String::new(), choices::settings(&view.settings, words), Some("close"))
        }
        Dialog::Handicap => {
            let offers = choices::handicap(view.rules.table().handicap(), words);
            ("handicap", words.get("handicap-detail"), offers, Some("done"))
        }
        Dialog::TypeMove => {
            let field = offer(Control::Edit(Field::Move), "move-field", Look::Plain);
            let play = offer(Control::Submit(Field::Move), "confirm", Look::Primary);
            ("type-move", words.get("type-move-detail"), vec![field, play], Some("cancel"))
        }
        Dialog::Confirm(mv) => {
            let play = offer(Control::Do(Action::Play(mv)), "confirm", Look::Primary);
            ("ask-move", describe(game.position(), mv, words), vec![play], Some("cancel"))
        }
        Dialog::Broken(index) => {
            let problem = view.collection.games.get(index).and_then(|game| game.as_ref().err());
            (
                "broken-game",
                problem.map(|problem| explain_problem(problem, words)).unwrap_or_default(),
                Vec::new(),
                Some("close"),
            )
        }
        Dialog::Unwritable(first) => {
            let name = if first.is_ascii() {
                first.to_string()
            } else {
                format!("U+{:04X}", u32::from(first))
            };
            ("export", words.with("unwritable", &[("character", &name)]), Vec::new(), Some("close"))
        }
        #[cfg(not(target_arch = "wasm32"))]
        Dialog::SavedToDownloads => {
            ("export", words.get("saved-to-downloads"), Vec::new(), Some("close"))
        }
        Dialog::Bikjang(mv) => {
            let winner = view.rules.would_end_by_bikjang(mv).and_then(|outcome| outcome.winner);
            let detail = words.with("ask-bikjang-detail", &[("winner", winner_name(winner))]);
            (
                "ask-bikjang",
                detail,
                vec![offer(Control::Do(Action::Play(mv)), "play-anyway", Look::Danger)],
                Some("cancel"),
            )
        }
        Dialog::Problem(id) => ("problem", words.get(id), Vec::new(), Some("close")),
    };
    offers.extend(dismiss.map(|id| offer(Control::Close, id, Look::Plain)));
    Some(Sheet { title: words.get(title), detail, offers })
}
