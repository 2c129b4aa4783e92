//! Levels on their way in and out: text files and codes.

mod bytes;
