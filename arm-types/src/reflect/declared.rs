//! Makes a [`Field`] of each declared type, so that the macros need not repeat how.
//!
//! Rust allows one blanket impl, and there are three forms of declaration, so each type names its own.

use super::{Field, Flavor, Object, Shape, Slot, StringEnum, Union, View};

pub trait Declared: Sized + Send + Sync + 'static {
    type Form: Form<Self>;

    fn blank() -> Self;
}

/// Clones one field. Inlined, the nested structs' clones would take longer to optimize than all else.
#[inline(never)]
pub fn clone<T: Clone>(field: &T) -> T {
    field.clone()
}

pub trait Form<T> {
    const SHAPE: Shape;

    fn view(value: &T) -> View<'_>;
    fn slot(value: &mut T) -> Slot<'_>;
}

#[diagnostic::do_not_recommend]
impl<T: Declared> Field for T {
    const __ARM_SHAPE: Shape = T::Form::SHAPE;

    #[inline]
    fn __arm_blank() -> Self {
        T::blank()
    }

    #[inline]
    fn __arm_view(&self) -> View<'_> {
        T::Form::view(self)
    }

    #[inline]
    fn __arm_slot(&mut self) -> Slot<'_> {
        T::Form::slot(self)
    }
}

macro_rules! form {
    ($form:ident for $bound:ident: $shape:expr, |$value:ident| $view:expr, $slot:expr) => {
        pub enum $form {}

        impl<T: $bound> Form<T> for $form {
            const SHAPE: Shape = $shape;

            #[inline]
            fn view($value: &T) -> View<'_> {
                $view
            }

            #[inline]
            fn slot($value: &mut T) -> Slot<'_> {
                $slot
            }
        }
    };
}

form!(AsStruct for Object: Shape::Object(T::__arm_table), |value| View::Object(value), Slot::Object(value));
form!(AsUnion for Union: Shape::Union(T::__arm_table), |value| View::Union(value), Slot::Union(value));
form!(AsEnum for StringEnum: Shape::Enum(&T::SPELLINGS), |value| View::Text(value.as_ref(), Flavor::Enum), Slot::Enum(value));

/// Any crate may implement [`Declared`] for a box of its own type, so a box must go through it too.
pub enum AsBox {}

#[diagnostic::do_not_recommend]
impl<T: Field> Declared for Box<T> {
    type Form = AsBox;

    #[inline]
    fn blank() -> Self {
        Self::new(T::__arm_blank())
    }
}

impl<T: Field> Form<Box<T>> for AsBox {
    const SHAPE: Shape = T::__ARM_SHAPE;

    #[inline]
    fn view(boxed: &Box<T>) -> View<'_> {
        T::__arm_view(boxed)
    }

    #[inline]
    fn slot(boxed: &mut Box<T>) -> Slot<'_> {
        T::__arm_slot(boxed)
    }
}
