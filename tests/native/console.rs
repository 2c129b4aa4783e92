//! The character grid and its font.

use snake::internals::{Console, Glyph, rasterize, wrap};

fn text(console: &Console) -> String {
    let mut text = String::new();
    console.write_text(&mut text);
    text
}

#[test]
fn writing_over_half_a_wide_glyph_repaints_both_columns() {
    let mut before = Console::new(6);
    before.print(0, 0, "●蛇▲", 1);
    let mut after = before.clone();
    after.put(
        1,
        0,
        Glyph {
            character: '□',
            ink: 1,
        },
    );
    assert_eq!(text(&after), " □ ▲");
    let mut painted = Vec::new();
    after.diff(Some(&before), &mut |column, _, glyph| {
        painted.push((column, glyph.character))
    });
    assert_eq!(painted, [(0, ' '), (1, '□'), (3, ' ')]);
}

#[test]
fn clipped_or_overprinted_text_is_noticed() {
    for (column, is_spoiled) in [(2, false), (1, true), (3, true)] {
        let mut console = Console::new(4);
        console.print(0, 0, "ab", 0);
        console.print(column, 0, "●", 0);
        assert_eq!(console.is_spoiled(), is_spoiled);
    }
}

#[test]
fn lines_break_between_words_and_hanzi_but_not_before_punctuation() {
    assert_eq!(wrap("You hit the wall.", 11), ["You hit the", "wall."]);
    assert_eq!(
        wrap("撞墙了，游戏结束。", 6),
        ["撞墙", "了，游", "戏结", "束。"]
    );
    assert_eq!(wrap("abcdefg", 3), ["abc", "def", "g"]);
    assert_eq!(wrap("蛇", 1), ["蛇"]);
}

#[test]
fn glyphs_are_sharp_and_a_block_is_solid_at_every_size() {
    for height in 1..100 {
        assert_eq!(
            rasterize('█', height, 0x102030, 0),
            [0x10, 0x20, 0x30, 255].repeat(height * height)
        );
        let pixels = rasterize('蛇', height, 0xFFFFFF, 0);
        assert!(height < 16 || pixels.iter().all(|&it| it == 0 || it == 255));
    }
}

#[test]
fn strokes_are_equally_thick_when_scaled_by_a_fraction() {
    for height in 22..100 {
        let pixels = rasterize('□', height, 0xFF0000, 0);
        let middle: Vec<_> = pixels
            .chunks(4)
            .skip(height / 2 * height)
            .take(height)
            .map(|it| it[0])
            .collect();
        let strokes: Vec<_> = middle
            .split(|&it| it == 0)
            .map(<[u8]>::len)
            .filter(|&it| it > 0)
            .collect();
        assert_eq!(strokes, [height.div_ceil(16); 2]);
    }
}
