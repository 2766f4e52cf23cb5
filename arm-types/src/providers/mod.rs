//! One module and one Cargo feature for each resource provider.

mod formats;

#[cfg(feature = "alertsmanagement")]
pub mod alertsmanagement;
#[cfg(feature = "apimanagement")]
pub mod apimanagement;
#[cfg(feature = "app")]
pub mod app;
#[cfg(feature = "appconfiguration")]
pub mod appconfiguration;
#[cfg(feature = "authorization")]
pub mod authorization;
#[cfg(feature = "batch")]
pub mod batch;
#[cfg(feature = "cache")]
pub mod cache;
#[cfg(feature = "cdn")]
pub mod cdn;
#[cfg(feature = "compute")]
pub mod compute;
#[cfg(feature = "containerinstance")]
pub mod containerinstance;
#[cfg(feature = "containerregistry")]
pub mod containerregistry;
#[cfg(feature = "containerservice")]
pub mod containerservice;
#[cfg(feature = "datafactory")]
pub mod datafactory;
#[cfg(feature = "dataprotection")]
pub mod dataprotection;
#[cfg(feature = "dbformariadb")]
pub mod dbformariadb;
#[cfg(feature = "dbformysql")]
pub mod dbformysql;
#[cfg(feature = "dbforpostgresql")]
pub mod dbforpostgresql;
#[cfg(feature = "devices")]
pub mod devices;
#[cfg(feature = "dns")]
pub mod dns;
#[cfg(feature = "dnsresolver")]
pub mod dnsresolver;
#[cfg(feature = "documentdb")]
pub mod documentdb;
#[cfg(feature = "edge")]
pub mod edge;
#[cfg(feature = "eventgrid")]
pub mod eventgrid;
#[cfg(feature = "eventhub")]
pub mod eventhub;
#[cfg(feature = "frontdoor")]
pub mod frontdoor;
#[cfg(feature = "insights")]
pub mod insights;
#[cfg(feature = "keyvault")]
pub mod keyvault;
#[cfg(feature = "kubernetesconfiguration")]
pub mod kubernetesconfiguration;
#[cfg(feature = "kusto")]
pub mod kusto;
#[cfg(feature = "machinelearningservices")]
pub mod machinelearningservices;
#[cfg(feature = "managedidentity")]
pub mod managedidentity;
#[cfg(feature = "monitor")]
pub mod monitor;
#[cfg(feature = "network")]
pub mod network;
#[cfg(feature = "notificationhubs")]
pub mod notificationhubs;
#[cfg(feature = "openshift")]
pub mod openshift;
#[cfg(feature = "operationalinsights")]
pub mod operationalinsights;
#[cfg(feature = "privatedns")]
pub mod privatedns;
#[cfg(feature = "redisenterprise")]
pub mod redisenterprise;
#[cfg(feature = "resources")]
pub mod resources;
#[cfg(feature = "search")]
pub mod search;
#[cfg(feature = "servicebus")]
pub mod servicebus;
#[cfg(feature = "signalrservice")]
pub mod signalrservice;
#[cfg(feature = "sql")]
pub mod sql;
#[cfg(feature = "storage")]
pub mod storage;
#[cfg(feature = "subscription")]
pub mod subscription;
#[cfg(feature = "synapse")]
pub mod synapse;
#[cfg(feature = "trafficmanager")]
pub mod trafficmanager;
#[cfg(feature = "web")]
pub mod web;

