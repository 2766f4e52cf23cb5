//! What resources can do beyond other declared types.

mod envelope;

pub use self::envelope::Envelope;
use crate::id::{Checked, IdOf, ParentOf, Placement};
use crate::reflect::{Field, Object, ResourceInfo, Shape, Slot, Value, View};
use crate::request::{self, Method, Reading, Reply};
use crate::{
    AnyResource, ArmType, AsReference, Id, IdError, Page, Plan, PlanOptions, Request, RequestError,
    ResourceId, SystemData,
};

/// What a declared resource and an [`AnyResource`] can both do.
///
/// Only the macro implements it.
pub trait ResourceLike: ArmType + AsReference + Into<AnyResource> {
    /// Its type, such as `Microsoft.Compute/virtualMachines`.
    fn resource_type(&self) -> &str {
        info(self).resource_type
    }

    /// The API version that its requests ask for.
    fn api_version(&self) -> &str {
        info(self).api_version
    }

    /// Its name as Azure gave it, or else the last segment of its id. Empty if it has neither.
    fn name(&self) -> &str {
        envelope(self).name().unwrap_or_default()
    }

    /// Its id, once it has been read from Azure or given a parent.
    fn id(&self) -> Option<&ResourceId> {
        envelope(self).id()
    }

    /// The resource group, resource or other scope that it is under.
    fn parent(&self) -> Option<ResourceId> {
        envelope(self).parent()
    }

    /// The version stamp that Azure gave it, for [`Request::if_match`].
    fn etag(&self) -> Option<&str> {
        envelope(self).etag.as_deref()
    }

    /// Who created and last changed it, and when.
    fn system_data(&self) -> Option<&SystemData> {
        envelope(self).system_data.as_deref()
    }

    /// Renames it, and its id with it.
    fn set_name(&mut self, name: impl Into<String>) {
        let (resource_type, scopes) = (self.resource_type().to_owned(), info(self).scopes);
        envelope_mut(self)
            .set_name(Placement { resource_type: &resource_type, scopes }, name.into());
    }

    /// Moves it, and its id with it. `validate()` reports a parent of the wrong type.
    fn set_parent(&mut self, parent: impl ParentOf<Self>) {
        let (resource_type, scopes) = (self.resource_type().to_owned(), info(self).scopes);
        envelope_mut(self).set_parent(
            Placement { resource_type: &resource_type, scopes },
            parent.to_resource_id(),
        );
    }

    /// The request that creates or replaces it.
    ///
    /// # Errors
    ///
    /// If it doesn't [`validate`](ArmType::validate), has no parent, or is over 4 MiB.
    fn put(&self) -> Result<Request<Self>, RequestError> {
        self.validate()?;
        self.put_unchecked()
    }

    /// [`put`](Self::put) without validation, for when Azure has outgrown a rule.
    ///
    /// # Errors
    ///
    /// If it or a resource that it refers to has no parent, or it is over 4 MiB.
    fn put_unchecked(&self) -> Result<Request<Self>, RequestError> {
        Ok(request::write(Method::Put, Target::of(self), self.request_body().to_json(), self)?
            .reading(Reading::like(self)))
    }

    /// The request for a POST action that its declaration doesn't have.
    ///
    /// # Errors
    ///
    /// If it has no id yet.
    fn action<T: Reply>(&self, name: &str) -> Result<Request<T>, RequestError> {
        request::action(self, name, None)
    }

    /// [`action`](Self::action) with a body, such as a JSON `Value`. It is sent as a
    /// [request's body](ArmType::request_body) is.
    ///
    /// # Errors
    ///
    /// If it has no id yet, or the body breaks a rule or is over 4 MiB.
    fn action_with<T: Reply>(
        &self,
        name: &str,
        body: &impl Field,
    ) -> Result<Request<T>, RequestError> {
        request::action(self, name, Some(body))
    }

    /// What would change if this, the desired state, were applied to `live`.
    fn plan(&self, live: &Self) -> Plan<Self> {
        self.plan_with(live, PlanOptions::new())
    }

    /// [`plan`](Self::plan), knowing what was last applied or ignoring some paths.
    fn plan_with(&self, live: &Self, options: PlanOptions<'_, Self>) -> Plan<Self> {
        Plan::new(self, live, options)
    }

    /// A blank resource of this same kind, to read into.
    #[doc(hidden)]
    fn __arm_blank_like(&self) -> Self {
        Self::__arm_blank()
    }
}

