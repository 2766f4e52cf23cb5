use arm_types::catalog;
use arm_types::edge::*;
use arm_types::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

const SUBSCRIPTION: &str = "/subscriptions/00000000-0000-0000-0000-000000000000";
const SERVICE_GROUP: &str = "/providers/Microsoft.Management/serviceGroups/bakeries";

fn id(path: &str) -> String {
    format!("{GROUP}/providers/Microsoft.Edge/{path}")
}

/// Asserts which names an `R` can have, whatever else it lacks.
#[track_caller]
fn check_names<R: ArmResource>(accepted: &[&str], refused: &[&str]) {
    let is_refused =
        |name| broken(&read::<R>(&json!({"name": name}))).iter().any(|path| path == "name");
    for name in accepted {
        assert!(!is_refused(name), "{} refuses `{name}`", R::TYPE);
    }
    for name in refused {
        assert!(is_refused(name), "{} accepts `{name}`", R::TYPE);
    }
}

fn workflow_version() -> Value {
    let task = json!({"name": "ovens", "targetId": id("targets/bread"), "specification": {}});
    let stage = json!({"name": "canary", "tasks": [task], "taskOption": {"errorAction": {}}});
    json!({"properties": {"stageSpec": [stage]}})
}

#[test]
fn orchestration_names_are_dotted_labels_without_a_version_marker() {
    let (longest, too_long) = ("a".repeat(61), "a".repeat(62));
    let accepted = [
        "1.0.0.1",
        "Oven--line.2",
        "dev-ovens",
        "ovens-v",
        "ovens-v2",
        "V-ovens",
        "a.v-ovens",
        &longest,
    ];
    let refused = [
        "v-ovens",
        "ovens-v-2",
        "-ovens-1",
        "ovens-1-",
        ".ovens-1",
        "ovens-1.",
        "oven..line",
        "oven-.line",
        "oven.-line",
        "oven_line",
        "bäckerei",
        "ab",
        &too_long,
    ];
    check_names::<Workflow>(&accepted, &refused);
    check_names::<WorkflowVersion>(&accepted, &refused);
    check_names::<Execution>(&accepted, &refused);
    check_names::<SolutionTemplate>(&accepted, &refused);
    check_names::<Solution>(&accepted, &refused);
    check_names::<SolutionVersion>(&accepted, &refused);
    check_names::<Instance>(&accepted, &refused);

    check_names::<WorkflowVersion>(&["1.0"], &[]);
    check_names::<SolutionVersion>(&[], &["1.0.10"]);
    check_names::<Target>(&["v-ovens", "ovens-v-2"], &["oven..line"]);
}

#[test]
fn configuration_names_keep_dots_and_underscores_inside() {
    let (longest, too_long) = ("a".repeat(70), "a".repeat(71));
    let accepted = ["abc", "-a-", "Oven_line.2", "a._.b", "v-ovens", &longest];
    let refused = ["ab", "a..b", ".ab", "ab.", "_ab", "ab_", "a b", "bäckerei", &too_long];
    check_names::<Configuration>(&accepted, &refused);
    check_names::<DynamicConfiguration>(&accepted, &refused);
    check_names::<Schema>(&accepted, &refused);
    check_names::<DynamicSchema>(&accepted, &refused);
}

#[test]
fn site_names_are_the_same_at_both_versions() {
    let (longest, too_long) = ("a".repeat(24), "a".repeat(25));
    let (accepted, refused) = (["york", "a-_b", &longest], ["ely", "york-", "yo:rk", &too_long]);
    check_names::<Site>(&accepted, &refused);
    check_names::<v2024_02_01_preview::Site>(&accepted, &refused);
}

#[test]
fn a_site_lives_in_a_resource_group_a_subscription_or_a_service_group() {
    for parent in [GROUP, SUBSCRIPTION, SERVICE_GROUP] {
        let sites = format!("{parent}/providers/Microsoft.Edge/sites");
        let site = Site::builder("leeds").parent(parent).build().unwrap();
        assert_eq!(site.parent().unwrap(), parent);
        assert_eq!(
            site.put().unwrap().path_and_query(),
            format!("{sites}/leeds?api-version=2025-06-01")
        );
        assert_eq!(
            Site::list(parent).unwrap().path_and_query(),
            format!("{sites}?api-version=2025-06-01")
        );

        let link = SiteReference::builder("leeds").site_id(&site).build().unwrap();
        assert_eq!(body(&link), json!({"properties": {"siteId": format!("{sites}/leeds")}}));
    }
}

