//! One try at getting a certificate.

use super::papers::Papers;
use super::trouble::Trouble;
use super::{Https, resolver};
use crate::system_time;
use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Identifier, NewAccount, NewOrder, Order,
    OrderStatus, RetryPolicy,
};
use rcgen::{CertificateParams, CustomExtension, KeyPair};
use rustls::pki_types::PrivateKeyDer;
use std::time::Duration;

const POLLING: RetryPolicy = RetryPolicy::new().timeout(Duration::from_secs(120));

impl Https {
    pub(super) async fn order(&self, papers: &mut Papers) -> Result<(), Trouble> {
        let account = self.account(papers).await?;
        // It is noted first, so that no crash can lose count.
        papers.note_order(system_time::now());
        self.keep(papers).await?;
        let names = [Identifier::Dns(self.domain.clone())];
        let mut order = account.new_order(&NewOrder::new(&names)).await?;
        self.answer_challenge(&mut order).await?;
        let status = order.poll_ready(&POLLING).await;
        if !matches!(status, Ok(OrderStatus::Ready)) {
            return Err(why_refused(&mut order)
                .await
                .or(status.err())
                .map_or(Trouble::Unclear, Trouble::from));
        }
        let unfetched = |error| Trouble::Unfetched(Box::new(Trouble::from(error)));
        let key = order.finalize().await.map_err(unfetched)?;
        papers.chain = order.poll_certificate(&POLLING).await.map_err(unfetched)?;
        papers.key = key;
        self.present(papers);
        Ok(())
    }

    async fn account(&self, papers: &mut Papers) -> Result<Account, Trouble> {
        let builder = Account::builder()?;
        if let Some(Ok(known)) = papers.account.clone().map(serde_json::from_value) {
            return Ok(builder.from_credentials(known).await?);
        }
        let new = NewAccount {
            contact: &[],
            terms_of_service_agreed: true,
            only_return_existing: false,
        };
        let (account, credentials) = builder.create(&new, self.directory.clone(), None).await?;
        papers.account = serde_json::to_value(credentials).ok();
        Ok(account)
    }

    async fn answer_challenge(&self, order: &mut Order) -> Result<(), Trouble> {
        let mut authorizations = order.authorizations();
        let mut authorization = authorizations.next().await.ok_or(Trouble::Unclear)??;
        if authorization.status != AuthorizationStatus::Pending {
            return Ok(());
        }
        let mut challenge = authorization
            .challenge(ChallengeType::TlsAlpn01)
            .ok_or(Trouble::NoChallenge)?;
        let proof = challenge.key_authorization();
        let mut wanted = CertificateParams::new([self.domain.clone()])?;
        wanted.custom_extensions = vec![CustomExtension::new_acme_identifier(
            proof.digest().as_ref(),
        )];
        let key = KeyPair::generate()?;
        let certificate = wanted.self_signed(&key)?.der().clone();
        let answer = resolver::certified(
            vec![certificate],
            &PrivateKeyDer::Pkcs8(key.serialize_der().into()),
        )?;
        self.resolver.for_challenge.send_replace(Some(answer));
        Ok(challenge.set_ready().await?)
    }
}

/// What the authority found when it came to check.
async fn why_refused(order: &mut Order) -> Option<instant_acme::Error> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await?.ok()?;
    let challenges = &authorization.refresh().await.ok()?.challenges;
    let problem = challenges
        .iter()
        .find_map(|challenge| challenge.error.clone())?;
    Some(instant_acme::Error::Api(problem))
}
