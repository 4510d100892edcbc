//! When to try the speaker again.

use std::time::{Duration, Instant};

/// iOS ends a stream at any change of route or category, and a new one opens at once.
const PROMPT: Duration = Duration::from_millis(50);
/// A device that stays away, or keeps failing, is tried no more often than this.
const PATIENT: Duration = Duration::from_secs(3);

pub(super) struct Retry {
    last_try: Instant,
    pause: Duration,
}

impl Retry {
    pub(super) fn at_once(now: Instant) -> Self {
        Self { last_try: now, pause: Duration::ZERO }
    }

    /// How long until the next try is due.
    pub(super) fn wait(&self, now: Instant) -> Duration {
        (self.last_try + self.pause).saturating_duration_since(now)
    }

    /// Each try puts the next one further off, unless its stream has lasted.
    pub(super) fn tried(&mut self, now: Instant) {
        let had_lasted = now - self.last_try > self.pause + PATIENT;
        self.pause = if had_lasted { PROMPT } else { (4 * self.pause).clamp(PROMPT, PATIENT) };
        self.last_try = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tries_are_prompt_at_first_then_patient_and_prompt_again_after_a_stream_has_lasted() {
        let mut now = Instant::now();
        let mut retry = Retry::at_once(now);
        let mut try_after = |extra_seconds| {
            let wait = retry.wait(now + Duration::from_secs(extra_seconds));
            now += Duration::from_secs(extra_seconds) + wait;
            retry.tried(now);
            wait.as_millis()
        };
        assert_eq!([0, 0, 0, 0, 0, 0, 60, 0].map(&mut try_after), [0, 50, 200, 800, 3000, 3000, 0, 50]);
    }
}
