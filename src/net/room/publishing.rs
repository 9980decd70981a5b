//! Telling a room's audience what has changed.

use super::{GameResult, Room};
use crate::games::{AnyEvent, Millis, Thought};
use crate::net::Fault;
use crate::net::hosted::{Encoded, encoded};
use crate::net::protocol::{Exit, Notice, REACTIONS};
use crate::net::visitor::ConnectionId;

/// What has happened since the room last published.
#[derive(Clone, Debug, Default)]
pub(super) struct Unpublished {
    pub(super) events: Vec<AnyEvent>,
    /// More than the game has changed.
    pub(super) whole_room: bool,
    pub(super) probe: Option<ConnectionId>,
    reaction: Option<Encoded>,
    pub(super) aftermath: Aftermath,
}

/// What a change to a room leaves for the hub to do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Aftermath {
    pub(crate) must_save: bool,
    pub(crate) result: Option<GameResult>,
    /// With the number of its deal.
    pub(crate) thought: Option<(u32, Thought)>,
    pub(crate) exits: Vec<(ConnectionId, Exit)>,
    /// Only bots are left, if anyone.
    pub(crate) is_deserted: bool,
}

impl Room {
    pub(super) fn react(&mut self, from: ConnectionId, emoji: String) -> Result<(), Fault> {
        let member = self.member_on(from)?;
        if !REACTIONS.contains(&emoji.as_str()) {
            return Err(Fault::NotAllowed);
        }
        self.news.reaction = Some(encoded(&Notice::Reaction { member, emoji }));
        Ok(())
    }

    pub(crate) fn publish(
        &mut self,
        now: Millis,
        mut send: impl FnMut(ConnectionId, Encoded),
    ) -> Aftermath {
        self.news.aftermath.thought = self.next_thought();
        let news = std::mem::take(&mut self.news);
        if news.aftermath.is_deserted {
            return news.aftermath;
        }
        let mut public_update = None;
        for (to, you) in self.audience() {
            let viewer = self.viewer(you);
            let update = || self.update(viewer, &news.events);
            if news.whole_room {
                let notice = Notice::Room {
                    room: self.view(you, now),
                    update: update(),
                    history: Vec::new(),
                };
                send(to, encoded(&notice));
            } else if !news.events.is_empty() {
                let encode = || update().map(|update| encoded(&Notice::Update(update)));
                let message = match viewer {
                    None => public_update.get_or_insert_with(encode).clone(),
                    Some(_) => encode(),
                };
                message.into_iter().for_each(|message| send(to, message));
            }
            if let Some(reaction) = &news.reaction {
                send(to, reaction.clone());
            }
        }
        if news.whole_room && !self.onlookers.is_empty() {
            let preview = encoded(&Notice::Preview(self.preview()));
            self.onlookers
                .iter()
                .for_each(|&to| send(to, preview.clone()));
        }
        if let Some(to) = news.probe {
            send(to, encoded(&Notice::Ping));
        }
        news.aftermath
    }
}
