//! The crate as its callers see it. The files under `fixtures/` stand for players' gardens:
//! add to them, and never change one.

#![cfg(test)]

mod copies;
mod damage;
mod format;
mod store;
mod support;
