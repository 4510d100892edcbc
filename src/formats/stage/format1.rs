//! The keys of format 1, with their ranges and defaults.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};
use toml::de::DeTable;

use super::value::{Read, Table, Value};
use super::{crowding, outline};
use crate::game::{
    Breed, BubbleSource, Course, Fan, Field, Flap, Glass, Motion, Name, Obstacle, ObstacleKind, Shape, Stage, Throw,
    ticks,
};
use crate::physics::{Material, STEP};

const MAX_OBSTACLES: usize = 1000;
const MAX_CORNERS: usize = 32;
/// Of fans, of bubble sources, of flaps and of napping cats.
const MAX_MECHANICS: usize = 32;
const MAX_ORDER: i32 = 1000;
const MAX_THROWS: i32 = 2000;
const MAX_NAME_LENGTH: usize = 100;
/// In m/s, for any point of a moving part.
const MAX_PART_SPEED: f64 = 30.0;

const KEYS: [&str; 17] = [
    "format",
    "name",
    "course",
    "order",
    "par",
    "field",
    "gravity",
    "launcher",
    "speed_range",
    "cherry",
    "solution",
    "cat",
    "glass",
    "obstacle",
    "fan",
    "bubbles",
    "flap",
];
const BREEDS: [(&str, Breed); 3] = [("cat", Breed::Cat), ("kitten", Breed::Kitten), ("heavy", Breed::Heavy)];
const KINDS: [(&str, ObstacleKind); 7] = [
    ("shelf", ObstacleKind::Shelf),
    ("tray", ObstacleKind::Tray),
    ("cushion", ObstacleKind::Cushion),
    ("pudding", ObstacleKind::Pudding),
    ("block", ObstacleKind::Block),
    ("peg", ObstacleKind::Peg),
    ("spoon", ObstacleKind::Spoon),
];

pub(super) fn stage(document: &DeTable) -> Read<Stage> {
    let file = Table::document(document);
    // A newer format is named before the keys that it added are.
    if let Some(format) = file.get("format").filter(|format| format.whole(1..=1).is_err()) {
        return Err(
            format.mistake("this Purrfait reads only format 1; write `format = 1` with no quotes, or update the game")
        );
    }
    let file = file.with_keys(&KEYS)?;
    file.require("format", "`format = 1` as the first line")?;

    let mut stage = Stage::new(glass(file.require("glass", "a [glass] table with its `points`")?)?);
    stage.name = file.optional("name", name)?.unwrap_or(stage.name);
    let courses = Course::ALL.map(|course| (course.key(), course));
    stage.course = file.optional("course", |value| value.choice(&courses))?.unwrap_or(stage.course);
    stage.order =
        file.optional("order", |value| value.whole(1..=MAX_ORDER))?.map_or(stage.order, |order| order as usize);
    let par = file.optional("par", |value| value.whole(stage.order as i32..=MAX_THROWS))?;
    stage.par = par.map_or(Stage::default_par(stage.order), |par| par as usize);
    if let Some(field) = file.optional("field", field)? {
        // The default launcher keeps its place in the picture.
        stage.launcher = field.min + (stage.launcher - stage.field.min) * (field.size() / stage.field.size());
        stage.field = field;
    }
    stage.gravity = file.optional("gravity", |value| value.vector(100.0))?.unwrap_or(stage.gravity);
    stage.launcher = file.optional("launcher", |value| launcher(value, stage.field))?.unwrap_or(stage.launcher);
    stage.speed_range = file.optional("speed_range", speed_range)?.unwrap_or(stage.speed_range);
    stage.cherry = file.optional("cherry", Value::point)?;
    stage.solution = file.optional("solution", solution)?.unwrap_or_default();
    file.optional("cat", |value| cat(value, &mut stage))?;
    stage.obstacles = file.each("obstacle", MAX_OBSTACLES, obstacle)?;
    stage.fans = file.each("fan", MAX_MECHANICS, fan)?;
    stage.bubbles = file.each("bubbles", MAX_MECHANICS, bubbles)?;
    stage.flaps = file.each("flap", MAX_MECHANICS, flap)?;
    file.optional("obstacle", |value| crowding::check(&stage).map_err(|advice| value.mistake(advice)))?;
    Ok(stage)
}

