//! The tables that describe declared types.

use std::any::TypeId;
use std::borrow::Cow;
use std::collections::HashSet;

use super::{Detail, FieldInfo};
use crate::{Location, ResourceId, Scope, Timestamp};

pub struct Descriptor {
    pub type_id: fn() -> TypeId,
    pub name: &'static str,
    /// Whether fields may sit under a `properties` key that has no Rust struct of its own.
    pub has_properties: bool,
    /// Whether any field must be present even in a reply.
    pub has_essential_fields: bool,
    pub resource: Option<&'static ResourceInfo>,
    pub fields: &'static [FieldInfo],
}

impl PartialEq for Descriptor {
    fn eq(&self, other: &Self) -> bool {
        (self.type_id)() == (other.type_id)()
    }
}

impl Descriptor {
    /// The fields with a key of their own, inside `properties` or beside it.
    pub(crate) fn keyed(
        &self,
        in_properties: bool,
    ) -> impl Iterator<Item = (usize, &'static FieldInfo)> {
        let all = self.fields.iter().enumerate();
        all.filter(move |(_, field)| field.is_keyed(in_properties))
    }

    /// The field that `key` names exactly. Keys often come in declared order, so `next` is tried first.
    #[inline(always)]
    pub(crate) fn position(&self, key: &str, in_properties: bool, next: usize) -> Option<usize> {
        if self.fields.get(next).is_some_and(|field| field.has_key(key, in_properties)) {
            return Some(next);
        }
        self.fields.iter().position(|field| field.has_key(key, in_properties))
    }

    /// The field that `key` names in any case, or by an alias.
    pub(crate) fn find(
        &self,
        key: &str,
        in_properties: bool,
    ) -> Option<(usize, &'static FieldInfo)> {
        self.keyed(in_properties)
            .find(|(_, field)| field.spellings().any(|name| name.eq_ignore_ascii_case(key)))
    }

    pub(crate) fn flattened(
        &self,
    ) -> Option<(usize, &'static FieldInfo, &'static UnionDescriptor)> {
        self.fields.iter().enumerate().find_map(|(index, field)| match field.shape {
            Shape::Union(union) if field.flatten() => Some((index, field, union())),
            _ => None,
        })
    }
}

pub struct ResourceInfo {
    pub resource_type: &'static str,
    pub api_version: &'static str,
    pub scopes: &'static [Scope],
    pub fixed_name: Option<&'static str>,
    pub name_limits: &'static [Detail],
    /// Whether its own rules replace Azure's general one about a name's characters.
    pub name_has_own_alphabet: bool,
    pub read_only: bool,
    pub actions: &'static [ActionInfo],
}

pub struct ActionInfo {
    pub name: &'static str,
    pub returns: Option<Shape>,
}

pub struct UnionDescriptor {
    pub name: &'static str,
    pub tag: &'static str,
    pub spellings: Spellings,
    pub rust_names: &'static [&'static str],
    pub variants: &'static [Shape],
}

impl UnionDescriptor {
    /// Whether any variant keeps a secret under `key`. A missing or misspelt tag must not expose it.
    pub(crate) fn guards(&self, key: &str) -> bool {
        let is_under_key = |field: &FieldInfo| {
            field.in_properties() && key == "properties"
                || field.spellings().any(|name| crate::credentials::is_spelling(key, name))
        };
        let mut fields = self.variants.iter().flat_map(|variant| match variant {
            Shape::Object(descriptor) => descriptor().fields,
            _ => &[],
        });
        fields.any(|field| is_under_key(field) && field.shape.has_secret_inside())
    }
}

/// `a == b`, without the call to `memcmp` that takes longer than comparing a short name does.
#[inline(always)]
pub(super) fn is_same(a: &str, b: &str) -> bool {
    fn ends<const N: usize>(text: &[u8]) -> Option<(&[u8; N], &[u8; N])> {
        text.first_chunk().zip(text.last_chunk())
    }

    let (a, b) = (a.as_bytes(), b.as_bytes());
    a.len() == b.len()
        && match a.len() {
            4..8 => ends::<4>(a) == ends(b),
            8..=16 => ends::<8>(a) == ends(b),
            _ => a == b,
        }
}

