//! Fits a game's weights by self-play, and writes them where the engine's build finds them.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use movewright_trainer::gameone::GameOne;
use movewright_trainer::qwirkle::Qwirkle;
use movewright_trainer::split::Split;
use movewright_trainer::training::{SelfPlay, Student};

const USAGE: &str = "usage: movewright-trainer qwirkle|split|gameone [FOLDER]";

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let game = arguments.next().unwrap_or_default();
    let shipped = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../engine/weights");
    let folder = arguments.next().map_or_else(shipped, PathBuf::from);
    let trained = match game.as_str() {
        "qwirkle" if folder.is_dir() => train(
            &folder,
            [
                ("qwirkle-2", Qwirkle { players: 2 }, 200),
                ("qwirkle-3", Qwirkle { players: 3 }, 50),
                ("qwirkle-4", Qwirkle { players: 4 }, 50),
            ],
        ),
        "split" if folder.is_dir() => train(
            &folder,
            [("split-2", Split::new(2..=2), 36), ("split-more", Split::new(3..=6), 12)],
        ),
        "gameone" if folder.is_dir() => train(&folder, [("gameone", GameOne::default(), 30)]),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    trained.map_or_else(
        |error| {
            eprintln!("cannot write to {}: {error}", folder.display());
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Each course is a file's name, a game and its rounds, and starts from what the last one learnt.
fn train<G: SelfPlay>(
    folder: &Path,
    courses: impl IntoIterator<Item = (&'static str, G, u64)>,
) -> io::Result<()> {
    let mut student = Student::new(G::SHAPE);
    for (name, game, rounds) in courses {
        student.train(&game, name, rounds);
        let draft = folder.join(format!("{name}.draft"));
        std::fs::write(&draft, student.model().to_bytes())?;
        std::fs::rename(&draft, draft.with_extension("bin"))?;
    }
    Ok(())
}
