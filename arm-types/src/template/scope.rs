//! Where a template is deployed, and how ids are written relative to that.

use super::syntax::quoted;
use crate::{ResourceId, Scope};

const RESOURCE_GROUPS: &str = "Microsoft.Resources/resourceGroups";

pub(super) struct DeploymentScope<'a> {
    pub id: &'a ResourceId,
    level: Scope,
}

/// An id as a template has it: what it is attached to, its type, and a name for each type segment.
pub(super) struct Address {
    pub base: ResourceId,
    pub resource_type: String,
    pub names: Vec<String>,
}

impl Address {
    /// The tenant, a subscription, a provider and a collection have none.
    pub fn of(id: &ResourceId) -> Option<Self> {
        let resource_type = id.resource_type();
        let mut lineage = std::iter::successors(Some(id.clone()), ResourceId::parent);
        let mut names: Vec<_> = lineage
            .by_ref()
            .take(resource_type.matches('/').count())
            .map(|id| id.name().to_owned())
            .collect();
        names.reverse();
        let address = Self { base: lineage.next()?, resource_type, names };
        let is_provided =
            id.stem()[address.base.stem().len()..].to_ascii_lowercase().starts_with("/providers/");
        let is_resource =
            is_provided && !id.name().is_empty() && !id.is_a("Microsoft.Resources/providers");
        (is_resource || id.is_a(RESOURCE_GROUPS)).then_some(address)
    }

    fn arguments(&self) -> String {
        std::iter::once(&self.resource_type)
            .chain(&self.names)
            .map(|text| quoted(text))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl<'a> DeploymentScope<'a> {
    pub fn new(id: &'a ResourceId) -> Option<Self> {
        let levels =
            [Scope::ResourceGroup, Scope::Subscription, Scope::ManagementGroup, Scope::Tenant];
        let level = levels
            .into_iter()
            .find(|level| level.parent_type().is_some_and(|parent_type| id.is_a(parent_type)))?;
        Some(Self { id, level })
    }

    pub fn schema(&self) -> String {
        let file = match self.level {
            Scope::Tenant => "2019-08-01/tenantDeploymentTemplate",
            Scope::ManagementGroup => "2019-08-01/managementGroupDeploymentTemplate",
            Scope::Subscription => "2018-05-01/subscriptionDeploymentTemplate",
            _ => "2019-04-01/deploymentTemplate",
        };
        format!("https://schema.management.azure.com/schemas/{file}.json#")
    }

    /// Whether it can be deployed from here. Into a group below takes a deployment of its own.
    pub fn holds(&self, address: &Address) -> bool {
        address.base == *self.id
            || !address.base.is_a(RESOURCE_GROUPS)
                && Address::of(&address.base).is_some_and(|base| self.holds(&base))
    }

    /// An expression for an id that moves with the deployment, or `None` for one that doesn't.
    pub fn relative(&self, id: &ResourceId) -> Option<String> {
        let own_function = match self.level {
            Scope::ResourceGroup if id == self.id => Some("resourceGroup().id"),
            Scope::ManagementGroup if id == self.id => Some("managementGroup().id"),
            _ if self.is_own_subscription(id) => Some("subscription().id"),
            _ => None,
        };
        if let Some(function) = own_function {
            return Some(function.to_owned());
        }
        let address = Address::of(id)?;
        let function = match self.level {
            Scope::ResourceGroup if address.base == *self.id => "resourceId",
            // Another group stays where it is, but a role definition is in every subscription.
            Scope::ResourceGroup if id.is_a(RESOURCE_GROUPS) => return None,
            Scope::Tenant if address.base == *self.id => "tenantResourceId",
            _ if self.is_own_subscription(&address.base) => "subscriptionResourceId",
            _ => {
                return Some(format!(
                    "extensionResourceId({}, {})",
                    self.relative(&address.base)?,
                    address.arguments()
                ));
            }
        };
        Some(format!("{function}({})", address.arguments()))
    }

    pub fn expression(&self, id: &ResourceId) -> String {
        self.relative(id).unwrap_or_else(|| quoted(id.as_str()))
    }

    /// Whether its id is a plain `resourceId(…)`. In `scope` and `dependsOn`, Bicep's decompiler
    /// follows no other function.
    pub fn has_plain_id(&self, address: &Address) -> bool {
        self.level == Scope::ResourceGroup && address.base == *self.id
    }

    /// The `scope` of an extension of `target`.
    pub fn extension_scope(&self, target: &ResourceId) -> String {
        match Address::of(target)
            .filter(|address| address.base == *self.id && !self.has_plain_id(address))
        {
            Some(address) => {
                target.stem()[address.base.stem().len() + "/providers/".len()..].to_owned()
            }
            None => format!("[{}]", self.expression(target)),
        }
    }

    fn is_own_subscription(&self, id: &ResourceId) -> bool {
        let subscriptions = id.subscription().zip(self.id.subscription());
        id.is_a("Microsoft.Resources/subscriptions")
            && subscriptions.is_some_and(|(theirs, ours)| theirs.eq_ignore_ascii_case(ours))
    }
}
