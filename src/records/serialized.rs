//! A tree as text that gives back exactly that tree, for JavaScript to store or to pass between threads.
//!
//! It is SGF, with two things that a saved file must not have: text that could not be decoded, and the rule that
//! the tree is judged by, where that is not the record's own.

use super::detection::format_at;
use super::error::{RecordError, RecordFault};
use super::notice::Notice;
use super::rule::Settled;
use super::{ReadOptions, Record, RecordFormat, colours, info, rule, sgf};
use crate::error::{Error, excerpt};
use crate::game::{Mark, Tree, Variant};

/// A private property. Its value is the name of the rule that the tree is judged by.
const JUDGED_BY: &str = "JUDGEDBY";

pub(crate) fn write_tree(tree: &Tree) -> Result<String, Error> {
    let (mut tree, variant) = (tree.clone(), tree.rules().variant());
    if rule::variant_named(rule::written_name(&tree)).is_some_and(|named| named != variant) {
        tree.notes_mut(Tree::ROOT).set_property(JUDGED_BY, rule::name_of(variant));
    }
    sgf::write_with_undecoded_text(&tree)
}

/// There is no limit on the size, because a tree may be longer as SGF than the file that it came from.
///
/// A stored tree may name a rule that was not supported when it was stored, and have lines that the rule does not
/// allow. So its nodes are first read with no rule, and it stays unjudged unless they all fit.
pub(crate) fn read_tree(text: &str) -> Result<Record, RecordError> {
    let text = text.trim();
    if format_at(text) != Some(RecordFormat::Sgf) {
        return Err(RecordFault::NoGame.at(text));
    }
    let mut collection = sgf::Collection::default();
    let game = collection.first_game(text, false);
    let stated = game.settle(&ReadOptions::default())?;
    let own = stated.rules.variant();
    let name = stated.name.clone().unwrap_or_else(|| rule::name_of(own).to_owned());
    let rules = stated.rules.with_variant(Variant::Unknown).expect("any board can go unjudged");
    let mut record = collection.read_under(&game, "", Settled { rules, ..stated })?;

    let chosen = record.tree.notes(Tree::ROOT).property(JUDGED_BY).and_then(rule::variant_named);
    record.set_info(JUDGED_BY, "");
    if let Some(judged) = judged(&record.tree, chosen.unwrap_or(own)) {
        record.tree = judged;
    }
    let variant = record.tree.rules().variant();
    if variant != own {
        let rule = excerpt(&name);
        record.tree.notes_mut(Tree::ROOT).set_property(info::RULE, name);
        record.notices = vec![match variant {
            Variant::Unknown => Notice::BrokenRule { rule },
            _ => Notice::ReplacedRule { rule },
        }];
    }
    let tree = colours::by_mark(&record.tree).into_owned();
    Ok(Record { tree, format: RecordFormat::Sgf, ..record })
}

/// The same nodes under a rule, if they fit it. Renju would take White for Black on a board that White starts.
fn judged(tree: &Tree, variant: Variant) -> Option<Tree> {
    let white_starts = || info::all_nodes(tree).any(|node| colours::starter(tree, node) == Some(Mark::O));
    if variant == Variant::Renju && white_starts() { None } else { tree.with_variant(variant).ok() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::records::write_record;

    /// Black's last move is a double three.
    const FOUL: &str = "\n;B[fh];W[aa];B[gh];W[ca];B[hf];W[ea];B[hg];W[ga];B[hh]";

    fn stored(side: usize, body: &str) -> String {
        format!("(;FF[4]GM[4]CA[UTF-8]SZ[{side}]IR[{}]{body})", side.min(5))
    }

    /// Each text is as it was stored before renju and caro were supported.
    #[test]
    fn a_tree_that_was_stored_unjudged_opens_whole() {
        use Variant::{Caro, Exact, Freestyle, Renju, Unknown};
        let broken = || vec![Notice::BrokenRule { rule: "Renju".into() }];
        let replaced = |rule: &str| vec![Notice::ReplacedRule { rule: rule.into() }];
        let annotated = "RU[Renju]PB[Ada]\n;B[hh]C[Centre]\n(;W[hg]TR[hg])\n(;W[ig]LB[aa:A])";
        for (side, body, variant, notices) in [
            (15, annotated, Renju, vec![]),
            (15, "RU[RIF]GN[Ada-Ben : RIF rule]\n;B[hh]", Renju, vec![]),
            (15, &format!("RU[4]{FOUL}"), Renju, vec![]),
            (15, "RU[Caro]\n;B[hh]", Caro, vec![]),
            (15, &format!("RU[Renju]{FOUL};W[ia]C[Unseen]"), Unknown, broken()),
            (15, "RU[Renju]AB[aa][ba][ca][da]PL[B]\n;B[ea];W[hh]", Unknown, broken()),
            (15, "RU[Renju]PL[W]\n;W[hh]", Unknown, broken()),
            (15, "RU[Renju]\n;B[];W[];B[hh]", Unknown, broken()),
            (3, "RU[Renju]\n;B[bb]", Unknown, vec![Notice::NeedsFive { rule: "Renju".into() }]),
            (3, "RU[Renju]JUDGEDBY[Freestyle]\n;B[bb]", Freestyle, replaced("Renju")),
            (15, &format!("RU[Renju]JUDGEDBY[Freestyle]{FOUL};W[ia]"), Freestyle, replaced("Renju")),
            (15, "RU[Caro]JUDGEDBY[Standard]\n;B[hh]", Exact, replaced("Caro")),
            (15, "RU[Pente]\n;B[hh]", Unknown, vec![Notice::OtherRule { rule: "Pente".into() }]),
            (15, "RU[Pente]JUDGEDBY[Standard]\n;B[hh]", Exact, replaced("Pente")),
        ] {
            let text = stored(side, body);
            let record = read_tree(&text).unwrap();
            assert_eq!((record.tree.rules().variant(), &record.notices), (variant, &notices), "{body}");
            let saved = text.replace("JUDGEDBY[Freestyle]", "").replace("JUDGEDBY[Standard]", "");
            assert_eq!(write_record(&record, RecordFormat::Sgf).unwrap(), saved);
            assert_eq!(read_tree(&write_tree(&record.tree).unwrap()).unwrap(), record, "{body}");
        }
    }

    #[test]
    fn a_stored_psq_of_caro_is_exact_caro() {
        let record = read_tree(&stored(15, "RU[Caro]WN[1]\n;B[hh]MS[12]")).unwrap();
        assert_eq!(record.game().position(), "15x15x5ec:h8");
    }

    #[test]
    fn a_tree_comes_back_under_any_rule_whoever_starts() {
        for letters in ["", "e", "r", "c", "ec", "u"] {
            for start in [":h8,i9", "o:h8,i9", "o/a1/b2:h8"] {
                let tree = Tree::from(format!("15x15x5{letters}{start}").parse::<Game>().unwrap());
                assert_eq!(read_tree(&write_tree(&tree).unwrap()).unwrap().tree, tree, "{letters}{start}");
            }
        }
    }
}
