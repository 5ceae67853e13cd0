//! An encrypted stream of messages over a reliable, ordered link: Noise's NN pattern. It says
//! nothing of who is at the other end; the proofs that are bound to it do.

use snow::params::{CipherChoice, DHChoice, HashChoice};
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::types::{Cipher, Dh, Hash, Random};
use snow::{Builder, HandshakeState, TransportState};

use super::{Token, Violation};

const PATTERN: &str = "Noise_NN_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"janggi 4";
/// With its flag and its tag, this stays within the largest packet.
const FRAGMENT: usize = 15_000;
const TAG_BYTES: usize = 16;
/// Above a sync message with a full room's entries.
const MAX_MESSAGE: usize = 6 << 20;

/// Gives snow its randomness from the session's seed, since this module does no I/O.
struct Seeded(Token);

impl Random for Seeded {
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), snow::Error> {
        for chunk in bytes.chunks_mut(32) {
            self.0 = self.0.derive("next");
            chunk.copy_from_slice(&self.0.key("random")[..chunk.len()]);
        }
        Ok(())
    }
}

impl CryptoResolver for Seeded {
    fn resolve_rng(&self) -> Option<Box<dyn Random>> {
        Some(Box::new(Seeded(self.0)))
    }

    fn resolve_dh(&self, choice: &DHChoice) -> Option<Box<dyn Dh>> {
        DefaultResolver.resolve_dh(choice)
    }

    fn resolve_hash(&self, choice: &HashChoice) -> Option<Box<dyn Hash>> {
        DefaultResolver.resolve_hash(choice)
    }

    fn resolve_cipher(&self, choice: &CipherChoice) -> Option<Box<dyn Cipher>> {
        DefaultResolver.resolve_cipher(choice)
    }
}

fn builder(seed: Token) -> Result<Builder<'static>, snow::Error> {
    Builder::with_resolver(PATTERN.parse()?, Box::new(Seeded(seed))).prologue(PROLOGUE)
}

fn write_step(state: &mut HandshakeState) -> Result<Vec<u8>, snow::Error> {
    let mut packet = [0; 64];
    let length = state.write_message(&[], &mut packet)?;
    Ok(packet[..length].to_vec())
}

/// Both ends begin as the initiator, and the one whose first packet sorts lower responds instead.
pub struct Handshake {
    seed: Token,
    initiator: Box<HandshakeState>,
    /// Until the other's first packet has come.
    first: Option<Vec<u8>>,
}

pub enum HandshakeStep {
    Waiting(Handshake),
    /// With the packet that is still to be sent, if any.
    Open(Tunnel, Option<Vec<u8>>),
}

impl Handshake {
    /// The seed must be secret, and used once.
    pub fn begin(seed: Token) -> Result<(Handshake, Vec<u8>), snow::Error> {
        let mut initiator = Box::new(builder(seed.derive("initiator"))?.build_initiator()?);
        let first = write_step(&mut initiator)?;
        Ok((Handshake { seed, initiator, first: Some(first.clone()) }, first))
    }

    pub fn receive(mut self, packet: &[u8]) -> Result<HandshakeStep, snow::Error> {
        match self.first.take() {
            Some(first) if first.as_slice() > packet => Ok(HandshakeStep::Waiting(self)),
            Some(_) => {
                let mut responder = builder(self.seed.derive("responder"))?.build_responder()?;
                responder.read_message(packet, &mut [])?;
                let reply = write_step(&mut responder)?;
                Ok(HandshakeStep::Open(Tunnel::new(responder)?, Some(reply)))
            }
            None => {
                self.initiator.read_message(packet, &mut [])?;
                Ok(HandshakeStep::Open(Tunnel::new(*self.initiator)?, None))
            }
        }
    }
}

pub struct Tunnel {
    state: TransportState,
    /// The handshake's hash, in hex. Someone in the middle would have two different ones.
    binding: String,
    incoming: Fragments,
}

/// A message in pieces, each of which starts with whether more follow.
pub fn fragments(message: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let count = message.len().div_ceil(FRAGMENT);
    let pieces = message.chunks(FRAGMENT).enumerate();
    pieces.map(move |(index, piece)| [&[u8::from(index + 1 < count)], piece].concat())
}

/// Those of a message so far.
#[derive(Default)]
pub struct Fragments(Vec<u8>);

impl Fragments {
    /// The message that this one completes.
    pub fn add(&mut self, fragment: &[u8]) -> Result<Option<Vec<u8>>, Violation> {
        let (&has_more, piece) = fragment.split_first().ok_or(Violation::Garbled)?;
        if self.0.len() + piece.len() > MAX_MESSAGE {
            self.0 = Vec::new();
            return Err(Violation::Oversized);
        }
        self.0.extend(piece);
        Ok((has_more == 0).then(|| std::mem::take(&mut self.0)))
    }
}

impl Tunnel {
    fn new(handshake: HandshakeState) -> Result<Tunnel, snow::Error> {
        let binding = handshake.get_handshake_hash().iter().map(|it| format!("{it:02x}")).collect();
        Ok(Tunnel {
            state: handshake.into_transport_mode()?,
            binding,
            incoming: Fragments::default(),
        })
    }

    /// The same at both ends, unless someone is in the middle.
    pub fn bind(&self, secret: Token, text: &str) -> Token {
        secret.derive(&format!("tunnel {text} {}", self.binding))
    }

    /// What this end sends to show that it knows the secret, in that role.
    pub fn own_proof(&self, secret: Token, role: &str) -> Token {
        self.proof(secret, role, self.state.is_initiator())
    }

    /// What the other end sends for the same.
    pub fn expected_proof(&self, secret: Token, role: &str) -> Token {
        self.proof(secret, role, !self.state.is_initiator())
    }

    fn proof(&self, secret: Token, role: &str, by_initiator: bool) -> Token {
        let end = if by_initiator { "initiator" } else { "responder" };
        self.bind(secret, &format!("{role} {end}"))
    }

    /// The packets that carry a message. Each starts with whether more follow.
    pub fn encrypt(&mut self, message: &[u8]) -> Vec<Vec<u8>> {
        let encrypt = |plain: Vec<u8>| {
            let mut packet = vec![0; plain.len() + TAG_BYTES];
            self.state.write_message(&plain, &mut packet).ok().map(|_| packet)
        };
        fragments(message).filter_map(encrypt).collect()
    }

    /// The message that this packet completes. One that the other end did not send is an error.
    pub fn decrypt(&mut self, packet: &[u8]) -> Result<Option<Vec<u8>>, Violation> {
        let mut plain = vec![0; packet.len()];
        let length = self.state.read_message(packet, &mut plain).map_err(|_| Violation::Garbled)?;
        self.incoming.add(&plain[..length])
    }
}
