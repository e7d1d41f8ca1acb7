//! Building and editing a tree of variations.

use tic_tac_toe::{
    Error, GameState, Label, Move, NodeId, Notes, Step, Transform, Tree, TreeBuilder, Variant, Visit,
};

use crate::support::game;

/// Follows moves such as `b2 a1` from the root, and adds those that the tree lacks.
fn add(tree: &mut Tree, moves: &str) -> NodeId {
    let rules = tree.rules();
    moves
        .split(' ')
        .fold(Tree::ROOT, |id, name| tree.play(id, rules.cell_named(name).unwrap().into()).unwrap())
}

fn tree_of(lines: &[&str]) -> Tree {
    let mut tree = Tree::from(game("3x3x3"));
    lines.iter().for_each(|line| assert_ne!(add(&mut tree, line), Tree::ROOT));
    tree
}

/// The moves to each leaf, with the main line first.
fn lines(tree: &Tree) -> Vec<String> {
    let leaves = tree.walk().filter_map(|visit| match visit {
        Visit::Enter(id) if tree.children(id).is_empty() => Some(tree.game_at(id).position()),
        _ => None,
    });
    leaves.map(|position| position.split_once(':').unwrap().1.replace(',', " ")).collect()
}

#[test]
fn a_move_is_added_once_and_only_if_it_is_legal() {
    let mut tree = tree_of(&["b2 a1 c3", "b2 b1", "b2 a1", "a1"]);
    assert_eq!(lines(&tree), ["b2 a1 c3", "b2 b1", "a1"]);
    let (before, end) = (tree.clone(), add(&mut tree, "b2 a1 c3"));
    assert_eq!(tree.play(end, 4.into()), Err(Error::CellTaken));
    assert_eq!(tree.try_move(end, 9.into()), Err(Error::OffBoard));
    assert_eq!(tree, before);
}

#[test]
fn promoting_makes_the_whole_line_main_and_leaves_a_copy_as_it_was() {
    let mut tree = tree_of(&["b2 a1", "c1", "a1 b2 c3", "a1 b1", "a1 a2 b2"]);
    let (before, node) = (tree.clone(), add(&mut tree, "a1 a2"));
    tree.promote(node);
    assert_eq!(lines(&tree), ["a1 a2 b2", "a1 b2 c3", "a1 b1", "b2 a1", "c1"]);
    assert_eq!((tree.main_line(), lines(&before)[0].as_str()), (before.line(node), "b2 a1"));
    assert_ne!(tree, before);
}

#[test]
fn deleting_removes_all_that_follows_and_makes_no_side_line_main() {
    let mut tree = tree_of(&["b2 a1 c3", "b2 b1 a1", "c1"]);
    let [main, end, side] = ["b2 a1", "b2 a1 c3", "b2 b1"].map(|line| add(&mut tree, line));
    tree.delete(main).unwrap();
    assert_eq!(
        (lines(&tree), tree.contains(end)),
        (["b2", "b2 b1 a1", "c1"].map(String::from).into(), false)
    );
    tree.delete(side).unwrap();
    assert_eq!(tree, tree_of(&["b2", "c1"]));
    assert!(tree.delete(Tree::ROOT).is_err());
}

#[test]
fn a_move_tried_after_the_end_joins_the_game_only_when_it_is_promoted() {
    let mut tree = tree_of(&["b2 a1"]);
    let end = add(&mut tree, "b2 a1");
    let tried = tree.try_move(end, 8.into()).unwrap();
    tree.try_move(tried, 2.into()).unwrap();
    assert_eq!(tree.try_move(end, 8.into()), Ok(tried));
    assert_eq!(lines(&tree), ["b2 a1", "b2 a1 c3 c1"]);
    tree.promote(tried);
    assert_eq!(tree, tree_of(&["b2 a1 c3 c1"]));
}

#[test]
fn a_later_setup_starts_a_game_of_its_own() {
    let mut builder = TreeBuilder::new(game("3x3x3").setup()).unwrap();
    builder.play(4.into()).unwrap();
    builder.set_up(game("3x3x3o/a1,b1/").setup()).unwrap();
    let empty = builder.add_empty();
    let block = builder.play(2.into()).unwrap();
    (0..3).for_each(|_| builder.back());
    assert_eq!(builder.game().position(), "3x3x3:b2");
    assert!(builder.set_up(game("4x4x3").setup()).is_err());

    let mut tree = builder.finish();
    assert_eq!(tree.game().position(), "3x3x3o/a1,b1/:c1");
    assert_eq!(tree.play(tree.parent(empty).unwrap(), 2.into()), Ok(block));
}

