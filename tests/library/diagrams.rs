//! Diagrams, read back with an XML parser.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use tic_tac_toe::{DiagramOptions, Game, Label, Mark, Markup, Rules, Shape, Tree, diagram};

#[derive(Debug)]
struct Element {
    name: String,
    attributes: HashMap<String, String>,
    text: String,
}

impl Element {
    fn number(&self, name: &str) -> i32 {
        self.attributes[name].parse().unwrap()
    }
}

/// The elements in order. Each is one of SVG's plain ones, and has no style.
fn parse(svg: &str) -> Vec<Element> {
    let is_legal = |it: char| it == '\n' || !(it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'));
    assert!(svg.chars().all(is_legal) && !svg.contains("]]>"));
    let (mut reader, mut elements) = (Reader::from_str(svg), Vec::new());
    loop {
        let tag = match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return elements,
            _ => continue,
        };
        let name = tag.name().as_ref().to_owned();
        let attributes: HashMap<_, _> = tag
            .attributes()
            .map(|attribute| attribute.unwrap())
            .map(|attribute| (attribute.key.as_ref().to_owned(), attribute.value.into_owned()))
            .collect();
        assert!(["svg", "title", "desc", "g", "path", "circle", "text"].contains(&name.as_str()), "{name}");
        assert!(!attributes.contains_key("style") && attributes.values().all(|value| !value.contains('%')));
        let content = svg[reader.buffer_position() as usize..].split('<').next().unwrap();
        elements.push(Element { name, attributes, text: unescape(content).unwrap().into_owned() });
    }
}

fn all(svg: &str, name: &str) -> Vec<Element> {
    parse(svg).into_iter().filter(|element| element.name == name).collect()
}

fn texts(svg: &str) -> Vec<String> {
    all(svg, "text").into_iter().map(|element| element.text).collect()
}

fn bare() -> DiagramOptions {
    DiagramOptions::default().with_coordinates(false)
}

fn draw(position: &str, options: &DiagramOptions) -> String {
    diagram(&position.parse().unwrap(), options)
}

/// Each text with its column, and its row from the top.
fn placed(svg: &str) -> Vec<(String, i32, i32)> {
    all(svg, "text").iter().map(|it| (it.text.clone(), it.number("x") / 100, it.number("y") / 100)).collect()
}

fn stones(svg: &str) -> Vec<(String, i32, i32)> {
    let circles = all(svg, "circle").into_iter().filter(|circle| circle.number("r") > 44);
    circles.map(|it| (it.attributes["fill"].clone(), it.number("cx") / 100, it.number("cy") / 100)).collect()
}

#[test]
fn renju_has_stones_with_row_one_at_the_bottom_unless_told_otherwise() {
    let [black, white] = ["#000", "#fff"].map(String::from);
    let renju = "15x15x5r:a1,c2";
    assert_eq!(stones(&draw(renju, &bare())), [(black.clone(), 0, 14), (white.clone(), 2, 13)]);
    assert_eq!(stones(&draw(renju, &bare().with_row_one_on_top(true)))[1], (white, 2, 1));
    assert!(stones(&draw(renju, &bare().with_stones(false))).is_empty());
    assert!(stones(&draw("15x15x5:a1,c2", &bare())).is_empty());
    // Whoever starts is Black.
    assert_eq!(stones(&draw("5x5x4o:a1", &bare().with_stones(true))), [(black, 0, 4)]);
}

#[test]
fn a_pass_uses_up_a_number_and_a_set_up_has_none() {
    let numbers = |options: DiagramOptions| placed(&draw("4x4x4/d4/d3:a1,pass,b1,c2", &options));
    let at = |text: &str, column, row| (text.to_owned(), column, row);
    assert_eq!(numbers(bare()), []);
    assert_eq!(numbers(bare().with_numbers(true)), [at("1", 0, 0), at("3", 1, 0), at("4", 2, 1)]);
    assert_eq!(numbers(bare().with_numbers_from(3)), [at("3", 1, 0), at("4", 2, 1)]);
    assert_eq!(numbers(bare().with_numbers_from(3).with_first_number(1)), [at("1", 1, 0), at("2", 2, 1)]);
    assert_eq!(numbers(bare().with_numbers_from(usize::MAX).with_first_number(usize::MAX)), []);
}

