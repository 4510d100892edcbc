//! miniquad draws for ever into the framebuffer that was bound when it started. GLKView may make another when resized.

use macroquad::miniquad::gl::{
    GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER, GL_FRAMEBUFFER_BINDING, GL_RENDERBUFFER, GLenum, GLint, GLuint,
    glBindFramebuffer, glFramebufferRenderbuffer, glGetIntegerv,
};

const GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME: GLenum = 0x8CD1;

// miniquad does not load this one.
#[link(name = "OpenGLES", kind = "framework")]
unsafe extern "C" {
    fn glGetFramebufferAttachmentParameteriv(target: GLenum, attachment: GLenum, name: GLenum, value: &mut GLint);
}

/// The name that miniquad has adopted.
pub(super) struct Framebuffer(GLuint);

impl Framebuffer {
    /// # Safety
    /// Call it at the start of macroquad's first frame.
    pub(super) unsafe fn adopted() -> Self {
        // SAFETY: in a frame, the functions are loaded and a context is current.
        Self(unsafe { bound() })
    }

    /// If the view has a new framebuffer, makes miniquad's draw into the same pixels.
    ///
    /// # Safety
    /// Call it at the start of a frame.
    pub(super) unsafe fn follow_view(&self) {
        // SAFETY: in a frame, the functions are loaded and a context is current.
        unsafe {
            if bound() == self.0 {
                return;
            }
            let mut pixels = 0;
            let name = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME;
            glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, &mut pixels);
            // In OpenGL ES, binding a name that was deleted makes a new framebuffer of that name.
            glBindFramebuffer(GL_FRAMEBUFFER, self.0);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels.cast_unsigned());
        }
    }
}

/// # Safety
/// The GL functions must be loaded, and a context current.
unsafe fn bound() -> GLuint {
    let mut name = 0;
    // SAFETY: this query writes one integer.
    unsafe { glGetIntegerv(GL_FRAMEBUFFER_BINDING, &raw mut name) };
    name.cast_unsigned()
}
