//! Solutions, impossible medals and dead ends.

use crate::{file, level, records_of};
use snake::{Cell, Level, LevelFault};

const TWO_FOODS: [&str; 3] = ["@  *    ", "   *    ", "        "];

#[test]
fn a_level_is_proven_only_if_its_solution_wins_and_is_the_same_level_either_way() {
    let plain = level("", &TWO_FOODS);
    for (solution, steps) in [
        ("RRRD", Some(4)),
        ("drr\nr u", Some(5)),
        ("RRRDLL", Some(4)),
        ("RRR", None),
        ("URRRD", None),
        ("", None),
    ] {
        let solved = level(&format!("solution = {solution}"), &TWO_FOODS);
        assert_eq!(solved.proven_steps(), steps, "{solution}");
        assert_eq!(records_of(&solved), records_of(&plain));
        assert_eq!(Level::read(&solved.code()).as_ref(), Ok(&solved));
        assert_eq!(Level::read(&solved.text()).as_ref(), Ok(&solved));
    }
}

#[test]
fn a_solution_of_other_letters_or_past_the_limit_is_refused_on_its_line() {
    for solution in ["RRX", &"R".repeat(50_001)] {
        let text = file(&format!("name = A\nsolution = {solution}"), &TWO_FOODS);
        let error = Level::parse(&text).unwrap_err();
        assert_eq!(
            (error.cause, error.line),
            (LevelFault::BadSolution, Some(2))
        );
    }
}

#[test]
fn a_usual_level_with_a_long_solution_is_a_link_of_under_1000_characters() {
    let solution = format!("solution = {}\n", "RDLU".repeat(350));
    for number in 1..=Level::CAMPAIGN_LENGTH {
        let text = solution.clone() + &Level::campaign(number).unwrap().text();
        assert!(Level::parse(&text).unwrap().code().len() < 950, "{number}");
    }
}

#[test]
fn an_impossible_medal_is_refused_unless_an_earlier_release_could_have_shared_it() {
    level("gold = 4\nsilver = 4", &TWO_FOODS);
    for (settings, key, least, line) in [
        ("gold = 3", "gold", 4, 1),
        ("gold = 9\nsilver = 8", "silver", 9, 2),
        ("bronze = 8\ngold = 9", "bronze", 9, 1),
    ] {
        let error = Level::parse(&file(settings, &TWO_FOODS)).unwrap_err();
        assert_eq!(error.cause, LevelFault::ImpossibleMedal { key, least });
        assert_eq!(error.line, Some(line));
    }
    let released = level("goal = 5\ngold = 1", &["@       ", "        ", "        "]);
    assert_eq!(
        Level::read(&released.code()).unwrap().medals().gold,
        Some(1)
    );
}

#[test]
fn a_passage_is_a_dead_end_unless_a_gate_a_portal_or_the_edge_leads_on() {
    let cells = |cells: &[(u8, u8)]| Vec::from_iter(cells.iter().map(|&(x, y)| Cell::new(x, y)));
    let blind = ["@  #####", "        ", "   # ###"];
    assert_eq!(
        level("", &blind).dead_ends(),
        cells(&[(3, 1), (4, 1), (5, 1), (6, 1), (7, 1), (4, 2)])
    );
    assert_eq!(level("walls = wrap", &blind).dead_ends(), cells(&[(4, 2)]));
    assert_eq!(
        level("", &["@  ###  ", "a    A  ", "   #####"]).dead_ends(),
        []
    );
    assert_eq!(
        level("", &["1 @#####", "       1", "   #####"]).dead_ends(),
        []
    );
}
