//! What must hold for any body of a replay code. The `replay_v2` fuzzer checks it too.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use snake::{Replay, Simulation};

/// Longer replays are sound, but would slow a fuzzer to a crawl.
const MOST_STEPS: u32 = 20_000;

/// Gives a body the length and the checksum that a fuzzer could never find.
pub fn seal(body: &[u8]) -> String {
    let mut bytes = [&(body.len() as u32).to_be_bytes()[1..], body].concat();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes);
    bytes.extend(checksum.to_be_bytes());
    format!("SnkR{}", BASE64.encode(bytes))
}

/// Takes the game up from its own code, and checks that nothing was lost.
pub fn reopened(simulation: &Simulation) -> Simulation {
    let replay = Replay::parse(&simulation.replay().code()).unwrap();
    assert_eq!(&replay, simulation.replay());
    let resumed = Simulation::resume(replay).unwrap();
    assert_eq!(resumed.world(), simulation.world());
    resumed
}

/// A body that is not refused is a game, which can be written again and played on.
pub fn is_refused_or_reopens(body: &[u8]) {
    let replay = Replay::parse(&seal(body)).ok();
    let replay = replay.filter(|it| it.steps() <= MOST_STEPS);
    if let Some(simulation) = replay.and_then(|it| Simulation::resume(it).ok()) {
        assert_eq!(
            simulation.world().total_steps(),
            simulation.replay().steps()
        );
        let mut simulation = reopened(&simulation);
        simulation.next_round();
        simulation.step(&[]);
        reopened(&simulation);
    }
}
