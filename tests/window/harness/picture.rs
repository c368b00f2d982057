//! A screenshot.

#[derive(PartialEq, Eq)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// Reads a binary PPM image of eight bits a channel.
    pub fn from_ppm(bytes: &[u8]) -> Self {
        let header = String::from_utf8_lossy(&bytes[..20.min(bytes.len())]);
        let mut sizes = header
            .split_whitespace()
            .skip(1)
            .map(|word| word.parse::<i32>().unwrap());
        let (width, height) = (
            sizes.next().expect("the window is there"),
            sizes.next().unwrap(),
        );
        let pixels = &bytes[bytes.len() - 3 * (width * height) as usize..];
        Self {
            width,
            height,
            pixels: pixels.as_chunks().0.to_vec(),
        }
    }

    pub fn pixel(&self, x: i32, y: i32) -> [u8; 3] {
        self.pixels[(y * self.width + x) as usize]
    }
}
