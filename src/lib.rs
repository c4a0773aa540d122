//! Chinese Checkers in the browser: a server, a strong engine and the rules, in one binary.
//!
//! The library offers the [`rules`], for authors of bots, and `run`, which is the whole
//! `sternhalma` command. `run` needs the default feature `server`. Without it there is no web
//! server, runtime or database to build.

// Only the server calls most of the core.
#![cfg_attr(not(feature = "server"), allow(dead_code, unused_imports))]

// The core. Each module uses only those before it.
pub mod rules;

mod rating;

mod game;

mod forms;
mod record;

mod engine;

mod learn;
mod review;

mod pairing;

mod protocol;

#[allow(dead_code, reason = "only the browser's module and `lab` call it")]
mod local;

// The server, in the same order.
#[cfg(feature = "server")]
mod chores;
#[cfg(feature = "server")]
mod fair_queue;
#[cfg(feature = "server")]
mod fault;
#[cfg(feature = "server")]
mod metrics;
#[cfg(feature = "server")]
mod process;
#[cfg(feature = "server")]
mod secret;
#[cfg(feature = "server")]
mod skeleton;
#[cfg(feature = "server")]
mod system_time;

#[cfg(feature = "server")]
mod words;

#[cfg(feature = "server")]
mod store;
#[cfg(feature = "server")]
mod think;

#[cfg(feature = "server")]
mod live;

#[cfg(feature = "server")]
mod push;

#[cfg(feature = "server")]
mod https;
#[cfg(feature = "server")]
mod site;

#[cfg(feature = "server")]
mod broker;

#[cfg(feature = "server")]
mod web;

#[cfg(feature = "lab")]
mod lab;

#[cfg(feature = "server")]
mod cli;

#[cfg(feature = "server")]
pub use cli::run;
