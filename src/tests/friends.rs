//! Invitations, notifications, and the list of friends.

use bevy::prelude::*;

use super::harness::Harness;
use crate::dialog_queue::Dialog;
use crate::navigation::{Go, Screen};
use crate::platform::{Address, NodeRole, Notices, Notification, Outline, Push, Quirks};
use crate::room::{CurrentRoom, Friends};
use crate::settings::UserSettings;
use janggi_online::wire::PushSubscription;
use janggi_online::{Command, LinkKey, Membership, SeatLinkStatus, Status, Token};
use janggi_store::PieceSet;

impl Harness {
    pub fn go_home(&mut self) {
        self.run(Go::HOME.anyway());
        self.let_network_run();
    }

    /// Until the start screen has looked in the mailboxes again.
    fn rest(&mut self) {
        self.wait(31_000);
        self.let_network_run();
    }

    fn results(&self) -> Vec<bool> {
        let games = self.storage.games().into_iter().filter_map(|game| game.play);
        games.map(|play| play.table.game().outcome().is_some()).collect()
    }
}

fn subscription() -> Push {
    let [endpoint, p256dh, auth] = ["https://push.example/1", "a", "b"].map(String::from);
    Push::On(PushSubscription { endpoint, p256dh, auth })
}

#[test]
fn a_new_guest_is_asked_once_for_a_name_takes_a_lesson_and_accepts_while_the_host_is_away() {
    let mut game = Harness::new();
    let (host, link) = game.invitation(None);
    host.leave();
    game.paste(&link);
    game.let_network_run();
    ["Kim invites you", "Han, choose", "Federation"].iter().for_each(|text| game.expect(text));
    assert!(matches!(game.get::<Address>().key, Some(LinkKey::Invitation(_))));
    game.fill("Your name (optional)", "A name that is far too long");
    game.expect("up to 16 characters");
    game.fill("Your name (optional)", "Lee");
    game.press_all(&["Picture pieces", "Short lesson"]);
    assert_eq!(
        (game.screen(), game.get::<UserSettings>().piece_set()),
        (Screen::Exercise, PieceSet::Pictures)
    );
    game.press_all(&["Back to the game", "Next"]);
    game.let_network_run();
    game.expect("Sent. It waits");
    assert!(game.get::<UserSettings>().was_welcomed && game.get::<Address>().key.is_none());

    let host = game.lan.device(host.code, host.stored());
    game.hear(&host, "inner");
    assert_eq!((host.view().friend.text(), game.screen()), (Some("Lee"), Screen::Game));
    game.go_home();
    game.press("Play online");
    assert!(!game.can_press("Your name (optional)") && game.can_press("Your name"));

    let mut second = Harness::beside(&game);
    second.paste(&link);
    second.let_network_run();
    second.expect("Seat taken");
}

#[test]
fn a_host_sees_on_return_that_someone_asked_and_lets_them_in_by_the_number() {
    let mut game = Harness::new();
    game.use_server();
    game.press("Play online");
    assert!(!game.can_press("Your name"));
    game.fill("Your name (optional)", "Kim");
    game.press("Create room");
    game.let_network_run();
    game.expect("You can close this page");
    let code = game.get::<CurrentRoom>().code;
    game.go_home();
    let visitor = game.lan.device(code, Membership::new(Token(9), None));
    game.let_network_run();
    assert_eq!(visitor.status(), Status::NobodyHere);
    game.rest();
    game.expect("Someone asked to join");
    game.press(&format!("Room {}", code.spaced()));
    game.let_network_run();
    game.expect(&visitor.view().own_number.unwrap().to_string());
    game.press("Let in");
    game.let_network_run();
    assert_eq!((game.dialog(), visitor.view().friend.text()), (None, Some("Kim")));
    game.expect("Han is choosing");
}

#[test]
fn a_chat_app_is_offered_the_real_browser_before_a_link_is_used() {
    let mut game = Harness::new();
    game.use_server();
    game.app.insert_resource(Quirks { is_web_view: true, ..Quirks::default() });
    game.app.world_mut().resource_mut::<Outline>().is_wanted = true;
    let (host, link) = game.invitation(None);
    game.paste(&link);
    game.let_network_run();
    assert!(game.get::<Outline>().nodes.iter().any(|it| it.role == NodeRole::Browse(link.clone())));
    assert_eq!((host.status(), game.get::<Address>().key.is_some()), (Status::Waiting, true));
    game.press("Play here");
    game.let_network_run();
    game.press("Next");
    game.go_home();
    game.paste(&link);
    assert_eq!(game.dialog(), None);
}