#[test]
fn a_preview_site_cannot_be_in_a_service_group() {
    let site =
        |parent: &str| v2024_02_01_preview::Site::builder("leeds").parent(parent).build_unchecked();
    for parent in [GROUP, SUBSCRIPTION] {
        assert_eq!(
            site(parent).put().unwrap().path_and_query(),
            format!("{parent}/providers/Microsoft.Edge/sites/leeds?api-version=2024-02-01-preview")
        );
    }
    assert_eq!(broken(&site(SERVICE_GROUP)), ["id"]);
}

#[test]
fn the_unversioned_site_is_the_newest() {
    assert_eq!(Site::API_VERSION, "2025-06-01");
    assert_eq!(catalog::newest(Site::TYPE).unwrap().api_version(), Site::API_VERSION);
}

#[test]
fn a_configuration_reference_extends_a_site() {
    let site = Site::builder("leeds").parent(SERVICE_GROUP).build().unwrap();
    let reference = ConfigurationReference::builder().parent(&site).build().unwrap();
    assert_eq!(
        reference.id().unwrap().as_str(),
        format!("{}/providers/Microsoft.Edge/configurationReferences/default", site.id().unwrap())
    );
}

#[test]
fn task_options_get_their_defaults_only_in_a_request() {
    let unset = TaskOption::builder().error_action(ErrorAction::builder()).build().unwrap();
    assert_eq!(unset.exposed().to_json(), r#"{"errorAction":{}}"#);
    assert_eq!(
        body(&unset),
        json!({"concurrency": 1, "errorAction": {"mode": "stopOnAnyFailure"}})
    );

    let action = ErrorAction::builder().mode(ErrorActionMode::StopOnNFailures);
    let chosen = TaskOption::builder().concurrency(8).error_action(action).build().unwrap();
    assert_eq!(
        body(&chosen),
        json!({"concurrency": 8, "errorAction": {"mode": "stopOnNFailures"}})
    );
}

#[test]
fn a_mistake_in_a_stage_is_reported_at_its_path() {
    assert!(read::<WorkflowVersion>(&workflow_version()).validate().is_ok());
    let mistakes = [
        ("taskOption.concurrency", json!(0)),
        ("taskOption.concurrency", json!(9)),
        ("taskOption.errorAction.maxToleratedFailures", json!(-1)),
        ("tasks.0.targetId", json!(id("sites/leeds"))),
        ("tasks.0.specification", Value::Null),
    ];
    for (path, value) in mistakes {
        let path = format!("properties.stageSpec.0.{path}");
        let version = read::<WorkflowVersion>(&with(&workflow_version(), &path, value));
        assert_eq!(broken(&version), [path.replace(".0", "[0]")]);
    }
}

#[test]
fn a_specification_is_sent_as_it_was_given() {
    let specification = json!({"Components": [{"weight": 0.5, "chart": null}], "id": "ovens"});
    let version =
        SolutionVersion::builder("1.0.0.1").specification(&specification).build().unwrap();
    assert_eq!(body(&version), json!({"properties": {"specification": specification}}));
}

#[test]
fn ids_that_azure_sets_are_references_too() {
    let (template, target) = (id("solutionTemplates/ovens/versions/1.0.0"), id("targets/bread"));
    let version = read::<SolutionVersion>(&json!({"properties": {
        "solutionTemplateVersionId": template,
        "solutionDependencies": [{"dependencies": [{"targetId": target}]}],
    }}));
    let references = version.references();
    let found: Vec<_> =
        references.iter().map(|found| (found.id().as_str(), found.is_read_only())).collect();
    assert_eq!(found, [(template.as_str(), true), (target.as_str(), true)]);
}
