//! What can stand for a resource, and how the compiler checks its type.
//!
//! A resource type appears in a bound as a hash of its name, so a provider can refer to another's
//! resources without compiling them.

use std::marker::PhantomData;

use super::{Id, ResourceId};
use crate::{ArmResource, SubResource};

/// A resource, an [`Id`], a [`ResourceId`] or text: whatever can say which resource is meant.
///
/// The first two are checked by the compiler, the others by `validate()`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` doesn't identify a resource",
    label = "pass a resource, an `Id<_>`, a `ResourceId` or text"
)]
pub trait AsReference {
    #[doc(hidden)]
    type Key;

    /// The id. It is not well formed if the text wasn't, or if the resource has no parent yet.
    fn to_resource_id(&self) -> ResourceId;
}

pub struct TypeKey<const HASH: u64>;

/// The hash that the macros give a resource type: FNV-1a of its name in lower case.
pub(crate) const fn type_hash(resource_type: &str) -> u64 {
    let (mut hash, mut bytes) = (0xcbf2_9ce4_8422_2325, resource_type.as_bytes());
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ byte.to_ascii_lowercase() as u64).wrapping_mul(0x0100_0000_01b3);
        bytes = rest;
    }
    hash
}

pub struct Checked<Key>(PhantomData<Key>);

pub struct Unchecked;

#[diagnostic::on_unimplemented(
    message = "`{Parent}` can't be the parent of a `{Self}`",
    label = "a resource of another type"
)]
pub trait ChildOf<Parent, Key> {}

#[diagnostic::do_not_recommend]
impl<R, Parent> ChildOf<Parent, Unchecked> for R {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` doesn't identify a `{R}`",
    label = "a resource of another type"
)]
pub trait IdOf<R, Key> {}

#[diagnostic::do_not_recommend]
impl<R, I> IdOf<R, Unchecked> for I {}

#[diagnostic::do_not_recommend]
impl<R: ArmResource, I, Key: Same<R::TypeKey>> IdOf<R, Checked<Key>> for I {}

/// As a bound, and not an equality, a mismatch gets [`IdOf`]'s message.
pub trait Same<T> {}

impl<T> Same<T> for T {}

#[diagnostic::on_unimplemented(
    message = "this field refers to a `{Self}`, and `{Id}` is not one",
    label = "a resource of another type"
)]
pub trait Accepts<Id, Key> {}

#[diagnostic::do_not_recommend]
impl<Target, Id> Accepts<Id, Unchecked> for Target {}

#[diagnostic::do_not_recommend]
impl<T: AsReference + ?Sized> AsReference for &T {
    type Key = T::Key;

    fn to_resource_id(&self) -> ResourceId {
        T::to_resource_id(self)
    }
}

impl<R: ArmResource> AsReference for Id<R> {
    type Key = Checked<R::TypeKey>;

    fn to_resource_id(&self) -> ResourceId {
        ResourceId::clone(self)
    }
}

macro_rules! unchecked {
    ($($ty:ty => |$value:ident| $id:expr,)*) => {$(
        impl AsReference for $ty {
            type Key = Unchecked;

            fn to_resource_id(&self) -> ResourceId {
                let $value = self;
                $id
            }
        }
    )*};
}

unchecked! {
    ResourceId => |id| id.clone(),
    str => |text| ResourceId::unchecked(text),
    String => |text| ResourceId::unchecked(text),
    SubResource => |link| link.id.clone().unwrap_or_else(|| ResourceId::unchecked("")),
}
