//! Fits a game's weights by self-play, and writes them where the engine's build finds them.

mod learner;
mod qwirkle;
mod scale;
mod training;

use std::path::PathBuf;
use std::process::ExitCode;

use movewright_engine::qwirkle::judge;

use crate::qwirkle::Qwirkle;
use crate::training::Student;

const USAGE: &str = "usage: movewright-trainer qwirkle [FOLDER]";

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let game = arguments.next();
    let shipped = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../engine/weights");
    let folder = arguments.next().map_or_else(shipped, PathBuf::from);
    if game.as_deref() != Some("qwirkle") || !folder.is_dir() {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }

    // Each number of players starts from what the last one learnt.
    let mut student = Student::new(judge::SHAPE);
    for (players, rounds) in [(2, 200), (3, 35), (4, 35)] {
        let name = format!("qwirkle-{players}");
        student.train(&Qwirkle { players }, &name, rounds);
        let (draft, path) =
            (folder.join(format!("{name}.draft")), folder.join(format!("{name}.bin")));
        let written = std::fs::write(&draft, student.model().to_bytes());
        if let Err(error) = written.and_then(|()| std::fs::rename(&draft, &path)) {
            eprintln!("cannot write {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
