//! The same structs, written three ways.
//!
//! Each has eight optional fields, like Azure's: text, numbers, a switch, a list, a map and another
//! struct, with one rename and two rules. `main` reads, writes, prints, clones and compares every
//! one, because serde generates no machine code for a type that nobody uses.

use std::fmt::Write;

pub const COUNT: usize = 300;

/// How many structs nest inside each other.
const DEPTH: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    ArmTypes,
    Serde,
    SerdeBonGarde,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::ArmTypes, Self::Serde, Self::SerdeBonGarde];

    pub fn name(self) -> &'static str {
        match self {
            Self::ArmTypes => "with-arm-types",
            Self::Serde => "serde",
            Self::SerdeBonGarde => "serde-bon-garde",
        }
    }

    pub fn dependencies(self) -> String {
        const SERDE: &str =
            "serde = { version = \"1\", features = [\"derive\"] }\nserde_json = \"1\"";
        match self {
            Self::ArmTypes => format!("{}\nserde_json = \"1\"", crate::project::arm_types("")),
            Self::Serde => SERDE.to_owned(),
            Self::SerdeBonGarde => format!(
                "{SERDE}\nbon = \"3\"\ngarde = {{ version = \"0.22\", features = [\"derive\"] }}"
            ),
        }
    }

    pub fn source(self) -> String {
        let mut source = String::from("#![allow(dead_code)]\nuse std::collections::BTreeMap;\n");
        (0..COUNT).for_each(|number| source += &self.declaration(number));
        source += "fn main() {\n    let json = std::env::args().nth(1).unwrap_or_default();\n";
        for number in (DEPTH - 1..COUNT).step_by(DEPTH) {
            writeln!(
                source,
                "    if let Ok(value) = serde_json::from_str::<Type{number}>(&json) {{"
            )
            .unwrap();
            source += "        println!(\"{value:?} {:?} {}\", serde_json::to_string(&value), value.clone() == value);\n";
            source += match self {
                Self::ArmTypes => {
                    "        println!(\"{:?}\", arm_types::ArmType::validate(&value));\n    }\n"
                }
                Self::Serde => "    }\n",
                Self::SerdeBonGarde => {
                    "        println!(\"{:?}\", garde::Validate::validate(&value));\n    }\n"
                }
            };
        }
        source + "}\n"
    }

    fn declaration(self, number: usize) -> String {
        const DERIVES: &str =
            "Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize";
        const CAMEL_CASE: &str = "#[serde(rename_all = \"camelCase\")]";

        let mut text = match self {
            Self::ArmTypes => "#[arm_types::arm_type]\n".to_owned(),
            Self::Serde => format!("#[derive({DERIVES})]\n{CAMEL_CASE}\n"),
            Self::SerdeBonGarde => format!(
                "#[derive({DERIVES}, bon::Builder, garde::Validate)]\n#[garde(allow_unvalidated)]\n{CAMEL_CASE}\n"
            ),
        };
        let (inner, dive) = if number.is_multiple_of(DEPTH) {
            ("f64".to_owned(), "")
        } else {
            (format!("Type{}", number - 1), "dive")
        };
        let fields = [
            ("display_name", "String", "length = 1..=64", "length(min = 1, max = 64)"),
            ("description", "String", "", ""),
            ("source_url", "String", "", ""),
            ("size_gb", "i64", "rename = \"sizeGB\", range = 1..=120", "range(min = 1, max = 120)"),
            ("is_enabled", "bool", "", ""),
            ("zones", "Vec<String>", "", ""),
            ("labels", "BTreeMap<String, String>", "", ""),
            ("inner", &inner, "", dive),
        ];
        writeln!(text, "pub struct Type{number} {{").unwrap();
        for (name, ty, arm, garde) in fields {
            if self == Self::ArmTypes && !arm.is_empty() {
                writeln!(text, "    #[arm({arm})]").unwrap();
            }
            if self != Self::ArmTypes {
                let rename = if arm.contains("rename") { ", rename = \"sizeGB\"" } else { "" };
                writeln!(
                    text,
                    "    #[serde(default, skip_serializing_if = \"Option::is_none\"{rename})]"
                )
                .unwrap();
            }
            if self == Self::SerdeBonGarde && !garde.is_empty() {
                writeln!(text, "    #[garde({garde})]").unwrap();
            }
            writeln!(text, "    pub {name}: Option<{ty}>,").unwrap();
        }
        text + "}\n"
    }
}
