//! Runs libFuzzer on each parser, with a stable compiler. It needs a C++ compiler too.

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

const FEATURES: &str = "targets,libfuzzer-sys/link_libfuzzer";
/// The coverage that cargo-fuzz sets. Its sanitizers need a nightly compiler, and its tracing of comparisons makes the
/// models too slow.
const FLAGS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table -Coverflow-checks";

/// An input that takes ten seconds counts as a fault.
const OPTIONS: [&str; 4] = ["-timeout=10", "-verbosity=0", "-print_funcs=0", "-print_final_stats=1"];

/// Each target of crates/fuzz, the most bytes of an input, and some first inputs. One with a slash first is a fixture.
const TARGETS: [(&str, usize, &[&str]); 7] = [
    ("text", 200, &["I read /rɛd/ it, Dr. O'Neil's café—22nd May 1984, $3.50 at 3:30", "the cat\nDH AH0\nK AE1 T"]),
    (
        "lists",
        600,
        &["/list.csv", "sep=,\n# Unit 1\n1,\"a, b\",R EH1 D\n2,thank you [θæŋk juː]", "Words\na) x\n• y\tz"],
    ),
    ("links", 2000, &["/assignment-1.txt", "\x01T\0\0\x01\x01a\0"]),
    ("results", 2000, &["/result-1.txt", "\x01\x01\x01N\x01\x01\x01\x01\x50\0\x01\0\0\x01\x02TH\x01\x01S\0"]),
    (
        "imports",
        60_000,
        &["/export-1.zip", "/export-2.zip", r#"{"time":1e12,"text":"a","score":5,"sounds":"a:T>S ->K"}"#],
    ),
    ("rules", 33, &[]),
    ("weights", 33, &[]),
];

/// The arguments are the seconds for each target, and the targets if not all are wanted.
pub fn run(shell: &Shell, arguments: &[String]) -> Result<()> {
    let (seconds, wanted) = arguments.split_first().map_or(("120", arguments), |(first, rest)| (first, rest));
    let is_target = |name: &String| TARGETS.iter().any(|target| target.0 == name);
    ensure!(
        seconds.parse::<u32>().is_ok_and(|seconds| seconds > 0) && wanted.iter().all(is_target),
        "usage: cargo xtask fuzz [SECONDS [TARGET...]], where the targets are {}",
        TARGETS.map(|target| target.0).join(", ")
    );
    // With a target named, build scripts are not instrumented.
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    cmd!(shell, "cargo build --release --target {host} --target-dir target/fuzz -p saywell-fuzz --features {FEATURES}")
        .env("RUSTFLAGS", FLAGS)
        .run()?;
    let mut failed = Vec::new();
    for (name, longest, seeds) in TARGETS {
        if !wanted.is_empty() && !wanted.iter().any(|one| one == name) {
            continue;
        }
        let corpus = shell.create_dir(format!("target/fuzz/corpus/{name}"))?;
        for (n, seed) in seeds.iter().enumerate() {
            let read = |file| shell.read_binary_file(format!("tests/fixtures/{file}")).context("a first input");
            shell.write_file(corpus.join(n.to_string()), seed.strip_prefix('/').map_or(Ok((*seed).into()), read)?)?;
        }
        let limits = [format!("-max_total_time={seconds}"), format!("-max_len={longest}")];
        let fuzz = cmd!(
            shell,
            "target/fuzz/{host}/release/saywell-fuzz {corpus} {limits...} {OPTIONS...} -artifact_prefix=target/fuzz/{name}-"
        );
        failed.extend(fuzz.env("FUZZ_TARGET", name).run().is_err().then_some(name));
    }
    if !failed.is_empty() {
        bail!("the inputs that broke {} are in target/fuzz/", failed.join(" and "));
    }
    Ok(())
}

pub fn lint(shell: &Shell) -> Result<()> {
    Ok(cmd!(shell, "cargo clippy --locked --package saywell-fuzz --features targets -- -D warnings").run()?)
}
