//! The fields by which a request chooses a variant.

use crate::game::{BadSetup, setup};
use crate::rules::Variant;
use serde_json::{Map, Value};

/// All of a request's fields that it has no other use for.
#[derive(serde::Deserialize)]
pub struct VariantFields(Map<String, Value>);

impl VariantFields {
    pub fn variant(&self) -> Result<Variant, BadSetup> {
        setup::variant(|name| match self.0.get(name)? {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            other => Some(other.to_string()),
        })
    }
}