#[test]
fn a_finished_game_is_finished_in_my_games_and_its_friend_is_one_tap_from_a_rematch() {
    let mut game = Harness::new();
    let friend = game.online();
    friend.rename("Kim");
    game.play("a4a5");
    game.go_home();
    game.hear(&friend, "resign");
    assert_eq!(game.results(), [false]);
    game.rest();
    game.expect("Game over · 1 – 0");
    assert_eq!(game.results(), [true]);

    game.hear(&friend, "rematch");
    game.rest();
    game.expect("Rematch? · 1 – 0");
    assert!(!game.shows("Your move"));
    game.press("Rematch");
    game.let_network_run();
    game.expect("Han, choose");
    assert_eq!(friend.series().game, 1);
}

#[test]
fn a_friend_can_be_renamed_and_stays_until_removed() {
    let mut game = Harness::new();
    let friend = game.online();
    game.hear(&friend, "resign");
    game.run(Dialog::Room);
    game.press("Friend’s name");
    game.fill("Nickname", "Grandpa");
    game.press("Save");
    game.go_home();
    game.press("Grandpa");
    game.run(Dialog::Room);
    game.press("Remove");
    game.expect("Remove Grandpa?");
    game.press("Remove");
    game.rest();
    assert_eq!(
        (game.screen(), game.get::<Friends>().len(), game.results()),
        (Screen::Start, 0, vec![true])
    );
}

#[test]
fn a_rooms_earlier_games_follow_the_seat_and_the_old_device_has_a_way_back() {
    let mut old = Harness::new();
    let friend = old.online();
    old.hear(&friend, "resign rematch");
    old.press("Accept");
    old.press("Next");
    old.hear(&friend, "inner a4a5");
    old.get::<CurrentRoom>().tell(Command::ShareSeat(true));
    old.let_network_run();
    let room = old.get::<CurrentRoom>();
    let SeatLinkStatus::Open(link) = room.view.seat_link else { panic!("no link") };
    let link = format!("{}{}", room.link().unwrap(), LinkKey::Seat(link));
    old.go_home();
    old.expect("Your move");

    let mut new = Harness::beside(&old);
    new.paste(&link);
    new.let_network_run();
    let mut results = new.results();
    results.sort();
    assert_eq!(results, [false, true]);
    old.rest();
    old.expect("On another device");
    old.press(&format!("Room {}", friend.code.spaced()));
    old.let_network_run();
    assert!(!old.shows("Your move") && old.can_press("Continue here"));
}

#[test]
fn a_friend_who_is_away_is_no_warning_and_each_can_be_told_of_a_move() {
    let mut game = Harness::new();
    game.app.insert_resource(Push::Off);
    let friend = game.online();
    friend.rename("Kim");
    game.play("a4a5");
    game.hear(&friend, "a7a6");
    assert!(!game.can_press("Notify me"));
    friend.leave();
    game.let_network_run();
    game.expect("Last move: ");
    game.play("a5a6");
    game.let_network_run();
    assert!(game.can_press("Notify me") && game.can_press("Tell your friend"));
    game.app.insert_resource(Push::Unavailable);
    game.frames(1);
    game.expect("This browser cannot notify you.");

    game.app.insert_resource(subscription());
    game.press_all(&["English", "한국어"]);
    game.go_home();
    let friend = game.lan.device(friend.code, friend.stored());
    game.hear(&friend, "a10a6");
    let (_, topic) = game.lan.network.world().pushes.pop().unwrap();
    let notice = game.get::<Notices>().all.iter().find(|it| it.topic == topic).unwrap();
    assert_eq!((&*notice.title, &*notice.body, notice.room), ("Kim", "내 차례", friend.code));
    game.rest();
    assert_eq!(game.get::<Notices>().waiting, [friend.code]);
}

#[test]
fn a_window_in_the_background_hears_of_a_move_on_any_screen() {
    #[derive(Resource, Default)]
    struct Shown(Vec<String>);

    let mut game = Harness::new();
    let show = |mut all: MessageReader<Notification>, mut shown: ResMut<Shown>| {
        shown.0.extend(all.read().map(|it| format!("{}: {}", it.0, it.1)));
    };
    game.app.insert_resource(Push::Needless).init_resource::<Shown>().add_systems(Last, show);
    let friend = game.online();
    friend.rename("Kim");
    game.play("a4a5");
    game.go_home();
    game.press("Learn");
    game.app.world_mut().resource_mut::<Shown>().0.clear();
    let world = game.app.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap().focused = false;
    game.hear(&friend, "a7a6");
    (0..3).for_each(|_| game.rest());
    assert_eq!(game.get::<Shown>().0, ["Kim: Your move"]);
}
