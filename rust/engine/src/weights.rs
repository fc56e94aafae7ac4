//! Everything that is fitted for one game, and the file that holds it.
//!
//! The file starts with lines of text: its version, game, features, size and calibration. After an
//! empty line come the weights, as little-endian 16-bit integers, and the CRC-32 of all the rest.

use std::fmt;

use crate::chance::{Calibration, Correction, Odds};
use crate::net::{HIDDEN, Net};

const MAGIC: &str = "movewright weights";
const VERSION: u32 = 1;

/// What a game's weights consist of.
#[derive(Debug, PartialEq, Eq)]
pub struct Shape {
    pub game: &'static str,
    /// Raised whenever a feature changes its meaning, which the sizes alone would not show.
    pub features: u32,
    pub models: usize,
    /// The features of each net of a model, and of each linear table.
    pub nets: &'static [usize],
    pub tables: &'static [usize],
    /// The numbers of players, which each have a calibration.
    pub players: &'static [usize],
    /// The rows of [`Calibration::odds`], and of [`Calibration::corrections`].
    pub odds: usize,
    pub corrections: usize,
}

impl Shape {
    fn size(&self) -> usize {
        let nets: usize = self.nets.iter().map(|rows| (rows + 1) * HIDDEN).sum();
        self.models * (nets + self.tables.iter().sum::<usize>())
    }

    /// The lines of the header that a file must match.
    fn identity(&self) -> [(&'static str, String); 4] {
        [
            (MAGIC, VERSION.to_string()),
            ("game", self.game.into()),
            ("features", self.features.to_string()),
            ("size", self.size().to_string()),
        ]
    }
}

/// An evaluation, for one or more numbers of players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    pub nets: Vec<Net>,
    pub tables: Vec<Vec<i16>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub shape: &'static Shape,
    pub models: Vec<Model>,
    /// In the order of [`Shape::players`].
    pub calibrations: Vec<Calibration>,
}

/// Why a file is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotWeights,
    /// A line of the header, with what it says and what this engine needs.
    Mismatch {
        line: &'static str,
        found: String,
        needed: String,
    },
    Damaged,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotWeights => write!(f, "it does not start with '{MAGIC}'"),
            Self::Mismatch { line, found, needed } => {
                write!(f, "it has '{line} {found}', where '{line} {needed}' is needed")
            }
            Self::Damaged => write!(f, "it is damaged or cut short"),
        }
    }
}

impl std::error::Error for Flaw {}

impl Weights {
    pub fn calibration(&self, players: usize) -> &Calibration {
        let index = self.shape.players.iter().position(|&count| count == players);
        &self.calibrations[index.expect("a table has a number of players that its game allows")]
    }

    pub fn from_bytes(shape: &'static Shape, bytes: &[u8]) -> Result<Self, Flaw> {
        if !bytes.starts_with(MAGIC.as_bytes()) {
            return Err(Flaw::NotWeights);
        }
        let end = bytes.windows(2).position(|pair| pair == b"\n\n").ok_or(Flaw::Damaged)?;
        let mut lines = str::from_utf8(&bytes[..end]).map_err(|_| Flaw::Damaged)?.lines();
        let mut value = |key: &str| lines.next()?.strip_prefix(key)?.strip_prefix(' ');
        for (line, needed) in shape.identity() {
            let found = value(line).ok_or(Flaw::Damaged)?;
            if found != needed {
                let found = found.escape_default().take(20).collect();
                return Err(Flaw::Mismatch { line, found, needed });
            }
        }
        let calibration = |players: &usize| {
            let odds = read_rows(value(&format!("odds {players}"))?, shape.odds)?;
            let corrections = value(&format!("corrections {players}"))?;
            Some(Calibration { odds, corrections: read_rows(corrections, shape.corrections)? })
        };
        let calibrations: Option<_> = shape.players.iter().map(calibration).collect();
        let (body, sum) = bytes.split_last_chunk().ok_or(Flaw::Damaged)?;
        if body.len() != end + 2 + 2 * shape.size() || *sum != checksum(body) {
            return Err(Flaw::Damaged);
        }
        let mut weights = body[end + 2..].as_chunks().0.iter().map(|&w| i16::from_le_bytes(w));
        let models = (0..shape.models).map(|_| read_model(shape, &mut weights)).collect();
        Ok(Self { shape, models, calibrations: calibrations.ok_or(Flaw::Damaged)? })
    }

