use super::Deduction;

/// The deduction with the lowest cost so far. Of equals, the first stays.
pub struct Best<C>(Option<(C, Deduction)>);

impl<C: PartialOrd> Best<C> {
    pub const NONE: Best<C> = Best(None);

    pub fn is_beaten_by(&self, cost: &C) -> bool {
        self.0.as_ref().is_none_or(|(lowest, _)| cost < lowest)
    }

    pub fn offer(&mut self, cost: C, deduction: Deduction) {
        if self.is_beaten_by(&cost) {
            self.0 = Some((cost, deduction));
        }
    }

    pub fn deduction(self) -> Option<Deduction> {
        self.0.map(|(_, deduction)| deduction)
    }
}
