use proptest::prelude::*;

use crate::strategies::seeded;
use crate::template_model::arrives_as_written;

#[test]
fn text_that_looks_like_an_expression_stays_text() {
    for text in [
        "[x]",
        "[[x]",
        "[x] y",
        "[]",
        "[x",
        "a[b]",
        "it's",
        "copy",
        "COPY",
        "[parameters('a')]",
        "', '",
    ] {
        arrives_as_written(text, text);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_stays_text(text in "[\\[\\]'x (),\"é]{0,6}|[cC]opy", name in "[\\[\\]'x (),é]{1,6}") {
        arrives_as_written(&text, &name);
    }
}
