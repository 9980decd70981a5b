//! What earlier releases kept in `store/`, as one file for each key.

use std::fs;
use std::path::Path;

use crate::app::platform::moving_over::Texts;

const FOLDER: &str = "store";

/// Bytes that are not text come in as �. A file that cannot be read waits for the next start.
pub(super) fn read(data_dir: &Path) -> Texts {
    let entries = fs::read_dir(data_dir.join(FOLDER)).into_iter().flatten();
    let read = |entry: fs::DirEntry| {
        // A name with a dot is a write that never finished, or not ours.
        let key = (entry.file_name().into_string().ok()).filter(|name| !name.contains('.'))?;
        let bytes = fs::read(entry.path()).ok()?;
        Some((key, String::from_utf8_lossy(&bytes).into_owned()))
    };
    entries.flatten().filter_map(read).collect()
}

/// Leaves any file that is not exactly the text that was moved: one changed since, or one that is not UTF-8.
pub(super) fn remove(data_dir: &Path, moved: &Texts) {
    let folder = data_dir.join(FOLDER);
    for (key, text) in moved {
        let file = folder.join(key);
        if fs::read(&file).is_ok_and(|bytes| bytes == text.as_bytes()) {
            let _ = fs::remove_file(file);
        }
    }
    // This fails unless it is empty.
    let _ = fs::remove_dir(folder);
}
