use arm_types::AnyResource;
use arm_types::prelude::*;
use proptest::prelude::*;
use serde_json::Value;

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
            format!("{request} {request:?} {:?} {:?}", cache.validate(), cache.put()),
            format!("{:?}", request.read(400, request.body().unwrap())),
            format!("{:?} {:?}", Cache::from_json(reply.to_string()), serde_json::from_value::<Cache>(reply)),
        ];
        for text in texts {
            prop_assert!(!text.contains(CANARY), "{text}");
        }
    }
}
