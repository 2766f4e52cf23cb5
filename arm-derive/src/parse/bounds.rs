//! The value of `range` and `length`.

use darling::{Error, FromMeta, Result};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{Expr, Lit, RangeLimits, UnOp};

pub struct Bounds {
    pub min: Option<Limit>,
    pub max: Option<Limit>,
    pub max_is_excluded: bool,
    pub written: TokenStream,
}

#[derive(Clone)]
pub enum Limit {
    Integer(i128),
    Float(f64),
    /// A named constant, whose value a macro can't see.
    Constant(syn::Path),
}

impl Limit {
    pub fn of(expr: &Expr) -> Option<Self> {
        match expr {
            Expr::Lit(literal) => match &literal.lit {
                Lit::Int(integer) => integer.base10_parse().ok().map(Self::Integer),
                Lit::Float(float) => {
                    float.base10_parse().ok().filter(|f: &f64| f.is_finite()).map(Self::Float)
                }
                _ => None,
            },
            Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => {
                match Self::of(&unary.expr)? {
                    Self::Integer(integer) => Some(Self::Integer(-integer)),
                    Self::Float(float) => Some(Self::Float(-float)),
                    Self::Constant(_) => None,
                }
            }
            Expr::Group(group) => Self::of(&group.expr),
            Expr::Path(constant) => Some(Self::Constant(constant.path.clone())),
            _ => None,
        }
    }

    pub fn value(&self) -> Option<f64> {
        match self {
            Self::Integer(integer) => Some(*integer as f64),
            Self::Float(float) => Some(*float),
            Self::Constant(_) => None,
        }
    }
}

impl Bounds {
    /// Whether `value` is known to be outside.
    pub fn excludes(&self, value: f64) -> bool {
        let (min, max) = self.values();
        min.is_some_and(|min| value < min)
            || max.is_some_and(|max| value > max || (self.max_is_excluded && value == max))
    }

    pub fn values(&self) -> (Option<f64>, Option<f64>) {
        let value = |limit: &Option<Limit>| limit.as_ref().and_then(Limit::value);
        (value(&self.min), value(&self.max))
    }

    pub fn text(&self) -> String {
        self.written.to_string().replace(' ', "")
    }
}

impl FromMeta for Bounds {
    fn from_expr(expr: &Expr) -> Result<Self> {
        let misshapen = |at: &Expr| {
            Error::custom(
                "write a range of numbers or constants, such as `1..=64`, `1..` or `..=64`",
            )
            .with_span(at)
        };
        let limit = |end: &Expr| Limit::of(end).ok_or_else(|| misshapen(end));
        let written = expr.to_token_stream();
        match expr {
            Expr::Group(group) => Self::from_expr(&group.expr),
            Expr::Range(range) if range.start.is_some() || range.end.is_some() => Ok(Self {
                min: range.start.as_deref().map(limit).transpose()?,
                max: range.end.as_deref().map(limit).transpose()?,
                max_is_excluded: range.end.is_some()
                    && matches!(range.limits, RangeLimits::HalfOpen(_)),
                written,
            }),
            exact => {
                let only = Some(limit(exact)?);
                Ok(Self { min: only.clone(), max: only, max_is_excluded: false, written })
            }
        }
    }
}
