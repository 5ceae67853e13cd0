//! Looking for the quickest forced mate (박보). Closing the dialog stops the search.

use super::sheet::Sheet;
use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, stop_if_closed.in_set(Think::React));
}

fn stop_if_closed(rules: Res<Rules>, dialogs: Res<Dialogs>, mut commands: Commands) {
    let is_running = rules.as_study().and_then(Study::solving).is_some_and(|it| it.is_running);
    if is_running && !dialogs.holds(&Dialog::Solve) {
        commands.trigger(Change::Apply(Command::Study(StudyCommand::StopSolving)));
    }
}

pub fn sheet(activity: &Activity, study: &Study, settings: &UserSettings, ui: &Ui) -> Sheet {
    let side = activity.shown().position().turn();
    let is_running = study.solving().is_some_and(|solving| solving.is_running);
    let detail = match study.solving() {
        Some(solving) => wording::solving(solving, side, ui),
        None if study.may_analyse() => ui.about("solve-detail", side),
        None => ui.get("no-help-while-live"),
    };
    // The count of positions changes too often to be read out.
    let news = if is_running { ui.get("thinking") } else { detail.clone() };
    let start = |label, checks_only| {
        let button = ui.button(label, StudyCommand::Solve { checks_only });
        button.keeps_dialog().enabled(study.may_analyse())
    };
    let mut buttons = vec![start("solve-any-moves", false), start("solve-checks-only", true)];
    if is_running {
        buttons = vec![ui.button("stop", StudyCommand::StopSolving).keeps_dialog()];
    } else if let Some(problem) = study.problem() {
        let link =
            platform::link_base(settings.server()) + &janggi_records::link_fragment(&problem);
        let show = ui.button("show-solution", StudyCommand::ShowSolution);
        let show = show.primary().enabled(study.may_edit());
        buttons.extend([show, ui.copy_button("copy-problem-link", link)]);
    }
    Sheet::new(ui.get("solve")).detail(detail).menu(buttons).announcing(news)
}
