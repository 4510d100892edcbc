//! What the listener lets through.

use glam::DVec2;

use super::*;
use crate::game::{CatState, Touched};

fn cat(id: usize) -> Cat {
    Cat {
        id,
        breed: Breed::Cat,
        radius: 0.25,
        state: CatState::Flying,
        in_play: true,
        position: DVec2::ZERO,
        angle: 0.0,
        last_position: DVec2::ZERO,
        last_angle: 0.0,
        velocity: DVec2::Y,
        asleep: false,
        thrown_at: 0,
        throw: id + 1,
        is_stirring: false,
        settling: 0.0,
        in_glass: false,
        touched: Touched::default(),
    }
}

fn hit(what: Collider, speed: f64) -> Event {
    Event::Hit { cat: 0, what, point: DVec2::ZERO, normal: DVec2::Y, speed }
}

/// What is heard and felt when the same events come on each of so many ticks.
fn hear(events: &[Event], ticks: u32) -> (Vec<Cue>, Vec<Haptic>) {
    let (mut listener, mut cues, mut haptics) = (Listener::default(), Vec::new(), Vec::new());
    for _ in 0..ticks {
        listener.listen(events, &[cat(0), cat(1)], &mut cues, &mut haptics);
    }
    (cues, haptics)
}

#[test]
fn of_the_hits_in_one_tick_only_the_hardest_is_heard_and_felt() {
    let heard = hear(&[hit(Collider::Glass, 2.0), hit(Collider::Rim, 4.0), hit(Collider::Cat(1), 3.0)], 1);
    assert_eq!(heard, (vec![Cue::Clink { strength: 0.5, rim: true }], vec![Haptic::Tap(0.5)]));
}

#[test]
fn cats_that_shuffle_into_place_are_silent() {
    assert_eq!(hear(&[hit(Collider::Glass, 0.9)], 100), (vec![], vec![]));
}

#[test]
fn a_hit_on_every_tick_is_thinned_to_about_three_a_second() {
    let (cues, _) = hear(&[hit(Collider::Glass, 3.0)], ticks(10.0));
    assert!((30..=33).contains(&cues.len()), "{} hits", cues.len());
}

#[test]
fn cats_that_land_together_mew_once_and_play_their_notes_in_turn() {
    let (mut listener, mut cues, mut haptics) = (Listener::default(), Vec::new(), Vec::new());
    let landings = [Event::Landed { cat: 0, count: 1 }, Event::Landed { cat: 1, count: 2 }];
    listener.listen(&landings, &[cat(0), cat(1)], &mut cues, &mut haptics);
    assert_eq!(cues, [Cue::Mew { kind: Mew::Happy, voice: 1 }, Cue::Note(0)]);
    (0..NOTE_GAP).for_each(|_| listener.listen(&[], &[], &mut cues, &mut haptics));
    assert_eq!(cues[2..], [Cue::Note(1)]);
    assert_eq!(haptics, [Haptic::Landing; 2]);
}

#[test]
fn a_bubble_that_bursts_of_old_age_is_silent() {
    let burst = |cat| hear(&[Event::BubblePopped { cat, centre: DVec2::ZERO, radius: 0.2 }], 1).0;
    assert_eq!((burst(None), burst(Some(0))), (vec![], vec![Cue::BubblePop]));
}
