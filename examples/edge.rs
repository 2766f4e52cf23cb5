//! Lays out a bakery for workload orchestration, and prints each resource with its request.
//! Nothing is sent.

use std::error::Error;
use std::fmt::Debug;

use arm_types::edge::*;
use arm_types::prelude::*;
use arm_types::serde_json::{self, json};
use arm_types::{ExtendedLocation, ExtendedLocationType};

const GROUP: &str = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/plants";

fn main() -> Result<(), Box<dyn Error>> {
    let site = Site::builder("leeds")
        .parent("/providers/Microsoft.Management/serviceGroups/bakeries")
        .display_name("Leeds bakery")
        .site_address(SiteAddress::builder().city("Leeds").country("GB"))
        .labels([("shift", "night")])
        .build()?;
    let context = Context::builder("bakeries")
        .parent(GROUP)
        .location("eastus")
        .capabilities([Capability::builder().name("baking").description("Has an oven")])
        .hierarchies([
            HierarchyLevel::builder().name("factory").description("One building"),
            HierarchyLevel::builder().name("line").description("One production line"),
        ])
        .build()?;

    // A resource stands for its own id. Swap `&context` and `&site`, and this doesn't compile.
    let link = SiteReference::builder("leeds").parent(&context).site_id(&site).build()?;

    let cluster = ExtendedLocation::builder()
        .name(format!("{GROUP}/providers/Microsoft.ExtendedLocation/customLocations/leeds"))
        .r#type(ExtendedLocationType::CustomLocation)
        .build()?;
    let helm = json!({"role": "helm.v3", "provider": "providers.target.helm", "config": {"inCluster": "true"}});
    let target = Target::builder("leeds-bread")
        .parent(GROUP)
        .location("eastus")
        .tag("team", "ovens")
        .extended_location(&cluster)
        .display_name("Bread line")
        .description("Sliced loaves")
        .context_id(&context)
        .hierarchy_level("line")
        .capabilities(["baking"])
        .solution_scope("bread")
        .target_specification(json!({"topologies": [{"bindings": [helm]}]}))
        .build()?;

    let workflow =
        Workflow::builder("rollout").parent(&context).extended_location(&cluster).build()?;
    let task = Task::builder()
        .name("update-ovens")
        .target_id(&target)
        .specification(json!({"release": "2.4.0"}));
    let tolerance =
        ErrorAction::builder().mode(ErrorActionMode::StopOnNFailures).max_tolerated_failures(2);
    let stage = Stage::builder()
        .name("canary")
        .tasks([task])
        .task_option(TaskOption::builder().error_action(tolerance));
    let version = WorkflowVersion::builder("1.0.0")
        .parent(&workflow)
        .extended_location(&cluster)
        .stage_spec([stage])
        .build()?;
    let execution = Execution::builder("first-night")
        .parent(&version)
        .extended_location(&cluster)
        .workflow_version_id(&version)
        .build()?;

    show(&site)?;
    show(&context)?;
    show(&link)?;
    show(&target)?;
    show(&workflow)?;
    show(&version)?;
    show(&execution)
}

fn show(resource: &(impl ResourceLike + Debug)) -> Result<(), Box<dyn Error>> {
    println!("{resource:#?}\n");
    println!("{}", resource.put()?);
    println!("{}\n", serde_json::to_string_pretty(&resource.request_body().redacted())?);
    Ok(())
}
