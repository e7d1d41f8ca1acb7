use super::*;
use crate::engine::budget::Budget;
use crate::engine::{Engine, Value};
use crate::random::Random;

fn book() -> &'static Book {
    Book::built_in().unwrap()
}

#[test]
fn the_file_is_read_as_it_was_written_and_has_no_zero() {
    assert_eq!(file::write(book()), FILE);
    assert!(!FILE.contains(&0));
}

#[test]
fn each_page_wins_sooner_than_any_that_links_to_it() {
    for page in &book().0 {
        let mut links = page.replies.iter().map(|&(_, link)| link).chain([page.otherwise]).flatten();
        assert!(links.all(|link| book().0[link.page].plies + 2 <= page.plies), "{page:?}");
    }
}

/// The replies are those that keep to the book for as long as any does, to reach its far ends.
#[test]
fn where_it_ends_an_engine_without_it_soon_proves_the_win() {
    let (mut random, mut engine, mut deepest) = (Random::new(Some(1)), Engine::new(), 0);
    for _ in 0..40 {
        let mut game = Game::new(RULES, Default::default());
        while let Some(Entry::Moves { cells, .. }) = book().look_up(&game) {
            game = game.after(random.pick(&cells).unwrap());
            let replies = random.shuffled(game.legal_moves());
            let goes_on =
                replies.iter().find(|&&reply| book().look_up(&game.after(reply)) != Some(Entry::End));
            game = game.after(*goes_on.unwrap_or(&replies[0]));
        }
        engine.clear_table(&game);
        assert_eq!(
            engine.analyse(&game, &mut Budget::of_nodes(20 * NODES)).value,
            Value::Win,
            "{}",
            game.position()
        );
        deepest = deepest.max(game.ply());
    }
    assert!(deepest >= 10, "{deepest}");
}
