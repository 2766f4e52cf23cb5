//! Each provider's own rules, on fixtures of our own.

mod support;

#[cfg(feature = "edge")]
mod edge;
#[cfg(feature = "openshift")]
mod openshift;
