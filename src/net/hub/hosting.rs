//! The life of a room or a live table on a server: quotas, saving, going back after a failed write, and expiry.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::games::Millis;
use crate::net::hosted::Hosted;
use crate::net::shares::{Network, Shares};
use crate::net::visitor::ConnectionId;
use crate::net::{Code, Fault};
use crate::support::versioned;
use crate::support::versioned::Unreadable;

/// One this small may grow whatever the quotas, so that nobody can stop a family's game by filling the server.
const SMALL: usize = 32 << 10;

/// A limit on the whole server, and on what one network has opened.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub(crate) in_all: usize,
    pub(crate) per_network: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Quota {
    pub(crate) count: Limit,
    /// As saved.
    pub(crate) bytes: Limit,
}

/// What to write under each code. `None` deletes the row.
pub(crate) type Rows = Vec<(Code, Option<String>)>;

struct Kept<T> {
    value: T,
    /// What the database holds, to go back to if a write fails.
    saved: Option<String>,
    timer: Millis,
    /// Not known after a restart.
    opened_by: Option<Network>,
    /// Greater for one that was opened later.
    serial: u64,
}

/// What is needed to bring back one whose closing cannot be written.
struct Closed {
    saved: Option<String>,
    opened_by: Option<Network>,
}

pub(super) struct HostedSet<T> {
    open: HashMap<Code, Kept<T>>,
    timers: BTreeSet<(Millis, Code)>,
    opened_so_far: u64,
    quota: Quota,
    count: Shares,
    bytes: Shares,
    /// Since the last write.
    changed: BTreeSet<Code>,
    closed: BTreeMap<Code, Closed>,
}

fn next_timer(value: &impl Hosted) -> Millis {
    value.due().unwrap_or(Millis::MAX).min(value.expires())
}

impl Limit {
    fn check(self, used: &Shares, network: Option<Network>) -> Result<(), Fault> {
        match network {
            Some(network) if used.of(network) >= self.per_network => Err(Fault::TooManyRooms),
            _ if used.in_all() >= self.in_all => Err(Fault::Busy),
            _ => Ok(()),
        }
    }
}

impl<T> Kept<T> {
    fn bytes(&self) -> usize {
        self.saved.as_ref().map_or(0, String::len)
    }
}

impl<T: Hosted> HostedSet<T> {
    pub(super) fn new(quota: Quota) -> Self {
        Self {
            open: HashMap::new(),
            timers: BTreeSet::new(),
            opened_so_far: 0,
            quota,
            count: Shares::default(),
            bytes: Shares::default(),
            changed: BTreeSet::new(),
            closed: BTreeMap::new(),
        }
    }

    pub(super) fn get(&self, code: Code) -> Option<&T> {
        self.open.get(&code).map(|kept| &kept.value)
    }

    /// A code stays taken until its closing has been written.
    pub(super) fn has_taken(&self, code: Code) -> bool {
        self.open.contains_key(&code) || self.closed.contains_key(&code)
    }

    /// Those that are `wanted`, the newest first.
    pub(super) fn newest(&self, wanted: impl Fn(&T) -> bool) -> Vec<&T> {
        let mut found = Vec::from_iter(self.open.values().filter(|kept| wanted(&kept.value)));
        found.sort_unstable_by_key(|kept| std::cmp::Reverse(kept.serial));
        found.into_iter().map(|kept| &kept.value).collect()
    }

    pub(super) fn open(&mut self, value: T, by: Network) -> Result<(), Fault> {
        self.quota.count.check(&self.count, Some(by))?;
        self.changed.insert(value.code());
        self.add(value, None, Some(by));
        Ok(())
    }

    pub(super) fn restore(&mut self, saved: String, now: Millis) -> Result<Code, Unreadable> {
        let value = versioned::parse::<T>(&saved)?.resume(now);
        let code = value.code();
        self.add(value, Some(saved), None);
        Ok(code)
    }

    pub(super) fn check_may_grow(&self, code: Code) -> Result<(), Fault> {
        match self.open.get(&code) {
            Some(kept) if kept.bytes() > SMALL => {
                self.quota.bytes.check(&self.bytes, kept.opened_by)
            }
            _ => Ok(()),
        }
    }

