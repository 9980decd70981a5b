//! The command line.

use std::path::PathBuf;

use clap::builder::ArgPredicate;
use rustls::pki_types::ServerName;
use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;

#[derive(clap::Parser)]
#[command(
    name = "parlour-server",
    version,
    about = "Serves Parlour's web app and runs its rooms"
)]
pub(super) struct Flags {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    /// Serve HTTPS at this name, which must lead to this computer. It agrees to the certificate authority's terms
    #[arg(long, value_name = "NAME", value_parser = domain)]
    pub(super) domain: Option<String>,
    /// The port to listen on, which is 443 with --domain; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    #[arg(default_value_if("domain", ArgPredicate::IsPresent, "443"))]
    pub(super) port: u16,
    /// The port on which plain HTTP is redirected to HTTPS
    #[arg(long, value_name = "N", default_value_t = 80, requires = "domain")]
    pub(super) http_port: u16,
    #[command(flatten)]
    pub(super) authority: Authority,
    /// The folder for the database of rooms, accounts and results
    #[arg(long, value_name = "DIR", default_value = "data", global = true)]
    pub(super) data: PathBuf,
    /// The folder that holds the built web app [default: dist, here or beside this program]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Serve other devices too, and print a QR code for phones on this network
    #[arg(long)]
    pub(super) lan: bool,
    /// How many reverse proxies stand in front, each adding to X-Forwarded-For
    #[arg(long, value_name = "N", default_value_t = 0, env = "PARLOUR_PROXIES")]
    pub(super) proxies: usize,
    /// Lift the limits on rates and on each network's share, for a load test on this computer
    #[arg(long, conflicts_with_all = ["lan", "domain"])]
    pub(super) unlimited: bool,
    /// The Android app's id, for /.well-known/assetlinks.json
    #[arg(long, value_name = "ID", requires = "android_cert")]
    pub(super) android_app: Option<String>,
    /// The SHA-256 fingerprint of a certificate that signs the Android app; may be repeated
    #[arg(long, value_name = "SHA256", requires = "android_app", value_parser = fingerprint)]
    pub(super) android_cert: Vec<String>,
    /// The iOS app's team id and bundle id, for /.well-known/apple-app-site-association
    #[arg(long, value_name = "TEAM.ID")]
    pub(super) ios_app: Option<String>,
}

// Where certificates come from. A doc comment here would replace the program's description.
#[derive(clap::Args)]
pub(super) struct Authority {
    /// An address at which the certificate authority may write to you
    #[arg(long, value_name = "ADDRESS", requires = "domain")]
    pub(super) email: Option<String>,
    /// The certificate authority's ACME directory
    #[arg(long, value_name = "URL", requires = "domain", default_value = LETS_ENCRYPT_PRODUCTION_DIRECTORY)]
    pub(super) acme_directory: String,
    /// The root certificate, as PEM, by which to trust a private authority's directory
    #[arg(long, value_name = "FILE", requires = "domain")]
    pub(super) acme_root: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Copy the database to a new file, whether or not a server is using it
    Backup { file: PathBuf },
}

impl Flags {
    pub(super) fn web(&self) -> PathBuf {
        let here = PathBuf::from("dist");
        let packaged = || {
            Some(
                std::env::current_exe()
                    .ok()?
                    .canonicalize()
                    .ok()?
                    .with_file_name("dist"),
            )
        };
        // Another project's `dist` has a page too, so it is this app's worker that is looked for.
        let mut folders = [here.clone()].into_iter().chain(packaged());
        let found = || folders.find(|folder| folder.join("service-worker.js").is_file());
        self.web.clone().or_else(found).unwrap_or(here)
    }
}

/// Takes a name as it is copied from a browser or a DNS record, too.
fn domain(text: &str) -> Result<String, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let name = text.split_once("://").map_or(&*text, |(_, name)| name);
    let name = name.trim_end_matches(['/', '.']);
    match ServerName::try_from(name) {
        Ok(ServerName::DnsName(_)) if name.contains('.') => Ok(name.to_owned()),
        Ok(_) => Err(
            "a certificate needs a public name, such as parlour.example.com. On a Wi-Fi, use --lan",
        ),
        Err(_) => Err(
            "give the name alone, such as parlour.example.com, and one with accents in its xn-- form",
        ),
    }
}

/// Android wants capitals and colons, which `apksigner` does not print.
fn fingerprint(text: &str) -> Result<String, &'static str> {
    let digits: Vec<char> = text
        .trim()
        .to_ascii_uppercase()
        .chars()
        .filter(|&c| c != ':')
        .collect();
    if digits.len() != 64 || !digits.iter().all(char::is_ascii_hexdigit) {
        return Err("a SHA-256 fingerprint is 64 hexadecimal digits, with or without colons");
    }
    Ok(digits
        .chunks(2)
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join(":"))
}
