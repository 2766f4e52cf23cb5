//! A resource whose type is known only at run time.

use std::any::Any;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::catalog::Catalog;
use crate::id::{Checked, ChildOf, Unchecked};
use crate::reflect::{Descriptor, Field, FieldRef, Json, Object, Shape, Slot, Value, View};
use crate::request::{self, Method, Reading};
use crate::resource::{self, Target};
use crate::{
    ArmResource, ArmType, AsReference, Converted, Location, ReadError, Request, RequestError,
    ResourceId, ResourceKind, ResourceLike, arm_resource,
};

/// A resource of any type, with the same methods as a declared one.
///
/// Reading picks the [newest](crate::catalog::newest) declaration for the `type` in the JSON, or the one
/// that an `apiVersion` key names. A type outside the catalog is generic: it keeps all of its
/// properties as unknown fields.
///
/// ```
/// use arm_types::{AnyResource, prelude::*};
///
/// let cache = AnyResource::from_json(r#"{"type": "Contoso.Cache/caches", "properties": {"sizeGB": 2}}"#)?;
/// assert_eq!(cache.resource_type(), "Contoso.Cache/caches");
/// assert_eq!(cache.kind(), None);
/// assert_eq!(cache.unknown()["properties"]["sizeGB"], 2);
/// # Ok::<(), arm_types::ReadError>(())
/// ```
pub struct AnyResource {
    content: Box<dyn DynResource>,
    /// Where a blank one looks for its kind when it is read.
    catalog: Catalog,
    /// For a generic resource, what no declaration says.
    generic_type: String,
    /// Unless it is empty, it overrides the declared one.
    api_version: String,
}

/// Stands in for every type outside the catalog. Its own type and version are never shown.
#[arm_resource(
    type = "Microsoft.Resources/resources",
    api_version = "2021-04-01",
    scope = "extension",
    location = "optional",
    name(pattern = "")
)]
struct GenericResource {}

pub(crate) fn is_generic(descriptor: &Descriptor) -> bool {
    descriptor.resource.is_some_and(|info| info.resource_type == GenericResource::TYPE)
}

/// The type of a resource: the declared one, or for a generic resource the one that was read.
pub(crate) fn type_of(object: &dyn Object) -> Option<&str> {
    let declared = object.__arm_parts().0.resource?.resource_type;
    if declared == GenericResource::TYPE {
        object.__arm_envelope()?.resource_type.as_deref()
    } else {
        Some(declared)
    }
}

pub(crate) trait DynResource: Value + Any {
    fn kind(&self) -> ResourceKind;
    fn boxed_clone(&self) -> Box<dyn DynResource>;

    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

impl<R: ArmResource> DynResource for R {
    fn kind(&self) -> ResourceKind {
        ResourceKind::of::<R>()
    }

    fn boxed_clone(&self) -> Box<dyn DynResource> {
        Box::new(self.clone())
    }
}

impl AnyResource {
    pub(crate) fn from_box(content: Box<dyn DynResource>) -> Self {
        Self {
            content,
            catalog: Catalog::EMPTY,
            generic_type: String::new(),
            api_version: String::new(),
        }
    }

    fn undecided(catalog: Catalog) -> Self {
        Self { catalog, ..GenericResource::default().into() }
    }

    /// The declaration that it was read with, or `None` if it is generic.
    pub fn kind(&self) -> Option<ResourceKind> {
        self.downcast_ref::<GenericResource>().is_none().then(|| self.content.kind())
    }

    /// The typed resource, if it is an `R`.
    pub fn downcast_ref<R: ArmResource>(&self) -> Option<&R> {
        (&*self.content as &dyn Any).downcast_ref()
    }

    /// The typed resource to change, if it is an `R`.
    pub fn downcast_mut<R: ArmResource>(&mut self) -> Option<&mut R> {
        (&mut *self.content as &mut dyn Any).downcast_mut()
    }

    /// Becomes the typed resource.
    ///
    /// # Errors
    ///
    /// Gives itself back if it is not an `R`.
    pub fn downcast<R: ArmResource>(mut self) -> Result<R, Self> {
        match self.downcast_mut::<R>() {
            Some(resource) => Ok(std::mem::replace(resource, R::__arm_blank())),
            None => Err(self),
        }
    }

    /// Its region, if it has one.
    pub fn location(&self) -> Option<Location> {
        match self.top_level("location") {
            View::Text(location, _) => Some(location.into()),
            _ => None,
        }
    }

