//! How far each engine is from answers that are known on paper.

use purrfait::physics::{DVec2, Material};

use crate::STEPS_A_SECOND;
use crate::engines::{Engine, Ours, Rapier};
use crate::scenes::{GRAVITY, RADIUS, Scene};

const DROP: f64 = 2.0;
const SHOTS: u32 = 1_000;

pub fn report() {
    println!("{:<50}{:>10}{:>10}", "exactness", "ours", "rapier2d");
    let errors = |name: &str, [ours, theirs]: [f64; 2]| println!("{name:<50}{ours:>10.1e}{theirs:>10.1e}");
    let counts = |name: &str, [ours, theirs]: [usize; 2]| println!("{name:<50}{ours:>10}{theirs:>10}");
    errors("metres off the parabola after 5 s", [flight_error::<Ours>(), flight_error::<Rapier>()]);
    errors("height error, one bounce at 0.8", [height_error::<Ours>(0.8, 1), height_error::<Rapier>(0.8, 1)]);
    errors("height error, 100 bounces at 1", [height_error::<Ours>(1.0, 100), height_error::<Rapier>(1.0, 100)]);
    counts("through a wall at 100 m/s, of 1,000", [through_a_wall::<Ours>(), through_a_wall::<Rapier>()]);
    counts("through another cat at 100 m/s, of 1,000", [through_a_cat::<Ours>(), through_a_cat::<Rapier>()]);
}

fn flight_error<E: Engine>() -> f64 {
    let scene = Scene::flight();
    let (start, velocity) = scene.cats[0];
    let mut engine = E::new(&scene);
    engine.run(5 * STEPS_A_SECOND);
    engine.cats()[0].0.distance(start + velocity * 5.0 + GRAVITY * 12.5)
}

/// The share by which a dropped cat misses the height that it should reach after `bounces`.
fn height_error<E: Engine>(bounce: f64, bounces: i32) -> f64 {
    let cats = vec![(DVec2::Y * (DROP + RADIUS), DVec2::ZERO)];
    let mut engine = E::new(&Scene { material: Material::new(bounce, 0.0), ..Scene::over_a_floor(cats) });
    let mut count = 0;
    let mut was_rising = false;
    // Stop at the top of the last rise, or after far longer than that should take.
    for _ in 0..200 * STEPS_A_SECOND {
        engine.run(1);
        let is_rising = engine.cats()[0].1.y > 0.0;
        count += i32::from(std::mem::replace(&mut was_rising, is_rising) && !is_rising);
        if count == bounces {
            break;
        }
    }
    let (position, velocity) = engine.cats()[0];
    let height = position.y - RADIUS + velocity.length_squared() / (2.0 * GRAVITY.length());
    (height / (DROP * bounce.powi(2 * bounces)) - 1.0).abs()
}

fn through_a_wall<E: Engine>() -> usize {
    let shot = |distance| vec![(DVec2::Y * distance, DVec2::NEG_Y * 100.0)];
    count_shots::<E>(shot, |cats| cats[0].0.y < 0.0)
}

fn through_a_cat<E: Engine>() -> usize {
    let shot = |distance: f64| vec![(DVec2::new(-distance, 9.0), DVec2::X * 100.0), (DVec2::Y * 9.0, DVec2::ZERO)];
    count_shots::<E>(shot, |cats| cats[0].0.x > cats[1].0.x)
}

/// Shoots from evenly spread distances, so that the hit falls at every moment of a step.
fn count_shots<E: Engine>(
    shot: impl Fn(f64) -> Vec<(DVec2, DVec2)>,
    has_passed: impl Fn(&[(DVec2, DVec2)]) -> bool,
) -> usize {
    let passes = |index: &u32| {
        let mut engine = E::new(&Scene::over_a_floor(shot(1.0 + 2.5 * f64::from(*index) / f64::from(SHOTS))));
        engine.run(10);
        has_passed(&engine.cats())
    };
    (0..SHOTS).filter(passes).count()
}
