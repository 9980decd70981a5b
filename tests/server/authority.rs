//! Pebble, a certificate authority made for tests, with a name server that gives every name a loopback address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde_json::{Value, json};
use tempfile::TempDir;

pub type Tls = StreamOwned<ClientConnection, TcpStream>;

pub struct Authority {
    folder: TempDir,
    processes: Vec<Child>,
    directory_port: u16,
    management_port: u16,
    names_port: u16,
    /// Where it looks for a server, in place of port 443.
    pub https_port: u16,
}

pub fn free_ports<const N: usize>() -> [u16; N] {
    [(); N]
        .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
        .map(|listener| listener.local_addr().unwrap().port())
}

fn connect(port: u16) -> TcpStream {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        match TcpStream::connect(("127.0.0.1", port)) {
            Ok(stream) => return stream,
            Err(error) => assert!(Instant::now() < deadline, "port {port}: {error}"),
        }
        std::thread::yield_now();
    }
}

/// Trusts `root` alone.
fn connect_securely(port: u16, name: &str, root: &[u8]) -> Tls {
    let mut roots = RootCertStore::empty();
    roots
        .add(CertificateDer::from_pem_slice(root).unwrap())
        .unwrap();
    #[allow(deprecated, reason = "it is the provider that the server has")]
    let provider = rustls::crypto::ring::default_provider();
    let config = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    let client = ClientConnection::new(Arc::new(config), name.to_owned().try_into().unwrap());
    StreamOwned::new(client.unwrap(), connect(port))
}

/// The whole reply, headers and all.
pub fn get(stream: &mut (impl Read + Write), host: &str, path: &str) -> String {
    write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

impl Authority {
    /// Its certificates last for `seconds`.
    pub fn start(seconds: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        let [directory, management, https, http, dns, names] = free_ports();
        let at = |port| format!("127.0.0.1:{port}");
        let config = json!({ "pebble": {
            "listenAddress": at(directory), "managementListenAddress": at(management),
            "certificate": "own.pem", "privateKey": "key.pem", "tlsPort": https, "httpPort": http,
            "certificateValidityPeriod": seconds, "domainBlocklist": ["refused.test"],
        } });
        for (name, text) in [
            ("own.pem", own.cert.pem()),
            ("key.pem", own.key_pair.serialize_pem()),
            ("config.json", config.to_string()),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let name_server = Command::new("pebble-challtestsrv")
            .args(["-dns01", &at(dns), "-management", &at(names)])
            .args(["-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="])
            .stdout(Stdio::null())
            .spawn();
        let pebble = Command::new("pebble")
            .args(["-config", "config.json", "-dnsserver", &at(dns)])
            .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
            .current_dir(folder.path())
            .stdout(std::fs::File::create(folder.path().join("log")).unwrap())
            .spawn();
        let authority = Self {
            folder,
            processes: [name_server, pebble]
                .map(|it| it.expect("Pebble is installed"))
                .into(),
            directory_port: directory,
            management_port: management,
            names_port: names,
            https_port: https,
        };
        drop([directory, names].map(connect));
        authority
    }

    pub fn directory(&self) -> String {
        format!("https://127.0.0.1:{}/dir", self.directory_port)
    }

    /// The certificate of its own address.
    pub fn own_certificate(&self) -> PathBuf {
        self.folder.path().join("own.pem")
    }

    /// Connects as a browser would that trusts this authority.
    pub fn connect_to(&self, domain: &str) -> Tls {
        let own = std::fs::read(self.own_certificate()).unwrap();
        let mut management = connect_securely(self.management_port, "127.0.0.1", &own);
        let root = get(&mut management, "127.0.0.1", "/roots/0");
        connect_securely(self.https_port, domain, root.as_bytes())
    }

    pub fn orders(&self) -> usize {
        let log = std::fs::read_to_string(self.folder.path().join("log")).unwrap();
        log.matches("Added order").count()
    }

    /// Answers for `domain` where the authority looks, with the wrong proof.
    pub fn start_other_server(&mut self, domain: &str) {
        let [management] = free_ports();
        let other = Command::new("pebble-challtestsrv")
            .arg(format!("-tlsalpn01=127.0.0.1:{}", self.https_port))
            .arg(format!("-management=127.0.0.1:{management}"))
            .args(["-dns01=", "-http01=", "-https01="])
            .stdout(Stdio::null())
            .spawn();
        self.processes.push(other.unwrap());
        post(
            management,
            "/add-tlsalpn01",
            json!({ "host": domain, "content": "wrong" }),
        );
        connect(self.https_port);
    }

    pub fn forget_all_names(&self) {
        post(self.names_port, "/set-default-ipv4", json!({ "ip": "" }));
    }
}

fn post(port: u16, path: &str, body: Value) {
    let (mut stream, body) = (connect(port), body.to_string());
    let length = body.len();
    write!(
        stream,
        "POST {path} HTTP/1.0\r\nContent-Length: {length}\r\n\r\n{body}"
    )
    .unwrap();
    let status = BufReader::new(stream).lines().next().unwrap().unwrap();
    assert!(status.contains("200"), "{status}");
}

impl Drop for Authority {
    fn drop(&mut self) {
        for process in &mut self.processes {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}
