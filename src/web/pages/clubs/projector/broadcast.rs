//! One task looks at a club for as long as anyone watches it, and all its viewers in one language
//! are sent the same messages.

use super::scene::Scene;
use crate::game::ClubId;
use crate::live::Topic;
use crate::live::connection::Outgoing;
use crate::protocol::{FeedMessage, LiveBoard};
use crate::site::Club;
use crate::web::{Result, Shared};
use crate::words::Language;
use actix_web::web::Data;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use tokio::sync::watch;

const LOOKS_EVERY: Duration = Duration::from_millis(400);

#[derive(Clone)]
pub struct Showing {
    pub club: Arc<Club>,
    /// The scene comes first.
    pub messages: Vec<Outgoing>,
}

type Channel = (ClubId, Language);
type Sender = watch::Sender<Option<Showing>>;

#[derive(Default)]
pub struct Projectors(Mutex<HashMap<Channel, Sender>>);

impl Projectors {
    fn channels(&self) -> MutexGuard<'_, HashMap<Channel, Sender>> {
        self.0.lock().expect("nothing panics under the lock")
    }

    /// Under the lock, so that nobody tunes in to a task that is ending.
    fn close_if_unwatched(&self, channel: &Channel, sender: &Sender) -> bool {
        let mut channels = self.channels();
        sender.receiver_count() == 0 && channels.remove(channel).is_some()
    }
}

pub fn tune_in(
    shared: &Data<Shared>,
    club: ClubId,
    language: Language,
) -> watch::Receiver<Option<Showing>> {
    let mut channels = shared.projectors.channels();
    let start = |channel: &Channel| {
        let sender = Sender::default();
        actix_web::rt::spawn(run(shared.clone(), channel.clone(), sender.clone()));
        sender
    };
    channels
        .entry((club, language))
        .or_insert_with_key(start)
        .subscribe()
}

/// If the club is gone or cannot be read, its viewers' sockets end.
async fn run(shared: Data<Shared>, channel: Channel, sender: Sender) {
    if keep_showing(&shared, &channel, &sender).await.is_err() {
        shared.projectors.channels().remove(&channel);
    }
}

async fn keep_showing(shared: &Shared, channel: &Channel, sender: &Sender) -> Result<()> {
    let (id, language) = channel;
    let site = &shared.site;
    let mut changes = site.games.changes.subscribe(Topic::Club(id.clone()));
    loop {
        changes.mark_unchanged();
        let club = Arc::new(site.any_club(id).await?);
        let tournament = site.current_tournament(id).await?;
        let mut drawn = None;
        loop {
            if shared.projectors.close_if_unwatched(channel, sender) {
                return Ok(());
            }
            let scene = Scene::new(shared, *language, &club, tournament.as_ref()).await?;
            let roster = scene.roster();
            drawn.take_if(|(drawn_for, _)| *drawn_for != roster);
            let draw = || {
                (
                    roster,
                    Outgoing::from(FeedMessage::Boards {
                        html: scene.to_string(),
                    }),
                )
            };
            let games = scene
                .games
                .iter()
                .map(|(_, game)| LiveBoard::from(game))
                .collect();
            let messages = vec![
                drawn.get_or_insert_with(draw).1.clone(),
                FeedMessage::Positions { games }.into(),
                FeedMessage::Readings {
                    seats: scene.readings(),
                }
                .into(),
            ];
            sender.send_replace(Some(Showing {
                club: club.clone(),
                messages,
            }));
            tokio::time::sleep(LOOKS_EVERY).await;
            if changes.has_changed().unwrap_or(true) {
                break;
            }
        }
    }
}
