//! The built binary as its clients see it: what it says, and in which order.

mod book;
mod client;
mod command_line;
mod input;
mod limits;
mod options;
mod ordering;
mod perft;
mod positions;
mod sparring;
mod tablebases;
