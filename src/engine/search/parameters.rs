//! How a search declares the numbers that are tuned.

/// Defines `Parameters` from rows of `name = value, step size;`. The step is how far the tuner
/// moves the value to either side in a trial. A number with a step of 0 is not found by SPSA.
macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:literal, step $step:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Parameters {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Parameters {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(any(test, feature = "train"))]
        impl Parameters {
            pub fn by_name(&mut self) -> Vec<$crate::engine::search::parameters::Parameter<'_>> {
                use $crate::engine::search::parameters::Parameter;
                vec![$(Parameter { name: stringify!($name), value: &mut self.$name, step: $step },)*]
            }
        }
    };
}

pub(super) use parameters;

#[cfg(any(test, feature = "train"))]
pub struct Parameter<'a> {
    pub name: &'static str,
    pub value: &'a mut i32,
    pub step: i32,
}
