//! Reads one game tree.

use super::notes;
use super::points::{self, CellBudget};
use super::tokens::{RawProperty, Token, Tokens};
use crate::game::{GameState, Mark, Move, NodeId, Property, Setup, Variant};
use crate::records::draft::Draft;
use crate::records::error::{RecordError, RecordFault};
use crate::records::info;
use crate::records::record::Record;
use crate::records::rule::Settled;

/// `after` is whatever stands between the tree and the next game.
pub(super) fn read(
    mut tokens: Tokens,
    after: Tokens,
    settled: Settled,
    budget: &mut CellBudget,
) -> Result<Record, RecordError> {
    tokens.find(|token| matches!(token, Token::Node));
    let mut root = Node::take(&mut tokens);
    // The draft keeps the rule's name.
    root.properties.retain(|property| property.name != info::RULE);

    let mut setup = root.placed_on(Setup::new(settled.rules, Mark::X), budget)?;
    let turn = root.turn(&tokens).unwrap_or_else(|| side_with_fewer_stones(&setup));
    give_turn(&mut setup, turn);
    let draft =
        Draft::from_setup(settled, setup).map_err(|_| RecordFault::BothWon.at(root.written_setup()))?;
    let mut reader = Reader { draft, budget };
    reader.finish_root(root)?;
    let end_of_main_line = reader.read_branches(tokens)?;
    match stranded_move(after) {
        Some(written) => {
            Err(RecordError { move_number: Some(end_of_main_line + 1), ..RecordFault::AfterEnd.at(written) })
        }
        None => Ok(reader.draft.finish()),
    }
}

/// A node as it is written.
struct Node<'a> {
    properties: Vec<RawProperty<'a>>,
    /// A word in place of the node's first property, as in `;Whh]`. It is probably a damaged move.
    stray_word: Option<&'a str>,
}

impl<'a> Node<'a> {
    /// Takes the tokens that follow a semicolon, up to the next node or parenthesis.
    fn take(tokens: &mut Tokens<'a>) -> Self {
        let mut node = Self { properties: Vec::new(), stray_word: None };
        loop {
            let mut ahead = tokens.clone();
            match ahead.next() {
                Some(Token::Property(property)) => node.properties.push(property),
                Some(Token::Word(word)) if node.properties.is_empty() => {
                    _ = node.stray_word.get_or_insert(word)
                }
                Some(Token::Word(_)) => {}
                _ => return node,
            }
            *tokens = ahead;
        }
    }

    fn has_move(&self) -> bool {
        self.properties.iter().any(|property| property.mover().is_some())
    }

    /// The position after the node's `AB`, `AW` and `AE`.
    fn placed_on(&self, mut setup: Setup, budget: &mut CellBudget) -> Result<Setup, RecordError> {
        for property in self.properties.iter().filter(|property| property.changes_stones()) {
            let mark = match &*property.name {
                "AB" => Some(Mark::X),
                "AW" => Some(Mark::O),
                _ => None,
            };
            for value in &property.values {
                let refuse = |fault: RecordFault| fault.at(&format!("{}[{value}]", property.name));
                for cell in points::cells(setup.rules(), value, budget).map_err(refuse)? {
                    setup.set(cell, mark).map_err(|_| refuse(RecordFault::OffBoard))?;
                }
            }
        }
        Ok(setup)
    }

    /// The side that `PL` names. Beside a move it says nothing that the move does not.
    fn player(&self) -> Option<Mark> {
        let player = self.properties.iter().find(|property| property.name == "PL" && !self.has_move())?;
        Some(if player.text().trim().starts_with(['W', 'w', '2']) { Mark::O } else { Mark::X })
    }

    /// The side to move after the node's set-up: as `PL` says, or else whoever makes the next move.
    fn turn(&self, following: &Tokens) -> Option<Mark> {
        let before_next_setup =
            following.clone().first_line().take_while(|it| !it.changes_stones() && it.name != "PL");
        let mut movers = before_next_setup.filter_map(|property| property.mover());
        self.player()
            .or_else(|| self.properties.iter().find_map(RawProperty::mover))
            .or_else(|| movers.next())
    }

    fn written_setup(&self) -> &'a str {
        self.properties.iter().find(|property| property.changes_stones()).map_or("PL", |it| it.written)
    }
}

struct Reader<'a> {
    draft: Draft,
    budget: &'a mut CellBudget,
}

