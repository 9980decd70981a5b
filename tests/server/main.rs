//! `parlour-server` over real sockets, with a real database.
#![cfg(test)]

mod accounts;
mod authority;
mod bad_input;
mod connections;
mod durability;
mod https;
mod operating;
mod rooms;
mod support;
mod tables;
