//! The `sternhalma` command.

fn main() -> std::process::ExitCode {
    sternhalma::run()
}
