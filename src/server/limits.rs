//! How much one connection or one network may ask for. `docs/protocol.md` states each limit.

use std::hash::{BuildHasher, Hash, RandomState};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::net::Fault;
use crate::net::hub::{self, Limit, Quotas};
use crate::net::shares::{Network, Shares};

pub(super) const LARGEST_MESSAGE: usize = 4_096;
/// For one that may hold a custom deck and ten long names.
pub(super) const LARGEST_HEAVY_MESSAGE: usize = 32_768;
const SOCKETS: Limit = Limit {
    in_all: 20_000,
    per_network: 200,
};
/// Connections that are not yet WebSockets, on any route. A browser opens up to six.
const HTTP_CONNECTIONS: Limit = Limit {
    in_all: 10_000,
    per_network: 400,
};
const SAVED_BYTES: Limit = Limit {
    in_all: 64 << 20,
    per_network: 8 << 20,
};

fn quota(per_minute: u32, burst: u32) -> Quota {
    let at_least_one = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(at_least_one(per_minute)).allow_burst(at_least_one(burst))
}

pub(super) struct Limits {
    /// For load tests, where one address stands for thousands of people.
    lifted: bool,
    proxies: usize,
    hasher: RandomState,
    sockets: ConnectionCounts,
    http: ConnectionCounts,
    arrivals: DefaultKeyedRateLimiter<Network>,
    guesses: DefaultKeyedRateLimiter<Network>,
    queries: DefaultKeyedRateLimiter<Network>,
    passwords: DefaultKeyedRateLimiter<Network>,
    /// By account and network together.
    passwords_from: DefaultKeyedRateLimiter<u64>,
    /// By account, so that many networks together get few more tries.
    passwords_for: DefaultKeyedRateLimiter<u64>,
}

/// How many of one kind each network has open.
#[derive(Clone, Default)]
struct ConnectionCounts(Arc<Mutex<Shares>>);

/// One open connection, which stops counting when dropped.
pub(super) struct Counted {
    among: ConnectionCounts,
    network: Option<Network>,
}

/// What one WebSocket may ask for.
pub(super) struct Pass {
    limits: Arc<Limits>,
    _counted: Counted,
    pub(super) network: Network,
    messages: DefaultDirectRateLimiter,
}

impl Limits {
    pub(super) fn new(lifted: bool, proxies: usize) -> Self {
        Self {
            lifted,
            proxies,
            hasher: RandomState::new(),
            sockets: ConnectionCounts::default(),
            http: ConnectionCounts::default(),
            arrivals: RateLimiter::keyed(quota(600, 300)),
            guesses: RateLimiter::keyed(quota(120, 300)),
            queries: RateLimiter::keyed(quota(600, 300)),
            passwords: RateLimiter::keyed(quota(30, 120)),
            passwords_from: RateLimiter::keyed(quota(5, 10)),
            passwords_for: RateLimiter::keyed(quota(20, 40)),
        }
    }

    fn in_force(&self, limit: Limit) -> Limit {
        match self.lifted {
            true => Limit {
                per_network: usize::MAX,
                ..limit
            },
            false => limit,
        }
    }

    pub(super) fn quotas(&self) -> Quotas {
        let up_to = |in_all, per_network| hub::Quota {
            count: self.in_force(Limit {
                in_all,
                per_network,
            }),
            bytes: self.in_force(SAVED_BYTES),
        };
        Quotas {
            rooms: up_to(10_000, 200),
            tables: up_to(2_000, 50),
        }
    }

    /// A proxy's connections carry many networks' requests, so they count only towards the total.
    pub(super) fn admit_http(&self, peer: IpAddr) -> Option<Counted> {
        let network = (self.proxies == 0)
            .then(|| self.hasher.hash_one(network_of(peer, &HeaderMap::new(), 0)));
        self.http.add(network, self.in_force(HTTP_CONNECTIONS)).ok()
    }

    pub(super) fn admit(
        self: &Arc<Self>,
        peer: IpAddr,
        headers: &HeaderMap,
    ) -> Result<Pass, Fault> {
        let network = self
            .hasher
            .hash_one(network_of(peer, headers, self.proxies));
        self.allow(self.arrivals.check_key(&network), Fault::TooFast)?;
        Ok(Pass {
            limits: self.clone(),
            _counted: self.sockets.add(Some(network), self.in_force(SOCKETS))?,
            network,
            messages: RateLimiter::direct(quota(1_200, 100)),
        })
    }

    /// That of connections from this device.
    #[cfg(feature = "native")]
    pub(super) fn own_network(&self) -> Network {
        self.hasher
            .hash_one(IpAddr::from(std::net::Ipv4Addr::LOCALHOST))
    }

