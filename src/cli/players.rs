//! `sternhalma players`: the operator's commands.

use crate::record::date;
use crate::site::{Operator, Player};
use crate::words::Language;
use std::error::Error;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the names and the studies that are reported, and not yet dealt with
    Reported,
    /// Show a player, their nicknames and their reports
    Show(Who),
    /// Give a player a new name, which also replaces their nicknames in every game
    Rename {
        #[command(flatten)]
        who: Who,
        name: String,
    },
    /// Stop a player from doing anything but watch, and hide them from every list
    Suspend(Who),
    /// End a suspension, or close the reports on someone who has done no wrong
    Restore(Who),
    /// Delete a player for good. They resign their games, which their opponents keep without the
    /// name. The rest are deleted
    Remove(Who),
    /// Take the owner's page away from a player
    Disown(Who),
    /// Delete one of a player's studies for good
    RemoveStudy {
        /// The id at the end of the study's address
        id: String,
    },
}

#[derive(clap::Args)]
pub struct Who {
    /// The id at the end of the player's page's address, or an account's name
    who: String,
}

impl Who {
    async fn find(&self, operator: &Operator) -> Result<Player> {
        let missing = || format!("no player has the id or the account's name {:?}", self.who);
        Ok(operator.find(&self.who).await?.ok_or_else(missing)?)
    }
}

fn called(player: &Player) -> String {
    format!(
        "{} ({})",
        Language::ENGLISH.tell(&player.label()),
        player.id
    )
}

pub async fn run(operator: &Operator, command: Command) -> Result {
    match command {
        Command::Reported => list_reported(operator).await?,
        Command::Show(who) => show(operator, &who.find(operator).await?).await?,
        Command::Rename { who, name } => {
            let player = who.find(operator).await?;
            let name = operator.rename(&player.id, &name).await?;
            println!("renamed {} to {name}", called(&player));
        }
        Command::Suspend(who) => {
            let player = who.find(operator).await?;
            operator.set_suspension(&player.id, true).await?;
            println!("suspended {}", called(&player));
        }
        Command::Restore(who) => {
            let player = who.find(operator).await?;
            operator.set_suspension(&player.id, false).await?;
            println!("restored {}", called(&player));
        }
        Command::Disown(who) => {
            let player = who.find(operator).await?;
            match operator.remove_owner(&player.id).await? {
                true => println!("{} is no longer an owner", called(&player)),
                false => return Err(format!("{} is no owner", called(&player)).into()),
            }
        }
        Command::RemoveStudy { id } => match operator.remove_study(&id).await? {
            true => println!("removed the study {id}"),
            false => return Err(format!("no study has the id {id:?}").into()),
        },
        Command::Remove(who) => {
            let player = who.find(operator).await?;
            operator.remove(&player.id).await?;
            println!("removed {}", called(&player));
        }
    }
    Ok(())
}

async fn list_reported(operator: &Operator) -> Result {
    let reported = operator.reported().await?;
    let studies = operator.reported_studies().await?;
    if reported.is_empty() && studies.is_empty() {
        println!("no report is open");
    }
    for (player, reports) in reported {
        println!("{reports:4}  {}", called(&player));
    }
    for (id, owner, reports) in studies {
        println!("{reports:4}  the study /study/{id}, by {owner}");
    }
    Ok(())
}

async fn show(operator: &Operator, player: &Player) -> Result {
    println!("{}", called(player));
    println!(
        "{} since {}",
        if player.is_account {
            "an account"
        } else {
            "a guest"
        },
        date(player.created_at)
    );
    if player.is_suspended {
        println!("suspended");
    }
    let file = operator.file_of(&player.id).await?;
    println!("unfinished games: {}", file.unfinished_games);
    println!("nicknames in games: {:?}", file.nicknames);
    println!("reports: {}", file.reports.len());
    for report in file.reports {
        let state = if report.is_open { "open" } else { "closed" };
        println!(
            "  {}  {state:6}  {:?}, by {}",
            date(report.at),
            report.name,
            report.reporter
        );
    }
    Ok(())
}
