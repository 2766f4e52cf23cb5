//! Typed Azure Resource Manager (ARM) resources: serialization, validation, secret redaction and
//! builders from one attribute, with mistakes caught by the compiler.
//!
//! ```
//! use arm_types::prelude::*;
//!
//! #[arm_resource(type = "Contoso.Cache/caches", api_version = "2025-01-01")]
//! pub struct Cache {
//!     #[arm(secret, required)]
//!     pub admin_password: Option<String>,
//! }
//!
//! let cache = Cache::builder("orders")
//!     .parent("/subscriptions/s/resourceGroups/shop")
//!     .location("westeurope")
//!     .admin_password("correct horse")
//!     .build()?;
//!
//! assert!(format!("{cache:?}").contains("admin_password: [REDACTED]"));
//! assert!(cache.put()?.body().unwrap().contains("correct horse"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `Debug` and `Serialize` are **for logs: they redact**. What goes to Azure is
//! [`put()`](ResourceLike::put) or [`request_body()`](ArmType::request_body).
//!
//! - [`arm_resource`] and [`arm_type`] declare types, and list every option.
//! - [`ArmType`], [`ResourceLike`] and [`ArmResource`] have the methods that those types gain.
//! - [`Plan`] compares what you want with what Azure has, and [`Template`] writes a deployment.
//!   `Loader` reads the files that people write, and `Client` sends requests; each has a feature.
//! - Each Azure provider is a module behind the Cargo feature of the same name; `full` has them all.

#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]

// Lets our own declarations use the macros exactly as a user's do.
extern crate self as arm_types;

mod any_resource;
mod arm_type;
mod builder;
pub mod catalog;
#[cfg(feature = "client")]
pub mod client;
mod common;
mod convert;
mod credentials;
mod equality;
mod error_list;
mod escapes;
mod id;
#[cfg(feature = "loader")]
mod loader;
mod path;
mod plan;
mod providers;
mod read;
mod reflect;
mod request;
mod resource;
mod secret;
mod survey;
mod template;
mod tree;
mod unknown;
mod validate;
mod write;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

#[doc = include_str!("../reference/resources.md")]
pub use arm_derive::arm_resource;
#[doc = include_str!("../reference/attributes.md")]
pub use arm_derive::arm_type;
/// The JSON library whose `Value` holds free-form fields, so that you need not depend on it too.
pub use serde_json;

pub use crate::any_resource::AnyResource;
pub use crate::arm_type::ArmType;
pub use crate::builder::IntoField;
pub use crate::catalog::ResourceKind;
#[cfg(feature = "client")]
pub use crate::client::Client;
pub use crate::common::*;
pub use crate::convert::Converted;
pub use crate::id::{AsReference, Id, IdError, IdOf, ParentOf, ResourceId, Scope};
#[cfg(feature = "loader")]
pub use crate::loader::{LoadErrors, Loader, source};
pub use crate::plan::{Change, ChangeKind, Plan, PlanOptions};
#[allow(unused_imports, reason = "empty without a provider feature")]
pub use crate::providers::*;
pub use crate::read::{Page, ReadError, ReadErrorKind};
pub use crate::reflect::exports::Field;
pub use crate::request::{
    ErrorResponse, Method, Reply, ReplyError, Request, RequestError, RequestErrorKind,
};
pub use crate::resource::{ArmResource, ResourceLike};
pub use crate::secret::Secret;
pub use crate::survey::Reference;
pub use crate::template::{
    Expression, RenderedTemplate, Template, TemplateError, TemplateErrorKind, TemplateErrors,
};
pub use crate::unknown::{UnknownFields, UnrecognizedVariant};
pub use crate::validate::{ValidationError, ValidationErrorKind, ValidationErrors, Violations};
pub use crate::write::{Exposed, RequestBody};

/// The macros, traits and id types. It is safe to glob beside any provider.
pub mod prelude {
    pub use crate::{
        ArmResource, ArmType, Id, ResourceId, ResourceLike, arm_resource, arm_type, resource_id,
    };
}