    /// Naming the code of any room or table at which one has no seat. Counting only wrong codes would let a guesser go on for free.
    pub(super) fn check_guess(&self, network: Network) -> Result<(), Fault> {
        self.allow(self.guesses.check_key(&network), Fault::TooManyGuesses)
    }

    /// Forgets the networks and accounts that have their whole allowance back.
    pub(super) fn tidy(&self) {
        for limiter in [
            &self.arrivals,
            &self.guesses,
            &self.queries,
            &self.passwords,
            &self.passwords_from,
            &self.passwords_for,
        ] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }

    fn allow<E>(&self, checked: Result<(), E>, fault: Fault) -> Result<(), Fault> {
        (checked.is_ok() || self.lifted).then_some(()).ok_or(fault)
    }
}

impl ConnectionCounts {
    fn add(&self, network: Option<Network>, limit: Limit) -> Result<Counted, Fault> {
        let mut open = self.lock();
        if network.is_some_and(|network| open.of(network) >= limit.per_network) {
            return Err(Fault::TooManyConnections);
        }
        if open.in_all() >= limit.in_all {
            return Err(Fault::Busy);
        }
        open.add(network, 1);
        let among = self.clone();
        Ok(Counted { among, network })
    }

    fn lock(&self) -> MutexGuard<'_, Shares> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pass {
    pub(super) fn check_message(&self) -> Result<(), Fault> {
        self.limits.allow(self.messages.check(), Fault::TooFast)
    }

    pub(super) fn check_query(&self) -> Result<(), Fault> {
        self.limits
            .allow(self.limits.queries.check_key(&self.network), Fault::TooFast)
    }

    /// `whose` names an account to sign in to, or a token that is signed in already.
    pub(super) fn check_password_attempt(&self, whose: impl Hash) -> Result<(), Fault> {
        let limits = &self.limits;
        let whose = limits.hasher.hash_one(whose);
        // In this order, so that a network which has been stopped uses up nobody else's tries.
        let tries = [
            (&limits.passwords, self.network),
            (
                &limits.passwords_from,
                limits.hasher.hash_one((whose, self.network)),
            ),
            (&limits.passwords_for, whose),
        ];
        tries.into_iter().try_for_each(|(limiter, key)| {
            limits.allow(limiter.check_key(&key), Fault::TooManyAttempts)
        })
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.among.lock().remove(self.network, 1);
    }
}

/// Each proxy appends the address that it heard from, so only the last `proxies` entries can be believed.
/// One subscriber can have a whole IPv6 /48, which therefore counts as one address.
fn network_of(peer: IpAddr, headers: &HeaderMap, proxies: usize) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let entries = lines
        .rev()
        .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let forwarded = proxies.checked_sub(1).and_then(|nearer| {
        let entry = str::from_utf8({ entries }.nth(nearer)?).ok()?.trim();
        entry
            .parse()
            .or_else(|_| {
                entry
                    .parse()
                    .map(|with_port: std::net::SocketAddr| with_port.ip())
            })
            .ok()
    });
    match forwarded.unwrap_or(peer).to_canonical() {
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 80 << 80).into()),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PEER: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

    fn forwarded(lines: &[&str]) -> HeaderMap {
        lines
            .iter()
            .map(|line| ("x-forwarded-for".parse().unwrap(), line.parse().unwrap()))
            .collect()
    }

    #[test]
    fn only_what_a_trusted_proxy_wrote_is_believed() {
        for (lines, proxies, wanted) in [
            (&["192.0.2.1"][..], 0, "127.0.0.1"),
            (&["192.0.2.9, 192.0.2.1"], 1, "192.0.2.1"),
            (&["192.0.2.9", "192.0.2.1:5000"], 1, "192.0.2.1"),
            (&["192.0.2.9, 192.0.2.1, 10.0.0.1"], 2, "192.0.2.1"),
            (&["2001:db8:1:2:3:4:5:6"], 1, "2001:db8:1::"),
            (&["::ffff:192.0.2.1"], 1, "192.0.2.1"),
            (&["nonsense"], 1, "127.0.0.1"),
            (&[], 1, "127.0.0.1"),
        ] {
            assert_eq!(
                network_of(PEER, &forwarded(lines), proxies).to_string(),
                wanted
            );
        }
    }

    #[test]
    fn one_networks_connections_are_capped_without_troubling_another() {
        let limits = Arc::new(Limits::new(false, 1));
        let admit = |address| limits.admit(PEER, &forwarded(&[address]));
        let mut passes: Vec<_> = (0..SOCKETS.per_network)
            .map(|_| admit("192.0.2.1").unwrap())
            .collect();
        assert_eq!(
            (admit("192.0.2.1").err(), admit("192.0.2.2").err()),
            (Some(Fault::TooManyConnections), None)
        );
        passes.pop();
        assert!(admit("192.0.2.1").is_ok());
    }
}
