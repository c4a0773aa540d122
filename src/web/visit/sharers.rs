//! Several players on one device. It is one of them at a time, and keeps the others in a cookie.
//!
//! A guest is kept by their token, so anyone at the device can become them. An account is signed
//! out when it is left, and only its id is kept, so it always takes its password.

use super::Visit;
use crate::game::{Face, PlayerId};
use crate::secret;
use crate::site::{Player, Tokens};
use crate::web::{Refusal, Result, cookies};

/// Each can have a face of their own.
const MOST_PLAYERS: usize = Face::COUNT as usize;
/// There is room to spare, since a guest's token may be all that they have.
const LONGEST_COOKIE: usize = 40;

pub struct Sharer {
    pub player: Player,
    /// What the cookie has for them.
    item: String,
}

impl Sharer {
    /// Only a guest's is kept.
    pub fn token(&self) -> Option<&str> {
        (!self.player.is_account).then_some(&self.item)
    }
}

impl Visit {
    fn sharers_items(&self) -> Vec<String> {
        cookies::first_items(&self.request, cookies::SHARERS, LONGEST_COOKIE)
    }

    pub fn is_shared_device(&self) -> bool {
        !self.is_for_keeping() && !self.sharers_items().is_empty()
    }

    fn add_sharer(&self, item: String) {
        let mut items = self.sharers_items();
        items.retain(|other| *other != item);
        items.insert(0, item);
        self.keep(cookies::SHARERS, items.join("."));
    }

    pub(super) fn remove_sharer(&self, item: &str) {
        let mut items = self.sharers_items();
        if items.extract_if(.., |other| other == item).count() > 0 {
            self.keep(cookies::SHARERS, items.join("."));
        }
    }

    /// The device's other players, the last to play first. Those who are no more are forgotten.
    pub async fn sharers(&self) -> Result<Vec<Sharer>> {
        let mut sharers: Vec<Sharer> = Vec::new();
        for item in self.guest_token().into_iter().chain(self.sharers_items()) {
            let player = if secret::is_token(&item) {
                self.site().bearer_of(&item).await?
            } else {
                let named = self.site().player(&PlayerId(item.clone())).await?;
                named.filter(|player| player.is_account)
            };
            if player.is_none() {
                self.remove_sharer(&item);
            }
            let is_another = |player: &Player| {
                let mut known = sharers.iter().map(|one| &one.player).chain(&self.player);
                known.all(|other| other.id != player.id)
            };
            sharers.extend(
                player
                    .filter(is_another)
                    .map(|player| Sharer { player, item }),
            );
        }
        Ok(sharers)
    }

    /// Leaves the device to nobody, with whoever had it among its other players.
    async fn step_aside(&mut self) -> Result<()> {
        let Some(player) = self.player.clone() else {
            return Ok(());
        };
        if player.is_account {
            let token = secret::hash(&self.cookie().unwrap_or_default());
            self.site().revoke(&player.id, Tokens::One(token)).await?;
            self.add_sharer(player.id.0);
            self.sign_out();
        }
        if let Some(token) = self.cookie().filter(|token| !token.is_empty()) {
            self.add_sharer(token);
        }
        self.set_cookie(String::new());
        self.player = None;
        Ok(())
    }

    /// For an account, the device is left to nobody until its password is given.
    pub async fn switch_to(&mut self, Sharer { player, item }: Sharer) -> Result<()> {
        self.step_aside().await?;
        if !player.is_account {
            self.remove_sharer(&item);
            self.set_cookie(item);
            self.player = Some(player);
        }
        Ok(())
    }

    /// A guest cannot be forgotten, only deleted, since they would be lost.
    pub fn forget_sharer(&self, sharer: &Sharer) {
        if sharer.player.is_account {
            self.remove_sharer(&sharer.item);
        }
    }

    /// The faces that nobody on this device has.
    pub fn free_faces(&self, sharers: &[Sharer]) -> Vec<Face> {
        let players = sharers.iter().map(|one| &one.player).chain(&self.player);
        let taken: Vec<Face> = players.map(Player::face).collect();
        Face::all().filter(|face| !taken.contains(face)).collect()
    }

    /// Hands the device to a new guest.
    pub async fn add_player(&mut self, sharers: &[Sharer]) -> Result<Player> {
        if sharers.len() + 1 >= MOST_PLAYERS {
            return Err(Refusal::DeviceFull {
                players: MOST_PLAYERS,
            }
            .into());
        }
        let (guest, token) = self.new_guest().await?;
        self.step_aside().await?;
        self.set_cookie(token);
        self.player = Some(guest.clone());
        Ok(guest)
    }
}
