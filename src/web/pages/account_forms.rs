//! What each of the account's forms does.

use super::{Result, Visit};
use crate::site::{Credentials, Player, Tokens};
use crate::web::Refusal;
use crate::web::limits::Use;
use crate::words::Sentence;
use crate::{secret, site};
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    SignUp,
    SignIn,
    Recover,
    SignOut,
    SignOutEverywhere,
    ChangePassword,
    NewCode,
    Adopt,
    LeaveGuest,
    NameSeen,
    AddToken,
    RevokeToken,
    Delete,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    pub name: String,
    /// Where the visitor was going.
    pub next: String,
    password: String,
    new_password: String,
    code: String,
    label: String,
    handle: String,
    /// `no` if whoever signs up is not the guest who has played in this browser.
    same_guest: String,
}

pub enum Notice {
    None,
    /// There is nothing to say, so the visitor goes on.
    Onward,
    /// Whether the games of the guest who was set aside are theirs.
    Question,
    /// The device is being handed to the account of this name.
    PasswordOf(String),
    Done(Sentence),
    /// What went wrong, and the name that was typed.
    Refused(Task, Sentence, String),
    RecoveryCode(String),
    Token(String),
}

pub async fn perform(visit: &mut Visit, task: Task, fields: &Fields) -> Result<Notice> {
    visit
        .shared
        .endpoint
        .limits
        .spend(Use::AccountForms, &visit.address())?;
    if visit.suspended.is_some() && matches!(task, Task::SignUp | Task::Adopt | Task::AddToken) {
        return Err(site::Refusal::Suspended.into());
    }
    match task {
        Task::SignUp => sign_up(visit, fields).await,
        Task::SignIn => sign_in(visit, fields).await,
        Task::Recover => recover(visit, fields).await,
        Task::SignOut => {
            sign_out(
                visit,
                Tokens::One(secret::hash(&visit.cookie().unwrap_or_default())),
            )
            .await
        }
        Task::SignOutEverywhere => sign_out(visit, Tokens::Browsers).await,
        Task::ChangePassword => change_password(visit, fields).await,
        Task::NewCode => new_code(visit, &fields.password).await,
        Task::Adopt => adopt(visit).await,
        Task::LeaveGuest => visit.leave_guest().await.map(|()| Notice::Onward),
        Task::NameSeen => {
            visit
                .site()
                .note_name_seen(&visit.known_player()?.id)
                .await?;
            Ok(Notice::Onward)
        }
        Task::AddToken => Ok(Notice::Token(
            visit
                .site()
                .add_api_token(&signed_in(visit)?.id, fields.label.trim())
                .await?,
        )),
        Task::RevokeToken => revoke_token(visit, &fields.handle).await,
        Task::Delete => delete(visit, &fields.password).await,
    }
}

fn signed_in(visit: &Visit) -> Result<&Player> {
    Ok(visit
        .player
        .as_ref()
        .filter(|player| player.is_account)
        .ok_or(Refusal::NotSignedIn)?)
}

fn own_name(visit: &Visit) -> Result<&str> {
    Ok(signed_in(visit)?.name.chosen().unwrap_or_default())
}

/// The quotas that a wrong password counts against. Strangers share none with the browsers that the
/// account has used.
async fn quotas(visit: &Visit, name: &str) -> Result<Vec<(Use, String)>> {
    let account = visit.site().credentials(name).await?;
    let id = &account.id;
    let address = visit.address();
    Ok(
        if visit.player_id().as_ref() == Some(id) || visit.is_known_to(&account) {
            vec![(Use::PasswordsByName, id.to_string())]
        } else {
            vec![
                (Use::PasswordsByName, format!("{id} {address}")),
                (Use::PasswordsByStrangers, id.to_string()),
                (Use::PasswordsByAddress, address),
            ]
        },
    )
}

/// Checks a password, unless there have been too many wrong ones. Only those count.
async fn verify(visit: &Visit, name: &str, password: &str) -> Result<Credentials> {
    let limits = &visit.shared.endpoint.limits;
    let quotas = quotas(visit, name).await?;
    let check = || {
        quotas
            .iter()
            .try_for_each(|(what, who)| limits.check_failures(*what, who))
    };
    check()?;
    let outcome = visit.site().verify(name, password).await;
    // Guesses that were sent together learn nothing once the first of them have used the quota up.
    check()?;
    if let Err(site::Error::Refused(site::Refusal::WrongPassword)) = outcome {
        quotas
            .iter()
            .for_each(|(what, who)| limits.count_failure(*what, who));
    }
    Ok(outcome?)
}

