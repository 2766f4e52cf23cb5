//! What rustdoc shows without the author repeating it.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::model::{Field, Resource, Struct, Variant};
use crate::parse::{DefaultValue, Payload, Rules};

/// A paragraph after the author's own.
fn paragraph(text: &str) -> TokenStream {
    let text = format!("\n {text}");
    quote!(#[doc = #text])
}

pub fn resource(resource: &Resource) -> TokenStream {
    let mut text =
        format!("`{}` at API version `{}`.", resource.resource_type, resource.api_version);
    match resource.parent_types() {
        Some(types) => text += &format!(" Its parent is a `{}`.", types.join("` or a `")),
        None => text += " Its parent is any resource or scope.",
    }
    if let Some(name) = &resource.fixed_name {
        text += &format!(" Its name is always `{name}`.");
    }
    let rules = rules(&resource.name_rules);
    if !rules.is_empty() {
        text += &format!(" Name: {}.", rules.join(", "));
    }
    if resource.read_only {
        text += " It has no PUT.";
    }
    paragraph(&text)
}

pub fn variant(variant: &Variant) -> TokenStream {
    paragraph(&format!("`\"{}\"` on the wire.", variant.wire_name))
}

pub fn field(field: &Field) -> TokenStream {
    paragraph(&facts(field))
}

pub fn setter(model: &Struct, field: &Field) -> String {
    let (owner, name) = (&model.header.ident, field.rust_name());
    format!("Sets [`{name}`]({owner}#structfield.{name}).")
}

pub fn builder(model: &Struct) -> String {
    let required: Vec<_> =
        model.fields.iter().filter(|field| field.is_required()).map(Field::rust_name).collect();
    let mut text = format!("Builds a [`{}`].", model.header.ident);
    if !required.is_empty() {
        text += &format!(
            "\n\nIt needs `{}`. Its type parameter tracks them, and is not part of the stable API.",
            required.join("`, `")
        );
    }
    text
}

fn facts(field: &Field) -> String {
    let options = &field.options;
    let mut facts = vec![match options.flatten.is_present() {
        true => "Its tag and fields stand among this struct's own".to_owned(),
        false => format!("`{}` on the wire", field.path()),
    }];
    facts.extend(options.alias.iter().map(|alias| format!("also read as `{}`", alias.value())));
    let marks = [
        (field.is_required(), "required"),
        (options.is_secret(), "secret"),
        (options.read_only.is_present(), "set by Azure"),
        (options.write_only.is_present(), "never returned"),
        (options.create_only.is_present(), "fixed once created"),
        (options.children.is_present(), "child resources, which a plan keeps"),
        (options.or_text.is_present(), "an id or other text"),
        (options.normalize.is_some(), "compared as Azure respells it"),
        (options.unordered.is_present(), "in any order"),
        (options.ignore_case.is_present(), "compared ignoring case"),
        (field.payload == Payload::ExplicitProperties, "sent as null when unset"),
    ];
    facts.extend(marks.iter().filter(|(applies, _)| *applies).map(|(_, fact)| (*fact).to_owned()));
    facts.extend(match options.payload.as_deref() {
        Some(Payload::ExplicitCollections) => Some("sent as null when unset".to_owned()),
        Some(Payload::ExplicitEmptyCollections) => Some("sent empty when unset".to_owned()),
        _ => None,
    });
    facts.extend(options.key.iter().map(|key| format!("items matched by `{}`", key.value())));
    facts.extend(options.reference.iter().map(|targets| match targets.0.as_slice() {
        [] => "refers to a resource".to_owned(),
        types => format!(
            "refers to a `{}`",
            types.iter().map(|ty| ty.value()).collect::<Vec<_>>().join("` or a `")
        ),
    }));
    facts.extend(options.default.as_deref().map(|default| match default {
        DefaultValue::Expr(expr) if !options.is_secret() => {
            format!("default `{}`", expr.to_token_stream().to_string().replace(" :: ", "::"))
        }
        _ => "has a default".to_owned(),
    }));
    facts.extend(rules(&options.rules));
    facts.extend(
        options.each.iter().flat_map(|each| rules(each)).map(|rule| format!("each item: {rule}")),
    );
    facts.join("; ") + "."
}

fn rules(rules: &Rules) -> Vec<String> {
    let range = rules.range.iter().map(|range| format!("range `{}`", range.text()));
    let length = rules.length.iter().map(|length| format!("length `{}`", length.text()));
    let pattern = rules.pattern.iter().map(|pattern| format!("pattern `` {} ``", pattern.value()));
    let function = rules.validate.iter().filter_map(|path| path.segments.last());
    let function = function.map(|function| format!("checked by `{}`", function.ident));
    range.chain(length).chain(pattern).chain(function).collect()
}
