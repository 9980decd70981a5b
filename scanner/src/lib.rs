//! Reads a QR code in a camera's frame, for `assets/js/scanner.js`.
//!
//! It is a WebAssembly module of its own, so that the app starts without it.

use std::io::Write;
use std::sync::{Mutex, PoisonError};

/// Red, green, blue and opacity, as a canvas has them.
const PIXEL_BYTES: usize = 4;

static FRAME: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Returns where to put a square frame that is `side` pixels wide.
#[unsafe(no_mangle)]
pub extern "C" fn make_room(side: usize) -> *mut u8 {
    let mut frame = FRAME.lock().unwrap_or_else(PoisonError::into_inner);
    frame.resize(side * side * PIXEL_BYTES, 0);
    frame.as_mut_ptr()
}

/// Writes the code's text over the start of that frame. Returns its length, which is 0 if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn read_code() -> usize {
    let mut frame = FRAME.lock().unwrap_or_else(PoisonError::into_inner);
    let text = text_in(&frame).unwrap_or_default();
    frame.as_mut_slice().write(text.as_bytes()).unwrap_or(0)
}

fn text_in(frame: &[u8]) -> Option<String> {
    let side = (frame.len() / PIXEL_BYTES).isqrt();
    // Green is most of a pixel's brightness.
    let green = |x: usize, y: usize| frame[(y * side + x) * PIXEL_BYTES + 1];
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(side, side, green);
    let grids = picture.detect_grids();
    grids.iter().find_map(|grid| Some(grid.decode().ok()?.1))
}

#[cfg(test)]
mod tests {
    use fast_qr::{ECL, QRBuilder};

    use super::*;

    const SIDE: usize = 720;

    /// The code as the app draws it, a little askew and lit from one side.
    fn photograph(text: &str) -> Vec<u8> {
        let code = QRBuilder::new(text).ecl(ECL::L).build().unwrap();
        let (size, (sin, cos)) = (code.size as f64, 0.1_f64.sin_cos());
        let (middle, scale) = (SIDE as f64 / 2.0, size / 580.0);
        let pixel = |at: usize| {
            let (x, y) = ((at % SIDE) as f64 - middle, (at / SIDE) as f64 - middle);
            let square = [x * cos + y * sin, y * cos - x * sin].map(|way| way * scale + size / 2.0);
            let is_dark = square.iter().all(|place| (0.0..size).contains(place))
                && code.data[square[1] as usize * code.size + square[0] as usize].value();
            let light = if is_dark { 50.0 } else { 190.0 };
            [(light + x / 12.0) as u8; PIXEL_BYTES]
        };
        (0..SIDE * SIDE).flat_map(pixel).collect()
    }

    #[test]
    fn a_short_link_and_the_longest_that_the_app_draws_are_read() {
        let longest = format!("https://example.com/case#{}", "Ab3_x".repeat(295));
        for link in ["https://example.com/room/BCD346", &longest] {
            assert_eq!(text_in(&photograph(link)).as_deref(), Some(link));
        }
    }

    #[test]
    fn half_a_code_is_no_code() {
        let mut frame = photograph("https://example.com/room/BCD346");
        frame[SIDE * SIDE * PIXEL_BYTES / 2..].fill(190);
        assert_eq!(text_in(&frame), None);
    }
}
