//! What lies around the screens: the stack that holds them, notices, and what comes from or goes to other apps.

mod notices;
mod receiving;
mod recount;
mod requests;
mod stack;

pub(super) use notices::Notices;
pub(super) use receiving::Inbox;
pub(super) use recount::Recount;
pub(super) use requests::Requests;
pub(super) use stack::Stack;
