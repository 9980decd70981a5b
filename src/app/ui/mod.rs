//! The controls that every screen shares.

mod buttons;
mod confetti;
mod open_sheets;
mod page;
mod qr_code;
pub(super) mod second_module;
mod send_link;
mod sheet;
mod text_field;
mod toast;

pub(super) use buttons::{
    Button, Choice, Disclosure, FinalButton, Icon, IconButton, Look, MenuItem, Switch,
};
pub(super) use confetti::Confetti;
pub(super) use icondata_lu as icons;
pub(super) use open_sheets::OpenSheets;
pub(super) use page::{ErrorText, GoHome, Notice, TopBar};
pub(super) use qr_code::QrCode;
pub(super) use send_link::{SendLinkButtons, copy_link};
pub(super) use sheet::Sheet;
pub(super) use text_field::TextField;
pub(super) use toast::{ToastPlace, ToastRegion, Toasts};
