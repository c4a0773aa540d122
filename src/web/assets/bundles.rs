//! Joins the modules that a script imports into one file, so that a page makes few requests.
//!
//! Each module becomes a function that runs once and returns its exports. So modules may not import
//! each other in a circle, or change what they have exported. A script that one of them loads later
//! is looked for beside the bundle.

use super::source;
use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

const SITE: &str = "js/site.js";
const GAME: &str = "js/game/main.js";

/// Each script that is loaded by its own name, with those that its page has loaded before it. It
/// takes their modules from them, so that they share their state.
pub const BUNDLES: [(&str, &[&str]); 20] = [
    (SITE, &[]),
    (GAME, &[SITE]),
    ("js/game/embed.js", &[]),
    ("js/game/review/review.js", &[SITE, GAME]),
    ("js/learn/analysis/main.js", &[SITE]),
    ("js/learn/exercise.js", &[SITE]),
    ("js/pages/chooser.js", &[SITE]),
    ("js/pages/club.js", &[SITE]),
    ("js/pages/follow.js", &[SITE]),
    ("js/pages/history.js", &[SITE]),
    ("js/pages/home.js", &[SITE]),
    ("js/pages/house_rules.js", &[SITE]),
    ("js/pages/import.js", &[SITE]),
    ("js/pages/invited.js", &[SITE]),
    ("js/pages/kept.js", &[SITE]),
    ("js/pages/projector.js", &[SITE]),
    ("js/pages/sharing.js", &[SITE]),
    ("js/pages/table.js", &[SITE]),
    ("js/pages/watch.js", &[SITE]),
    ("js/push/subscription.js", &[SITE]),
];

static IMPORT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?m)^import (?:(?<names>\{[^}]*\}) from )?"(?<path>[^"]+)";"#));
static EXPORT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^export (?<start>(?:async )?(?:function|const) (?<name>\w+))"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is sound")
}

/// The module that `path` leads to from the module `from`.
fn resolve(from: &str, path: &str) -> String {
    let base = url::Url::parse(&format!("module:/{from}"));
    let address = base.and_then(|base| base.join(path));
    address.expect("an import has a path").path()[1..].to_owned()
}

/// Adds what `module` imports, and then the module itself, which is the order that they run in.
fn add_in_order(module: &str, importers: &[&str], order: &mut Vec<String>) {
    assert!(
        !importers.contains(&module),
        "{module} imports itself through {importers:?}"
    );
    if order.iter().any(|added| added == module) {
        return;
    }
    let importers = [importers, &[module]].concat();
    for import in IMPORT.captures_iter(&source(module)) {
        add_in_order(&resolve(module, &import["path"]), &importers, order);
    }
    order.push(module.to_owned());
}

/// Every module that a script needs, ending with the script itself.
fn modules_of(script: &str) -> Vec<String> {
    let mut order = Vec::new();
    add_in_order(script, &[], &mut order);
    order
}

/// The variable that has a module's exports.
fn variable(module: &str) -> String {
    module.trim_end_matches(".js").replace('/', "$")
}

/// A module's code, with its imports read from those variables.
fn linked(module: &str) -> String {
    let link = |import: &Captures| {
        let Some(names) = import.name("names") else {
            return String::new();
        };
        let names = names.as_str().replace(" as ", ": ");
        let exports = variable(&resolve(module, &import["path"]));
        format!("const {names} = {exports};")
    };
    IMPORT.replace_all(&source(module), link).into_owned()
}

fn wrapped(module: &str) -> String {
    let code = linked(module);
    let exports = EXPORT.captures_iter(&code);
    let names: Vec<_> = exports.map(|export| export["name"].to_owned()).collect();
    format!(
        "export const {} = (() => {{\n{}\nreturn {{ {} }};\n}})();\n",
        variable(module),
        EXPORT.replace_all(&code, "$start"),
        names.join(", ")
    )
}

pub fn bundle(script: &str, loaded_before: &[&str]) -> String {
    let mut code = String::new();
    let mut own = modules_of(script);
    own.pop();
    let to_root = "../".repeat(script.matches('/').count());
    for earlier in loaded_before {
        let theirs = modules_of(earlier);
        let shared = own.extract_if(.., |module| theirs.contains(module));
        let names: Vec<_> = shared.map(|module| variable(&module)).collect();
        code += &format!(
            "import {{ {} }} from \"{to_root}{earlier}\";\n",
            names.join(", ")
        );
    }
    code.extend(own.iter().map(|module| wrapped(module)));
    code + &linked(script)
}
