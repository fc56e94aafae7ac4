//! Fits every number that ships, by self-play, and writes it where the engine's build finds it.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use movewright_engine::arena::Playable;
use movewright_trainer::calibration::{calibrate, correct};
use movewright_trainer::gameone::GameOne;
use movewright_trainer::qwirkle::Qwirkle;
use movewright_trainer::split::Split;
use movewright_trainer::training::{SelfPlay, train};

const USAGE: &str = "usage: movewright-trainer [--corrections] all|qwirkle|split|gameone [FOLDER]";

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1).peekable();
    let keeps_nets = arguments.next_if_eq("--corrections").is_some();
    let game = arguments.next().unwrap_or_default();
    let shipped = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../engine/weights");
    let folder = arguments.next().map_or_else(shipped, PathBuf::from);
    let qwirkle = || fit(&Qwirkle, keeps_nets, &folder);
    let split = || fit(&Split::default(), keeps_nets, &folder);
    let gameone = || fit(&GameOne::default(), keeps_nets, &folder);
    let fitted = match game.as_str() {
        _ if !folder.is_dir() => Err(io::ErrorKind::NotADirectory.into()),
        "all" => qwirkle().and_then(|()| split()).and_then(|()| gameone()),
        "qwirkle" => qwirkle(),
        "split" => split(),
        "gameone" => gameone(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    fitted.map_or_else(
        |error| {
            eprintln!("cannot write to {}: {error}", folder.display());
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn fit<G: SelfPlay>(game: &G, keeps_nets: bool, folder: &Path) -> io::Result<()> {
    let mut weights;
    if keeps_nets {
        weights = G::Game::shipped().clone();
        correct(game, &mut weights, &G::HINTS);
    } else {
        weights = train(game, G::COURSES);
        calibrate(game, &mut weights, &G::HINTS);
    }
    let draft = folder.join(format!("{}.draft", G::SHAPE.game));
    std::fs::write(&draft, weights.to_bytes())?;
    std::fs::rename(&draft, draft.with_extension("weights"))
}
