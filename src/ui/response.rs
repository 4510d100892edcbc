//! What an interface makes of a touch or a key.

#[derive(Debug, PartialEq)]
pub(crate) enum Response<M> {
    Message(M),
    /// -1 to the left, or 1 to the right.
    Swiped(i8),
    /// A key moved the focus or scrolled, and means nothing more.
    Taken,
}
