//! The macros and the runtime each list the marks, and must agree on their order.

use arm_types::__private::{FieldInfo, table};
use arm_types::Identity;
use arm_types::prelude::*;

use crate::declarations::{Backup, Node};

/// Each field is named after its mark.
#[arm_type(properties)]
struct Marked {
    in_properties: Option<i64>,
    #[arm(top_level)]
    essential: i64,
    #[arm(top_level, required)]
    required: Option<i64>,
    #[arm(top_level, default = 1)]
    defaulted: Option<i64>,
    #[arm(top_level, read_only)]
    read_only: Option<i64>,
    #[arm(top_level, write_only)]
    write_only: Option<i64>,
    #[arm(top_level, create_only)]
    create_only: Option<i64>,
    #[arm(top_level, reference)]
    reference: Option<String>,
    #[arm(top_level, reference, or_text)]
    or_text: Option<String>,
    #[arm(top_level, flatten)]
    flatten: Option<Backup>,
    #[arm(top_level, unordered)]
    unordered: Option<Vec<i64>>,
    #[arm(top_level, ignore_case)]
    ignore_case: Option<String>,
    #[arm(top_level, children)]
    children: Option<Vec<Node>>,
    #[arm(top_level, combined_identity = "SystemAssigned, UserAssigned")]
    spaced_identity: Option<Identity>,
    #[arm(top_level, payload = "explicit_collections")]
    explicit_collections: Option<Vec<i64>>,
    #[arm(top_level, payload = "explicit_empty_collections")]
    explicit_empty_collections: Option<Vec<i64>>,
    #[arm(top_level, payload = "explicit_properties")]
    explicit_properties: Option<i64>,
}

fn marked(has_mark: fn(&FieldInfo) -> bool) -> Vec<&'static str> {
    let fields = table::<Marked>().fields.iter();
    fields.filter(|field| has_mark(field)).map(|field| field.rust_name).collect()
}

#[test]
fn each_mark_reaches_the_runtime_as_itself() {
    macro_rules! only_its_own_field {
        ($($mark:ident)*) => {
            $(assert_eq!(marked(FieldInfo::$mark), [stringify!($mark)]);)*
        };
    }

    only_its_own_field! {
        in_properties essential required defaulted read_only write_only create_only or_text flatten
        unordered ignore_case children spaced_identity explicit_collections
        explicit_empty_collections explicit_properties
    }
    assert_eq!(marked(FieldInfo::reference), ["reference", "or_text"]);
    assert_eq!(marked(FieldInfo::envelope), [""; 0]);
}
