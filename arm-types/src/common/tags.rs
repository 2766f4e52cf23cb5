//! A resource's tags.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::reflect::{Field, Flavor, Map, Shape, Slot, Value, View};

/// A resource's labels. Keys keep their spelling, and are looked up ignoring case.
///
/// ```
/// use arm_types::Tags;
///
/// let mut tags = Tags::from([("Team", "checkout")]);
/// assert_eq!(tags.insert("team", "search").as_deref(), Some("checkout"));
/// assert_eq!(tags.get("TEAM"), Some("search"));
/// assert_eq!(tags.len(), 1);
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Tags(std::collections::BTreeMap<String, String>);

impl Tags {
    /// No tags.
    pub fn new() -> Self {
        Self::default()
    }

    /// A tag's value.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(self.spelling_of(key)?).map(String::as_str)
    }

    /// Sets a tag, and returns the value that it replaces.
    pub fn insert(&mut self, key: impl Into<String>, value: impl Into<String>) -> Option<String> {
        let key = key.into();
        let replaced = self.remove(&key);
        self.0.insert(key, value.into());
        replaced
    }

    /// Removes a tag, and returns its value.
    pub fn remove(&mut self, key: &str) -> Option<String> {
        let spelling = self.spelling_of(key)?.to_owned();
        self.0.remove(&spelling)
    }

    /// Each key and value, in the order of the keys.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// How many tags there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn spelling_of(&self, key: &str) -> Option<&str> {
        let exact = self.0.get_key_value(key).map(|(spelling, _)| spelling);
        exact
            .or_else(|| self.0.keys().find(|spelling| Flavor::TagKey.same(spelling, key)))
            .map(String::as_str)
    }
}

/// Keys that differ only in case are all kept, for `validate()` to report.
impl<K: Into<String>, V: Into<String>> FromIterator<(K, V)> for Tags {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(tags: I) -> Self {
        Self(tags.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}

impl<K: Into<String>, V: Into<String>, const N: usize> From<[(K, V); N]> for Tags {
    fn from(tags: [(K, V); N]) -> Self {
        tags.into_iter().collect()
    }
}

impl IntoIterator for Tags {
    type Item = (String, String);
    type IntoIter = std::collections::btree_map::IntoIter<String, String>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Tags {
    type Item = (&'a String, &'a String);
    type IntoIter = std::collections::btree_map::Iter<'a, String, String>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::read::deserialize(deserializer)
    }
}

#[diagnostic::do_not_recommend]
impl Field for Tags {
    const __ARM_SHAPE: Shape = Shape::Map(Flavor::TagKey, &String::__ARM_SHAPE);

    fn __arm_blank() -> Self {
        Self::new()
    }

    fn __arm_view(&self) -> View<'_> {
        View::Map(self)
    }

    fn __arm_slot(&mut self) -> Slot<'_> {
        Slot::Map(self)
    }
}

impl Map for Tags {
    fn key_flavor(&self) -> Flavor {
        Flavor::TagKey
    }

    fn entries(&self) -> Vec<(&str, View<'_>)> {
        self.0.entries()
    }

    fn insert(&mut self, key: &str) -> &mut dyn Value {
        Map::insert(&mut self.0, key)
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn for_each_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Value)) {
        self.0.for_each_mut(visit);
    }
}
