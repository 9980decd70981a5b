//! `./dev icons`: renders the committed PNG icons from `assets/icons/icon.svg`.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::tools;

const SOURCE: &str = "assets/icons/icon.svg";

/// The square of the 108-unit drawing that is shown, and its corners.
struct Frame {
    margin: u32,
    corner_radius: u32,
}

/// For whoever shows the icon as it is.
const ROUNDED: Frame = Frame {
    margin: 12,
    corner_radius: 19,
};
/// iOS rounds the corners itself, and shows transparency as black.
const SQUARE: Frame = Frame {
    margin: 12,
    corner_radius: 0,
};
/// A launcher may cut this down to a circle of four fifths of its width.
const MASKABLE: Frame = Frame {
    margin: 4,
    corner_radius: 0,
};

const ICONS: [(&str, u32, Frame); 8] = [
    ("assets/icons/icon-192.png", 192, ROUNDED),
    ("assets/icons/icon-512.png", 512, ROUNDED),
    ("assets/icons/maskable-512.png", 512, MASKABLE),
    ("assets/icons/apple-touch-icon.png", 180, SQUARE),
    ("ios/icons/AppIcon60x60@2x.png", 120, SQUARE),
    ("ios/icons/AppIcon60x60@3x.png", 180, SQUARE),
    ("ios/icons/AppIcon76x76@2x~ipad.png", 152, SQUARE),
    ("ios/icons/AppIcon83.5x83.5@2x~ipad.png", 167, SQUARE),
];

pub fn render(sh: &Shell) -> Result<()> {
    tools::require(sh, tools::ICONS)?;
    let source = sh.read_file(SOURCE)?;
    let shapes = (source.split_once(r#"viewBox="0 0 108 108">"#))
        .and_then(|(_, rest)| rest.trim_end().strip_suffix("</svg>"))
        .with_context(|| {
            format!(r#"The first tag of {SOURCE} must end with viewBox="0 0 108 108""#)
        })?;
    for (path, pixels, frame) in ICONS {
        let pixels = pixels.to_string();
        cmd!(
            sh,
            "rsvg-convert --width {pixels} --height {pixels} --output {path}"
        )
        .stdin(framed(shapes, &frame))
        .run()?;
        cmd!(sh, "optipng -quiet -o5 -strip all {path}")
            .quiet()
            .run()?;
    }
    Ok(())
}

fn framed(
    shapes: &str,
    &Frame {
        margin,
        corner_radius,
    }: &Frame,
) -> String {
    let side = 108 - 2 * margin;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{margin} {margin} {side} {side}">
<clipPath id="frame"><rect x="{margin}" y="{margin}" width="{side}" height="{side}" rx="{corner_radius}"/></clipPath>
<g clip-path="url(#frame)">{shapes}</g></svg>"#
    )
}
