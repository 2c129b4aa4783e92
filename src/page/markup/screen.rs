//! The elements of a whole screen, and the classes and custom properties that choose its look.

use super::element::{Element, element, svg};
use super::parts::{Builder, text};
use super::shapes::GridSize;
use crate::app::{Arrangement, Part, Screen};
use crate::ink::Ink;
use crate::page::model::{Layout, Model};
use crate::style::Style;
use crate::text::Text;
use crate::view::{GameView, Scene, console_cell};

/// These limits are in em. A box narrower than this has fewer tiles in a row.
const NARROW: usize = 44;
/// A panel with less height than this gets tighter spacing.
const PANEL_HEIGHT: usize = 27;
/// In a box lower than this, a menu gets tighter spacing.
const LOW: usize = 27;
/// A box is small if both of its sides are shorter than this.
const SMALL: usize = 21;

const COLOURS: [(&str, Ink); 15] = [
    ("--background", Ink::Background),
    ("--button", Ink::Button),
    ("--text", Ink::Text),
    ("--dim", Ink::Dim),
    ("--faint", Ink::Faint),
    ("--accent", Ink::Accent),
    ("--wall", Ink::Wall),
    ("--snake", Ink::Snake),
    ("--head", Ink::Head),
    ("--food", Ink::Food),
    ("--treat", Ink::Treat),
    ("--crash", Ink::Crash),
    ("--second-seat", Ink::SecondSeat),
    ("--third-seat", Ink::ThirdSeat),
    ("--fourth-seat", Ink::FourthSeat),
];

pub fn markup(scene: Scene, model: &Model) -> Element {
    // Inside another site's page, `h1` belongs to that page.
    let is_element = !scene.app.context().site.owner.element.is_empty();
    let (title_tag, heading_tag) = if is_element {
        ("h2", "h3")
    } else {
        ("h1", "h2")
    };
    let mut builder = Builder {
        model,
        heading_tag,
        rows: 0,
    };
    let mut screen = with_custom_properties(element("div", &classes(scene, model)), scene)
        .with("lang", &scene.language().tag())
        .with("tabindex", &-1)
        .and(stage(scene, model))
        .and(page(&mut builder, title_tag, scene.app.depth()))
        .and(
            element("p", "unseen")
                .with("id", &"page")
                .with("aria-live", &"polite")
                .saying(&model.announcement),
        )
        .and(
            element("p", "unseen")
                .with("id", &"status")
                .with("role", &"status")
                .saying(&model.status),
        );
    if let Some(cells) = &model.cells {
        let table = builder
            .table(cells)
            .with("aria-label", &scene.text(Text::TheField));
        screen.children.push(element("div", "unseen").and(table));
    }
    screen
}

fn classes(scene: Scene, model: &Model) -> String {
    let (room, is_wide) = (scene.room, scene.room.is_wide());
    let panel_height = if is_wide {
        room.height
    } else {
        room.height
            .saturating_sub(grid_size(scene).map_or(0, |it| room.width * it.down / it.across))
    };
    let mut classes = format!("screen {}", <&str>::from(model.layout));
    for (class, is_set) in [
        (if is_wide { " wide" } else { " tall" }, true),
        (" narrow", room.width < NARROW * room.em),
        (" tight", panel_height < PANEL_HEIGHT * room.em),
        (" low", room.height < LOW * room.em),
        (" small", room.width.max(room.height) < SMALL * room.em),
        (
            " roomy",
            model.content.picture.is_some()
                || model
                    .content
                    .parts
                    .iter()
                    .any(|it| matches!(it, Part::Row(Arrangement::Tiles, _))),
        ),
        (" touch", scene.is_touch()),
        (" light", scene.palette().is_light()),
        (" result", model.is_result),
    ] {
        if is_set {
            classes += class;
        }
    }
    classes
}

fn grid_size(scene: Scene) -> Option<GridSize> {
    let (width, height) = match (scene.app.screen(), scene.app.world()) {
        (Screen::Editor(editor), _) => (editor.draft().width(), editor.draft().height()),
        (_, world) => (world?.rules().width, world?.rules().height),
    };
    Some(GridSize::with_wall(width, height))
}

/// Gives the style sheets the colours, the grid's size and the original console's geometry.
fn with_custom_properties(mut screen: Element, scene: Scene) -> Element {
    let palette = scene.palette().for_text();
    for (name, ink) in COLOURS {
        screen = screen.with(name, &format!("#{:06x}", palette.colour(ink)));
    }
    if let Some(GridSize { across, down }) = grid_size(scene) {
        screen = screen.with("--across", &across).with("--down", &down);
    }
    let Some(cell) = GameView::of(scene).and_then(console_cell) else {
        return screen;
    };
    let style = Style::of(scene.app.edition());
    screen
        .with("--cell", &format!("{cell}px"))
        .with("--console-rows", &style.console_rows)
        .with("--corner-column", &style.corner.column)
        .with("--corner-row", &style.corner.row)
}

/// The canvas, and what is laid over it.
fn stage(scene: Scene, model: &Model) -> Element {
    let canvas = element("canvas", "")
        .with("id", &"console")
        .with("role", &"application")
        .with("tabindex", &0)
        .with("aria-label", &scene.text(Text::AboutTheField));
    let mut stage = element("div", "stage").and(canvas);
    if !model.instructions.is_empty() {
        let lines = model
            .instructions
            .iter()
            .map(|it| element("p", "").saying(it));
        stage
            .children
            .push(lines.fold(element("div", "instructions"), Element::and));
    }
    if let Some(beats) = model.countdown {
        stage.children.push(
            element("p", "countdown")
                .with_flag("aria-hidden", true)
                .saying(&beats.to_string()),
        );
    }
    for half in &model.halves {
        let label = element("div", Ink::of_seat(half.seat).into());
        let label = half
            .lines
            .iter()
            .fold(label, |all, it| all.and(text("p", it)));
        stage.children.push(
            element("div", "half")
                .with("data-seat", &half.seat)
                .and(label),
        );
    }
    stage
}

fn page(builder: &mut Builder, title_tag: &'static str, depth: usize) -> Element {
    let (model, content) = (builder.model, &builder.model.content);
    let (mut header, mut parts) = (element("div", "header"), element("div", "parts"));
    for part in &content.parts {
        let parent = if matches!(part, Part::Row(Arrangement::Back, _)) {
            &mut header
        } else {
            &mut parts
        };
        parent.children.push(builder.part(part));
    }
    if !model.kicker.is_empty() {
        header
            .children
            .push(element("p", "kicker").saying(&model.kicker));
    }
    let title = element(title_tag, "title")
        .with("id", &"title")
        .with("tabindex", &-1);
    header.children.push(title.saying(&content.title));
    let mut body = element("div", "body");
    body.children.extend(content.picture.as_ref().map(svg));
    let mut page = element("div", "page")
        .with("role", &"group")
        .with("aria-labelledby", &"title")
        .and(header)
        .and(body.and(parts));
    if !model.notices.is_empty() {
        let lines = model.notices.iter().map(|it| element("p", "").saying(it));
        page.children
            .push(lines.fold(element("div", "notices"), Element::and));
    }
    // Another screen gets another key, and so a new element that is scrolled to its top.
    page.key = format!("{depth} {}", model.layout == Layout::Menu);
    page
}
