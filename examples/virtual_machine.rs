//! Builds a machine with its disk, placement group and extension, and prints each for a log and as
//! a request. Nothing is sent.

use std::error::Error;

use arm_types::Identity;
use arm_types::compute::*;
use arm_types::prelude::*;
use arm_types::serde_json::{json, to_string_pretty};

const GROUP: &str = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop";
const REGION: &str = "westeurope";

fn main() -> Result<(), Box<dyn Error>> {
    let nearby =
        ProximityPlacementGroup::builder("checkout").parent(GROUP).location(REGION).build()?;

    let disk = Disk::builder("orders-data")
        .parent(GROUP)
        .location(REGION)
        .sku(DiskSku::builder().name(StorageAccountType::PremiumLrs))
        .creation_data(CreationData::builder().create_option(CreateOption::Empty))
        .disk_size_gb(2048)
        .build()?;

    let ubuntu = ImageReference::builder()
        .publisher("Canonical")
        .offer("ubuntu-24_04-lts")
        .sku("server")
        .version("latest");
    // A reference takes the resource itself, and the compiler checks that it is a disk.
    let data = DataDisk::builder()
        .lun(0)
        .create_option(CreateOption::Attach)
        .managed_disk(ManagedDisk::builder().id(&disk));
    let system = OsProfile::builder()
        .computer_name("orders")
        .admin_username("shopkeeper")
        .admin_password("Correct horse battery 42");
    let interface = NetworkInterfaceReference::builder()
        .id(format!("{GROUP}/providers/Microsoft.Network/networkInterfaces/orders"));
    let machine = VirtualMachine::builder("orders")
        .parent(GROUP)
        .location(REGION)
        .tag("team", "checkout")
        .identity(Identity::system_assigned())
        .proximity_placement_group(&nearby)
        .hardware_profile(HardwareProfile::builder().vm_size("Standard_D4s_v5"))
        .storage_profile(StorageProfile::builder().image_reference(ubuntu).data_disks([data]))
        .os_profile(system)
        .network_profile(NetworkProfile::builder().network_interfaces([interface]))
        .build()?;

    let setup = VirtualMachineExtension::builder("setup")
        .parent(&machine)
        .location(REGION)
        .publisher("Microsoft.Azure.Extensions")
        .r#type("CustomScript")
        .type_handler_version("2.1")
        .protected_settings(json!({"commandToExecute": "/opt/shop/join --token staple"}))
        .build()?;

    // `Debug` and `Serialize` are for logs: they redact. Only a request's body has the secrets.
    println!("{machine:#?}\n");
    for reference in machine.references() {
        println!("{} -> {}", reference.path(), reference.id());
    }
    for (request, body) in [
        (nearby.put()?.to_string(), nearby.request_body()),
        (disk.put()?.to_string(), disk.request_body()),
        (machine.put()?.to_string(), machine.request_body()),
        (setup.put()?.to_string(), setup.request_body()),
    ] {
        println!("\n{request}\n{}", to_string_pretty(&body.redacted())?);
    }
    println!("\n{}", machine.deallocate()?);
    Ok(())
}
