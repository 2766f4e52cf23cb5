//! The macros and the runtime, on declarations of our own.

mod builders;
mod declarations;
mod ids;
mod properties;
mod reading;
mod requests;
mod secrets;
mod strategies;
mod validation;
mod writing;
