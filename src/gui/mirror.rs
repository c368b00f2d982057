//! `-graphics`: a plain window that shows the board of a game played as text.

use std::rc::Rc;

use anyhow::anyhow;
use gtk::glib;
use gtk::prelude::*;

use super::concentration::TableView;
use super::flood::BoardView;
use crate::controller::{GameKind, Reply, Update, View, flood};

const SIDE: i32 = 500;

/// The graphical display, as the text game's thread sees it.
struct Mirror(async_channel::Sender<Update>);

impl View for Mirror {
    fn notify(&self, update: &Update) {
        // This fails only once the window is closed, when the program is about to end.
        self.0.send_blocking(update.clone()).ok();
    }

    /// The window shows the board alone, so replies are left to the text display.
    fn print(&self, _: &Reply) {}
}

/// Plays on a second thread, since reading the input would block GTK's.
pub fn run(play: fn(Rc<dyn View>) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let (board, table) = (BoardView::plain(), TableView::plain());
    let stack = gtk::Stack::new();
    stack.add_named(&board, Some(GameKind::Flood.word()));
    stack.add_named(&table, Some(GameKind::Concentration.word()));
    stack.set_size_request(SIDE, SIDE);
    let window = gtk::Window::builder()
        .title("Flood")
        .resizable(false)
        .child(&stack)
        .build();

    // A short queue holds a fast script back, where a long one would fill memory with boards.
    let (sender, updates) = async_channel::bounded(16);
    let closer = updates.clone();
    window.connect_close_request(move |_| {
        closer.close();
        glib::Propagation::Proceed
    });
    window.present();

    let game = std::thread::spawn(move || play(Rc::new(Mirror(sender))));
    glib::MainContext::default().block_on(async {
        while let Ok(update) = updates.recv().await {
            match update {
                Update::Playing(game) => stack.set_visible_child_name(game.word()),
                Update::Flood(flood::Update::Game(event)) => board.show(&event),
                Update::Concentration(update) => table.mirror(&update),
                _ => {}
            }
        }
    });
    if window.is_visible() {
        game.join()
            .map_err(|_| anyhow!("the game stopped unexpectedly"))?
    } else {
        Ok(())
    }
}
