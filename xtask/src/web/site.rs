//! The web app's files, and writing them out.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub const WORKER: &str = "service-worker.js";

/// A path that changes with `content`, so that the file can be cached for ever.
pub fn hashed_path(stem: &str, extension: &str, content: &[u8]) -> String {
    format!("assets/{stem}-{:08x}.{extension}", crc32fast::hash(content))
}

#[derive(Default)]
pub struct Site {
    pub files: Vec<(String, Vec<u8>)>,
}

impl Site {
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) {
        self.files.push((path.to_owned(), bytes));
    }

    pub fn add_hashed(&mut self, stem: &str, extension: &str, bytes: Vec<u8>) -> String {
        let path = hashed_path(stem, extension, &bytes);
        self.add(&path, bytes);
        path
    }

    /// The service worker, told to keep every file added so far.
    pub fn worker(&self, source: &str, pages: &str) -> String {
        let mut version = crc32fast::Hasher::new();
        self.files
            .iter()
            .for_each(|(_, bytes)| version.update(bytes));
        let paths: Vec<&str> = self.files.iter().map(|(path, _)| path.as_str()).collect();
        source
            .replace("%VERSION%", &format!("{:08x}", version.finalize()))
            .replace("%FILES%", &paths.join(" "))
            .replace("%ROUTES%", pages)
    }

    pub fn write(&self, out: &Path, compress: bool) -> Result<()> {
        if fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_some()) {
            let shown = out.display();
            ensure!(
                out.join(WORKER).exists(),
                "{shown} holds other files; name an empty folder"
            );
            fs::remove_dir_all(out)?;
        }
        // First, so that the folder is known as ours even if this is interrupted.
        fs::create_dir_all(out)?;
        fs::write(out.join(WORKER), "")?;
        for (path, bytes) in &self.files {
            let file = out.join(path);
            fs::create_dir_all(file.parent().context("a file has a folder")?)?;
            fs::write(file, bytes)?;
            if compress && !path.ends_with(".png") {
                fs::write(out.join(format!("{path}.br")), brotli(bytes)?)?;
                fs::write(out.join(format!("{path}.gz")), gzip(bytes)?)?;
            }
        }
        Ok(())
    }
}

fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut writer = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
    writer.write_all(bytes)?;
    Ok(writer.into_inner())
}

/// Browsers ask for Brotli only over HTTPS.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut writer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
