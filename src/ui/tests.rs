use glam::{Vec2, vec2};

use super::*;
use crate::canvas::{Canvas, Rect, TextStyle, Viewport};

const SPACE: Space = Space { area: Rect::new(0.0, 0.0, 300.0, 300.0), text_scale: 1.0 };
const FRAME: f32 = 1.0 / 60.0;

/// A list of buttons, each 50 high and 10 apart, over one that does not scroll.
struct Bench {
    interface: Interface<usize>,
    canvas: Canvas,
    count: usize,
    now: f64,
}

const FOOTER: usize = 999;

impl Bench {
    fn new(count: usize) -> Self {
        let mut bench = Self { interface: Interface::new(), canvas: Canvas::new(), count, now: 0.0 };
        bench.wait(0.5);
        bench
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).ceil() as u32 {
            self.now += f64::from(FRAME);
            self.interface.advance(FRAME);
            self.canvas.record(Viewport::phone(300.0, 300.0, 0.0, 0.0, 1.0), |canvas| {
                let list = column(10.0, (0..self.count).map(|number| button(&format!("Item {number}"), number)));
                self.interface.show(
                    canvas,
                    column(10.0, [scroll(list), button("Done", FOOTER)]).anchored(0.0, 0.0),
                    SPACE,
                );
            });
        }
    }

    fn touch(&mut self, phase: Phase, position: Vec2) -> Option<Response<usize>> {
        self.interface.touch(TouchSample { finger: 0, phase, position, time: self.now, frame: 0.0 })
    }

    /// Takes six frames. Returns all that came of it.
    fn drag(&mut self, from: Vec2, by: Vec2, hold: f32) -> Vec<Response<usize>> {
        let mut responses = Vec::from_iter(self.touch(Phase::Down, from));
        for sixth in 1..=6_u8 {
            self.wait(FRAME);
            responses.extend(self.touch(Phase::Move, from + by * f32::from(sixth) / 6.0));
        }
        self.wait(hold);
        responses.extend(self.touch(Phase::Up, from + by));
        responses
    }

    fn tap(&mut self, y: f32) -> Option<Response<usize>> {
        self.touch(Phase::Down, vec2(150.0, y));
        self.touch(Phase::Up, vec2(150.0, y))
    }

    fn offset(&self) -> f32 {
        -self.interface.nodes().next().unwrap().rect.min.y
    }
}

fn rects(root: Element<usize>, space: Space) -> Vec<Rect> {
    let mut interface = Interface::new();
    interface.show(&mut Canvas::new(), root, space);
    interface.nodes().map(|node| node.rect).collect()
}

#[test]
fn a_row_shares_its_width_and_a_column_squeezes_only_what_can_shrink() {
    let block = |height| blank().height(height).labelled("block");
    let across = row(10.0, [block(20.0).width(40.0), block(40.0), block(40.0)]);
    let expected = [
        Rect::new(0.0, 0.0, 300.0, 250.0),
        Rect::new(0.0, 270.0, 40.0, 20.0),
        Rect::new(50.0, 260.0, 120.0, 40.0),
        Rect::new(180.0, 260.0, 120.0, 40.0),
    ];
    assert_eq!(rects(column(10.0, [block(400.0).shrinking_to(100.0), across]), SPACE), expected);
}

#[test]
fn text_grows_with_the_system_and_wraps_but_a_heading_grows_less() {
    let height = |words, size, text_scale| {
        rects(text(words, TextStyle::sized(size)), Space { text_scale, ..SPACE })[0].size().y / layout::LEADING
    };
    let heights =
        [height("Music", 18.0, 2.0), height("Pull back, then let go", 18.0, 2.0), height("Paused", 34.0, 2.0)];
    assert_eq!(heights.map(f32::round), [36.0, 72.0, 40.0]);
}

#[test]
fn a_tap_presses_and_a_drag_never_does_even_if_it_comes_back() {
    let (mut bench, at) = (Bench::new(2), vec2(150.0, 25.0));
    assert_eq!(bench.drag(at, vec2(8.0, 4.0), 0.0), [Response::Message(0)]);
    assert_eq!(bench.drag(at, vec2(30.0, 0.0), 0.0), []);
    bench.touch(Phase::Down, at);
    bench.touch(Phase::Move, at + 20.0);
    bench.touch(Phase::Move, at);
    assert_eq!(bench.touch(Phase::Up, at), None);
}

