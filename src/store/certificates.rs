//! What the server has from a certificate authority.

use super::{Result, Store};

impl Store {
    pub async fn papers(&self, domain: &str, directory: &str) -> Result<Option<String>> {
        let select = sqlx::query_scalar(
            "SELECT papers FROM certificates WHERE domain = ? AND directory = ?",
        );
        Ok(select
            .bind(domain)
            .bind(directory)
            .fetch_optional(&self.readers)
            .await?)
    }

    pub async fn keep_papers(&self, domain: &str, directory: &str, papers: &str) -> Result<()> {
        let replace = sqlx::query("REPLACE INTO certificates VALUES (?, ?, ?)");
        replace
            .bind(domain)
            .bind(directory)
            .bind(papers)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}
