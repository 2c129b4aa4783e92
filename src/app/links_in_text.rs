//! Finds where the links of a pasted chat begin.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkKind {
    Replay,
    Level,
    /// A day's game, or one of the game's own levels.
    Game,
}

pub struct FoundLink<'a> {
    pub kind: LinkKind,
    /// The text from the link's code or option up to the next link.
    pub text: &'a str,
    /// The line on which the link begins, from 1.
    pub line: usize,
}

/// The first `most` links of `text`.
pub fn find(text: &str, most: usize) -> Vec<FoundLink<'_>> {
    let mut links: Vec<FoundLink> = Vec::new();
    let (mut previous, mut line) = (0, 1);
    let starts = (0..text.len()).filter_map(|at| Some((at, kind_at(text, at)?)));
    for (at, kind) in starts {
        let between = &text[previous..at];
        line += between.matches('\n').count();
        if let Some(last) = links.last_mut() {
            last.text = between;
        }
        // An address may have options before its fragment, and is still one link.
        links.pop_if(|last| last.kind == LinkKind::Game && !between.contains(['/', ' ', '\n']));
        links.push(FoundLink {
            kind,
            text: &text[at..],
            line,
        });
        previous = at;
        if links.len() == most {
            break;
        }
    }
    links
}

fn kind_at(text: &str, at: usize) -> Option<LinkKind> {
    /// A name may spell a code's prefix, but is shorter than any code.
    const SHORTEST_CODE: usize = 36;
    let (before, rest) = text.as_bytes().split_at(at);
    let (kind, key) = match rest {
        [b'S', b'n', b'k', b'R', ..] => (LinkKind::Replay, "replay"),
        [b'S', b'n', b'k', b'L', ..] => (LinkKind::Level, "level"),
        _ if matches!(before.last(), Some(b'?' | b'#' | b'&')) => {
            let has_number = |key: &&str| {
                let value = rest.strip_prefix(key.as_bytes());
                value
                    .and_then(<[u8]>::first)
                    .is_some_and(u8::is_ascii_digit)
            };
            let keys = ["challenge=", "daily=", "puzzle=", "level="];
            return keys.iter().any(has_number).then_some(LinkKind::Game);
        }
        _ => return None,
    };
    let before_sign = before.strip_suffix(b"=").or(before.strip_suffix(b"%3D"));
    let is_in_link = before_sign.is_some_and(|it| it.ends_with(key.as_bytes()));
    let is_digit = |it: &u8| it.is_ascii_alphanumeric() || b"-_".contains(it);
    let is_bare = !before.last().is_some_and(is_digit)
        && rest
            .get(..SHORTEST_CODE)
            .is_some_and(|it| it.iter().all(is_digit));
    (is_in_link || is_bare).then_some(kind)
}
