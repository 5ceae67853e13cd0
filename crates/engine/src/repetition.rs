//! Which positions have occurred, for the ban on repetition.

const BUCKETS: usize = 4096;

/// The hashes of the game's positions, then of the line being searched.
pub(super) struct Repetitions {
    hashes: Vec<u64>,
    /// How many hashes end in each way, which spares nearly every scan.
    buckets: Box<[u32; BUCKETS]>,
}

impl Repetitions {
    pub fn new() -> Repetitions {
        Repetitions { hashes: Vec::new(), buckets: Box::new([0; BUCKETS]) }
    }

    pub fn push(&mut self, hash: u64) {
        self.hashes.push(hash);
        self.buckets[hash as usize % BUCKETS] += 1;
    }

    pub fn pop(&mut self) {
        if let Some(hash) = self.hashes.pop() {
            self.buckets[hash as usize % BUCKETS] -= 1;
        }
    }

    pub fn has(&self, hash: u64, times: usize) -> bool {
        self.buckets[hash as usize % BUCKETS] as usize >= times
            && self.hashes.iter().filter(|&&seen| seen == hash).count() >= times
    }

    pub fn has_among_last(&self, hash: u64, count: usize) -> bool {
        self.buckets[hash as usize % BUCKETS] > 0
            && self.hashes.iter().rev().take(count).any(|&seen| seen == hash)
    }
}
