//! The browser tests that only some systems can run. Each carries a Playwright tag.

struct Need {
    tag: &'static str,
    /// As `std::env::consts::OS` names a system.
    is_met_on: fn(&str) -> bool,
    tests: &'static str,
}

const NEEDS: [Need; 2] = [
    Need {
        tag: "@linux",
        is_met_on: |system| system == "linux",
        tests: "the game in WebKit and the hidden tab, which need WebKitGTK and Xvfb",
    },
    Need {
        tag: "@unix",
        is_met_on: |system| system != "windows",
        tests: "the size budget, the arena, the league and the tutorial's C, which need gzip, sh and cc",
    },
];

/// The arguments that keep Playwright from the tests that `system` cannot run.
pub fn playwright_arguments(system: &str) -> Vec<String> {
    let tags: Vec<_> = unmet(system).map(|need| need.tag).collect();
    if tags.is_empty() {
        return Vec::new();
    }
    vec![format!("--grep-invert={}", tags.join("|"))]
}

/// A line for each kind of test that `system` cannot run.
pub fn report(system: &str) -> String {
    let line = |need: &Need| format!("Left out on {system}: {}.\n", need.tests);
    unmet(system).map(line).collect()
}

fn unmet(system: &str) -> impl Iterator<Item = &'static Need> {
    NEEDS.iter().filter(|need| !(need.is_met_on)(system))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn linux_runs_everything() {
        assert!(playwright_arguments("linux").is_empty());
        assert_eq!(report("linux"), "");
    }

    #[test]
    fn other_systems_name_what_they_leave_out() {
        assert_eq!(playwright_arguments("macos"), ["--grep-invert=@linux"]);
        assert!(report("macos").starts_with("Left out on macos: the game in WebKit"));
        assert_eq!(
            playwright_arguments("windows"),
            ["--grep-invert=@linux|@unix"]
        );
        assert!(report("windows").contains("gzip"));
    }
}
