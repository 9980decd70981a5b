fn main() -> std::process::ExitCode {
    parlour::server::main()
}