fn name(value: Value) -> Read<Name> {
    let line = |value: Value| {
        let text = value.text()?.trim();
        let fits = (1..=MAX_NAME_LENGTH).contains(&text.chars().count()) && !text.contains(char::is_control);
        fits.then(|| text.to_owned())
            .ok_or_else(|| value.must_be(&format!("one line of 1 to {MAX_NAME_LENGTH} characters")))
    };
    let (en, ja) = if value.is_table() {
        let table = value.table(&["en", "ja"])?;
        (table.optional("en", line)?, table.optional("ja", line)?)
    } else {
        (Some(line(value)?), None)
    };
    let either = en.clone().or(ja.clone()).ok_or_else(|| value.must_be("text, or { en = \"...\", ja = \"...\" }"))?;
    Ok(Name { en: en.unwrap_or(either.clone()), ja: ja.unwrap_or(either) })
}

fn field(value: Value) -> Read<Field> {
    let what = "the lower left corner and then the upper right, at least 0.1 apart, as [[-2, 0], [2, 7]]";
    let [min, max] = value.pair(what, Value::point)?;
    ((max - min).min_element() >= 0.1).then_some(Field { min, max }).ok_or_else(|| value.must_be(what))
}

fn launcher(value: Value, field: Field) -> Read<DVec2> {
    let point = value.point()?;
    if field.has_lost(point, 0.0) { Err(value.must_be("inside `field`; move one of them")) } else { Ok(point) }
}

fn speed_range(value: Value) -> Read<[f64; 2]> {
    let what = "the softest throw and then a harder one, as [5.5, 12]";
    let [slowest, fastest] = value.pair(what, |speed| speed.number(1.0..=1000.0))?;
    (slowest < fastest).then_some([slowest, fastest]).ok_or_else(|| value.must_be(what))
}

fn solution(value: Value) -> Read<Vec<Throw>> {
    value.list(0..=MAX_THROWS as usize, "a list of up to 2000 throws, as [\"2.1,7.4,0\"]", |throw| {
        throw.text()?.parse().map_err(|error| throw.mistake(format!("{error}")))
    })
}

fn cat(value: Value, stage: &mut Stage) -> Read<()> {
    let table = value.table(&["radius", "lifetime", "breeds", "napping"])?;
    stage.cat_radius = table.number_or("radius", 0.01..=10.0, stage.cat_radius)?;
    stage.cat_lifetime = table.number_or("lifetime", 0.1..=Throw::MAX_TIME, stage.cat_lifetime)?;
    if let Some(breeds) = table.get("breeds") {
        let what = "a list of 1 to 1000 breeds, as [\"heavy\", \"cat\", \"kitten\"]";
        stage.breeds = breeds.list(1..=MAX_ORDER as usize, what, |breed| breed.choice(&BREEDS))?;
    }
    if let Some(napping) = table.get("napping") {
        let what = format!("a list of up to {MAX_MECHANICS} points, as [[0.1, 3.2]]");
        stage.nappers = napping.list(0..=MAX_MECHANICS, &what, Value::point)?;
    }
    Ok(())
}

fn glass(value: Value) -> Read<Glass> {
    let table = value.table(&["points", "bounce", "friction", "drink", "soda", "motion"])?;
    let listed = table.require("points", "`points = [[0.2, 3.6], [0.4, 2.2], [1.4, 2.2], [1.6, 3.6]]`")?;
    let mut points = listed.list(4..=4, "four points: left rim, left foot, right foot, right rim", Value::point)?;
    if outline::crosses_itself(&points) {
        return Err(listed.mistake("the glass's sides cross; list left rim, left foot, right foot, right rim in turn"));
    } else if outline::is_flat(&points) {
        return Err(listed.mistake("the glass has no inside; move its rims apart and above its feet"));
    } else if outline::signed_area(&points) < 0.0 {
        points.reverse();
    }
    let glass = Glass::new([points[0], points[1], points[2], points[3]]);
    Ok(Glass {
        material: material(table, glass.material)?,
        drink: table.number_or("drink", 0.0..=1.0, glass.drink)?,
        soda: table.optional("soda", Value::flag)?.unwrap_or(glass.soda),
        motion: table.optional("motion", |value| motion(value, &points, glass.base()))?,
        ..glass
    })
}

fn material(table: Table, default: Material) -> Read<Material> {
    let bounce = table.number_or("bounce", 0.0..=1.0, default.bounce)?;
    Ok(Material::new(bounce, table.number_or("friction", 0.0..=10.0, default.friction)?))
}

