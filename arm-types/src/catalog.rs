//! The resource types of the enabled features, for programs that learn a type at run time.
//!
//! ```
//! use arm_types::{catalog, prelude::*};
//!
//! for kind in catalog::all() {
//!     assert_eq!(kind.read("{}")?.resource_type(), kind.resource_type());
//! }
//! assert!(catalog::newest("Contoso.Cache/caches").is_none());
//! # Ok::<(), arm_types::ReadError>(())
//! ```
//!
//! A type's machine code is made by the crate that uses it. The catalog uses them all, and so does
//! reading an [`AnyResource`], so such a crate takes longer to build with each provider.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::any_resource::DynResource;
use crate::reflect::{Descriptor, ResourceInfo, Shape};
use crate::request::{self, Method, Reading};
use crate::{
    AnyResource, ArmResource, AsReference, Page, ReadError, Request, RequestError, Scope, providers,
};

/// Each enabled feature, with its resource types.
type Providers = &'static [(&'static str, &'static [ResourceKind])];

/// The list of types, which reaches the code of every one of them.
///
/// Were that compiled here, every user would wait for it, and `full` would need over 2 GiB. So only
/// generic and `#[inline]` functions may call [`Self::enabled`]; others take a `Catalog`.
#[derive(Clone, Copy)]
pub(crate) struct Catalog(Providers);

impl Catalog {
    pub const EMPTY: Self = Self(&[]);

    #[inline]
    pub fn enabled() -> Self {
        // Generic and never inlined, so that a crate gets one copy, and only if it asks.
        #[inline(never)]
        #[expect(clippy::extra_unused_type_parameters)]
        fn providers<Lazily>() -> Providers {
            providers::PROVIDERS
        }

        Self(providers::<()>())
    }

    fn all(self) -> impl Iterator<Item = ResourceKind> {
        self.0.iter().flat_map(|(_, kinds)| kinds.iter().copied())
    }

    pub fn find(self, resource_type: &str, api_version: &str) -> Option<ResourceKind> {
        self.versions_of(resource_type)
            .find(|kind| kind.api_version().eq_ignore_ascii_case(api_version))
    }

    pub fn newest(self, resource_type: &str) -> Option<ResourceKind> {
        self.versions_of(resource_type).max_by_key(|kind| {
            let (date, stage) = kind.api_version().split_at("YYYY-MM-DD".len());
            (date, stage.is_empty())
        })
    }

    fn versions_of(self, resource_type: &str) -> impl Iterator<Item = ResourceKind> {
        // One provider ends the `type` of its replies with a slash.
        let resource_type = resource_type.trim_end_matches('/');
        self.all().filter(move |kind| kind.resource_type().eq_ignore_ascii_case(resource_type))
    }

    fn feature_of(self, kind: &ResourceKind) -> Option<&'static str> {
        self.0.iter().find(|(_, kinds)| kinds.contains(kind)).map(|(feature, _)| *feature)
    }
}

/// Every resource type at every API version.
#[inline]
pub fn all() -> impl Iterator<Item = ResourceKind> {
    Catalog::enabled().all()
}

/// One resource type at one API version. Both ignore case.
#[inline]
pub fn find(resource_type: &str, api_version: &str) -> Option<ResourceKind> {
    Catalog::enabled().find(resource_type, api_version)
}

/// A resource type at its latest date. On the same date a stable version beats a preview.
#[inline]
pub fn newest(resource_type: &str) -> Option<ResourceKind> {
    Catalog::enabled().newest(resource_type)
}

/// A resource type at one API version, as a value.
#[derive(Clone, Copy)]
pub struct ResourceKind {
    descriptor: fn() -> &'static Descriptor,
    blank: fn() -> Box<dyn DynResource>,
}

impl ResourceKind {
    /// The kind of any declared resource, in the catalog or your own.
    pub const fn of<R: ArmResource>() -> Self {
        let Shape::Object(descriptor) = R::__ARM_SHAPE else { panic!("a resource is a struct") };
        Self { descriptor, blank: || Box::new(R::__arm_blank()) }
    }

    /// The type, such as `Microsoft.Compute/virtualMachines`.
    pub fn resource_type(&self) -> &'static str {
        self.info().resource_type
    }

    /// The API version.
    pub fn api_version(&self) -> &'static str {
        self.info().api_version
    }

    /// Where it, or for a child its topmost parent, can be created.
    pub fn scopes(&self) -> &'static [Scope] {
        self.info().scopes
    }

    /// Whether Azure has no PUT for it.
    pub fn is_read_only(&self) -> bool {
        self.info().read_only
    }

    /// The name of its struct, such as `VirtualMachine`.
    pub fn rust_name(&self) -> &'static str {
        (self.descriptor)().name
    }

    /// The Cargo feature and module that declare it, or `None` for a type of your own.
    #[inline]
    pub fn feature(&self) -> Option<&'static str> {
        Catalog::enabled().feature_of(self)
    }

    /// Reads a resource as this kind, whatever its `type` says.
    ///
    /// # Errors
    ///
    /// As [`ArmType::from_json`](crate::ArmType::from_json).
    pub fn read(&self, json: impl AsRef<[u8]>) -> Result<AnyResource, ReadError> {
        let mut resource = self.blank();
        crate::read::from_json(&mut resource, json.as_ref()).map(|()| resource)
    }

    /// The request that reads one.
    ///
    /// # Errors
    ///
    /// If `id` is not the id of this type.
    pub fn get(&self, id: impl AsReference) -> Result<Request<AnyResource>, RequestError> {
        let (kind, request) = (
            *self,
            request::to_id(
                Method::Get,
                self.resource_type(),
                self.api_version(),
                &id.to_resource_id(),
            )?,
        );
        Ok(request.reading(Reading::starting_from(move || kind.blank())))
    }

    /// The request that deletes one.
    ///
    /// # Errors
    ///
    /// If `id` is not the id of this type.
    pub fn delete(&self, id: impl AsReference) -> Result<Request<()>, RequestError> {
        request::to_id(
            Method::Delete,
            self.resource_type(),
            self.api_version(),
            &id.to_resource_id(),
        )
    }

    /// The request for the first page of those under `parent`.
    ///
    /// # Errors
    ///
    /// If this type can't have that parent.
    pub fn list(
        &self,
        parent: impl AsReference,
    ) -> Result<Request<Page<AnyResource>>, RequestError> {
        let kind = *self;
        Ok(request::list(self.info(), &parent.to_resource_id())?
            .reading(Reading::of_page(move || kind.blank())))
    }

    #[doc(hidden)]
    pub fn __descriptor(&self) -> &'static Descriptor {
        (self.descriptor)()
    }

    #[doc(hidden)]
    pub fn __type_name(&self) -> &'static str {
        (self.blank)().type_name()
    }

    #[doc(hidden)]
    pub fn __size(&self) -> usize {
        size_of_val(&*(self.blank)())
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape::Object(self.descriptor)
    }

    pub(crate) fn blank(&self) -> AnyResource {
        AnyResource::from_box((self.blank)())
    }

    fn info(&self) -> &'static ResourceInfo {
        (self.descriptor)().resource.expect("`of` takes only resources")
    }
}

impl PartialEq for ResourceKind {
    fn eq(&self, other: &Self) -> bool {
        (self.descriptor)() == (other.descriptor)()
    }
}

impl Eq for ResourceKind {}

impl Hash for ResourceKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.resource_type(), self.api_version()).hash(state);
    }
}

impl fmt::Display for ResourceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.resource_type(), self.api_version())
    }
}

impl fmt::Debug for ResourceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ResourceKind({self})")
    }
}
