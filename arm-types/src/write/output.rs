//! Decides which keys a view has and what stands under each. The writers only print.

use std::sync::LazyLock;

use crate::credentials::{is_credential, mask_for};
use crate::reflect::{
    FieldInfo, FieldRef, Flavor, Json, Map, Member, Payload, Section, Shape, View,
};
use crate::resource::Envelope;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub is_redacted: bool,
    is_request: bool,
    /// Whether a request gives unset fields their defaults and `payload` values.
    fills_in: bool,
    at_root: bool,
    spaces_identity: bool,
    in_children: bool,
}

impl Style {
    pub const EXPOSED: Self = Self {
        is_redacted: false,
        is_request: false,
        fills_in: false,
        at_root: true,
        spaces_identity: false,
        in_children: false,
    };
    pub const REDACTED: Self = Self::EXPOSED.redacted();
    pub const REQUEST: Self = Self { is_request: true, fills_in: true, ..Self::EXPOSED };

    pub const fn redacted(self) -> Self {
        Self { is_redacted: true, ..self }
    }

    pub const fn nested(self) -> Self {
        Self { at_root: false, ..self }
    }

    /// The style for what `field` holds.
    #[inline]
    pub fn inside(self, field: &FieldInfo) -> Self {
        Self {
            spaces_identity: self.spaces_identity || field.spaced_identity,
            in_children: field.children,
            ..self.nested()
        }
    }

    pub fn spell(self, text: &str, flavor: Flavor) -> &str {
        match (self.spaces_identity, flavor, text) {
            (true, Flavor::Enum, "SystemAssigned,UserAssigned") => "SystemAssigned, UserAssigned",
            _ => text,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Node<'a> {
    Value(View<'a>),
    Section(Section<'a>),
}

#[derive(Clone, Copy)]
pub(crate) struct Output<'a> {
    pub node: Node<'a>,
    pub style: Style,
}

#[derive(Clone, Copy)]
pub(super) enum Key<'a> {
    /// The macros allow no character in it that JSON would escape.
    Declared(&'static str),
    Data(&'a str),
}

impl<'a> Output<'a> {
    #[inline]
    pub fn of(view: View<'a>, style: Style) -> Self {
        Self { node: Node::Value(view), style }
    }

    #[inline]
    fn masked_if(is_secret: bool, view: View<'a>, style: Style) -> Self {
        Self::of(
            if is_secret && style.is_redacted { View::Json(mask_for(view)) } else { view },
            style,
        )
    }
}

pub(super) fn map_entries(
    map: &dyn Map,
    style: Style,
) -> impl ExactSizeIterator<Item = (&str, Output<'_>)> {
    map.entries().into_iter().map(move |(key, view)| {
        let is_secret =
            style.is_redacted && matches!(view, View::Json(json) if is_credential(key, json));
        (key, Output::masked_if(is_secret, view, style))
    })
}

#[inline]
pub(super) fn entries<E>(
    section: Section<'_>,
    style: Style,
    emit: &mut impl FnMut(Key<'_>, Output<'_>) -> Result<(), E>,
) -> Result<(), E> {
    section.try_for_each(
        #[inline(always)]
        |member| match member {
            Member::Field(field) => {
                let info = field.info;
                // Most fields are unset, so that is settled first.
                match field.view() {
                    View::Unset
                        if !(style.fills_in
                            && (info.defaulted || info.payload != Payload::Omit)) =>
                    {
                        Ok(())
                    }
                    _ if style.is_request
                        && !info.is_sent(style.at_root)
                        && !is_childs_type(field, style) =>
                    {
                        Ok(())
                    }
                    View::Unset => fill_in(field, style.inside(info), emit),
                    view => emit(
                        Key::Declared(info.name),
                        Output::masked_if(info.secret, view, style.inside(info)),
                    ),
                }
            }
            Member::Tag(tag) => match tag.value() {
                Some(value) => emit(
                    Key::Declared(tag.key),
                    Output::of(View::Text(value, Flavor::Plain), style),
                ),
                None => Ok(()),
            },
            Member::Properties(object) => {
                let (section, style) = (Section::Properties(object), style.nested());
                match has_entries(section, style) || object.__arm_parts().1.had_empty_properties() {
                    true => emit(
                        Key::Declared("properties"),
                        Output { node: Node::Section(section), style },
                    ),
                    false => Ok(()),
                }
            }
            Member::Unknown(unknown) => {
                let is_withheld = style.is_request && !unknown.is_sent(style.at_root);
                match unknown.is_taken || is_withheld {
                    true => Ok(()),
                    false => emit(
                        Key::Data(unknown.key),
                        Output::masked_if(
                            style.is_redacted && unknown.is_secret(),
                            View::Json(unknown.value),
                            style,
                        ),
                    ),
                }
            }
        },
    )
}

/// Azure takes an inline child back as it gave it, with the `type` that goes with its `id`.
fn is_childs_type(field: FieldRef<'_>, style: Style) -> bool {
    let has_id = || field.owner.__arm_envelope().is_some_and(|envelope| envelope.id().is_some());
    style.in_children && field.info.envelope && field.info.name == Envelope::TYPE.name && has_id()
}

fn has_entries(section: Section<'_>, style: Style) -> bool {
    entries(section, style, &mut |_, _| Err(())).is_err()
}

/// What a request sends for a field that is unset.
#[cold]
fn fill_in<E>(
    field: FieldRef<'_>,
    style: Style,
    emit: &mut impl FnMut(Key<'_>, Output<'_>) -> Result<(), E>,
) -> Result<(), E> {
    static EMPTY_LIST: Json = Json::Array(Vec::new());
    static EMPTY_MAP: LazyLock<Json> = LazyLock::new(|| serde_json::json!({}));

    let (info, key) = (field.info, Key::Declared(field.info.name));
    if info.defaulted {
        return field
            .with_default(|default| emit(key, Output::masked_if(info.secret, default, style)));
    }
    let filler = match (info.payload, info.shape.exposed()) {
        (Payload::ExplicitEmptyCollections, Shape::List(_)) => &EMPTY_LIST,
        (Payload::ExplicitEmptyCollections, Shape::Map(..)) => &EMPTY_MAP,
        (Payload::ExplicitCollections, Shape::List(_) | Shape::Map(..))
        | (Payload::ExplicitProperties, _) => &Json::Null,
        _ => return Ok(()),
    };
    emit(key, Output::of(View::Json(filler), style))
}
