//! Keeps the menu from making rules that cannot be played.

use crate::options::Plan;
use crate::rules::Rules;

/// Grows the field until the maze and the snakes have room.
pub fn enlarge(mut plan: Plan) -> Plan {
    while plan.setup.check().is_err() {
        let rules = &mut plan.setup.rules;
        let side = rules.width.min(rules.height) + 1;
        if !Rules::SIDES.contains(&side) {
            break;
        }
        (rules.width, rules.height) = (rules.width.max(side), rules.height.max(side));
    }
    plan
}

/// Drops a maze that the field has no room for.
pub fn clear_maze(mut plan: Plan) -> Plan {
    if plan.setup.check().is_err() {
        plan.setup.rules.maze = 0;
    }
    plan
}
