//! The character grid and its font.

use snake::internals::{Colours, Console, Glyph, TileSize, at, rasterize, wrap};

/// The red of each pixel, for a wide character in red on black.
fn pixels(character: char, cell: usize) -> Vec<u8> {
    let size = TileSize {
        width: cell,
        height: cell,
        cell,
    };
    let colours = Colours {
        ink: 0xFF0000,
        paper: 0,
    };
    let rgba = rasterize(Glyph::new(character, 1), size, colours);
    rgba.into_iter().step_by(4).collect()
}

#[test]
fn writing_over_half_a_wide_glyph_repaints_both_columns() {
    let mut before = Console::new(6);
    before.print(at(0, 0), "●蛇▲", 1);
    let mut after = before.clone();
    after.put(at(1, 0), Glyph::new('□', 1));
    assert_eq!(after.text(), " □ ▲");
    let mut painted = Vec::new();
    after.diff(Some(&before), &mut |place, glyph| {
        painted.push((place.column, glyph.character))
    });
    assert_eq!(painted, [(0, ' '), (1, '□'), (3, ' ')]);
}

#[test]
fn clipped_or_overprinted_text_is_noticed() {
    for (column, is_spoiled) in [(2, false), (1, true), (3, true)] {
        let printed = std::panic::catch_unwind(|| {
            let mut console = Console::new(4);
            console.print(at(0, 0), "ab", 0);
            console.print(at(column, 0), "●", 0);
        });
        assert_eq!(printed.is_err(), is_spoiled);
    }
}

#[test]
fn a_line_breaks_between_two_figures_if_it_can() {
    assert_eq!(
        wrap("Score: 120  Length: 17", 20),
        ["Score: 120", "Length: 17"]
    );
    assert_eq!(wrap("得分：120  长度：17", 14), ["得分：120", "长度：17"]);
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
fn a_block_is_solid_at_every_size_and_letters_are_sharp_at_whole_multiples() {
    for cell in 1..100 {
        assert_eq!(pixels('█', cell), vec![255; cell * cell], "{cell}");
    }
    for cell in [16, 18, 32, 36, 48, 64] {
        let pixels = pixels('蛇', cell);
        assert!(
            pixels.contains(&255) && pixels.iter().all(|&it| it == 0 || it == 255),
            "{cell}"
        );
    }
}

#[test]
fn strokes_are_equally_thick_when_scaled_by_a_fraction() {
    for cell in 12..100 {
        let pixels = pixels('□', cell);
        let strokes = pixels[cell / 2 * cell..][..cell]
            .split(|&it| it == 0)
            .filter(|it| !it.is_empty());
        let weights =
            Vec::from_iter(strokes.map(|it| it.iter().map(|&it| u32::from(it)).sum::<u32>()));
        assert!(
            matches!(weights[..], [left, right] if left.abs_diff(right) <= 2),
            "{cell}: {weights:?}"
        );
    }
}

#[test]
fn a_disc_is_round_at_every_size() {
    for cell in 8..60 {
        let pixels = pixels('●', cell);
        let at = |x: usize, y: usize| pixels[y * cell + x];
        assert_eq!((at(cell / 2, cell / 2), at(0, 0)), (255, 0), "{cell}");
        for (x, y) in (0..cell).flat_map(|x| (0..cell).map(move |y| (x, y))) {
            assert!(
                at(x, y).abs_diff(at(cell - 1 - y, x)) <= 1,
                "{cell}: {x}, {y}"
            );
        }
    }
}
