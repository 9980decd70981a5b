//! Finding, and on Debian installing, what a task needs from the system.

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

/// Something from the system, and how to get it.
pub struct Tool {
    /// What to install by hand where there is no apt.
    pub name: &'static str,
    /// A shell command that succeeds once it is there.
    pub probe: &'static str,
    pub debian: &'static [&'static str],
}

pub const DESKTOP: &[Tool] = &[Tool {
    name: "the development files of WebKitGTK 4.1, libxdo and OpenSSL, and pkg-config",
    probe: "[ $(uname) != Linux ] || { pkg-config --exists webkit2gtk-4.1 openssl && [ -f /usr/include/xdo.h ]; }",
    debian: &[
        "libwebkit2gtk-4.1-dev",
        "libxdo-dev",
        "libssl-dev",
        "pkg-config",
    ],
}];

pub const CHROMIUM: &[Tool] = &[
    Tool {
        name: "Chromium, on PATH as `chromium` or named by $CHROMIUM",
        probe: "command -v \"${CHROMIUM:-chromium}\"",
        debian: &["chromium"],
    },
    // It only makes the tests quicker, so other systems do without.
    Tool {
        name: "Debian's chromium-headless-shell, or a browser named by $CHROMIUM",
        probe: "[ -n \"$CHROMIUM\" ] || ! grep -qx ID=debian /etc/os-release || command -v chromium-headless-shell",
        debian: &["chromium-headless-shell"],
    },
    Tool {
        name: "fontconfig, and the fonts DejaVu Sans, Noto Serif and Roboto",
        probe: "for f in 'DejaVu Sans' 'Noto Serif' Roboto; do fc-list -q \"$f\" || exit 1; done",
        debian: &[
            "fontconfig",
            "fonts-dejavu-core",
            "fonts-noto-core",
            "fonts-roboto-unhinted",
        ],
    },
];

pub const ENGINES: &[Tool] = &[
    Tool {
        name: "Linux with Xvfb, WebKitWebDriver and the MiniBrowser of WebKitGTK 4.1",
        probe: "command -v Xvfb && command -v WebKitWebDriver && ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser",
        debian: &["xvfb", "webkit2gtk-driver", "libwebkit2gtk-4.1-0"],
    },
    Tool {
        name: "Firefox, on PATH as `firefox` or named by $FIREFOX",
        probe: "command -v \"${FIREFOX:-firefox}\"",
        debian: &["firefox-esr"],
    },
];

pub const VIRTUAL_DESKTOP: &[Tool] = &[Tool {
    name: "Linux with Xvfb, xdotool, xclip, pgrep, iproute2, nsenter, mount, D-Bus and at-spi2-core",
    probe: "for p in Xvfb xdotool xclip pgrep ip ss nsenter mount dbus-daemon /usr/libexec/at-spi2-registryd; do command -v $p || exit 1; done",
    debian: &[
        "xvfb",
        "xdotool",
        "xclip",
        "procps",
        "iproute2",
        "util-linux",
        "mount",
        "dbus-daemon",
        "at-spi2-core",
    ],
}];

pub const PEBBLE: &[Tool] = &[Tool {
    name: "Pebble, Let's Encrypt's authority for tests, with pebble-challtestsrv",
    probe: "command -v pebble && command -v pebble-challtestsrv",
    debian: &["pebble"],
}];

pub const CONTAINERS: &[Tool] = &[Tool {
    name: "Linux with Docker or Podman. Elsewhere, use `docker build -t parlour .`",
    probe: "[ $(uname) = Linux ] && { docker info || command -v podman; }",
    debian: &["podman", "uidmap", "slirp4netns"],
}];

pub const AAPT: &[Tool] = &[
    Tool {
        name: "aapt2, from the Android SDK's build tools, on PATH",
        probe: "command -v aapt2",
        debian: &["aapt"],
    },
    Tool {
        name: "Android's own resources: an SDK's android.jar, named by $ANDROID_JAR",
        probe: "[ -f \"${ANDROID_JAR:-/usr/share/android-framework-res/framework-res.apk}\" ]",
        debian: &["android-framework-res"],
    },
];

