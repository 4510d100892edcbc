//! The scenes that both engines run, as plain data.

use purrfait::physics::{DVec2, Material, Segment};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub const GRAVITY: DVec2 = DVec2::new(0.0, -9.81);
pub const RADIUS: f64 = 0.2;
const MATERIAL: Material = Material::new(0.4, 0.3);

pub struct Scene {
    /// Left rim, left foot, right foot, right rim.
    pub glass: [DVec2; 4],
    /// The position and velocity of each cat.
    pub cats: Vec<(DVec2, DVec2)>,
    /// Of the cats and the glass alike, so that it does not matter how an engine mixes two materials.
    pub material: Material,
    pub keep_awake: bool,
}

impl Scene {
    /// One cat, thrown so high that it is still in the air after eight seconds.
    pub fn flight() -> Self {
        Self::throw(DVec2::new(-0.1, 40.0))
    }

    /// One cat thrown from beside a glass.
    pub fn throw(velocity: DVec2) -> Self {
        let glass = [(0.2, 3.6), (0.4, 2.2), (1.4, 2.2), (1.6, 3.6)].map(DVec2::from);
        Self { glass, cats: vec![(DVec2::new(-1.3, 1.2), velocity)], material: MATERIAL, keep_awake: false }
    }

    /// A fan of throws, of which some land, some hit the rim or a side, and some miss.
    pub fn throws() -> Vec<Self> {
        let velocity = |index: u32| DVec2::new(1.4 + 0.25 * f64::from(index % 5), 7.6 + 0.4 * f64::from(index / 5));
        (0..25).map(|index| Self::throw(velocity(index))).collect()
    }

    /// Cats over a wide floor at y = 0.
    pub fn over_a_floor(cats: Vec<(DVec2, DVec2)>) -> Self {
        let glass = [(-9.0, 1.0), (-9.0, 0.0), (9.0, 0.0), (9.0, 1.0)].map(DVec2::from);
        Self { glass, cats, material: MATERIAL, keep_awake: false }
    }

    /// Cats in loose rows, about to fall into a glass that they will fill as high as it is wide.
    pub fn pile(count: u32, keep_awake: bool) -> Self {
        let columns = count.isqrt();
        let spacing = 2.3 * RADIUS;
        let width = spacing * f64::from(columns);
        let height = spacing * f64::from(count / columns + 2);
        let mut random = Pcg32::seed_from_u64(1);
        let cats = (0..count).map(|index| {
            let cell = DVec2::new(f64::from(index % columns), f64::from(index / columns)) + 0.5;
            let jitter = DVec2::new(random.random_range(-0.1..0.1), random.random_range(-0.1..0.1)) * RADIUS;
            (cell * spacing + jitter, DVec2::new(random.random_range(-0.5..0.5), 0.0))
        });
        let glass = [(-0.2, height), (0.0, 0.0), (width, 0.0), (width + 0.2, height)].map(DVec2::from);
        Self { glass, cats: cats.collect(), material: MATERIAL, keep_awake }
    }

    pub fn walls(&self) -> impl Iterator<Item = Segment> {
        self.glass.windows(2).map(|tips| Segment::new(tips[0], tips[1]))
    }

    /// The deepest overlap of `cats` with each other or the glass, as a share of a radius.
    pub fn worst_overlap(&self, cats: &[(DVec2, DVec2)]) -> f64 {
        let overlaps = cats.iter().enumerate().flat_map(|(index, &(centre, _))| {
            let walls = self.walls().map(move |wall| RADIUS - wall.closest_point(centre).distance(centre));
            cats[..index].iter().map(move |(other, _)| 2.0 * RADIUS - other.distance(centre)).chain(walls)
        });
        overlaps.fold(0.0, f64::max) / RADIUS
    }
}
