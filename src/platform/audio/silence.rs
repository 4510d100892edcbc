//! The output of a Linux build without the `alsa` feature.

use crate::sound::Request;

pub(super) struct Output;

impl Output {
    pub(super) fn new() -> Self {
        Self
    }

    pub(super) fn send(&self, _: Request) {}

    pub(super) fn set_awake(&self, _: bool) {}
}
