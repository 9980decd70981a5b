//! `parlour-server` over real sockets, with a real database.
#![cfg(test)]

mod accounts;
mod bad_input;
mod durability;

mod operating;
mod rooms;
mod support;
mod tables;
