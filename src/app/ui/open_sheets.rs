//! Which sheets are open.

use dioxus::prelude::*;

/// How to close each sheet that is open, for Back and for incoming links.
#[derive(Clone, Copy, Default)]
pub(crate) struct OpenSheets(pub(super) Signal<Vec<(ScopeId, Callback)>>);

impl OpenSheets {
    pub(crate) fn any(&self) -> bool {
        !self.0.read().is_empty()
    }

    /// The same, without being told of a change.
    pub(crate) fn any_just_now(&self) -> bool {
        !self.0.peek().is_empty()
    }

    /// Says whether there was one to close.
    pub(crate) fn close_top(&self) -> bool {
        let top = self.0.peek().last().copied();
        top.inspect(|(_, close)| close.call(())).is_some()
    }
}