/// Each enabled feature, with its resource types.
pub(crate) const PROVIDERS: &[(&str, &[crate::ResourceKind])] = &[
    #[cfg(feature = "alertsmanagement")]
    ("alertsmanagement", alertsmanagement::KINDS),
    #[cfg(feature = "apimanagement")]
    ("apimanagement", apimanagement::KINDS),
    #[cfg(feature = "app")]
    ("app", app::KINDS),
    #[cfg(feature = "appconfiguration")]
    ("appconfiguration", appconfiguration::KINDS),
    #[cfg(feature = "authorization")]
    ("authorization", authorization::KINDS),
    #[cfg(feature = "batch")]
    ("batch", batch::KINDS),
    #[cfg(feature = "cache")]
    ("cache", cache::KINDS),
    #[cfg(feature = "cdn")]
    ("cdn", cdn::KINDS),
    #[cfg(feature = "compute")]
    ("compute", compute::KINDS),
    #[cfg(feature = "containerinstance")]
    ("containerinstance", containerinstance::KINDS),
    #[cfg(feature = "containerregistry")]
    ("containerregistry", containerregistry::KINDS),
    #[cfg(feature = "containerservice")]
    ("containerservice", containerservice::KINDS),
    #[cfg(feature = "datafactory")]
    ("datafactory", datafactory::KINDS),
    #[cfg(feature = "dataprotection")]
    ("dataprotection", dataprotection::KINDS),
    #[cfg(feature = "dbformariadb")]
    ("dbformariadb", dbformariadb::KINDS),
    #[cfg(feature = "dbformysql")]
    ("dbformysql", dbformysql::KINDS),
    #[cfg(feature = "dbforpostgresql")]
    ("dbforpostgresql", dbforpostgresql::KINDS),
    #[cfg(feature = "devices")]
    ("devices", devices::KINDS),
    #[cfg(feature = "dns")]
    ("dns", dns::KINDS),
    #[cfg(feature = "dnsresolver")]
    ("dnsresolver", dnsresolver::KINDS),
    #[cfg(feature = "documentdb")]
    ("documentdb", documentdb::KINDS),
    #[cfg(feature = "edge")]
    ("edge", edge::KINDS),
    #[cfg(feature = "eventgrid")]
    ("eventgrid", eventgrid::KINDS),
    #[cfg(feature = "eventhub")]
    ("eventhub", eventhub::KINDS),
    #[cfg(feature = "frontdoor")]
    ("frontdoor", frontdoor::KINDS),
    #[cfg(feature = "insights")]
    ("insights", insights::KINDS),
    #[cfg(feature = "keyvault")]
    ("keyvault", keyvault::KINDS),
    #[cfg(feature = "kubernetesconfiguration")]
    ("kubernetesconfiguration", kubernetesconfiguration::KINDS),
    #[cfg(feature = "kusto")]
    ("kusto", kusto::KINDS),
    #[cfg(feature = "machinelearningservices")]
    ("machinelearningservices", machinelearningservices::KINDS),
    #[cfg(feature = "managedidentity")]
    ("managedidentity", managedidentity::KINDS),
    #[cfg(feature = "monitor")]
    ("monitor", monitor::KINDS),
    #[cfg(feature = "network")]
    ("network", network::KINDS),
    #[cfg(feature = "notificationhubs")]
    ("notificationhubs", notificationhubs::KINDS),
    #[cfg(feature = "openshift")]
    ("openshift", openshift::KINDS),
    #[cfg(feature = "operationalinsights")]
    ("operationalinsights", operationalinsights::KINDS),
    #[cfg(feature = "privatedns")]
    ("privatedns", privatedns::KINDS),
    #[cfg(feature = "redisenterprise")]
    ("redisenterprise", redisenterprise::KINDS),
    #[cfg(feature = "resources")]
    ("resources", resources::KINDS),
    #[cfg(feature = "search")]
    ("search", search::KINDS),
    #[cfg(feature = "servicebus")]
    ("servicebus", servicebus::KINDS),
    #[cfg(feature = "signalrservice")]
    ("signalrservice", signalrservice::KINDS),
    #[cfg(feature = "sql")]
    ("sql", sql::KINDS),
    #[cfg(feature = "storage")]
    ("storage", storage::KINDS),
    #[cfg(feature = "subscription")]
    ("subscription", subscription::KINDS),
    #[cfg(feature = "synapse")]
    ("synapse", synapse::KINDS),
    #[cfg(feature = "trafficmanager")]
    ("trafficmanager", trafficmanager::KINDS),
    #[cfg(feature = "web")]
    ("web", web::KINDS),
];
