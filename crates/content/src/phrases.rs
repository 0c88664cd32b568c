use heck::ToKebabCase;

macro_rules! phrases {
    ($($name:ident $(($($value:ident),+))?,)+) => {
        /// Something that the interface says. Its key in `ui-strings.yaml` is its name in kebab
        /// case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Phrase {
            $($name,)+
        }

        impl Phrase {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)+];

            pub(crate) fn key(self) -> String {
                format!("{self:?}").to_kebab_case()
            }

            /// The names that its text may put in braces.
            pub(crate) fn values(self) -> &'static [&'static str] {
                match self {
                    $(Self::$name => &[$($(stringify!($value)),+)?],)+
                }
            }
        }
    };
}

phrases! {
    Title,
    Quoted(text),
    ListOfMore(items, next),
    ListOfLast(items, last),
}
