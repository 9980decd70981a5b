fn main() -> std::process::ExitCode {
    #[cfg(all(target_env = "gnu", target_os = "linux", target_feature = "crt-static"))]
    look_up_names_without_plugins();
    parlour::server::main()
}

/// A static glibc would load the plugins that the host's `nsswitch.conf` names, which were built for another glibc.
#[cfg(all(target_env = "gnu", target_os = "linux", target_feature = "crt-static"))]
fn look_up_names_without_plugins() {
    use std::ffi::{c_char, c_int};
    unsafe extern "C" {
        fn __nss_configure_lookup(database: *const c_char, services: *const c_char) -> c_int;
    }
    // SAFETY: both are C strings that last for ever, and no other thread has started.
    unsafe { __nss_configure_lookup(c"hosts".as_ptr(), c"files dns".as_ptr()) };
}
