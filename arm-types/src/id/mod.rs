//! Resource ids: their syntax, their typed form, and where a resource may be placed.

mod placement;
mod reference;
mod resource_id;
mod syntax;
mod typed;

pub(crate) use self::placement::Placement;
pub use self::placement::Scope;
pub(crate) use self::reference::ManagedIdentity;
pub use self::reference::{
    Accepts, AsReference, Checked, ChildOf, IdOf, ParentOf, RefersTo, TypeKey, Unchecked,
};
pub use self::resource_id::{IdError, ResourceId, id_literal};
pub use self::typed::Id;
