//! What differs between platforms, behind the same names.

mod desktop;

pub use desktop::*;
