use arm_types::prelude::*;
use arm_types::{AnyResource, PlanOptions};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::declarations::*;
use crate::strategies::{self, seeded, text};

const CANARY: &str = "canary";

fn canary() -> BoxedStrategy<Value> {
    "canary[a-z\"\\\\]{0,4}".prop_map(Value::from).boxed()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn ids_parse_and_print_back(
        scope in "|/subscriptions/[a-f0-9]{4}|/SUBSCRIPTIONS/s/resourcegroups/[a-zé() ]{1,5}",
        pairs in proptest::collection::vec(("[a-o]{1,5}", "providers|subscriptions|[a-zA-Z%#é ]{1,6}"), 1..4),
    ) {
        let text = pairs.iter().fold(format!("{scope}/providers/A.B"), |id, (key, name)| format!("{id}/{key}/{name}"));
        let id = ResourceId::parse(&text).unwrap();
        prop_assert_eq!(id.to_string(), &*text);
        prop_assert_eq!(id.name(), &pairs.last().unwrap().1);
        prop_assert_eq!(id.resource_type(), pairs.iter().fold("A.B".to_owned(), |all, (key, _)| format!("{all}/{key}")));
        prop_assert_eq!(&id, &ResourceId::parse(text.to_uppercase()).unwrap());
        let depth = std::iter::successors(Some(id), ResourceId::parent).count();
        prop_assert_eq!(depth, pairs.len() + scope.matches('/').count() / 2 + 1);
    }

    #[test]
    fn reading_then_writing_loses_nothing(reply in strategies::cache(text())) {
        let cache: Cache = read(reply.clone());
        prop_assert_eq!(json(cache.exposed()), reply.clone());
        prop_assert_eq!(cache.exposed().to_json(), serde_json::to_string(&cache.exposed()).unwrap());
        prop_assert_eq!(cache.request_body().to_json(), serde_json::to_string(&cache.request_body()).unwrap());
        prop_assert_eq!(serde_json::from_value::<Cache>(reply.clone()).unwrap(), cache);
        prop_assert_eq!(json(read::<AnyResource>(reply.clone()).exposed()), reply);
    }

    #[test]
    fn no_secret_reaches_a_log_or_an_error(mut reply in strategies::cache(canary()), stray in canary()) {
        reply["properties"]["ADMINPASSWORD"] = stray.clone();
        let mut cache: Cache = read(reply.clone());
        cache.set_name("orders");
        cache.set_parent(GROUP);
        let request = cache.put_unchecked().unwrap();
        prop_assert!(request.body().unwrap().contains(CANARY));

        reply["properties"]["environment"] = stray;
        let builder = Cache::builder("x").edit(|value| *value = cache.clone());
        let texts = [
            format!("{cache:?} {cache:#?} {builder:?} {:?} {:?}", cache.exposed(), cache.request_body()),
            format!("{} {} {:?}", json(&cache), json(cache.request_body().redacted()), AnyResource::from(cache.clone())),
            format!("{:?} {}", cache.plan(&Cache::default()), json(Cache::default().plan_with(&cache, PlanOptions::new().previous(&cache)))),
            format!("{request} {request:?} {:?} {:?}", cache.validate(), cache.put()),
            format!("{:?}", request.read(400, request.body().unwrap())),
            format!("{:?} {:?}", Cache::from_json(reply.to_string()), serde_json::from_value::<Cache>(reply)),
        ];
        for text in texts {
            prop_assert!(!text.contains(CANARY), "{text}");
        }
    }

    #[test]
    fn a_plan_against_itself_is_empty(state in strategies::cache(text())) {
        let cache: Cache = read(state);
        prop_assert_eq!(cache.plan_with(&cache, PlanOptions::new().previous(&cache)).to_string(), "no changes");
    }

    #[test]
    fn applying_an_update_empties_the_plan(
        mut desired in strategies::cache(text()),
        mut live in strategies::cache(text()),
        previous in proptest::option::of(strategies::cache(text())),
    ) {
        for state in [&mut desired, &mut live] {
            merge(state, &json!({"id": cache().id(), "name": null, "location": "here", "properties": {"subnetId": null}}));
        }
        let (desired, previous): (Cache, Option<Cache>) = (read(desired), previous.map(read));
        let options = previous.iter().fold(PlanOptions::new(), PlanOptions::previous);
        let plan = desired.plan_with(&read(live.clone()), options).unchecked().allow_dropping_secrets();

        let patch: Value = serde_json::from_str(plan.patch().unwrap().body().unwrap()).unwrap();
        if patch.get("tags").is_some() {
            live["tags"].take();
        }
        merge(&mut live, &patch);
        // What was applied is now the previous state, for a caller who keeps one.
        let options = previous.iter().fold(PlanOptions::new(), |options, _| options.previous(&desired));
        for updated in [read(live), Cache::from_json(plan.put().unwrap().body().unwrap()).unwrap()] {
            prop_assert_eq!(desired.plan_with(&updated, options.clone()).to_string(), "no changes");
        }
    }

    #[test]
    fn changing_one_field_shows_exactly_its_path(mut state in strategies::cache(text()), choice: proptest::sample::Index) {
        let fixed = json!({"location": "a", "tags": {"t": "a"}, "sku": {"name": "a"}, "properties": {
            "sizeGB": 1, "isClustered": true, "nodes": [{"name": "a"}, {"name": "b", "standby": {"port": 1}}], "modules": ["a"],
            "backup": {"kind": "Periodic", "hours": 1}, "settings": {"s": [{"t": 1}]}, "limits": {"l": 1}, "fresh": {"f": "a"},
        }});
        let paths = [
            "location", "tags.t", "sku.name", "properties.sizeGB", "properties.isClustered", "properties.nodes[1].standby.port",
            "properties.modules[0]", "properties.backup.hours", "properties.settings.s[0].t", "properties.limits.l", "properties.fresh.f",
        ];
        merge(&mut state, &fixed);
        let (live, path) = (read::<Cache>(state.clone()), *choice.get(&paths));
        let value = state.pointer_mut(&format!("/{}", path.replace(['.', '['], "/").replace(']', ""))).unwrap();
        *value = if value.is_boolean() { json!(false) } else { json!(2) };
        let plan = read::<Cache>(state).plan(&live);
        prop_assert_eq!(plan.changes().iter().map(|change| change.path()).collect::<Vec<_>>(), [path]);
    }
}

/// RFC 7396.
fn merge(target: &mut Value, patch: &Value) {
    let Value::Object(entries) = patch else { return *target = patch.clone() };
    if !target.is_object() {
        *target = json!({});
    }
    for (key, value) in entries {
        match value {
            Value::Null => drop(target.as_object_mut().unwrap().remove(key)),
            _ => merge(&mut target[key], value),
        }
    }
}