#[test]
fn a_rule_can_be_chosen_unless_a_line_goes_on_after_its_win() {
    let tree = Tree::from(game("4x4x3u/a1,b1,d1/:c1,a4"));
    assert_eq!(tree.with_variant(Variant::Freestyle), Err(Error::GameOver));
    assert_eq!(tree.with_variant(Variant::Exact), Ok(game("4x4x3e/a1,b1,d1/:c1,a4").into()));
    let shorter = Tree::from(tree.game().rewound(1)).with_variant(Variant::Freestyle).unwrap();
    assert_eq!(shorter.game().state(), GameState::XWon);
}

#[test]
fn notes_are_part_of_a_tree_and_can_be_checked_against_sgf() {
    let (mut tree, plain) = (tree_of(&["b2"]), tree_of(&["b2"]));
    let with = |change: fn(&mut Notes)| {
        let mut notes = Notes::default();
        change(&mut notes);
        notes.check(plain.rules()).is_ok()
    };
    assert!(with(|notes| notes.set_property("EV", "Cup")));
    assert!(!with(|notes| notes.set_property("AB", "aa")) && !with(|notes| notes.set_property("E]", "")));
    assert!(!with(|notes| notes.labels.push(Label { cell: 9, text: "A".into() })));

    assert!(tree.notes_mut(Tree::ROOT).is_empty() && tree == plain);
    ["Ada", "Ben"].into_iter().for_each(|name| tree.notes_mut(Tree::ROOT).set_property("PB", name));
    assert_eq!((tree.notes(Tree::ROOT).property("PB"), tree == plain), (Some("Ben"), false));
}

#[test]
fn nothing_recurses_on_the_depth() {
    let mut builder = TreeBuilder::new(game("3x3x3").setup()).unwrap();
    let nodes: Vec<_> = (0..100_000).map(|_| builder.add_empty()).collect();
    let last = builder.play(Move::Pass).unwrap();
    let mut tree = builder.finish().with_variant(Variant::Exact).unwrap();
    assert!(matches!(tree.step(last), Step::Move(_, Move::Pass)) && tree == tree.clone());
    assert_eq!((tree.play(Tree::ROOT, Move::Pass), tree.game().ply()), (Ok(last), 1));
    tree.promote(last);
    tree.delete(nodes[0]).unwrap();
    assert_eq!(tree.main_line(), [Tree::ROOT]);
}

#[test]
fn a_set_up_replaces_only_a_set_up_that_nothing_follows() {
    let (mut tree, diagram) = (tree_of(&[]), |position| game(position).setup());
    assert_eq!(tree.set_up(Tree::ROOT, diagram("3x3x3/a1/:")), Ok(Tree::ROOT));
    let last = add(&mut tree, "b2");
    for node in [Tree::ROOT, last] {
        let added = tree.set_up(node, diagram("3x3x3/c3/:")).unwrap();
        assert_eq!(tree.set_up(added, diagram("3x3x3o/c1/:")), Ok(added));
        assert_eq!(tree.game_at(added).position(), "3x3x3o/c1/:");
    }
    assert_eq!(tree.game().position(), "3x3x3/a1/:b2");
    assert!(tree.set_up(last, diagram("4x4x3:")).is_err());
}

#[test]
fn a_transform_keeps_every_result_and_its_opposite_takes_it_back() {
    use Transform::{Anticlockwise, Clockwise, MirrorLeftRight, MirrorTopBottom};
    for position in ["3x5x3/a1/e3:b2,pass,c3", "1x4x2:a1,c1,b1", "15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1,h8"] {
        let tree = Tree::from(game(position));
        for (there, back) in [
            (Clockwise, Anticlockwise),
            (Anticlockwise, Clockwise),
            (MirrorLeftRight, MirrorLeftRight),
            (MirrorTopBottom, MirrorTopBottom),
        ] {
            let image = tree.transformed(there);
            assert_eq!(image.game().state(), tree.game().state(), "{position} {there:?}");
            assert_eq!(image.transformed(back), tree, "{position} {there:?}");
        }
    }
}