#[test]
fn only_what_has_just_appeared_ignores_taps_and_a_run_of_taps_prolongs_that() {
    let mut bench = Bench::new(1);
    bench.count = 2;
    bench.wait(0.2);
    assert_eq!(bench.tap(25.0), Some(Response::Message(0)));
    let presses = [0; 7].map(|_| {
        bench.wait(0.19);
        bench.tap(85.0).is_some()
    });
    assert_eq!(presses[..4], [false; 4]);
    assert!(presses[6]);
}

#[test]
fn a_list_follows_the_finger_coasts_and_comes_back_from_past_its_ends() {
    let (mut bench, at) = (Bench::new(30), vec2(150.0, 200.0));
    assert_eq!(bench.drag(at, vec2(0.0, -120.0), 0.3), [const { Response::Taken }; 6], "the list takes the finger");
    bench.wait(1.0);
    assert!((bench.offset() - 120.0).abs() < 0.1, "a finger that stopped flings nothing");

    bench.drag(at, vec2(0.0, -120.0), 0.0);
    bench.wait(0.1);
    assert!(!bench.interface.is_still());
    bench.wait(2.0);
    assert!((600.0..750.0).contains(&bench.offset()) && bench.interface.is_still(), "{}", bench.offset());

    bench.drag(vec2(150.0, 10.0), vec2(0.0, 1200.0), 0.0);
    bench.wait(2.0);
    assert!(bench.offset() == 0.0 && bench.interface.is_still());
}

#[test]
fn a_finger_that_catches_a_moving_list_presses_nothing() {
    let mut bench = Bench::new(30);
    bench.drag(vec2(150.0, 200.0), vec2(0.0, -120.0), 0.0);
    assert_eq!(bench.tap(25.0), None);
    assert_eq!(bench.tap(25.0), Some(Response::Message(2)));
}

#[test]
fn what_has_scrolled_out_of_sight_is_neither_drawn_nor_pressed() {
    let mut bench = Bench::new(30);
    bench.interface.scroll(30.0);
    bench.wait(FRAME);
    assert_eq!(bench.tap(275.0), Some(Response::Message(FOOTER)));
    let list = bench.canvas.list();
    for batch in list.batches() {
        let shown =
            |&index: &u32| list.vertices[index as usize].position.y.clamp(batch.window.min.y, batch.window.max.y);
        assert!(batch.indices.iter().map(shown).all(|y| y > -0.01 && !(240.01..247.0).contains(&y)));
    }
}

#[test]
fn the_tab_that_shows_more_below_has_a_strip_to_itself_until_the_end() {
    let mut bench = Bench::new(30);
    let lowest_in_sight = |bench: &Bench| {
        let rows = bench.interface.drawn().into_iter().filter(|(node, _)| node.id != FOOTER.to_string());
        rows.filter_map(|(_, in_sight)| Some(in_sight?.max.y)).fold(0.0, f32::max)
    };
    assert_eq!((lowest_in_sight(&bench), bench.tap(228.0)), (220.0, None));
    bench.interface.scroll(f32::INFINITY);
    bench.wait(FRAME);
    assert_eq!((lowest_in_sight(&bench), bench.tap(228.0)), (240.0, Some(Response::Message(29))));
}

#[test]
fn keys_and_a_screen_reader_reach_every_control_and_bring_it_into_sight() {
    let mut bench = Bench::new(8);
    for expected in (1..8).chain([FOOTER]) {
        bench.interface.key(Key::Down);
        bench.wait(FRAME);
        assert_eq!(bench.interface.key(Key::Enter), Some(Response::Message(expected)));
    }
    assert_eq!(bench.offset(), 230.0);
    bench.interface.reader("0", ReaderAction::Focus);
    bench.wait(FRAME);
    assert_eq!(bench.offset(), 0.0);
    assert_eq!(bench.interface.reader("7", ReaderAction::Activate), Some(Response::Message(7)));
}
