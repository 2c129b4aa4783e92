//! One game on a page. Data goes one way through it: input → app → view → canvas.

use crate::app::App;
use crate::input::{Input, PointerEvent};
use crate::pixels::Viewport;
use crate::view::{self, Canvas, Display, ForcedColours, Frame, Scene, SiteColours, Words};

pub struct Instance {
    pub app: App,
    pub input: Input,
    /// `None` until there is a canvas.
    viewport: Option<Viewport>,
    forced_colours: Option<ForcedColours>,
    site_colours: SiteColours,
    display: Display,
}

impl Instance {
    pub fn new(app: App) -> Self {
        Self {
            app,
            input: Input::default(),
            viewport: None,
            forced_colours: None,
            site_colours: SiteColours::default(),
            display: Display::default(),
        }
    }

    /// The canvas is blank, at this size.
    pub fn resize(&mut self, viewport: Viewport, forced_colours: Option<ForcedColours>) {
        let is_wide = |viewport: Viewport| viewport.width > viewport.height;
        // Nobody can steer while turning a phone.
        if self
            .viewport
            .is_some_and(|before| is_wide(before) != is_wide(viewport))
        {
            self.app.suspend();
        }
        (self.viewport, self.forced_colours) = (Some(viewport), forced_colours);
        self.app.set_tall(viewport.height > viewport.width);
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

    /// True if there is something to press under the pointer.
    pub fn point(&mut self, event: PointerEvent) -> bool {
        let targets = &self.display.frame().targets;
        self.input.point(
            &mut self.app,
            event,
            targets,
            self.viewport.unwrap_or_default(),
        )
    }

    /// A screen reader presses one of the buttons in [`Words`].
    pub fn activate(&mut self, target: usize) {
        if let Some(target) = self.display.frame().targets.get(target) {
            target.activate(&mut self.app);
        }
    }

    /// Brings the canvas up to date. Returns the words, if they have changed.
    pub fn paint(&mut self, canvas: &mut dyn Canvas) -> Option<&Words> {
        let scene = Scene {
            app: &self.app,
            input: &self.input,
            viewport: self.viewport?,
            forced_colours: self.forced_colours,
            site_colours: self.site_colours,
        };
        self.display.paint(scene, canvas)
    }

    /// The screen as it would be painted now.
    pub fn frame(&self) -> Frame {
        view::draw(self.scene())
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            app: &self.app,
            input: &self.input,
            viewport: self.viewport.unwrap_or_default(),
            forced_colours: self.forced_colours,
            site_colours: self.site_colours,
        }
    }
}
