//! Puts the difference between a miss and a throw that lands in terms that a hand can follow.

use crate::game::Launch;

/// The furthest that is still "a little", in standard errors.
const A_LITTLE: i32 = 4;
/// A hint leads with one difference, so each that a throw needs counts as this much further away.
const ANOTHER_CHANGE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Softer,
    Harder,
    /// In the stage's own directions: swap `Left` and `Right` on a mirrored screen.
    Left,
    Right,
    Earlier,
    Later,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The greater difference.
    pub change: Change,
    /// Whether that difference is more than a little.
    pub a_lot: bool,
    /// A smaller difference that is needed too.
    pub also: Option<Change>,
    /// The throw that would have landed, and how many ticks after the miss its moment first came.
    pub launch: Launch,
    pub wait: u32,
}

/// How a throw differs from the miss, in standard errors.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Offset {
    pub harder: i32,
    pub right: i32,
    pub later: i32,
}

impl Offset {
    pub fn distance(self) -> i32 {
        self.harder.abs() + self.right.abs() + self.later.abs() + ANOTHER_CHANGE * self.changes()
    }

    /// In how many ways it differs.
    pub fn changes(self) -> i32 {
        [self.harder, self.right, self.later].map(|amount| i32::from(amount != 0)).into_iter().sum()
    }

    /// Of two equal differences, power is named before direction, and that before timing.
    pub fn hint(self, launch: Launch, wait: u32) -> Hint {
        let name = |amount: i32, less, more| (amount.abs(), if amount < 0 { less } else { more });
        let mut changes = [
            name(self.harder, Change::Softer, Change::Harder),
            name(self.right, Change::Left, Change::Right),
            name(self.later, Change::Earlier, Change::Later),
        ];
        changes.sort_by_key(|&(size, _)| -size);
        let [(size, change), (lesser_size, lesser), _] = changes;
        Hint { change, a_lot: size > A_LITTLE, also: (lesser_size > 0).then_some(lesser), launch, wait }
    }
}
