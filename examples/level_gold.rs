//! Prints a gold replay for each level of the campaign. Run it when a level has changed:
//!
//!     cargo run --example level_gold > tests/levels/gold.txt

#[path = "../tests/levels/bot.rs"]
mod bot;

use snake::{Edition, Level, Setup};

fn main() {
    for level in (1..).map_while(Level::campaign) {
        let (name, gold) = (level.name().to_owned(), level.medals().gold.unwrap());
        let game = bot::win_within(&Setup::for_level(level, Edition::Classic), gold);
        let game = game.unwrap_or_else(|| panic!("the bot cannot get gold in {name}"));
        println!("{}", game.replay().code());
    }
}
