//! `sternhalma backup` and `sternhalma restore`.

use crate::site::Operator;
use std::error::Error;
use std::path::{Path, PathBuf};

pub async fn back_up(database: &Path, file: &Path) -> Result<(), Box<dyn Error>> {
    let (from, to) = (database.display(), file.display());
    Operator::back_up(database, file)
        .await
        .map_err(|cause| format!("can't copy the database {from} to {to}: {cause}"))?;
    println!("copied {from} to {to}");
    Ok(())
}

pub async fn restore(database: &Path, backup: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    let Some(backup) = backup else {
        return Err(list(database).into());
    };
    let (from, to) = (backup.display(), database.display());
    let replaced = Operator::restore(database, &backup)
        .await
        .map_err(|cause| format!("can't restore {from} to {to}, so nothing is changed: {cause}"))?;
    println!("restored {from} to {to}");
    if let Some(replaced) = replaced {
        println!(
            "the database that it replaced is kept as {}",
            replaced.display()
        );
    }
    Ok(())
}

fn list(database: &Path) -> String {
    let backups = Operator::backups(database);
    if backups.is_empty() {
        return format!(
            "name the backup to put back; {} has none beside it",
            database.display()
        );
    }
    let lines = backups.iter().map(|path| format!("\n  {}", path.display()));
    format!(
        "name the backup to put back; these are the newest first:{}",
        lines.collect::<String>()
    )
}