impl Reader<'_> {
    /// If the first node has a move, the move gets a node of its own, and game information stays at the root.
    fn finish_root(&mut self, root: Node) -> Result<(), RecordError> {
        let has_move = root.has_move();
        let stays =
            |it: &RawProperty| !has_move || info::is_game_info(&it.name) || info::is_file_info(&it.name);
        let (at_root, at_move): (Vec<_>, Vec<_>) = root.properties.into_iter().partition(stays);
        self.add_notes(&at_root)?;
        self.add_moves(&Node { properties: at_move, ..root })
    }

    /// Reads all that follows the first node, and returns the number of moves on the main line.
    fn read_branches(&mut self, mut tokens: Tokens) -> Result<usize, RecordError> {
        let mut forks: Vec<NodeId> = Vec::new();
        let mut main_line_length = None;
        // After a fault in a side line: the depth of its parentheses, whose contents are passed over.
        let mut skipped_depth = None;
        while let Some(token) = tokens.next() {
            match token {
                Token::Open => forks.push(self.draft.node()),
                Token::Close => {
                    main_line_length.get_or_insert(self.draft.ply());
                    skipped_depth = skipped_depth.filter(|&depth| depth < forks.len());
                    if let Some(fork) = forks.pop() {
                        self.draft.back_to(fork);
                    }
                }
                Token::Node if skipped_depth.is_none() => {
                    match self.add_node(&Node::take(&mut tokens), &tokens) {
                        Err(error) if main_line_length.is_some() => {
                            self.draft.skip_side_line(error)?;
                            skipped_depth = Some(forks.len());
                        }
                        added => added?,
                    }
                }
                // A move whose semicolon is missing.
                Token::Property(property) if skipped_depth.is_none() && property.mover().is_some() => {
                    return Err(self.draft.refuse(RecordFault::Move, property.written));
                }
                _ => {}
            }
        }
        Ok(main_line_length.unwrap_or(self.draft.ply()))
    }

    fn add_node(&mut self, node: &Node, following: &Tokens) -> Result<(), RecordError> {
        let turn = self.draft.game().turn();
        let changes_turn = node.player().is_some_and(|player| player != turn);
        if changes_turn || node.properties.iter().any(RawProperty::changes_stones) {
            let cells = self.draft.game().rules().cells();
            self.budget.spend(cells).map_err(|fault| fault.at(node.written_setup()))?;
            let mut setup = node.placed_on(self.draft.game().to_setup(), self.budget)?;
            give_turn(&mut setup, node.turn(following).unwrap_or(turn));
            self.draft.set_up(setup, node.written_setup())?;
        } else if !node.has_move() && node.stray_word.is_none() {
            self.draft.add_empty_node()?;
        }
        self.add_moves(node)
    }

    /// Adds the node's moves, and gives its notes to the last of them.
    fn add_moves(&mut self, node: &Node) -> Result<(), RecordError> {
        if let Some(word) = node.stray_word {
            return Err(self.draft.refuse(RecordFault::Move, word));
        }
        for property in &node.properties {
            if let Some(mover) = property.mover() {
                property.values.iter().try_for_each(|value| self.play(mover, value, property.written))?;
            }
        }
        self.add_notes(&node.properties)
    }

    fn play(&mut self, mover: Mark, value: &str, written: &str) -> Result<(), RecordError> {
        let game = self.draft.game();
        let played = points::move_at(game.rules(), value);
        // Programs made for Go end a game with passes.
        if played == Ok(Move::Pass) && game.state() != GameState::InProgress {
            return self.draft.add_empty_node();
        }
        self.draft.play_as(mover, played, written)
    }

    fn add_notes(&mut self, properties: &[RawProperty]) -> Result<(), RecordError> {
        let rules = self.draft.game().rules();
        let mut kept =
            properties.iter().filter(|property| !Property::is_structural(&property.name)).peekable();
        if kept.peek().is_some() {
            let notes = self.draft.notes_mut();
            kept.try_for_each(|property| notes::add(notes, property, rules, self.budget))?;
            notes.marks.sort_by_key(|mark| mark.shape);
        }
        Ok(())
    }
}

/// In renju the side that starts on an empty board is Black. If White has the first stone, Black has passed.
fn give_turn(setup: &mut Setup, turn: Mark) {
    let is_start_of_renju = setup.rules().variant() == Variant::Renju && setup.is_empty();
    setup.set_turn(if is_start_of_renju { Mark::X } else { turn });
}

/// Who is to move in a diagram that does not say. X moves if the sides have as many stones.
fn side_with_fewer_stones(setup: &Setup) -> Mark {
    if setup.cells_of(Mark::X).count() > setup.cells_of(Mark::O).count() { Mark::O } else { Mark::X }
}

/// A move after the end of the tree shows that a stray `)` has ended the game early.
fn stranded_move(mut after: Tokens<'_>) -> Option<&str> {
    after.find_map(|token| match token {
        Token::Property(property) if property.mover().is_some() => Some(property.written),
        _ => None,
    })
}
