use arm_types::network::VirtualNetwork;
use arm_types::openshift::MasterProfile;

fn main() {
    let network = VirtualNetwork::builder("shop").build_unchecked();
    let _ = MasterProfile::builder().subnet_id(&network);
}
