//! Calls to and from `MainActivity`, over JNI.
//!
//! Text crosses as UTF-8 bytes. JNI's strings have an encoding of their own, in
//! which one broken surrogate would garble every emoji around it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use futures_channel::oneshot;
use jni::JNIEnv;
use jni::objects::{JByteArray, JObject, JValueOwned};
use jni::sys::jint;

use crate::app::platform::events::{self, PlatformEvent};
use crate::app::platform::native::renderer::wry::prelude::dispatch;
use crate::text::t;

/// `Ok(None)` means that the user cancelled.
type ActivityAnswer = Result<Option<Vec<u8>>, String>;
type Waiting = BTreeMap<i32, oneshot::Sender<ActivityAnswer>>;

static FILES_DIR: OnceLock<PathBuf> = OnceLock::new();

pub(super) enum Arg {
    Flag(bool),
    Number(i32),
    /// Text goes as UTF-8.
    Bytes(Vec<u8>),
}

impl Arg {
    fn descriptor(&self) -> &'static str {
        match self {
            Self::Flag(_) => "Z",
            Self::Number(_) => "I",
            Self::Bytes(_) => "[B",
        }
    }

    fn to_java<'local>(&self, env: &JNIEnv<'local>) -> jni::errors::Result<JValueOwned<'local>> {
        Ok(match self {
            Self::Flag(flag) => (*flag).into(),
            Self::Number(number) => (*number).into(),
            Self::Bytes(bytes) => env.byte_array_from_slice(bytes)?.into(),
        })
    }
}

pub(super) fn files_dir() -> Option<PathBuf> {
    FILES_DIR.get().cloned()
}

/// Calls a method that gives no answer.
pub(super) fn tell(method: &'static str, args: Vec<Arg>) {
    dispatch(move |env, activity, _| {
        if let Err(cause) = call(env, activity, method, &args) {
            // tao sends standard error to logcat.
            eprintln!("{cause}");
        }
    });
}

/// Calls a method with a request number before `args`, and waits for the answer to that number.
pub(super) async fn ask(method: &'static str, mut args: Vec<Arg>) -> ActivityAnswer {
    static NEXT_REQUEST: AtomicI32 = AtomicI32::new(0);
    let request = NEXT_REQUEST.fetch_add(1, Ordering::Relaxed);
    let (sender, receiver) = oneshot::channel();
    waiting().insert(request, sender);
    args.insert(0, Arg::Number(request));
    dispatch(move |env, activity, _| {
        if let Err(cause) = call(env, activity, method, &args) {
            answer(request, Err(cause));
        }
    });
    let unanswered = |_| Err(t!("device-no-answer"));
    receiver.await.unwrap_or_else(unanswered)
}

fn call(env: &mut JNIEnv, activity: &JObject, method: &str, args: &[Arg]) -> Result<(), String> {
    let descriptors: String = args.iter().map(Arg::descriptor).collect();
    // wry calls us from the looper, where nothing else would free local references.
    let called = env.with_local_frame(8, |env| {
        let values = args.iter().map(|arg| arg.to_java(env));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let values: Vec<_> = values.iter().map(JValueOwned::borrow).collect();
        env.call_method(activity, method, format!("({descriptors})V"), &values)?;
        Ok(())
    });
    called.map_err(|error: jni::errors::Error| {
        // An exception left pending would abort the process at the next JNI call.
        let _ = env.exception_describe();
        let _ = env.exception_clear();
        t!("device-failed", cause = format!("{method}: {error}"))
    })
}

fn waiting() -> MutexGuard<'static, Waiting> {
    static WAITING: Mutex<Waiting> = Mutex::new(BTreeMap::new());
    WAITING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn answer(request: i32, answer: ActivityAnswer) {
    let sender = waiting().remove(&request);
    if let Some(sender) = sender {
        // The screen that asked may have closed.
        let _ = sender.send(answer);
    }
}

fn bytes(env: &JNIEnv, array: &JByteArray) -> Result<Vec<u8>, String> {
    let bytes = env.convert_byte_array(array);
    bytes.map_err(|error| t!("device-failed", cause = error.to_string()))
}

fn text(env: &JNIEnv, array: &JByteArray) -> Result<String, String> {
    Ok(String::from_utf8_lossy(&bytes(env, array)?).into_owned())
}

// SAFETY: this name and those below belong to `MainActivity`, so nothing else
// exports them. xtask's tests hold the parameters to the Kotlin declarations.
#[unsafe(no_mangle)]
extern "system" fn Java_dev_dioxus_main_MainActivity_sendFilesDir(
    env: JNIEnv,
    _this: JObject,
    path: JByteArray,
) {
    match text(&env, &path) {
        Ok(path) => drop(FILES_DIR.set(path.into())),
        Err(cause) => eprintln!("{cause}"),
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_dioxus_main_MainActivity_sendLink(
    env: JNIEnv,
    _this: JObject,
    link: JByteArray,
) {
    match text(&env, &link) {
        Ok(link) => events::push(PlatformEvent::Link(link)),
        Err(cause) => eprintln!("{cause}"),
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_dioxus_main_MainActivity_sendBack(_env: JNIEnv, _this: JObject) {
    events::push(PlatformEvent::Back);
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_dioxus_main_MainActivity_sendUnusedFile(_env: JNIEnv, _this: JObject) {
    events::push(PlatformEvent::UnusedFile);
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_dioxus_main_MainActivity_sendAnswer(
    env: JNIEnv,
    _this: JObject,
    request: jint,
    data: JByteArray,
) {
    let data = (!data.is_null()).then(|| bytes(&env, &data));
    answer(request, data.transpose());
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_dioxus_main_MainActivity_sendFailure(
    env: JNIEnv,
    _this: JObject,
    request: jint,
    cause: JByteArray,
) {
    answer(
        request,
        text(&env, &cause).and_then(|cause| Err(worded(cause))),
    );
}

/// The Activity names its own failures by a code. Any other text is Android's.
fn worded(cause: String) -> String {
    match cause.as_str() {
        "no-clipboard" => t!("device-no-clipboard"),
        "no-picker" => t!("device-no-picker"),
        "already-choosing" => t!("device-already-choosing"),
        "not-opened" => t!("device-file-not-opened"),
        _ => cause,
    }
}
