use super::fakes::{EngineMode, Friend};
use super::harness::Harness;
use super::together::{line, write};
use crate::dialog_queue::Dialog;
use crate::navigation::Screen;
use crate::platform::{Address, RoomNetwork, WatchDriver, WatchHandle};
use crate::room::CurrentRoom;
use crate::rules::Rules;
use janggi_activity::{Command, Seek};
use janggi_online::{Membership, ServerUrl, Token, WatchKey, Watcher, Watchers};
use janggi_records::Record;
use janggi_rules::Side;

fn invite(room: &Friend) -> WatchKey {
    room.admit_watchers(true);
    let Watchers::Invited(key, _) = room.view().watchers else { panic!("no link") };
    key
}

#[derive(bevy::prelude::Resource)]
struct Onlooker {
    _handle: WatchHandle,
}

impl Harness {
    /// Someone opens the watch link of the player's room.
    pub fn be_watched(&mut self) -> WatchKey {
        self.get::<CurrentRoom>().tell(janggi_online::Command::AdmitWatchers(true));
        self.frames(2);
        let Watchers::Invited(key, _) = self.get::<CurrentRoom>().view.watchers else {
            panic!("no link")
        };
        let (driver, handle) = WatchDriver::new(Watcher::new(key, Token(1)));
        self.lan.watch(driver, ServerUrl::parse("rooms.example").unwrap());
        self.app.insert_resource(Onlooker { _handle: handle });
        self.let_network_run();
        key
    }

    /// Pastes the watch link of two others, who do these actions in turn. The first is Cho.
    pub fn watch_players(&mut self, actions: &str) -> [Friend; 2] {
        let (host, _) = self.invitation(None);
        let seat = Membership::new(Token(6), None).invited(host.view().invitation.unwrap());
        let players = [host.clone(), self.lan.device(host.code, seat)];
        players[1].rename("Wolfgang Mmmwmmm");
        for (index, action) in ["inner", "inner"].into_iter().enumerate() {
            self.hear(&players[1 - index], action);
        }
        let address = players[0].view().directions.unwrap().address;
        self.paste(&invite(&players[0]).link_beside(&address));
        for (index, action) in actions.split(' ').enumerate() {
            self.hear(&players[index % 2], action);
        }
        players
    }
}

#[test]
fn a_watcher_looks_back_and_flips_but_cannot_act_and_has_no_engine() {
    let mut game = Harness::new();
    let [cho, _] = game.watch_players("a4a5 a7a6");
    game.expect("Cho to move");
    game.expect("Wolfgang");
    game.play("i4i5");
    for command in [Command::Type("i4i5".to_owned()), Command::Hint, Command::Review] {
        game.run(command);
    }
    game.let_network_run();
    assert_eq!((game.moves().as_str(), game.screen()), ("a4a5 a7a6", Screen::Watch));
    assert_eq!((game.get::<Rules>().engine_request(), cho.view().series.unwrap().ply()), (None, 2));

    game.press_all(&["Flip board", "Previous move"]);
    game.hear(&cho, "a5a6");
    assert_eq!(game.get::<Rules>().shown().moves(), line("a4a5"));
    game.press("Back to the game");
    game.expect_pieces_in_place();
    assert_eq!((game.game().moves().len(), game.get::<Rules>().bottom()), (3, Side::Han));
    assert!(game.storage.games().is_empty() && game.get::<Address>().watched.is_some());

    game.back();
    game.let_network_run();
    assert_eq!(
        (game.screen(), game.dialog(), game.get::<Address>().watched),
        (Screen::Start, None, None)
    );
    assert!(matches!(cho.view().watchers, Watchers::Invited(_, 0)));
}

#[test]
fn a_watcher_follows_the_review_may_stray_and_loses_it_to_the_rematch() {
    let mut game = Harness::new();
    game.engine.set(EngineMode::Silent);
    let [cho, han] = game.watch_players("a4a5 a7a6 resign");
    han.share_study(&Record::from(game.game()), &line("a4a5"));
    han.open_study(true);
    write(&han, "a4a5", "Slow");
    game.let_network_run();
    game.expect("Slow");
    assert!(!game.can_press("Annotate"));
    game.play("i7i6");
    assert_eq!(game.shown_study().record().tree.move_count(), 2);
    assert!(game.shown_study().may_analyse() && game.saved_studies().is_empty());

    game.run(Command::Seek(Seek::First));
    cho.look_in_study(&line("a4a5 a7a6"));
    game.let_network_run();
    assert_eq!(game.shown_study().place(), []);
    game.press("Follow the players");
    assert_eq!(game.shown_study().place(), line("a4a5 a7a6"));

    game.back();
    game.let_network_run();
    game.press("Watch the review");
    game.hear(&cho, "rematch");
    game.hear(&han, "rematch");
    game.expect("The players are getting ready");
    assert_eq!(game.get::<Rules>().engine_request(), None);
}

#[test]
fn a_player_gives_out_the_link_sees_who_watches_and_can_end_it() {
    let mut game = Harness::new();
    game.online();
    game.resize(320, 568, 1.0);
    game.run(Dialog::Room);
    game.press("Watch link");
    game.frames(1);
    let link = game.link_shown();
    game.press("Close");
    let key = game.be_watched();
    assert!(link.contains(&key.to_string()));
    game.expect("1 watching");
    assert!(game.announced().contains(&"1 watching".to_owned()));

    game.paste(&link);
    game.expect("You would leave this room.");
    game.press("Cancel");
    game.paste(&link[..link.len() - 3]);
    game.expect("That watch link is cut short");
    game.press("Close");
    game.run(Dialog::Room);
    game.press_all(&["End the watch link", "Tap again to end it"]);
    game.let_network_run();
    assert!(!game.shows("watching"));
}
