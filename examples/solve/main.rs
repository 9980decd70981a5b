//! Reads positions from standard input, one JSON object a line, and prints a
//! line of JSON for each. A line that is not a position gets an `error`, and
//! the exit status is then 1. `--read` adds odds that weigh what people asked.

mod lines;
mod position;

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use lines::{LONGEST_LINE, next_line};
use position::Position;
use serde_json::{Value, json};

fn main() -> ExitCode {
    let mut reads = false;
    for argument in std::env::args_os().skip(1) {
        reads = argument == "--read";
        if !reads {
            eprintln!("{argument:?} is not an option. Usage: solve [--read] < POSITIONS.jsonl");
            return ExitCode::FAILURE;
        }
    }
    match solve_all(reads) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

/// Says whether every line was a position.
fn solve_all(reads: bool) -> io::Result<bool> {
    let (mut out, mut all_read) = (io::stdout().lock(), true);
    let mut input = io::stdin().lock();
    for (number, line) in (1..).zip(std::iter::from_fn(|| next_line(&mut input).transpose())) {
        let line = line?;
        let is_too_long = line.len() as u64 > LONGEST_LINE;
        let line = line
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&line)
            .trim_ascii();
        let answer = match line {
            _ if is_too_long => {
                Err("the line is over 1 MB, which is too long for a position".into())
            }
            [] => continue,
            _ => solve(line, reads),
        };
        let answer = answer.unwrap_or_else(|error| {
            eprintln!("line {number}: {error}");
            all_read = false;
            let id = serde_json::from_slice::<Value>(line)
                .ok()
                .and_then(|position| position.get("id").cloned());
            json!({ "id": id, "error": error.to_string() })
        });
        writeln!(out, "{answer}")?;
    }
    Ok(all_read)
}

fn solve(line: &[u8], reads: bool) -> Result<Value, Box<dyn Error>> {
    let position: Position = serde_json::from_slice(line)?;
    let case = position.to_case(RandomState::new().hash_one(line))?;
    let start = Instant::now();
    let solution = case.solve();
    let micros = start.elapsed().as_micros() as u64;

    let mut answer = position.answer(&solution);
    answer["id"] = position.id;
    answer["exact"] = solution.is_exact().into();
    answer["micros"] = micros.into();
    answer["link"] = case.link().into();
    answer["solved_after"] = case.solved_after().into();
    answer["rests_on"] = case.rests_on().into();
    if reads {
        answer["read"] = case.read_questions().map(Value::from_iter).into();
    }
    if let Some(entries) = solution.conflict() {
        answer["conflict"] = entries.into();
    }
    Ok(answer)
}
