//! One row of a struct's table.

use super::{Limits, Shape};

/// What an unset field sends in a request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Payload {
    Omit,
    ExplicitCollections,
    ExplicitEmptyCollections,
    ExplicitProperties,
}

/// Gives one spelling to all the texts that Azure takes to mean the same.
pub type Normalize = fn(&str) -> String;

/// What few fields have, kept apart so that the table stays small.
pub struct Details {
    pub aliases: &'static [&'static str],
    /// The resource types that a reference may point to. None means any.
    pub targets: &'static [&'static str],
    pub key: Option<&'static str>,
    pub normalize: Option<Normalize>,
    pub limits: Limits,
    pub item_limits: Limits,
}

impl Details {
    pub const NONE: Self = Self {
        aliases: &[],
        targets: &[],
        key: None,
        normalize: None,
        limits: Limits::NONE,
        item_limits: Limits::NONE,
    };
}

macro_rules! field_info {
    ($($(#[$doc:meta])* $mark:ident,)*) => {
        pub struct FieldInfo {
            pub name: &'static str,
            pub rust_name: &'static str,
            pub shape: Shape,
            pub details: &'static Details,
            pub payload: Payload,
            /// Taken from the type, so that no spelling of it can hide a `Secret`.
            pub secret: bool,
            $($(#[$doc])* pub $mark: bool,)*
        }

        impl FieldInfo {
            pub const fn new(name: &'static str, rust_name: &'static str, shape: Shape) -> Self {
                let secret = shape.holds_secret();
                Self { name, rust_name, shape, details: &Details::NONE, payload: Payload::Omit, secret, $($mark: false,)* }
            }

            $(
                pub const fn $mark(mut self) -> Self {
                    self.$mark = true;
                    self
                }
            )*
        }
    };
}

field_info! {
    in_properties,
    /// One of a resource's `id`, `name`, `type`, `etag` and `systemData`.
    envelope,
    /// Not an `Option` and without a default, so even a reply must have it.
    essential,
    required,
    defaulted,
    read_only,
    write_only,
    create_only,
    reference,
    /// A reference that may also hold text which is plainly not meant as an id.
    or_text,
    flatten,
    unordered,
    ignore_case,
    children,
    /// Its provider writes `SystemAssigned, UserAssigned` with the space.
    spaced_identity,
}

impl FieldInfo {
    pub const fn payload(mut self, payload: Payload) -> Self {
        self.payload = payload;
        self
    }

    pub(crate) fn spellings(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.details.aliases.iter().copied())
    }

    pub(crate) fn is_foreign(&self) -> bool {
        matches!(self.shape, Shape::Foreign)
    }

    /// Whether a request carries it. Only the root's URL says which resource it is, so a resource
    /// inside another keeps its `id` and `name`.
    pub(crate) fn is_sent(&self, at_root: bool) -> bool {
        !(self.read_only || self.envelope && at_root)
    }
}
