//! `./dev package`: the server and the web app in one archive.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{tools, web};

pub fn write(sh: &Shell) -> Result<()> {
    let release = crate::target_dir().join("release");
    let (folder, archive) = (
        release.join("package"),
        release.join("parlour-server.tar.gz"),
    );
    sh.remove_path(&folder)?;
    crate::build(sh, &web::Options::at("/", folder.join("dist")))?;
    let server = release.join("parlour-server");
    for file in [server, "LICENSE-APACHE".into(), "LICENSE-MIT".into()] {
        sh.copy_file(file, &folder)?;
    }
    let contents = ["parlour-server", "dist", "LICENSE-APACHE", "LICENSE-MIT"];
    cmd!(sh, "tar -czf {archive} -C {folder} {contents...}").run()?;
    tools::step(&format!("The package is {}", archive.display()));
    Ok(())
}
