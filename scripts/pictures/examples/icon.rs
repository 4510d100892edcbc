//! Draws the app icon as opaque PNGs, for the iOS bundle and the web site: `icon SIZE FILE [SIZE FILE]...`

use std::{env, error::Error, fs::File, io::BufWriter, process::ExitCode};

use resvg::{
    tiny_skia::{Color, Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

const ICON: &str = include_str!("../../../assets/art/icon.svg");

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (pairs @ [_, ..], []) = arguments.as_chunks() else {
        eprintln!("usage: icon SIZE FILE [SIZE FILE]...");
        return ExitCode::from(2);
    };
    for [size, path] in pairs {
        if let Err(error) = write_icon(size, path) {
            eprintln!("cannot draw {path} at size {size}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn write_icon(size: &str, path: &str) -> Result<(), Box<dyn Error>> {
    let size: u32 = size.parse()?;
    let icon = Tree::from_str(ICON, &Options::default(), &Resolvers::default())?;
    let mut picture = Pixmap::new(size, size).ok_or("the size is out of range")?;
    picture.fill(Color::WHITE);
    let scale = size as f32 / icon.size().width();
    resvg::render(&icon, Transform::from_scale(scale, scale), &mut picture.as_mut());

    // The App Store refuses an icon that has an alpha channel, even a fully opaque one.
    let rgb: Vec<u8> = picture.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), size, size);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    Ok(writer.finish()?)
}
