//! Resolves `#[cfg]` and `#[cfg_attr]` on fields and variants before anything else looks at them.
//!
//! An attribute macro can't evaluate a condition. So it emits the declaration twice, once for each
//! answer, and the compiler expands only the copy that applies. No later stage knows about `cfg`.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Attribute, Data, DeriveInput, Fields, Meta, Token, parse_quote};

use crate::model::Macro;
use crate::parse;

/// Splits on the first condition in `input`, if it has one.
pub fn split(which: Macro, options: &TokenStream, input: &DeriveInput) -> Option<TokenStream> {
    let condition = match &input.data {
        Data::Struct(data) => first_condition(data.fields.iter().flat_map(|field| &field.attrs)),
        Data::Enum(data) => {
            first_condition(data.variants.iter().flat_map(|variant| &variant.attrs))
        }
        Data::Union(_) => None,
    }?;
    let text = condition.to_string();
    let (if_true, if_false) = (assume(input, &text, true), assume(input, &text, false));
    let krate = parse::crate_path(options);
    let name = quote::format_ident!("{}", which.name());
    Some(quote! {
        #[cfg(#condition)]
        #[#krate::#name(#options)]
        #if_true

        #[cfg(not(#condition))]
        #[#krate::#name(#options)]
        #if_false
    })
}

fn first_condition<'a>(mut attributes: impl Iterator<Item = &'a Attribute>) -> Option<TokenStream> {
    attributes.find_map(|attribute| Some(Conditional::of(attribute)?.condition))
}

fn assume(input: &DeriveInput, condition: &str, holds: bool) -> DeriveInput {
    fn retain<T>(items: &mut Punctuated<T, Token![,]>, mut keep: impl FnMut(&mut T) -> bool) {
        let all = std::mem::take(items).into_iter();
        items.extend(all.filter_map(|mut item| keep(&mut item).then_some(item)));
    }

    let survives = |attributes: &mut Vec<Attribute>| resolve(attributes, condition, holds);
    let mut input = input.clone();
    match &mut input.data {
        Data::Struct(data) => match &mut data.fields {
            Fields::Named(fields) => retain(&mut fields.named, |f| survives(&mut f.attrs)),
            Fields::Unnamed(fields) => retain(&mut fields.unnamed, |f| survives(&mut f.attrs)),
            Fields::Unit => {}
        },
        Data::Enum(data) => retain(&mut data.variants, |v| survives(&mut v.attrs)),
        Data::Union(_) => {}
    }
    input
}

/// Rewrites the attributes that depend on `condition`, and says whether their owner still exists.
fn resolve(attributes: &mut Vec<Attribute>, condition: &str, holds: bool) -> bool {
    let mut exists = true;
    for attribute in std::mem::take(attributes) {
        match Conditional::of(&attribute).filter(|c| c.condition.to_string() == condition) {
            None => attributes.push(attribute),
            Some(Conditional { adds: None, .. }) => exists &= holds,
            Some(Conditional { adds: Some(added), .. }) if holds => {
                attributes.extend(added.iter().map(|meta| -> Attribute { parse_quote!(#[#meta]) }));
            }
            Some(_) => {}
        }
    }
    exists
}

struct Conditional {
    condition: TokenStream,
    /// What a `cfg_attr` adds. A plain `cfg` has none.
    adds: Option<Punctuated<Meta, Token![,]>>,
}

impl Conditional {
    fn of(attribute: &Attribute) -> Option<Self> {
        let Meta::List(list) = &attribute.meta else { return None };
        let adds_attributes = list.path.is_ident("cfg_attr");
        if !adds_attributes && !list.path.is_ident("cfg") {
            return None;
        }
        let mut tokens = list.tokens.clone().into_iter();
        let is_comma =
            |token: &TokenTree| matches!(token, TokenTree::Punct(p) if p.as_char() == ',');
        let condition = tokens.by_ref().take_while(|token| !is_comma(token)).collect();
        let adds = match adds_attributes {
            true => Some(Punctuated::parse_terminated.parse2(tokens.collect()).ok()?),
            false => None,
        };
        Some(Self { condition, adds })
    }
}