    /// The only way to change one, so that its timer is always right.
    pub(super) fn change<R>(&mut self, code: Code, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let kept = self.open.get_mut(&code)?;
        let outcome = change(&mut kept.value);
        let timer = next_timer(&kept.value);
        if timer != kept.timer {
            self.timers.remove(&(kept.timer, code));
            self.timers.insert((timer, code));
            kept.timer = timer;
        }
        Some(outcome)
    }

    pub(super) fn must_save(&mut self, code: Code) {
        self.changed.insert(code);
    }

    pub(super) fn save_if_outdated(&mut self, code: Code) {
        let kept = self.open.get(&code);
        if kept.is_some_and(|kept| kept.saved != Some(versioned::to_json(&kept.value))) {
            self.must_save(code);
        }
    }

    /// Returns the connections that were there.
    pub(super) fn close(&mut self, code: Code) -> Vec<ConnectionId> {
        self.take_out(code)
            .map_or(Vec::new(), |(value, _)| value.connections())
    }

    /// For one that has changed its own code.
    pub(super) fn refile(&mut self, old: Code) {
        if let Some((value, opened_by)) = self.take_out(old) {
            self.changed.insert(value.code());
            self.add(value, None, opened_by);
        }
    }

    fn take_out(&mut self, code: Code) -> Option<(T, Option<Network>)> {
        let Kept {
            value,
            saved,
            opened_by,
            ..
        } = self.take(code)?;
        self.changed.insert(code);
        self.closed.insert(code, Closed { saved, opened_by });
        Some((value, opened_by))
    }

    pub(super) fn due(&self) -> Option<Millis> {
        self.timers.first().map(|&(due, _)| due)
    }

    /// Those whose timers have run out: first the ones that have expired, then the ones with something to do.
    pub(super) fn due_by(&self, now: Millis) -> (Vec<Code>, Vec<Code>) {
        let due = self.timers.iter().take_while(|&&(due, _)| due <= now);
        due.map(|&(_, code)| code)
            .partition(|&code| self.get(code).is_some_and(|value| value.expires() <= now))
    }

    /// To be followed by `confirm` or `roll_back`.
    pub(super) fn unsaved(&mut self) -> Rows {
        let changed = std::mem::take(&mut self.changed).into_iter();
        changed
            .map(|code| (code, self.get(code).map(versioned::to_json)))
            .collect()
    }

    pub(super) fn confirm(&mut self, written: Rows) {
        self.closed.clear();
        for (code, saved) in written {
            if let Some(kept) = self.open.get_mut(&code) {
                self.bytes.remove(kept.opened_by, kept.bytes());
                kept.saved = saved;
                self.bytes.add(kept.opened_by, kept.bytes());
            }
        }
    }

    /// Puts back what the database holds. Returns the connections that were at what could not be written.
    pub(super) fn roll_back(&mut self, unwritten: &Rows, now: Millis) -> Vec<ConnectionId> {
        let mut connections = Vec::new();
        for &(code, _) in unwritten {
            if let Some((value, _)) = self.take_out(code) {
                connections.extend(value.connections());
            }
            self.changed.remove(&code);
            if let Some(Closed {
                saved: Some(saved),
                opened_by,
            }) = self.closed.remove(&code)
                && let Ok(value) = versioned::parse::<T>(&saved)
            {
                self.add(value.resume(now), Some(saved), opened_by);
            }
        }
        connections
    }

    fn add(&mut self, value: T, saved: Option<String>, opened_by: Option<Network>) {
        self.opened_so_far += 1;
        let kept = Kept {
            timer: next_timer(&value),
            value,
            saved,
            opened_by,
            serial: self.opened_so_far,
        };
        self.timers.insert((kept.timer, kept.value.code()));
        self.count.add(opened_by, 1);
        self.bytes.add(opened_by, kept.bytes());
        self.open.insert(kept.value.code(), kept);
    }

    fn take(&mut self, code: Code) -> Option<Kept<T>> {
        let kept = self.open.remove(&code)?;
        self.timers.remove(&(kept.timer, code));
        self.count.remove(kept.opened_by, 1);
        self.bytes.remove(kept.opened_by, kept.bytes());
        Some(kept)
    }
}
