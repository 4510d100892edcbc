//! The parfait that the player made, alone and upright, for the served card.

use std::f32::consts::PI;

use glam::{Affine2, Vec2, vec2};

use super::animated_cats::{first_coat, slouch};
use super::cat::{self, Coat, Figure, Mood, RADIUS};
use super::cherry;
use super::drawing::Drawing;
use super::drink::Drink;
use super::glass::{Bowl, STEM};
use super::pile::{Blob, summit};
use super::polygon::bounds;
use super::sheets::PROPS;
use super::space::Space;
use crate::canvas::easing::pose;
use crate::canvas::{Canvas, Colour, Rect};
use crate::game::{CatState, Round};

/// The most that a small glass is enlarged.
const LARGEST_ZOOM: f32 = 1.7;

/// A round's glass and pile, worked out once so that it holds still whatever the round goes on to do.
pub(crate) struct Parfait {
    bowl: Bowl,
    stem: Drawing,
    drink: Drink,
    /// From the top down.
    cats: Vec<(Blob, Figure)>,
    /// The top of the head that the cherry sits on.
    cherry: Option<Vec2>,
    cat_radius: f32,
    bounds: Rect,
}

impl Parfait {
    pub fn of(round: &Round) -> Self {
        let stage = round.stage();
        let space = Space::of(round.stage().field);
        let at_rest = Bowl::at_rest(stage, space);
        let stand_up = Affine2::from_angle(-at_rest.floor().to_angle()) * Affine2::from_translation(-at_rest.base());
        let bowl = at_rest.carried(stand_up);
        let glass_displacement = round.simulation().glass_displacement(round.simulation().tick_at(1.0));

        let landed = round.cats().iter().filter(|cat| cat.in_play && cat.state == CatState::Landed);
        let cats = landed.map(|cat| {
            let centre = stand_up.transform_point2(space.point(glass_displacement.undo(cat.position)));
            let mood = [Mood::Landed, Mood::Asleep, Mood::Landed, Mood::Waiting][cat.id % 4];
            let figure = Figure::new(Coat::nth(first_coat(stage) + cat.id), mood, 0.0);
            let blob = Blob { id: cat.id, centre, radius: space.length(cat.radius), melt: 1.0 };
            (blob, Figure { breed: cat.breed, tilt: slouch(cat.id), melt: 1.0, ..figure })
        });
        let mut cats: Vec<_> = cats.filter(|(blob, _)| blob.is_over(&bowl)).collect();
        cats.sort_by(|(a, _), (b, _)| a.centre.y.total_cmp(&b.centre.y));
        if let Some((_, top)) = cats.first_mut() {
            top.mood = Mood::Landed;
        }

        let blobs = cats.iter().map(|&(blob, _)| blob);
        let cat_radius = space.length(stage.cat_radius);
        let cherry = summit(blobs.clone(), &bowl).map(Blob::crown).filter(|_| round.paws().cherry);
        let displaced = blobs.clone().map(|blob| PI * blob.radius * blob.radius).sum();
        let heads =
            blobs.flat_map(|blob| [vec2(-1.1, -1.4), vec2(1.1, 0.0)].map(|reach| blob.centre + reach * blob.radius));
        let extremes = cherry
            .map(|head| head - Vec2::Y * cherry::TOPPING_HEIGHT * cat_radius / RADIUS)
            .into_iter()
            .chain([Vec2::Y * (STEM + 0.2 * bowl.foot())]);
        Self {
            stem: bowl.stem(STEM),
            drink: Drink::still(stage, &bowl, displaced),
            bounds: bounds(bowl.points.into_iter().chain(heads).chain(extremes)).grown(2.0 * bowl.half_wall),
            bowl,
            cats,
            cherry,
            cat_radius,
        }
    }

    /// Draws it as large as fits in `rect`. Hold `time` still for reduced motion.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, time: f32) {
        let bowl = &self.bowl;
        let drink = Drink { time, ..self.drink };
        let zoom = (rect.size() / self.bounds.size()).min_element().min(LARGEST_ZOOM);
        let spare = rect.size().y - self.bounds.size().y * zoom;
        let origin =
            vec2(rect.centre().x, rect.max.y - 0.4 * spare) - self.bounds.centre().with_y(self.bounds.max.y) * zoom;
        canvas.placed(pose(origin, 0.0, zoom), |canvas| {
            canvas.posed_sprite(
                PROPS.sprite("shadow"),
                pose(Vec2::Y * (STEM + 1.0), 0.0, bowl.foot() / 28.0),
                Colour::WHITE,
            );
            self.stem.paint(canvas, Affine2::IDENTITY);
            drink.draw_back(canvas, bowl);
            cat::with_detail(canvas, self.cat_radius, |canvas| {
                for &(blob, figure) in &self.cats {
                    let nook = blob.nook(Vec2::X, bowl.walls(), self.cats.iter().map(|&(other, _)| other));
                    let strain = cat::strain(Vec2::Y, 0.02 * (2.4 * time + blob.id as f32).sin());
                    Figure { time: time + 1.7 * blob.id as f32, strain, ..figure }.draw_in(
                        canvas,
                        blob.centre,
                        blob.radius,
                        &nook,
                    );
                }
            });
            drink.draw_front(canvas, bowl);
            if let Some(head) = self.cherry {
                cherry::draw_topping(canvas, head, self.cat_radius / RADIUS, f32::INFINITY);
            }
        });
    }
}
