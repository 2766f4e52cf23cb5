//! A reference in the form of an object.

use crate::reflect::{Object, table};
use crate::{ResourceId, arm_type};

/// `{"id": "…"}`: how many providers point to another resource.
///
/// A setter for one takes the resource, its id or text, so you seldom name this type.
#[arm_type]
#[derive(Eq, Hash)]
pub struct SubResource {
    #[arm(reference)]
    pub id: Option<ResourceId>,
}

impl SubResource {
    pub(crate) fn describes(object: &dyn Object) -> bool {
        object.__arm_parts().0 == table::<Self>()
    }
}

impl From<ResourceId> for SubResource {
    fn from(id: ResourceId) -> Self {
        Self::builder().id(id).build_unchecked()
    }
}
