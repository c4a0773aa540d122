//! Pictures for places that take no SVG: a link's preview and a home screen. Also QR codes.

mod animation;

pub use animation::animation;

use crate::rules::{Camp, Hole, Position};
use qrcode::{QrCode, render::svg};
use tiny_skia::{Color, FillRule, GradientStop, LineJoin, Paint, Path, PathBuilder, Pixmap, Point};
use tiny_skia::{RadialGradient, Shader, SpreadMode, Stroke, Transform};

/// Each camp's marbles, light and dark, as in static/css/tokens.css.
const MARBLES: [[u32; 2]; 6] = [
    [0xff8a70, 0xb01c12],
    [0xffe98a, 0xd69400],
    [0x5fdcaa, 0x06704e],
    [0x7fb5ff, 0x1743b0],
    [0xb07ae0, 0x41176e],
    [0xffffff, 0xb9bcc6],
];
const FELT: u32 = 0x14403a;

/// Where a hole is drawn: 40 units from its neighbours, with the centre at 0 and the top negative.
pub fn point(hole: Hole) -> (f32, f32) {
    let (x, y) = hole.coordinates();
    (f32::from(x) * 20.0, (f32::from(-y) * 346.41).round() / 10.0)
}

pub fn points() -> impl Iterator<Item = (f32, f32)> {
    Hole::all().map(point)
}

fn colour(rgb: u32, alpha: u8) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, alpha)
}

struct Canvas {
    pixels: Pixmap,
    transform: Transform,
}

impl Canvas {
    /// A canvas that is `units` high, with 0 in its middle.
    fn new(width: u32, height: u32, units: f32) -> Self {
        let mut pixels = Pixmap::new(width, height).expect("the size is sensible");
        pixels.fill(colour(FELT, 255));
        let scale = height as f32 / units;
        Self {
            pixels,
            transform: Transform::from_row(
                scale,
                0.0,
                0.0,
                scale,
                width as f32 / 2.0,
                height as f32 / 2.0,
            ),
        }
    }

    fn fill(&mut self, path: Option<Path>, shader: Shader, outline: f32) {
        let (Some(path), paint) = (
            path,
            Paint {
                shader,
                ..Paint::default()
            },
        ) else {
            return;
        };
        self.pixels
            .fill_path(&path, &paint, FillRule::Winding, self.transform, None);
        if outline > 0.0 {
            let stroke = Stroke {
                width: outline,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            self.pixels
                .stroke_path(&path, &paint, &stroke, self.transform, None);
        }
    }

    fn polygon(&mut self, corners: &[(f32, f32)], rgb: u32, outline: f32) {
        let mut path = PathBuilder::new();
        path.move_to(corners[0].0, corners[0].1);
        corners[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
        path.close();
        self.fill(path.finish(), Shader::SolidColor(colour(rgb, 255)), outline);
    }

    fn disc(&mut self, (x, y): (f32, f32), radius: f32, colour: Color) {
        self.fill(
            PathBuilder::from_circle(x, y, radius),
            Shader::SolidColor(colour),
            0.0,
        );
    }

    fn marble(&mut self, (x, y): (f32, f32), radius: f32, camp: Camp) {
        let [light, dark] = MARBLES[camp.index()].map(|rgb| colour(rgb, 255));
        let shine = Point::from_xy(x - radius / 3.0, y - radius / 2.5);
        let stops = vec![GradientStop::new(0.0, light), GradientStop::new(1.0, dark)];
        let shader = RadialGradient::new(
            shine,
            0.0,
            shine,
            radius * 1.4,
            stops,
            SpreadMode::Pad,
            Transform::identity(),
        );
        self.disc((x + radius / 12.0, y + radius / 6.0), radius, colour(0, 70));
        self.fill(
            PathBuilder::from_circle(x, y, radius),
            shader.unwrap_or(Shader::SolidColor(dark)),
            0.0,
        );
        self.disc((shine.x, shine.y), radius / 5.0, colour(0xffffff, 170));
    }

    /// The board, with the pegs that `colour_at` gives.
    fn board(&mut self, colour_at: impl Fn(Hole) -> Option<usize>) {
        let tips = Camp::ALL.map(|camp| point(camp.tip()));
        self.polygon(&tips, 0x9c6b38, 68.0);
        self.polygon(&tips, 0xdcb57c, 60.0);
        for first in 0..2 {
            self.polygon(
                &[tips[first], tips[first + 2], tips[first + 4]],
                0xf2dab0,
                42.0,
            );
        }
        for hole in Hole::all() {
            match colour_at(hole) {
                Some(index) => self.marble(point(hole), 17.0, Camp::ALL[index]),
                None => self.disc(point(hole), 8.0, colour(0x8a6238, 255)),
            }
        }
    }

    fn png(self) -> Vec<u8> {
        self.pixels
            .encode_png()
            .expect("writing to memory does not fail")
    }
}

/// The position, at the size that link previews like.
pub fn board(position: &Position, colours: &[usize]) -> Vec<u8> {
    let mut canvas = Canvas::new(1200, 630, 670.0);
    canvas.board(|hole| Some(colours[position.seat_at(hole)?.index()]));
    canvas.png()
}

/// The logo: six marbles on a star, clear of any mask that a home screen puts on it.
pub fn icon(size: u32) -> Vec<u8> {
    let mut canvas = Canvas::new(size, size, 900.0);
    let tips = Camp::ALL.map(|camp| point(camp.tip()));
    for first in 0..2 {
        canvas.polygon(
            &[tips[first], tips[first + 2], tips[first + 4]],
            0xf2dab0,
            110.0,
        );
    }
    Camp::ALL
        .into_iter()
        .zip(tips)
        .for_each(|(camp, (x, y))| canvas.marble((x * 0.72, y * 0.72), 72.0, camp));
    canvas.png()
}

pub fn qr_code(url: &str) -> Option<String> {
    Some(QrCode::new(url).ok()?.render::<svg::Color>().build())
}
