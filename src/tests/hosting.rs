//! The harness in a room.

use std::time::Duration;

use super::fakes::Friend;
use super::harness::Harness;
use crate::room::CurrentRoom;
use janggi_online::{Membership, Nickname, ServerUrl, Token};

impl Harness {
    /// Creates a room by its buttons, and lets a friend join it. The player is Cho.
    pub fn host(&mut self) -> Friend {
        self.change_settings(|settings| settings.server = ServerUrl::parse("rooms.example"));
        self.press_all(&["Play online", "Create room"]);
        self.welcome()
    }

    pub fn welcome(&mut self) -> Friend {
        let friend = self.lan.friend(self.get::<CurrentRoom>().code);
        self.let_network_run();
        friend
    }

    /// Past the set-up of an online game.
    pub fn online(&mut self) -> Friend {
        let friend = self.host();
        self.hear(&friend, "inner");
        self.press("Start");
        friend
    }

    /// The friend does these actions.
    pub fn hear(&mut self, friend: &Friend, actions: &str) {
        for action in actions.split(' ') {
            self.let_network_run();
            friend.act(action.to_owned().try_into().unwrap()).unwrap();
        }
        self.let_network_run();
    }

    pub fn let_network_run(&mut self) {
        self.lan.run(Duration::from_secs(2));
        self.frames(2);
    }

    /// Someone with only the code asks for the friend's seat.
    pub fn stranger_asks(&mut self, name: &str) -> Friend {
        let code = self.get::<CurrentRoom>().code;
        let stranger = self.lan.device(code, Membership::new(Token(9), None));
        stranger.rename(&Nickname::parse(name).unwrap());
        self.let_network_run();
        stranger.ask_for_seat();
        self.let_network_run();
        stranger
    }

    /// The player's seat is opened on another device.
    pub fn move_seat(&mut self) {
        let room = self.get::<CurrentRoom>();
        let mut membership = Membership::from_ticket(room.share_seat().unwrap());
        membership.take_over(1, Token(0));
        self.lan.device(room.code, membership);
        self.let_network_run();
    }
}