    /// Each tag's key and value.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let entries = match self.top_level("tags") {
            View::Map(tags) => tags.entries(),
            _ => Vec::new(),
        };
        entries.into_iter().filter_map(|entry| match entry {
            (key, View::Text(value, _)) => Some((key, value)),
            _ => None,
        })
    }

    /// Says which API version its requests ask for, which a generic resource may not know yet.
    ///
    /// It changes no field: [`convert_to`](Self::convert_to) moves between declared versions.
    pub fn set_api_version(&mut self, api_version: impl Into<String>) {
        self.api_version = api_version.into();
    }

    /// [`convert`](ArmType::convert), to a version that is chosen at run time.
    ///
    /// # Errors
    ///
    /// If `kind` is another resource type.
    pub fn convert_to(&self, kind: ResourceKind) -> Result<Converted<Self>, ReadError> {
        crate::convert::convert(self, kind.blank(), kind.shape())
    }

    /// The request that reads its current state.
    ///
    /// # Errors
    ///
    /// If it has no id, or is generic and has no API version.
    pub fn get(&self) -> Result<Request<Self>, RequestError> {
        Ok(request::to_target(Method::Get, Target::of(self))?.reading(Reading::like(self)))
    }

    /// The request that deletes it.
    ///
    /// # Errors
    ///
    /// If it has no id, or is generic and has no API version.
    pub fn delete(&self) -> Result<Request<()>, RequestError> {
        request::to_target(Method::Delete, Target::of(self))
    }

    pub(crate) fn content_mut(&mut self) -> &mut dyn Value {
        &mut *self.content
    }

    /// Becomes the blank resource that `json` should be read into.
    pub(crate) fn decide_kind(&mut self, json: &Json) {
        let text_at = |name: &str| {
            json.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?.1.as_str()
        };
        let id_type =
            text_at("id").and_then(|id| ResourceId::parse(id).ok()).map(|id| id.resource_type());
        self.choose_kind(
            text_at("type").into_iter().chain(id_type.as_deref()),
            text_at("apiVersion"),
        );
    }

    /// Becomes the first of `types` that is in the catalog, or else stays generic.
    pub(crate) fn choose_kind<'a>(
        &mut self,
        mut types: impl Iterator<Item = &'a str> + Clone,
        api_version: Option<&str>,
    ) {
        let catalog = self.catalog;
        let declared = |resource_type| {
            api_version
                .and_then(|version| catalog.find(resource_type, version))
                .or_else(|| catalog.newest(resource_type))
        };
        match types.clone().find_map(declared) {
            Some(kind) => self.content = kind.blank().content,
            None => {
                self.generic_type = types.next().unwrap_or(&self.generic_type).to_owned();
                self.api_version = api_version.unwrap_or(&self.api_version).to_owned();
            }
        }
    }

    fn top_level(&self, key: &str) -> View<'_> {
        let owner = resource::object(self);
        owner
            .__arm_parts()
            .0
            .find(key, false)
            .map_or(View::Unset, |(index, info)| FieldRef { info, owner, index }.view())
    }

    fn with_content(&self, content: Box<dyn DynResource>) -> Self {
        Self {
            content,
            catalog: self.catalog,
            generic_type: self.generic_type.clone(),
            api_version: self.api_version.clone(),
        }
    }
}

impl<R: ArmResource> From<R> for AnyResource {
    fn from(resource: R) -> Self {
        Self::from_box(Box::new(resource))
    }
}

#[diagnostic::do_not_recommend]
impl Field for AnyResource {
    const __ARM_SHAPE: Shape = GenericResource::__ARM_SHAPE;

    #[inline]
    fn __arm_blank() -> Self {
        Self::undecided(Catalog::enabled())
    }

    fn __arm_reset(&mut self) {
        *self = Self::undecided(self.catalog);
    }

    fn __arm_view(&self) -> View<'_> {
        self.content.view()
    }

    fn __arm_slot(&mut self) -> Slot<'_> {
        if self.kind().is_none() { Slot::Undecided(self) } else { self.content.slot() }
    }
}

impl ArmType for AnyResource {}

impl ResourceLike for AnyResource {
    fn resource_type(&self) -> &str {
        self.kind().map_or(&self.generic_type, |kind| kind.resource_type())
    }

    /// The API version that its requests ask for. Empty for a generic resource that has none yet.
    fn api_version(&self) -> &str {
        let declared = self.kind().filter(|_| self.api_version.is_empty());
        declared.map_or(&self.api_version, |kind| kind.api_version())
    }

    fn __arm_blank_like(&self) -> Self {
        // A reply to a request for a generic resource must be as generic as the request.
        Self { catalog: Catalog::EMPTY, ..self.with_content(self.content.kind().blank().content) }
    }
}

impl AsReference for AnyResource {
    type Key = Unchecked;

    fn to_resource_id(&self) -> ResourceId {
        resource::id_or_placeholder(self)
    }
}

impl<Key> ChildOf<Checked<Key>> for AnyResource {}

impl Clone for AnyResource {
    fn clone(&self) -> Self {
        self.with_content(self.content.boxed_clone())
    }
}

impl PartialEq for AnyResource {
    fn eq(&self, other: &Self) -> bool {
        self.resource_type().eq_ignore_ascii_case(other.resource_type())
            && crate::equality::equal(self, other)
    }
}

impl fmt::Debug for AnyResource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::write::debug(self, f)
    }
}

impl Serialize for AnyResource {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        crate::write::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for AnyResource {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::read::deserialize(deserializer)
    }
}
