//! Azure SQL Database: `Microsoft.Sql`.
//!
//! | To say | Use |
//! |---|---|
//! | What holds the data | [`Server`], [`Database`], [`ElasticPool`] |
//! | Who administers it | [`Administrator`], [`AzureAdOnlyAuthentication`] |
//! | Who can connect, and how | [`FirewallRule`], [`Ipv6FirewallRule`], [`VirtualNetworkRule`], [`ConnectionPolicy`] |
//! | Where it can connect to | [`OutboundFirewallRule`] |
//! | How it survives | [`FailoverGroup`], [`ShortTermRetentionPolicy`], [`LongTermRetentionPolicy`] |
//! | Whether it is encrypted | [`TransparentDataEncryption`] |
//! | How a server is watched | [`ServerAuditing`], [`ServerThreatProtection`], [`ServerSecurityAlertPolicy`], [`ServerVulnerabilityAssessment`] |
//! | How one database is watched | [`DatabaseAuditing`], [`DatabaseThreatProtection`], [`DatabaseSecurityAlertPolicy`], [`DatabaseVulnerabilityAssessment`] |
//!
//! Settings and policies have fixed names, so their builders take none. Most can't be deleted:
//! write them with a disabled state instead.
//!
//! Azure reports a database's SKU as a name and a capacity, so `GP_Gen5_2` comes back as `GP_Gen5`
//! with 2. Write it that way, or every plan will show a change.
//!
//! ```
//! use arm_types::Sku;
//! use arm_types::prelude::*;
//! use arm_types::sql::*;
//!
//! let server = Server::builder("orders")
//!     .parent("/subscriptions/s/resourceGroups/shop")
//!     .location("eastus")
//!     .administrator_login("keeper")
//!     .administrator_login_password("Not-a-real-passw0rd")
//!     .minimal_tls_version(TlsVersion::V1_2)
//!     .build()?;
//! let pool = ElasticPool::builder("tenants")
//!     .parent(&server)
//!     .location("eastus")
//!     .sku(Sku::builder().name("StandardPool").capacity(100))
//!     .build()?;
//! let database = Database::builder("invoices")
//!     .parent(&server)
//!     .location("eastus")
//!     .elastic_pool_id(&pool)
//!     .build()?;
//! let retention = ShortTermRetentionPolicy::builder()
//!     .parent(&database)
//!     .retention_days(14)
//!     .build()?;
//!
//! assert_eq!(database.elastic_pool_id.as_ref(), pool.id());
//! assert!(retention.put()?.path_and_query().contains("/invoices/backupShortTermRetentionPolicies/default?"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod v2025_01_01;

pub use self::v2025_01_01::*;
use crate::ResourceKind;

pub(crate) const KINDS: &[ResourceKind] = &[
    ResourceKind::of::<Administrator>(),
    ResourceKind::of::<AzureAdOnlyAuthentication>(),
    ResourceKind::of::<ConnectionPolicy>(),
    ResourceKind::of::<Database>(),
    ResourceKind::of::<DatabaseAuditing>(),
    ResourceKind::of::<DatabaseSecurityAlertPolicy>(),
    ResourceKind::of::<DatabaseThreatProtection>(),
    ResourceKind::of::<DatabaseVulnerabilityAssessment>(),
    ResourceKind::of::<ElasticPool>(),
    ResourceKind::of::<FailoverGroup>(),
    ResourceKind::of::<FirewallRule>(),
    ResourceKind::of::<Ipv6FirewallRule>(),
    ResourceKind::of::<LongTermRetentionPolicy>(),
    ResourceKind::of::<OutboundFirewallRule>(),
    ResourceKind::of::<Server>(),
    ResourceKind::of::<ServerAuditing>(),
    ResourceKind::of::<ServerSecurityAlertPolicy>(),
    ResourceKind::of::<ServerThreatProtection>(),
    ResourceKind::of::<ServerVulnerabilityAssessment>(),
    ResourceKind::of::<ShortTermRetentionPolicy>(),
    ResourceKind::of::<TransparentDataEncryption>(),
    ResourceKind::of::<VirtualNetworkRule>(),
];
