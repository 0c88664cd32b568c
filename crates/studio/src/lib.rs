//! The artist's workbench.
