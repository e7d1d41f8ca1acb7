//! A link reads the same however chat and mail have changed it.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use tic_tac_toe::{Game, Link};

const QUERY: &str = "game=3x3x3:b2,a1&view=analysis&line=3x3x3:b2,c3&step=2";

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

#[test]
fn a_link_survives_encoding_and_the_sentence_around_it() {
    let clean = Link::from_fragment(QUERY);
    let expected = [("game", "3x3x3:b2,a1"), ("view", "analysis"), ("line", "3x3x3:b2,c3"), ("step", "2")];
    assert_eq!(clean.entries().collect::<Vec<_>>(), expected);

    let as_html = QUERY.replace('&', "&amp;");
    let twice_as_html = as_html.replace('&', "&amp;");
    for query in [QUERY, &as_html, &twice_as_html, &encoded(&as_html), &encoded(&encoded(QUERY))] {
        for ending in ["", ".", ").", "”»", "。", "/", "&", "%0D%0A"] {
            let fragment = format!("#{query}{ending}");
            assert_eq!(Link::from_fragment(&fragment), clean, "{fragment}");
            let message = format!("Good game! See (https://example.org/game/{fragment} and tell me");
            assert_eq!(Link::find(&message).as_ref(), Some(&clean), "{message}");
        }
    }
}

#[test]
fn a_link_is_found_without_its_address_or_inside_another() {
    let wrapped = format!("https://example.net/?url={}", encoded("https://example.org/#as=o&game=3×3:b2"));
    for text in ["game=3×3:b2", "(GAME=3%C3%973:b2)", &wrapped] {
        assert_eq!(Link::find(text).unwrap().get("game"), Some("3×3:b2"), "{text}");
    }
    assert_eq!(Link::find(&wrapped).unwrap().get("as"), Some("o"));
    for text in ["", "a good game", "https://example.org/game/#top", "#endgame=3"] {
        assert_eq!(Link::find(text), None, "{text}");
    }
}

#[test]
fn every_position_reads_back_from_the_end_of_a_link() {
    for position in ["3x3x3:", "3x3x3/b2/:", "3x3x3o//b2:", "3x3x3/b2/a1:pass"] {
        let link = Link::from_fragment(&format!("#game={position})."));
        assert_eq!(link.get("game").unwrap().parse::<Game>().unwrap().position(), position);
    }
}
