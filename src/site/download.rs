//! All of a player's games and studies, as one file of records.

use super::Site;
use crate::game::{GameId, PlayerId};
use crate::record;
use crate::store::{Result, Store};
use futures_util::{Stream, StreamExt, stream};

const RECORDS_AT_ONCE: usize = 20;

async fn records(store: Store, ids: Vec<GameId>) -> Result<String> {
    let mut text = String::new();
    for id in &ids {
        text.extend(
            store
                .game(id)
                .await?
                .map(|game| record::write(&game) + "\n"),
        );
    }
    Ok(text)
}

async fn study_record(store: Store, id: String) -> Result<String> {
    let study = store.study(&id).await?;
    Ok(study.map(|study| study.record).unwrap_or_default() + "\n")
}

impl Site {
    /// The file's text, a few games at a time.
    pub async fn download(
        &self,
        player: &PlayerId,
    ) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let store = self.store.clone();
        let ids = stream::iter(store.all_ids(player).await?);
        let studies = stream::iter(store.studies(player).await?);
        let same_store = store.clone();
        let studies = studies.then(move |study| study_record(same_store.clone(), study.id));
        let games = ids
            .chunks(RECORDS_AT_ONCE)
            .then(move |ids| records(store.clone(), ids));
        Ok(games.chain(studies))
    }
}
