//! What no real engine can be made to do.

use super::*;
use crate::game::{Date, Holder, Name, Whereabouts, tests::table};
use crate::live::{audience::Listener, connection};
use crate::rating::Level;
use crate::rules::Hole;
use crate::store::{self, Store};
use crate::think::Thinkers;
use crate::words::Language;
use futures_util::StreamExt;

#[tokio::test]
async fn a_computer_whose_job_fails_or_answers_nonsense_is_asked_again() {
    for failure in [None, Hole::new(60).map(|hole| [hole; 2])] {
        let folder = tempfile::tempdir().unwrap();
        let (store, _lock) = Store::open_to_serve(&folder.path().join("test.db"), false)
            .await
            .unwrap();
        let person = store
            .add_guest(Name::generate, Date(0))
            .await
            .unwrap()
            .0
            .newcomer()
            .person;
        let game = table(
            vec![
                Holder::computer(Level::DEFAULT, 1, Default::default()),
                Holder::Person(person),
            ],
            None,
            false,
        );
        store
            .commit(
                vec![store::Change::opening(&game, Vec::new())],
                Priority::Foreground,
            )
            .await
            .unwrap();
        let games = Games::new(store, Thinkers::start(1).unwrap(), Some(1), true)
            .await
            .unwrap();

        let mut actor = Actor::new(
            games.clone(),
            game.into(),
            Presence::everyone(Whereabouts::Called(0)),
            true,
        );
        actor.start_thinking();
        actor.take_answer(failure).await;
        assert_eq!(actor.game.seq(), 0);

        let ((_sender, mut mailbox), (outbox, mut heard)) =
            (mpsc::unbounded_channel(), connection::channel());
        let listener = Listener::new(None, Language::ENGLISH, outbox);
        actor
            .handle(Request::Subscribe {
                socket: 0,
                listener,
            })
            .await;
        let moved = async {
            while !heard
                .next()
                .await
                .unwrap()
                .text
                .contains(r#""type":"moved","seq":1"#)
            {}
        };
        let beat = async {
            let mut beats = tokio::time::interval(Duration::from_millis(100));
            while games.beat().await.is_ok() {
                beats.tick().await;
            }
        };
        tokio::select! {
            () = actor.run(&mut mailbox) => panic!("the actor gave up"),
            () = beat => panic!("the database failed"),
            () = tokio::time::sleep(Duration::from_secs(60)) => panic!("the computer never moved"),
            () = moved => {}
        }
    }
}
