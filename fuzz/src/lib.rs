//! What the fuzz targets share with the tests.

#[path = "../../tests/runtime/declarations.rs"]
pub mod declarations;
#[path = "../../tests/runtime/template_model.rs"]
pub mod template_model;
