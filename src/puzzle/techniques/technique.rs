//! The techniques by name, each with what it is worth and a few words to teach it.

use super::Rating;

macro_rules! techniques {
    ($($variant:ident $word:literal $name:literal $lowest:literal ..= $highest:literal $idea:literal)*) => {
        /// In the order in which they are tried.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique {
            $($variant),*
        }

        impl Technique {
            pub const ALL: &[Technique] = &[$(Technique::$variant),*];
            /// What `needs` and `help` call them, in the order of `ALL`.
            pub const WORDS: &[&str] = &[$($word),*];

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The ratings that a step of it can have.
            pub fn ratings(self) -> std::ops::RangeInclusive<Rating> {
                const RATINGS: &[(u8, u8)] = &[$(($lowest, $highest)),*];
                let (lowest, highest) = RATINGS[self as usize];
                Rating(lowest)..=Rating(highest)
            }

            pub fn idea(self) -> &'static str {
                [$($idea),*][self as usize]
            }
        }
    };
}

techniques! {
    HiddenSingle "hidden-single" "Hidden Single" 10..=15
    "A digit has only one place left in a row, a column or a block, so it goes there."
    DirectPointing "direct-pointing" "Direct Pointing" 17..=17
    "A block has a digit only on one line, which leaves another block on that line one place for it."
    DirectClaiming "direct-claiming" "Direct Claiming" 19..=19
    "A line has a digit only in one block, which leaves another line through that block one place for it. A direct pointing always comes with it, and is taken first."
    DirectHiddenPair "direct-hidden-pair" "Direct Hidden Pair" 20..=20
    "Two digits take up the same two cells of a unit, which leaves a third digit one place there."
    NakedSingle "naked-single" "Naked Single" 23..=23
    "A cell has only one candidate left, so it holds that one."
    DirectHiddenTriplet "direct-hidden-triplet" "Direct Hidden Triplet" 25..=25
    "Three digits take up the same three cells of a unit, which leaves a fourth digit one place there."
    Pointing "pointing" "Pointing" 26..=26
    "A block has a digit only on one line, so the rest of that line cannot have it."
    Claiming "claiming" "Claiming" 28..=28
    "A line has a digit only in one block, so the rest of that block cannot have it."
    NakedPair "naked-pair" "Naked Pair" 30..=30
    "Two cells of a unit have the same two candidates, so no other cell of the unit can have either."
    XWing "x-wing" "X-Wing" 32..=32
    "Two rows have a digit only in the same two columns, so no other row can have it in those columns; or the same with rows and columns swapped."
    HiddenPair "hidden-pair" "Hidden Pair" 34..=34
    "Two digits have only the same two cells in a unit, so those cells can hold nothing else."
    NakedTriplet "naked-triplet" "Naked Triplet" 36..=36
    "Three cells of a unit have only three candidates between them, so no other cell of the unit can have any of the three."
    Swordfish "swordfish" "Swordfish" 38..=38
    "An X-Wing of three: three rows have a digit only in the same three columns, so no other row can have it there; or the same with rows and columns swapped."
    HiddenTriplet "hidden-triplet" "Hidden Triplet" 40..=40
    "Three digits have only three cells between them in a unit, so those cells can hold nothing else."
    XyWing "xy-wing" "XY-Wing" 42..=42
    "A cell with the candidates x and y sees one with x and z, and one with y and z. One of those two is z, so a cell that sees both is not."
    XyzWing "xyz-wing" "XYZ-Wing" 44..=44
    "A cell with the candidates x, y and z sees one with x and z, and one with y and z. One of the three is z, so a cell that sees them all is not."
    UniqueRectangle "unique-rectangle" "Unique Rectangle" 45..=51
    "Four cells in two rows, two columns and two blocks cannot all hold just the same two digits, for those could be swapped to give a second solution. So one of them holds something else."
    UniqueLoop "unique-loop" "Unique Loop" 46..=56
    "A unique rectangle with six cells or more, two in each unit that they touch."
    NakedQuad "naked-quad" "Naked Quad" 50..=50
    "Four cells of a unit have only four candidates between them, so no other cell of the unit can have any of the four."
    Jellyfish "jellyfish" "Jellyfish" 52..=52
    "An X-Wing of four: four rows have a digit only in the same four columns, so no other row can have it there; or the same with rows and columns swapped."
    HiddenQuad "hidden-quad" "Hidden Quad" 54..=54
    "Four digits have only four cells between them in a unit, so those cells can hold nothing else."
    Bug "bug" "BUG" 56..=62
    "A bivalue universal grave: if every cell had two candidates, and every digit two places in each unit, there would be no solution or two. So one of the few candidates beyond that is true."
    AlignedPair "aligned-pair-exclusion" "Aligned Pair Exclusion" 62..=62
    "List what two cells could hold together, and strike each pair that would leave a cell they both see with nothing. A candidate that is in no pair any more goes."
    XCycle "x-cycle" "Bidirectional X-Cycle" 65..=75
    "The places of one digit form a loop that is true at every second cell, one way or the other. A cell that sees both kinds cannot have the digit."
    YCycle "y-cycle" "Bidirectional Y-Cycle" 65..=75
    "Cells with two candidates form a loop that can be filled in two ways. A candidate that both ways rule out goes."
    TurbotFish "turbot-fish" "Turbot Fish" 66..=66
    "The shortest chain on one digit, through two units that have two places for it. Skyscrapers and kites are of this kind."
    XChain "x-chain" "Forcing X-Chain" 66..=76
    "Supposing a digit in a cell leads, from one place of that digit to the next, to the opposite."
    Cycle "bidirectional-cycle" "Bidirectional Cycle" 70..=85
    "A loop through both cells and units that can be filled in two ways. A candidate that both ways rule out goes."
    ForcingChain "forcing-chain" "Forcing Chain" 70..=85
    "Supposing that a candidate is true, or false, leads link by link to the opposite."
    AlignedTriplet "aligned-triplet-exclusion" "Aligned Triplet Exclusion" 75..=75
    "List what three cells could hold together, and strike each choice that would leave a cell they all see with nothing. A candidate that is in no choice any more goes."
    Nishio "nishio" "Nishio Forcing Chains" 75..=88
    "Suppose a digit in a cell, and follow that digit alone, crossing out its places as you go, until it contradicts itself."
    CellChains "cell-forcing-chains" "Cell Forcing Chains" 80..=95
    "Follow each candidate of a cell in turn. What they all lead to is true."
    RegionChains "region-forcing-chains" "Region Forcing Chains" 80..=95
    "Follow each place of a digit in a unit in turn. What they all lead to is true."
    Dynamic "dynamic-chains" "Dynamic Forcing Chains" 85..=95
    "Forcing chains that cross out candidates as they go, so that each link may rest on several earlier ones."
    DynamicPlus "dynamic-chains-plus" "Dynamic Forcing Chains (+)" 90..=95
    "Dynamic chains whose links may also be pointing, claiming, pairs and X-Wings."
}

impl Technique {
    /// What `needs` and `help` call them all.
    pub fn words() -> Vec<&'static str> {
        Technique::WORDS.to_vec()
    }

    pub fn word(self) -> &'static str {
        Technique::WORDS[self as usize]
    }

    pub fn lowest_rating(self) -> Rating {
        *self.ratings().start()
    }

    /// The technique with this word or name, in any letter case.
    pub fn named(text: &str) -> Option<Technique> {
        let plain = |text: &str| {
            text.to_ascii_lowercase().replace(['-', '_', ' '], "").replace("triplet", "triple")
        };
        let wanted = plain(text);
        Technique::ALL
            .iter()
            .copied()
            .find(|own| plain(own.word()) == wanted || plain(own.name()) == wanted)
    }
}
