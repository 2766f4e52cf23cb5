//! Finds the ignored paths that can't mean anything, which are likely typos.

use crate::any_resource::is_generic;
use crate::path::PathPattern;
use crate::reflect::{Layout, Shape, Value};
use crate::{resource, survey};

/// Those of `patterns` that lead neither to a declared field nor to an unknown key of any of `sides`.
pub(super) fn unknown_paths(patterns: &[PathPattern], sides: &[&dyn Value]) -> Vec<String> {
    let is_known = |pattern: &PathPattern, side: &dyn Value| {
        let descriptor = resource::object(side).__arm_parts().0;
        is_generic(descriptor)
            || is_in_object(&pattern.steps, Layout::of_struct(descriptor))
            || survey::unknown_paths(side)
                .iter()
                .any(|path| pattern.overlaps(&PathPattern::parse(path)))
    };
    let unknown =
        patterns.iter().filter(|pattern| !sides.iter().any(|side| is_known(pattern, *side)));
    unknown.map(|pattern| pattern.written.clone()).collect()
}

fn is_in_object(steps: &[String], mut layout: Layout) -> bool {
    let [step, rest @ ..] = steps else { return true };
    let fits = |key| PathPattern::fits(step, key);
    layout.select_every_variant();
    layout.fields.iter().any(|field| fits(field.name) && is_in(rest, field.shape))
        || rest.is_empty() && layout.tags.iter().any(|tag| fits(tag))
        || layout.properties.is_some_and(|inner| fits("properties") && is_in_object(rest, *inner))
}

fn is_in(steps: &[String], shape: Shape) -> bool {
    let [step, rest @ ..] = steps else { return true };
    match shape.exposed() {
        Shape::List(item) => (step == "*" || step.parse::<usize>().is_ok()) && is_in(rest, *item),
        Shape::Map(_, value) => is_in(rest, *value),
        Shape::Json | Shape::Foreign => true,
        other => Layout::of(other).is_some_and(|layout| is_in_object(steps, layout)),
    }
}
