use strum::IntoEnumIterator;

/// An enum whose values users pick by name. Derive `EnumIter` and `IntoStaticStr` for it.
pub trait Choice: IntoEnumIterator + Into<&'static str> + Copy {
    fn name(self) -> &'static str {
        self.into()
    }

    fn names() -> Vec<&'static str> {
        Self::iter().map(Self::name).collect()
    }

    /// The value with this name, in any letter case.
    fn named(text: &str) -> Option<Self> {
        Self::iter().find(|choice| choice.name().eq_ignore_ascii_case(text))
    }
}
