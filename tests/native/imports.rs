//! No files of `src/` import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Such as `["app", "menu"]`.
type ModulePath = Vec<String>;

#[derive(Default)]
struct Module {
    imports: Vec<Vec<String>>,
    exports: Vec<Vec<String>>,
}

fn read_modules(folder: &Path, path: &[String], modules: &mut BTreeMap<ModulePath, Module>) {
    for file in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let own = match name {
            "mod" | "lib" => path.to_vec(),
            _ => [path, &[name.into()]].concat(),
        };
        if file.is_dir() && name != "build" {
            read_modules(&file, &own, modules);
        } else if file.extension().is_some_and(|it| it == "rs") {
            modules.insert(own, parse(&fs::read_to_string(file).unwrap()));
        }
    }
}

fn parse(source: &str) -> Module {
    let (mut module, source) = (Module::default(), format!("\n{source}"));
    let statements = |start: &str| {
        let trees = source
            .split(start)
            .skip(1)
            .map(|rest| rest.split(';').next().unwrap());
        Vec::from_iter(trees.flat_map(paths))
    };
    module.imports = statements("\nuse ");
    for start in ["\npub use ", "\npub(crate) use ", "\npub(super) use "] {
        module.exports.extend(statements(start));
    }
    module
}

/// `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths(tree: &str) -> Vec<Vec<String>> {
    let (mut paths, mut prefixes) = (Vec::new(), vec![Vec::new()]);
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let names = piece.trim_end_matches(['{', '}', ',']).split("::");
        let names = Vec::from_iter(
            names
                .filter_map(|it| it.split_whitespace().next())
                .map(String::from),
        );
        let whole = [&prefixes[prefixes.len() - 1][..], &names].concat();
        if piece.ends_with('{') {
            prefixes.push(whole);
        } else if !names.is_empty() {
            paths.push(whole);
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

/// The module that defines what `path` names, following re-exports. `None` for another crate's.
fn origin(
    modules: &BTreeMap<ModulePath, Module>,
    from: &[String],
    path: &[String],
) -> Option<ModulePath> {
    let mut at = from.to_vec();
    for name in path {
        let child = [&at[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => at.clear(),
            "super" => _ = at.pop(),
            "self" => {}
            _ if modules.contains_key(&child) => at = child,
            _ if at == from => return None,
            _ => {
                let module = &modules[&at];
                let passed_on = (module.exports.iter().chain(&module.imports))
                    .find(|it| it.last() == Some(name));
                return passed_on.map_or(Some(at.clone()), |it| origin(modules, &at, it));
            }
        }
    }
    Some(at)
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut modules = BTreeMap::new();
    read_modules(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[],
        &mut modules,
    );
    let mut uses = BTreeSet::new();
    for (from, module) in &modules {
        let origins = module
            .imports
            .iter()
            .filter_map(|path| origin(&modules, from, path));
        uses.extend(
            origins
                .filter(|to| to != from)
                .map(|to| (from.join("/"), to.join("/"))),
        );
    }
    assert!(uses.contains(&("view/screen".into(), "view/original".into())));
    assert!(uses.contains(&("view/screen".into(), "app/visit".into())));
    // What is left once all that leads nowhere, or that nothing leads to, is gone lies on a circle.
    loop {
        let before = uses.clone();
        uses.retain(|(from, to)| {
            before.iter().any(|it| it.0 == *to) && before.iter().any(|it| it.1 == *from)
        });
        if uses == before {
            break;
        }
    }
    assert!(uses.is_empty(), "{uses:?}");
}
