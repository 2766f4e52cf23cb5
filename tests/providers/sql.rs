use arm_types::prelude::*;
use arm_types::sql::*;
use serde_json::json;

use crate::support::*;

#[test]
fn a_server_name_is_a_lower_case_host_label() {
    let check = |name: &str| broken(&read::<Server>(&json!({"name": name, "location": "eastus"})));
    for name in ["a", "2-orders--b", &"a".repeat(63)] {
        assert!(check(name).is_empty(), "{name}");
    }
    for name in ["Orders", "orders-", "-orders", "or_ders", &"a".repeat(64)] {
        assert_eq!(check(name), ["name"], "{name}");
    }
}

#[test]
fn a_finished_encryption_scan_is_known_in_both_spellings() {
    for spelling in ["Complete", "Completed"] {
        let encryption: TransparentDataEncryption =
            read(&json!({"properties": {"scanState": spelling}}));
        assert_eq!(encryption.scan_state, Some(EncryptionScanState::Completed));
    }
}

#[test]
fn a_scan_container_is_the_same_with_a_final_slash() {
    fn is_same<T: ArmResource>(container: &str) -> bool {
        let at = |container| {
            let path = format!("https://shop.blob.core.windows.net/{container}");
            read::<T>(&json!({"properties": {"storageContainerPath": path}}))
        };
        at(container).plan(&at("scans/")).is_empty()
    }
    for (container, same) in [("scans", true), ("scans/old", false), ("audits", false)] {
        assert_eq!(is_same::<ServerVulnerabilityAssessment>(container), same, "{container}");
        assert_eq!(is_same::<DatabaseVulnerabilityAssessment>(container), same, "{container}");
    }
}

#[test]
fn a_restore_takes_its_source_and_time_as_text() {
    let source = format!("{GROUP}/providers/Microsoft.Sql/servers/shop/databases/orders");
    let restored = Database::builder("restored")
        .source_database_id(source.as_str())
        .restore_point_in_time("2025-01-02T03:04:05Z")
        .build_unchecked();
    assert_eq!(
        body(&restored)["properties"],
        json!({"sourceDatabaseId": source, "restorePointInTime": "2025-01-02T03:04:05Z"})
    );
}
