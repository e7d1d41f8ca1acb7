//! The names that records give to rules, and which rule a record is judged by.

use super::error::{RecordError, RecordFault};
use super::info;
use super::notice::Notice;
use super::options::ReadOptions;
use super::text::harmless_name;
use crate::error::excerpt;
use crate::game::{Rules, Tree, Variant};

/// Renju, its federation, and its opening rules, which change nothing about how a game is judged.
const RENJU_WORDS: [&str; 9] =
    ["renju", "rif", "yamaguchi", "soosyrv", "soosõrv", "taraguchi", "tarannikov", "連珠", "连珠"];
const CARO: &str = "Caro";

/// The name that is written for a rule.
pub(super) fn name_of(variant: Variant) -> &'static str {
    match variant {
        Variant::Freestyle => "Freestyle",
        Variant::Exact => "Standard",
        Variant::Renju => "Renju",
        Variant::Caro => "Freestyle caro",
        Variant::ExactCaro => "Exact caro",
        Variant::Unknown => "Unknown",
    }
}

/// The name that a psq has for a rule. Gomocup's caro league plays exactly five, and calls that just `Caro`.
pub(super) fn name_in_psq(variant: Variant) -> &'static str {
    if variant == Variant::ExactCaro { CARO } else { name_of(variant) }
}

/// A name from a psq, as other formats would have it.
pub(super) fn name_from_psq(name: &str) -> &str {
    if without_number(&letters_of(name)).eq_ignore_ascii_case(CARO) {
        name_of(Variant::ExactCaro)
    } else {
        name
    }
}

/// The rule of that name, or `None` if the name does not say which rule it is. The whole name must match,
/// apart from letter case, spaces and punctuation. A number alone is the value of Gomocup's `INFO rule`.
pub(super) fn variant_named(name: &str) -> Option<Variant> {
    let letters = letters_of(name);
    Some(match (name.trim(), letters.as_str(), without_number(&letters)) {
        (_, "" | "gomoku", _) => return None,
        ("0", ..) | (_, "freestylegomoku" | "free", _) | (.., "freestyle" | "fastgame") => Variant::Freestyle,
        ("1", ..)
        | (_, "standardgomoku" | "exact" | "exactfive" | "exactlyfive" | "exactly5", _)
        | (.., "standard") => Variant::Exact,
        ("4", ..) => Variant::Renju,
        ("8", ..) | (_, "freestylecaro", _) | (.., "caro") => Variant::Caro,
        ("9", ..) | (_, "exactcaro" | "standardcaro", _) => Variant::ExactCaro,
        _ if is_renju(name) => Variant::Renju,
        _ => Variant::Unknown,
    })
}

/// Whether a name says renju and nothing else, as `Soosyrv-8` and `Renju (RIF rule)` do.
fn is_renju(name: &str) -> bool {
    let is_filler = |word: &&str| {
        ["rule", "rules", "standard", "international", "free", "n"]
            .iter()
            .any(|it| word.eq_ignore_ascii_case(it))
    };
    let mut words = words(name).filter(|word| !is_filler(word)).peekable();
    words.peek().is_some() && words.all(is_renju_word)
}

fn is_renju_word(word: &str) -> bool {
    RENJU_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric()).map(without_number).filter(|it| !it.is_empty())
}

fn letters_of(name: &str) -> String {
    name.to_ascii_lowercase().replace(|it: char| it.is_whitespace() || it.is_ascii_punctuation(), "")
}

/// Gomocup adds the number of a league or a board to a name, as in `Standard1` and `Freestyle15`.
fn without_number(name: &str) -> &str {
    name.trim_end_matches(|character: char| character.is_ascii_digit())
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
    /// Fills in what the record leaves open from the user's choices, or else with an assumption. Fails if the
    /// chosen rule is not played on the record's board.
    pub(super) fn settle(&self, options: &ReadOptions) -> Result<Settled, RecordError> {
        let mut notices = Vec::new();
        let board = self.board.or(options.board).unwrap_or_else(|| {
            notices.push(Notice::AssumedSize);
            Rules::GOMOKU
        });
        let heeds_title = options.rule.is_none() && board.is_five_in_a_row();
        let name = harmless_name(if heeds_title { self.rule_or_title() } else { self.rule });
        let name = name.trim();
        let named = variant_named(name);
        let chosen = options.rule.or(options.board.map(Rules::variant));
        let variant = match (named, options.rule) {
            (Some(named), _) if named != Variant::Unknown && board.with_variant(named).is_ok() => named,
            (Some(_), Some(replacement)) => {
                notices.push(Notice::ReplacedRule { rule: excerpt(name) });
                replacement
            }
            (Some(named), None) => {
                let rule = excerpt(name);
                notices.push(match named {
                    Variant::Unknown => Notice::OtherRule { rule },
                    _ => Notice::NeedsFive { rule },
                });
                Variant::Unknown
            }
            (None, _) => chosen.unwrap_or_else(|| {
                // The rules agree on a board that has no room for an overline.
                if board.to_win() < board.rows().max(board.columns()) {
                    notices.push(Notice::AssumedRule);
                }
                Variant::Freestyle
            }),
        };
        let is_kept = if named.is_some() {
            ![variant, Variant::Unknown].map(name_of).contains(&name)
        } else {
            chosen.is_none()
        };
        let refusal = |_| RecordFault::NeedsFive.at(&board.with_exact(false).to_string());
        let rules = board.with_variant(variant).map_err(refusal)?;
        Ok(Settled { rules, name: is_kept.then(|| name.to_owned()), notices })
    }

    /// Some servers name renju or caro only in the game's title.
    fn rule_or_title(&self) -> &str {
        if variant_named(self.rule).is_some() {
            return self.rule;
        }
        words(self.title)
            .find(|word| is_renju_word(word) || word.eq_ignore_ascii_case(CARO))
            .unwrap_or(self.rule)
    }
}

/// The rule's name to write for a tree. It is empty if the rule was only assumed.
///
/// A tree may be judged by a stand-in for the rule that its record names: by any rule for one that this library
/// lacks, and by a plain one for renju or caro. It then keeps the name, because the game was played by that rule.
pub(super) fn written_name(tree: &Tree) -> &str {
    let variant = tree.rules().variant();
    let is_plain = |variant| matches!(variant, Variant::Freestyle | Variant::Exact | Variant::Unknown);
    let still_holds = |name: &&str| match variant_named(name) {
        Some(Variant::Unknown) => true,
        Some(named) => named == variant || (is_plain(variant) && !is_plain(named)),
        None => variant == Variant::Freestyle,
    };
    tree.notes(Tree::ROOT).property(info::RULE).filter(still_holds).unwrap_or(name_of(variant))
}

/// Whether the tree's record names a rule that the tree is not judged by.
pub(super) fn names_other_rule(tree: &Tree) -> bool {
    let (name, variant) = (written_name(tree), tree.rules().variant());
    name != name_of(variant) && variant_named(name).is_some_and(|it| it == Variant::Unknown || it != variant)
}