fn motion(value: Value, points: &[DVec2], default_pivot: DVec2) -> Read<Motion> {
    let table = value.table(&["period", "phase", "slide", "rock", "turns", "pivot"])?;
    let motion = Motion {
        period: ticks(table.require("period", "`period = 4`, the seconds that one cycle takes")?.number(0.5..=60.0)?),
        phase: table.number_or("phase", 0.0..=1.0, 0.0)?,
        slide: table.optional("slide", Value::point)?.unwrap_or_default(),
        rock: table.number_or("rock", -180.0..=180.0, 0.0)?.to_radians(),
        turns: table.optional("turns", |turns| turns.whole(-10..=10))?.unwrap_or_default(),
        pivot: table.optional("pivot", Value::point)?.unwrap_or(default_pivot),
    };
    let arm = points.iter().map(|point| point.distance(motion.pivot)).fold(0.0, f64::max);
    let swing = motion.slide.length() + arm * (motion.rock.abs() + f64::from(motion.turns.abs()));
    if swing * TAU / (f64::from(motion.period) * STEP) > MAX_PART_SPEED {
        return Err(value.mistake(format!("this moves faster than {MAX_PART_SPEED} m/s; give it a longer `period`")));
    }
    Ok(motion)
}

fn obstacle(value: Value) -> Read<Obstacle> {
    let table = value.table(&["kind", "points", "radius", "bounce", "friction", "motion"])?;
    let kind = table.require("kind", "`kind = \"shelf\"`")?.choice(&KINDS)?;
    let listed = table.require("points", "`points = [[0, 1], [2, 1]]`")?;
    let what = format!("a list of 1 point (a disc), 2 (a bar) or up to {MAX_CORNERS} (a polygon), as [[0, 1], [2, 1]]");
    let points = listed.list(1..=MAX_CORNERS, &what, Value::point)?;
    let radius = table.number_or("radius", 0.0..=10.0, kind.radius())?;
    let shape = match (&points[..], table.get("radius")) {
        (&[centre], _) => Shape::Disc { centre, radius },
        (&[from, to], _) => Shape::Bar { ends: [from, to], radius },
        (_, Some(radius)) => return Err(radius.mistake("a polygon has no `radius`; remove it, or keep 1 or 2 points")),
        _ if outline::crosses_itself(&points) || outline::is_flat(&points) => {
            return Err(listed.mistake("the polygon's sides cross or lie flat; list its corners in turn around it"));
        }
        _ => Shape::Polygon(points),
    };
    let motion = table.optional("motion", |value| motion(value, shape.points(), shape.centre()))?;
    Ok(Obstacle { kind, shape, material: material(table, kind.material())?, motion })
}

fn fan(value: Value) -> Read<Fan> {
    let table = value.table(&["at", "force", "width", "reach"])?;
    let listed = table.require("force", "`force = [4, 0]`")?;
    let force = listed.vector(100.0)?;
    if force.length() < 0.01 {
        return Err(listed.must_be("at least 0.01 N, in the direction that the fan blows, as [4, 0]"));
    }
    Ok(Fan {
        at: table.require("at", "`at = [-1.8, 3]`")?.point()?,
        direction: force.normalize(),
        force: force.length(),
        width: table.number_or("width", 0.1..=100.0, 1.0)?,
        reach: table.number_or("reach", 0.1..=100.0, 3.0)?,
    })
}

fn bubbles(value: Value) -> Read<BubbleSource> {
    let table = value.table(&["at", "every", "lifetime", "velocity", "radius", "hop"])?;
    Ok(BubbleSource {
        at: table.require("at", "`at = [0, 0.3]`")?.point()?,
        every: ticks(table.number_or("every", 0.25..=60.0, 1.5)?),
        lifetime: ticks(table.number_or("lifetime", 0.25..=20.0, 4.0)?),
        velocity: table.optional("velocity", |velocity| velocity.vector(10.0))?.unwrap_or(dvec2(0.0, 0.6)),
        radius: table.number_or("radius", 0.01..=10.0, 0.3)?,
        hop: table.number_or("hop", 0.0..=30.0, 5.0)?,
    })
}

fn flap(value: Value) -> Read<Flap> {
    let table = value.table(&["bottom", "top"])?;
    let limit = Throw::MAX_COORDINATE;
    let bottom = table.require("bottom", "`bottom = 2`")?.number(-limit..=limit)?;
    let top = table.require("top", "`top = 3.5`")?;
    let flap = Flap { bottom, top: top.number(-limit..=limit)? };
    (flap.top > bottom).then_some(flap).ok_or_else(|| top.must_be("above `bottom`"))
}
