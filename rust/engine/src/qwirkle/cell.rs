//! Places on the board: the user's points, and the engine's compact cells.

/// A place in the user's coordinates. Points sort row by row from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub y: i64,
    pub x: i64,
}

impl Point {
    /// How far from 0,0 people may name a point.
    pub const LIMIT: i64 = 1_000_000_000;

    /// `None` well past the limit: a game that starts just inside it must be able to go on.
    pub fn new(x: i64, y: i64) -> Option<Self> {
        let range = -2 * Self::LIMIT..=2 * Self::LIMIT;
        (range.contains(&x) && range.contains(&y)).then_some(Self { x, y })
    }

    pub const fn step(self, axis: Axis, cells: i64) -> Self {
        match axis {
            Axis::Across => Self { x: self.x + cells, ..self },
            Axis::Down => Self { y: self.y + cells, ..self },
        }
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Axis::BOTH.into_iter().flat_map(move |axis| [self.step(axis, -1), self.step(axis, 1)])
    }

    /// The steps between two points.
    pub const fn distance(self, other: Self) -> u64 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub const fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// One of the two ways along an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Behind,
    Ahead,
}

impl Side {
    pub const fn other(self) -> Self {
        match self {
            Self::Behind => Self::Ahead,
            Self::Ahead => Self::Behind,
        }
    }

    pub const fn walk(self, cell: Cell, axis: Axis, steps: usize) -> Cell {
        match self {
            Self::Behind => cell.behind(axis, steps),
            Self::Ahead => cell.ahead(axis, steps),
        }
    }
}

pub const DIRECTIONS: [(Axis, Side); 4] = [
    (Axis::Across, Side::Behind),
    (Axis::Across, Side::Ahead),
    (Axis::Down, Side::Behind),
    (Axis::Down, Side::Ahead),
];

/// A place near the board's origin: a byte for the row, then one for the column, so that cells
/// sort as points do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) u16);

impl Cell {
    pub const ORIGIN: Self = Self(0x8080);
    /// The steps within which cells have distinct buckets. A game's 108 tiles and the cells beside
    /// them span at most 109.
    pub const REACH: u64 = 127;
    pub const BUCKETS: usize = 8192;
    /// What a step along each axis adds to the bucket.
    pub(super) const BUCKET_STEPS: [u16; 2] = [1, 127];

    pub fn at(point: Point, origin: Point) -> Option<Self> {
        let byte = |offset: i64| u8::try_from(offset + 0x80).ok();
        Some(Self(u16::from_be_bytes([byte(point.y - origin.y)?, byte(point.x - origin.x)?])))
    }

    pub fn point(self, origin: Point) -> Point {
        let [y, x] = self.0.to_be_bytes().map(|byte| i64::from(byte) - 0x80);
        Point { x: origin.x + x, y: origin.y + y }
    }

    pub const fn ahead(self, axis: Axis, cells: usize) -> Self {
        Self(self.0.wrapping_add((cells as u16) << (8 * axis as u16)))
    }

    pub const fn behind(self, axis: Axis, cells: usize) -> Self {
        Self(self.0.wrapping_sub((cells as u16) << (8 * axis as u16)))
    }

    /// Diamonds of radius 64 tile the plane, and this numbers the cells of one. A board of any
    /// shape thus fits 8 KB, and has no edge.
    pub const fn bucket(self) -> usize {
        (self.0 as usize - (256 - Self::BUCKET_STEPS[1] as usize) * (self.0 as usize >> 8))
            % Self::BUCKETS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_within_reach_have_distinct_buckets() {
        let (origin, reach) = (Point::default(), Cell::REACH as i64);
        for (x, y) in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y))) {
            let point = Point { x, y };
            if (1..=Cell::REACH).contains(&point.distance(origin)) {
                assert_ne!(Cell::at(point, origin).unwrap().bucket(), Cell::ORIGIN.bucket());
            }
        }
    }
}
