//! Two sessions on one link, with nothing between them.

use super::*;

pub fn route(link: u32) -> Route {
    Route::Direct(Peer(link.into()))
}

impl Session {
    pub fn membership(&self) -> Membership {
        self.replica.membership()
    }

    pub fn series(&self) -> Option<Series> {
        self.replica.series()
    }

    /// With what follows from it, and what was wrong with it.
    pub fn take(&mut self, route: Route, packet: &[u8]) -> Result<(), Violation> {
        self.receive(route, packet);
        self.tick();
        let violation = |it| if let Incident::Peer(it) = it { Some(it) } else { None };
        self.replica.incidents.drain(..).find_map(violation).map_or(Ok(()), Err)
    }
}

/// Delivers everything both ways, and returns what was said and what was wrong with it.
pub fn try_exchange(a: &mut Session, b: &mut Session, link: u32) -> (Vec<String>, Vec<Violation>) {
    let (mut said, mut violations) = (Vec::new(), Vec::new());
    loop {
        [&mut *a, &mut *b].into_iter().for_each(Session::tick);
        let (to_b, to_a) = (a.outgoing(), b.outgoing());
        if to_a.is_empty() && to_b.is_empty() {
            return (said, violations);
        }
        for (end, packets) in [(&mut *b, to_b), (&mut *a, to_a)] {
            for (_, packet) in packets.into_iter().filter(|(to, _)| *to == route(link)) {
                violations.extend(end.take(route(link), &packet).err());
                said.push(String::from_utf8_lossy(&packet).into_owned());
            }
        }
    }
}

#[track_caller]
pub fn exchange(a: &mut Session, b: &mut Session, link: u32) -> Vec<String> {
    let (said, violations) = try_exchange(a, b, link);
    assert_eq!(violations, []);
    said
}

#[track_caller]
pub fn meet(a: &mut Session, b: &mut Session, link: u32) -> Vec<String> {
    a.connected(route(link));
    b.connected(route(link));
    exchange(a, b, link)
}

pub struct Pair {
    pub host: Session,
    pub guest: Session,
    pub link: u32,
}

impl Pair {
    /// The guest came with the code, and was let in.
    pub fn met(terms: Terms, link: u32) -> Pair {
        let mut host = session(&Membership::new(Token(1), Some(terms)), 11);
        let mut guest = visitor(2);
        meet(&mut host, &mut guest, link);
        host.answer_request(guest.own_number().unwrap(), true);
        exchange(&mut host, &mut guest, link);
        Pair { host, guest, link }
    }

    /// The host is Cho and to move.
    pub fn playing(link: u32) -> Pair {
        let mut pair = Pair::met(Terms::default(), link);
        pair.cross("", "left");
        pair.cross("inner", "");
        pair
    }

    /// Both act before either hears the other.
    #[track_caller]
    pub fn cross(&mut self, hosts: &str, guests: &str) -> Series {
        hosts.split_terminator(' ').for_each(|text| self.host.act(action(text), 0).unwrap());
        guests.split_terminator(' ').for_each(|text| self.guest.act(action(text), 0).unwrap());
        exchange(&mut self.host, &mut self.guest, self.link);
        assert_eq!(self.host.series(), self.guest.series());
        self.host.series().unwrap()
    }
}
