//! Takes the fingerprint of the engine's source and weights. That of the binary would differ
//! between two machines that built the same engine.

use std::hash::Hasher;
use std::path::Path;
use std::{fs, io};

use siphasher::sip::SipHasher13;

fn add(path: &Path, hasher: &mut SipHasher13) -> io::Result<()> {
    if path.is_dir() {
        let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        paths.iter().try_for_each(|path| add(path, hasher))?;
    } else if path.extension().is_some_and(|kind| kind == "rs" || kind == "weights") {
        hasher.write(&fs::read(path)?);
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut hasher = SipHasher13::new();
    for folder in ["../engine/src", "../engine/weights"] {
        println!("cargo::rerun-if-changed={folder}");
        add(Path::new(folder), &mut hasher)?;
    }
    println!("cargo::rustc-env=ENGINE_FINGERPRINT={:016x}", hasher.finish());
    Ok(())
}
