//! `./dev package` and `./dev image`: the server and the web app, in an archive or a container image.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{tools, web};

const IMAGE: &str = "parlour";
const BESIDE_THE_SERVER: [&str; 3] = ["LICENSE-APACHE", "LICENSE-MIT", "hosting/parlour@.service"];

/// Returns the folder that was packed.
pub fn write(sh: &Shell) -> Result<PathBuf> {
    let release = crate::target_dir().join("release");
    let (folder, archive) = (
        release.join("package"),
        release.join("parlour-server.tar.gz"),
    );
    sh.remove_path(&folder)?;
    crate::build(sh, &web::Options::at("/", folder.join("dist")))?;
    sh.copy_file(release.join("parlour-server"), &folder)?;
    for file in BESIDE_THE_SERVER {
        sh.copy_file(file, &folder)?;
    }
    let contents = sh.read_dir(&folder)?;
    let contents = contents.iter().filter_map(|path| path.file_name());
    cmd!(sh, "tar -czf {archive} -C {folder} {contents...}").run()?;
    tools::step(&format!("The package is {}", archive.display()));
    // An image with no shell can get an empty folder only by copying one.
    sh.create_dir(folder.join("data"))?;
    Ok(folder)
}

pub fn image(sh: &Shell, run: bool) -> Result<()> {
    tools::require(sh, tools::CONTAINERS)?;
    let engine = match tools::succeeds(sh, "docker info") {
        true => "docker",
        false => "podman",
    };
    let package = write(sh)?;
    tools::step("Building the image");
    cmd!(
        sh,
        "{engine} build --build-context package={package} --tag {IMAGE} ."
    )
    .run()?;
    tools::step(&format!("The image is {IMAGE}, in {engine}"));
    if run {
        cmd!(
            sh,
            "{engine} run --rm --publish 127.0.0.1:8080:8080 --volume parlour-data:/data {IMAGE}"
        )
        .run()?;
    }
    Ok(())
}
