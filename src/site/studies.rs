//! Saved studies. Anyone with its link can read one, and only its owner can change it.

use super::{Refusal, Result, Site};
use crate::game::PlayerId;
use crate::record::{self, Study};
use crate::secret;
use crate::store::{StoredStudy, StudyEntry};
use crate::system_time::now;

const MOST_STUDIES: u32 = 200;
const ID_LENGTH: usize = 10;

fn stored(id: String, player: &PlayerId, study: &Study) -> StoredStudy {
    StoredStudy {
        id,
        player: player.clone(),
        title: study.title().to_owned(),
        record: record::write_study(study),
    }
}

impl Site {
    /// Returns its id.
    pub async fn add_study(&self, player: &PlayerId, study: &Study) -> Result<String> {
        let study = stored(secret::text(ID_LENGTH), player, study);
        if !self.store.add_study(&study, now(), MOST_STUDIES).await? {
            return Err(Refusal::TooManyStudies {
                studies: MOST_STUDIES,
            }
            .into());
        }
        Ok(study.id)
    }

    /// Those of someone who is suspended are hidden.
    pub async fn study(&self, id: &str) -> Result<StoredStudy> {
        let study = self.store.study(id).await?.ok_or(Refusal::NoSuchStudy)?;
        match self.store.player(&study.player).await? {
            Some(owner) if !owner.is_suspended => Ok(study),
            _ => Err(Refusal::NoSuchStudy.into()),
        }
    }

    pub async fn studies(&self, player: &PlayerId) -> Result<Vec<StudyEntry>> {
        Ok(self.store.studies(player).await?)
    }

    async fn check_author(&self, player: &PlayerId, id: &str) -> Result<()> {
        if self.study(id).await?.player != *player {
            return Err(Refusal::NotOwnStudy.into());
        }
        Ok(())
    }

    pub async fn change_study(&self, player: &PlayerId, id: &str, study: &Study) -> Result<()> {
        self.check_author(player, id).await?;
        Ok(self
            .store
            .change_study(&stored(id.into(), player, study), now())
            .await?)
    }

    pub async fn delete_study(&self, player: &PlayerId, id: &str) -> Result<()> {
        self.check_author(player, id).await?;
        self.store.delete_study(id).await?;
        Ok(())
    }

    pub async fn report_study(&self, reporter: &PlayerId, id: &str) -> Result<()> {
        let study = self.study(id).await?;
        self.store.report_study(reporter, id).await?;
        tracing::warn!(player = %study.player, "a study was reported");
        Ok(())
    }

    pub async fn has_reported_study(&self, reporter: &PlayerId, id: &str) -> Result<bool> {
        Ok(self.store.has_reported_study(reporter, id).await?)
    }
}
