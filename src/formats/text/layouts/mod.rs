pub mod json;
pub mod opensudoku;
