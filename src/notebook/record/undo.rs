//! Undo is a change that cancels another, and Redo is an Undo of that.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{Additions, ChangeId, Noted, PrivateChange, PrivateId, Record, Said, Writer};
use crate::support::json::is_default;

/// The changes of one step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ids {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) public: Vec<ChangeId>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) private: Vec<PrivateId>,
}

impl Ids {
    /// Text has no earlier value in the record to go back to, so it is left out.
    pub(crate) fn add(&mut self, batch: &Additions) {
        self.public.extend(batch.public.iter().map(|it| it.id));
        let lasting = batch
            .private
            .iter()
            .filter(|it| !it.noted.keeps_only_its_last_value());
        self.private.extend(lasting.map(|it| it.id));
    }
}

impl Said {
    /// Whether it changes again what `earlier` changed.
    fn builds_on(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Log(_) | Self::Undo(_) | Self::Sit(_), _) => false,
            (Self::HandSize { seat: a, .. }, Self::HandSize { seat: b, .. }) => a == b,
            (Self::FaceUp { card: a, .. }, Self::FaceUp { card: b, .. }) => a == b,
            (Self::OneTurn(a) | Self::TwoTurns(a), Self::OneTurn(b) | Self::TwoTurns(b)) => a == b,
            (Self::End(_) | Self::Reopen, Self::End(_) | Self::Reopen) => true,
            _ if self.entry().is_some() => self.entry() == earlier.entry(),
            _ => discriminant(self) == discriminant(earlier),
        }
    }
}

impl Record {
    /// Whether something that these changed has been changed again, by another phone or another tab.
    pub(crate) fn has_overtaken(&self, ids: &Ids) -> bool {
        let changes = ids
            .public
            .iter()
            .map(|&id| self.public.root(self.public.get(id)?));
        let public = changes.collect::<Option<Vec<_>>>();
        let private =
            (ids.private.iter().map(|&id| self.private_root(id))).collect::<Option<Vec<_>>>();
        let Some((public, private)) = public.zip(private) else {
            return true;
        };
        if public.iter().any(|root| root.is_blank()) {
            return true;
        }
        let in_public = || {
            let mut others = self.public.standing().filter(|it| !public.contains(it));
            others.any(|other| {
                (public.iter())
                    .any(|own| other.clock >= own.clock && other.said.builds_on(&own.said))
            })
        };
        let in_private = super::private::standing(&self.private)
            .into_iter()
            .any(|other| {
                let builds_on = |own: &&PrivateChange| {
                    other.id > own.id && other.noted.is_about_the_same_as(&own.noted)
                };
                private.iter().any(builds_on)
                    && !ids.private.contains(&other.id)
                    && !private.contains(&other)
            });
        in_private || !public.is_empty() && in_public()
    }

    fn private_root(&self, id: PrivateId) -> Option<&PrivateChange> {
        let mut change = self.private.get(&id)?;
        while let Noted::Undo(target) = change.noted {
            change = self.private.get(&target).filter(|it| it.id < change.id)?;
        }
        Some(change)
    }
}

impl Writer<'_> {
    pub(crate) fn undo(&mut self, ids: &Ids) {
        ids.public.iter().for_each(|&id| self.say(Said::Undo(id)));
        ids.private
            .iter()
            .for_each(|&id| self.note(Noted::Undo(id)));
    }
}
