//! The one server of an installed app, and its folders.

use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::Dir;
use tokio::sync::Mutex;

use super::{HostReport, NotStarted};
use crate::app::platform::native::data_dir;
use crate::net::hub::Guest;
use crate::server::embedded::{self, Embedded};

pub(crate) const IS_POSSIBLE: bool = true;
pub(crate) const HAS_WEB_APP: bool = WEB_APP.is_some();

#[cfg(feature = "web-app")]
const WEB_APP: Option<Dir> = Some(include_dir::include_dir!("$PARLOUR_WEB_APP"));
#[cfg(not(feature = "web-app"))]
const WEB_APP: Option<Dir> = None;

/// Held through each start and stop, so that a second tap waits for the first.
static SERVER: Mutex<Option<Embedded>> = Mutex::const_new(None);

/// Returns the port. A server that is already listening is left alone.
pub(crate) async fn start(port: u16) -> Result<u16, NotStarted> {
    let mut server = SERVER.lock().await;
    if let Some(running) = server.as_ref()
        && running.is_listening().await
    {
        return Ok(running.port());
    }
    if let Some(failed) = server.take() {
        failed.stop().await;
    }
    let folder = data_dir().map_err(NotStarted::Failed)?.join("hosting");
    let started = async {
        let web = WEB_APP.map(|files| unpack(&files, &folder)).transpose()?;
        Embedded::start(port, &folder.join("data"), web.as_deref()).await
    };
    match started.await {
        Ok(started) => Ok(server.insert(started).port()),
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => Err(NotStarted::PortTaken),
        Err(error) => Err(NotStarted::Failed(error.to_string())),
    }
}

/// The server takes the web app from a folder. A second window of the app may be serving it, so a whole copy is left alone.
fn unpack(files: &Dir, folder: &Path) -> io::Result<PathBuf> {
    // It names every other file and holds their checksum.
    const WORKER: &str = "service-worker.js";
    let (web, draft) = (folder.join("web"), folder.join("web-draft"));
    let wanted = files.get_file(WORKER).map(|file| file.contents());
    if fs::read(web.join(WORKER)).ok().as_deref() != wanted {
        for old in [&web, &draft] {
            let _ = fs::remove_dir_all(old);
        }
        fs::create_dir_all(&draft)?;
        files.extract(&draft)?;
        fs::rename(&draft, &web)?;
    }
    Ok(web)
}

pub(crate) fn addresses() -> Vec<String> {
    Vec::from_iter(embedded::addresses().iter().map(ToString::to_string))
}

/// Serves those of the device's addresses that `is_allowed`. `None` if the server is not running.
pub(crate) async fn look(is_allowed: impl Fn(&str) -> bool) -> Option<HostReport> {
    let mut server = SERVER.lock().await;
    let (server, all) = (server.as_mut()?, embedded::addresses().into_iter());
    let (served, withheld): (Vec<_>, Vec<_>) = all.partition(|it| is_allowed(&it.to_string()));
    let [addresses, withheld] =
        [&served, &withheld].map(|list| list.iter().map(ToString::to_string).collect());
    server.answer_at(served);
    let guests = server.guests().await?.iter().map(Guest::name).collect();
    Some(HostReport {
        addresses,
        withheld,
        guests,
    })
}

pub(crate) async fn stop() {
    let mut server = SERVER.lock().await;
    if let Some(running) = server.take() {
        running.stop().await;
    }
}
