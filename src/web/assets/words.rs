//! The messages that a page's scripts ask for, as a script of their own for each language.

use super::{Files, source};
use crate::web::packed::Packed;
use crate::words::Language;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

/// Each kind of page, or part of one that is loaded later, with the folders that its modules are in.
const PAGES: [(&str, &[&str]); 6] = [
    ("refusals", &["js/game/offline/refusals"]),
    ("review", &["js/game/review"]),
    (
        "game",
        &["js", "js/board", "js/table", "js/game", "js/game/offline"],
    ),
    ("site", &["js"]),
    ("learn", &["js", "js/board", "js/table", "js/learn"]),
    ("analysis", &["js/learn/analysis"]),
];

fn script(folders: &[&str], language: Language) -> Packed {
    let is_in = |name: &str| {
        let (folder, file) = name.rsplit_once('/').unwrap_or_default();
        file.ends_with(".js") && folders.contains(&folder)
    };
    let modules = Files::iter().filter(|name| is_in(name));
    let code: String = modules.map(|name| source(&name)).collect();
    let messages = serde_json::Value::from(language.messages_for(&code));
    Packed::new(
        "text/javascript",
        format!("Object.assign(window.words??={{}},{messages})").into(),
    )
}

/// The file `words/TAG/PAGE.js`, which is made when it is first asked for.
pub fn file(name: &str) -> Option<Arc<Packed>> {
    static MADE: LazyLock<Mutex<HashMap<String, Arc<Packed>>>> = LazyLock::new(Mutex::default);
    let (tag, page) = name
        .strip_prefix("words/")?
        .strip_suffix(".js")?
        .split_once('/')?;
    let language = Language::all().find(|language| language.tag() == tag)?;
    let (_, folders) = PAGES.iter().find(|(kind, _)| *kind == page)?;
    let mut made = MADE.lock().expect("nothing panics under the lock");
    let file = made
        .entry(name.into())
        .or_insert_with(|| Arc::new(script(folders, language)));
    Some(Arc::clone(file))
}
