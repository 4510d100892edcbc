//! A step must not touch the heap once its buffers have grown.

use super::*;
use crate::game::{BubbleSource, Fan};

#[test]
fn a_warm_step_allocates_nothing() {
    let motion = Some(Motion {
        period: 240,
        phase: 0.0,
        slide: dvec2(0.3, 0.0),
        rock_degrees: 0.1_f64.to_degrees(),
        turns: 0,
        pivot: DVec2::ZERO,
    });
    let bubbles =
        BubbleSource { at: dvec2(4.0, 0.0), every: 30, lifetime: 60, velocity: DVec2::Y, radius: 0.3, hop: 5.0 };
    let fan = Fan { at: dvec2(-2.0, 2.0), force: DVec2::X, width: 1.0, reach: 3.0 };
    let mut rig = Rig::new(Stage {
        glass: Glass { soda: true, motion, ..stage().glass },
        mechanics: vec![Mechanic::Fan(fan), Mechanic::Bubbles(bubbles)],
        cat_lifetime: 60.0,
        ..stage()
    });
    // One cat hops on the bubbles for ever, while three ride the glass.
    rig.drop_at(4.0, 2.0).drop_at(-0.3, 0.5).drop_at(0.3, 0.5).drop_at(0.0, 1.1).run(10.0);
    rig.events.clear();
    rig.events.reserve(1000);
    assert_eq!(allocation_counter::measure(|| _ = rig.run(4.0)).count_total, 0);
    assert!(rig.count(|event| matches!(event, Event::BubblePopped { cat: Some(0), .. })) > 0);
}
