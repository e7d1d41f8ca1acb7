//! Writing a random tree as SGF and reading it back changes nothing.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tic_tac_toe::{
    Game, Label, Mark, Markup, Move, Notes, Property, RecordFormat, Rules, Shape, Tree, TreeBuilder,
};

use crate::records::SYNTAX;
use crate::{checks, crowded_games, for_all, games};

/// One step in building a tree. Cells are wrapped onto the board, and a step that is not legal is left out.
#[derive(Clone, Debug)]
enum Edit {
    Play(usize),
    Pass,
    SetUp(Vec<(usize, Option<Mark>)>, Mark),
    AddEmpty,
    Back(usize),
    Comment(String),
    Mark(usize, Shape),
    Label(usize, String),
    Property(&'static str, Vec<String>),
}

fn edits() -> impl Strategy<Value = Edit> {
    let text = prop::string::string_regex(&format!("({SYNTAX}|[ \n\t\u{fffd}]){{0,6}}")).unwrap().sboxed();
    let (cell, side) = (0..676_usize, select(&[Mark::X, Mark::O]));
    let shape = select(&[Shape::Circle, Shape::Square, Shape::Triangle, Shape::Cross, Shape::Selected]);
    let stones = vec((cell.clone(), prop::option::of(side.clone())), 0..5);
    let name = select(&["PB", "EV", "RE", "N", "AR", "XYZ", "5A"]);
    prop_oneof![
        10 => cell.clone().prop_map(Edit::Play),
        1 => Just(Edit::Pass),
        1 => (stones, side).prop_map(|(stones, turn)| Edit::SetUp(stones, turn)),
        1 => Just(Edit::AddEmpty),
        3 => (1..6_usize).prop_map(Edit::Back),
        2 => text.clone().prop_map(Edit::Comment),
        1 => (cell.clone(), shape).prop_map(|(cell, shape)| Edit::Mark(cell, shape)),
        1 => (cell, text.clone()).prop_map(|(cell, text)| Edit::Label(cell, text)),
        2 => (name, vec(text, 1..3)).prop_map(|(name, values)| Edit::Property(name, values)),
    ]
}

fn annotate(notes: &mut Notes, edit: Edit, rules: Rules) {
    match edit {
        Edit::Comment(text) => notes.comment = text,
        Edit::Mark(cell, shape) => {
            notes.marks.push(Markup { cell: cell % rules.cells(), shape });
            // SGF lists marks shape by shape.
            notes.marks.sort_by_key(|mark| mark.shape);
        }
        Edit::Label(cell, text) => notes.labels.push(Label { cell: cell % rules.cells(), text }),
        Edit::Property(name, values) => notes.properties.push(Property { name: name.into(), values }),
        _ => unreachable!("{edit:?} is no note"),
    }
}

fn grown(game: &Game, edits: Vec<Edit>) -> Tree {
    let (mut builder, rules) = (TreeBuilder::new(game.setup()).unwrap(), game.rules());
    game.history().iter().for_each(|&played| _ = builder.play(played).unwrap());
    for edit in edits {
        match edit {
            Edit::Play(cell) => _ = builder.play((cell % rules.cells()).into()),
            Edit::Pass => _ = builder.play(Move::Pass),
            Edit::SetUp(stones, turn) => {
                let mut setup = builder.game().to_setup();
                stones.into_iter().for_each(|(cell, mark)| setup.set(cell % rules.cells(), mark).unwrap());
                setup.set_turn(turn);
                _ = builder.set_up(setup);
            }
            Edit::AddEmpty => _ = builder.add_empty(),
            Edit::Back(steps) => (0..steps).for_each(|_| builder.back()),
            note => annotate(builder.notes_mut(), note, rules),
        }
    }
    builder.finish()
}

#[test]
fn any_tree_reads_back_from_sgf() {
    let renju = select(&["6x6x5r", "6x6x5ro"]).prop_map(|board| board.parse().unwrap());
    let games = prop_oneof![9 => games(), 1 => crowded_games(), 3 => renju];
    for_all((games, any::<bool>(), vec(edits(), 0..60)), |(game, is_diagram, edits)| {
        let start = if is_diagram { Game::from_setup(game.to_setup()).unwrap() } else { game };
        let tree = grown(&start, edits);
        let read = checks::written_and_read(&tree.clone().into(), RecordFormat::Sgf).unwrap();
        assert!(read.tree == tree && read.notices.is_empty(), "{:?}", read.notices);
    });
}
