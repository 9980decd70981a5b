//! A name such as `parlour-bcd346.local`, which follows a hosting device from one address to the next.
//!
//! A browser files a site's storage under its address. Under this name, a guest's notes outlast a change of Wi-Fi.

use std::net::{IpAddr, Ipv4Addr};
use std::path::Path;
use std::{fs, io};

use mdns_sd::{ServiceDaemon, ServiceInfo};

use crate::net::Code;
use crate::support::random::Random;

const SERVICE: &str = "_parlour._tcp.local.";

pub(super) struct LastingName {
    name: String,
    port: u16,
    responder: Option<ServiceDaemon>,
}

impl LastingName {
    /// The first call for a `folder` makes the name up.
    pub(super) fn of(folder: &Path, port: u16) -> io::Result<Self> {
        let file = folder.join("name");
        let kept = fs::read_to_string(&file)
            .ok()
            .and_then(|text| text.parse::<Code>().ok());
        let code = match kept {
            Some(code) => code,
            None => {
                let code = Code::random(&mut Random::seeded(
                    getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?,
                ));
                fs::create_dir_all(folder)?;
                fs::write(&file, code.to_string())?;
                code
            }
        };
        let name = format!("parlour-{code}").to_lowercase();
        Ok(Self {
            name,
            port,
            responder: None,
        })
    }

    /// Answers to the name with `addresses`, on their networks alone. Returns its origin, unless this device cannot.
    pub(super) fn point_to(&mut self, addresses: &[Ipv4Addr]) -> Option<String> {
        self.fall_silent();
        let (Self { name, port, .. }, addresses) = (
            &*self,
            Vec::from_iter(addresses.iter().copied().map(IpAddr::V4)),
        );
        addresses.first()?;
        let service = ServiceInfo::new(
            SERVICE,
            name,
            &format!("{name}.local."),
            &addresses[..],
            *port,
            None,
        );
        let origin = format!("http://{name}.local:{port}");
        let responder = self.responder.insert(ServiceDaemon::new().ok()?);
        responder.register(service.ok()?).ok().map(|()| origin)
    }

    fn fall_silent(&mut self) {
        if let Some(responder) = self.responder.take() {
            let _ = responder.shutdown();
        }
    }
}

impl Drop for LastingName {
    fn drop(&mut self) {
        self.fall_silent();
    }
}
