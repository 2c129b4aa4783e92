// The classes name this symbol, which a program's own `lib` may lack.
declare global {
    interface SymbolConstructor { readonly dispose: unique symbol }
}

/** `[x, y]`, from the top left, walls excluded. */
export type Cell = [number, number];

export type Move = "up" | "right" | "down" | "left";

/** `snake`, `head` and `time` occur only in a match. */
export type Outcome = "wall" | "self" | "quit" | "won" | "snake" | "head" | "time";

export interface Snake {
    /** From the `names` option. */
    name: string | null;
    /** Head first; empty once it is out of a match. */
    body: Cell[];
    heading: Move;
    score: number;
    alive: boolean;
    outcome: null | Outcome;
}

export interface State {
    /** `menu` for any screen outside a game. */
    phase: "menu" | "ready" | "playing" | "paused" | "over";
    edition: "classic" | "star" | "record" | "block" | "plain";
    width: number;
    height: number;
    steps: number;
    score: number;
    best: number;
    food_value: number;
    /** The time between steps at the present speed, even while no timer runs. */
    interval_ms: number;
    /** The first seat's, head first. */
    body: Cell[];
    foods: Cell[];
    obstacles: Cell[];
    /** The first seat's. */
    outcome: null | Outcome;
    walls: "solid" | "wrap";
    pace: "manual" | "arcade" | "steady" | "turns";
    /** `null` in a menu, unless the next game's is fixed. */
    seed: number | null;
    /** One for each seat, players first. */
    snakes: Snake[];
    /** The seat that has won the round of a match. */
    winner: number | null;
    treat: null | { kind: "bonus" | "slow" | "rush"; cell: Cell; steps_left: number };
    portals: { digit: string; ends: Cell[] }[];
    keys: { letter: string; cell: Cell }[];
    gates: { letter: string; cell: Cell }[];
    /** The foods that win a level. */
    goal: number | null;
    /** The most steps that earn each medal; `null` outside a level. */
    medals: null | { gold: number | null; silver: number | null; bronze: number | null };
    /** In a puzzle, the answer to Hint, until the next step or undo. */
    hint: null | { move: Move } | { undo: number };
}

// The types below are for the scripts in `www/`, and are not a stable API.

export interface PageArea { x: number; y: number; width: number; height: number }

export interface PageSite {
    address: string;
    page: string;
  element: string;
    canShare: boolean;
    canVibrate: boolean;
    canFillScreen: boolean;
    reducedMotion: boolean;
    isBare: boolean;
    isTouch: boolean;
}

export interface PageCanvas {
    width: number;
    height: number;
    /** Canvas pixels per CSS pixel. */
    scale: number;
    /** The whole game's box and the size of its text, in CSS pixels. */
    boxWidth: number;
    boxHeight: number;
    em: number;
    forcedColours?: PageColours;
}

export interface PageColours { background: number; text: number; link: number }

export type PageSiteColours =
    Partial<Record<"background" | "text" | "body" | "food" | "wall", number>>;

export interface PagePainter {
    clear(colour: number): void;
    addTile(width: number, pixels: Uint8Array): void;
    putTile(tile: number, x: number, y: number): void;
    write(text: string, area: PageArea, size: number, colour: number): void;
}

export interface PageFacts {
    language: string;
    title: string;
    trapMessage: string;
    reloadLabel: string;
    background: number;
    takesGestures: boolean;
    canGoBack: boolean;
    hasSound: boolean;
    isAnimated: boolean;
}

export interface PageWrite { put: { key: string; value: string }[]; remove: string[] }

export type PageStorageTrouble = "none" | "busy" | "blocked" | "full" | "failed";

export type PageCue = "food" | "treat" | "countdown" | "death" | "record";

export type PageEffect =
    | { kind: "restartTimer" | "dropFragment" | "fullScreen" }
    | { kind: "pickFile" | "paste" | "eraseEverything" }
    | { kind: "setQuery"; query: string }
    | { kind: "scroll"; by: number }
    | { kind: "sound" | "vibrate"; cue: PageCue }
    | { kind: "announce"; milestone: "start" | "score" | "end" }
    | { kind: "copy" | "share"; text: string }
    | { kind: "saveFile"; name: string; text: string };
