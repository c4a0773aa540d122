//! A refusal from any module, kept as facts until the language of its reader is known.

use super::{Fact, Language};
use serde::Serialize;
use serde_json::Value;
use std::fmt;

#[derive(Clone, Debug, Serialize)]
pub struct Cause(Value);

impl Cause {
    /// `refusal` has to serialise with its name as `cause`.
    pub fn of(refusal: &impl Serialize) -> Self {
        Self(serde_json::to_value(refusal).expect("a refusal is plain data"))
    }

    pub fn name(&self) -> &str {
        self.0[Self::TAG].as_str().unwrap_or_default()
    }
}

impl Fact for Cause {
    const FAMILY: &'static str = "refusal";
    const TAG: &'static str = "cause";
}

/// In English, for the operator.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Language::ENGLISH.tell(self).fmt(f)
    }
}
