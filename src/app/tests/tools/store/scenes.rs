//! The moments that the screenshots show. Each is played to, by touch, from Home.

use crate::app::tests::*;
use crate::canvas::Colour;
use crate::formats::progress::Standing;
use crate::game::Regular;
use crate::game::big_parfait::targets;
use crate::game::edit::Part;
use crate::view::serving::party::{GREENS, REDS};

const ORANGES: [Colour; 2] = [Colour::hex(0xE08A35), Colour::hex(0xE99A48)];
const PINKS: [Colour; 2] = [Colour::hex(0xD95F7C), Colour::hex(0xE2708B)];
const BLUES: [Colour; 2] = [Colour::hex(0x3F7FB5), Colour::hex(0x4C8CC1)];

pub(super) struct Scene {
    pub name: &'static str,
    pub ground: [Colour; 2],
    play: fn(&mut Player),
}

/// In the store's order. A search shows only the first three.
pub(super) const ALL: [Scene; 6] = [
    Scene { name: "throw", ground: REDS, play: a_cat_in_the_air },
    Scene { name: "home", ground: GREENS, play: |player| player.wait(2.0) },
    Scene { name: "served", ground: PINKS, play: a_served_parfait },
    Scene { name: "big-parfait", ground: ORANGES, play: a_full_glass },
    Scene { name: "menu", ground: BLUES, play: the_first_shelves },
    Scene { name: "kitchen", ground: REDS, play: a_stage_in_the_making },
];

impl Scene {
    pub fn photograph(&self, language: &str, viewport: Viewport) -> Photo {
        let memory = memory_with(|progress| {
            BUILT_IN[..39].iter().for_each(|stage| progress.earn(stage.id, Paws::ALL));
            // With everyone here already, no scene has news of a newcomer.
            Regular::ALL.iter().for_each(|&regular| progress.guest_book.raise(regular, Standing::Known));
            progress.best_big_parfait_score = 1480;
        });
        let mut player = Player::with(Start::Usual, memory, language, viewport);
        player.app.context.system.has_keys = false;
        player.frame_length = 1.0 / 30.0;
        let photograph = player.photographer();
        player.wait(0.6);
        (self.play)(&mut player);
        player.wait_until(|player| player.app.canvas.is_whole());
        photograph(&player)
    }
}

fn a_cat_in_the_air(player: &mut Player) {
    player.taps(&["Menu", "Play(soda-5)"]);
    let solution = &player.round().shared_stage().solution;
    player.replay(&solution[..solution.len() - 1]);
    player.wait(0.7);
}

fn a_served_parfait(player: &mut Player) {
    player.taps(&["Menu", "Play(parfait-5)"]);
    player.solve();
    // The confetti has to fall first.
    player.wait(6.0);
}

/// Aims each cat at its like where there is one on top.
fn a_full_glass(player: &mut Player) {
    player.tap("BigParfait");
    let targets = targets(9);
    for throw in 0..62 {
        let game = player.big_parfait();
        let like = targets.iter().find(|target| game.top_at(target.x).is_some_and(|(_, size)| size == game.coming(0)));
        player.flick_from_perch(like.unwrap_or(&targets[throw * 4 % targets.len()]).launch);
        player.wait(1.6);
    }
}

fn the_first_shelves(player: &mut Player) {
    player.tap("Menu");
    player.app.input(Input::Wheel(f32::MIN));
    player.wait(1.0);
}

fn a_stage_in_the_making(player: &mut Player) {
    player.taps(&["Kitchen", "New"]);
    player.taps(&["Course(true)"; 3]);
    player.taps(&["Stage(true)", "Stage(true)", "Copy"]);
    player.select(Part::Obstacle(0));
    // The arcs come as they are found.
    player.wait(20.0);
}
