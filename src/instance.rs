//! One game on a page. Data goes one way through it: input → app → canvas and page.

use crate::app::{Action, Actor, App, Screen, Spot, WatchAction, Widget};
use crate::input::{Input, PointerEvent, Surface};
use crate::page::{self, Element, Model};
use crate::pixels::{Point, Room, Viewport};
use crate::view::{self, Canvas, Display, ForcedColours, Frame, Scene, SiteColours};

pub struct Instance {
    pub app: App,
    pub input: Input,
    /// `None` until the game has a box.
    room: Option<Room>,
    viewport: Viewport,
    forced_colours: Option<ForcedColours>,
    site_colours: SiteColours,
    display: Display,
}

impl Instance {
    pub fn new(app: App) -> Self {
        Self {
            app,
            input: Input::default(),
            room: None,
            viewport: Viewport::default(),
            forced_colours: None,
            site_colours: SiteColours::default(),
            display: Display::default(),
        }
    }

    /// The game's box has the size `room`, and the canvas has been cleared at the size `viewport`.
    pub fn resize(
        &mut self,
        room: Room,
        viewport: Viewport,
        forced_colours: Option<ForcedColours>,
    ) {
        let is_tall = |room: Room| room.height > room.width;
        // Nobody can steer while turning a phone.
        if self
            .room
            .replace(room)
            .is_some_and(|before| is_tall(before) != is_tall(room))
        {
            self.app.suspend();
        }
        self.app.set_tall(is_tall(room));
        (self.viewport, self.forced_colours) = (viewport, forced_colours);
        self.display.forget();
    }

    pub fn set_site_colours(&mut self, colours: SiteColours) {
        if std::mem::replace(&mut self.site_colours, colours) != colours {
            self.display.forget();
        }
    }

    /// The game has lost the focus, or is out of sight.
    pub fn suspend(&mut self) {
        self.input.lose_focus();
        self.app.suspend();
    }

    pub fn point(&mut self, mut event: PointerEvent) {
        let grid = self.display.frame().and_then(|it| it.grid);
        if let Some(grid) = grid.filter(|it| it.area.contains(event.at))
            && matches!(event.on, Surface::Canvas)
        {
            event.on = Surface::Grid(grid);
        }
        self.input.point(&mut self.app, event, self.viewport);
    }

    /// The item at `spot` has got the focus. The selection follows, so that the keys go on from
    /// there. Returns the item's place afterwards, since leaving a text field may have moved it.
    pub fn focus(&mut self, spot: Spot) -> Spot {
        if matches!(self.app.screen(), Screen::Menu(menu) if menu.content.selected != spot) {
            self.app.perform(Action::Select(spot), Actor::Person);
        }
        match self.app.screen() {
            Screen::Menu(menu) => menu.content.selected,
            _ => spot,
        }
    }

    /// The button at `spot` is pressed, or the field if there is no `spot`. `at` is the pointer's
    /// position, if a pointer pressed it.
    pub fn click(&mut self, spot: Option<Spot>, at: Option<Point>) {
        let spot = spot.map(|it| self.focus(it));
        let model = self.model();
        let action = match spot {
            Some(spot) => model.content.item(spot).map(|it| it.action.clone()),
            None => model.field_action,
        };
        if let Some(action) = action {
            self.input.click(&mut self.app, action, at);
        }
    }

    /// The player has changed the value of the list, checkbox, text field or bar at `spot`.
    pub fn change(&mut self, spot: Spot, value: &str) {
        let spot = self.focus(spot);
        let (model, number) = (self.model(), value.parse::<u32>().unwrap_or(0));
        let action = model
            .content
            .item(spot)
            .and_then(|item| match &item.widget {
                Widget::Choice { options, .. } => {
                    Some(options.get(number as usize)?.action.clone())
                }
                Widget::Text(_) => Some(Action::Type(value.into())),
                Widget::Seek { .. } => Some(Action::Watch(WatchAction::Seek(number))),
                _ => Some(item.action.clone()),
            });
        self.app
            .perform(action.unwrap_or(Action::Nothing), Actor::Person);
    }

    /// Brings the canvas up to date. Returns the page's elements, unless the snake has only moved.
    pub fn paint(&mut self, canvas: &mut dyn Canvas) -> Option<Element> {
        // `self.scene()` would borrow the display too, which is about to be changed.
        let scene = Scene {
            app: &self.app,
            input: &self.input,
            viewport: self.viewport,
            room: self.room?,
            forced_colours: self.forced_colours,
            site_colours: self.site_colours,
        };
        self.display.paint(scene, canvas).then(|| self.markup())
    }

    /// The grid as it would be painted now.
    pub fn frame(&self) -> Option<Frame> {
        view::draw(self.scene())
    }

    pub fn model(&self) -> Model {
        page::model(self.scene())
    }

    pub fn markup(&self) -> Element {
        page::markup(self.scene(), &self.model())
    }

    pub fn screen_text(&self) -> String {
        page::screen_text(self.frame().as_ref(), &self.model())
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            app: &self.app,
            input: &self.input,
            viewport: self.viewport,
            room: self.room.unwrap_or_default(),
            forced_colours: self.forced_colours,
            site_colours: self.site_colours,
        }
    }
}
