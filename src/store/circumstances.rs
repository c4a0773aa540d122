//! Reading the blocks, suspensions and look-alike names at a table.

use super::{Error, Result, lookalikes};
use crate::game::{Circumstances, Consequence, Game, PlayerId, Table};
use crate::skeleton::skeletons;
use sqlx::SqliteConnection;

pub(super) async fn read(db: &mut SqliteConnection, table: &Table) -> Result<Circumstances> {
    let players: Vec<_> = table
        .holders
        .iter()
        .filter_map(|holder| holder.player())
        .collect();
    let select = sqlx::query_as(
        "WITH seated (player) AS (SELECT value FROM json_each(?))
         SELECT player, blocked FROM blocks WHERE player IN seated AND blocked IN seated
         UNION ALL SELECT player, NULL FROM suspensions WHERE player IN seated",
    );
    let rows: Vec<(String, Option<String>)> = select
        .bind(serde_json::json!(players).to_string())
        .fetch_all(&mut *db)
        .await?;
    let mut circumstances = Circumstances {
        namesakes: namesakes(db, table).await?,
        ..Circumstances::default()
    };
    for (player, blocked) in rows {
        match blocked {
            Some(blocked) => circumstances
                .blocks
                .push((PlayerId(player), PlayerId(blocked))),
            None => circumstances.suspended.push(PlayerId(player)),
        }
    }
    Ok(circumstances)
}

pub(super) async fn namesakes(
    db: &mut SqliteConnection,
    table: &Table,
) -> Result<Vec<(PlayerId, String)>> {
    let mut namesakes = Vec::new();
    // Everyone there knows that these are a club's names, and no account's.
    if table.settings.origin.is_in_club() {
        return Ok(namesakes);
    }
    for (holder, look) in table.holders.iter().zip(&table.looks) {
        if let Some((player, nickname)) = holder.player().zip(look.nickname.as_ref())
            && lookalikes::is_anothers(db, player, &skeletons(nickname)).await?
        {
            namesakes.push((player.clone(), nickname.clone()));
        }
    }
    Ok(namesakes)
}

/// Brings a game's up to date. A seat or a rematch that was granted without knowing of one has to
/// be decided again.
pub(super) async fn renew(
    db: &mut SqliteConnection,
    game: &mut Game,
    consequences: &[Consequence],
) -> Result<()> {
    let current = read(db, &game.table).await?;
    let known = &game.table.circumstances;
    let is_newly_suspended = current.suspended.len() > known.suspended.len();
    let is_overtaken = |consequence: &Consequence| match *consequence {
        Consequence::SeatChanged(seat) => {
            is_newly_suspended && game.holder(seat).player().is_some() && game.players().len() > 1
        }
        Consequence::RematchAgreed(_) => {
            is_newly_suspended || current.blocks.len() > known.blocks.len()
        }
        _ => false,
    };
    if consequences.iter().any(is_overtaken) {
        return Err(Error::overtaken());
    }
    game.table_mut().circumstances = current;
    Ok(())
}
