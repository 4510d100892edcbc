//! The browser's speaker. `web/audio.js` carries requests from the game to a mixer on the audio thread, which
//! runs in a second instance of this same WebAssembly module.

use super::wire;
use crate::sound::Request;
use crate::sound::mixer::{Mixer, Samples};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn purrfait_audio_send(kind: u8, amount: f32, detail: u8, pan: f32);
    safe fn purrfait_audio_set_awake(awake: bool);
}

pub(super) struct Output;

impl Output {
    pub(super) fn new() -> Self {
        Self
    }

    pub(super) fn send(&self, request: Request) {
        let (kind, amount, detail, pan) = wire::encode(request);
        purrfait_audio_send(kind, amount, detail, pan);
    }

    pub(super) fn set_awake(&self, awake: bool) {
        purrfait_audio_set_awake(awake);
    }
}

/// The script holds one by its address for the life of the instance.
struct Synthesiser {
    mixer: Mixer,
    samples: Samples,
    buffer: Vec<f32>,
}

#[unsafe(no_mangle)]
extern "C" fn purrfait_audio_open(sample_rate: u32) -> Box<Synthesiser> {
    let (mixer, samples) = Mixer::new(sample_rate);
    Box::new(Synthesiser { mixer, samples, buffer: Vec::new() })
}

#[unsafe(no_mangle)]
extern "C" fn purrfait_audio_receive(synthesiser: &mut Synthesiser, kind: u8, amount: f32, detail: u8, pan: f32) {
    if let Some(request) = wire::decode((kind, amount, detail, pan)) {
        synthesiser.mixer.take(request);
    }
}

/// Returns the next stereo frames, interleaved. They last until the next call.
#[unsafe(no_mangle)]
extern "C" fn purrfait_audio_render(synthesiser: &mut Synthesiser, frames: usize) -> *const f32 {
    synthesiser.buffer.resize(2 * frames, 0.0);
    synthesiser.samples.fill(&mut synthesiser.buffer, 2);
    synthesiser.buffer.as_ptr()
}
