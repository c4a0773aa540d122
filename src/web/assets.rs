//! The files of `static/`, from inside the binary.
//!
//! Pages link to them under a folder named for the hash of them all. So they can be cached for
//! ever, and an upgrade cannot leave one stale.

mod bundles;
mod words;

use super::Refusal;
use super::packed::Packed;
use super::{Result, get};
use crate::words::Language;
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use std::sync::LazyLock;

/// `css/one+two.css` is both sheets, which weigh less together than apart. Only these are served, so
/// that no visitor can have the server compress one after another.
const JOINED_SHEETS: [&str; 15] = [
    "overlays+game+solo+frame+house-rules",
    "pages+club+hero+house-rules",
    "pages+club+projector",
    "pages+course",
    "pages+hero+house-rules",
    "pages+hero+home+ladder+house-rules",
    "pages+owner",
    "pages+player",
    "pages+prose",
    "pages+table-form+house-rules",
    "pages+watch",
    "pages+who",
    "replay+embed",
    "seats+moves+overlays+replay+game+result+frame",
    "tokens+base+controls+boards+board",
];

/// How a file is cached whose address changes whenever it does.
pub const FOR_GOOD: &str = "public, max-age=31536000, immutable";

#[derive(rust_embed::Embed)]
#[folder = "static"]
struct Files;

pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hash = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
    Files::iter()
        .filter_map(|name| Files::get(&name))
        .for_each(|file| hash.update(file.metadata.sha256_hash()));
    Language::file_hashes().for_each(|file| hash.update(file));
    hex::encode(&hash.finalize()[..6])
});

fn source(name: &str) -> String {
    let file = Files::get(name).unwrap_or_else(|| panic!("static/{name} is missing"));
    String::from_utf8_lossy(&file.data).into_owned()
}

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/static/{version}/{name:.*}", file))
        .service(get("/version", || async { VERSION.as_str() }))
        // A service worker has only the pages below its own address.
        .service(get("/worker.js", |request| {
            named(request, "offline/worker.js", "no-cache")
        }));
}

/// A page that was open during an upgrade asks in its own version's folder. What it gets there must
/// not be kept.
async fn file(request: HttpRequest, path: web::Path<(String, String)>) -> Result<HttpResponse> {
    let (version, name) = path.into_inner();
    let caching = if version == *VERSION {
        FOR_GOOD
    } else {
        "no-cache"
    };
    named(request, &name, caching).await
}

fn script(code: &str) -> Packed {
    let code = minifier::js::minify(code).expect("the script is sound");
    Packed::new("text/javascript", code.to_string().into())
}

/// Scripts go out minified, and those in `js/` only as part of a bundle. Styles go out as they are
/// written: minifying them would save 2 KiB, and this minifier breaks sums such as `(100% + 4px)`.
static SERVED: LazyLock<HashMap<String, Packed>> = LazyLock::new(|| {
    let mut served = HashMap::new();
    for name in Files::iter().filter(|name| !name.starts_with("js/")) {
        let file = Files::get(&name).expect("it has just been listed");
        let packed = if name.ends_with(".js") {
            script(&source(&name))
        } else if name.ends_with(".wasm") {
            Packed::large("application/wasm", move || file.data.to_vec())
        } else {
            Packed::new(file.metadata.mimetype(), file.data.to_vec())
        };
        served.insert(name.into_owned(), packed);
    }
    for (name, loaded_before) in bundles::BUNDLES {
        served.insert(name.into(), script(&bundles::bundle(name, loaded_before)));
    }
    for names in JOINED_SHEETS {
        let part = |name| source(&format!("css/{name}.css"));
        let joined: String = names.split('+').map(part).collect();
        served.insert(
            format!("css/{names}.css"),
            Packed::new("text/css", joined.into()),
        );
    }
    served
});

/// Makes the bundles, so that no visitor waits for that.
pub fn prepare() {
    LazyLock::force(&SERVED);
}

async fn named(request: HttpRequest, name: &str, caching: &'static str) -> Result<HttpResponse> {
    let words = words::file(name);
    let file = words
        .as_deref()
        .or(SERVED.get(name))
        .ok_or(Refusal::NoSuchFile)?;
    Ok(file.response(&request, caching).await)
}

#[cfg(test)]
mod tests {
    use super::*;
    use regex_lite::Regex;
    use std::collections::BTreeSet;

    #[test]
    fn the_joined_sheets_are_those_that_the_templates_link_to() {
        let link = Regex::new(r#"sheet\("([^"]*\+[^"]*)"\)"#).unwrap();
        let templates = crate::words::check::sources("templates");
        let linked: BTreeSet<&str> = templates
            .iter()
            .flat_map(|(_, text)| link.captures_iter(text))
            .map(|found| found.get(1).unwrap().as_str())
            .collect();
        assert_eq!(linked, BTreeSet::from(JOINED_SHEETS));
    }
}
