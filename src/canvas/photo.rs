//! Paints draw lists in software, as the GPU would, so that tests can look at them with no window.

use glam::{Vec2, Vec4, vec2};
use resvg::tiny_skia::{IntSize, Pixmap};

use super::draw_list::{ATLAS_SIZE, Vertex};
use super::{Colour, DrawList, Viewport};

pub(crate) struct Darkroom {
    atlas: Vec<[u8; 4]>,
}

pub(crate) struct Photo {
    width: usize,
    scale: f32,
    pixels: Vec<Vec4>,
    /// How many times the triangles cover the screen.
    pub overdraw: f32,
}

impl Darkroom {
    pub fn new() -> Self {
        Self { atlas: vec![[0; 4]; (ATLAS_SIZE * ATLAS_SIZE) as usize] }
    }

    /// Takes a draw list's patches. Every draw list of a canvas must pass through here or through `develop`.
    pub fn absorb(&mut self, list: &DrawList) {
        for patch in &list.patches {
            for (row, pixels) in patch.pixels.as_chunks().0.chunks(patch.width as usize).enumerate() {
                let start = ((patch.y + row as u32) * ATLAS_SIZE + patch.x) as usize;
                self.atlas[start..start + pixels.len()].copy_from_slice(pixels);
            }
        }
    }

    pub fn develop(&mut self, list: &DrawList, viewport: Viewport) -> Photo {
        self.absorb(list);
        let size = (viewport.size * viewport.scale).round();
        let pixels = vec![channels(list.background.0); (size.x * size.y) as usize];
        let mut photo = Photo { width: size.x as usize, scale: viewport.scale, pixels, overdraw: 0.0 };
        let triangles = list.indices.as_chunks::<3>().0.iter();
        let painted: usize =
            triangles.map(|corners| self.paint(corners.map(|i| list.vertices[i as usize]), size, &mut photo)).sum();
        photo.overdraw = painted as f32 / (size.x * size.y);
        photo
    }

    /// Returns how many pixels the triangle covers.
    fn paint(&self, mut corners: [Vertex; 3], size: Vec2, photo: &mut Photo) -> usize {
        let [a, b, c] = corners.map(|corner| corner.position);
        if (b - a).perp_dot(c - a) < 0.0 {
            corners.swap(1, 2);
        }
        // Snapped as a GPU does, so that triangles that share an edge agree on it exactly.
        let [a, b, c] = corners.map(|corner| (corner.position * photo.scale * 256.0).round().as_dvec2() / 256.0);
        let (area, colours) = ((b - a).perp_dot(c - a), corners.map(|corner| channels(corner.colour.0)));
        if area <= 0.0 {
            return 0;
        }
        let (min, max) = (a.min(b).min(c).as_vec2().max(Vec2::ZERO), a.max(b).max(c).as_vec2().ceil().min(size));
        let mut painted = 0;
        for y in min.y as usize..max.y as usize {
            for x in min.x as usize..max.x as usize {
                // The nudge gives a pixel that lies on a shared edge to one side only.
                let centre = glam::dvec2(x as f64 + 0.500_001, y as f64 + 0.500_000_003);
                let weights =
                    [(c - b).perp_dot(centre - b), (a - c).perp_dot(centre - c), (b - a).perp_dot(centre - a)];
                if weights[0] < 0.0 || weights[1] < 0.0 || weights[2] < 0.0 {
                    continue;
                }
                let [u, v, w] = weights.map(|weight| (weight / area) as f32);
                let ink = (colours[0] * u + colours[1] * v + colours[2] * w)
                    * self.sample(corners[0].uv * u + corners[1].uv * v + corners[2].uv * w);
                let pixel = &mut photo.pixels[y * photo.width + x];
                *pixel = pixel.lerp(ink, ink.w);
                painted += 1;
            }
        }
        painted
    }

    fn sample(&self, uv: Vec2) -> Vec4 {
        let at = (uv * ATLAS_SIZE as f32 - 0.5).clamp(Vec2::ZERO, Vec2::splat(ATLAS_SIZE as f32 - 2.0));
        let (x, y) = (at.x as usize, at.y as usize);
        let within = at - vec2(x as f32, y as f32);
        let texel = |x: usize, y: usize| channels(self.atlas[y * ATLAS_SIZE as usize + x]);
        let row = |y: usize| texel(x, y).lerp(texel(x + 1, y), within.x);
        row(y).lerp(row(y + 1), within.y)
    }
}

impl Photo {
    /// The colour at a position in points.
    pub fn colour_at(&self, position: Vec2) -> Colour {
        let pixel = position * self.scale;
        opaque(self.pixels[pixel.y as usize * self.width + pixel.x as usize])
    }

    pub fn save(&self, path: impl AsRef<std::path::Path>) {
        let size = IntSize::from_wh(self.width as u32, (self.pixels.len() / self.width) as u32).unwrap();
        let bytes = self.pixels.iter().flat_map(|&pixel| opaque(pixel).0).collect();
        std::fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
        Pixmap::from_vec(bytes, size).unwrap().save_png(path).unwrap();
    }
}

fn channels(bytes: [u8; 4]) -> Vec4 {
    Vec4::from_array(bytes.map(f32::from)) / 255.0
}

fn opaque(pixel: Vec4) -> Colour {
    Colour(pixel.truncate().extend(1.0).to_array().map(|channel| (channel * 255.0 + 0.5) as u8))
}
