//! The row at the top of a game: its name between its tools, which go to the header bar where that
//! has room.

use adw::prelude::*;

/// Clones share the widgets.
#[derive(Clone)]
pub struct GameBar {
    row: gtk::CenterBox,
    /// For the start and the end of the row.
    tools: [gtk::Widget; 2],
    slots: [adw::Bin; 2],
}

impl GameBar {
    pub fn new(
        start: &impl IsA<gtk::Widget>,
        name: &impl IsA<gtk::Widget>,
        end: &impl IsA<gtk::Widget>,
    ) -> Self {
        let bar = Self {
            row: gtk::CenterBox::builder().css_classes(["game-bar"]).build(),
            tools: [start.clone().upcast(), end.clone().upcast()],
            slots: Default::default(),
        };
        bar.row.set_start_widget(Some(&bar.slots[0]));
        bar.row.set_center_widget(Some(name));
        bar.row.set_end_widget(Some(&bar.slots[1]));
        bar.move_tools(None);
        bar
    }

    pub fn widget(&self) -> &gtk::CenterBox {
        &self.row
    }

    /// Moves the tools into these two slots, or back into the row.
    pub fn move_tools(&self, slots: Option<[&adw::Bin; 2]>) {
        for (tool, slot) in self
            .tools
            .iter()
            .zip(slots.unwrap_or(self.slots.each_ref()))
        {
            let old = tool.parent().and_downcast::<adw::Bin>();
            if old.as_ref() != Some(slot) {
                if let Some(old) = old {
                    // GTK logs a critical if a widget loses the focus while it gets its new parent.
                    if let Some(root) = old.root().filter(|_| old.focus_child().is_some()) {
                        root.set_focus(gtk::Widget::NONE);
                    }
                    old.set_child(gtk::Widget::NONE);
                }
                slot.set_child(Some(tool));
            }
        }
    }
}
