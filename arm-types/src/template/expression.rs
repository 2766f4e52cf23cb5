//! Values that are known only when a template is deployed.

use crate::{AnyResource, AsReference, ResourceId, ResourceLike};

/// A value for [`bind`](crate::Template::bind) or [`output`](crate::Template::output) that is
/// known only during deployment.
#[derive(Clone, Debug)]
pub struct Expression(pub(super) Source);

#[derive(Clone, Debug)]
pub(super) enum Source {
    Parameter(String),
    Field { resource: AnyResource, path: String },
    KeyVault(VaultSecret),
}

#[derive(Clone, Debug)]
pub(super) struct VaultSecret {
    pub vault: ResourceId,
    pub name: String,
    pub version: Option<String>,
}

impl Expression {
    /// A template parameter. It takes the type of the field that it is bound to, and is secure if
    /// that is a secret. [`Template::parameter`](crate::Template::parameter) gives it a value.
    pub fn parameter(name: impl Into<String>) -> Self {
        Self(Source::Parameter(name.into()))
    }

    /// What Azure reports at a JSON path of a resource, such as an identity's
    /// `properties.principalId`. The resource may be in the template or exist already.
    pub fn field(resource: &impl ResourceLike, path: impl Into<String>) -> Self {
        Self(Source::Field { resource: resource.clone().into(), path: path.into() })
    }

    /// The latest version of a secret in a key vault, for a secret field.
    ///
    /// The vault must exist before the deployment starts, with `enabledForTemplateDeployment`.
    pub fn key_vault(vault: impl AsReference, secret_name: impl Into<String>) -> Self {
        Self(Source::KeyVault(VaultSecret {
            vault: vault.to_resource_id(),
            name: secret_name.into(),
            version: None,
        }))
    }

    /// [`key_vault`](Self::key_vault), pinned to one version of the secret.
    pub fn key_vault_version(
        vault: impl AsReference,
        secret_name: impl Into<String>,
        version: impl Into<String>,
    ) -> Self {
        Self(Source::KeyVault(VaultSecret {
            vault: vault.to_resource_id(),
            name: secret_name.into(),
            version: Some(version.into()),
        }))
    }
}
