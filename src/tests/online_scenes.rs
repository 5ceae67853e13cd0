//! The ways to a room's lobby and dialogs.

use super::harness::Harness;
use super::scenes::{LONGEST_NAME, Ways, lobby, online, online_with_name, way};
use crate::dialog_queue::Dialog;
use crate::dialogs::{AdmitWatchers, ShareSeat};
use crate::platform::Push;
use crate::room::{CurrentRoom, Enter, Seating};
use janggi_activity::Command;
use janggi_online::{Invitation, Membership, StartPosition, Terms, Token};
use janggi_rules::{Position, Side};
use janggi_table::Action;

fn join(game: &mut Harness, text: &str) {
    game.run(Enter::Join(Invitation::parse(text).unwrap()));
    game.let_network_run();
}

fn be_invited(game: &mut Harness, seat: Option<Membership>) {
    let (host, link) = game.invitation(seat);
    host.rename(LONGEST_NAME);
    host.leave();
    game.let_network_run();
    join(game, &link);
}

/// Comes with the code to a room whose guest has acted and gone.
fn turned_away(game: &mut Harness) {
    let (host, _) = game.invitation(None);
    let seat = Membership::new(Token(6), None).invited(host.view().invitation.unwrap());
    let guest = game.lan.device(host.code, seat);
    game.hear(&guest, "inner");
    guest.leave();
    join(game, "12345678");
}

fn from_a_position() -> Terms {
    Terms { start: Some(StartPosition(Position::default())), ..Terms::default() }
}

pub fn to_lobby() -> Ways {
    way("host", |game| {
        game.use_server();
        game.app.insert_resource(Push::Off);
        lobby(game);
    })
    .reworded(["no push"], |game, _| {
        game.use_server();
        game.app.insert_resource(Push::Unavailable);
        lobby(game);
    })
    .add("guest", |game| join(game, "12345678"))
    .add("invited to a position", |game| {
        be_invited(game, Some(Membership::new(Token(6), Some(from_a_position()))));
    })
    .reworded(["invited to a study"], |game, _| {
        be_invited(game, Some(Membership::for_study(Token(6))))
    })
    .add("with a position", |game| {
        game.run(Enter::Create(from_a_position()));
        game.welcome();
    })
    .add("own link", |game| {
        lobby(game);
        let code = game.get::<CurrentRoom>().code.to_string();
        join(game, &code);
    })
    .add("turned away", turned_away)
    .reworded(["asking"], |game, _| {
        turned_away(game);
        game.run(Seating::Ask);
        game.let_network_run();
    })
}

pub fn to_set_up() -> Ways {
    way("invited", |game| be_invited(game, None)).add("accepted", |game| {
        game.app.insert_resource(Push::Off);
        be_invited(game, None);
        game.run(Command::Act(Side::Han, Action::Ready));
        game.let_network_run();
    })
}

pub fn wait_for_friend(game: &mut Harness, push: Push) {
    game.app.insert_resource(push);
    online(game, "a7a6").leave();
    game.run(Command::Move("a5a6".parse().unwrap()));
    game.let_network_run();
}

pub fn over_game(dialog: Dialog) -> Ways {
    way("in a room", move |game| {
        online_with_name(game);
        game.run(dialog.clone());
    })
}

pub fn to_menu() -> Ways {
    over_game(Dialog::Room).add("with both links", |game| {
        game.app.insert_resource(Push::Off);
        online_with_name(game);
        game.be_watched();
        game.get::<CurrentRoom>().tell(janggi_online::Command::ShareSeat(true));
        game.run(Dialog::Room);
    })
}

pub fn to_watch_link() -> Ways {
    way("with a watcher", |game| {
        online(game, "a7a6");
        game.be_watched();
        game.run(AdmitWatchers(true));
    })
}

pub fn to_seat_link() -> Ways {
    let share = |game: &mut Harness| {
        online(game, "a7a6");
        game.run(ShareSeat(true));
    };
    way("before the server has it", share).add("in a game", move |game| {
        share(game);
        game.let_network_run();
    })
}

pub fn to_seat_request() -> Ways {
    way("for the friend's seat", |game| {
        online(game, "a7a6").leave();
        game.stranger_asks(LONGEST_NAME);
    })
    .add("for the empty seat", |game| {
        lobby(game);
        game.stranger_asks(LONGEST_NAME);
    })
}
