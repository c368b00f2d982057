//! `-graphics`: a plain window that shows the board of a game played as text.

use anyhow::anyhow;
use gtk::glib;
use gtk::prelude::*;

use super::games;
use super::page::{GameHost, GamePage};
use crate::controller::shell::{Shell, Update};
use crate::controller::{Message, Protocol, Session};

const SIDE: i32 = 500;

/// Adds views to the text game's session, on that game's thread.
pub type Attach = Box<dyn FnOnce(&mut Session) + Send>;

#[derive(Default)]
struct Mirror {
    stack: gtk::Stack,
    views: Vec<Attach>,
}

impl GameHost for Mirror {
    fn add<P: GamePage>(&mut self) {
        let (board, show) = P::mirror();
        self.stack.add_named(&board, Some(P::Game::WORD));
        self.follow::<P::Game>(show);
    }
}

impl Mirror {
    /// Brings the updates over from the text game's thread. The replies are left to its display.
    fn follow<P: Protocol>(&mut self, show: impl Fn(P::Update) + 'static) -> glib::JoinHandle<()> {
        // A short queue holds a fast script back, where a long one would fill memory with boards.
        let (sender, updates) = async_channel::bounded(16);
        self.views.push(Box::new(move |session| {
            session.attach(move |message: &Message<P>| {
                if let Message::Update(update) = message {
                    sender.send_blocking(update.clone()).ok();
                }
            });
        }));
        glib::spawn_future_local(async move {
            while let Ok(update) = updates.recv().await {
                show(update);
            }
        })
    }
}

/// Plays on a second thread, since reading the input would block GTK's.
pub fn run(play: fn(Attach) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let mut mirror = Mirror::default();
    games::add_all(&mut mirror);
    let stack = mirror.stack.clone();
    stack.set_size_request(SIDE, SIDE);
    let window = gtk::Window::builder()
        .title("Flood")
        .resizable(false)
        .child(&stack)
        .build();
    let session = mirror.follow::<Shell>(move |update| {
        if let Update::Playing(game) = update {
            stack.set_visible_child_name(game);
        }
    });

    let main_loop = glib::MainLoop::new(None, false);
    let (on_close, on_end) = (main_loop.clone(), main_loop.clone());
    window.connect_unrealize(move |_| on_close.quit());
    glib::spawn_future_local(async move { session.await.map(|()| on_end.quit()) });
    window.present();

    let views = mirror.views;
    let attach = move |session: &mut Session| views.into_iter().for_each(|attach| attach(session));
    let game = std::thread::spawn(move || play(Box::new(attach)));
    main_loop.run();
    if !window.is_realized() {
        return Ok(());
    }
    game.join()
        .map_err(|_| anyhow!("the game stopped unexpectedly"))?
}
