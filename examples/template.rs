//! Writes the `environment` example as `template.json` and `parameters.json`.
//!
//! ```text
//! cargo run --example template -- DIR
//! ```

#[path = "support/shop.rs"]
mod shop;

use std::io::Write;
use std::path::{Path, PathBuf};

use arm_types::prelude::*;
use arm_types::{Expression, Template};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: template DIR")?);
    let shop = shop::shop()?;

    let mut template = Template::new(&shop.group);
    template.add(&shop.identity).add(&shop.read_receipts);
    for resource in &shop.others {
        template.add(resource);
    }
    let deployment = template
        .bind(
            &shop.read_receipts,
            "properties.principalId",
            Expression::field(&shop.identity, "properties.principalId"),
        )
        .output("clientId", Expression::field(&shop.identity, "properties.clientId"))
        .render()?;

    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join("template.json"), deployment.template())?;
    write_privately(&folder.join("parameters.json"), deployment.exposed_parameters())?;
    println!(
        "Wrote template.json and parameters.json, which holds the secrets, to {}. To deploy them:",
        folder.display()
    );
    println!(
        "  az deployment group create -g {} -f template.json -p @parameters.json",
        shop.group.name()
    );
    Ok(())
}

fn write_privately(path: &Path, text: &str) -> std::io::Result<()> {
    let mut file = std::fs::File::create(path)?;
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    file.write_all(text.as_bytes())
}
