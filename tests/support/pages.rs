//! The items of a page: finding them by name, choosing them and typing into them.

use super::Tab;
use snake::internals::*;

pub const CAMPAIGN: Page = Page::Map(PackId::Campaign(snake::Campaign::Levels));

/// Its label, with its value if it has one.
fn name(language: Language, item: &Item) -> String {
    let value = match &item.widget {
        Widget::Choice { options, chosen } => &options[*chosen].label,
        Widget::Checkbox(true) => language.text(Text::On),
        Widget::Checkbox(false) => language.text(Text::Off),
        Widget::Text(field) => &field.text,
        _ => return item.label.clone(),
    };
    language.fill(Text::Labelled, &[("label", &item.label), ("value", &value)])
}

pub fn row_text(row: &DataRow) -> String {
    Vec::from_iter(row.cells.iter().map(|it| &*it.text)).join(" ")
}

impl Tab {
    pub fn model(&self) -> Model {
        self.instance.model()
    }

    /// Every item's name and place. A button in a table is named after its row too.
    pub fn items(&self) -> Vec<(String, Spot)> {
        let (content, mut rows) = (self.model().content, Vec::new());
        for part in &content.parts {
            match part {
                Part::Row(_, items) => rows.push(Vec::from_iter(
                    items.iter().map(|it| name(content.language, it)),
                )),
                Part::Table(table) => rows.extend(table.rows.iter().filter_map(|row| {
                    Some(vec![format!(
                        "{} {}",
                        row_text(row),
                        row.button.as_ref()?.label
                    )])
                })),
                _ => {}
            }
        }
        let mut items = Vec::new();
        for (row, names) in rows.into_iter().enumerate() {
            items.extend(
                names
                    .into_iter()
                    .zip((0..).map(|column| Spot { row, column })),
            );
        }
        items
    }

    pub fn labels(&self) -> Vec<String> {
        self.items().into_iter().map(|it| it.0).collect()
    }

    /// The rows of the page's tables, without their buttons.
    pub fn table(&self) -> Vec<String> {
        let mut rows = Vec::new();
        for part in self.model().content.parts {
            if let Part::Table(table) = part {
                rows.extend(table.rows.iter().map(row_text));
            }
        }
        rows
    }

    /// The item of that name, or else the first whose name begins so.
    pub fn button(&self, label: &str) -> Option<Spot> {
        let items = self
            .items()
            .into_iter()
            .filter(|it| it.0.starts_with(label));
        items.min_by_key(|it| it.0 != label).map(|it| it.1)
    }

    #[track_caller]
    pub fn find(&self, label: &str) -> Spot {
        let Some(spot) = self.button(label) else {
            panic!("no {label} in {:?}", self.labels())
        };
        spot
    }

    #[track_caller]
    pub fn item(&self, label: &str) -> Item {
        self.model().content.item(self.find(label)).unwrap().clone()
    }

    /// Moves to an item of a menu with the arrow keys.
    #[track_caller]
    pub fn select(&mut self, label: &str) {
        let (spot, rows) = (self.find(label), self.menu().rows());
        let (down, across) = (
            (spot.row + rows.len() - self.menu().selected.row) % rows.len(),
            rows[spot.row].len(),
        );
        for _ in 0..down {
            self.keys("ArrowDown");
        }
        for _ in 0..(spot.column + across - self.menu().selected.column) % across {
            self.keys("ArrowRight");
        }
        assert_eq!(self.menu().selected, spot);
    }

    /// Chooses one item after the other, as in `"Scores > Friends"`.
    #[track_caller]
    pub fn choose(&mut self, labels: &str) {
        for label in labels.split(" > ") {
            self.select(label);
            self.keys("Enter");
        }
    }

    /// Types into a text field, and leaves the caret there.
    #[track_caller]
    pub fn type_into(&mut self, label: &str, text: &str) {
        let spot = self.find(label);
        self.call(|it| it.change(spot, text));
    }

    /// Types into a text field, and presses Enter.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.type_into(label, text);
        self.keys("Enter");
    }

    pub fn set_nickname(&mut self, name: &str) {
        self.act(Action::Set(Setting::Nickname(name.into())));
    }

    pub fn is_asking_for_nickname(&self) -> bool {
        matches!(
            self.instance.app.screen(),
            Screen::Menu(Menu {
                page: Page::Question {
                    question: Question::Nickname(_),
                    ..
                },
                ..
            })
        )
    }

    /// Opens the page about the game on the field.
    pub fn about_game(&mut self) {
        self.act(Action::AboutGame);
    }

    /// The level that the player drew on last, or else a blank one.
    pub fn latest_drawing(&self) -> Subject {
        let mut levels = self.context().store.levels().into_iter();
        levels
            .find(|it| it.origin == Origin::Drawn)
            .map_or(Subject::Blank, |it| Subject::Stored(it.id))
    }

    /// Opens the editor on that level, from the home page.
    #[track_caller]
    pub fn edit_latest(&mut self) {
        self.choose("Make a level");
        self.act(Action::OpenEditor(self.latest_drawing()));
    }
}
