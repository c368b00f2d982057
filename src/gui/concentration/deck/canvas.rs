//! Draws SVG with resvg, and hands the pixels to Cairo.

use gtk::cairo::{self, Format, ImageSurface};

use gtk::glib;
use resvg::tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// The size of a card in the units of the art.
pub const WIDTH: f32 = 250.0;
const HEIGHT: f32 = 350.0;

/// A card's width over its height.
pub const ASPECT: f64 = WIDTH as f64 / HEIGHT as f64;

/// The paper that shows around the art, over a card's width.
pub const BORDER: f64 = 0.034;

/// Reads SVG, and applies a style sheet over its own styles.
///
/// The art is compiled in and the tests draw all of it, so a bad file is a bug, and panics.
pub fn parse(svg: &str, style_sheet: String) -> Tree {
    let options = Options {
        style_sheet: Some(style_sheet),
        ..Options::default()
    };
    Tree::from_str(svg, &options, &Resolvers::default()).expect("the art is valid SVG")
}

/// A clear sheet of a card's size. It is measured in the units of the art, from its centre.
pub struct Canvas {
    pixmap: Pixmap,
    to_pixels: Transform,
}

impl Canvas {
    /// A canvas of that many device pixels.
    pub fn new(width: u32, height: u32) -> Result<Self, cairo::Error> {
        let fits_cairo = i16::try_from(width.max(height)).is_ok();
        let pixmap = fits_cairo.then(|| Pixmap::new(width, height)).flatten();
        let pixmap = pixmap.ok_or(cairo::Error::InvalidSize)?;
        let to_pixels = Transform::from_scale(width as f32 / WIDTH, height as f32 / HEIGHT)
            .pre_translate(WIDTH / 2.0, HEIGHT / 2.0);
        Ok(Self { pixmap, to_pixels })
    }

    /// The length of a device pixel.
    pub fn pixel(&self) -> f32 {
        self.to_pixels.sx.recip()
    }

    /// The red, green and blue of each pixel that is painted over.
    pub fn colors(&self) -> impl Iterator<Item = [u8; 3]> {
        let opaque = self.pixmap.pixels().iter().filter(|it| it.is_opaque());
        opaque.map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
    }

    pub fn ground(&mut self, [red, green, blue]: [u8; 3]) {
        self.pixmap.fill(Color::from_rgba8(red, green, blue, 255));
    }

    /// Fills the card with the opaque pixels that `rgba` gives for its width and height.
    pub fn fill_with(&mut self, rgba: impl FnOnce(i32, i32) -> Option<glib::Bytes>) {
        if let Some(pixels) = rgba(self.pixmap.width() as i32, self.pixmap.height() as i32) {
            self.pixmap.data_mut().copy_from_slice(&pixels);
        }
    }

    pub fn disc(&mut self, (x, y): (f32, f32), radius: f32, [red, green, blue]: [u8; 3]) {
        let circle = PathBuilder::from_circle(x, y, radius).expect("it has a size");
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        self.pixmap
            .fill_path(&circle, &paint, FillRule::Winding, self.to_pixels, None);
    }

    /// Draws a whole picture in the middle, that wide.
    pub fn picture(&mut self, picture: &Tree, width: f32) {
        let size = picture.size();
        let scale = width / size.width();
        let centered = (self.to_pixels.pre_scale(scale, scale))
            .pre_translate(-size.width() / 2.0, -size.height() / 2.0);
        resvg::render(picture, centered, &mut self.pixmap.as_mut());
    }

    /// Draws one element of a sheet, wherever the groups around it put it there.
    pub fn symbol(&mut self, sheet: &Tree, id: &str, place: Transform) {
        let node = sheet.node_by_id(id).expect("the sheet has every symbol");
        let bounds = node.abs_layer_bounding_box().expect("it has a size");
        // `render_node` takes the corner of these bounds off again.
        let place = (self.to_pixels.pre_concat(place)).pre_translate(bounds.x(), bounds.y());
        resvg::render_node(node, place, &mut self.pixmap.as_mut());
    }

    pub fn into_surface(self) -> Result<ImageSurface, cairo::Error> {
        let width = self.pixmap.width() as i32;
        let height = self.pixmap.height() as i32;
        let mut bytes = self.pixmap.take();
        for pixel in bytes.as_chunks_mut().0 {
            let [red, green, blue, alpha] = *pixel;
            *pixel = u32::from_be_bytes([alpha, red, green, blue]).to_ne_bytes();
        }
        ImageSurface::create_for_data(bytes, Format::ARgb32, width, height, 4 * width)
    }
}