/// A struct declared with [`#[arm_resource]`](crate::arm_resource).
///
/// Its requests are plain data for any HTTP client: they do no I/O. Only the macro implements it.
pub trait ArmResource:
    ResourceLike + AsReference<Key = Checked<<Self as ArmResource>::TypeKey>>
{
    /// Its type, such as `Microsoft.Compute/virtualMachines`.
    const TYPE: &'static str;
    /// The API version that it was declared for.
    const API_VERSION: &'static str;
    #[doc(hidden)]
    type TypeKey;

    /// Its id, with its type known to the compiler.
    ///
    /// # Errors
    ///
    /// If it has no parent yet, or was read with the id of another type.
    fn typed_id(&self) -> Result<Id<Self>, IdError> {
        self.to_resource_id().try_into()
    }

    /// The request that reads one.
    ///
    /// # Errors
    ///
    /// If `id` is not the id of this type.
    fn get(id: impl IdOf<Self>) -> Result<Request<Self>, RequestError> {
        Ok(request::to_id(Method::Get, Self::TYPE, Self::API_VERSION, &id.to_resource_id())?
            .reading(Reading::of_value()))
    }

    /// The request that deletes one.
    ///
    /// # Errors
    ///
    /// If `id` is not the id of this type.
    fn delete(id: impl IdOf<Self>) -> Result<Request<()>, RequestError> {
        request::to_id(Method::Delete, Self::TYPE, Self::API_VERSION, &id.to_resource_id())
    }

    /// The request for the first page of those under `parent`. What lives in resource groups can
    /// also be listed for a whole subscription.
    ///
    /// # Errors
    ///
    /// If this type can't have that parent.
    fn list(parent: impl ParentOf<Self>) -> Result<Request<Page<Self>>, RequestError> {
        Ok(request::list(info_of::<Self>(), &parent.to_resource_id())?
            .reading(Reading::of_page(Self::__arm_blank)))
    }
}

/// Nothing has this, so `put()` on a resource declared `read_only` doesn't compile.
#[diagnostic::on_unimplemented(
    message = "this resource type is read-only: Azure has no PUT for it",
    label = "it can only be read and listed"
)]
pub trait HasPut {}

/// All that a request needs to know about the resource that it is for.
#[derive(Clone, Copy)]
pub(crate) struct Target<'a> {
    pub placement: Placement<'a>,
    pub api_version: &'a str,
    pub envelope: &'a Envelope,
    pub read_only: bool,
}

impl<'a> Target<'a> {
    pub fn of(resource: &'a impl ResourceLike) -> Self {
        let info = info(resource);
        Self {
            placement: Placement { resource_type: resource.resource_type(), scopes: info.scopes },
            api_version: resource.api_version(),
            envelope: envelope(resource),
            read_only: info.read_only,
        }
    }
}

pub fn id_or_placeholder(resource: &impl ResourceLike) -> ResourceId {
    let id = envelope(resource).raw_id().cloned();
    id.unwrap_or_else(|| ResourceId::unplaced(resource.resource_type(), resource.name()))
}

const NOT_A_RESOURCE: &str = "only `#[arm_resource]` implements the resource traits";

pub(crate) fn object(resource: &dyn Value) -> &dyn Object {
    match resource.view() {
        View::Object(object) => object,
        _ => unreachable!("{NOT_A_RESOURCE}"),
    }
}

pub(crate) fn info(resource: &dyn Value) -> &'static ResourceInfo {
    object(resource).__arm_parts().0.resource.expect(NOT_A_RESOURCE)
}

pub(crate) fn info_of<R: ArmResource>() -> &'static ResourceInfo {
    match R::__ARM_SHAPE {
        Shape::Object(descriptor) => descriptor().resource.expect(NOT_A_RESOURCE),
        _ => unreachable!("{NOT_A_RESOURCE}"),
    }
}

pub(crate) fn envelope(resource: &dyn Value) -> &Envelope {
    object(resource).__arm_envelope().expect(NOT_A_RESOURCE)
}

pub(crate) fn object_mut(value: &mut dyn Value) -> &mut dyn Object {
    match value.slot() {
        Slot::Object(object) => object,
        Slot::Union(union) => object_mut(union.__arm_content_mut()),
        Slot::Undecided(resource) => object_mut(resource.content_mut()),
        _ => unreachable!("declared types are structs and unions of structs"),
    }
}

pub(crate) fn envelope_mut(resource: &mut dyn Value) -> &mut Envelope {
    object_mut(resource).__arm_envelope_mut().expect(NOT_A_RESOURCE)
}
