//! What a player tells the watchers, and how it is signed and encrypted.

use ed25519_dalek::{SIGNATURE_LENGTH, Signature, Signer, SigningKey};
use serde::{Deserialize, Serialize};

use crate::WatchKey;
use crate::json::to_text;
use crate::sealed::{decrypt, encrypt, padded};
use crate::shared_study::{MovePath, RecordUpdate, StudyVersion};
use crate::tunnel::{Fragments, fragments};
use crate::{Nickname, Seat, Token, Violation};
use janggi_rules::{Ending, Game, RuleSet, Side};
use janggi_table::{Handicap, Table};

/// All that a watcher sees, but for a review's record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    /// Whose view it is.
    pub seat: Option<Seat>,
    /// How many of the room's actions that player knows of.
    #[serde(rename = "deeds")]
    pub actions: usize,
    /// Which of the room's games, counted from 0.
    pub number: usize,
    /// Absent while it is being set up, and in a room for a study.
    pub game: Option<GameForm>,
    /// Cho's and Han's.
    pub names: [Nickname; 2],
    pub wins: [usize; 2],
    #[serde(rename = "review")]
    pub shared_study: Option<StudyForm>,
    /// The players have ended the link.
    pub closed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyForm {
    pub study: StudyVersion,
    pub progress: u64,
    pub place: MovePath,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameForm {
    rules: RuleSet,
    start: String,
    moves: MovePath,
    proposer: Option<Side>,
    resigned: Option<Side>,
    agreed: bool,
}

impl GameForm {
    pub fn new(table: &Table) -> GameForm {
        let game = table.game();
        let ended_by = |reason| game.outcome().filter(|outcome| outcome.reason == reason);
        GameForm {
            rules: game.rules(),
            start: game.positions()[0].to_string(),
            moves: MovePath(game.moves().to_vec()),
            proposer: table.proposer(),
            resigned: ended_by(Ending::Resignation).and_then(|it| it.winner).map(Side::opponent),
            agreed: ended_by(Ending::Agreement).is_some(),
        }
    }

    /// `None` unless the rules allow all of it.
    pub fn table(&self) -> Option<Table> {
        let mut game = Game::new(self.rules, self.start.parse().ok()?);
        self.moves.0.iter().try_for_each(|&mv| game.play(mv).map(drop)).ok()?;
        if let Some(side) = self.resigned {
            game.resign(side).ok()?;
        } else if self.agreed {
            game.agree().ok()?;
        }
        Some(Table::resumed(game, Handicap::default(), self.proposer))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpectatorUpdate {
    /// Names one socket of one player. Each update to all watchers has the next `serial`.
    pub run: Token,
    pub serial: u64,
    /// Whether it needs no earlier one.
    pub whole: bool,
    pub scene: Snapshot,
    /// Of the review's record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content: Option<RecordUpdate>,
}

/// The packets that carry an update's text. Each starts with whether it is the first.
pub fn encrypt_text(text: &str, key: &WatchKey, signer: &SigningKey) -> Vec<Vec<u8>> {
    let (text, secret) = (padded(text), key.secret());
    let signed = [&signer.sign(text.as_bytes()).to_bytes()[..], text.as_bytes()].concat();
    let nonce = secret.key(&format!("bulletin nonce {text}"));
    let whole = encrypt(&signed, secret.key("bulletin key"), nonce);
    fragments(&whole)
        .enumerate()
        .map(|(index, it)| [vec![u8::from(index == 0)], it].concat())
        .collect()
}

impl SpectatorUpdate {
    pub fn encrypt(&self, key: &WatchKey, signer: &SigningKey) -> Vec<Vec<u8>> {
        encrypt_text(&to_text(self), key, signer)
    }

    /// The update that this packet completes. One that no player signed is an error.
    pub fn decrypt(
        packet: &[u8],
        earlier: &mut Option<Fragments>,
        key: &WatchKey,
    ) -> Result<Option<SpectatorUpdate>, Violation> {
        let (&is_first, fragment) = packet.split_first().ok_or(Violation::Garbled)?;
        if is_first == 1 {
            *earlier = Some(Fragments::default());
        }
        let Some(earlier) = earlier else { return Ok(None) };
        let Some(bytes) = earlier.add(fragment)? else { return Ok(None) };
        let read = || {
            let signed = decrypt(&bytes, key.secret().key("bulletin key"))?;
            let (signature, text) = signed.split_first_chunk::<SIGNATURE_LENGTH>()?;
            key.verifier()?.verify_strict(text, &Signature::from_bytes(signature)).ok()?;
            serde_json::from_slice(text).ok()
        };
        read().map(Some).ok_or(Violation::Garbled)
    }
}
