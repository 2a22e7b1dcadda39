use crate::interpreter::commands::prelude::*;

arguments!(New {
    size: Option<Size> = "N",
    /// the rows and columns of a block, such as 3x2
    block: Option<BlockShape> = "--block RxC",
});

pub fn builtin() -> Builtin {
    Signature::new("new", "start an empty grid")
        .details(
            "Its side is N, from 4 to 25, or else 9. Sides to 9 hold `1` up, and larger ones `A` \
             up. A prime side has no blocks.",
        )
        .example("new 16\nset 15 15 P\nsize")
        .command(|shell, New { size, block }| {
            shell.replace(Game::start(Grid::empty(
                size_of(size, block.as_ref())?.unwrap_or_default(),
            )))
        })
}
