//! Seeded randomness. ChaCha gives the same numbers in every version and on every platform.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn any(&mut self) -> u64 {
        self.0.random()
    }

    /// For a server, whose codes and deals must not be guessed.
    #[cfg(feature = "room-server")]
    pub(crate) fn keyed(key: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Draws from `seed`, and leaves the next one in its place.
    pub(crate) fn advancing(seed: &mut u64) -> Self {
        let mut random = Self::seeded(*seed);
        *seed = random.any();
        random
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    pub(crate) fn below_big(&mut self, bound: u128) -> u128 {
        self.0.random_range(0..bound)
    }

    pub(crate) fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        items.nth(self.below(count.max(1)))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
