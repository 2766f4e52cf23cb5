//! The static table that describes a struct to the runtime.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::structs::stored_type;
use crate::model::{Field, Resource, Struct};
use crate::parse::{Bounds, Limit, Payload, Rules};

pub fn descriptor(model: &Struct) -> TokenStream {
    let name = model.header.ident.to_string();
    let has_properties = model.has_properties;
    let has_essential_fields = model.fields.iter().any(Field::is_essential);
    let fields = model.fields.iter().map(|field| field_info(model, field));
    let envelope = model.resource.as_ref().map(|_| {
        quote! {
            __arm::Envelope::ID, __arm::Envelope::NAME, __arm::Envelope::TYPE,
            __arm::Envelope::ETAG, __arm::Envelope::SYSTEM_DATA,
        }
    });
    let resource = optional(model.resource.as_deref().map(resource_info));
    quote! {
        __arm::Descriptor {
            name: #name,
            has_properties: #has_properties,
            has_essential_fields: #has_essential_fields,
            resource: #resource,
            fields: &[#envelope #(#fields),*],
        }
    }
}

fn field_info(model: &Struct, field: &Field) -> TokenStream {
    let options = &field.options;
    let (wire_name, rust_name) = (&field.wire_name, field.rust_name());
    let mut info = if options.serde.is_present() {
        quote!(__arm::FieldInfo::new(#wire_name, #rust_name, __arm::Shape::Foreign))
    } else {
        let ty = stored_type(model, field);
        quote!(__arm::FieldInfo::new(#wire_name, #rust_name, <#ty as __arm::Field>::__ARM_SHAPE))
    };
    let spaced =
        options.combined_identity.as_ref().is_some_and(|spelling| spelling.value().contains(' '));
    let marks = [
        ("in_properties", field.in_properties),
        ("essential", field.is_essential()),
        ("required", options.required.is_present()),
        ("defaulted", options.default.is_some()),
        ("read_only", options.read_only.is_present()),
        ("write_only", options.write_only.is_present()),
        ("create_only", options.create_only.is_present()),
        ("reference", options.reference.is_some()),
        ("or_text", options.or_text.is_present()),
        ("flatten", options.flatten.is_present()),
        ("unordered", options.unordered.is_present()),
        ("ignore_case", options.ignore_case.is_present()),
        ("children", options.children.is_present()),
        ("spaced_identity", spaced),
    ];
    for (mark, _) in marks.iter().filter(|(_, is_set)| *is_set) {
        let mark = format_ident!("{mark}");
        info.extend(quote!(.#mark()));
    }
    if field.payload != Payload::Omit {
        let mode = format_ident!("{}", format!("{:?}", field.payload));
        info.extend(quote!(.payload(__arm::Payload::#mode)));
    }
    match details(field) {
        details if details.is_empty() => info,
        details => {
            quote!(__arm::FieldInfo { details: &__arm::Details { #details ..__arm::Details::NONE }, ..#info })
        }
    }
}

fn details(field: &Field) -> TokenStream {
    let options = &field.options;
    let mut details = TokenStream::new();
    if !options.alias.is_empty() {
        let aliases = &options.alias;
        details.extend(quote!(aliases: &[#(#aliases),*],));
    }
    if let Some(targets) =
        options.reference.as_ref().map(|targets| &targets.0).filter(|targets| !targets.is_empty())
    {
        details.extend(quote!(targets: &[#(#targets),*],));
    }
    if let Some(key) = &options.key {
        details.extend(quote!(key: __arm::Some(#key),));
    }
    if let Some(normalize) = &options.normalize {
        details.extend(quote!(normalize: __arm::Some(#normalize),));
    }
    if options.rules.has_limits() {
        let limits = limits(&options.rules);
        details.extend(quote!(limits: #limits,));
    }
    if let Some(each) = options.each.as_deref().filter(|each| each.has_limits()) {
        let limits = limits(each);
        details.extend(quote!(item_limits: #limits,));
    }
    details
}

fn limits(rules: &Rules) -> TokenStream {
    let range = optional(rules.range.as_ref().map(bounds));
    let length = optional(rules.length.as_ref().map(bounds));
    let pattern = optional(rules.pattern.as_ref().map(|pattern| {
        quote!({
            static __ARM_PATTERN: __arm::Pattern = __arm::Pattern::new(#pattern);
            &__ARM_PATTERN
        })
    }));
    quote!(__arm::Limits { range: #range, length: #length, pattern: #pattern })
}

fn bounds(bounds: &Bounds) -> TokenStream {
    let limit = |limit: &Limit| match limit {
        Limit::Integer(integer) => {
            let integer = Literal::i128_unsuffixed(*integer);
            quote!(__arm::Number::Integer(#integer))
        }
        Limit::Float(float) => quote!(__arm::Number::Float(#float)),
        Limit::Constant(constant) => {
            quote!(__arm::Number::constant(#constant as _, #constant as _))
        }
    };
    let (min, max) =
        (optional(bounds.min.as_ref().map(limit)), optional(bounds.max.as_ref().map(limit)));
    let max_is_excluded = bounds.max_is_excluded;
    quote!(&__arm::Bounds { min: #min, max: #max, max_is_excluded: #max_is_excluded })
}

fn resource_info(resource: &Resource) -> TokenStream {
    let Resource { resource_type, api_version, read_only, name_rules, .. } = resource;
    let scopes = resource.scopes.iter().map(|scope| format_ident!("{}", format!("{scope:?}")));
    let fixed_name = optional(resource.fixed_name.as_ref().map(|name| quote!(#name)));
    let name_limits = limits(name_rules);
    let has_own_alphabet = name_rules.pattern.is_some() || name_rules.validate.is_some();
    let actions = resource.actions.iter().map(|action| {
        let name = action.wire_name();
        let returns =
            optional(action.returns.as_ref().map(|ty| quote!(<#ty as __arm::Field>::__ARM_SHAPE)));
        quote!(__arm::ActionInfo { name: #name, returns: #returns })
    });
    quote! {
        &__arm::ResourceInfo {
            resource_type: #resource_type,
            api_version: #api_version,
            scopes: &[#(__arm::Scope::#scopes),*],
            fixed_name: #fixed_name,
            name_limits: #name_limits,
            name_has_own_alphabet: #has_own_alphabet,
            read_only: #read_only,
            actions: &[#(#actions),*],
        }
    }
}

fn optional(value: Option<TokenStream>) -> TokenStream {
    match value {
        Some(value) => quote!(__arm::Some(#value)),
        None => quote!(__arm::None),
    }
}
