//! Draws the game as text, which paint.js puts on the canvas.

use crate::field::{Cell, HEIGHT, WIDTH};
use crate::game::{Game, Phase};

/// Each cell takes two columns, which makes it square.
pub fn draw_field(game: &Game) -> String {
    let mut text = String::new();
    for y in -1..=HEIGHT {
        for x in -1..=WIDTH {
            text += match (Cell { x, y }) {
                cell if cell.is_wall() => "□",
                cell if game.body.contains(&cell) => "●",
                cell if game.food == Some(cell) => "▲",
                _ => "  ",
            };
        }
        text += "\n";
    }
    text
}

pub fn draw_status(game: &Game, in_chinese: bool) -> String {
    let say = |english, chinese| if in_chinese { chinese } else { english };
    let news = match game.phase {
        Phase::Ready | Phase::Playing => "",
        Phase::Paused => say("Paused. ", "已暂停。"),
        Phase::HitWall => say("You hit the wall. ", "撞墙了。"),
        Phase::HitSelf => say("You bit yourself. ", "咬到自己了。"),
        Phase::Won => say("You filled the field! ", "蛇占满了场地，你赢了！"),
    };
    let hint = match game.phase {
        Phase::Ready => say("Arrow key or swipe: start", "方向键或滑动：开始"),
        Phase::Playing => say("Space or tap: pause", "空格或轻触：暂停"),
        Phase::Paused => say("Space or tap: continue", "空格或轻触：继续"),
        _ => say("Space or tap: play again", "空格或轻触：再来一局"),
    };
    let score = format!("{}{}", say("Score: ", "得分："), game.score);
    let value = format!("{}{}", say("Food value: ", "食物分值："), game.food_value());
    let speed_keys = say("F3: faster  F4: slower", "F3：加速  F4：减速");
    format!("{score}  {value}\n{news}{hint}\n{speed_keys}")
}
