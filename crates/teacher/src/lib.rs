//! The teacher's page.