pub const MAVEN: &[Tool] = &[Tool {
    name: "Maven",
    probe: "command -v mvn",
    debian: &["maven"],
}];

pub const ICONS: &[Tool] = &[Tool {
    name: "rsvg-convert and optipng",
    probe: "command -v rsvg-convert && command -v optipng",
    debian: &["librsvg2-bin", "optipng"],
}];

pub fn step(what: &str) {
    eprintln!("\x1b[1m==> {what}\x1b[0m");
}

pub fn succeeds(sh: &Shell, probe: &str) -> bool {
    let probe = cmd!(sh, "sh -c {probe}").quiet();
    probe.ignore_stdout().ignore_stderr().run().is_ok()
}

pub fn require(sh: &Shell, tools: &[Tool]) -> Result<()> {
    let missing = || -> Vec<&Tool> {
        let absent = tools.iter().filter(|tool| !succeeds(sh, tool.probe));
        absent.collect()
    };
    let packages: Vec<&str> = missing()
        .iter()
        .flat_map(|tool| tool.debian)
        .copied()
        .collect();
    if !packages.is_empty() && succeeds(sh, "command -v apt-get") {
        apt_install(sh, &packages)?;
    }
    let names: Vec<&str> = missing().iter().map(|tool| tool.name).collect();
    if !names.is_empty() {
        bail!("Install this, then try again:\n  {}", names.join("\n  "));
    }
    Ok(())
}

fn apt_install(sh: &Shell, packages: &[&str]) -> Result<()> {
    let list = packages.join(" ");
    step(&format!("Installing with apt: {list}"));
    let as_root = if succeeds(sh, "[ $(id -u) = 0 ]") {
        "env"
    } else {
        "sudo"
    };
    let apt = || cmd!(sh, "{as_root} DEBIAN_FRONTEND=noninteractive apt-get");
    let install = ["install", "-y", "--no-install-recommends"];
    (apt().arg("update").run())
        .and_then(|()| apt().args(install).args(packages).run())
        .with_context(|| format!("As root, run: apt-get install {list}"))
}

/// Makes Node.js and the packages in `package-lock.json` ready to use.
pub fn require_node(sh: &Shell) -> Result<()> {
    const NODE: &[Tool] = &[Tool {
        name: "Node.js 20 or later, with npm",
        probe: "command -v npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'",
        debian: &["nodejs", "npm"],
    }];
    // Debian 12's own Node.js is 18, which the test tools refuse.
    if !succeeds(sh, NODE[0].probe) && succeeds(sh, "command -v micromamba") {
        conda_install(sh, "nodejs=22", "node")?;
    }
    require(sh, NODE)?;
    let (wanted, installed) = ("package-lock.json", "node_modules/.installed-lock");
    if sh.read_file(installed).ok() != Some(sh.read_file(wanted)?) {
        step("Installing the browser tests' packages into node_modules/");
        cmd!(sh, "npm ci").run()?;
        sh.copy_file(wanted, installed)?;
    }
    Ok(())
}

/// Makes ready a program that Debian may not have, and that conda-forge has under the same name.
pub fn require_from_conda(sh: &Shell, program: &str) -> Result<()> {
    if succeeds(sh, &format!("command -v {program}")) {
        return Ok(());
    }
    if !succeeds(sh, "command -v micromamba") {
        bail!("Install {program}, or micromamba to install it with, then try again");
    }
    conda_install(sh, program, program)
}

/// Installs a conda-forge `package` under `target/tools`, and puts its `program` on the shell's PATH.
pub fn conda_install(sh: &Shell, package: &str, program: &str) -> Result<()> {
    let prefix = crate::target_dir().join("tools").join(program);
    let bin = prefix.join("bin");
    if !bin.join(program).exists() {
        step(&format!(
            "Installing {package} from conda-forge into {}",
            prefix.display()
        ));
        cmd!(
            sh,
            "micromamba create -y -p {prefix} -c conda-forge {package}"
        )
        .run()?;
    }
    sh.set_var("PATH", format!("{}:{}", bin.display(), sh.var("PATH")?));
    Ok(())
}
