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
