//! Movewright's engine: move generation, scoring and search, with no Python in it.
//!
//! It plays [`qwirkle`], [`split`] and [`gameone`]. Each has the same five types.
//!
//! | Type | Is |
//! |---|---|
//! | `Table` | The public facts. With a hand, it lists the legal moves. |
//! | `Position` | What one seat knows: the table and its own hand. Bots and searches get no more. |
//! | `Game` | The table, every hand, and the draws to come |
//! | `Move` | One decision, as a small `Copy` value |
//! | `Fault` | Why a move or a set-up is refused, as data |
//!
//! # Playing a game
//!
//! A seed fixes the deal and the draws, on any machine. Qwirkle lists its moves with the highest
//! score first, so this is a game between two greedy players.
//!
//! ```
//! use movewright_engine::qwirkle::{Game, HouseRules};
//!
//! let mut game = Game::deal(&HouseRules::standard(2), 7).unwrap();
//! while !game.table().tally().is_over {
//!     let moves = game.table().moves(game.hand_to_move());
//!     game.step(moves[0]);
//! }
//! assert!(game.hands().iter().any(|hand| hand.is_empty()));
//! ```
//!
//! # Moves from outside
//!
//! `step` trusts its move, because search makes millions that the generator has just listed. Any
//! other move goes through `Table::check` first, which gives the move to make or the fault.
//!
//! ```
//! use std::sync::Arc;
//!
//! use movewright_engine::split::{Game, Move, Proposal, ROWS, Reason, Rules};
//!
//! let sheet = vec![vec![0, 10, 30, 60]; ROWS];
//! let rules = Rules::new(&sheet, 3, false).unwrap();
//! let mut game = Game::deal(Arc::new(rules), 2, 7).unwrap();
//! let check = |proposal| game.table().check(proposal, Some(game.hand_to_move()));
//!
//! let fault = check(Proposal::Take(5)).unwrap_err();
//! assert_eq!((fault.reason, fault.count), (Reason::RowTooShort, 1));
//!
//! let legal = check(Proposal::Draw).unwrap();
//! assert_eq!(legal, Move::Draw);
//! game.step(legal);
//! assert_eq!(game.hand_to_move().len(), 10);
//! ```
//!
//! # Hidden information
//!
//! A position cannot tell what the others hold. A search deals them the unseen pieces at random,
//! many times over, and compares its candidates on the same deals.
//!
//! ```
//! use movewright_engine::qwirkle::{Game, HouseRules};
//!
//! let game = Game::deal(&HouseRules::standard(2), 7).unwrap();
//! let position = game.view(0).unwrap();
//! assert_eq!(position.unseen().len(), 108 - 6);
//!
//! let guess = position.sample(1);
//! assert_eq!(guess.hands()[0], game.hands()[0]);
//! assert_ne!(guess.hands()[1], game.hands()[1]);
//! ```
//!
//! # Where to go on
//!
//! | For | See |
//! |---|---|
//! | Bots that do not search | [`policy`], and each game's `choose` |
//! | The best move, and its chance to win | [`search`], and each game's `expert` |
//! | Many games at once, for tournaments and learners | [`arena`] |
//! | Checking a move generator | [`perft`] |

pub mod arena;
mod bits;
pub mod chance;
pub mod fault;
pub mod gameone;
pub mod net;
pub mod perft;
pub mod pile;
pub mod policy;
pub mod qwirkle;
pub mod random;
pub mod search;
pub mod shortlist;
pub mod simd;
pub mod split;
pub mod weights;
