//! `cargo xtask test`: every check, in stages that can also run alone.

use std::{
    env::{
        self,
        consts::{EXE_SUFFIX, OS},
    },
    fs,
    path::{self, PathBuf},
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::{
    dependent,
    dist::{self, Address},
    left_out, module,
    setup::{
        Npm, Rust,
        programs::{
            ACTIONLINT, CHROMEDRIVER, CHROMIUM, FIREFOX, GECKODRIVER, HEADLESS_SHELL, WEBKITDRIVER,
            XVFB,
        },
    },
    shell::{Run, empty_folder, read, write},
};

/// A stage hands the arguments that follow its name to its test runner.
type Stage = fn(&Rust, &[&str]) -> Result<()>;

const STAGES: [(&str, Stage); 8] = [
    ("lint", lint),
    ("native", native),
    ("wasm", wasm),
    ("mini", mini),
    ("e2e", e2e),
    ("pages", pages),
    ("browsers", browsers),
    ("package", package),
];

pub fn run(arguments: &[&str]) -> Result<()> {
    let (stages, runner_arguments) = match arguments {
        [] => (STAGES.to_vec(), arguments),
        [name, rest @ ..] => (vec![stage_named(name)?], rest),
    };
    let rust = Rust::for_wasm()?;
    for (name, stage) in stages {
        println!("\n== {name} ==");
        let start = Instant::now();
        stage(&rust, runner_arguments).with_context(|| format!("in the {name} stage"))?;
        println!("== {name} passed in {} s ==", start.elapsed().as_secs());
    }
    print!("{}", left_out::report(OS));
    Ok(())
}

fn stage_named(wanted: &str) -> Result<(&'static str, Stage)> {
    let names = STAGES.map(|(name, _)| name).join(", ");
    let stage = STAGES.into_iter().find(|&(name, _)| name == wanted);
    stage.with_context(|| format!("`{wanted}` is not a stage; the stages are {names}"))
}

fn lint(rust: &Rust, _: &[&str]) -> Result<()> {
    rust.add_linters()?;
    rust.cargo("fmt --all --check").run()?;
    let wasm = Rust::WASM_TARGET;
    for build in [
        "--lib",
        "--all-targets",
        &format!("--target {wasm} --lib --tests"),
        &format!("--target {wasm} --lib --features standalone"),
        "--package snake-fuzz --no-default-features",
        "--profile xtask --all-targets --package xtask --package wasm-test-runner",
    ] {
        rust.cargo(&format!("clippy {build} -- -D warnings"))
            .run()?;
    }
    for build in ["", &format!(" --target {wasm} --document-private-items")] {
        let mut rustdoc = rust.cargo(&format!("doc --no-deps{build}"));
        rustdoc.env("RUSTDOCFLAGS", "-D warnings").run()?;
    }

    let mini = "--manifest-path examples/mini/Cargo.toml";
    rust.cargo(&format!("fmt {mini} --check")).run()?;
    let build = format!("{mini} --locked --target-dir target/mini --target {wasm} --all-targets");
    rust.cargo(&format!("clippy {build} -- -D warnings"))
        .run()?;

    dependent::check(rust)?;

    // tsc checks the shim against the module's generated types.
    module::build(rust, &module::FULL)?;
    module::build(rust, &module::MINI)?;
    let npm = Npm::with_packages()?;
    npm.tool("eslint")?
        .args(["--config", "tests/eslint.config.js", "--max-warnings=0"])
        .run()?;
    for project in [
        "tsconfig",
        "tsconfig.worker",
        "tsconfig.package",
        "tsconfig.mini",
    ] {
        let file = format!("tests/{project}.json");
        npm.tool("tsc")?.args(["--project", &file]).run()?;
    }
    Command::new(ACTIONLINT.find_or_install()?)
        .arg(".github/workflows/pages.yml")
        .run()
}

fn native(rust: &Rust, arguments: &[&str]) -> Result<()> {
    if arguments.is_empty() {
        // A plain `cargo test` would also build the examples, which Clippy has checked already.
        rust.cargo("test --tests").run()?;
        rust.cargo("test --doc").run()?;
    } else {
        rust.cargo("test").args(arguments).run()?;
    }
    rust.cargo("test --package xtask --profile xtask").run()
}

/// Runs tests/web.rs in headless Chromium, then in headless Firefox.
fn wasm(rust: &Rust, arguments: &[&str]) -> Result<()> {
    let capabilities_file = write_capabilities()?;
    // Built first, as the test would otherwise sit silent while `cargo run` compiles its runner.
    build_wasm_bindgen_commands(rust)?;
    for (driver, other_driver) in [(CHROMEDRIVER, GECKODRIVER), (GECKODRIVER, CHROMEDRIVER)] {
        // These tests are short, so they are compiled as quickly as the build tools are.
        rust.cargo("test --test web --profile xtask")
            .args(["--target", Rust::WASM_TARGET])
            .args(arguments)
            .env(driver.setting, driver.find_or_install()?)
            .env_remove(other_driver.setting)
            .env("WASM_BINDGEN_USE_BROWSER", "1")
            .env("WASM_BINDGEN_TEST_TIMEOUT", "120")
            .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", &capabilities_file)
            .run()?;
    }
    Ok(())
}

/// Plays dist/mini.html, and builds the small game outside the checkout, as a student would.
fn mini(rust: &Rust, arguments: &[&str]) -> Result<()> {
    dist::mini::build(rust)?;
    build_wasm_bindgen_commands(rust)?;
    let commands = gather_wasm_bindgen_commands()?;
    Npm::with_packages()?
        .tool("playwright")?
        .args(["test", "--config", "tests/mini/playwright.config.js"])
        .args(left_out::playwright_arguments(OS))
        .args(arguments)
        .env("RUST_TOOLS", env::join_paths([&commands, &rust.programs])?)
        .env(CHROMIUM.setting, quickest_chromium()?)
        .env(CHROMEDRIVER.setting, CHROMEDRIVER.find_or_install()?)
        .env_remove(GECKODRIVER.setting)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", write_capabilities()?)
        .run()
}

fn build_wasm_bindgen_commands(rust: &Rust) -> Result<()> {
    rust.cargo("build --package wasm-test-runner --profile xtask")
        .run()
}

/// A folder that has those commands under the names that `cargo install` gives them.
fn gather_wasm_bindgen_commands() -> Result<PathBuf> {
    let folder = path::absolute("target/mini/bin")?;
    empty_folder(&folder)?;
    for (built, usual) in [
        ("wasm-bindgen-command", "wasm-bindgen"),
        ("wasm-test-runner", "wasm-bindgen-test-runner"),
    ] {
        // Cargo has put them beside this program.
        let built = env::current_exe()?.with_file_name(format!("{built}{EXE_SUFFIX}"));
        fs::copy(built, folder.join(format!("{usual}{EXE_SUFFIX}")))?;
    }
    Ok(folder)
}

/// Writes the settings with which wasm-bindgen-test starts a browser, and returns their path.
fn write_capabilities() -> Result<PathBuf> {
    let mut capabilities: Value = serde_json::from_slice(&read("tests/webdriver.json")?)?;
    capabilities["goog:chromeOptions"]["binary"] = json!(CHROMIUM.find_or_install()?);
    capabilities["moz:firefoxOptions"]["binary"] = json!(FIREFOX.find_or_install()?);
    let file = path::absolute("target/webdriver.json")?;
    write(&file, capabilities.to_string())?;
    Ok(file)
}

/// Plays the built site in headless Chromium.
fn e2e(rust: &Rust, arguments: &[&str]) -> Result<()> {
    playwright(rust, "e2e")?.args(arguments).run()
}

/// Looks at every screen in it.
fn pages(rust: &Rust, arguments: &[&str]) -> Result<()> {
    playwright(rust, "pages")?.args(arguments).run()
}

/// Plays it in Firefox, WebKit and a Chromium with a window.
fn browsers(rust: &Rust, arguments: &[&str]) -> Result<()> {
    let mut playwright = playwright(rust, "browsers")?;
    let mut programs = vec![CHROMIUM, FIREFOX, GECKODRIVER];
    if OS == "linux" {
        programs.extend([WEBKITDRIVER, XVFB]);
    }
    for program in programs {
        playwright.env(program.setting, program.find_or_install()?);
    }
    playwright.args(arguments).run()
}

/// Packs the crate and the npm package, and uses the latter from outside the checkout.
fn package(rust: &Rust, arguments: &[&str]) -> Result<()> {
    rust.cargo("package --package snake --allow-dirty").run()?;
    playwright(rust, "package")?.args(arguments).run()
}

fn playwright(rust: &Rust, project: &str) -> Result<Command> {
    // Several stages play the same site, and optimizing its module is slow.
    static IS_BUILT: AtomicBool = AtomicBool::new(false);
    if !IS_BUILT.swap(true, Ordering::Relaxed) {
        dist::build(rust, &Address::default())?;
        dist::print_sizes()?;
    }
    let mut command = Npm::with_packages()?.tool("playwright")?;
    command
        .args(["test", "--config", "tests/playwright.config.js"])
        .arg(format!("--project={project}"))
        .args(left_out::playwright_arguments(OS))
        .env(CHROMIUM.setting, quickest_chromium()?);
    Ok(command)
}

/// Chromium without its window's code opens a page in half the time. Not every system has it.
fn quickest_chromium() -> Result<PathBuf> {
    HEADLESS_SHELL
        .find_or_install()
        .or_else(|_| CHROMIUM.find_or_install())
}
