//! A pack as it is played, be it one of the campaigns, the player's or a friend's.

use crate::level::Campaign;
use crate::rules::Level;
use crate::store::{Store, StoredPack};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackId {
    Campaign(Campaign),
    /// The pack's id in the store.
    Stored(String),
}

pub struct LoadedPack {
    pub id: PackId,
    /// The name that its author gave it. A campaign has none.
    pub name: String,
    /// The levels of a stored pack may not be playable.
    pub levels: Vec<Rc<Level>>,
}

/// One level of a pack.
#[derive(Clone)]
pub struct Stage {
    pub pack: Rc<LoadedPack>,
    /// From 0.
    pub index: usize,
}

/// A change to a stored pack.
#[derive(Clone)]
pub enum PackChange {
    Rename(String),
    /// Adds the level with this id at the end, or takes it out if it is there.
    Toggle(String),
    /// Both places are from 0.
    Move {
        from: usize,
        to: usize,
    },
}

thread_local! {
    /// The campaigns are read only once, since naming any level looks for it among them.
    static CAMPAIGNS: [Rc<LoadedPack>; 2] = [Campaign::Levels, Campaign::Puzzles].map(|campaign| {
        let pack = campaign.pack();
        LoadedPack::new(PackId::Campaign(campaign), "", &mut pack.levels().iter().cloned())
    });
}

impl LoadedPack {
    pub fn new(id: PackId, name: &str, levels: &mut dyn Iterator<Item = Level>) -> Rc<Self> {
        Rc::new(Self {
            id,
            name: name.into(),
            levels: levels.map(Rc::new).collect(),
        })
    }

    pub fn of_stored(pack: &StoredPack) -> Rc<Self> {
        Self::new(
            PackId::Stored(pack.id.clone()),
            &pack.name,
            &mut pack.levels(),
        )
    }

    pub fn load(id: &PackId, store: &Store) -> Rc<Self> {
        match id {
            &PackId::Campaign(campaign) => CAMPAIGNS.with(|all| all[campaign as usize].clone()),
            PackId::Stored(id) => Self::of_stored(&store.pack(id)),
        }
    }
}

impl Stage {
    pub fn of(level: &Level, pack: &Rc<LoadedPack>) -> Option<Self> {
        let index = pack.levels.iter().position(|it| **it == *level)?;
        Some(Self {
            pack: pack.clone(),
            index,
        })
    }

    /// Where one of the campaigns has this very level.
    pub fn in_campaign(level: &Level) -> Option<Self> {
        CAMPAIGNS.with(|all| all.iter().find_map(|pack| Self::of(level, pack)))
    }

    pub fn level(&self) -> &Level {
        &self.pack.levels[self.index]
    }

    pub fn next(&self) -> Option<Self> {
        let (pack, index) = (self.pack.clone(), self.index + 1);
        (index < pack.levels.len()).then_some(Self { pack, index })
    }
}
