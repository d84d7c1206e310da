//! Assignments, their links and their results.
