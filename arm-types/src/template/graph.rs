//! Finds a circle among the resources' dependencies.

use std::collections::BTreeSet;

/// The positions along one cycle, ending where it starts.
pub(super) fn find_cycle(dependencies: &[BTreeSet<usize>]) -> Option<Vec<usize>> {
    let mut is_clear = vec![false; dependencies.len()];
    (0..dependencies.len())
        .find_map(|start| visit(start, dependencies, &mut is_clear, &mut Vec::new()))
}

/// Recurses no deeper than there are resources, which Azure's limit keeps to 800.
fn visit(
    node: usize,
    dependencies: &[BTreeSet<usize>],
    is_clear: &mut [bool],
    trail: &mut Vec<usize>,
) -> Option<Vec<usize>> {
    if is_clear[node] {
        return None;
    }
    if let Some(start) = trail.iter().position(|earlier| *earlier == node) {
        return Some([&trail[start..], &[node]].concat());
    }
    trail.push(node);
    let cycle =
        dependencies[node].iter().find_map(|next| visit(*next, dependencies, is_clear, trail));
    trail.pop();
    is_clear[node] = true;
    cycle
}
