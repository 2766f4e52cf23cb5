//! How the runtime sees a declared type: a static table, and accessors for its fields.
//!
//! Reading, writing, validation and the rest are each written once against these traits, so a
//! declaration compiles to little more than data.

mod collections;
mod declared;
mod descriptor;
mod field_info;
pub mod fits;
mod layout;
mod limits;
mod members;
mod scalars;
mod value;

pub(crate) use self::exports::*;
pub(crate) use self::field_info::Normalize;
pub(crate) use self::layout::Layout;
pub(crate) use self::members::{FieldRef, Member, Section, Tag};
pub(crate) use self::value::{Integer, List, Map};

/// The part that the macros' output uses.
pub mod exports {
    pub use super::declared::{Declared, clone, table};
    pub use super::descriptor::{
        ActionInfo, Descriptor, Flavor, ResourceInfo, Shape, Spellings, UnionDescriptor,
    };
    pub use super::field_info::{Detail, FieldInfo, NO_DETAILS, Payload};
    pub use super::fits;
    pub use super::limits::{Bounds, Limits, Number, Pattern};
    pub use super::value::{
        Field, Foreign, Object, Placeholder, Slot, StringEnum, Union, Value, Variant, View,
        no_field,
    };
}

pub(crate) type Json = serde_json::Value;
pub(crate) type JsonMap = serde_json::Map<String, Json>;
