//! Lets wasm-opt drop js-sys's support for closures and futures. The game uses neither, but
//! wasm-bindgen leaves them in the function table, where they look alive.

use walrus::{ElementItems, FunctionBuilder, Module};

const UNUSED: [&str; 2] = ["wasm_bindgen::convert::closures", "js_sys::futures"];

/// Puts a trap in their places, so that a new use of either fails at once in the tests.
pub fn unused_table_entries(module: &mut Module) {
    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let trap = trap.finish(Vec::new(), &mut module.funcs);

    for element in module.elements.iter_mut() {
        let ElementItems::Functions(entries) = &mut element.items else {
            continue;
        };
        for entry in entries {
            let name = module.funcs.get(*entry).name.as_deref().unwrap_or("");
            if UNUSED.iter().any(|path| name.starts_with(path)) {
                *entry = trap;
            }
        }
    }
}