#[test]
fn every_size_has_its_coordinates_and_numbers_inside_the_picture() {
    for (rows, columns) in [(1, 1), (1, 5), (26, 1), (3, 3), (7, 12), (26, 26)] {
        let mut game = Game::new(Rules::new(rows, columns, rows.max(columns)).unwrap(), Mark::X);
        (0..120).for_each(|cell| drop(game.play(cell)));
        for has_stones in [false, true] {
            let svg = diagram(&game, &DiagramOptions::default().with_stones(has_stones).with_numbers(true));
            let view = all(&svg, "svg")[0].attributes["viewBox"].clone();
            let view: Vec<i32> = view.split(' ').map(|number| number.parse().unwrap()).collect();
            let found = all(&svg, "text");
            assert_eq!(found.len(), rows + columns + game.ply());
            for text in found {
                let (size, x, y) = (text.number("font-size"), text.number("x"), text.number("y"));
                // No common font has a wider digit.
                let width = text.text.len() as i32 * size * 64 / 100;
                assert!(width < 90 && x - width / 2 >= view[0] && x + width / 2 <= view[0] + view[2]);
                assert!(y - size * 3 / 4 >= view[1] && y + size / 4 <= view[1] + view[3], "{text:?}");
            }
        }
    }
}

#[test]
fn the_winning_line_runs_from_end_to_end_and_can_be_left_out() {
    let won = "3x3x3:a1,b1,b2,c1,c3";
    assert!(draw(won, &bare()).contains("M50 50L250 250"));
    assert!(draw(won, &bare().with_stones(true)).contains("M50 250L250 50"));
    assert!(!draw(won, &bare().with_winning_line(false)).contains("M50 50L250 250"));
}

#[test]
fn each_shape_looks_different_on_any_cell() {
    let shapes = [Shape::Circle, Shape::Square, Shape::Triangle, Shape::Cross, Shape::Selected];
    let mut tree = Tree::from("5x5x4:a1,b1".parse::<Game>().unwrap());
    let (node, mut drawn) = (tree.main_line()[2], Vec::new());
    for options in [bare(), bare().with_stones(true), bare().with_stones(true).with_numbers(true)] {
        for (cell, shape) in (0..3).flat_map(|cell| shapes.map(|shape| (cell, shape))) {
            tree.notes_mut(node).marks = vec![Markup { cell, shape }];
            let svg = tree.diagram(node, &options);
            assert!(
                !drawn.contains(&svg) && parse(&svg).len() > parse(&diagram(&tree.game(), &options)).len()
            );
            drawn.push(svg);
        }
    }
}

#[test]
fn a_label_takes_a_numbers_place_and_a_long_one_is_given_whole_below() {
    let mut tree = Tree::from("9x9x5:a1,b1".parse::<Game>().unwrap());
    let node = tree.main_line()[2];
    let labels = [(0, "A"), (1, " "), (2, "the only\nmove"), (999, "off the board")];
    tree.notes_mut(node).labels = labels.map(|(cell, text)| Label { cell, text: text.into() }).into();
    let svg = tree.diagram(node, &bare().with_numbers(true).with_caption("Cup"));
    assert_eq!(texts(&svg), ["A", "2", "th…", "c1: the only move", "Cup"]);
}

#[test]
fn other_peoples_text_stays_text() {
    let name = "</text><a b=\"&amp;\">]]>\0\u{1b}\u{ffff}\u{202e}100%";
    let mut tree = Tree::from("15x15x5".parse::<Game>().unwrap());
    tree.notes_mut(Tree::ROOT).labels = vec![Label { cell: 0, text: "<&".into() }];
    let svg = tree.diagram(Tree::ROOT, &bare().with_caption(name));
    let shown = "</text><a b=\"&amp;\">]]>    100%";
    assert_eq!(texts(&svg), ["<&", shown]);
    assert_eq!(all(&svg, "title")[0].text, shown);
}

#[test]
fn a_caption_is_wrapped_and_loses_nothing() {
    let lines = |caption: &str| texts(&draw("1x1x1", &bare().with_caption(caption)));
    assert_eq!(lines("One\n\nTwo"), ["One", "Two"]);
    let words = "Väinö plays Жанна in the final ".repeat(9);
    assert_eq!(lines(words.trim()).join(" "), words.trim());
    for unbroken in ["W", "五", "e\u{301}", "🙂"].map(|letter| letter.repeat(100)) {
        let lines = lines(&unbroken);
        assert_eq!(lines.concat(), unbroken);
        assert!(lines.len() >= 4 && lines.iter().all(|line| !line.starts_with('\u{301}')), "{lines:?}");
    }
}

#[test]
fn the_title_is_the_one_given_or_the_caption_or_the_position() {
    let title = |options| all(&draw("3x3x3:b2", &options), "title").remove(0).text;
    assert_eq!(title(bare().with_caption("Cup").with_title("Final")), "Final");
    assert_eq!(title(bare().with_caption("Cup")), "Cup");
    assert_eq!(title(bare()), "3x3x3:b2");
}