    /// Reads weights that are compiled in.
    pub(crate) fn shipped(shape: &'static Shape, bytes: &[u8]) -> Self {
        Self::from_bytes(shape, bytes).expect("the weights were fitted for these features")
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut header =
            self.shape.identity().map(|(key, value)| format!("{key} {value}\n")).concat();
        for (players, Calibration { odds, corrections }) in
            self.shape.players.iter().zip(&self.calibrations)
        {
            header += &format!("odds {players} {}\n", write_rows(odds));
            header += &format!("corrections {players} {}\n", write_rows(corrections));
        }
        let mut bytes = (header + "\n").into_bytes();
        for Model { nets, tables } in &self.models {
            let layers = nets.iter().flat_map(|net| net.rows.iter().chain([&net.output]));
            let weights = layers.flatten().chain(tables.iter().flatten());
            bytes.extend(weights.flat_map(|weight| weight.to_le_bytes()));
        }
        bytes.extend(checksum(&bytes));
        bytes
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}

fn read_model(shape: &Shape, weights: &mut impl Iterator<Item = i16>) -> Model {
    let mut layer = || std::array::from_fn(|_| weights.next().unwrap_or(0));
    let net = |&rows: &usize| Net { rows: (0..rows).map(|_| layer()).collect(), output: layer() };
    let nets = shape.nets.iter().map(net).collect();
    let tables = shape.tables.iter().map(|&size| weights.by_ref().take(size).collect());
    Model { nets, tables: tables.collect() }
}

/// A row of a calibration, as the numbers that the trainer fits and the header lists.
pub trait Row<const N: usize>: Copy {
    fn from_numbers(numbers: [i16; N]) -> Self;
    fn numbers(self) -> [i16; N];
}

impl Row<6> for Odds {
    fn from_numbers([scale, offsets @ ..]: [i16; 6]) -> Self {
        Self { scale, offsets }
    }

    fn numbers(self) -> [i16; 6] {
        std::array::from_fn(|at| if at == 0 { self.scale } else { self.offsets[at - 1] })
    }
}

impl Row<4> for Correction {
    fn from_numbers([slope, odds, spread, margin]: [i16; 4]) -> Self {
        Self { slope, odds, spread, margin }
    }

    fn numbers(self) -> [i16; 4] {
        [self.slope, self.odds, self.spread, self.margin]
    }
}

fn read_rows<R: Row<N>, const N: usize>(text: &str, count: usize) -> Option<Vec<R>> {
    let row = |row: &str| {
        let numbers: Option<Vec<_>> = row.split(',').map(|number| number.parse().ok()).collect();
        numbers?.try_into().ok().map(R::from_numbers)
    };
    text.split(' ').map(row).collect::<Option<Vec<_>>>().filter(|rows| rows.len() == count)
}

fn write_rows<R: Row<N>, const N: usize>(rows: &[R]) -> String {
    let rows = rows.iter().map(|row| row.numbers().map(|number| number.to_string()).join(","));
    rows.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHAPE: Shape = Shape {
        game: "dice",
        features: 3,
        models: 1,
        nets: &[2],
        tables: &[3],
        players: &[2],
        odds: 2,
        corrections: 1,
    };

    fn weights() -> Weights {
        let net = Net { rows: vec![[-256; HIDDEN], [10; HIDDEN]], output: [512; HIDDEN] };
        let mut calibration = Calibration::neutral(&SHAPE);
        calibration.odds[1] = Odds { scale: 900, offsets: [-3, 0, 1, 2, 4] };
        let models = vec![Model { nets: vec![net], tables: vec![vec![-7, 8, 9]] }];
        Weights { shape: &SHAPE, models, calibrations: vec![calibration] }
    }

    #[test]
    fn a_file_is_read_back_only_with_its_own_shape() {
        let bytes = weights().to_bytes();
        assert_eq!(Weights::from_bytes(&SHAPE, &bytes), Ok(weights()));
        let refusal = |shape| Weights::from_bytes(shape, &bytes).unwrap_err().to_string();
        assert_eq!(
            refusal(&Shape { game: "cards", ..SHAPE }),
            "it has 'game dice', where 'game cards' is needed"
        );
        assert!(refusal(&Shape { features: 4, ..SHAPE }).contains("'features 3'"));
        assert!(refusal(&Shape { tables: &[4], ..SHAPE }).contains("'size 99'"));
    }

    #[test]
    fn any_changed_byte_and_any_cut_is_refused() {
        let bytes = weights().to_bytes();
        for at in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[at] ^= 1;
            assert!(Weights::from_bytes(&SHAPE, &changed).is_err(), "byte {at}");
            assert!(Weights::from_bytes(&SHAPE, &bytes[..at]).is_err(), "cut at {at}");
        }
    }
}
