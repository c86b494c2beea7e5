//! Tests of the library through its public API.

#[path = "../support/mod.rs"]
mod support;

mod api;
mod backtracking;
mod bench;
mod boards;
mod book;
mod chains;
mod clues;
mod coach;
mod deductions;
mod diagrams;
mod drawings;
mod engine;
mod equivalence;
mod fog;
mod formats;
mod game;
mod generate;
mod genres;
mod interplay;
mod lessons;
mod luck;
mod paths;
mod patterns;
mod plain_runs;
mod rating;
mod render;
mod se;
mod setting;
mod story;
mod unread;
mod variants;
mod verify;
