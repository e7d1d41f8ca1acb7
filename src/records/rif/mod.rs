//! RenjuNet's `.rif`: XML with tables of rules, players and tournaments, and games that refer to them by id.

mod database;
mod reading;
mod xml;

pub(super) use database::Database;
pub(super) use xml::declared_encoding;