/// Makes sure that whoever is at a signed-in browser knows its password.
pub async fn verify_own(visit: &Visit, password: &str) -> Result<Credentials> {
    verify(visit, own_name(visit)?, password).await
}

async fn sign_up(visit: &mut Visit, fields: &Fields) -> Result<Notice> {
    if signed_in(visit).is_ok() {
        return Err(site::Refusal::HasAccount.into());
    }
    let is_same_guest = fields.same_guest != "no";
    let guest = visit.player.as_ref().filter(|_| is_same_guest);
    let application = visit
        .site()
        .check_application(guest, &fields.name, &fields.password)
        .await?;
    if !is_same_guest {
        let (account, _) = visit.new_guest().await?;
        let code = visit.site().sign_up(&account.id, application).await?;
        visit
            .sign_in(&visit.site().credentials(&fields.name).await?)
            .await?;
        visit.leave_guest().await?;
        return Ok(Notice::RecoveryCode(code));
    }
    let guest = visit.player_or_guest().await?;
    let code = visit.site().sign_up(&guest.id, application).await?;
    visit.player = visit.site().player(&guest.id).await?;
    visit.become_known_to(&visit.site().credentials(&fields.name).await?);
    Ok(Notice::RecoveryCode(code))
}

async fn sign_in(visit: &mut Visit, fields: &Fields) -> Result<Notice> {
    let account = verify(visit, &fields.name, &fields.password).await?;
    visit.sign_in(&account).await?;
    let guest = visit.guest_set_aside().await?;
    Ok(if guest.is_some_and(|guest| !visit.has_left(&guest)) {
        Notice::Question
    } else {
        Notice::Onward
    })
}

/// A code is too long to be guessed, so wrong passwords never stand in its way.
async fn recover(visit: &mut Visit, fields: &Fields) -> Result<Notice> {
    let code = visit
        .site()
        .recover(&fields.name, &fields.code, &fields.new_password)
        .await?;
    visit
        .sign_in(&visit.site().credentials(&fields.name).await?)
        .await?;
    Ok(Notice::RecoveryCode(code))
}

async fn sign_out(visit: &mut Visit, tokens: Tokens) -> Result<Notice> {
    visit.site().revoke(&signed_in(visit)?.id, tokens).await?;
    visit.sign_out();
    Ok(Notice::Onward)
}

async fn change_password(visit: &mut Visit, fields: &Fields) -> Result<Notice> {
    let account = verify_own(visit, &fields.password).await?;
    visit
        .site()
        .change_password(&account, &fields.new_password)
        .await?;
    visit
        .sign_in(&visit.site().credentials(own_name(visit)?).await?)
        .await?;
    Ok(Notice::Done(visit.language.t("account-password-changed")))
}

async fn new_code(visit: &Visit, password: &str) -> Result<Notice> {
    Ok(Notice::RecoveryCode(
        visit
            .site()
            .new_recovery_code(&verify_own(visit, password).await?)
            .await?,
    ))
}

/// A guest who is still playing against the account stays in the browser, to finish that game.
async fn adopt(visit: &Visit) -> Result<Notice> {
    if let Some(guest) = visit.guest_set_aside().await? {
        visit.site().adopt(&guest.id, &signed_in(visit)?.id).await?;
        if !visit.site().has_unfinished_games(&guest.id).await? {
            visit.forget_guest();
        }
    }
    Ok(Notice::Onward)
}

async fn revoke_token(visit: &Visit, handle: &str) -> Result<Notice> {
    let hash = hex::decode(handle).unwrap_or_default();
    visit
        .site()
        .revoke(&signed_in(visit)?.id, Tokens::One(hash))
        .await?;
    Ok(Notice::Done(visit.language.t("account-token-revoked")))
}

/// A guest has no password to give.
async fn delete(visit: &mut Visit, password: &str) -> Result<Notice> {
    let player = visit.player.clone().ok_or(Refusal::NotSignedIn)?;
    if player.is_account {
        verify_own(visit, password).await?;
    }
    visit.site().delete_player(&player.id).await?;
    visit.sign_out();
    Ok(Notice::Done(if player.is_account {
        visit.language.t("account-deleted")
    } else {
        visit.language.t("guest-deleted")
    }))
}
