//! Databases.

use crate::arm_resource;

/// A database on a server.
#[arm_resource(
    type = "Microsoft.DBforMySQL/flexibleServers/databases",
    api_version = "2024-12-30",
    proxy
)]
pub struct Database {
    /// Such as `utf8mb4`. MySQL 8 reports `utf8` as `utf8mb3`.
    #[arm(ignore_case)]
    pub charset: Option<String>,
    /// Unset, it is the character set's default.
    #[arm(ignore_case)]
    pub collation: Option<String>,
}
