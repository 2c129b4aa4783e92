//! Each probe makes an input out of any bytes, and panics if a reader mishandles it.
//! The property tests here and the fuzzers in tests/fuzz both call them.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use snake::internals::Draft;
use snake::{Direction, Edition, Level, LevelFault, Pack, Replay, Setup, Simulation};

pub fn file(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match Pack::parse(&text) {
        Ok(pack) => assert_sound_pack(pack),
        Err(error) => assert!(error.line.is_some() || error.cause == LevelFault::TooLarge),
    }
    let draft = Draft::from_text(&text);
    match Level::parse(&text) {
        Ok(level) => {
            assert_eq!(Level::read(&text).as_ref(), Ok(&level));
            assert_eq!(draft.unwrap().check().as_ref(), Ok(&level));
        }
        Err(error) => {
            assert!(error.line.is_some() || error.cause == LevelFault::TooLarge);
            assert!(draft.and_then(|it| it.check()).is_err());
        }
    }
}

/// Takes the bytes as a code, and as the body of one, which a fuzzer could never give a checksum.
pub fn code(bytes: &[u8]) {
    for text in [&*String::from_utf8_lossy(bytes), &sealed("SnkL", bytes)] {
        if let Ok(pack) = Pack::read(text) {
            assert_sound_pack(pack);
        }
    }
}

/// A code with a sound envelope, as `docs/formats.md` describes it.
pub fn sealed(mark: &str, body: &[u8]) -> String {
    let mut bytes = [&(body.len() as u32).to_be_bytes()[1..], body].concat();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes);
    bytes.extend(checksum.to_be_bytes());
    format!("{mark}{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn assert_sound_pack(pack: Pack) {
    assert_eq!(Pack::read(&pack.text()).as_ref(), Ok(&pack));
    assert_eq!(Pack::read(&pack.code()).as_ref(), Ok(&pack));
    pack.levels().iter().cloned().for_each(assert_sound);
}

/// It comes back the same as a file and as a code, and it plays and replays.
fn assert_sound(level: Level) {
    assert_eq!(Level::read(&level.text()).as_ref(), Ok(&level));
    assert_eq!(Level::read(&level.code()).as_ref(), Ok(&level));
    assert!(level.proven_steps() <= Some(level.solution().len() as u32));
    assert!(level.dead_ends().len() <= level.tiles().count());
    let mut simulation = Simulation::new(Setup::for_level(level, Edition::Classic)).unwrap();
    for _ in 0..30 {
        let field = simulation.world().field();
        let is_open = |&direction: &Direction| {
            let next = field.neighbour(field.head(), direction);
            field.snakes()[0].can_go(direction) && next.is_some_and(|it| !field.tile(it).is_solid())
        };
        let direction = Direction::ALL.into_iter().find(is_open);
        simulation.step(&[Some(direction.unwrap_or(Direction::Up))]);
    }
    let replay = Replay::parse(&simulation.replay().code()).unwrap();
    assert_eq!(replay.play().as_ref(), Ok(simulation.world()));
}
