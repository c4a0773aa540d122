//! Values that nobody can guess.

use crate::game::GameId;
use sha2::{Digest, Sha256};

/// Letters and digits that are not mistaken for each other when read aloud or copied by hand.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

const CAPITALS_END: usize = 32;
const ID_LENGTH: usize = 12;
const TOKEN_LENGTH: usize = 40;

/// A little under six bits of chance in each character.
pub fn text(length: usize) -> String {
    drawn_from(ALPHABET, length)
}

/// Eight digits and capitals, to be read off a screen and typed.
pub fn short_code() -> String {
    drawn_from(&ALPHABET[..CAPITALS_END], 8)
}

fn drawn_from(alphabet: &[u8], length: usize) -> String {
    let character = |_| {
        let number = getrandom::u32().expect("the system has a source of randomness");
        char::from(alphabet[number as usize % alphabet.len()])
    };
    (0..length).map(character).collect()
}

pub fn game_id() -> GameId {
    GameId(text(ID_LENGTH))
}

/// Always the same id for the same `secret`.
pub fn game_id_from(secret: &str) -> GameId {
    let character = |byte: &u8| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]);
    GameId(hash(secret)[..ID_LENGTH].iter().map(character).collect())
}

/// Whether some site or device could have made it.
pub fn is_game_id(id: &GameId) -> bool {
    id.0.len() == ID_LENGTH && id.0.bytes().all(|byte| ALPHABET.contains(&byte))
}

pub fn id<Id: From<String>>() -> Id {
    text(ID_LENGTH).into()
}

pub fn token() -> String {
    text(TOKEN_LENGTH)
}

/// Whether some site could have made it.
pub fn is_token(text: &str) -> bool {
    text.len() == TOKEN_LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte))
}

/// What is stored in place of a token. Tokens are long and random, so a fast hash is enough.
pub fn hash(token: &str) -> Vec<u8> {
    Sha256::digest(token).to_vec()
}
