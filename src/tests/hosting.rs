//! The harness in a room.

use std::time::Duration;

use super::fakes::Friend;
use super::harness::Harness;
use crate::platform::Networking;
use crate::room::CurrentRoom;
use janggi_online::{
    Command, Invitation, LinkKey, Membership, RoomCode, SeatLink, SeatLinkStatus, ServerUrl, Terms,
    Token,
};

impl Harness {
    pub fn use_server(&mut self) {
        self.change_settings(|settings| settings.server = ServerUrl::parse("rooms.example"));
    }

    /// Another device on the same network.
    pub fn beside(other: &Harness) -> Harness {
        let mut game = Harness::new();
        game.lan = other.lan.clone();
        game.app.insert_resource(Networking(Box::new(other.lan.clone())));
        game.use_server();
        game
    }

    /// Creates a room by its buttons, and a friend opens its link. The player is Cho.
    pub fn host(&mut self) -> Friend {
        self.use_server();
        self.press_all(&["Play online", "Create room"]);
        self.let_network_run();
        self.welcome()
    }

    pub fn welcome(&mut self) -> Friend {
        self.let_network_run();
        let room = self.get::<CurrentRoom>();
        let seat = Membership::new(Token(7), None).invited(room.view.invitation.unwrap());
        let friend = self.lan.device(room.code, seat);
        self.let_network_run();
        friend
    }

    /// A friend called Kim creates a room. Returns its link too.
    pub fn invitation(&mut self, seat: Option<Membership>) -> (Friend, String) {
        let seat = seat.unwrap_or(Membership::new(Token(7), Some(Terms::default())));
        let (code, key) = (RoomCode::from_random(12_345_678), seat.invitation().unwrap());
        let friend = self.lan.device(code, seat);
        friend.rename("Kim");
        self.let_network_run();
        let server = ServerUrl::parse("rooms.example").unwrap();
        (
            friend,
            format!("{}{}", Invitation::link(code, &server, &server), LinkKey::Invitation(key)),
        )
    }

    /// The one in the dialog that is open.
    pub fn link_shown(&self) -> String {
        let link = self.texts().into_iter().find(|text| text.starts_with("https://"));
        link.expect("no link").to_owned()
    }

    /// Past the set-up of an online game.
    pub fn online(&mut self) -> Friend {
        let friend = self.host();
        self.hear(&friend, "inner");
        self.press("Start");
        self.frames(1);
        friend
    }

    /// The friend does these actions.
    pub fn hear(&mut self, friend: &Friend, actions: &str) {
        for action in actions.split(' ') {
            self.let_network_run();
            friend.act(action);
        }
        self.let_network_run();
    }

    pub fn let_network_run(&mut self) {
        self.frames(1);
        self.lan.run(Duration::from_secs(2));
        self.frames(4);
    }

    /// Someone with only the code asks for the other seat.
    pub fn stranger_asks(&mut self, name: &str) -> Friend {
        let code = self.get::<CurrentRoom>().code;
        let stranger = self.lan.device(code, Membership::new(Token(9), None));
        stranger.rename(name);
        self.let_network_run();
        stranger.tell(Command::AskForSeat);
        self.let_network_run();
        stranger
    }

    /// The player's seat is opened on another device.
    pub fn move_seat(&mut self) -> Friend {
        self.get::<CurrentRoom>().tell(Command::ShareSeat(true));
        self.let_network_run();
        let room = self.get::<CurrentRoom>();
        let SeatLinkStatus::Open(link) = room.view.seat_link else { panic!("no link") };
        self.open_seat_link(room.code, link)
    }

    pub fn open_seat_link(&mut self, code: RoomCode, link: SeatLink) -> Friend {
        let device =
            self.lan.device(code, Membership::new(Token(8), None).redeeming(link, 1, Token(0)));
        self.let_network_run();
        device
    }
}
