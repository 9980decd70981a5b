//! The messages that wait for one socket, bounded in number and in bytes.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::mpsc::{self};

use crate::net::hosted::Encoded;

const MOST_MESSAGES: usize = 256;
const MOST_BYTES: usize = 1 << 20;
/// With more than this waiting for all sockets together, each may have only a little.
const MOST_BYTES_IN_ALL: usize = 64 << 20;
const MOST_BYTES_WHEN_BUSY: usize = 32 << 10;

/// The bytes that wait for this socket, and for all.
struct WaitingBytes {
    here: AtomicUsize,
    in_all: Arc<AtomicUsize>,
}

pub(super) struct SendQueue {
    sender: mpsc::Sender<Queued>,
    unsent: Arc<WaitingBytes>,
}

/// A message, which counts as waiting until it is dropped.
pub(super) struct Queued {
    pub(super) message: Encoded,
    unsent: Arc<WaitingBytes>,
}

pub(super) struct StoppedReading;

impl SendQueue {
    pub(super) fn new(in_all: Arc<AtomicUsize>) -> (Self, mpsc::Receiver<Queued>) {
        let (sender, receiver) = mpsc::channel(MOST_MESSAGES);
        let here = AtomicUsize::new(0);
        let unsent = Arc::new(WaitingBytes { here, in_all });
        (Self { sender, unsent }, receiver)
    }

    /// A message of any length fits while little is waiting.
    pub(super) fn push(&self, message: Encoded) -> Result<(), StoppedReading> {
        let unsent = self.unsent.clone();
        let most = match unsent.in_all.fetch_add(message.len(), Relaxed) > MOST_BYTES_IN_ALL {
            true => MOST_BYTES_WHEN_BUSY,
            false => MOST_BYTES,
        };
        let ahead = unsent.here.fetch_add(message.len(), Relaxed);
        let queued = Queued { message, unsent };
        if ahead > most || matches!(self.sender.try_send(queued), Err(TrySendError::Full(_))) {
            return Err(StoppedReading);
        }
        Ok(())
    }
}

impl Drop for Queued {
    fn drop(&mut self) {
        self.unsent.here.fetch_sub(self.message.len(), Relaxed);
        self.unsent.in_all.fetch_sub(self.message.len(), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_are_bounded_for_one_socket_and_for_all_and_come_back_when_it_closes() {
        let (in_all, large) = (Arc::default(), Encoded::from("x".repeat(600_000)));
        let fill = || {
            let (queue, receiver) = SendQueue::new(Arc::clone(&in_all));
            let taken = (0..9).filter(|_| queue.push(large.clone()).is_ok());
            (taken.count(), receiver)
        };
        let sockets = Vec::from_iter((0..100).map(|_| fill()));
        assert_eq!((sockets[0].0, sockets[99].0), (2, 1));
        drop(sockets);
        assert_eq!(in_all.load(Relaxed), 0);
    }
}
