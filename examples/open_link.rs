//! Reads text that holds a case link from standard input and prints the case
//! as JSON, or says why it cannot and exits with status 1.

use std::error::Error;
use std::io::{Read, Write, stdin, stdout};
use std::process::ExitCode;

use parlour::notebook::CaseFile;

/// More than `CaseFile::open` accepts, so that it is the one to refuse.
const MOST_BYTES: u64 = 16 << 20;

fn main() -> ExitCode {
    match open_link() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn open_link() -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    stdin().take(MOST_BYTES).read_to_end(&mut bytes)?;
    // A link is ASCII, so without its zero bytes a UTF-16 file reads too.
    bytes.retain(|&byte| byte != 0);
    let case = CaseFile::open(&String::from_utf8_lossy(&bytes))?;
    Ok(writeln!(stdout(), "{}", case.to_json())?)
}
