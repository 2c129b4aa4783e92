//! Shortens the names that only the module and its glue use for each other.
//! wasm-bindgen ends many of them with a hash, which gzip cannot shrink, and both files hold each.

use std::cmp::Reverse;

use walrus::Module;

const INTERNAL_PREFIX: &str = "__";

/// Returns the glue, renamed like the module.
pub fn internal_names(module: &mut Module, mut glue: String) -> String {
    let imports = module.imports.iter_mut().map(|import| &mut import.name);
    let exports = module.exports.iter_mut().map(|export| &mut export.name);
    let mut names: Vec<_> = imports
        .chain(exports)
        .filter(|name| name.starts_with(INTERNAL_PREFIX))
        .enumerate()
        .collect();
    // Longest first, because one name can be the start of another.
    names.sort_by_key(|(_, name)| Reverse(name.len()));
    for (number, name) in names {
        let short = format!("${number}");
        glue = glue.replace(name.as_str(), &short);
        *name = short;
    }
    glue
}
