//! The names that records give to rules, and which rule a record is judged by.

use super::info;
use super::notice::Notice;
use super::options::ReadOptions;
use super::text::harmless_name;
use crate::error::excerpt;
use crate::game::{Rules, Tree, Variant};

/// Words in a game's title that name renju, one of its opening rules, or caro.
const LACKING_IN_TITLE: [&str; 6] = ["renju", "rif", "yamaguchi", "soosyrv", "taraguchi", "caro"];

/// The name that is written for a rule.
pub(super) fn name_of(variant: Variant) -> &'static str {
    match variant {
        Variant::Freestyle => "Freestyle",
        Variant::Exact => "Standard",
        Variant::Renju => "Renju",
        Variant::Caro => "Freestyle caro",
        Variant::ExactCaro => "Caro",
        Variant::Unknown => "Unknown",
    }
}

/// The rule of that name, or `None` if the name does not say which rule it is. The whole name must match,
/// apart from letter case, spaces and punctuation.
pub(super) fn variant_named(name: &str) -> Option<Variant> {
    let letters =
        name.to_ascii_lowercase().replace(|it: char| it.is_whitespace() || it.is_ascii_punctuation(), "");
    // Gomocup adds the number of a league or a board to a name, as in `Standard1` and `Freestyle15`.
    let league = letters.trim_end_matches(|character: char| character.is_ascii_digit());
    match (name.trim(), letters.as_str(), league) {
        (_, "" | "gomoku", _) => None,
        ("0", ..) | (_, "freestylegomoku" | "free", _) | (.., "freestyle" | "fastgame") => {
            Some(Variant::Freestyle)
        }
        ("1", ..)
        | (_, "standardgomoku" | "exact" | "exactfive" | "exactlyfive" | "exactly5", _)
        | (.., "standard") => Some(Variant::Exact),
        _ => Some(Variant::Unknown),
    }
}

/// What a record says about its board and its rule.
#[derive(Default)]
pub(super) struct Stated<'a> {
    /// The size of the board and the length of a winning line.
    pub(super) board: Option<Rules>,
    pub(super) rule: &'a str,
    pub(super) title: &'a str,
}

/// The rules that a record is read under.
pub(super) struct Settled {
    pub(super) rules: Rules,
    /// The record's own name for its rule, unless it is the name that would be written anyway. It is empty if
    /// the rule was assumed, so that saving does not turn the assumption into a statement.
    pub(super) name: Option<String>,
    pub(super) notices: Vec<Notice>,
}

impl Stated<'_> {
    /// Fills in what the record leaves open from the user's choices, or else with an assumption.
    pub(super) fn settle(&self, options: &ReadOptions) -> Settled {
        let mut notices = Vec::new();
        let board = self.board.or(options.board).unwrap_or_else(|| {
            notices.push(Notice::AssumedSize);
            Rules::GOMOKU
        });
        let name = harmless_name(self.rule_name());
        let name = name.trim();
        let named = variant_named(name);
        let chosen = options.rule.or(options.board.map(Rules::variant));
        let variant = match (named, options.rule) {
            (Some(Variant::Unknown), None) => {
                notices.push(Notice::OtherRule { rule: excerpt(name) });
                Variant::Unknown
            }
            (Some(Variant::Unknown), Some(replacement)) => {
                notices.push(Notice::ReplacedRule { rule: excerpt(name) });
                replacement
            }
            (Some(named), _) => named,
            (None, _) => chosen.unwrap_or_else(|| {
                // The rules agree on a board that has no room for an overline.
                if board.to_win() < board.rows().max(board.columns()) {
                    notices.push(Notice::AssumedRule);
                }
                Variant::Freestyle
            }),
        };
        let is_kept = match named {
            Some(named) => name != name_of(named),
            None => chosen.is_none(),
        };
        Settled {
            rules: board.with_variant(variant).unwrap_or(board),
            name: is_kept.then(|| name.to_owned()),
            notices,
        }
    }

    /// Some servers name the rule only in the game's title.
    fn rule_name(&self) -> &str {
        if variant_named(self.rule).is_some() {
            return self.rule;
        }
        let is_lacking = |word: &&str| LACKING_IN_TITLE.iter().any(|rule| word.eq_ignore_ascii_case(rule));
        self.title.split(|character: char| !character.is_alphanumeric()).find(is_lacking).unwrap_or(self.rule)
    }
}

/// The rule's name to write for a tree. It is empty if the rule was only assumed.
///
/// The name of a rule that this library lacks is kept even after the user has picked another rule to judge
/// by, because the game was still played under it.
pub(super) fn written_name(tree: &Tree) -> &str {
    let variant = tree.rules().variant();
    let still_holds = |name: &&str| match variant_named(name) {
        Some(named) => named == variant || named == Variant::Unknown,
        None => variant == Variant::Freestyle,
    };
    tree.notes(Tree::ROOT).property(info::RULE).filter(still_holds).unwrap_or(name_of(variant))
}

/// Whether the tree's record names a rule that this library lacks, such as renju.
pub(super) fn names_lacking_rule(tree: &Tree) -> bool {
    let name = written_name(tree);
    variant_named(name) == Some(Variant::Unknown) && name != name_of(Variant::Unknown)
}
