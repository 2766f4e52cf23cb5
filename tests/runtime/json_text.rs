//! `from_json` takes exactly the text that serde_json takes, and finds the same values in it.

use arm_types::ReadErrorKind;
use arm_types::prelude::*;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::strategies::{free_form, seeded};

#[arm_type]
struct Holder {
    any: Option<Value>,
    count: Option<i64>,
}

fn agrees_with_serde_json(value: &str) {
    let text = format!("{{\"any\":{value}}}");
    match (Holder::from_json(&text), serde_json::from_str::<Value>(&text)) {
        (Ok(ours), Ok(theirs)) => assert_eq!(ours.any.unwrap_or_default(), theirs["any"], "{text}"),
        (Err(ours), Err(theirs)) => assert_eq!(
            (ours.kind(), ours.line(), ours.column()),
            (ReadErrorKind::Syntax, Some(theirs.line()), Some(theirs.column())),
            "{text}"
        ),
        (ours, theirs) => panic!("{text}: {ours:?}, but serde_json has {theirs:?}"),
    }
}

#[test]
fn at_the_edges_of_the_grammar() {
    let numbers = "0 -0 00 01 -01 1. .1 1.0 1e 1e2 1E+2 0e0 - +1 1x 0x1 1-1 1e999 999999999999999999 \
        9999999999999999999 18446744073709551615 18446744073709551616 -9223372036854775808";
    let words = "true tru truee True false fals null nul nulll NaN";
    let brackets = r#"[] [,] [1,] [,1] [1,,2] [1} [[] {} {,} {"a"} {"a":} {"a":1,} {,"a":1} {1:2} {"a":1] {"a"::1}"#;
    let strings = r#""" " "a "\" "\"" "\\" "\/" "\x" "\u00e9" "\u00" "\ud83d\ude00" "\ud83d" "é" {"\u0061":1} "a"b"#;
    let spaced = [
        " [ 1 ,\t2\r\n] ",
        "{ \"a\" : 1 }",
        "[1 2]",
        "\u{c}1",
        "\u{a0}1",
        "\"\n\"",
        "\"\0\"",
        "\"\u{7f}\"",
        "",
        "1}",
    ];
    let all = [numbers, words, brackets, strings].into_iter().flat_map(str::split_whitespace);
    all.chain(spaced).for_each(agrees_with_serde_json);
}

#[test]
fn what_is_skipped_must_still_be_json() {
    let error = |count: &str| Holder::from_json(format!("{{\"count\":{count}}}")).unwrap_err();
    assert_eq!(error(r#"[1, "a\n", {"b": [null]}]"#).kind(), ReadErrorKind::WrongType);
    let broken = error("[1, [tru]]");
    assert_eq!((broken.kind(), broken.path()), (ReadErrorKind::Syntax, "count"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn on_any_json_and_after_any_slip(
        value in free_form(),
        at: prop::sample::Index,
        slip in r#"[\[\]{}:,"\\ \n0-9eE.+-tfnué]?"#,
    ) {
        let mut text = format!("{:#}", json!([value]));
        agrees_with_serde_json(&text);
        let (start, replaced) = *at.get(&text.char_indices().collect::<Vec<_>>());
        text.replace_range(start..start + replaced.len_utf8(), &slip);
        agrees_with_serde_json(&text);
    }
}