/// The wire names of an enum's variants.
pub struct Spellings {
    pub names: &'static [&'static str],
    pub aliases: &'static [(&'static str, usize)],
}

impl Spellings {
    /// The variant that `text` names, or a position past the last one.
    pub fn position(&self, text: &str) -> usize {
        // Azure nearly always spells it as declared, which is quicker to check.
        if let Some(exact) = self.names.iter().position(|name| is_same(name, text)) {
            return exact;
        }
        let named = self.names.iter().position(|name| name.eq_ignore_ascii_case(text));
        let aliased = || {
            self.aliases
                .iter()
                .find(|(alias, _)| alias.eq_ignore_ascii_case(text))
                .map(|(_, position)| *position)
        };
        named.or_else(aliased).unwrap_or(self.names.len())
    }
}

/// A field type's kind. Nested tables are behind functions so that types can be recursive.
#[derive(Clone, Copy)]
pub enum Shape {
    Bool,
    Integer,
    Float,
    Text(Flavor),
    Enum(&'static Spellings),
    List(&'static Shape),
    /// The flavor is that of the keys.
    Map(Flavor, &'static Shape),
    Object(fn() -> &'static Descriptor),
    Union(fn() -> &'static UnionDescriptor),
    Secret(&'static Shape),
    Json,
    /// A type that only serde understands.
    Foreign,
}

impl Shape {
    #[inline]
    pub(crate) fn holds_secret(&self) -> bool {
        let mut shape = self;
        while let Self::List(item) | Self::Map(_, item) = shape {
            shape = item;
        }
        matches!(shape, Self::Secret(_))
    }

    /// Whether a secret is anywhere in it, however deep.
    pub(crate) fn has_secret_inside(self) -> bool {
        fn search(shape: Shape, seen: &mut HashSet<TypeId>) -> bool {
            match shape {
                Shape::Secret(_) => true,
                Shape::List(item) | Shape::Map(_, item) => search(*item, seen),
                Shape::Object(descriptor) => {
                    seen.insert((descriptor().type_id)())
                        && descriptor().fields.iter().any(|field| search(field.shape, seen))
                }
                Shape::Union(union) => {
                    union().variants.iter().any(|variant| search(*variant, seen))
                }
                _ => false,
            }
        }
        search(self, &mut HashSet::new())
    }

    /// The shape of a list's items or a map's values. Inside anything else, it is free-form.
    pub(crate) fn item(self) -> Self {
        match self.exposed() {
            Self::List(item) | Self::Map(_, item) => *item,
            _ => Self::Json,
        }
    }

    /// The shape without its `Secret`.
    pub fn exposed(self) -> Self {
        match self {
            Self::Secret(inner) => inner.exposed(),
            other => other,
        }
    }
}

/// What a text means, which decides the spellings that count as the same.
#[derive(Clone, Copy, PartialEq)]
pub enum Flavor {
    Plain,
    Enum,
    Id,
    Location,
    Timestamp,
    TagKey,
}

impl Flavor {
    /// One spelling for all those that Azure takes to mean the same.
    pub(crate) fn canonical(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::Plain => text.into(),
            Self::Enum | Self::TagKey => text.to_lowercase().into(),
            Self::Id => ResourceId::fold(text).collect::<String>().into(),
            Self::Location => Location::fold(text).collect::<String>().into(),
            Self::Timestamp => Timestamp::instant(text)
                .map_or(text.into(), |nanoseconds| nanoseconds.to_string().into()),
        }
    }

    pub(crate) fn same(self, a: &str, b: &str) -> bool {
        a == b || self.canonical(a) == self.canonical(b)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_differ_at_any_position_of_any_length() {
        for length in 0..20 {
            let name = "a".repeat(length);
            assert!(
                super::is_same(&name, &name.clone()) && !super::is_same(&name, &format!("{name}a"))
            );
            for position in 0..length {
                let other = format!("{}b{}", &name[..position], &name[position + 1..]);
                assert!(!super::is_same(&name, &other), "{other}");
            }
        }
    }
}
